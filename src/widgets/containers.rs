//! What a form sits in: a column, a card over the game, or a whole page.

use bevy_egui::egui::{
    Align2, Color32, Key, Margin, Rect, ScrollArea, Shadow, Stroke, StrokeKind, accesskit::Role, pos2, vec2,
};

use super::{Button, Form, Icon, Kit, heading};
use crate::layout::GAP;

/// Room inside a scroll area for focus rings.
const RING_ROOM: i8 = 5;
/// The scroll bar sits beside the controls, or it would take the taps on their edge.
pub(crate) const BAR_WIDTH: i8 = 7;
const CARD_PADDING: f32 = 14.0;
const LEAST_SCROLLER: f32 = 24.0;

impl Kit<'_> {
    /// Fills `rect` from the top, scrolling if need be, and returns the height of what it holds.
    pub(crate) fn scroller(&self, name: &str, rect: Rect, fill: impl FnOnce(&mut Form)) -> f32 {
        let margin = Margin { right: RING_ROOM + BAR_WIDTH, ..Margin::same(RING_ROOM) };
        // egui panics on a click in a scroll bar that is shorter than its handle.
        let rect = rect.with_max_y(rect.bottom().max(rect.top() + LEAST_SCROLLER));
        let mut ui = self.root(name, rect + margin);
        // A form is drawn over whatever came before it, and is no part of that.
        self.controls.pass().last_described = None;
        let area = ScrollArea::vertical().auto_shrink(false).min_scrolled_height(1.0).content_margin(margin);
        let output = area.show(&mut ui, |ui| {
            fill(&mut Form { kit: self, ui, is_enabled: true });
            ui.min_rect().height()
        });
        output.inner
    }

    /// The part of `room` that the content took in the last pass, in the middle.
    fn centred(&self, name: &str, room: Rect) -> Rect {
        let height: f32 = self.ctx().data(|data| data.get_temp(self.id(name))).unwrap_or(room.height());
        Rect::from_center_size(room.center(), vec2(room.width(), height.min(room.height())))
    }

    /// A change of height is drawn again at once, so that nothing is seen to jump.
    fn remember_height(&self, name: &str, height: f32) {
        let id = self.id(name);
        let before: f32 = self.ctx().data(|data| data.get_temp(id)).unwrap_or(0.0);
        self.ctx().data_mut(|data| data.insert_temp(id, height));
        if (before - height).abs() > 1.0 {
            self.ctx().request_discard("a column changed height");
        }
    }

    pub(crate) fn column(&self, name: &str, room: Rect, fill: impl FnOnce(&mut Form)) {
        let height = self.scroller(name, self.centred(name, room), fill);
        self.remember_height(name, height);
    }

    /// Whether the window is as low as a phone held sideways, where a card has to leave things out.
    pub(crate) fn is_short(&self) -> bool {
        self.layout.card.height() < 480.0
    }

    /// A panel in front of the game.
    pub(crate) fn card(&self, name: &str, fill: impl FnOnce(&mut Form)) {
        let room = self.layout.card;
        let room =
            Rect::from_center_size(room.center(), vec2(room.width().min(400.0), room.height())).shrink(CARD_PADDING);
        let edge = Stroke::new(1.0, self.theme.outline);
        let rect = self.centred(name, room).expand(CARD_PADDING);
        let shadow = Shadow { offset: [0, 4], blur: 36, spread: 0, color: Color32::from_black_alpha(150) };
        self.painter().add(shadow.as_shape(rect, 16.0));
        self.painter().rect(rect, 16.0, self.theme.panel, edge, StrokeKind::Inside);
        self.overlays.drawn().push(rect);
        self.column(name, room, fill);
    }

    /// Draws a page's title and way back. Returns the room below them, and whether the player asked to go back.
    pub(crate) fn page_header(&self, title: &str, most_width: f32) -> (Rect, bool) {
        let safe = self.layout.safe.shrink2(vec2(1.5 * GAP, GAP));
        let margin = ((safe.height() - 560.0) * 0.12).clamp(0.0, 32.0);
        let page =
            Rect::from_center_size(safe.center(), vec2(safe.width().min(most_width), safe.height() - 2.0 * margin));
        let back = Rect::from_min_size(page.min, vec2(self.target(), self.target()));
        let ui = self.root("header", page);
        let was_clicked = self.button(&ui, back, &Button { icon: Some(Icon::Left), ..self.labelled("back") });
        let beside = Rect::from_min_max(pos2(back.right() + 14.0, back.top()), pos2(page.right(), back.bottom()));
        self.describe(ui.painter(), beside, Role::Heading, title);
        let written = self.fit(ui.painter(), beside, Align2::LEFT_CENTER, title, heading(24.0), self.theme.text);
        self.overlays.drawn().push(written);
        (page.with_min_y(back.bottom() + 2.0 * GAP), was_clicked || self.escaped())
    }

    /// A title over one column. Returns whether the player asked to go back.
    pub(crate) fn page(&self, title: &str, fill: impl FnOnce(&mut Form)) -> bool {
        let (body, wants_back) = self.page_header(title, 560.0);
        self.scroller("page", body, fill);
        wants_back
    }

    pub(crate) fn escaped(&self) -> bool {
        !self.controls.pass().was_typing && self.ctx().input(|input| input.key_pressed(Key::Escape))
    }
}
