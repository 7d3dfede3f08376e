//! Decides which parts of a line are comment.
//!
//! A script copied out of a source file may itself be inside comments. So a marker hides what
//! follows it, unless the gear lines carry that marker too.

use std::ops::Range;

use super::words::is_blank;

/// `*` is not one: it is a bullet, or the edge of a block comment, and is passed over as a space is.
const LINE_MARKERS: [&str; 5] = ["#", "//", "--", ";", "%"];
pub const BLOCKS: [(&str, &str); 4] = [("/*", "*/"), ("<!--", "-->"), ("\"\"\"", "\"\"\""), ("'''", "'''")];

/// Which comments hold the script.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(super) enum Revealed {
    None,
    Blocks,
    /// Blocks, and lines with any marker. It becomes [`Self::Marker`] once a gear line is found.
    AnyMarker,
    Marker(&'static str),
}

#[derive(Clone, Debug)]
pub(super) struct Comments {
    pub revealed: Revealed,
    /// The marker of the last line.
    pub marker: Option<&'static str>,
    /// What will close the block comment that is open.
    closer: Option<&'static str>,
}

/// A part of a line that is not comment.
#[derive(Clone, Debug)]
pub(super) enum Visible {
    Text(Range<usize>),
    /// A line of SWEA output, `#1 8`.
    Tag {
        span: Range<usize>,
        case: u32,
        score: u32,
    },
}

impl Comments {
    pub fn new(revealed: Revealed) -> Self {
        Self { revealed, marker: None, closer: None }
    }

    /// Whether the script is in comments, and no block comment is open.
    pub fn is_outside_script(&self) -> bool {
        self.revealed != Revealed::None && self.closer.is_none()
    }

    pub fn hides_next_line(&self) -> bool {
        self.closer.is_some() && self.revealed == Revealed::None
    }

    /// Adds the visible parts of `text[line]` to `parts`, and tells whether it had any comment.
    pub fn split(&mut self, text: &str, line: Range<usize>, parts: &mut Vec<Visible>) -> bool {
        let text = &text[..line.end];
        let mut from = line.start;
        self.marker = None;
        if !self.hides_next_line() {
            let indented = text[from..].trim_start_matches(|c| is_blank(c) || c == '>' || c == '*');
            self.marker = line_marker(indented);
            if let Some(marker) = self.marker {
                if self.revealed == Revealed::AnyMarker || self.revealed == Revealed::Marker(marker) {
                    from = text.len() - indented.trim_start_matches(|c| marker.contains(c) || c == '!').len();
                } else if tag(indented).is_none() {
                    self.close_block_in(indented);
                    return true;
                }
            }
        }

        let mut commented = from != line.start;
        let mut at = from;
        while let Some(skipped) = text.as_bytes()[at..].iter().position(|byte| b"#/*<-\"'".contains(byte)) {
            at += skipped;
            let rest = &text[at..];
            let opened = BLOCKS.into_iter().find(|(opener, _)| self.closer.is_none() && rest.starts_with(opener));
            let closed = self.closer.filter(|closer| rest.starts_with(closer));
            let hidden = self.hides_next_line();
            let starts_comment = !hidden && (rest.starts_with('#') || rest.starts_with("//"));
            let delimiter = opened.map(|(opener, _)| opener).or(closed);
            if delimiter.is_none() && !starts_comment {
                at += 1;
                continue;
            }
            commented = true;
            if !hidden {
                parts.push(Visible::Text(from..at));
            }
            if let Some(delimiter) = delimiter {
                self.closer = opened.map(|(_, closer)| closer);
                at += delimiter.len();
            } else if let Some((case, score, length)) = tag(rest) {
                parts.push(Visible::Tag { span: at..at + length, case, score });
                at += length;
            } else {
                self.close_block_in(rest);
                return true;
            }
            from = at;
        }
        if self.hides_next_line() {
            return true;
        }
        parts.push(Visible::Text(from..line.end));
        commented
    }

    fn close_block_in(&mut self, comment: &str) {
        self.closer = self.closer.filter(|closer| !comment.contains(closer));
    }
}

pub fn line_marker(line: &str) -> Option<&'static str> {
    LINE_MARKERS.into_iter().find(|marker| starts_with_marker(line, marker))
}

fn starts_with_marker(line: &str, marker: &str) -> bool {
    let Some(rest) = line.strip_prefix(marker) else { return false };
    // `-->` is no comment, and `--1` is a damaged number.
    marker != "--" || rest.chars().next().is_none_or(is_blank)
}

/// Reads `#CASE SCORE` when only a comment, another tag or closing punctuation follows it.
fn tag(text: &str) -> Option<(u32, u32, usize)> {
    fn number(text: &str) -> Option<(u32, &str)> {
        let rest = text.trim_start_matches(|c: char| c.is_ascii_digit());
        Some((text[..text.len() - rest.len()].parse().ok()?, rest))
    }
    let (case, rest) = number(text.strip_prefix('#')?)?;
    let (score, rest) = number(rest.trim_start_matches(is_blank))?;
    let ends = rest.trim_start_matches(is_blank).chars().next().is_none_or(|next| next.is_ascii_punctuation());
    ends.then_some((case, score, text.len() - rest.len()))
}
