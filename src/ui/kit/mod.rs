//! The game's own look for egui: one set of controls, which mouse, finger, keys and pad all work.

mod chart;
mod containers;
mod form;
mod icons;
mod keys;
mod numbers;

use std::{
    collections::HashMap,
    sync::{Mutex, MutexGuard, PoisonError},
};

use bevy::{ecs::system::SystemParam, prelude::*};
use bevy_egui::{
    EguiContext, EguiPrimaryContextPass,
    egui::{
        self, Align2, Color32, FontId, Id, LayerId, Painter, Rect, Response, Sense, Stroke, StrokeKind, Ui, UiBuilder,
        vec2,
    },
};
pub(super) use chart::Series;
pub(super) use form::Form;
pub(crate) use icons::{Icon, arc, outline};
pub(super) use keys::KeyGuide;
pub(super) use numbers::Scale;
use stackwell_synth::Effect;

use super::UiSystems;
use crate::{
    FrameSystems,
    audio::Sound,
    layout::Layout,
    locale::{HEADING_FAMILY, Locale},
    screen::Screen,
    theme::Theme,
};

const RADIUS: f32 = 10.0;

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<Controls>()
        .add_systems(Update, dress_egui.in_set(FrameSystems::Present))
        .add_systems(EguiPrimaryContextPass, (begin_pass.in_set(UiSystems::Begin), end_pass.in_set(UiSystems::End)));
}

pub(crate) fn plain(size: f32) -> FontId {
    FontId::proportional(size.round().max(4.0))
}

pub(crate) fn heading(size: f32) -> FontId {
    FontId::new(size.round().max(4.0), HEADING_FAMILY)
}

/// egui's context, and what has been drawn into it in this pass.
#[derive(Resource, Default)]
pub(crate) struct Controls {
    ctx: egui::Context,
    pass: Mutex<Pass>,
}

#[derive(Default)]
pub(crate) struct Pass {
    pub controls: Vec<Control>,
    pub notices: Vec<String>,
    /// Something on screen reads keys and pads itself, so they must not also work the menu.
    pub takes_all_keys: bool,
    /// Where the focus starts.
    primary: Option<Id>,
    /// A number is being typed, which is all that Esc in the next pass ends.
    is_typing: bool,
    was_typing: bool,
    was_chosen: bool,
}

pub(crate) struct Control {
    pub name: String,
    pub spoken: String,
    pub rect: Rect,
    pub has_focus: bool,
    /// `None` if the keyboard passes it by.
    id: Option<Id>,
}

impl Controls {
    pub fn pass(&self) -> MutexGuard<'_, Pass> {
        self.pass.lock().unwrap_or_else(PoisonError::into_inner)
    }
}

/// Everything that drawing a screen needs.
#[derive(SystemParam)]
pub(crate) struct Kit<'w> {
    pub locale: Res<'w, Locale>,
    pub theme: Res<'w, Theme>,
    pub layout: Res<'w, Layout>,
    pub screen: Res<'w, State<Screen>>,
    pub controls: Res<'w, Controls>,
}

#[derive(Clone, Copy, PartialEq)]
pub(super) enum Look {
    Primary,
    Plain,
    /// Clear until the pointer is over it, and then this colour.
    Outlined(Color32),
}

pub(super) struct Button<'a> {
    pub name: &'a str,
    pub label: &'a str,
    pub icon: Option<Icon>,
    pub look: Look,
    pub is_enabled: bool,
    pub takes_focus: bool,
}

impl Kit<'_> {
    pub(super) fn ctx(&self) -> &egui::Context {
        &self.controls.ctx
    }

    pub fn painter(&self) -> Painter {
        self.ctx().layer_painter(LayerId::background())
    }

    pub(super) fn root(&self, name: &str, rect: Rect) -> Ui {
        let rect = rect.union(Rect::from_min_size(rect.min, vec2(1.0, 1.0)));
        let builder = UiBuilder::new().layer_id(LayerId::background()).max_rect(rect);
        let mut ui = Ui::new(self.ctx().clone(), self.id(name).with("root"), builder);
        // Focus rings reach outside their controls.
        ui.set_clip_rect(rect.expand(4.0));
        ui
    }

    fn id(&self, name: &str) -> Id {
        Id::new((self.screen.get(), name))
    }

    /// A row that a finger can hit, whatever the UI scale.
    pub(super) fn target(&self) -> f32 {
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
        place
    }

    pub(super) fn panel(&self, painter: &Painter, rect: Rect) {
        painter.rect(
            rect,
            RADIUS,
            self.theme.panel,
            Stroke::new(1.0, self.theme.outline.gamma_multiply(0.6)),
            StrokeKind::Inside,
        );
    }

    /// Makes `rect` a control: it answers the pointer, can take the focus, and is known to screen readers.
    pub(super) fn control(&self, ui: &Ui, rect: Rect, name: &str, spoken: &str, sense: Sense) -> Response {
        let response = ui.interact(rect, self.id(name), sense);
        if response.clicked() && sense.is_focusable() {
            response.request_focus();
        }
        self.note(&response, name, spoken);
        response.on_hover_cursor(if sense.senses_click() {
            egui::CursorIcon::PointingHand
        } else {
            egui::CursorIcon::Default
        })
    }

    /// Lists something that reads the pointer itself among the controls.
    pub fn landmark(&self, name: &str, rect: Rect) {
        self.controls.pass().controls.push(Control {
            name: name.into(),
            spoken: String::new(),
            rect,
            has_focus: false,
            id: None,
        });
    }

    fn note(&self, response: &Response, name: &str, spoken: &str) {
        // `Response::has_focus` is false whenever the window is not in front.
        let has_focus = self.has_focus(response.id);
        let was_shown = self.ctx().data(|data| data.get_temp(Id::NULL)) == Some(response.id);
        if has_focus && !was_shown {
            self.ctx().data_mut(|data| data.insert_temp(Id::NULL, response.id));
            response.scroll_to_me(None);
        }
        let mut pass = self.controls.pass();
        pass.was_chosen |= response.clicked();
        let id = response.sense.is_focusable().then_some(response.id);
        pass.controls.push(Control { name: name.into(), spoken: spoken.into(), rect: response.rect, has_focus, id });
    }

    fn has_focus(&self, id: Id) -> bool {
        self.ctx().memory(|memory| memory.has_focus(id))
    }

    /// Makes the control just drawn the one that has the focus when the screen opens.
    pub(super) fn start_focus_here(&self) {
        let mut pass = self.controls.pass();
        pass.primary = pass.primary.or(pass.controls.last().and_then(|control| control.id));
    }

    /// Paints a control's face and focus ring, and returns the colour for what goes on it.
    pub(super) fn face(&self, ui: &Ui, response: &Response, look: Look) -> Color32 {
        let (theme, is_enabled) = (&self.theme, response.sense.senses_click());
        let lift =
            if response.is_pointer_button_down_on() { 0.22 } else { 0.12 * f32::from(u8::from(response.hovered())) };
        let (fill, edge, ink) = match look {
            _ if !is_enabled => {
                (Color32::TRANSPARENT, theme.outline.gamma_multiply(0.7), theme.dim.gamma_multiply(0.55))
            }
            Look::Primary => {
                (theme.accent.lerp_to_gamma(theme.text, 2.0 * lift), Color32::TRANSPARENT, theme.on_accent)
            }
            Look::Plain => (theme.control.lerp_to_gamma(theme.text, lift), theme.outline, theme.text),
            Look::Outlined(hover) if lift > 0.0 => (hover, theme.text, Color32::WHITE),
            Look::Outlined(_) => (Color32::TRANSPARENT, theme.text, theme.text),
        };
        ui.painter().rect(response.rect, RADIUS, fill, Stroke::new(1.0, edge), StrokeKind::Inside);
        self.focus_ring(ui, response);
        ink
    }

    pub(super) fn focus_ring(&self, ui: &Ui, response: &Response) {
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
    pub(super) fn button(&self, ui: &Ui, rect: Rect, button: &Button) -> bool {
        let sense = if button.is_enabled { Sense::CLICK } else { Sense::hover() };
        let sense = if button.is_enabled && button.takes_focus { sense | Sense::FOCUSABLE } else { sense };
        let response = self.control(ui, rect, button.name, button.label, sense);
        let ink = self.face(ui, &response, button.look);
        let inner = rect.shrink2(vec2(8.0, 4.0));
        let font = if button.look == Look::Primary { heading(17.0) } else { plain(16.0) };
        match button.icon {
            Some(icon) if rect.width() < 96.0 => icon.paint(ui.painter(), rect.center(), 17.0, ink),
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
            None => _ = self.fit(ui.painter(), inner, Align2::CENTER_CENTER, button.label, font, ink),
        }
        response.clicked()
    }

    /// A plain button whose name is also the id of its label.
    pub(super) fn labelled<'a>(&'a self, name: &'a str) -> Button<'a> {
        Button {
            name,
            label: self.locale.get(name),
            icon: None,
            look: Look::Plain,
            is_enabled: true,
            takes_focus: true,
        }
    }
}

fn dress_egui(mut context: Single<&mut EguiContext>, (locale, theme, layout): (Res<Locale>, Res<Theme>, Res<Layout>)) {
    let is_new = context.is_added();
    let ctx = context.get_mut();
    if is_new || locale.is_changed() {
        ctx.set_fonts(locale.fonts());
    }
    ctx.set_zoom_factor(layout.zoom);
    if !is_new && !theme.is_changed() {
        return;
    }
    ctx.options_mut(|options| {
        // The sprites would not follow egui's own zoom keys.
        options.zoom_with_keyboard = false;
        // A long press has no meaning of its own, so a slow finger still clicks.
        options.input_options.max_click_duration = f64::INFINITY;
    });
    ctx.all_styles_mut(|style| {
        style.visuals = if theme.text.intensity() > 0.5 { egui::Visuals::dark() } else { egui::Visuals::light() };
        style.visuals.override_text_color = Some(theme.text);
        style.visuals.selection.bg_fill = theme.accent.gamma_multiply(0.4);
        style.visuals.text_cursor.stroke.color = theme.accent;
        style.visuals.text_cursor.blink = false;
        style.spacing.item_spacing = vec2(8.0, 8.0);
        style.spacing.scroll.dormant_handle_opacity = 0.4;
        style.spacing.scroll.bar_width = containers::BAR_WIDTH.into();
        style.scroll_animation = egui::style::ScrollAnimation::none();
    });
}

fn begin_pass(mut context: Single<&mut EguiContext>, mut controls: ResMut<Controls>) {
    controls.ctx = context.get_mut().clone();
    let mut pass = controls.pass();
    *pass = Pass { was_typing: pass.is_typing, ..default() };
}

/// Something always has the focus, so that a keyboard or a pad is never stranded.
fn end_pass(
    controls: Res<Controls>,
    screen: Res<State<Screen>>,
    mut last_focus: Local<HashMap<Screen, Id>>,
    mut last_primary: Local<Option<Id>>,
    mut sounds: MessageWriter<Sound>,
) {
    let pass = controls.pass();
    let is_here = |id: &Id| pass.controls.iter().any(|control| control.id == Some(*id));
    let focused = controls.ctx.memory(|memory| memory.focused()).filter(is_here);
    let has_new_primary = std::mem::replace(&mut *last_primary, pass.primary) != pass.primary;
    let remembered = last_focus.get(screen.get()).copied().filter(is_here);
    // The first control of a page is its way back, which is no place to start.
    let first = pass
        .controls
        .iter()
        .filter(|control| control.name != "back")
        .chain(&pass.controls)
        .find_map(|control| control.id);
    let wanted = pass.primary.filter(|_| has_new_primary).or(focused).or(remembered).or(pass.primary).or(first);
    if let Some(wanted) = wanted {
        let has_moved = last_focus.insert(*screen.get(), wanted) != Some(wanted);
        if focused != Some(wanted) {
            controls.ctx.memory_mut(|memory| memory.request_focus(wanted));
            controls.ctx.request_repaint();
        } else if has_moved && !pass.was_chosen {
            sounds.write(Sound(Effect::MenuMove));
        }
    }
    if pass.was_chosen {
        sounds.write(Sound(Effect::MenuChoose));
    }
}
