//! Plants one fault at a time in a right Python program, and reads what is said of its lines.
//!
//! The searches know no language, so one is enough here, apart from what only a C compiler can say.
//! `benches/mutants/lines.py` measures how often the line is found in programs of other shapes.

use std::{fs, sync::atomic::AtomicBool, time::Duration};

use super::*;
use crate::{
    check::{
        program::{BuildResult, Program, ProgramOptions, Subject},
        trial::{Input, Reading, Trial},
        verdict::Verdict,
    },
    locale::Language,
    model::Format,
    script::Script,
};

const RIGHT: &str = "\
rings = [list(input()) for _ in range(4)]
def spin(ring, sign):
    if sign == 1:
        spare = ring[7]
        for k in range(7, 0, -1):
            ring[k] = ring[k - 1]
        ring[0] = spare
    else:
        ring.append(ring.pop(0))
way = [0] * 4
for _ in range(int(input())):
    at, sign = map(int, input().split())
    way = [0] * 4
    way[at - 1] = sign
    for n in range(at - 1, 3):
        if rings[n][2] == rings[n + 1][6]:
            break
        way[n + 1] = -way[n]
    for n in range(at - 1, 0, -1):
        if rings[n - 1][2] == rings[n][6]:
            break
        way[n - 1] = -way[n]
    for n in range(4):
        if way[n]:
            spin(rings[n], way[n])
total = 0
for n in range(4):
    if rings[n][0] == '1':
        total += 2 ** n
print(total)
";

/// This one has no branch on a contact, and counts its score in the line that prints it.
const TERSE: &str = "\
rings = [input() for _ in range(4)]
for _ in range(int(input())):
    at, sign = map(int, input().split())
    pulls = {n: rings[n][2] != rings[n + 1][6] for n in range(3)}
    way = [0] * 4
    way[at - 1] = sign
    for n in range(at, 4):
        way[n] = -way[n - 1] * pulls[n - 1]
    for n in range(at - 2, -1, -1):
        way[n] = -way[n + 1] * pulls[n]
    for n in range(4):
        rings[n] = rings[n][-way[n]:] + rings[n][:-way[n]]
print(sum(int(rings[n][0]) << n for n in range(4)))
";

const RECURSIVE: &str = "\
rings = [list(input()) for _ in range(4)]
def left_pole(n):
    return rings[n][6]
def spin(n, sign, source):
    left, right = left_pole(n), rings[n][2]
    rings[n] = rings[n][-sign:] + rings[n][:-sign]
    if n > 0 and source != n - 1:
        if rings[n - 1][2] != left:
            spin(n - 1, -sign, n)
    if n < 3 and source != n + 1:
        if left_pole(n + 1) != right:
            spin(n + 1, -sign, n)
for _ in range(int(input())):
    at, sign = map(int, input().split())
    spin(at - 1, sign, 9)
print(sum(int(rings[n][0]) << n for n in range(4)))
";

/// This one hands the number of a gear through a queue, a variable and a call.
const QUEUED: &str = "\
rings = [input() for _ in range(4)]
def drives(left, right):
    return rings[left][2] != rings[right][6]
for _ in range(int(input())):
    at, sign = map(int, input().split())
    way = {at - 1: sign}
    queue = list(way)
    while queue:
        n = queue.pop(0)
        if n > 0 and n - 1 not in way and drives(n - 1, n):
            way[n - 1] = -way[n]
            queue.append(n - 1)
        if n < 3 and n + 1 not in way and drives(n, n + 1):
            way[n + 1] = -way[n]
            queue.append(n + 1)
    for n, sign in way.items():
        rings[n] = rings[n][-sign:] + rings[n][:-sign]
print(sum(int(rings[n][0]) << n for n in range(4)))
";

/// Every contact of these gears drives, and each fault below changes their score.
const DRIVING: &str = "01011101 01101011 11001000 00011110";
static NOT_CANCELLED: AtomicBool = AtomicBool::new(false);

/// Each suspect's line and sentence, for a source that fails on `script`.
fn suspects(file_name: &str, source: &str, script: &str) -> Vec<(usize, String)> {
    let folder = tempfile::tempdir().unwrap();
    let path = folder.path().join(file_name);
    fs::write(&path, source).unwrap();
    let built = Program::build(
        &Subject::Source(path),
        ProgramOptions::default(),
        &NOT_CANCELLED,
    );
    let BuildResult::Built(program) = built.unwrap() else {
        panic!("it does not compile:\n{source}");
    };
    let script = Script::read(script.as_bytes(), None).unwrap();
    let input = Input::one(Format::Boj14891, script.entries[0].case.clone());
    let text = input.text();
    let run = program.run(&text, Duration::from_secs(1), &NOT_CANCELLED);
    let trial = Trial::new(input, run.unwrap(), &Reading::default());
    assert_ne!(trial.verdict, Verdict::Pass, "{source}");

    let mut crash = None;
    if trial.verdict == Verdict::Crash {
        crash = Some(program.crash(&text, &trial.run, &NOT_CANCELLED).unwrap());
    }
    let symptoms = Symptoms {
        trial: &trial,
        crash: crash.as_ref(),
        weights: None,
        turns_rightly: false,
        is_unsteady: false,
    };
    let time_limit = Duration::from_secs(60);
    let found = find_suspects(&program, &symptoms, time_limit, &NOT_CANCELLED).unwrap();
    assert!(found.suspects.len() <= 3);
    let suspects = found.suspects.into_iter();
    suspects
        .map(|it| (it.line.number, it.text.text(Language::English)))
        .collect()
}

/// Replaces `piece` of the right program, and asserts what is said first on `script`.
#[track_caller]
fn assert_first(piece: &str, replacement: &str, script: &str, line: usize, sentence: &str) {
    assert_first_in(&planted(RIGHT, piece, replacement), script, line, sentence);
}

#[track_caller]
fn planted(right: &str, piece: &str, replacement: &str) -> String {
    assert_eq!(right.matches(piece).count(), 1, "{piece}");
    right.replace(piece, replacement)
}

#[track_caller]
fn assert_first_in(source: &str, script: &str, line: usize, sentence: &str) {
    let found = suspects("a.py", source, script);
    assert_eq!(
        found.first(),
        Some(&(line, sentence.to_owned())),
        "{found:#?}"
    );
}

fn on_driving_gears(moves: &str) -> String {
    format!("{DRIVING}\n{}\n{moves}\n", moves.lines().count())
}

#[test]
fn teeth_that_do_not_face_each_other_are_named() {
    assert_first(
        "rings[n][2] == rings[n + 1][6]",
        "rings[n][7] == rings[n + 1][6]",
        &on_driving_gears("1 1"),
        16,
        "Line 16 compares tooth 7 of gear 1 with tooth 6 of gear 2. They do not face each other: it should be 2 and 6.",
    );
}

#[test]
fn a_gear_that_is_read_after_it_has_turned_names_both_lines() {
    assert_first(
        "way[at - 1] = sign",
        "way[at - 1] = sign; spin(rings[at - 1], sign)",
        &on_driving_gears("1 -1"),
        16,
        "Line 16 reads gear 1 after line 14 has turned it. Compare first, then turn.",
    );
}

#[test]
fn a_comparison_with_the_wrong_outcome_is_named() {
    assert_first(
        "rings[n - 1][2] == rings[n][6]",
        "rings[n - 1][2] != rings[n][6]",
        &on_driving_gears("2 1"),
        20,
        "Line 20 compares the facing teeth of gears 1 and 2, which differ, yet gear 1 stays. It turns if they are made alike.",
    );
}

#[test]
fn a_contact_that_is_never_read_leads_to_the_loop_that_ended() {
    assert_first(
        "at - 1, 0, -1",
        "at - 1, 1, -1",
        &on_driving_gears("3 -1"),
        19,
        "Line 19 sends the program on to line 23, and then the facing teeth of gears 1 and 2 are never compared.",
    );
}

#[test]
fn a_wrong_direction_leads_to_the_line_that_made_it() {
    assert_first(
        "way[n + 1] = -way[n]",
        "way[n + 1] = -sign",
        &on_driving_gears("1 1"),
        18,
        "Line 18 sets way = [1, -1, -1, 0], and then gear 3 ends up turned the wrong way.",
    );
}

#[test]
fn a_damaged_gear_leads_to_the_part_of_the_shift_that_is_wrong() {
    let script = on_driving_gears("1 1");
    assert_first(
        "spare = ring[7]",
        "spare = ring[6]",
        &script,
        4,
        "Line 4 puts aside tooth 6 of gear 1, which then ends in the wrong place.",
    );
    assert_first(
        "range(7, 0, -1)",
        "range(6, 0, -1)",
        &on_driving_gears("1 1\n1 1"),
        5,
        "The loop on line 5 ends, and tooth 7 of gear 1 has not been replaced.",
    );
}

#[test]
fn a_move_that_is_right_alone_leads_to_the_variable_that_is_left_over() {
    assert_first(
        "    way = [0] * 4",
        "    pass",
        &on_driving_gears("1 1\n4 1"),
        24,
        "Line 24 uses way, which is [1, -1, -1, 1] and still holds something from before this move. The same move is right when it is the only one.",
    );
}

#[test]
fn a_wrong_score_leads_to_the_line_that_reads_or_adds() {
    let script = on_driving_gears("1 1");
    assert_first(
        "rings[n][0] ==",
        "rings[n][1] ==",
        &script,
        28,
        "Line 28 reads tooth 1 of gear 1 for the score. It should read tooth 0, which is on top.",
    );
    assert_first(
        "2 ** n",
        "3 ** n + 1",
        &script,
        29,
        "Line 29 sets total = 6, and then the score is wrong.",
    );
}

#[test]
fn a_crash_an_endless_loop_and_a_skipped_move_name_their_lines() {
    let script = on_driving_gears("1 1");
    assert_first(
        "at - 1, 3)",
        "at - 1, 4)",
        &script,
        16,
        "The program crashes on line 16: IndexError: list index out of range",
    );
    assert_first(
        "total = 0",
        "total = 0\nwhile total < 1:\n    n = 0",
        &script,
        27,
        "The loop on line 27 was still going round when we stopped the program, after 50000 steps.",
    );
    assert_first(
        "range(int(input()))",
        "range(int(input()) - 1)",
        &script,
        11,
        "The loop on line 11 ends before move 1 is made.",
    );
}

#[test]
#[ignore = "needs a C compiler"]
fn a_warning_and_an_access_out_of_bounds_count() {
    let right = r#"#include <stdio.h>
#include <string.h>
int ring[4][8], way[4];
int main() {
    int moves, at, total = 0;
    for (int n = 0; n < 32; n++) scanf("%1d", &ring[n / 8][n % 8]);
    scanf("%d", &moves);
    while (moves--) {
        memset(way, 0, sizeof way);
        scanf("%d", &at);
        scanf("%d", &way[--at]);
        for (int n = at; n < 3 && ring[n][2] != ring[n + 1][6]; n++) way[n + 1] = -way[n];
        for (int n = at; n > 0 && ring[n][6] != ring[n - 1][2]; n--) way[n - 1] = -way[n];
        for (int n = 0; n < 4; n++) {
            int old[8];
            memcpy(old, ring[n], sizeof old);
            for (int k = 0; k < 8; k++) ring[n][k] = old[(k - way[n] + 8) % 8];
        }
    }
    for (int n = 0; n < 4; n++) total += ring[n][0] << n;
    printf("%d\n", total);
}
"#;
    let script = on_driving_gears("1 1\n4 1\n1 -1\n2 1\n1 1\n1 1");
    let (line, text) = &suspects("a.c", &right.replace("sizeof way", "4"), &script)[0];
    assert_eq!(*line, 9);
    assert!(text.starts_with("The compiler warns of line 9: "), "{text}");

    let outside = right.replace("(k - way[n] + 8) % 8", "(k - way[n]) % 8 - 64 * !k");
    let found = suspects("a.c", &outside, &script);
    let sentence = "Line 17 reads or writes outside an array on this input.";
    assert_eq!(found[0], (17, sentence.to_owned()));
}

#[test]
fn a_turn_is_traced_back_through_a_copy_of_the_row() {
    let on_a_copy = RIGHT.replace(
        "    for n in range(4):\n        if way[n]:\n            spin(rings[n], way[n])\n",
        "    copy = [ring[:] for ring in rings]\n    for n in range(4):\n        if way[n]:\n            \
         spin(copy[n], way[n])\n    rings = copy\n",
    );
    let source = on_a_copy.replace("way[n + 1] = -way[n]", "way[n + 1] = -sign");
    assert_eq!(suspects("a.py", &source, &on_driving_gears("1 1"))[0].0, 18);
}

#[test]
fn a_loop_that_leaves_out_a_gear_is_named_with_its_rounds() {
    assert_first_in(
        &planted(TERSE, "    for n in range(4):", "    for n in range(3):"),
        "01011101 01101011 11001000 01011110\n1\n1 1",
        11,
        "In every move that we tried on four gears, the loop on line 11 goes round only 3 times. Here gear 4 stays, though it should turn.",
    );
}

#[test]
fn a_score_that_is_counted_in_the_print_names_that_line() {
    assert_first_in(
        &planted(TERSE, "rings[n][0]", "rings[n][1]"),
        &on_driving_gears("1 1"),
        13,
        "Line 13 reads tooth 1 of gear 1 for the score. It should read tooth 0, which is on top.",
    );
}

#[test]
fn a_sum_that_does_not_start_at_0_names_its_start() {
    let sentence = "Line 26 sets total = 1, and then the score is wrong.";
    assert_first(
        "total = 0",
        "total = 1",
        &on_driving_gears("1 1"),
        26,
        sentence,
    );
}

#[test]
fn a_leftover_is_found_though_no_branch_depends_on_it() {
    let source = planted(TERSE, "    way = [0] * 4\n", "");
    let source = planted(
        &source,
        "for _ in range(int",
        "way = [0] * 4\nfor _ in range(int",
    );
    let source = planted(
        &source,
        "way[n] = -way[n - 1] * pulls[n - 1]",
        "way[n] = -way[n - 1] * pulls[n - 1] or way[n]",
    );
    let found = suspects("a.py", &source, &on_driving_gears("1 1\n1 1\n1 1"));
    assert!(
        found
            .iter()
            .any(|(_, text)| text.starts_with("Line 12 uses way")),
        "{found:#?}"
    );
}

#[test]
fn a_function_that_returns_the_wrong_tooth_is_named_before_the_comparison() {
    let found = suspects(
        "a.py",
        &planted(RECURSIVE, "[6]", "[5]"),
        &on_driving_gears("1 1"),
    );
    assert_eq!([found[0].0, found[1].0], [3, 11], "{found:#?}");
}

#[test]
fn a_comparison_in_a_recursion_is_not_put_down_to_the_call_under_it() {
    assert_first_in(
        &planted(RECURSIVE, "!= right", "!= rings[n][2]"),
        "00010011 01010010 10100100 10011000\n1\n1 1",
        11,
        "Line 11 reads gear 2 after line 6 has turned it. Compare first, then turn.",
    );
}

#[test]
fn a_wrong_direction_is_traced_to_the_call_that_first_passed_it() {
    assert_first_in(
        &planted(RECURSIVE, "spin(n + 1, -sign", "spin(n + 1, sign"),
        "01011101 01101011 11001000 01011110\n1\n1 1",
        12,
        "Line 12 calls spin(1, 1, 0), and then gear 2 ends up turned the wrong way.",
    );
}

#[test]
fn an_index_of_minus_1_is_put_down_to_the_missing_bound() {
    let found = suspects(
        "a.py",
        &planted(RECURSIVE, "n > 0 and", "n >= 0 and"),
        "01011101 01101001 11001000 01111110\n1\n1 1",
    );
    assert_eq!(found[0].0, 7, "{found:#?}");
}

#[test]
fn swapped_teeth_are_seen_though_one_of_them_has_decided_the_other_side() {
    assert_first(
        "rings[n - 1][2] == rings[n][6]",
        "rings[n - 1][6] == rings[n][2]",
        "01111010 00101101 01111100 10100110\n1\n2 1",
        20,
        "Line 20 decides by tooth 6 of gear 1. In this move, it is tooth 2 that says whether that gear turns.",
    );
}

#[test]
fn an_else_that_turns_the_resting_gears_is_named_with_its_call() {
    let source = planted(RIGHT, "if way[n]:", "if True:");
    let found = suspects(
        "a.py",
        &source,
        "00001001 10111100 10011100 10001110\n1\n1 1",
    );
    let sentence =
        "The program takes the else on line 8, and then gear 2 turns, though it should stay.";
    assert_eq!(found[0], (8, sentence.to_owned()));
    assert_eq!(found[1].0, 25);
}

#[test]
fn a_wrong_gear_number_is_followed_back_to_the_line_that_worked_it_out() {
    let source = planted(QUEUED, "append(n - 1)", "append(n - 9)");
    let found = suspects("a.py", &source, &on_driving_gears("2 1"));
    let sentence = "Line 12 sets queue = [-8], and then the program crashes.";
    assert!(found.contains(&(12, sentence.to_owned())), "{found:#?}");
}

#[test]
fn a_crash_on_the_probe_is_used_when_the_counter_example_gives_no_lines() {
    let source = planted(RECURSIVE, "spin(at - 1,", "spin(at + 1,");
    let found = suspects(
        "a.py",
        &source,
        "10000000 10000000 10000000 10000000\n1\n1 1",
    );
    let sentence = "On another input: Line 15 calls spin(4, -1, 9), and then the program crashes.";
    assert!(found.contains(&(15, sentence.to_owned())), "{found:#?}");
}
