use super::*;

#[test]
fn each_warning_names_its_spot_and_leaves_the_case_whole() {
    let cases = [
        ("<clean>1 1\n2 cw\n", ("read-extra-moves", 9, 1)),
        ("<clean>13", ("read-wrong-answer", 9, 1)),
        ("<gears><moves>answer: 13", ("read-wrong-answer", 8, 9)),
        ("1\n3\n<spaced><moves>#1 13", ("read-wrong-answer", 10, 1)),
        ("50\n3\n<spaced><moves>", ("read-case-count", 1, 1)),
        ("1\n3\n<spaced><moves>3\n<spaced><moves>", ("read-case-count", 1, 1)),
        ("4\n<spaced>3\n<moves>", ("read-maybe-swea", 1, 1)),
    ];
    assert_all(cases, |(text, wanted)| match read(text) {
        Ok(script)
            if script.warnings.iter().map(spot).eq([*wanted]) && script.cases().all(|case| *case == clean_case()) =>
        {
            None
        }
        other => Some(format!("{other:?}")),
    });
}

#[test]
fn a_flood_of_warnings_is_cut_short() {
    let warnings = read(&"<clean>13\n".repeat(100)).unwrap().warnings;
    assert_eq!(warnings.len(), 21);
    assert_eq!(warnings[20].message.text(crate::locale::Language::English), "and 80 more");
}
