//! Bytes to text, in whichever encoding an editor or a shell chose.

use std::borrow::Cow;

use encoding_rs::{EUC_KR, Encoding, UTF_8, UTF_16BE, UTF_16LE, WINDOWS_1252};

use super::Diagnostic;
use crate::locale::msg;

/// Enough of a file to tell text from binary.
const SAMPLE: usize = 4096;

pub fn decode(bytes: &[u8]) -> Result<Cow<'_, str>, Diagnostic> {
    refuse_binary(bytes)?;
    if let Some(encoding) = utf16(bytes) {
        return Ok(encoding.decode(bytes).0);
    }
    if let Some(rest) = bytes.strip_prefix(b"\xEF\xBB\xBF") {
        return Ok(String::from_utf8_lossy(rest));
    }
    // `EUC_KR` is CP949. Windows-1252 takes any bytes, so it comes last.
    let strict =
        [UTF_8, EUC_KR].iter().find_map(|encoding| encoding.decode_without_bom_handling_and_without_replacement(bytes));
    Ok(strict.unwrap_or_else(|| WINDOWS_1252.decode_without_bom_handling(bytes).0))
}

pub(super) fn refuse_binary(bytes: &[u8]) -> Result<(), Diagnostic> {
    let sample = &bytes[..bytes.len().min(SAMPLE)];
    let text = utf16(sample).unwrap_or(WINDOWS_1252).decode(sample).0;
    let controls = text.chars().filter(|c| c.is_ascii_control() && !matches!(c, '\t'..='\r' | '\x1a' | '\x1b')).count();
    if text.contains('\0') || controls > 4 + sample.len() / 32 {
        return Err(Diagnostic::whole(msg!("read-binary")));
    }
    Ok(())
}

/// By the byte order mark, or else by the zero half of each ASCII character.
fn utf16(bytes: &[u8]) -> Option<&'static Encoding> {
    if let Some((encoding, _)) = Encoding::for_bom(bytes) {
        return (encoding != UTF_8).then_some(encoding);
    }
    let (pairs, _) = bytes[..bytes.len().min(SAMPLE)].as_chunks::<2>();
    let mostly_ascii =
        |zero: usize| 3 * pairs.iter().filter(|pair| pair[zero] == 0 && pair[1 - zero] != 0).count() > pairs.len();
    [(1, UTF_16LE), (0, UTF_16BE)].into_iter().find_map(|(zero, encoding)| mostly_ascii(zero).then_some(encoding))
}
