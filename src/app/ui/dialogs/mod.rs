//! The dialogs. Enter takes the first choice, and Escape closes.

mod files;
mod keys;
mod questions;

use bevy_egui::egui::{
    self, Align, Button, Context, Id, Key, Layout, Modal, ProgressBar, TextEdit, Ui,
    text::{CCursor, CCursorRange},
};

use super::{Shown, theme};
use crate::{
    app::{action::Action, dialog::Dialog, document::FileAction, job::Job},
    locale::{Language, tr},
};

/// One dialog being drawn, and what comes of it.
struct Form<'a> {
    ui: &'a mut Ui,
    language: Language,
    asked: &'a mut Vec<Action>,
    is_done: bool,
}

/// Draws a slow job's progress, or else `dialog`, which becomes `None` once it is answered.
/// Tells whether either is on screen.
pub fn show(context: &Context, shown: &Shown<'_>, dialog: &mut Option<Dialog>, asked: &mut Vec<Action>) -> bool {
    if let Some(job) = shown.job.filter(|job| job.is_slow()) {
        if modal(context, Id::new("job"), 380.0, shown, asked, |form| progress(form, job)) == Ending::Escaped
            && job.can_cancel
        {
            asked.push(Action::Cancel);
        }
        return true;
    }
    let Some(open) = dialog else { return false };
    let (id, width) = (Id::new(std::mem::discriminant(&*open)), if *open == Dialog::Keys { 900.0 } else { 480.0 });
    let ending = modal(context, id, width, shown, asked, |form| match open {
        Dialog::Keys => keys::show(form),
        Dialog::GoToGear(text) => questions::go_to_gear(form, text, shown.case.gears.len()),
        Dialog::OfferFormat(edit) => questions::offer_format(form, edit, shown.document.format),
        Dialog::ChangedOnDisk(path) => questions::changed_on_disk(form, path),
        Dialog::ConfirmSave { path, format, drops_notes } => questions::confirm_save(form, path, *format, *drops_notes),
        Dialog::ConfirmExport(choice) => questions::confirm_export(form, choice),
        Dialog::TypePath(purpose, text) => files::type_path(form, purpose, text),
        Dialog::SaveAs { path, format } => files::save_as(form, path, format, shown.document),
        Dialog::Export(choice) => files::export(form, choice, shown.case),
        Dialog::Recover(drafts) => files::recover(form, drafts),
    });
    if ending == Ending::Escaped && matches!(open, Dialog::ChangedOnDisk(_)) {
        asked.push(Action::File(FileAction::KeepMine));
    }
    if ending != Ending::Open {
        *dialog = None;
        context.memory_mut(|memory| memory.stop_text_input());
    }
    ending == Ending::Open
}

#[derive(PartialEq)]
enum Ending {
    Open,
    Answered,
    Escaped,
}

fn modal(
    context: &Context,
    id: Id,
    width: f32,
    shown: &Shown<'_>,
    asked: &mut Vec<Action>,
    contents: impl FnOnce(&mut Form<'_>),
) -> Ending {
    let response = Modal::new(id).frame(theme::card(theme::PANEL, theme::BODY).inner_margin(18)).show(context, |ui| {
        ui.set_width(width.min(context.viewport_rect().width() - 70.0).max(100.0));
        ui.spacing_mut().item_spacing.y = 10.0;
        let mut form = Form { ui, language: shown.language, asked, is_done: false };
        contents(&mut form);
        form.is_done
    });
    let is_escaped = context.input(|input| input.key_pressed(Key::Escape));
    match response.inner {
        true => Ending::Answered,
        false if is_escaped => Ending::Escaped,
        false => Ending::Open,
    }
}

fn progress(form: &mut Form<'_>, job: &Job) {
    form.title(job.label.text(form.language));
    form.ui.add(ProgressBar::new(job.fraction()).desired_height(8.0).fill(theme::ACCENT));
    if job.can_cancel {
        form.choices(vec![(tr!(form.language, "cancel"), Some(Action::Cancel))], true);
    }
}

impl Form<'_> {
    fn title(&mut self, text: String) {
        self.ui.heading(text);
    }

    /// A field that has the focus unless something else does, with its text selected.
    fn field(&mut self, text: &mut String, width: f32) {
        let mut output = TextEdit::singleline(text).desired_width(width).margin(7).show(self.ui);
        if self.ui.memory(|memory| memory.focused()).is_none() && !output.response.lost_focus() {
            output.response.request_focus();
            output
                .state
                .cursor
                .set_char_range(Some(CCursorRange::two(CCursor::new(0), CCursor::new(text.chars().count()))));
            output.state.store(self.ui.ctx(), output.response.id);
        }
    }

    /// The buttons, first choice first. Each closes the dialog.
    fn choices(&mut self, choices: Vec<(String, Option<Action>)>, first_is_enabled: bool) {
        let mut chosen = None;
        self.ui.horizontal(|ui| {
            ui.with_layout(Layout::left_to_right(Align::Center), |ui| {
                for (index, (label, _)) in choices.iter().enumerate() {
                    let button = if index == 0 { theme::primary_button(label) } else { Button::new(label) };
                    let response = ui.add_enabled(index > 0 || first_is_enabled, button);
                    if response.has_focus() {
                        ui.painter().rect_stroke(response.rect, 6, (1.5, theme::TEXT), egui::StrokeKind::Outside);
                    }
                    chosen = chosen.or(response.clicked().then_some(index));
                }
            });
        });
        // A widget with the focus takes Enter for itself. A text field gives the focus up on it.
        let is_entered =
            self.ui.input(|input| input.key_pressed(Key::Enter)) && self.ui.memory(|memory| memory.focused()).is_none();
        if let Some(index) = chosen.or((is_entered && first_is_enabled).then_some(0)) {
            self.asked.extend(choices.into_iter().nth(index).and_then(|(_, action)| action));
            self.is_done = true;
        }
    }

    /// One thing to do, if it can be done yet, and Cancel.
    fn confirm(&mut self, label: String, action: Option<Action>) {
        let is_enabled = action.is_some();
        self.choices(vec![(label, action), (tr!(self.language, "cancel"), None)], is_enabled);
    }
}
