//! Short messages over any screen. None stops play, or hides a well, a queue or a button that the player needs.

use std::{sync::Arc, time::Duration};

use bevy::prelude::*;
use bevy_egui::{
    EguiPrimaryContextPass,
    egui::{Align2, Galley, Id, Rect, Sense, Stroke, StrokeKind, Vec2, text::LayoutJob, vec2},
};

use crate::{
    base::{notice::Notice, screen::Screen},
    layout::{Anchor, FreeRoom, GAP, TouchButtons},
    widgets::{Kit, UiSystems, plain},
};

const MOST_SHOWN: usize = 3;
const MOST_WAITING: usize = 30;
const NEWS_STAY: Duration = Duration::from_secs(5);
/// A problem stays for longer, the more there is to read.
const SHORTEST_STAY: Duration = Duration::from_secs(3);
const TIME_A_BYTE: Duration = Duration::from_millis(100);
const LONGEST_STAY: Duration = Duration::from_secs(14);
const WIDEST: f32 = 440.0;
/// In a narrower notice, words would be broken.
const NARROWEST: f32 = 104.0;
/// Of the rooms that are at least this large, a notice tries the nearest to its corner first.
const USUAL_SIZE: Vec2 = vec2(200.0, 40.0);
const USUAL_TYPE: Type = Type { size: 14.0, padding: vec2(14.0, 12.0) };
const SMALL_TYPE: Type = Type { size: 12.0, padding: vec2(8.0, 6.0) };

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<Notices>()
        .add_observer(post)
        .add_systems(EguiPrimaryContextPass, draw.in_set(UiSystems::Notices));
}

#[derive(Resource, Default)]
struct Notices(Vec<Posted>);

struct Posted {
    notice: Notice,
    /// In the player's language. It is kept, as recognising a cause tries hundreds of patterns.
    text: Option<String>,
    /// When it goes, counted from when it could first be read whole.
    whole_until: Option<Duration>,
    /// With too little room, its beginning is shown until this time. It then waits for a pause or a menu.
    cut_until: Option<Duration>,
}

#[derive(Clone, Copy)]
struct Type {
    size: f32,
    padding: Vec2,
}

/// A notice's box, and its text as laid out in it.
struct Placed {
    rect: Rect,
    galley: Arc<Galley>,
}

fn post(notice: On<Notice>, mut notices: ResMut<Notices>) {
    // A store that refuses one write refuses them all, each under another name.
    let is_repeat = |shown: &Notice| *shown == *notice || (shown.id == notice.id && notice.id == "notice-cannot-save");
    if notices.0.len() < MOST_WAITING && !notices.0.iter().any(|posted| is_repeat(&posted.notice)) {
        notices.0.push(Posted { notice: notice.clone(), text: None, whole_until: None, cut_until: None });
    }
}

fn draw(kit: Kit, mut notices: ResMut<Notices>, touch_buttons: Res<TouchButtons>, time: Res<Time<Real>>) {
    let now = time.elapsed();
    notices.0.retain(|posted| posted.whole_until.is_none_or(|until| now < until));
    if notices.0.is_empty() {
        return;
    }
    if kit.locale.is_changed() {
        for posted in &mut notices.0 {
            posted.text = None;
        }
    }
    let ui = kit.root("notices", kit.layout.screen);
    let mut choices = free_rooms(&kit, &touch_buttons);
    let mut shown = 0;
    for Posted { notice, text, whole_until, cut_until } in &mut notices.0 {
        let text = text.get_or_insert_with(|| notice.text(&kit.locale));
        let (Placed { rect, galley }, until) = match place_whole(&kit, &choices, text) {
            Some(placed) => (placed, whole_until),
            // It may fit once those before it have gone.
            None if shown > 0 => continue,
            None if cut_until.is_some_and(|until| now >= until) => continue,
            None => match place_cut(&kit, &choices, text) {
                Some(placed) => (placed, cut_until),
                None => continue,
            },
        };
        let until = until.get_or_insert(now + time_to_read(notice, text));
        let edge = Stroke::new(1.5, if notice.is_problem { kit.theme.danger } else { kit.theme.accent });
        ui.painter().rect(rect, 10.0, kit.theme.control, edge, StrokeKind::Inside);
        ui.painter().galley(rect.center() - galley.size() / 2.0, galley, kit.theme.text);
        if ui.interact(rect, Id::new(("notice", shown)), Sense::CLICK).clicked() {
            *until = now;
        }
        kit.announce_at(rect, text);
        kit.overlays.drawn().push(rect);
        shown += 1;
        if shown == MOST_SHOWN {
            break;
        }
        choices = choices.into_iter().map(|free| free.without([rect])).collect();
    }
}

/// Bytes are counted, since a character that takes several also takes longer to read.
fn time_to_read(notice: &Notice, text: &str) -> Duration {
    if notice.is_problem { (SHORTEST_STAY + TIME_A_BYTE * text.len() as u32).min(LONGEST_STAY) } else { NEWS_STAY }
}

/// Where notices may go: first where they hide nothing, and then where they hide only what can wait.
fn free_rooms(kit: &Kit, touch_buttons: &TouchButtons) -> Vec<FreeRoom> {
    let layout = &kit.layout;
    let mut controls = Vec::new();
    let mut needed = Vec::from_iter(kit.primary_place());
    for control in &kit.controls.pass().controls {
        controls.push(control.rect);
        if ["pause", "play", "back"].contains(&control.name.as_str()) {
            needed.push(control.rect);
        }
    }
    if !kit.screen.shows_game() {
        let clear_of_controls = layout.whole_room().without(controls);
        let unused = clear_of_controls.clone().without(kit.overlays.drawn().clone());
        return vec![unused, clear_of_controls, layout.whole_room().without(needed)];
    }
    let over_wells = layout.room_in_game(touch_buttons).without(needed);
    let beside_wells = over_wells.clone().without(layout.well_extents());
    let clear_of_controls = beside_wells.clone().without(controls.clone());
    let unused = clear_of_controls.clone().without(layout.readouts()).without(kit.overlays.drawn().clone());
    // A card stands in front of the wells anyway, and its buttons are covered last.
    if matches!(kit.screen.get(), Screen::Paused | Screen::Over) {
        vec![unused, clear_of_controls, over_wells.clone().without(controls), over_wells]
    } else {
        vec![unused, beside_wells]
    }
}

fn corner(kit: &Kit) -> Anchor {
    // A page has its title and its way back on the left.
    let align = if kit.screen.shows_game() { Align2::LEFT_TOP } else { Align2::RIGHT_TOP };
    Anchor(align, align.pos_in_rect(&kit.layout.safe.shrink(GAP)))
}

fn place_whole(kit: &Kit, choices: &[FreeRoom], text: &str) -> Option<Placed> {
    let rooms = choices.iter().flat_map(|free| free.best_first(USUAL_SIZE, corner(kit)));
    let mut tries =
        rooms.filter(|room| room.width() >= NARROWEST).flat_map(|room| [(room, USUAL_TYPE), (room, SMALL_TYPE)]);
    tries.find_map(|(room, kind)| place(kit, room, kind, text, usize::MAX))
}

/// As many lines as the widest room has, and an ellipsis.
fn place_cut(kit: &Kit, choices: &[FreeRoom], text: &str) -> Option<Placed> {
    let room = *choices.last()?.best_first(vec2(WIDEST, 3.0 * USUAL_SIZE.y), corner(kit)).first()?;
    let line_height = kit.ctx().fonts_mut(|fonts| fonts.row_height(&plain(SMALL_TYPE.size))).ceil();
    let lines = (room.height() - 2.0 * SMALL_TYPE.padding.y) / line_height;
    place(kit, room, SMALL_TYPE, text, lines as usize)
}

fn place(kit: &Kit, room: Rect, kind: Type, text: &str, most_lines: usize) -> Option<Placed> {
    let width = room.width().min(WIDEST) - 2.0 * kind.padding.x;
    let mut job = LayoutJob::simple(text.into(), plain(kind.size), kit.theme.text, width);
    job.wrap.max_rows = most_lines;
    let galley = kit.painter().layout_job(job);
    let size = galley.size() + 2.0 * kind.padding;
    (size.y <= room.height()).then(|| Placed { rect: corner(kit).place(size, room), galley })
}
