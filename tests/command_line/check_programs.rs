//! `gears check` on programs as people write them, and the verdict for each way of failing.

use std::{fs, path::Path};

use serde_json::Value;

use super::{solutions::*, *};

/// This change makes the mistake `no-stop` in the C solution.
const NO_STOP: Change = ("break;", "continue;");

fn assert_passes(extension: &str, format: &str, changes: &[Change]) {
    let report = check(extension, format, changes);
    assert_eq!(report["verdict"], "pass", "{report}");
    assert_eq!(report["format"], format);
    assert!(report["input"].is_null());
}

#[test]
fn a_right_solution_in_c_passes() {
    for format in FORMATS {
        assert_passes("c", format, &[]);
    }
}

#[test]
#[ignore = "needs g++, Python, Java and Node.js"]
fn a_right_solution_in_each_other_language_passes() {
    for format in FORMATS {
        assert_passes("cpp", format, &[]);
        assert_passes("js", format, &[]);
    }
    // SWEA refuses this Python solution's `import sys`, and wants another name for the Java class.
    for format in ["boj14891", "boj15662"] {
        assert_passes("py", format, &[]);
        assert_passes("java", format, &[]);
    }
    assert_passes("java", "swea4013", &[("class Main", "class Solution")]);
}

#[test]
#[ignore = "needs Python"]
fn python_may_be_in_cp949_read_a_given_file_and_import_from_beside_itself() {
    let reads_a_file = ("sys.stdin.read()", "open(__import__('beside').NAME).read()");
    let text = source("py", "boj14891", &[reads_a_file]) + "설명 = '톱니바퀴'\n";
    for declaration in ["", "# -*- coding: cp949 -*-\n"] {
        let declared_text = format!("{declaration}{text}");
        let (bytes, _, _) = encoding_rs::EUC_KR.encode(&declared_text);
        let solution = Solution::new("py", bytes)
            .with_file("beside.py", "import copy\nNAME = 'sample_input.txt'")
            .with_file("copy.py", "raise SystemExit('another exercise')");
        let report = solution.check("");
        let line = 6 + declaration.lines().count();
        assert_eq!(report["verdict"], "not-submittable", "{report}");
        assert_eq!(
            notes(&report),
            [format!("needs-module:{line}"), format!("reads-file:{line}")]
        );
    }
}

#[test]
fn a_command_is_run_as_it_is() {
    let mut command = gears();
    command.args(["check", "--json", "--format", "swea4013"]);
    command.args(["--", "./gears", "solve", "input.txt"]);
    command.current_dir(Path::new(GEARS).parent().unwrap());
    assert_eq!(json_report(&mut command)["verdict"], "pass");
}

#[test]
fn each_way_of_failing_has_its_verdict_and_its_reason() {
    let ways_of_failing = [
        ("cases = ;", "compile-error", "-풀이 #1 [$(x)].c:47:"),
        (
            r#"fputs("oops\033[2J", stderr); return 1;"#,
            "crash",
            "oops\\u{1b}[2J",
        ),
        (
            r#"for (;;) puts("again and again and again");"#,
            "output-limit",
            "more than 16 MiB",
        ),
        (
            r#"puts("debug \xff");"#,
            "wrong-answer",
            "more than the answer",
        ),
    ];
    for (statements, verdict, reason) in ways_of_failing {
        let solution = c_starting_with(statements);
        let ran = ran(&mut solution.command("--time-limit 20 --format boj14891"));
        assert_eq!(ran.code, 1, "{ran:?}");
        assert!(ran.stdout.starts_with(verdict), "{ran:?}");
        assert!(ran.stdout.contains(reason), "{ran:?}");
    }
}

#[test]
fn a_program_for_swea_that_leaves_out_the_tags_is_told_so() {
    let no_tags = ("if (FORMAT == 4013) printf(\"#%d \", number);", "");
    let report = check("c", "swea4013", &[no_tags]);
    assert_eq!(report["format"], "swea4013");
    assert_eq!(report["format_assumed"], false);
    assert_eq!(notes(&report), ["missing-tags:60"]);
}

#[test]
fn a_program_that_answers_nothing_is_told_that_its_format_was_assumed() {
    let crashes = ("play(driver - 1, direction);", "return 3;");
    let solution = Solution::new("c", source("c", "swea4013", &[crashes]));
    let text = solution.text_report("");
    assert!(text.starts_with("crash"), "{text}");
    assert!(text.contains("so we assumed swea4013"), "{text}");
    assert_eq!(check("c", "swea4013", &[crashes])["format_assumed"], true);
}

#[test]
fn what_a_broken_program_prints_for_another_format_does_not_pass_for_that_format() {
    let changes = [
        ("printf(\"%d\\n\", answer)", "printf(\"%d\\n\", score())"),
        (
            "answer = score();",
            "if (moves == 1 && driver == 1) return 3;",
        ),
        ("if (FORMAT == 4013) printf(\"#%d \", number);", ""),
    ];
    let report = check("c", "boj14891", &changes);
    assert_eq!(report["verdict"], "crash", "{report}");
    assert_eq!(report["format"], "boj14891");
}

#[test]
fn standard_error_spacing_and_a_file_that_is_never_opened_are_no_failure() {
    let noisy = (
        START,
        r#"int cases = 1; fputs("debug", stderr); printf(" \r\n"); if (0) fopen("mine.txt", "r");"#,
    );
    let no_last_newline = ("%d\\n\", answer", "%d\", answer");
    assert_passes("c", "boj14891", &[noisy, no_last_newline]);
    assert_eq!(
        check("c", "boj14891", &[noisy, NO_STOP])["mistake"],
        "no-stop"
    );
}

#[test]
fn our_own_trouble_is_exit_2() {
    let ruby = Solution::new("rb", "");
    assert_refused(&ran(&mut ruby.command("")), "gears check -- COMMAND");
    assert_refused(&run("check missing.py", ""), "no such file");
    assert_refused(&run("check -- no-such-program", ""), "no program called");
    assert_refused(&run("check a.py --time-limit 0", ""), "above 0");
    assert_refused(&run("check", ""), "<SOURCE>");
}

#[test]
fn a_check_is_the_same_each_time_and_saves_without_replacing() {
    let solution = Solution::new("c", source("c", "boj14891", &[NO_STOP]));
    let parent = tempfile::tempdir().unwrap();
    let folder = parent.path().join("new");
    let save = format!("--save {}", folder.display());
    let first = solution.check(&save);
    assert_eq!(solution.check(&save), first);
    let second = solution.check(&format!("{save} --seed 2"));

    let saved =
        |ending: &str| fs::read_to_string(folder.join(format!("-풀이 #1 [$(x)]{ending}"))).unwrap();
    assert_eq!(saved(".in"), first["input"]);
    assert_eq!(saved(".out"), first["expected"]);
    assert_eq!(saved("-2.in"), second["input"]);
}

#[test]
fn a_given_case_finds_what_the_suite_cannot() {
    // The program is wrong only when its gears end exactly as they do in `SCRIPT`.
    let trace = output("trace --json", SCRIPT);
    let last_move: Value = serde_json::from_str(trace.lines().last().unwrap()).unwrap();
    let final_gears = last_move["gears"].to_string();
    let final_teeth: Vec<&str> = final_gears.matches(['0', '1']).collect();
    let trap = format!(
        "answer = score() + (move == 2 && moves == 3 && !memcmp(teeth, (int[]){{{}}}, 128));",
        final_teeth.join(",")
    );
    // The second case has no moves, which the judge does not allow.
    let four_gears = &SCRIPT[..36];
    let solution = Solution::new(
        "c",
        source("c", "boj14891", &[("answer = score();", &trap)]),
    )
    .with_file("cases.txt", &format!("{SCRIPT}{four_gears}0\n"));

    assert_eq!(solution.check("")["verdict"], "pass");
    let cases = solution.folder.path().join("cases.txt");
    let report = solution.check(&format!("--input {}", cases.display()));
    assert_eq!(report["input"], SCRIPT);
    assert!(explanation(&report).ends_with("too many: 1."), "{report}");
    // Every gear counts in this program's score, so no suspect may say that one does not.
    assert!(!explanation(&report).contains("no difference"), "{report}");
}
