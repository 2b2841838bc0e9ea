//! One piece of a review: what was in view, the best three moves, and any of their lines beside the player's own.

use bevy::prelude::*;
use bevy_egui::egui::{Align2, Sense, Stroke, StrokeKind};
use stackwell_bot::Move;
use stackwell_coach::review::{Choices, Review};
use stackwell_engine::{Game, timeline::Position};

use super::{
    boards::{self, Frame},
    sentences, timeline, watch,
};
use crate::{
    base::screen::{Navigate, Screen},
    features::{
        practice::Practise,
        review::{Inspect, Reviewing},
    },
    layout::GAP,
    session::{KeepPosition, SetBookmark, Viewer},
    widgets::{ButtonStyle, Form, Kit, heading},
};

/// How far the player has gone into the piece that is in view.
#[derive(Default)]
pub(super) struct Browsing {
    piece: u32,
    /// Which of the top moves is beside the player's own, and how many moves of both lines have been stepped past.
    choice: usize,
    step: usize,
}

pub(super) fn draw(
    kit: Kit,
    reviewing: Option<Res<Reviewing>>,
    viewer: Option<Res<Viewer>>,
    mut browsing: Local<Browsing>,
    mut commands: Commands,
) {
    // On a phone held sideways, one column would leave the boards below the fold.
    let has_two_columns = kit.is_short() && !kit.layout.is_portrait;
    let title = kit.locale.named("screen", Screen::ReviewPiece);
    let (body, wants_back) = kit.page_header(&title, if has_two_columns { 900.0 } else { 560.0 });
    if wants_back {
        commands.trigger(Navigate::Back);
    }
    let Some(reviewing) = &reviewing else { return };
    let Some(inspected) = &reviewing.inspected else { return };
    let Some(turn) = reviewing.turn_of(inspected.piece) else { return };
    if browsing.piece != inspected.piece {
        *browsing = Browsing { piece: inspected.piece, ..default() };
    }
    let review = &reviewing.review;
    let game = review.game_before(turn);
    let mut show_boards = |form: &mut Form| {
        compare_lines(form, review, turn, &game, inspected.choices.as_ref(), &mut browsing);
        offer_choices(form, review, &game, inspected.choices.as_ref(), &mut browsing);
    };
    let (left, right) = body.split_left_right_at_fraction(0.57);
    kit.scroller("page", if has_two_columns { left.with_max_x(left.right() - 3.0 * GAP) } else { body }, |form| {
        let stepped_to = choose_turn(form, review, turn);
        show_verdict(form, review, turn);
        boards::show_queue(form, &game, &review.replay.mode.look);
        if !has_two_columns {
            show_boards(form);
        }
        let next_mistake = offer_ways_on(form, reviewing, turn, viewer.is_some(), &mut commands);
        if let Some(wanted) = next_mistake.or(stepped_to) {
            commands.trigger(Inspect(review.notes[wanted].piece));
        }
    });
    if has_two_columns {
        kit.scroller("boards", right, show_boards);
    }
}

/// Returns the turn of the next mistake, if that was asked for.
fn offer_ways_on(
    form: &mut Form,
    reviewing: &Reviewing,
    turn: usize,
    has_viewer: bool,
    commands: &mut Commands,
) -> Option<usize> {
    let review = &reviewing.review;
    if form.button("retry-here") {
        retry(review.puzzle_at(turn), commands);
    }
    match form.buttons(&["keep-short", "next-mistake", "watch-from-here"])? {
        "keep-short" => commands.trigger(KeepPosition(review.puzzle_at(turn))),
        "next-mistake" => {
            let mut later_first = (turn + 1..review.turns.len()).chain(0..turn);
            return later_first.find(|&other| review.notes[other].grade.is_mistake());
        }
        _ => watch(reviewing, has_viewer, review.notes[turn].appeared_at, commands),
    }
    None
}

pub(super) fn retry(puzzle: Position, commands: &mut Commands) {
    commands.trigger(SetBookmark);
    commands.trigger(Practise::from_review(puzzle));
}

fn choose_turn(form: &mut Form, review: &Review, turn: usize) -> Option<usize> {
    let kit = form.kit;
    let all: Vec<usize> = (0..review.turns.len()).collect();
    let describe = |&turn: &usize| format!("{} / {}", review.notes[turn].piece, review.replay.marks.len());
    let stepped_to = form.pick("piece", kit.locale.get("review-falling"), &all, &turn, describe).copied();
    kit.start_focus_here();
    stepped_to.or(timeline::show(form, review, 44.0, Some(turn)))
}

fn show_verdict(form: &mut Form, review: &Review, turn: usize) {
    let Kit { locale, theme, .. } = form.kit;
    let (title, mut why) = sentences::verdict(locale, review, turn);
    if let Some(keys) = sentences::right_keys(locale, review, turn) {
        why += &format!("\n{}", locale.with("review-right-keys", keys));
    }
    let rect = form.row(22.0);
    let color = timeline::color_of(theme, review.notes[turn].grade);
    form.kit.fit(form.painter(), rect, Align2::LEFT_CENTER, &title, heading(17.0), color);
    // The room is the same for every piece, so that the boards stay in place while the player steps through the game.
    let rect = form.row(36.0);
    form.wrapped(rect, &why, 14, theme.dim);
    form.kit.announce(&format!("{title}. {why}"));
}

fn compare_lines(
    form: &mut Form,
    review: &Review,
    turn: usize,
    game: &Game,
    choices: Option<&Choices>,
    browsing: &mut Browsing,
) {
    let Kit { locale, theme, .. } = form.kit;
    let judgement = &review.turns[turn].judgement;
    let other = choices.and_then(|choices| choices.top.get(browsing.choice)).map(|(_, line)| line);
    let lines = [(choices.map(|choices| &choices.played), &judgement.played), (other, &judgement.better)];
    let [own_moves, other_moves] =
        lines.map(|(line, first)| line.map_or(std::slice::from_ref(first), |line| &line.moves));
    let steps = own_moves.len().max(other_moves.len());
    let frame = |moves: &[Move], step: usize| Frame::after(game, &moves[..moves.len().min(step + 1)]);
    let rows = (0..steps).flat_map(|step| [frame(own_moves, step).rows(), frame(other_moves, step).rows()]).max();

    let other_name = match browsing.choice {
        0 if other_moves[0] == judgement.played => locale.get("grade-best").into(),
        0 if other_moves[0].holds && !judgement.played.holds => locale.get("review-better-hold").into(),
        0 => locale.get("review-better").into(),
        place => locale.with("review-choice", place + 1),
    };
    let labels =
        [(locale.get("review-yours").into(), lines[0].0), (other_name, other)].map(|(name, line): (String, _)| {
            match line.filter(|_| game.rules().versus) {
                Some(line) => format!("{name} · {} {}", locale.get("figure-attack"), line.attack),
                None => name,
            }
        });
    let own_color = timeline::color_of(theme, review.notes[turn].grade);
    let sides = [
        (&frame(own_moves, browsing.step), labels[0].as_str(), own_color),
        (&frame(other_moves, browsing.step), labels[1].as_str(), theme.accent),
    ];
    let between = boards::side_by_side(form, &review.replay.mode.look, rows.unwrap_or(0).max(10), sides);
    timeline::paint_worth_bar(form.painter(), theme, between, review, turn);
    let all: Vec<usize> = (0..steps).collect();
    browsing.step = browsing.step.min(steps - 1);
    form.select("review-step", &all, &mut browsing.step, |step| format!("{} / {steps}", step + 1));
}

fn offer_choices(form: &mut Form, review: &Review, game: &Game, choices: Option<&Choices>, browsing: &mut Browsing) {
    let kit = form.kit;
    let rects = form.cells(3, 120.0);
    let Some(choices) = choices else { return };
    let frames: Vec<Frame> = choices.top.iter().map(|(_, line)| Frame::after(game, &line.moves[..1])).collect();
    let rows = frames.iter().map(Frame::rows).max().unwrap_or(0);
    for (place, (rect, (grade, line))) in rects.zip(&choices.top).enumerate() {
        let is_own = line.moves[0].covers_the_same(game.rules(), choices.played.moves[0].piece);
        let name = if is_own { kit.locale.get("review-yours").into() } else { kit.locale.named("grade", *grade) };
        let label = format!("{}  {name}", place + 1);
        let response = kit.control(form.ui, rect, &format!("choice-{place}"), &label, Sense::click());
        kit.face(form.ui, &response, ButtonStyle::Plain);
        if place == browsing.choice {
            form.painter().rect_stroke(rect, 10.0, Stroke::new(2.0, kit.theme.accent), StrokeKind::Inside);
        }
        let (above, room) = rect.shrink(7.0).split_top_bottom_at_y(rect.top() + 26.0);
        kit.fit(
            form.painter(),
            above,
            Align2::CENTER_TOP,
            &label,
            heading(12.0),
            timeline::color_of(&kit.theme, *grade),
        );
        frames[place].draw(form, room, &review.replay.mode.look, rows);
        if response.clicked() {
            browsing.choice = place;
        }
    }
}
