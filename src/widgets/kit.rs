//! [`Kit`]: what every screen draws with, and the button that the other controls build on.

use std::sync::Arc;

use bevy::{ecs::system::SystemParam, prelude::*};
use bevy_egui::egui::{
    self, Align, Align2, Color32, FontId, Galley, Id, LayerId, Painter, Rect, Response, Sense, Shape, Stroke,
    StrokeKind, Ui, UiBuilder,
    accesskit::{Action, Node, Role},
    pos2,
    text::LayoutJob,
    vec2,
};

use super::{Controls, Icon, Overlays, controls::Control, heading, node, plain};
use crate::{
    base::{effects::Effects, locale::Locale, screen::Screen, theme::Theme},
    layout::{Layout, WellArea},
    render::Springs,
};

pub(super) const RADIUS: f32 = 10.0;
const NARROWEST_WITH_LABEL: f32 = 96.0;
const CAPTIONED_ICON: f32 = 15.0;
/// The world shows through the HUD's panels just enough to tint them.
const PANEL_OPACITY: f32 = 0.97;

/// Everything that drawing a screen needs.
#[derive(SystemParam)]
pub(crate) struct Kit<'w> {
    pub locale: Res<'w, Locale>,
    pub theme: Res<'w, Theme>,
    pub layout: Res<'w, Layout>,
    pub screen: Res<'w, State<Screen>>,
    pub controls: Res<'w, Controls>,
    pub overlays: Res<'w, Overlays>,
    pub effects: Res<'w, Effects>,
    springs: Res<'w, Springs>,
}

#[derive(Clone, Copy, PartialEq)]
pub(crate) enum ButtonStyle {
    Primary,
    Plain,
    /// Clear until the pointer is over it, and then this colour.
    Outlined(Color32),
}

pub(crate) struct Button<'a> {
    pub name: &'a str,
    pub label: &'a str,
    pub icon: Option<Icon>,
    pub style: ButtonStyle,
    pub is_enabled: bool,
    pub takes_focus: bool,
}

impl Button<'_> {
    fn sense(&self) -> Sense {
        match (self.is_enabled, self.takes_focus) {
            (false, _) => Sense::hover(),
            (true, false) => Sense::CLICK,
            (true, true) => Sense::CLICK | Sense::FOCUSABLE,
        }
    }
}

impl Kit<'_> {
    pub(crate) fn ctx(&self) -> &egui::Context {
        &self.controls.ctx
    }

    pub fn painter(&self) -> Painter {
        self.ctx().layer_painter(LayerId::background())
    }

    /// Each seat's well where it is drawn just now, which is off its place in the layout while its spring swings.
    pub fn wells(&self) -> impl Iterator<Item = WellArea> {
        let swung = |(seat, well): (usize, &WellArea)| WellArea {
            rect: well.rect.translate(self.springs.shown_offset(seat)),
            ..*well
        };
        self.layout.wells.iter().enumerate().map(swung)
    }

    pub(crate) fn root(&self, name: &str, rect: Rect) -> Ui {
        let rect = rect.union(Rect::from_min_size(rect.min, vec2(1.0, 1.0)));
        let builder = UiBuilder::new().layer_id(LayerId::background()).max_rect(rect);
        let mut ui = Ui::new(self.ctx().clone(), self.id(name).with("root"), builder);
        // Focus rings reach outside their controls.
        ui.set_clip_rect(rect.expand(4.0));
        ui
    }

    pub(super) fn id(&self, name: &str) -> Id {
        Id::new((self.screen.get(), name))
    }

    /// The height of a row that a finger can hit, whatever the UI scale.
    pub(crate) fn target(&self) -> f32 {
        self.layout.play.height()
    }

    /// One line of text, made smaller until it fits, so that no language is ever clipped.
    pub fn fit(&self, painter: &Painter, rect: Rect, align: Align2, text: &str, font: FontId, color: Color32) -> Rect {
        let mut galley = painter.layout_no_wrap(text.into(), font.clone(), color);
        let scale = (rect.width() / galley.size().x).min(1.2 * rect.height() / galley.size().y);
        if scale < 1.0 {
            galley = painter.layout_no_wrap(
                text.into(),
                FontId::new((font.size * scale).floor().max(4.0), font.family),
                color,
            );
        }
        let place = align.align_size_within_rect(galley.size(), rect);
        painter.galley(place.min, galley, color);
        // The figures of a game in play change too often to be read out.
        if !self.screen.is_live() {
            self.describe(painter, place, Role::Label, text);
        }
        place
    }

    /// Puts a plate under the text that `write` draws and gives the place of, as a world may be too bright to read on.
    pub fn on_plate(&self, write: impl FnOnce(&Painter) -> Rect) -> Rect {
        let painter = self.painter();
        let plate = painter.add(Shape::Noop);
        let place = write(&painter);
        let fill = self.theme.panel.gamma_multiply(PANEL_OPACITY);
        painter.set(plate, Shape::rect_filled(place.expand2(vec2(5.0, 1.0)), 6.0, fill));
        place
    }

    pub(crate) fn panel(&self, painter: &Painter, rect: Rect) {
        let is_tinted = self.screen.shows_game() && !self.effects.is_opaque;
        painter.rect(
            rect,
            RADIUS,
            self.theme.panel.gamma_multiply(if is_tinted { PANEL_OPACITY } else { 1.0 }),
            Stroke::new(1.0, self.theme.outline.gamma_multiply(0.6)),
            StrokeKind::Inside,
        );
    }

    /// Makes `rect` a button: it answers the pointer, can take the focus, and is `spoken` by screen readers.
    pub(crate) fn control(&self, ui: &Ui, rect: Rect, name: &str, spoken: &str, sense: Sense) -> Response {
        self.control_as(ui, rect, name, node(Role::Button, spoken), sense)
    }

    /// [`Self::control`], for another role or with a state.
    pub(crate) fn control_as(&self, ui: &Ui, rect: Rect, name: &str, node: Node, sense: Sense) -> Response {
        let response = ui.interact(rect, self.id(name), sense);
        if response.clicked() && sense.is_focusable() {
            response.request_focus();
        }
        self.list_control(&response, name, node);
        response.on_hover_cursor(if sense.senses_click() {
            egui::CursorIcon::PointingHand
        } else {
            egui::CursorIcon::Default
        })
    }

    /// Lists something that reads the pointer itself among the controls.
    pub fn landmark(&self, name: &str, spoken: &str, rect: Rect) {
        let mut node = node(Role::Image, spoken);
        node.set_author_id(name);
        self.add_node(self.id(name), rect, node);
        self.controls.pass().controls.push(Control { name: name.into(), rect, id: None });
    }

    /// Adds a control to this pass and to the accessibility tree, and scrolls to it when it gains the focus.
    pub(super) fn list_control(&self, response: &Response, name: &str, mut node: Node) {
        let last_scrolled_to = Id::new("last scrolled to");
        let was_shown = self.ctx().data(|data| data.get_temp(last_scrolled_to)) == Some(response.id);
        if self.has_focus(response.id) && !was_shown {
            self.ctx().data_mut(|data| data.insert_temp(last_scrolled_to, response.id));
            response.scroll_to_me(None);
        }
        node.set_author_id(name);
        if response.sense.senses_click() {
            node.add_action(Action::Click);
        }
        if response.sense.is_focusable() {
            node.add_action(Action::Focus);
        }
        if response.sense == Sense::hover() {
            node.set_disabled();
        }
        self.add_node(response.id, response.rect, node);
        let mut pass = self.controls.pass();
        pass.was_chosen |= response.clicked();
        let id = response.sense.is_focusable().then_some(response.id);
        pass.controls.push(Control { name: name.into(), rect: response.rect, id });
    }

    /// `Response::has_focus` is false whenever the window is not in front.
    pub fn has_focus(&self, id: Id) -> bool {
        self.ctx().memory(|memory| memory.has_focus(id))
    }

    pub fn give_focus_to(&self, name: &str) {
        self.ctx().memory_mut(|memory| memory.request_focus(self.id(name)));
    }

    /// Makes the control just drawn the one that has the focus when the screen opens.
    pub(crate) fn start_focus_here(&self) {
        let mut pass = self.controls.pass();
        pass.primary = pass.primary.or(pass.controls.last().and_then(|control| control.id));
    }

    /// Paints a control's face and focus ring, and returns the colour for what goes on it.
    pub(crate) fn face(&self, ui: &Ui, response: &Response, style: ButtonStyle) -> Color32 {
        let theme = &self.theme;
        let is_enabled = response.sense.senses_click();
        let lift = if response.is_pointer_button_down_on() {
            0.22
        } else if response.hovered() {
            0.12
        } else {
            0.0
        };
        let (fill, edge, ink) = match style {
            _ if !is_enabled => {
                (Color32::TRANSPARENT, theme.outline.gamma_multiply(0.7), theme.dim.gamma_multiply(0.55))
            }
            ButtonStyle::Primary => {
                (theme.accent.lerp_to_gamma(theme.text, 2.0 * lift), Color32::TRANSPARENT, theme.on_accent)
            }
            ButtonStyle::Plain => (theme.control.lerp_to_gamma(theme.text, lift), theme.outline, theme.text),
            ButtonStyle::Outlined(hover) if lift > 0.0 => (hover, theme.text, Color32::WHITE),
            ButtonStyle::Outlined(_) => (Color32::TRANSPARENT, theme.text, theme.text),
        };
        ui.painter().rect(response.rect, RADIUS, fill, Stroke::new(1.0, edge), StrokeKind::Inside);
        self.focus_ring(ui, response);
        ink
    }

    pub(crate) fn focus_ring(&self, ui: &Ui, response: &Response) {
        if self.has_focus(response.id) {
            ui.painter().rect_stroke(
                response.rect.expand(1.5),
                RADIUS + 1.5,
                Stroke::new(2.0, self.theme.text),
                StrokeKind::Outside,
            );
        }
    }

    /// Returns whether it was chosen. With an icon and no room for its label, it shows the icon alone.
    pub(crate) fn button(&self, ui: &Ui, rect: Rect, button: &Button) -> bool {
        let response = self.control(ui, rect, button.name, button.label, button.sense());
        let ink = self.face(ui, &response, button.style);
        let inner = rect.shrink2(vec2(8.0, 4.0));
        let font = if button.style == ButtonStyle::Primary { heading(17.0) } else { plain(16.0) };
        match button.icon {
            Some(icon) if rect.width() < NARROWEST_WITH_LABEL => icon.paint(ui.painter(), rect.center(), 17.0, ink),
            Some(icon) => {
                let label = self.fit(
                    ui.painter(),
                    inner.with_min_x(inner.left() + 24.0),
                    Align2::CENTER_CENTER,
                    button.label,
                    font,
                    ink,
                );
                icon.paint(ui.painter(), label.left_center() - vec2(16.0, 0.0), 14.0, ink);
            }
            None => {
                self.fit(ui.painter(), inner, Align2::CENTER_CENTER, button.label, font, ink);
            }
        }
        response.clicked()
    }

    /// [`Self::button`], for an icon that not everyone knows. Without room beside the icon, the label goes under it.
    pub(crate) fn captioned_button(&self, ui: &Ui, rect: Rect, button: &Button) -> bool {
        let Some(icon) = button.icon.filter(|_| rect.width() < NARROWEST_WITH_LABEL) else {
            return self.button(ui, rect, button);
        };
        let Some(caption) = caption(ui.painter(), button.label, rect.width() - 4.0) else {
            return self.button(ui, rect, button);
        };
        let response = self.control(ui, rect, button.name, button.label, button.sense());
        let ink = self.face(ui, &response, button.style);
        let middle = rect.center();
        let top = middle.y - (CAPTIONED_ICON + 2.0 + caption.size().y) / 2.0;
        icon.paint(ui.painter(), pos2(middle.x, top + CAPTIONED_ICON / 2.0), CAPTIONED_ICON, ink);
        ui.painter().galley(pos2(middle.x, top + CAPTIONED_ICON + 2.0), caption, ink);
        response.clicked()
    }

    /// A plain button whose name is also the id of its label.
    pub(crate) fn labelled<'a>(&'a self, name: &'a str) -> Button<'a> {
        Button {
            name,
            label: self.locale.get(name),
            icon: None,
            style: ButtonStyle::Plain,
            is_enabled: true,
            takes_focus: true,
        }
    }
}

/// The label on one line, or else on two, centred. `None` if one word is too wide, which leaves the icon alone.
fn caption(painter: &Painter, label: &str, width: f32) -> Option<Arc<Galley>> {
    let lay_out = |text: String, size: f32| {
        let job = LayoutJob::simple(text, plain(size), Color32::PLACEHOLDER, f32::INFINITY);
        painter.layout_job(LayoutJob { halign: Align::Center, ..job })
    };
    let on_one_line = [11.0, 10.0, 9.0].into_iter().map(|size| lay_out(label.into(), size));
    let on_two_lines =
        label.match_indices(' ').map(|(at, _)| lay_out(format!("{}\n{}", &label[..at], &label[at + 1..]), 9.0));
    on_one_line.chain(on_two_lines).find(|text| text.size().x <= width)
}
