//! File > Export: the open case as a picture.

use std::sync::Arc;

use bevy::prelude::*;

use super::{Document, Track, save};
use crate::{
    app::{
        dialog::{Dialog, Dialogs, ExportChoice},
        job::{self, Finish},
        notice::{Level, Notice},
        picker::typed_path,
        preferences::Speaking,
        view::Lens,
    },
    locale::msg,
    picture::{Export, FileKind, Refusal},
    store::atomic,
};

/// Offers the whole row if it fits, and otherwise the part that is on screen.
pub(super) fn ask(world: &mut World) {
    let (case, position) = (world.resource::<Document>().case(), world.resource::<Track>().position);
    let first = if case.gears.len() <= Export::MAX_GEARS {
        0
    } else {
        world.resource::<Lens>().visible().start.min(case.gears.len() - 1)
    };
    let choice = ExportChoice {
        path: save::suggested_path(world, Some(FileKind::Png.extension())),
        kind: FileKind::Png,
        gears: [first + 1, (first + Export::MAX_GEARS).min(case.gears.len())],
        positions: [0, if position == 0 { case.moves.len() } else { position }],
    };
    world.resource_mut::<Dialogs>().show(Dialog::Export(choice));
}

pub(super) fn export(world: &mut World, choice: ExportChoice, confirmed: bool) {
    let (document, language) = (world.resource::<Document>(), world.resource::<Speaking>().0);
    let (case, format) = (Arc::clone(&document.cases[document.current]), document.format);
    let typed = typed_path(&choice.path);
    let path = if FileKind::of(&typed).is_some() { typed } else { typed.with_added_extension(choice.kind.extension()) };
    if path.exists() && !confirmed {
        let choice = ExportChoice { path: path.to_string_lossy().into_owned(), ..choice };
        return world.resource_mut::<Dialogs>().show(Dialog::ConfirmExport(choice));
    }
    // The file may have been reloaded, shorter, while the dialog was open.
    let [first_gear, last_gear] = choice.gears.map(|number| number.clamp(1, case.gears.len()) - 1);
    let [from, to] = choice.positions.map(|position| position.min(case.moves.len()));
    let export = Export {
        kind: FileKind::of(&path).unwrap_or(choice.kind),
        gears: first_gear.min(last_gear)..=last_gear,
        positions: from.min(to)..=to,
    };

    job::start(world, msg!("job-exporting"), true, move |job| -> Finish {
        let picture =
            export.render(&case, format, language, |fraction| job.report(fraction)).map_err(|refusal| match refusal {
                Refusal::TooManyGears | Refusal::TooManyMoves => {
                    msg!("export-too-large", gears = Export::MAX_GEARS, moves = Export::MAX_MOVES)
                }
                Refusal::Stopped => msg!("picture-failed"),
            });
        let written = picture.and_then(|bytes| {
            atomic::write_bytes(&path, &bytes)
                .map_err(|error| msg!("write-failed", path = path.as_path(), reason = &error))
        });
        let notice = match written {
            Ok(()) => Notice::new(Level::Passing, msg!("saved", path = path.as_path())),
            Err(message) => Notice::new(Level::Error, message),
        };
        Box::new(|world| notice.post(world))
    });
}
