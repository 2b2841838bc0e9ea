//! A line of text to type in. On the desktop egui edits it. In a browser, one of the page's own inputs lies over it.

use bevy_egui::egui::{self, EventFilter, Key, Rect, Response, Sense, TextEdit, accesskit::Role};

use super::{Form, kit::RADIUS, plain};
use crate::{layout::GAP, platform::TextInput};

const FONT_SIZE: f32 = 15.0;
/// A pasted link can be megabytes long.
const MOST_SPOKEN_CHARS: usize = 200;

pub(super) struct Field<'a> {
    pub name: &'a str,
    pub label: &'a str,
    pub most_chars: usize,
    pub is_number: bool,
}

impl Form<'_, '_> {
    /// Returns whether Enter was pressed in it.
    pub fn text_field(&mut self, name: &str, text: &mut String, most_chars: usize) -> bool {
        let rect = self.labelled_row(name);
        self.enter_text(rect, name, text, most_chars)
    }

    /// Returns whether Enter was pressed in the field, or the button beside it was chosen.
    pub fn text_field_with_button(&mut self, name: &str, text: &mut String, most_chars: usize, button: &str) -> bool {
        let (left, right) = self.labelled_row(name).split_left_right_at_fraction(0.64);
        let was_entered = self.enter_text(left.with_max_x(left.right() - GAP), name, text, most_chars);
        self.kit.button(self.ui, right, &self.kit.labelled(button)) || was_entered
    }

    fn labelled_row(&mut self, name: &str) -> Rect {
        let kit = self.kit;
        self.section(kit.locale.get(name));
        self.row(kit.target())
    }

    fn enter_text(&mut self, rect: Rect, name: &str, text: &mut String, most_chars: usize) -> bool {
        let kit = self.kit;
        let field = Field { name, label: kit.locale.get(name), most_chars, is_number: false };
        let response = self.edit_text(rect, &field, text);
        response.lost_focus() && kit.ctx().input(|input| input.key_pressed(Key::Enter))
    }

    /// Enter takes the focus out of it.
    pub(super) fn edit_text(&mut self, rect: Rect, field: &Field, text: &mut String) -> Response {
        let kit = self.kit;
        self.painter().rect(rect, RADIUS, kit.theme.well, (1.0, kit.theme.outline), egui::StrokeKind::Inside);
        let response = if kit.controls.has_page_inputs {
            self.edit_in_page(rect, field, text)
        } else {
            self.edit_in_egui(rect, field, text)
        };
        // egui's own node has the runs of text and the caret.
        let made = kit.ctx().accesskit_node_builder(response.id, |node| node.clone());
        let mut node = made.unwrap_or_default();
        node.set_role(Role::TextInput);
        node.set_label(field.label);
        node.set_value(text.chars().take(MOST_SPOKEN_CHARS).collect::<String>());
        kit.list_control(&response, field.name, node);
        kit.focus_ring(self.ui, &response);
        let has_focus = kit.has_focus(response.id);
        kit.controls.pass().is_in_text_field |= has_focus;
        response
    }

    fn edit_in_egui(&mut self, rect: Rect, field: &Field, text: &mut String) -> Response {
        // Up and Down leave the field, or a pad could not.
        let filter = EventFilter { horizontal_arrows: true, ..Default::default() };
        let edit = TextEdit::singleline(text)
            .id(self.kit.id(field.name))
            .font(plain(FONT_SIZE))
            .char_limit(field.most_chars)
            .event_filter(filter)
            .frame(egui::Frame::new().inner_margin(egui::Margin::symmetric(12, 0)))
            .vertical_align(egui::Align::Center)
            .desired_width(f32::INFINITY);
        self.ui.place(rect, edit)
    }

    fn edit_in_page(&mut self, rect: Rect, field: &Field, text: &mut String) -> Response {
        let kit = self.kit;
        let response = self.ui.interact(rect, kit.id(field.name), Sense::FOCUSABLE);
        let mut pass = kit.controls.pass();
        for edit in pass.edits.iter().filter(|edit| edit.name == field.name) {
            response.request_focus();
            if let Some(typed) = &edit.text {
                *text = typed.chars().take(field.most_chars).collect();
            }
            // The screen may yet change the text, and the page has to hear of that.
            kit.ctx().request_repaint();
        }
        if kit.has_focus(response.id) && kit.ctx().input(|input| input.key_pressed(Key::Enter)) {
            response.surrender_focus();
        }
        let zoom = kit.layout.window_zoom;
        let in_pixels = |rect: Rect| [rect.left(), rect.top(), rect.right(), rect.bottom()].map(|side| side * zoom);
        let input = TextInput {
            name: field.name.into(),
            label: field.label.into(),
            text: text.clone(),
            most_chars: field.most_chars,
            is_number: field.is_number,
            has_focus: false,
            place: in_pixels(rect),
            clip: in_pixels(self.ui.clip_rect()),
            font_size: FONT_SIZE * zoom,
            color: format!("rgb({} {} {})", kit.theme.text.r(), kit.theme.text.g(), kit.theme.text.b()),
        };
        pass.page_inputs.push((response.id, input));
        response
    }
}
