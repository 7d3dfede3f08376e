use std::fs;

use super::*;
use crate::{
    app::{
        checker::{Checker, State},
        dialog::ExportChoice,
        job,
        preferences::Preference,
    },
    locale::msg,
    picture::FileKind,
    script::Script,
    store::Settings,
};

const OTHER: &str = "11111111\n11111111\n11111111\n11111111\n1\n1 1\n";

#[test]
fn a_file_that_cannot_be_read_says_why_and_changes_nothing() {
    let (mut rig, _) = Rig::with_file(SCRIPT);
    rig.perform([turn(1, 1)]);
    let title = rig.title();
    let too_long = format!("10001\n{}0\n", "00000000\n".repeat(10_001));
    for (path, why) in [
        (rig.write("bad.txt", &SCRIPT.replace("4 -1", "5 -1")), "read-no-such-gear"),
        (rig.write("long.txt", &too_long), "notice-row-too-long"),
        (rig.folder.join("missing.py"), "read-failed"),
    ] {
        rig.file(FileAction::Open(path));
        assert_eq!((rig.title(), rig.notices()), (title.clone(), vec![why]));
    }
}

#[test]
fn moves_alone_run_on_the_gears_that_are_there() {
    let (mut rig, _) = Rig::with_file(SCRIPT);
    let gears = rig.case().gears.clone();
    rig.file(FileAction::OpenText("1 cw\n3 ccw".to_owned()));
    assert_eq!((&rig.case().gears, rig.title().as_str()), (&gears, "case.txt* — move 0/2 — score 5"));
}

#[test]
fn a_source_is_offered_but_not_run_and_a_script_opens_under_any_name() {
    let mut rig = Rig::new();
    rig.file(FileAction::Open(rig.write("a.py", &format!("'''\n{SCRIPT}'''\nprint(10)"))));
    assert!(matches!(rig.get::<Checker>().state, State::Offered) && !rig.get::<Checker>().is_watching());
    rig.file(FileAction::Open(rig.write("case.py", SCRIPT)));
    assert_eq!(rig.title(), "case.py — move 0/3 — score 5");
}

#[test]
fn a_paste_is_untitled_and_undo_brings_the_path_back() {
    let (mut rig, path) = Rig::with_file(SCRIPT);
    rig.perform([turn(1, 1), Action::File(FileAction::OpenText(OTHER.to_owned())), Action::File(FileAction::Save)]);
    assert!(matches!(rig.take_dialog(), Some(Dialog::SaveAs { path, .. }) if !Path::new(&path).exists()));
    assert_eq!(fs::read_to_string(&path).unwrap(), SCRIPT);

    rig.perform([Action::Undo, Action::File(FileAction::Save)]);
    assert_eq!(fs::read_to_string(&path).unwrap(), SCRIPT.replace("3\n2 1", "4\n1 1\n2 1"));
    assert!(rig.title().starts_with("case.txt — move 1/4"));
}

#[test]
fn save_as_writes_every_case_in_the_chosen_format_and_asks_before_replacing() {
    let (mut rig, _) = Rig::with_file(&format!("{SCRIPT}{OTHER}"));
    let path = rig.write("other.txt", "precious");
    let save = |confirmed| FileAction::SaveAs { path: path.clone(), format: Format::Swea4013, confirmed };
    rig.file(save(false));
    assert!(matches!(rig.take_dialog(), Some(Dialog::ConfirmSave { drops_notes: false, .. })));
    assert_eq!(fs::read_to_string(&path).unwrap(), "precious");

    rig.file(save(true));
    let saved = Script::read(&fs::read(&path).unwrap(), None).unwrap();
    assert!(
        saved.format == Format::Swea4013
            && saved.cases().eq(rig.get::<Document>().all_cases())
            && saved.entries.len() == 2
    );
    assert_eq!((rig.title().as_str(), rig.notices()), ("other.txt — move 0/3 — score 5", vec!["saved"]));
}

#[test]
fn a_save_that_would_drop_comments_asks_first() {
    let text = format!("# mine\n{SCRIPT}");
    let (mut rig, path) = Rig::with_file(&text);
    rig.perform([turn(1, 1), Action::File(FileAction::Save)]);
    assert!(matches!(rig.take_dialog(), Some(Dialog::ConfirmSave { drops_notes: true, .. })));
    assert_eq!(fs::read_to_string(path).unwrap(), text);
}

#[test]
fn a_failed_save_says_why_and_keeps_the_work() {
    let (mut rig, _) = Rig::with_file(SCRIPT);
    let path = rig.folder.join("no such folder/case.txt");
    rig.perform([turn(1, 1), Action::File(FileAction::SaveAs { path, format: Format::Boj15662, confirmed: true })]);
    assert_eq!((rig.notices(), rig.get::<Document>().format), (vec!["write-failed"], Format::Boj14891));
    assert!(rig.title().starts_with("case.txt* — move 1/4"));
}

#[test]
fn a_changed_file_reloads_and_bad_text_leaves_the_last_good_state() {
    let (mut rig, path) = Rig::with_file(SCRIPT);
    fs::write(&path, "1010").unwrap();
    rig.until(|rig| !rig.notices().is_empty());
    assert_eq!(rig.title(), "case.txt — move 0/3 — score 5");
    fs::write(&path, OTHER).unwrap();
    rig.until(|rig| rig.title() == "case.txt — move 0/1 — score 15" && rig.notices().is_empty());
}

#[test]
fn a_file_that_changes_under_unsaved_work_asks() {
    let (mut rig, path) = Rig::with_file(SCRIPT);
    rig.perform([turn(1, 1)]);
    let mine = rig.title();
    fs::write(&path, OTHER).unwrap();
    rig.until(|rig| !rig.get::<Dialogs>().is_empty());
    assert_eq!((rig.take_dialog(), rig.title()), (Some(Dialog::ChangedOnDisk(path)), mine.clone()));
    rig.file(FileAction::Reload);
    assert_eq!(rig.title(), "case.txt — move 1/1 — score 15");
    rig.perform([Action::Undo]);
    assert_eq!(rig.title(), mine);
}

#[test]
fn keeping_mine_still_asks_before_the_other_version_is_replaced() {
    let (mut rig, path) = Rig::with_file(SCRIPT);
    rig.perform([turn(1, 1)]);
    fs::write(&path, OTHER).unwrap();
    rig.perform([FileAction::KeepMine, FileAction::Save].map(Action::File));
    assert!(matches!(rig.take_dialog(), Some(Dialog::ConfirmSave { drops_notes: false, .. })));
    assert_eq!(fs::read_to_string(path).unwrap(), OTHER);
}

#[test]
fn a_deleted_file_becomes_unsaved_work() {
    let (mut rig, path) = Rig::with_file(SCRIPT);
    fs::remove_file(path).unwrap();
    rig.until(|rig| rig.title().starts_with("case.txt*") && rig.notices() == ["notice-file-gone"]);
}

#[test]
fn actions_wait_for_a_slow_job_and_go_with_it_when_it_is_cancelled() {
    let mut rig = Rig::new();
    let (_hold, blocked) = std::sync::mpsc::channel::<()>();
    job::start(rig.app.world_mut(), msg!("job-saving"), true, move |_| {
        blocked.recv().unwrap_err();
        Box::new(|_| panic!("a cancelled job has no effect"))
    });
    rig.app.world_mut().resource_mut::<Actions>().push_back(turn(1, 1));
    rig.app.update();
    assert_eq!(rig.get::<Actions>().len(), 1);
    rig.perform([Action::Cancel, step(Step::Forward)]);
    assert!(rig.title().starts_with("Two-way cascade — move 1/9"));
}

#[test]
fn an_export_gets_its_extension_and_asks_before_replacing() {
    let mut rig = Rig::new();
    let path = rig.folder.join("picture").to_string_lossy().into_owned();
    let export = FileAction::Export {
        choice: ExportChoice { path, kind: FileKind::Svg, gears: [1, 4], positions: [0, 2] },
        confirmed: false,
    };
    rig.file(export.clone());
    assert!(fs::read_to_string(rig.folder.join("picture.svg")).unwrap().contains(">Move 2 / 9"));
    rig.file(export);
    assert!(matches!(rig.take_dialog(), Some(Dialog::ConfirmExport(_))));
}

#[test]
fn recent_files_language_and_speed_are_remembered() {
    let (mut rig, path) = Rig::with_file(SCRIPT);
    rig.perform([Preference::Faster, Preference::Language(Some(Language::Korean))].map(Action::Prefer));
    let next = Rig::in_folder(&rig.folder, None);
    let settings = next.get::<Settings>();
    assert_eq!((&settings.recent, settings.language, settings.speed), (&vec![path], Some(Language::Korean), 2.0));
}
