//! The replay viewer's bar: the scrubber, stepping, speed and the input display.

use bevy::prelude::*;
use bevy_egui::egui::{Align2, Rect, Sense, Stroke, Ui, pos2, vec2};
use stackwell_coach::review;
use stackwell_engine::{Tick, fields::Word};

use super::{add_screen, review::StartReview};
use crate::{
    board::Seats,
    controls::Action,
    layout::GAP,
    screen::{Navigate, Screen},
    session::{SPEEDS_PERCENT, Seek, Session, StopWatching, Viewer},
    ui::{
        kit::{Button, Form, Icon, Kit, plain},
        wording::clock,
    },
};

pub(super) fn plugin(app: &mut App) {
    add_screen(app, Screen::Replay, draw);
}

fn draw(kit: Kit, mut viewer: If<ResMut<Viewer>>, session: If<Res<Session>>, seats: Seats, mut commands: Commands) {
    let Some(now) = seats.first().map(|game| game.tick()) else { return };
    let (bar, side) = (kit.layout.viewer, kit.target());
    let mut ui = kit.root("viewer", bar);
    let (top, rest) = bar.split_top_bottom_at_y(bar.top() + side);
    let mut free = rest.with_min_y(rest.bottom() - side);
    let mut take = |from_left: bool, width: f32| {
        let taken =
            if from_left { free.with_max_x(free.left() + width) } else { free.with_min_x(free.right() - width) };
        free = if from_left {
            free.with_min_x(taken.right() + GAP / 2.0)
        } else {
            free.with_max_x(taken.left() - GAP / 2.0)
        };
        taken
    };
    let replay = viewer.replay.clone();
    let mut target = scrubber(&mut Form { kit: &kit, ui: &mut ui, is_enabled: true }, top, &mut viewer, now);
    let button = |ui: &Ui, rect, name, icon| kit.button(ui, rect, &Button { icon: Some(icon), ..kit.labelled(name) });
    if button(&ui, take(true, side), "back", Icon::Left) || kit.escaped() {
        commands.trigger(StopWatching);
    }
    for (name, icon, tick) in
        [("step-back", Icon::StepBack, replay.previous_piece(now)), ("step-on", Icon::StepOn, replay.next_piece(now))]
    {
        if button(&ui, take(true, side), name, icon) {
            (target, viewer.is_playing) = (Some(tick), false);
        }
    }
    let more = take(false, side);
    // On a phone it is one step further away, behind More.
    let can_review = review::is_possible(&replay.mode, &replay.record.ending.summary);
    let review = (bar.width() >= 760.0 && can_review).then(|| take(false, 104.0));
    let speed = take(true, 150.0_f32.min(bar.width() - 4.0 * side - 2.0 * GAP));
    let mut speed_ui = kit.root("speed", speed);
    let mut form = Form { kit: &kit, ui: &mut speed_ui, is_enabled: true };
    let describe = |percent: &u32| format!("{}×", *percent as f32 / 100.0);
    viewer.speed_percent =
        *form.pick("speed", "", &SPEEDS_PERCENT, &viewer.speed_percent, describe).unwrap_or(&viewer.speed_percent);
    if review.is_some_and(|rect| kit.button(&ui, rect, &kit.labelled("screen-review"))) {
        viewer.is_playing = false;
        commands.trigger(StartReview(replay.clone()));
    }
    if button(&ui, more, "screen-share", Icon::More) {
        viewer.is_playing = false;
        commands.trigger(Navigate::Open(Screen::Share));
    }
    if let Some(game) = seats.blocks() {
        let room = if rest.height() > 1.8 * side { rest.with_max_y(rest.bottom() - side - GAP / 2.0) } else { free };
        let actions: Vec<Action> = Action::ALL
            .iter()
            .copied()
            .filter(|action| action.button().is_some() && action.applies_in(&session.mode))
            .collect();
        let pitch = (room.width() / actions.len() as f32).min(36.0);
        for (place, action) in actions.iter().enumerate() {
            let middle = room.center() + vec2((place as f32 - (actions.len() - 1) as f32 / 2.0) * pitch, 0.0);
            let is_down = action.button().is_some_and(|button| game.buttons_down().contains(button));
            let (fill, ink) =
                if is_down { (kit.theme.accent, kit.theme.on_accent) } else { (kit.theme.panel, kit.theme.dim) };
            ui.painter().rect_filled(Rect::from_center_size(middle, vec2(pitch - 4.0, 30.0)), 6.0, fill);
            Icon::of(*action).paint(ui.painter(), middle, 13.0, ink);
        }
    }
    target.into_iter().for_each(|tick| commands.trigger(Seek(tick)));
}

/// Returns where the player sent it. In focus, Left and Right step by piece, and Space or Enter plays and pauses.
fn scrubber(form: &mut Form, rect: Rect, viewer: &mut Viewer, now: Tick) -> Option<Tick> {
    let (kit, replay) = (form.kit, viewer.replay.clone());
    let (end, theme) = (replay.record.ending.tick.max(1), &kit.theme);
    let times = format!("{} / {}", clock(replay.last.tick_rate().ms(now)), clock(replay.record.ending.summary.time_ms));
    let (rect, label) = rect.shrink2(vec2(4.0, 0.0)).split_left_right_at_x(rect.right() - 96.0);
    kit.fit(form.painter(), label, Align2::RIGHT_CENTER, &times, plain(14.0), theme.dim);
    let response = kit.control(form.ui, rect, "scrubber", kit.locale.get("scrubber"), Sense::click_and_drag());
    kit.start_focus_here();
    let track = rect.shrink2(vec2(10.0, 0.0));
    let at = |tick: Tick| pos2(track.left() + track.width() * tick as f32 / end as f32, track.center().y + 6.0);
    let painter = form.painter();
    let mut last_drawn = (f32::MIN, 0);
    for mark in replay.marks.iter().filter(|mark| mark.cleared > 0 || mark.is_spin) {
        // A long game has far more clears than the track has pixels.
        let (foot, weight) = (at(mark.tick) - vec2(0.0, 5.0), if mark.is_spin { 5 } else { mark.cleared.min(4) });
        if foot.x >= last_drawn.0 + 2.0 || weight > last_drawn.1 {
            last_drawn = (foot.x, weight);
            let color = if weight >= 4 { theme.text } else { theme.dim };
            painter.line_segment(
                [foot, foot - vec2(0.0, 2.0 + 3.0 * mark.cleared.min(4) as f32)],
                Stroke::new(1.5, color),
            );
            mark.is_spin.then(|| painter.circle_filled(foot - vec2(0.0, 17.0), 2.5, theme.accent));
        }
    }
    painter.line_segment([at(0), at(end)], Stroke::new(4.0, theme.outline));
    painter.line_segment([at(0), at(now)], Stroke::new(4.0, theme.accent));
    painter.circle(at(now), 8.0, theme.accent, Stroke::new(if response.has_focus() { 2.5 } else { 0.0 }, theme.text));
    let step = form.sideways(&response);
    viewer.is_playing =
        step == 0 && viewer.is_playing ^ (response.clicked() && response.interact_pointer_pos().is_none());
    match step {
        -1 => Some(replay.previous_piece(now)),
        1 => Some(replay.next_piece(now)),
        _ => response
            .interact_pointer_pos()
            .map(|pointer| (((pointer.x - track.left()) / track.width()).clamp(0.0, 1.0) * end as f32) as Tick),
    }
}
