use std::fs;

use super::*;
use crate::store::DraftSummary;

/// Leaves one move of unsaved work on the first example, and closes. Returns the title.
fn work_and_close(folder: &Path) -> String {
    let mut rig = Rig::in_folder(folder, None);
    rig.perform([turn(1, 1), Action::Quit]);
    rig.title()
}

/// Another test's child process may hold a copy of a lock for an instant, between fork and exec.
fn start_recovering(folder: &Path) -> Rig {
    (0..100).map(|_| Rig::in_folder(folder, None)).find(|rig| rig.notices().contains(&"notice-recovered")).unwrap()
}

fn listed(rig: &mut Rig) -> Vec<DraftSummary> {
    rig.file(FileAction::ListDrafts);
    let Some(Dialog::Recover(drafts)) = rig.take_dialog() else { panic!("no list") };
    drafts
}

#[test]
fn unsaved_work_comes_back_until_it_is_discarded() {
    let folder = tempfile::tempdir().unwrap();
    let title = work_and_close(folder.path());
    assert_eq!(start_recovering(folder.path()).title(), title);

    let mut rig = start_recovering(folder.path());
    let (_, discard) = rig.get::<Notices>()[0].button.clone().unwrap();
    rig.perform([discard]);
    assert!(listed(&mut rig).is_empty() && rig.title().starts_with("Two-way cascade — move 0/9"));
    rig.perform([Action::Undo, Action::Quit]);
    drop(rig);
    assert_eq!(start_recovering(folder.path()).title(), title);
}

#[test]
fn opening_another_file_keeps_the_work_for_recover() {
    let mut rig = Rig::new();
    let path = rig.write("case.txt", SCRIPT);
    rig.perform([turn(1, 1), turn(2, 1), Action::File(FileAction::Open(path))]);
    let drafts = listed(&mut rig);
    rig.file(FileAction::Recover(drafts[0].id.clone()));
    assert!(drafts.len() == 1 && rig.title().starts_with("Two-way cascade* — move 2/11"));
}

#[test]
fn saving_or_undoing_everything_leaves_no_draft() {
    let (mut rig, _) = Rig::with_file(SCRIPT);
    for settle in [Action::Undo, Action::File(FileAction::Save)] {
        rig.perform([turn(1, 1)]);
        rig.until(|rig| rig.get::<Store>().drafts().0.len() == 1);
        rig.perform([settle]);
        rig.until(|rig| rig.get::<Store>().drafts().0.is_empty());
    }
}

#[test]
fn a_second_window_neither_takes_nor_destroys_the_work_of_the_first() {
    let mut first = Rig::new();
    first.perform([turn(1, 1)]);
    first.until(|rig| rig.get::<Store>().drafts().0.len() == 1);

    let mut second = Rig::in_folder(&first.folder, None);
    assert!(second.title().starts_with("Two-way cascade — move 0/9"));
    let id = listed(&mut second)[0].id.clone();
    second.file(FileAction::Discard(id.clone()));
    assert_eq!(second.notices(), ["notice-draft-in-use"]);
    second.file(FileAction::Recover(id.clone()));
    second.perform([turn(2, 1)]);
    assert!(listed(&mut second).iter().any(|draft| draft.id == id && draft.header.position == 1));
}

fn folder_with_draft(draft: &[u8]) -> tempfile::TempDir {
    let folder = tempfile::tempdir().unwrap();
    fs::create_dir(folder.path().join("unsaved")).unwrap();
    fs::write(folder.path().join("unsaved/sample.draft"), draft).unwrap();
    folder
}

const VERSION_1: &[u8] = include_bytes!("../../../tests/stored/unsaved-v1.draft");

#[test]
fn a_draft_of_version_1_opens_whole() {
    let folder = folder_with_draft(VERSION_1);
    let rig = Rig::in_folder(folder.path(), None);
    let document = rig.get::<Document>();
    assert_eq!(rig.title(), "톱니.txt* — move 3/3 — score 10");
    assert_eq!(
        (document.format, document.current, document.path()),
        (Format::Swea4013, 1, Some(Path::new("/수업/톱니.txt")))
    );
    assert_eq!((document.cases[0].moves.len(), document.expected(0), document.expected(1)), (0, None, Some(10)));
}

#[test]
fn a_damaged_draft_is_set_aside_and_the_app_starts() {
    let text = str::from_utf8(VERSION_1).unwrap();
    let damaged = [
        text[..text.len() - 4].to_owned(),
        text.replace("4 -1", "9 -1"),
        text.replace("\"case\":1", "\"case\":2"),
        text.replace("\"version\":1", "\"version\":9"),
        "\0".to_owned(),
    ];
    for draft in damaged {
        let folder = folder_with_draft(draft.as_bytes());
        let rig = Rig::in_folder(folder.path(), None);
        assert!(rig.notices() == ["notice-set-aside"] && rig.title().starts_with("Two-way cascade — "), "{draft}");
        assert_eq!(fs::read_to_string(folder.path().join("unsaved/sample.draft.damaged-1")).unwrap(), draft);
    }
}
