//! The replay viewer's bar: the scrubber, stepping, speed and the input display.

use std::sync::Arc;

use bevy::prelude::*;
use bevy_egui::egui::{Align2, Painter, Pos2, Rect, Sense, Stroke, Ui, pos2, vec2};
use stackwell_coach::review::{self, Review};
use stackwell_engine::{Game, Tick, fields::Word, mode::Mode, timeline::Replay};

use super::{add_screen, review::timeline};
use crate::{
    base::{
        screen::{Navigate, Playback, Screen},
        settings::Action,
        theme::Theme,
    },
    board::Seats,
    features::review::{Inspect, Reviewing, StartReview},
    layout::GAP,
    session::{Pause, Resume, SPEEDS_PERCENT, Seek, Session, StopWatching, Viewer},
    ui::wording::clock,
    widgets::{Button, ButtonStyle, Form, Icon, Kit, Scale, plain},
};

pub(super) fn plugin(app: &mut App) {
    add_screen(app, Screen::Replay, draw);
}

fn draw(
    kit: Kit,
    mut viewer: If<ResMut<Viewer>>,
    playback: If<Res<State<Playback>>>,
    session: If<Res<Session>>,
    reviewing: Option<Res<Reviewing>>,
    seats: Seats,
    mut commands: Commands,
) {
    let now = seats.shared_tick();
    let bar = kit.layout.viewer;
    let side = kit.target();
    kit.panel(&kit.painter(), bar.expand(3.0));
    let mut ui = kit.root("viewer", bar);
    let (top, rest) = bar.split_top_bottom_at_y(bar.top() + side);
    let mut free = rest.with_min_y(rest.bottom() - side);
    let replay = viewer.replay.clone();
    let reviewing = reviewing.filter(|reviewing| Arc::ptr_eq(&reviewing.round, &replay));
    let graded = reviewing.as_ref().map(|reviewing| &reviewing.review);
    match scrubber(&mut Form { kit: &kit, ui: &mut ui, is_enabled: true }, top, &viewer, graded, now) {
        Some(Scrub::DragTo(tick)) => commands.trigger(Seek(tick)),
        Some(Scrub::StepTo(tick)) => step_to(tick, &mut commands),
        Some(Scrub::Toggle) if *playback.get() == Playback::Running => commands.trigger(Pause),
        Some(Scrub::Toggle) => commands.trigger(Resume),
        None => {}
    }
    let button = |ui: &Ui, rect, name, icon| kit.button(ui, rect, &Button { icon: Some(icon), ..kit.labelled(name) });
    if button(&ui, take_left(&mut free, side), "back", Icon::Left) || kit.escaped() {
        commands.trigger(StopWatching);
    }
    for (name, icon, tick) in
        [("step-back", Icon::StepBack, replay.previous_piece(now)), ("step-on", Icon::StepOn, replay.next_piece(now))]
    {
        if button(&ui, take_left(&mut free, side), name, icon) {
            step_to(tick, &mut commands);
        }
    }
    let more = take_right(&mut free, side);
    // On a phone, Review is one step further away, behind More.
    let can_review = review::is_possible(&replay.mode, &replay.record.ending.summary);
    let review = (bar.width() >= 760.0 && can_review).then(|| take_right(&mut free, 104.0));
    let speed = take_left(&mut free, 150.0_f32.min(bar.width() - 4.0 * side - 2.0 * GAP));
    let mut speed_ui = kit.root("speed", speed);
    let mut form = Form { kit: &kit, ui: &mut speed_ui, is_enabled: true };
    let describe = |percent: &u32| format!("{}×", *percent as f32 / 100.0);
    if let Some(&picked) = form.pick("speed", "", &SPEEDS_PERCENT, &viewer.speed_percent, describe) {
        viewer.speed_percent = picked;
    }
    if review.is_some_and(|rect| kit.button(&ui, rect, &kit.labelled("screen-review"))) {
        commands.trigger(StartReview(replay.clone()));
    }
    if button(&ui, more, "screen-share", Icon::More) {
        commands.trigger(Navigate::Open(Screen::Share));
    }
    let mut room = if rest.height() > 1.8 * side { rest.with_max_y(rest.bottom() - side - GAP / 2.0) } else { free };
    if let Some(review) = graded {
        let width = (0.5 * room.width()).clamp(130.0, 190.0).min(room.width());
        offer_latest_piece(&kit, &ui, take_left(&mut room, width), review, now, &mut commands);
    }
    if let Some(game) = seats.main_blocks().filter(|_| room.width() > 120.0) {
        draw_input_display(&kit, room, game, &session.mode);
    }
}

/// The grade of the piece that locked last and the worth of the position that it left, as a button that opens it.
fn offer_latest_piece(kit: &Kit, ui: &Ui, mut rect: Rect, review: &Review, now: Tick, commands: &mut Commands) {
    let Some(turn) = review.turns.partition_point(|turn| turn.tick <= now).checked_sub(1) else { return };
    let note = review.notes[turn];
    timeline::paint_worth_bar(ui.painter(), &kit.theme, take_left(&mut rect, 8.0), review, turn);
    let label = format!("{}  {}", note.piece, kit.locale.named("grade", note.grade));
    let style = ButtonStyle::Outlined(timeline::color_of(&kit.theme, note.grade));
    if kit.button(ui, rect, &Button { label: &label, style, ..kit.labelled("open-piece") }) {
        commands.trigger(Inspect(note.piece));
    }
}

/// Cuts a control's room off the left of `free`.
fn take_left(free: &mut Rect, width: f32) -> Rect {
    let taken = free.with_max_x(free.left() + width);
    free.min.x = taken.right() + GAP / 2.0;
    taken
}

fn take_right(free: &mut Rect, width: f32) -> Rect {
    let taken = free.with_min_x(free.right() - width);
    free.max.x = taken.left() - GAP / 2.0;
    taken
}

/// Each of the mode's buttons, lit while it is down.
fn draw_input_display(kit: &Kit, room: Rect, game: &Game, mode: &Mode) {
    let is_shown = |action: &Action| action.button().is_some() && action.applies_in(mode);
    let actions: Vec<Action> = Action::ALL.iter().copied().filter(is_shown).collect();
    let pitch = (room.width() / actions.len() as f32).min(36.0);
    let painter = kit.painter();
    for (place, action) in actions.iter().enumerate() {
        let middle = room.center() + vec2((place as f32 - (actions.len() - 1) as f32 / 2.0) * pitch, 0.0);
        let is_down = action.button().is_some_and(|button| game.buttons_down().contains(button));
        let (fill, ink) =
            if is_down { (kit.theme.accent, kit.theme.on_accent) } else { (kit.theme.panel, kit.theme.dim) };
        painter.rect_filled(Rect::from_center_size(middle, vec2(pitch - 4.0, 30.0)), 6.0, fill);
        Icon::of(*action).paint(&painter, middle, 13.0, ink);
    }
}

fn step_to(tick: Tick, commands: &mut Commands) {
    commands.trigger(Pause);
    commands.trigger(Seek(tick));
}

/// What the player did with the scrubber.
enum Scrub {
    DragTo(Tick),
    /// Stepping also stops the replay.
    StepTo(Tick),
    /// Plays a stopped replay, or stops a running one.
    Toggle,
}

/// In focus, Left and Right step by piece, and Space or Enter plays and pauses.
fn scrubber(form: &mut Form, rect: Rect, viewer: &Viewer, review: Option<&Review>, now: Tick) -> Option<Scrub> {
    let kit = form.kit;
    let theme = &kit.theme;
    let replay = review.map_or(&viewer.replay, |review| &review.replay);
    let end = viewer.last_tick().max(1);
    let time_at = |tick: Tick| clock(replay.last.tick_rate().ms(tick));
    let times = format!("{} / {}", time_at(now), time_at(viewer.last_tick()));
    let (rect, label) = rect.shrink2(vec2(4.0, 0.0)).split_left_right_at_x(rect.right() - 96.0);
    kit.fit(form.painter(), label, Align2::RIGHT_CENTER, &times, plain(14.0), theme.dim);
    let seconds_at = |tick: Tick| (replay.last.tick_rate().ms(tick) / 1000) as f32;
    let mut slider = Scale::new(0.0..=seconds_at(end), 1.0, "unit-seconds").slider_node(seconds_at(now));
    slider.set_label(kit.locale.get("scrubber"));
    let response = kit.control_as(form.ui, rect, "scrubber", slider, Sense::click_and_drag());
    kit.start_focus_here();
    let track = rect.shrink2(vec2(10.0, 0.0));
    let at = |tick: Tick| {
        pos2(
            track.left() + track.width() * tick as f32 / end as f32,
            track.center().y + if review.is_some() { 14.0 } else { 6.0 },
        )
    };
    let painter = form.painter();
    match review {
        Some(review) => {
            let span_of = |turn: usize| (at(review.notes[turn].since).x, at(review.turns[turn].tick).x);
            timeline::paint(painter, theme, track.with_max_y(at(0).y - 4.0), review, span_of);
        }
        None => paint_clears(painter, theme, replay, at),
    }
    painter.line_segment([at(0), at(end)], Stroke::new(4.0, theme.outline));
    painter.line_segment([at(0), at(now)], Stroke::new(4.0, theme.accent));
    painter.circle(at(now), 8.0, theme.accent, Stroke::new(if response.has_focus() { 2.5 } else { 0.0 }, theme.text));
    match (form.sideways(&response), response.interact_pointer_pos()) {
        (-1, _) => Some(Scrub::StepTo(replay.previous_piece(now))),
        (1, _) => Some(Scrub::StepTo(replay.next_piece(now))),
        (_, Some(pointer)) => {
            let share = ((pointer.x - track.left()) / track.width()).clamp(0.0, 1.0);
            Some(Scrub::DragTo((share * end as f32) as Tick))
        }
        (_, None) => response.clicked().then_some(Scrub::Toggle),
    }
}

/// A mark for each clear, as tall as its lines, with a dot for a spin.
fn paint_clears(painter: &Painter, theme: &Theme, replay: &Replay, at: impl Fn(Tick) -> Pos2) {
    let mut last_x = f32::MIN;
    let mut last_weight = 0;
    for mark in replay.marks.iter().filter(|mark| mark.cleared > 0 || mark.is_spin) {
        // A long game has far more clears than the track has pixels.
        let foot = at(mark.tick) - vec2(0.0, 5.0);
        let weight = if mark.is_spin { 5 } else { mark.cleared.min(4) };
        if foot.x >= last_x + 2.0 || weight > last_weight {
            last_x = foot.x;
            last_weight = weight;
            let color = if weight >= 4 { theme.text } else { theme.dim };
            painter.line_segment(
                [foot, foot - vec2(0.0, 2.0 + 3.0 * mark.cleared.min(4) as f32)],
                Stroke::new(1.5, color),
            );
            if mark.is_spin {
                painter.circle_filled(foot - vec2(0.0, 17.0), 2.5, theme.accent);
            }
        }
    }
}
