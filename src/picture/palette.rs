//! The colours of the window and of pictures.

use crate::model::Pole;

/// Opaque sRGB.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Colour(pub [u8; 3]);

pub const BACKGROUND: Colour = Colour([0x14, 0x17, 0x1c]);
pub const PANEL: Colour = Colour([0x1d, 0x21, 0x29]);
pub const CONTROL: Colour = Colour([0x2c, 0x33, 0x40]);
pub const BODY: Colour = Colour([0x39, 0x41, 0x4f]);
pub const RIM: Colour = Colour([0x57, 0x61, 0x73]);
pub const MUTED: Colour = Colour([0x9b, 0xa3, 0xb2]);
pub const TEXT: Colour = Colour([0xee, 0xf0, 0xf3]);
/// Orange against blue stays distinct under the common kinds of colour blindness.
pub const NORTH: Colour = Colour([0xe0, 0x5d, 0x3d]);
pub const SOUTH: Colour = Colour([0x3b, 0x8b, 0xe0]);
pub const ACCENT: Colour = Colour([0xf4, 0xc9, 0x4b]);
pub const GOOD: Colour = Colour([0x5f, 0xd0, 0x8f]);
pub const BAD: Colour = Colour([0xff, 0x74, 0x94]);

impl Colour {
    pub fn of(pole: Pole) -> Self {
        match pole {
            Pole::North => NORTH,
            Pole::South => SOUTH,
        }
    }

    /// `amount` of the way from this colour to `other`.
    pub fn towards(self, other: Self, amount: f32) -> Self {
        Self(std::array::from_fn(|channel| {
            let (from, to) = (f32::from(self.0[channel]), f32::from(other.0[channel]));
            (from + (to - from) * amount).round() as u8
        }))
    }
}
