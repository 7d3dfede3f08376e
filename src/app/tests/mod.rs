//! The app under `MinimalPlugins`, with time stepped by hand. One file for each behaviour.

mod editing;
mod files;
mod input;
mod long_rows;
mod panels;
mod propagation;
mod recovery;

use std::{
    path::{Path, PathBuf},
    time::{Duration, Instant},
};

use bevy::{prelude::*, time::TimeUpdateStrategy};

use super::{
    Launch,
    action::{Action, Actions},
    dialog::{Dialog, Dialogs},
    document::{self, Document, Edit, FileAction, Origin, Step, Track},
    job::Job,
    notice::Notices,
    sim::Row,
    ui,
};
use crate::{
    locale::Language,
    model::{Case, Direction, Format, Move, Rotation, Teeth},
    store::Store,
};

/// Its score is 5 at the start, and 10 at the end.
const SCRIPT: &str = "10011010\n01101111\n10100110\n01010011\n3\n2 1\n4 -1\n3 1\n";

struct Rig {
    app: App,
    folder: PathBuf,
    _owned: Option<tempfile::TempDir>,
}

impl Rig {
    fn new() -> Self {
        let folder = tempfile::tempdir().unwrap();
        let rig = Self::in_folder(folder.path(), None);
        Self { _owned: Some(folder), ..rig }
    }

    /// Starts as `gears [FILE]` does, with its stored files in `folder`.
    fn in_folder(folder: &Path, file: Option<PathBuf>) -> Self {
        let mut app = build_app(folder, file);
        app.update();
        let mut rig = Self { app, folder: folder.to_owned(), _owned: None };
        rig.perform([]);
        rig
    }

    fn with_case(format: Format, case: Case) -> Self {
        let mut rig = Self::new();
        document::replace(rig.app.world_mut(), Document::new(Origin::New, format, [case]), None, 0);
        rig.perform([]);
        rig
    }

    /// With `text` in a file, opened.
    fn with_file(text: &str) -> (Self, PathBuf) {
        let mut rig = Self::new();
        let path = rig.write("case.txt", text);
        rig.file(FileAction::Open(path.clone()));
        (rig, path)
    }

    fn write(&self, name: &str, text: &str) -> PathBuf {
        let path = self.folder.join(name);
        std::fs::write(&path, text).unwrap();
        path
    }

    /// Queues them all in one frame, and runs until they are done.
    fn perform(&mut self, actions: impl IntoIterator<Item = Action>) {
        self.app.world_mut().resource_mut::<Actions>().extend(actions);
        self.until(|rig| rig.get::<Actions>().is_empty() && !rig.app.world().contains_resource::<Job>());
    }

    fn file(&mut self, action: FileAction) {
        self.perform([Action::File(action)]);
    }

    fn edit(&mut self, edit: Edit) {
        self.perform([Action::Edit(edit)]);
    }

    /// Runs at least one frame. The deadline is only there so that a failure ends.
    fn until(&mut self, holds: impl Fn(&Self) -> bool) {
        let deadline = Instant::now() + Duration::from_secs(60);
        self.app.update();
        while !holds(self) {
            assert!(Instant::now() < deadline, "it never happened; the title is {:?}", self.title());
            std::thread::sleep(Duration::from_millis(1));
            self.app.update();
        }
    }

    fn get<R: Resource>(&self) -> &R {
        self.app.world().resource()
    }

    fn case(&self) -> &Case {
        self.get::<Document>().case()
    }

    fn position(&self) -> usize {
        self.get::<Track>().position
    }

    /// Straight from the components.
    fn row(&self) -> Vec<Teeth> {
        let world = self.app.world();
        self.get::<Row>()
            .iter()
            .map(|&gear| world.get::<Teeth>(gear).unwrap().rotated(*world.get::<Rotation>(gear).unwrap()))
            .collect()
    }

    fn title(&self) -> String {
        ui::title(self.app.world()).replace(" — Magnetic Gears", "")
    }

    fn notices(&self) -> Vec<&'static str> {
        self.get::<Notices>().iter().map(|notice| notice.what.message.id).collect()
    }

    fn take_dialog(&mut self) -> Option<Dialog> {
        self.app.world_mut().resource_mut::<Dialogs>().pop()
    }
}

fn build_app(folder: &Path, file: Option<PathBuf>) -> App {
    let mut app = App::new();
    app.insert_resource(Store::under(folder))
        .insert_resource(Launch { file, language: Some(Language::English), ..default() })
        .insert_resource(TimeUpdateStrategy::ManualDuration(Duration::from_millis(100)))
        .add_plugins((MinimalPlugins, super::headless_plugin, super::input::plugin))
        .add_message::<bevy::window::WindowEvent>();
    app
}

/// As in a script: the gear's number from 1, and 1 or -1.
fn turn(gear: usize, sign: i32) -> Action {
    Action::Turn(Move::new(gear - 1, Direction::BOTH[usize::from(sign < 0)]))
}

fn step(step: Step) -> Action {
    Action::Step(step)
}
