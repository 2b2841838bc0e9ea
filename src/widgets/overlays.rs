//! Panels that share the window with a game in play, and so go wherever there is room for them.

use std::sync::{Mutex, MutexGuard, PoisonError};

use bevy::prelude::*;
use bevy_egui::{
    EguiPrimaryContextPass,
    egui::{Color32, Pos2, Rect, Stroke, StrokeKind, accesskit::Role, vec2},
};

use super::{Form, Kit, UiSystems, plain};
use crate::layout::{Anchor, GAP};

/// In a narrower panel, words would be broken.
const LEAST_WIDTH: f32 = 112.0;

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<Overlays>().add_systems(EguiPrimaryContextPass, forget.in_set(UiSystems::Begin));
}

/// What cards, banners and notices have covered so far in this pass, so that the next one can keep clear.
#[derive(Resource, Default)]
pub(crate) struct Overlays(Mutex<Vec<Rect>>);

impl Overlays {
    pub fn drawn(&self) -> MutexGuard<'_, Vec<Rect>> {
        self.0.lock().unwrap_or_else(PoisonError::into_inner)
    }
}

fn forget(overlays: Res<Overlays>) {
    overlays.drawn().clear();
}

impl Kit<'_> {
    /// Where an overlay would go in `room`, if all of it fits there. `fill` runs unseen, to be measured.
    pub(crate) fn fit_overlay(
        &self,
        room: Rect,
        anchor: Anchor,
        widest: f32,
        fill: impl Fn(&mut Form),
    ) -> Option<Rect> {
        let width = room.width().min(widest);
        if width < LEAST_WIDTH {
            return None;
        }
        let padding = padding(width);
        let mut ui = self.root("measure", Rect::from_min_size(Pos2::ZERO, vec2(width - 2.0 * padding, room.height())));
        ui.set_invisible();
        ui.spacing_mut().item_spacing.y = GAP / 2.0;
        fill(&mut Form { kit: self, ui: &mut ui, is_enabled: true });
        // The last point is for rounding, which would otherwise bring a scroll bar.
        let height = ui.min_rect().height() + 2.0 * padding + 1.0;
        (height <= room.height()).then(|| anchor.place(vec2(width, height), room))
    }

    /// A panel that covers `rect`, and scrolls if that is too little.
    pub(crate) fn overlay(&self, name: &str, rect: Rect, fill: impl Fn(&mut Form)) {
        self.painter().rect(rect, 12.0, self.theme.panel, Stroke::new(1.0, self.theme.outline), StrokeKind::Inside);
        self.overlays.drawn().push(rect);
        self.scroller(name, rect.shrink(padding(rect.width())), |form| {
            form.ui.spacing_mut().item_spacing.y = GAP / 2.0;
            fill(form);
        });
    }

    /// Where the control is that has the focus when this screen opens.
    pub(crate) fn primary_place(&self) -> Option<Rect> {
        let pass = self.controls.pass();
        let primary = pass.primary?;
        pass.controls.iter().find(|control| control.id == Some(primary)).map(|control| control.rect)
    }
}

fn padding(width: f32) -> f32 {
    if width < 200.0 { 6.0 } else { GAP }
}

impl Form<'_, '_> {
    /// A paragraph for an overlay, in smaller type on a phone.
    pub fn remark(&mut self, text: &str, color: Color32) {
        let size = if self.kit.layout.safe.size().min_elem() < 500.0 { 12.0 } else { 14.0 };
        let galley = self.painter().layout(text.into(), plain(size), color, self.ui.available_width().max(1.0));
        let rect = self.row(galley.size().y);
        self.painter().galley(rect.min, galley, color);
        self.kit.describe(self.painter(), rect, Role::Label, text);
    }
}
