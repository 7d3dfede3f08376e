//! Turns a part of a case into the bytes of a picture file.

use std::{ops::RangeInclusive, path::Path};

use super::{animation::Animation, raster, scene::Moment, svg, wheel};
use crate::{
    locale::{Language, hangul_font},
    model::{Case, Format, Teeth, Turn, rule},
};

/// Pixels in a gear's radius.
const PNG_SCALE: f32 = 150.0;
const GIF_SCALE: f32 = 90.0;
const FRAMES_IN_A_STEP: u8 = 7;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum FileKind {
    Png,
    Svg,
    Gif,
}

impl FileKind {
    pub const ALL: [Self; 3] = [Self::Png, Self::Svg, Self::Gif];

    pub fn extension(self) -> &'static str {
        match self {
            Self::Png => "png",
            Self::Svg => "svg",
            Self::Gif => "gif",
        }
    }

    pub fn of(path: &Path) -> Option<Self> {
        let extension = path.extension()?;
        Self::ALL.into_iter().find(|kind| extension.eq_ignore_ascii_case(kind.extension()))
    }
}

/// Why there is no picture. The command line and the window each say how to choose a part.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Refusal {
    TooManyGears,
    TooManyMoves,
    Stopped,
}

#[derive(Clone, Debug, PartialEq)]
pub struct Export {
    pub kind: FileKind,
    /// Not empty, and inside the row.
    pub gears: RangeInclusive<usize>,
    /// Not empty, and inside the case. A GIF runs through them, and a still shows the last.
    pub positions: RangeInclusive<usize>,
}

impl Export {
    pub const MAX_GEARS: usize = 16;
    pub const MAX_MOVES: usize = 100;

    pub fn check(&self) -> Result<(), Refusal> {
        if self.gears.end() - self.gears.start() >= Self::MAX_GEARS {
            Err(Refusal::TooManyGears)
        } else if self.kind == FileKind::Gif && self.positions.end() - self.positions.start() > Self::MAX_MOVES {
            Err(Refusal::TooManyMoves)
        } else {
            Ok(())
        }
    }

    /// `progress` hears the fraction done, and stops the work by answering `false`.
    pub fn render(
        &self,
        case: &Case,
        format: Format,
        language: Language,
        mut progress: impl FnMut(f32) -> bool,
    ) -> Result<Vec<u8>, Refusal> {
        self.check()?;
        // An SVG's text is drawn by its viewer, with the viewer's fonts.
        let can_draw = language == Language::English || self.kind == FileKind::Svg || hangul_font().is_some();
        let language = if can_draw { language } else { Language::English };
        let scene = |row: &[Teeth], position: usize, turn: Option<(Turn, f32)>| {
            Moment { format, language, gears: self.gears.clone(), row, position, moves: case.moves.len(), turn }.scene()
        };
        let (first, last) = (*self.positions.start(), *self.positions.end());
        let still = || {
            let before = last.saturating_sub(1);
            let mut row = case.row_after(before);
            let turn = case.moves[before..last].first().map(|&cause| (rule::play(&mut row, cause), 0.0));
            scene(&row, last, turn)
        };
        let mut animated = || {
            let mut row = case.row_after(first);
            let start = raster::draw(&scene(&row, first, None), GIF_SCALE)?;
            let mut animation = Animation::sized_like(&start).ok()?;
            animation.add(start, 100).ok()?;
            for position in first + 1..=last {
                let turn = rule::play(&mut row, case.moves[position - 1]);
                for frame in 0..=FRAMES_IN_A_STEP {
                    let to_go = 1.0 - wheel::eased(f32::from(frame) / f32::from(FRAMES_IN_A_STEP));
                    let centiseconds = match frame {
                        FRAMES_IN_A_STEP if position == last => 200,
                        0 | FRAMES_IN_A_STEP => 50,
                        _ => 5,
                    };
                    animation
                        .add(raster::draw(&scene(&row, position, Some((turn, to_go))), GIF_SCALE)?, centiseconds)
                        .ok()?;
                }
                progress((position - first) as f32 / (last - first) as f32).then_some(())?;
            }
            animation.finish().ok()
        };
        let bytes = match self.kind {
            FileKind::Svg => Some(svg::encode(&still()).into_bytes()),
            FileKind::Png => raster::draw(&still(), PNG_SCALE).and_then(|pixmap| pixmap.encode_png().ok()),
            FileKind::Gif => animated(),
        };
        bytes.ok_or(Refusal::Stopped)
    }
}
