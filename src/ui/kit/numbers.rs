//! A number that can be dragged, stepped or typed.

use std::ops::RangeInclusive;

use bevy_egui::egui::{Rect, Sense, Stroke, pos2, vec2};

use super::Form;

/// How a number is shown and set.
pub(in crate::ui) struct Scale {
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

    fn digits(&self, value: f32) -> String {
        format!("{value:.*}", usize::from(self.step < 1.0))
    }

    fn clamp(&self, value: f32) -> f32 {
        value.clamp(*self.range.start(), *self.range.end())
    }

    fn nearest(&self, value: f32) -> f32 {
        self.clamp((value / self.step).round() * self.step)
    }
}

/// Takes `7,5` and `7.5 F` as well as `7.5`.
fn typed_number(text: &str) -> Option<f32> {
    let digits = text.trim().trim_end_matches(|letter: char| !letter.is_ascii_digit()).replace(',', ".");
    digits.parse().ok().filter(|number: &f32| number.is_finite())
}

impl Form<'_, '_> {
    /// Returns the new value, if the player changed it.
    pub fn number(&mut self, name: &str, value: f32, scale: &Scale) -> Option<f32> {
        let (kit, theme) = (self.kit, &self.kit.theme);
        let special = scale.special.filter(|&(special, _)| special == value);
        let shown = special
            .map_or_else(|| kit.locale.with(scale.unit, scale.digits(value)), |(_, id)| kit.locale.get(id).into());
        let (response, value_rect, step) = self.arrows(name, kit.locale.get(name), &shown, kit.target() + 22.0);
        let mut changed = (step != 0).then(|| scale.nearest(value + step as f32 * scale.step));

        let row = response.rect;
        let track = Rect::from_min_max(pos2(row.left() + 20.0, row.bottom() - 18.0), row.max - vec2(20.0, 14.0));
        let (least, most) = (*scale.range.start(), *scale.range.end());
        let knob = pos2(track.left() + track.width() * (scale.clamp(value) - least) / (most - least), track.center().y);
        self.painter().line_segment([track.left_center(), track.right_center()], Stroke::new(4.0, theme.outline));
        self.painter().line_segment([track.left_center(), knob], Stroke::new(4.0, theme.accent));
        self.painter().circle_filled(knob, 8.0, theme.accent);
        // Only the knob drags, so that a finger anywhere else can scroll the page.
        let tap = self.ui.interact(row.with_min_y(value_rect.bottom()), response.id.with("track"), Sense::CLICK);
        let drag = self.ui.interact(
            Rect::from_center_size(knob, vec2(kit.target(), kit.target())),
            response.id.with("knob"),
            Sense::DRAG,
        );
        if let Some(at) = drag
            .interact_pointer_pos()
            .filter(|_| drag.drag_delta().x != 0.0)
            .or(tap.interact_pointer_pos().filter(|_| tap.clicked()))
        {
            changed = Some(scale.nearest(least + (most - least) * (at.x - track.left()) / track.width().max(1.0)));
            response.request_focus();
        }

        let field = format!("{name}-typed");
        let was_opened =
            response.clicked() && step == 0 && response.interact_pointer_pos().is_none_or(|at| value_rect.contains(at));
        if was_opened {
            kit.ctx().data_mut(|data| data.insert_temp(response.id, String::new()));
            kit.ctx().request_repaint();
        } else if let Some(mut text) = kit.ctx().data_mut(|data| data.remove_temp::<String>(response.id)) {
            let was_on_row = kit.has_focus(response.id);
            let edit = self.edit_text(value_rect.expand2(vec2(10.0, -4.0)), &field, &mut text, 8);
            if was_on_row && text.is_empty() {
                edit.request_focus();
            }
            if kit.has_focus(edit.id) {
                kit.controls.pass().is_typing = true;
                kit.ctx().data_mut(|data| data.insert_temp(response.id, text));
            } else {
                changed = typed_number(&text).map(|number| scale.clamp(number)).or(changed);
                response.request_focus();
            }
        }
        changed
    }

    /// A whole-number setting.
    pub fn whole<T: Copy + Into<f32> + TryFrom<u16>>(&mut self, name: &str, slot: &mut T, scale: &Scale) {
        let changed = self.number(name, (*slot).into(), scale);
        *slot = changed.and_then(|value| T::try_from(value.round() as u16).ok()).unwrap_or(*slot);
    }
}
