//! The coach's review of a game.

mod boards;
mod pace;
mod piece;
mod sentences;
pub(super) mod timeline;

use bevy::prelude::*;
use bevy_egui::egui::Align2;
use boards::Frame;
use stackwell_coach::review::{Judgement, MAX_PIECES, Mistake, Review};
use stackwell_engine::Tick;

use super::{add_screen, history::ENTRY_HEIGHT, page};
use crate::{
    base::screen::{Navigate, Screen},
    features::{
        practice::Train,
        review::{Inspect, ReviewSide, Reviewing},
    },
    session::{DrillSteps, GameResult, KeepPosition, NextRound, Seek, Session, SetBookmark, Trainer, Viewer, Watch},
    widgets::{Button, Form, Icon, Kit, heading, plain},
};

const ENTRIES_A_PAGE: usize = 5;
/// A lesson from one game's mistakes has the worst of them, in the order in which they were made.
const MOST_LEARNT: usize = 10;
/// In tenths of a percent. A game can be poor by many small errors, with none that is large enough to be a mistake.
const LEAST_ACCURACY_PRAISED: u32 = 750;

pub(super) fn plugin(app: &mut App) {
    add_screen(app, Screen::Review, draw);
    add_screen(app, Screen::ReviewPiece, piece::draw);
}

#[derive(Default)]
struct Pages {
    mistakes: usize,
    pace: pace::Pages,
}

fn draw(
    kit: Kit,
    reviewing: Option<Res<Reviewing>>,
    session: Option<Res<Session>>,
    result: Option<Res<GameResult>>,
    viewer: Option<Res<Viewer>>,
    mut pages: Local<Pages>,
    mut commands: Commands,
) {
    // A review that was not opened from a replay is of the game whose result lies behind it.
    let is_between_rounds = viewer.is_none() && result.is_some_and(|result| result.next_round.is_some());
    page(&kit, &mut commands, |form, commands| {
        let (Some(reviewing), Some(session)) = (&reviewing, &session) else { return };
        let review = &reviewing.review;
        choose_side(form, reviewing, session, commands);
        match reviewing.percent() {
            Some(percent) => {
                *pages = Pages::default();
                show_progress(form, percent);
            }
            None => show_summary(form, review),
        }
        if let Some(turn) = timeline::show(form, review, 72.0, None) {
            commands.trigger(Inspect(review.notes[turn].piece));
        }
        form.paragraph(
            &format!("{} {}", kit.locale.get("review-timeline"), kit.locale.named("aim", review.aim)),
            kit.theme.dim,
        );
        let ranked = review.ranked_mistakes();
        if !ranked.is_empty() && form.primary("learn", Some(Icon::Bulb)) {
            learn(review, &ranked, commands);
        }
        if form.button("watch-graded") {
            watch(reviewing, viewer.is_some(), 0, commands);
        }
        if review.is_race() && reviewing.percent().is_none() {
            pace::show(form, review, &mut pages.pace, commands);
        }
        for (place, mistake) in review.mistakes.iter().enumerate() {
            show_mistake(form, review, place, mistake, commands);
        }
        list_mistakes(form, review, &ranked[review.mistakes.len()..], &mut pages.mistakes, commands);
        if is_between_rounds && form.button("next-round") {
            commands.trigger(NextRound);
        }
    });
}

fn choose_side(form: &mut Form, reviewing: &Reviewing, session: &Session, commands: &mut Commands) {
    let locale = &form.kit.locale;
    let seats: Vec<usize> = (0..reviewing.round.sides().count()).collect();
    let name = |&seat: &usize| locale.player_name(session, seat);
    if seats.len() > 1
        && let Some(&seat) = form.pick("opponent", locale.get("screen-member"), &seats, &reviewing.seat, name)
    {
        commands.trigger(ReviewSide(seat));
    }
}

fn show_progress(form: &mut Form, percent: usize) {
    let theme = &form.kit.theme;
    form.line(&form.kit.locale.with("review-progress", percent), plain(16.0), theme.text);
    let bar = form.row(10.0);
    form.painter().rect_filled(bar, 5.0, theme.control);
    form.painter().rect_filled(bar.with_max_x(bar.left() + bar.width() * percent as f32 / 100.0), 5.0, theme.accent);
}

fn show_summary(form: &mut Form, review: &Review) {
    let Kit { locale, theme, .. } = form.kit;
    let facts = [
        ("review-accuracy", locale.accuracy(review.accuracy())),
        ("review-mistakes", review.mistake_count().to_string()),
        ("figure-pieces", review.turns.len().to_string()),
    ];
    let facts = facts.map(|(id, value)| (locale.get(id).to_owned(), value));
    form.facts(&facts);
    for (label, value) in facts {
        form.kit.announce(&format!("{label}: {value}"));
    }
    if review.mistakes.is_empty() && review.accuracy() >= LEAST_ACCURACY_PRAISED {
        form.line(locale.get("review-clean"), heading(18.0), theme.accent);
    }
    for finding in review.findings() {
        form.paragraph(&sentences::finding(locale, finding), theme.text);
    }
    if review.replay.marks.len() > MAX_PIECES {
        form.paragraph(&locale.with("review-cut", MAX_PIECES), theme.dim);
    }
    if review.replay.record.origin().is_some_and(|origin| origin.differs) {
        form.paragraph(locale.get("imported-game-differs"), theme.danger);
    }
}

fn learn(review: &Review, ranked: &[usize], commands: &mut Commands) {
    let mut turns = ranked[..ranked.len().min(MOST_LEARNT)].to_vec();
    turns.sort_unstable();
    let puzzles = turns.into_iter().map(|turn| review.puzzle_at(turn)).collect();
    commands.trigger(SetBookmark);
    commands.trigger(Train::from_review(Trainer::Puzzles(DrillSteps::new(puzzles))));
}

/// Goes to the replay, whose timeline has the grades. `is_open` says that it lies behind this screen already.
fn watch(reviewing: &Reviewing, is_open: bool, from: Tick, commands: &mut Commands) {
    if is_open {
        commands.trigger(Navigate::BackTo(Screen::Replay));
    } else {
        commands.trigger(Watch(reviewing.round.clone()));
    }
    commands.trigger(Seek(from));
}

fn show_mistake(form: &mut Form, review: &Review, place: usize, mistake: &Mistake, commands: &mut Commands) {
    let kit = form.kit;
    let Kit { locale, theme, .. } = kit;
    let Judgement { played, better, reason, .. } = review.turns[mistake.turn].judgement;
    let title = format!("{}  {}", place + 1, sentences::fault(locale, review, mistake.turn));
    form.ui.add_space(6.0);
    let rect = form.row(22.0);
    kit.fit(form.painter(), rect, Align2::LEFT_CENTER, &title, heading(17.0), theme.text);
    form.paragraph(&locale.named("why", reason), theme.dim);

    let [own, other] = [played, better].map(|placed| Frame::after(&mistake.before, &[placed]));
    let other_name = locale.get(if better.holds && !played.holds { "review-better-hold" } else { "review-better" });
    let sides = [(&own, locale.get("review-yours"), theme.danger), (&other, other_name, theme.accent)];
    boards::side_by_side(form, &review.replay.mode.look, own.rows().max(other.rows()), sides);
    let buttons = [("retry-here", "retry"), ("open-piece", "open-piece"), ("keep-puzzle", "keep-short")];
    for (rect, (id, label)) in form.cells(3, kit.target()).zip(buttons) {
        if !kit.button(form.ui, rect, &Button { name: &format!("{id}-{place}"), ..kit.labelled(label) }) {
            continue;
        }
        match id {
            "retry-here" => piece::retry(review.puzzle(mistake), commands),
            "open-piece" => commands.trigger(Inspect(review.notes[mistake.turn].piece)),
            _ => commands.trigger(KeepPosition(review.puzzle(mistake))),
        }
    }
}

fn list_mistakes(form: &mut Form, review: &Review, turns: &[usize], page: &mut usize, commands: &mut Commands) {
    let locale = &form.kit.locale;
    for &turn in paged(form, "review-more-mistakes", turns, page) {
        let piece = review.notes[turn].piece;
        let why = locale.named("why", review.turns[turn].judgement.reason);
        let rect = form.row(ENTRY_HEIGHT);
        if form.entry(rect, &format!("mistake-{piece}"), [&sentences::fault(locale, review, turn), &why, ""], 0.0) {
            commands.trigger(Inspect(piece));
        }
    }
}

/// Shows the heading of a list that is not empty, which also turns its pages. Returns the items of the page.
fn paged<'a, T>(form: &mut Form, name: &str, items: &'a [T], page: &mut usize) -> &'a [T] {
    let pages: Vec<usize> = (0..items.len().div_ceil(ENTRIES_A_PAGE)).collect();
    match pages.len() {
        0 => return &[],
        1 => form.section(form.kit.locale.get(name)),
        count => form.select(name, &pages, page, |page| format!("{} / {count}", page + 1)),
    }
    items.chunks(ENTRIES_A_PAGE).nth(*page).unwrap_or_default()
}
