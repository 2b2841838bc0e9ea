//! A number that can be dragged, stepped or typed.

use std::ops::RangeInclusive;

use bevy_egui::egui::{
    Rect, Response, Sense, Stroke,
    accesskit::{Node, Role},
    pos2, vec2,
};

use super::{Form, text::Field};

/// How a number is shown and set.
pub(crate) struct Scale {
    pub range: RangeInclusive<f32>,
    pub step: f32,
    /// A message whose `$value` is the number.
    pub unit: &'static str,
    /// A value that has a word of its own, with the id of that word.
    pub special: Option<(f32, &'static str)>,
}

impl Scale {
    pub fn new(range: RangeInclusive<f32>, step: f32, unit: &'static str) -> Self {
        Self { range, step, unit, special: None }
    }

    pub fn slider_node(&self, value: f32) -> Node {
        let mut node = Node::new(Role::Slider);
        node.set_min_numeric_value((*self.range.start()).into());
        node.set_max_numeric_value((*self.range.end()).into());
        node.set_numeric_value(value.into());
        node
    }

    fn clamp(&self, value: f32) -> f32 {
        value.clamp(*self.range.start(), *self.range.end())
    }

    fn nearest(&self, value: f32) -> f32 {
        self.clamp((value / self.step).round() * self.step)
    }
}

/// An IME types digits and their punctuation at full width.
fn to_ascii(letter: char) -> char {
    match letter {
        '！'..='～' => char::from(b'!' + (letter as u32 - '！' as u32) as u8),
        '。' => '.',
        _ => letter,
    }
}

/// Takes `7,5`, `7.5 F` and `７．５` as well as `7.5`.
fn typed_number(text: &str) -> Option<f32> {
    let text: String = text.chars().map(to_ascii).collect();
    let digits = text.trim().trim_end_matches(|letter: char| !letter.is_ascii_digit()).replace(',', ".");
    digits.parse().ok().filter(|number: &f32| number.is_finite())
}

impl Form<'_, '_> {
    /// Returns the new value, if the player changed it.
    pub fn number(&mut self, name: &str, value: f32, scale: &Scale) -> Option<f32> {
        let kit = self.kit;
        let shown = match scale.special {
            Some((special, id)) if special == value => kit.locale.get(id).into(),
            _ => kit.locale.with(scale.unit, kit.locale.decimal(value, usize::from(scale.step < 1.0))),
        };
        let (row, value_rect, step) =
            self.arrows(name, kit.locale.get(name), &shown, scale.slider_node(value), kit.target() + 22.0);
        let stepped = (step != 0).then(|| scale.nearest(value + step as f32 * scale.step));
        let slid = self.slider(&row, value_rect.bottom(), value, scale);
        let is_value_chosen =
            row.clicked() && step == 0 && row.interact_pointer_pos().is_none_or(|at| value_rect.contains(at));
        if is_value_chosen {
            // The text being typed lives in egui's memory, and the field shows from the next pass.
            kit.ctx().data_mut(|data| data.insert_temp(row.id, String::new()));
            kit.ctx().request_repaint();
            return slid;
        }
        let typed = self.typing_field(name, &row, value_rect).map(|number| scale.clamp(number));
        typed.or(slid).or(stepped)
    }

    /// The track in the part of `row` below `top`. Returns the value that it was dragged or tapped to.
    fn slider(&self, row: &Response, top: f32, value: f32, scale: &Scale) -> Option<f32> {
        let theme = &self.kit.theme;
        let track =
            Rect::from_min_max(pos2(row.rect.left() + 20.0, row.rect.bottom() - 18.0), row.rect.max - vec2(20.0, 14.0));
        let least = *scale.range.start();
        let span = *scale.range.end() - least;
        let knob = pos2(track.left() + track.width() * (scale.clamp(value) - least) / span, track.center().y);
        self.painter().line_segment([track.left_center(), track.right_center()], Stroke::new(4.0, theme.outline));
        self.painter().line_segment([track.left_center(), knob], Stroke::new(4.0, theme.accent));
        self.painter().circle_filled(knob, 8.0, theme.accent);

        // Only the knob drags, so that a finger anywhere else can scroll the page.
        let tap = self.ui.interact(row.rect.with_min_y(top), row.id.with("track"), Sense::CLICK);
        let grip = Rect::from_center_size(knob, vec2(self.kit.target(), self.kit.target()));
        let drag = self.ui.interact(grip, row.id.with("knob"), Sense::DRAG);
        let at = if drag.drag_delta().x != 0.0 {
            drag.interact_pointer_pos()?
        } else if tap.clicked() {
            tap.interact_pointer_pos()?
        } else {
            return None;
        };
        row.request_focus();
        Some(scale.nearest(least + span * (at.x - track.left()) / track.width().max(1.0)))
    }

    /// A text field over the value, while one is being typed. Returns the number once the field loses the focus.
    fn typing_field(&mut self, name: &str, row: &Response, value_rect: Rect) -> Option<f32> {
        let kit = self.kit;
        let mut text = kit.ctx().data_mut(|data| data.remove_temp::<String>(row.id))?;
        let was_on_row = kit.has_focus(row.id);
        let field =
            Field { name: &format!("{name}-typed"), label: kit.locale.get(name), most_chars: 8, is_number: true };
        let field = self.edit_text(value_rect.expand2(vec2(10.0, -4.0)), &field, &mut text);
        if was_on_row && text.is_empty() {
            field.request_focus();
        }
        if kit.has_focus(field.id) {
            kit.controls.pass().is_typing = true;
            kit.ctx().data_mut(|data| data.insert_temp(row.id, text));
            return None;
        }
        row.request_focus();
        typed_number(&text)
    }

    /// A whole-number setting.
    pub fn whole<T: Copy + Into<f32> + TryFrom<u16>>(&mut self, name: &str, slot: &mut T, scale: &Scale) {
        if let Some(changed) = self.number(name, (*slot).into(), scale)
            && let Ok(whole) = T::try_from(changed.round() as u16)
        {
            *slot = whole;
        }
    }
}
