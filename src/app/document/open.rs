//! Brings a document in: from a file, from pasted text, or from nothing.

use std::path::PathBuf;

use bevy::prelude::*;

use super::{
    Disk, Document, MAX_GEARS, Origin, Step, Track,
    history::{self, CaseChange},
    position, recover,
};
use crate::{
    app::{
        Launch,
        action::{self, Action, Actions},
        checker::CheckAction,
        job::{self, Finish, Handle},
        notice::{Level, Notice, Notices},
        preferences::{self, Speaking},
    },
    check::SourceKind,
    locale::{msg, tr},
    model::{Case, Format, Pole, Random, Teeth, Timeline},
    printable,
    script::{self, Contents, Diagnostic, Script},
    store::Stamp,
};

/// Reading a file is about this much of loading it. The rest is working out its moves.
const READING: f32 = 0.2;

pub(super) fn plugin(app: &mut App) {
    app.add_systems(Startup, open_first_document);
}

fn open_first_document(world: &mut World) {
    let mut launch = world.resource_mut::<Launch>();
    let (file, play, has_report) = (launch.file.take(), launch.play, launch.checked.is_some());
    match file {
        Some(path) => load_file(world, path, Intent::Open { play }),
        None => {
            if !has_report {
                recover::newest(world);
            }
            world.resource_mut::<Actions>().extend(play.then_some(Action::Step(Step::TogglePlay)));
        }
    }
}

#[derive(Clone, Copy, PartialEq)]
enum Intent {
    Open {
        play: bool,
    },
    /// Keeps the open case and the position.
    Reload {
        case: usize,
        position: usize,
    },
}

pub(super) fn blank(world: &mut World) {
    let case = Case { gears: vec![Teeth::all(Pole::North); 4], moves: Vec::new() };
    history::replace(world, Document::new(Origin::New, Format::Boj14891, [case]), None, 0);
    world.resource_mut::<super::EditMode>().0 = true;
}

/// With as many gears as there are now, and in the same format.
pub(super) fn random(world: &mut World) {
    let document = world.resource::<Document>();
    let case = Random::new(Random::fresh_seed()).case(document.case().gears.len(), 10);
    history::replace(world, Document::new(Origin::New, document.format, [case]), None, 0);
}

pub(super) fn file(world: &mut World, path: PathBuf) {
    load_file(world, path, Intent::Open { play: false });
}

pub(super) fn reload(world: &mut World) {
    let document = world.resource::<Document>();
    let intent = Intent::Reload { case: document.current, position: world.resource::<Track>().position };
    if let Some(path) = document.path() {
        load_file(world, path.to_owned(), intent);
    }
}

pub(super) fn text(world: &mut World, text: String) {
    let name = tr!(world.resource::<Speaking>().0, "name-pasted");
    load(world, name, None, Intent::Open { play: false }, move |_| script::read_bytes(text.as_bytes()));
}

fn load_file(world: &mut World, path: PathBuf, intent: Intent) {
    let name = path.file_name().unwrap_or(path.as_os_str()).to_string_lossy().into_owned();
    let path = std::path::absolute(&path).unwrap_or(path);
    load(world, name, Some(path.clone()), intent, move |job| {
        script::read_file(&path, |fraction| job.report(READING * fraction))
    });
}

fn load(
    world: &mut World,
    name: String,
    path: Option<PathBuf>,
    intent: Intent,
    read: impl FnOnce(&Handle) -> Result<Vec<u8>, Diagnostic> + Send + 'static,
) {
    let gears_at_hand = world.resource::<Document>().case().gears.len();
    job::start(world, msg!("job-opening", name = printable::line(&name)), true, move |job| -> Finish {
        // Taken first, so that a write during the reading shows as a later change.
        let stamp = path.as_deref().and_then(Stamp::of);
        let bytes = read(job);
        let source = path
            .clone()
            .filter(|path| bytes.is_ok() && SourceKind::of(path).is_some() && intent == Intent::Open { play: false });
        if let Some(source) = source.filter(|_| bytes.as_deref().is_ok_and(looks_like_code)) {
            return Box::new(|world| action::follow_up(world, Action::Check(CheckAction::Offer(source))));
        }
        match bytes.and_then(|bytes| Contents::read(&bytes, gears_at_hand)).and_then(fitting_the_window) {
            Ok(Contents::Script(script)) => opened(job, script, name, path.zip(stamp), intent),
            Ok(Contents::MovesOnly { moves, warnings }) => Box::new(move |world| {
                let document = world.resource::<Document>();
                let mut change = CaseChange::of(document);
                change.moves = (0..document.case().moves.len(), moves);
                play_if_asked(world, intent);
                history::change_case(world, change, 0);
                world.resource_mut::<Notices>().clear_about_document();
                Notice::new(Level::Information, msg!("notice-moves-only")).post(world);
                post_warnings(world, &name, warnings);
            }),
            Err(error) => Box::new(move |world| {
                if let Some(path) = path.filter(|_| matches!(intent, Intent::Reload { .. })) {
                    world.resource_mut::<Disk>().saw_bad_text(&path, stamp);
                }
                Notice::about_script(Level::Error, &name, error).post(world);
            }),
        }
    });
}

/// A script may have any name, `case.py` too, and a program may hold a case in a comment.
fn looks_like_code(bytes: &[u8]) -> bool {
    let calls_something = |text: &str| {
        ["print", "main", "console", "input(", "require(", "import "].iter().any(|word| text.contains(word))
    };
    script::decode(bytes).is_ok_and(|text| calls_something(&text)) || Script::read(bytes, None).is_err()
}

fn fitting_the_window(contents: Contents) -> Result<Contents, Diagnostic> {
    let longest = match &contents {
        Contents::Script(script) => script.cases().map(|case| case.gears.len()).max().unwrap_or(0),
        Contents::MovesOnly { .. } => 0,
    };
    if longest > MAX_GEARS {
        Err(Diagnostic::whole(msg!("notice-row-too-long", gears = longest, limit = MAX_GEARS)))
    } else {
        Ok(contents)
    }
}

/// A pipe has no stamp, and is treated like a paste: it cannot be saved to or read again.
fn opened(job: &Handle, script: Script, name: String, file: Option<(PathBuf, Stamp)>, intent: Intent) -> Finish {
    let Script { format, entries, warnings, description, annotated } = script;
    let annotated = annotated || !description.is_empty();
    let expected = entries.iter().map(|entry| entry.expected).collect();
    let origin = file.as_ref().map_or(Origin::Pasted, |(path, _)| Origin::File(path.clone()));
    let mut document =
        Document { expected, ..Document::new(origin, format, entries.into_iter().map(|entry| entry.case)) };
    let position = match intent {
        Intent::Reload { case, position } if case < document.cases.len() => {
            document.current = case;
            position
        }
        _ => 0,
    };
    let timeline = work_out(job, &document);

    Box::new(move |world| {
        let is_reload = matches!(intent, Intent::Reload { .. });
        let old = world.resource::<Document>();
        let is_same =
            is_reload && (old.format, &old.cases, &old.expected) == (format, &document.cases, &document.expected);
        if is_reload {
            document.draft = old.draft.clone();
        }
        if let Some((path, stamp)) = file {
            let revision = if is_same { old.revision } else { document.revision };
            world.resource_mut::<Disk>().saw(&path, Some(revision), Some(stamp), annotated);
            preferences::remember(world, |settings| settings.add_recent(path.clone()));
        }
        play_if_asked(world, intent);
        if is_same {
            world.resource_mut::<Notices>().clear_about_document();
        } else {
            history::replace(world, document, Some(timeline), position);
        }
        post_warnings(world, &name, warnings);
    })
}

/// Call before the change, whose own follow-up then comes first.
fn play_if_asked(world: &mut World, intent: Intent) {
    if intent == (Intent::Open { play: true }) {
        action::follow_up(world, Action::Step(Step::TogglePlay));
    }
}

pub(super) fn work_out(job: &Handle, document: &Document) -> Timeline {
    let case = document.case();
    let mut timeline = Timeline::new(case, document.format);
    position::work_out(&mut timeline, case, case.moves.len(), |fraction| {
        job.report(READING + (1.0 - READING) * fraction)
    });
    timeline
}

fn post_warnings(world: &mut World, name: &str, warnings: Vec<Diagnostic>) {
    for warning in warnings {
        Notice::about_script(Level::Warning, name, warning).post(world);
    }
}
