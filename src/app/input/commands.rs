//! One table for the menus, the shortcuts and the list of keys, so that they cannot disagree.

use std::sync::LazyLock;

use bevy::prelude::KeyCode::{self, *};

use super::Chord;
use crate::{
    app::{
        action::Action,
        checker::CheckAction,
        dialog::Dialog,
        document::{Edit, FileAction, Step},
        picker::Purpose,
        preferences::Preference,
        view::Look,
    },
    locale::{Message, msg},
    model::Direction,
};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Menu {
    File,
    Edit,
    Play,
    View,
    Examples,
    Help,
}

impl Menu {
    pub const ALL: [Self; 6] = [Self::File, Self::Edit, Self::Play, Self::View, Self::Examples, Self::Help];

    pub fn title(self) -> Message {
        match self {
            Self::File => msg!("menu-file"),
            Self::Edit => msg!("menu-edit"),
            Self::Play => msg!("menu-play"),
            Self::View => msg!("menu-view"),
            Self::Examples => msg!("menu-examples"),
            Self::Help => msg!("menu-help"),
        }
    }
}

pub struct Command {
    pub menu: Menu,
    /// A line is drawn between two groups of a menu.
    pub group: u8,
    pub label: Message,
    /// The first is the one that the menu shows.
    pub chords: Vec<Chord>,
    pub action: Action,
    /// Whether holding the key repeats it.
    pub repeats: bool,
}

pub fn commands() -> &'static [Command] {
    static COMMANDS: LazyLock<Vec<Command>> = LazyLock::new(table);
    &COMMANDS
}

#[rustfmt::skip]
fn table() -> Vec<Command> {
    use {Action as A, FileAction as F, Menu as M};
    let (key, letter) = (<Chord as From<KeyCode>>::from, <Chord as From<char>>::from);
    let (ctrl, ctrl_shift) = (|letter: char| Chord::ctrl(letter), |letter: char| Chord::shift(Chord::ctrl(letter)));
    let row = |menu: Menu, group: u8, label: Message, chords: &[Chord], action: Action| {
        let repeats = matches!(action, A::Undo | A::Redo | A::Look(_) | A::Step(Step::Forward | Step::Back | Step::NextCase | Step::PreviousCase));
        Command { menu, group, label, chords: chords.to_vec(), action, repeats }
    };
    vec![
        row(M::File, 0, msg!("command-new"),           &[ctrl('N')],       A::File(F::New)),
        row(M::File, 0, msg!("command-new-random"),    &[ctrl_shift('N')], A::File(F::NewRandom)),
        row(M::File, 1, msg!("command-open"),          &[ctrl('O')],       A::Pick(Purpose::Open)),
        row(M::File, 1, msg!("command-open-path"),     &[ctrl('L')],       A::Show(Dialog::TypePath(Purpose::Open, String::new()))),
        row(M::File, 1, msg!("command-recover"),       &[ctrl('R')],       A::File(F::ListDrafts)),
        row(M::File, 2, msg!("command-save"),          &[ctrl('S')],       A::File(F::Save)),
        row(M::File, 2, msg!("command-save-as"),       &[ctrl_shift('S')], A::File(F::AskSaveAs)),
        row(M::File, 2, msg!("command-export"),        &[ctrl('E')],       A::File(F::AskExport)),
        row(M::File, 3, msg!("command-check"),         &[ctrl('K')],       A::Pick(Purpose::Check)),
        row(M::File, 3, msg!("command-check-again"),   &[key(F5)],         A::Check(CheckAction::Again)),
        row(M::File, 3, msg!("command-check-close"),   &[Chord::shift(F5)], A::Check(CheckAction::Close)),
        row(M::File, 4, msg!("command-quit"),          &[ctrl('Q')],       A::Quit),

        row(M::Edit, 0, msg!("command-undo"),          &[ctrl('Z')],                  A::Undo),
        row(M::Edit, 0, msg!("command-redo"),          &[ctrl_shift('Z'), ctrl('Y')], A::Redo),
        row(M::Edit, 1, msg!("command-copy"),          &[ctrl('C')],                  A::File(F::Copy)),
        row(M::Edit, 1, msg!("command-paste"),         &[ctrl('V')],                  A::File(F::Paste)),
        row(M::Edit, 2, msg!("command-turn"),          &[key(Enter)],                 A::TurnSelected(Direction::Clockwise)),
        row(M::Edit, 2, msg!("command-turn-back"),     &[Chord::shift(Enter)],        A::TurnSelected(Direction::CounterClockwise)),
        row(M::Edit, 2, msg!("command-reverse-move"),  &[letter('R')],                A::Edit(Edit::ReverseMove(None))),
        row(M::Edit, 2, msg!("command-delete-move"),   &[key(Delete), key(Backspace)], A::Edit(Edit::DeleteMove(None))),
        row(M::Edit, 2, msg!("command-clear-moves"),   &[Chord::shift(Delete)],       A::Edit(Edit::ClearMoves)),
        row(M::Edit, 3, msg!("command-edit-poles"),    &[letter('E')],                A::Edit(Edit::TogglePoles)),
        row(M::Edit, 3, msg!("command-add-gear"),      &[letter('A')],                A::Edit(Edit::AddGear)),
        row(M::Edit, 3, msg!("command-remove-gear"),   &[Chord::shift('A')],          A::Edit(Edit::RemoveGear(None))),

        row(M::Play, 0, msg!("command-play"),          &[key(Space)],        A::Step(Step::TogglePlay)),
        row(M::Play, 0, msg!("command-forward"),       &[key(ArrowRight)],   A::Step(Step::Forward)),
        row(M::Play, 0, msg!("command-back"),          &[key(ArrowLeft)],    A::Step(Step::Back)),
        row(M::Play, 0, msg!("command-to-start"),      &[key(Home)],         A::Step(Step::Seek(0))),
        row(M::Play, 0, msg!("command-to-end"),        &[key(End)],          A::Step(Step::Seek(usize::MAX))),
        row(M::Play, 1, msg!("command-faster"),        &[key(BracketRight)], A::Prefer(Preference::Faster)),
        row(M::Play, 1, msg!("command-slower"),        &[key(BracketLeft)],  A::Prefer(Preference::Slower)),
        row(M::Play, 2, msg!("command-next-case"),     &[key(PageDown)],     A::Step(Step::NextCase)),
        row(M::Play, 2, msg!("command-previous-case"), &[key(PageUp)],       A::Step(Step::PreviousCase)),

        row(M::View, 0, msg!("command-zoom-in"),       &[key(Equal), Chord::shift(Equal), key(NumpadAdd)], A::Look(Look::Zoom(1.3, None))),
        row(M::View, 0, msg!("command-zoom-out"),      &[key(Minus), key(NumpadSubtract)], A::Look(Look::Zoom(1.0 / 1.3, None))),
        row(M::View, 0, msg!("command-fit"),           &[letter('F')],            A::Look(Look::Fit)),
        row(M::View, 0, msg!("command-usual-zoom"),    &[key(Digit0)],            A::Look(Look::Usual)),
        row(M::View, 1, msg!("command-go-to-gear"),    &[ctrl('G'), letter('G')], A::Show(Dialog::GoToGear(String::new()))),
        row(M::View, 1, msg!("command-next-gear"),     &[key(Period)],            A::Look(Look::SelectBeside(1))),
        row(M::View, 1, msg!("command-previous-gear"), &[key(Comma)],             A::Look(Look::SelectBeside(-1))),
        row(M::View, 2, msg!("command-dismiss"),       &[key(Escape)],            A::DismissNotice(None)),

        row(M::Help, 0, msg!("command-keys"),          &[key(F1)], A::Show(Dialog::Keys)),
    ]
}

#[cfg(test)]
mod tests {
    #[test]
    fn no_key_does_two_things() {
        let chords: Vec<_> = super::commands().iter().flat_map(|command| &command.chords).collect();
        for (index, chord) in chords.iter().enumerate() {
            assert!(!chords[..index].contains(chord) && chord.gear().is_none(), "{chord}");
        }
    }
}
