//! Rows of controls, one under another. A control's name is also the id of its label.

use bevy_egui::egui::{
    self, Align2, Color32, EventFilter, FontId, Key, Painter, Rect, Response, Sense, Ui,
    accesskit::{Action, Node, Role},
    vec2,
};
use stackwell_engine::fields::Word;

use super::{Button, ButtonStyle, Icon, Kit, heading, node, plain};
use crate::layout::GAP;

pub(crate) struct Form<'a, 'w> {
    pub kit: &'a Kit<'w>,
    pub ui: &'a mut Ui,
    /// While false, buttons can be seen but not chosen.
    pub is_enabled: bool,
}

impl Form<'_, '_> {
    pub fn row(&mut self, height: f32) -> Rect {
        self.ui.allocate_space(vec2(self.ui.available_width().max(1.0), height)).1
    }

    /// A row cut into equal parts.
    pub fn cells(&mut self, count: usize, height: f32) -> impl Iterator<Item = Rect> + use<> {
        let row = self.row(height);
        let pitch = (row.width() + GAP) / count as f32;
        (0..count).map(move |place| {
            Rect::from_min_size(row.min + vec2(place as f32 * pitch, 0.0), vec2((pitch - GAP).max(1.0), height))
        })
    }

    pub fn painter(&self) -> &Painter {
        self.ui.painter()
    }

    pub fn width_of(&self, text: &str, font: FontId) -> f32 {
        self.painter().layout_no_wrap(text.into(), font, Color32::PLACEHOLDER).size().x
    }

    /// One line, in the middle. In the bold face it is a heading.
    pub fn line(&mut self, text: &str, font: FontId, color: Color32) {
        let rect = self.row(font.size * 1.2);
        self.kit.describe(
            self.painter(),
            rect,
            if font == heading(font.size) { Role::Heading } else { Role::Label },
            text,
        );
        self.kit.fit(self.painter(), rect, Align2::CENTER_CENTER, text, font, color);
    }

    pub fn section(&mut self, title: &str) {
        let rect = self.row(26.0);
        self.kit.describe(self.painter(), rect, Role::Heading, title);
        self.kit.fit(
            self.painter(),
            rect.shrink2(vec2(2.0, 0.0)),
            Align2::LEFT_BOTTOM,
            title,
            heading(14.0),
            self.kit.theme.accent,
        );
    }

    pub fn paragraph(&mut self, text: &str, color: Color32) {
        let galley = self.painter().layout(text.into(), plain(14.0), color, (self.ui.available_width() - 4.0).max(1.0));
        let rect = self.row(galley.size().y);
        self.painter().galley(rect.min + vec2(2.0, 0.0), galley, color);
        self.kit.describe(self.painter(), rect, Role::Label, text);
    }

    pub fn note(&mut self, id: &str) {
        self.paragraph(self.kit.locale.get(id), self.kit.theme.dim);
    }

    /// Labelled values, side by side.
    pub fn facts(&mut self, facts: &[(String, String)]) {
        for facts in facts.chunks(if facts.len() == 4 { 2 } else { 3 }) {
            for (rect, (label, value)) in self.cells(facts.len(), 42.0).zip(facts) {
                self.kit.figure(self.painter(), rect, Align2::CENTER_CENTER, label, value);
            }
        }
    }

    /// The screen's main button, which starts with the focus.
    pub fn primary(&mut self, name: &str, icon: Option<Icon>) -> bool {
        let kit = self.kit;
        self.primary_saying(name, kit.locale.get(name), icon)
    }

    /// [`Self::primary`], with another label than its name's.
    pub fn primary_saying(&mut self, name: &str, label: &str, icon: Option<Icon>) -> bool {
        let rect = self.row(self.kit.target() + 6.0);
        let button =
            Button { label, icon, style: ButtonStyle::Primary, is_enabled: self.is_enabled, ..self.kit.labelled(name) };
        let was_chosen = self.kit.button(self.ui, rect, &button);
        self.kit.start_focus_here();
        was_chosen
    }

    pub fn button(&mut self, name: &str) -> bool {
        self.buttons(&[name]).is_some()
    }

    /// A button that asks again before it counts, for what cannot be taken back.
    pub fn confirmed(&mut self, name: &str, is_asking: &mut bool) -> bool {
        let rect = self.row(self.kit.target());
        let label = self.kit.locale.get(if *is_asking { "confirm" } else { name });
        let was_chosen = self.kit.button(self.ui, rect, &Button { label, ..self.kit.labelled(name) });
        let is_confirmed = was_chosen && *is_asking;
        if was_chosen {
            *is_asking = !*is_asking;
        }
        if !self.kit.has_focus(self.kit.id(name)) {
            *is_asking = false;
        }
        is_confirmed
    }

    /// Buttons side by side. Returns the one that was chosen.
    pub fn buttons<'n>(&mut self, names: &[&'n str]) -> Option<&'n str> {
        let mut chosen = None;
        for (rect, &name) in self.cells(names.len(), self.kit.target()).zip(names) {
            if self.kit.button(self.ui, rect, &Button { is_enabled: self.is_enabled, ..self.kit.labelled(name) }) {
                chosen = Some(name);
            }
        }
        chosen
    }

    /// A button with a title, a line under it and a figure on the right. `picture` is the width to leave on its left.
    pub fn entry(&self, rect: Rect, name: &str, [title, detail, figure]: [&str; 3], picture: f32) -> bool {
        let kit = self.kit;
        let painter = self.painter();
        let response = kit.control(self.ui, rect, name, &format!("{title}. {detail} {figure}"), Sense::click());
        let ink = kit.face(self.ui, &response, ButtonStyle::Plain);
        let inner = rect.shrink2(vec2(14.0, 8.0)).with_min_x(rect.left() + 14.0 + picture);
        let top = inner.with_max_y(inner.top() + 22.0);
        let figure = kit.fit(
            painter,
            top.with_min_x(top.center().x),
            Align2::RIGHT_CENTER,
            figure,
            plain(15.0),
            kit.theme.accent,
        );
        kit.fit(painter, top.with_max_x(figure.left() - GAP), Align2::LEFT_CENTER, title, heading(16.0), ink);
        self.wrapped(inner.with_min_y(top.bottom()), detail, 13, kit.theme.dim);
        response.clicked()
    }

    /// Text on one line if slightly smaller type allows that, and otherwise on as many as fit.
    pub fn wrapped(&self, rect: Rect, text: &str, size: u8, color: Color32) {
        let lay_out = |size: u8| self.painter().layout(text.into(), plain(size.into()), color, rect.width().max(1.0));
        let one_line = (size - 1..=size).rev().map(lay_out).find(|galley| galley.rows.len() == 1);
        let fitting = || (8..=size).rev().map(lay_out).find(|galley| galley.size().y <= rect.height() + 2.0);
        let galley = one_line.or_else(fitting).unwrap_or_else(|| lay_out(7));
        self.painter().galley(Align2::LEFT_CENTER.align_size_within_rect(galley.size(), rect).min, galley, color);
        self.kit.describe(self.painter(), rect, Role::Label, text);
    }

    /// A label with a value between two arrows. Returns the row, where the value is, and which way it was stepped.
    pub(super) fn arrows(
        &mut self,
        name: &str,
        label: &str,
        value: &str,
        mut node: Node,
        height: f32,
    ) -> (Response, Rect, i32) {
        let kit = self.kit;
        let rect = self.row(height);
        node.set_label(if label.is_empty() { value.into() } else { format!("{label}: {value}") });
        node.add_action(Action::Decrement);
        node.add_action(Action::Increment);
        let response = kit.control_as(self.ui, rect, name, node, Sense::click());
        let ink = kit.face(self.ui, &response, ButtonStyle::Plain);
        let top = rect.with_max_y(rect.top() + kit.target());
        let zone = if label.is_empty() { top } else { top.with_min_x(top.right() - (0.56 * top.width()).min(250.0)) };
        self.wrapped(top.with_max_x(zone.left()).with_min_x(top.left() + 14.0).shrink2(vec2(0.0, 3.0)), label, 15, ink);
        let middle = zone.shrink2(vec2(kit.target().min(zone.width() / 3.0), 0.0));
        kit.fit(
            self.painter(),
            middle.expand2(vec2(10.0, 0.0)),
            Align2::CENTER_CENTER,
            value,
            plain(15.0),
            kit.theme.accent,
        );
        Icon::Left.paint(self.painter(), zone.left_center().lerp(middle.left_center(), 0.5), 12.0, kit.theme.dim);
        Icon::Right.paint(self.painter(), zone.right_center().lerp(middle.right_center(), 0.5), 12.0, kit.theme.dim);
        let is_on_arrow = |at| response.clicked() && zone.contains(at) && !middle.contains(at);
        let step = match response.interact_pointer_pos() {
            Some(at) if is_on_arrow(at) && at.x < middle.left() => -1,
            Some(at) if is_on_arrow(at) => 1,
            _ => self.sideways(&response),
        };
        (response, middle, step)
    }

    /// -1 or 1 if Left or Right was pressed on this control, or a screen reader stepped it.
    pub fn sideways(&self, response: &Response) -> i32 {
        let ctx = self.kit.ctx();
        ctx.memory_mut(|memory| {
            memory.set_focus_lock_filter(response.id, EventFilter { horizontal_arrows: true, ..Default::default() })
        });
        let is_pressed = |key| i32::from(self.kit.has_focus(response.id) && ctx.input(|input| input.key_pressed(key)));
        let is_asked = |action| i32::from(ctx.input(|input| input.has_accesskit_action_request(response.id, action)));
        is_pressed(Key::ArrowRight) - is_pressed(Key::ArrowLeft) + is_asked(Action::Increment)
            - is_asked(Action::Decrement)
    }

    /// Steps round a list. Returns the newly chosen item.
    pub fn pick<'c, T: PartialEq>(
        &mut self,
        name: &str,
        label: &str,
        choices: &'c [T],
        now: &T,
        describe: impl Fn(&T) -> String,
    ) -> Option<&'c T> {
        let (response, _, step) = self.arrows(name, label, &describe(now), Node::new(Role::Button), self.kit.target());
        let step = match step {
            0 if response.clicked() => 1,
            0 => return None,
            step => step,
        };
        let Some(place) = choices.iter().position(|choice| choice == now) else { return choices.first() };
        choices.get((place as i32 + step).rem_euclid(choices.len() as i32) as usize)
    }

    /// Steps `value` round a list.
    pub fn select<T: Clone + PartialEq>(
        &mut self,
        name: &str,
        choices: &[T],
        value: &mut T,
        describe: impl Fn(&T) -> String,
    ) {
        let kit = self.kit;
        if let Some(chosen) = self.pick(name, kit.locale.get(name), choices, value, describe) {
            *value = chosen.clone();
        }
    }

    /// Steps round an enum, whose words have messages `<name>-<word>`.
    pub fn choice<T: Word>(&mut self, name: &str, value: &mut T) {
        let locale = &self.kit.locale;
        self.select(name, T::ALL, value, |&choice| locale.named(name, choice));
    }

    /// Turns the pages of a list. Returns the newly chosen page, counted from 0.
    pub fn page_number(&mut self, shown: usize, pages: usize) -> Option<usize> {
        let kit = self.kit;
        let all: Vec<usize> = (0..pages).collect();
        self.pick("page", kit.locale.get("page"), &all, &shown, |page| format!("{} / {pages}", page + 1)).copied()
    }

    pub fn switch(&mut self, name: &str, is_on: &mut bool) {
        let kit = self.kit;
        let rect = self.row(kit.target());
        let label = kit.locale.get(name);
        let mut switch = node(Role::Switch, label);
        switch.set_toggled((*is_on).into());
        let response = kit.control_as(self.ui, rect, name, switch, Sense::click());
        if response.clicked() || self.sideways(&response) != 0 {
            *is_on = !*is_on;
        }
        let ink = kit.face(self.ui, &response, ButtonStyle::Plain);
        let track = Rect::from_center_size(rect.right_center() - vec2(36.0, 0.0), vec2(42.0, 24.0));
        self.wrapped(rect.shrink2(vec2(14.0, 3.0)).with_max_x(track.left() - GAP), label, 15, ink);
        let (fill, knob, side) =
            if *is_on { (kit.theme.accent, kit.theme.on_accent, 9.0) } else { (kit.theme.well, kit.theme.dim, -9.0) };
        self.painter().rect(track, 12.0, fill, (1.0, kit.theme.outline), egui::StrokeKind::Inside);
        self.painter().circle_filled(track.center() + vec2(side, 0.0), 8.0, knob);
    }
}

impl Kit<'_> {
    /// A small label over a large value.
    pub(crate) fn figure(&self, painter: &Painter, rect: Rect, align: Align2, label: &str, value: &str) {
        let height = rect.height().min(50.0);
        let rect = Rect::from_center_size(rect.center(), vec2(rect.width(), height));
        if !self.screen.is_live() {
            self.describe(painter, rect, Role::Label, &format!("{label}: {value}"));
        }
        let (above, below) = rect.split_top_bottom_at_fraction(0.38);
        self.fit(painter, above, align, label, plain((0.29 * height).clamp(10.0, 13.0)), self.theme.dim);
        self.fit(painter, below, align, value, heading(0.5 * height), self.theme.text);
    }
}
