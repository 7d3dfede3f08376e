use proptest::{collection::vec, prelude::*, sample::select};

use super::*;
use crate::{
    locale::{Language, msg},
    model::strategies::{case, seeded},
};

fn scripts() -> impl Strategy<Value = (Format, Vec<Case>)> {
    select(&Format::ALL[..]).prop_flat_map(|format| {
        (Just(format), vec(case(if format.is_weighted() { 4..=4 } else { 1..=12 }, 0..=12), 1..=4))
    })
}

/// Whatever comes of these bytes, showing it and running it must not panic.
fn exercise(bytes: &[u8]) {
    for format in [None].into_iter().chain(Format::ALL.map(Some)) {
        match Script::read(bytes, format) {
            Ok(script) => assert!(script.cases().all(|case| script.format.fits(case.gears.len())
                && case.answer(Format::Boj15662) as usize <= case.gears.len())),
            Err(error) => {
                assert!(!error.render("file", &msg!("level-error"), Language::Korean).contains(['\x1b', '\r']))
            }
        }
    }
    if let Ok(Contents::MovesOnly { moves, .. }) = Contents::read(bytes, 3) {
        assert!(moves.iter().all(|cause| cause.driver() < 3));
    }
}

const PIECES: &[&str] = &[
    GEARS, SPACED, MOVES, "10101100", "0", "1", "-1", "2", "4", "\n", "\n", "\r", " ", " ", "#", "//", "/*", "*/",
    "\"\"\"", ":", "=", "(", ")", "-", ".", "cw", "N", "K", "answer", "출력", "시계", "\u{200b}", "−", "\x1b", "\\",
    "x", "#1 8", "\\u{41}", "\\u{", "\0", "\u{2028}", "<br>", "<!--", "&amp;", "{", "[", "\"",
];

proptest! {
    #![proptest_config(seeded(512))]

    #[test]
    fn writing_then_reading_gives_the_same_cases((format, cases) in scripts()) {
        let text = to_text(format, &cases);
        // Tabs keep every line off the fast path, so both readers must agree.
        for text in [text.replace('\n', "\t\n"), text] {
            let script = Script::read(text.as_bytes(), None).unwrap();
            prop_assert_eq!((script.format, script.annotated, &script.warnings), (format, false, &Vec::new()));
            prop_assert!(script.cases().eq(&cases));
        }
    }

    #[test]
    fn any_description_reads_back_the_same(
        (format, cases) in scripts(),
        pieces in vec(prop_oneof![select(PIECES).prop_map(String::from), any::<char>().prop_map(String::from)], 0..30),
    ) {
        let (description, mut bytes) = (pieces.concat(), Vec::new());
        write_described(&mut bytes, &description, format, cases.iter()).unwrap();
        let script = Script::read(&bytes, None).unwrap();
        prop_assert_eq!(&script.description, &description);
        prop_assert_eq!((script.format, script.annotated, &script.warnings), (format, false, &Vec::new()));
        prop_assert!(script.cases().eq(&cases));
    }

    #[test]
    fn a_script_cut_at_any_line_never_gives_a_wrong_case((format, cases) in scripts(), lines in 0..60_usize) {
        let text: String = to_text(format, &cases).split_inclusive('\n').take(lines).collect();
        for (read, written) in Script::read(text.as_bytes(), None).iter().flat_map(Script::cases).zip(&cases) {
            // Gears with no count after them are a case with no moves.
            prop_assert!(read == written || (read.gears == written.gears && read.moves.is_empty() && format != Format::Swea4013));
        }
    }

    #[test]
    fn no_bytes_make_the_reader_panic(bytes in vec(any::<u8>(), 0..200), pieces in vec(select(PIECES), 0..40)) {
        exercise(&bytes);
        exercise(pieces.concat().as_bytes());
    }
}
