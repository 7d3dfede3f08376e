//! In "Edit poles": the starting gears as text.

use bevy_egui::egui::{Button, Id, Label, ScrollArea, TextEdit, TextStyle, Ui};

use super::{Shown, theme};
use crate::{
    app::{action::Action, document::Edit, view::Look},
    locale::tr,
    model::Teeth,
};

const ROW_HEIGHT: f32 = 27.0;

pub fn show(ui: &mut Ui, shown: &Shown<'_>, asked: &mut Vec<Action>) {
    let (language, gears) = (shown.language, &shown.case.gears);
    asked.extend(ui.button(tr!(language, "command-add-gear")).clicked().then_some(Action::Edit(Edit::AddGear)));
    ui.label(theme::quiet(tr!(language, "edit-bits-hint")));
    ScrollArea::vertical().auto_shrink(false).show_rows(ui, ROW_HEIGHT, gears.len(), |ui, rows| {
        for gear in rows {
            ui.horizontal(|ui| {
                ui.add_sized([32.0, ROW_HEIGHT], Label::new(theme::quiet((gear + 1).to_string())));
                bits(ui, gear, gears[gear], asked);
                let remove = ui.add_enabled(gears.len() > 1, Button::new("×")).on_hover_text(tr!(
                    language,
                    "edit-remove-this",
                    gear = gear + 1
                ));
                asked.extend(remove.clicked().then_some(Action::Edit(Edit::RemoveGear(Some(gear)))));
            });
        }
    });
}

/// The gear changes as soon as the text is eight poles. Anything else is dropped with the focus.
fn bits(ui: &mut Ui, gear: usize, teeth: Teeth, asked: &mut Vec<Action>) {
    let id = Id::new(("bits", gear));
    let typed = ui.data(|data| data.get_temp::<String>(id)).filter(|_| ui.memory(|memory| memory.has_focus(id)));
    let mut text = typed.unwrap_or_else(|| teeth.to_string());
    let parse = |text: &str| Teeth::parse(&text.replace([' ', ','], ""));
    let colour = if parse(&text).is_some() { theme::TEXT } else { theme::BAD };
    let field = TextEdit::singleline(&mut text)
        .id(id)
        .font(TextStyle::Monospace)
        .text_color(colour)
        .char_limit(24)
        .desired_width(84.0)
        .margin(6);
    let response = ui.add(field);
    asked.extend(response.gained_focus().then_some(Action::Look(Look::Select(gear))));
    asked.extend(parse(&text).filter(|_| response.changed()).map(|teeth| Action::Edit(Edit::SetGear(gear, teeth))));
    ui.data_mut(|data| data.insert_temp(id, text));
}
