//! Game over and victory: the result, and the run charted against the player's best.

use bevy::prelude::*;
use bevy_egui::egui::{Align2, Pos2, pos2};
use stackwell_engine::{
    Game, Outcome, Summary,
    mode::{Figure, Measure},
    rules::{Rank, Scoring},
    timeline::{Replay, link::Shared},
};

use super::{add_screen, journey, merit, online, versus};
use crate::{
    base::{pacing::KeepAwake, screen::Screen, settings::Settings},
    board::{Belts, Board},
    features::online::Online,
    features::review::StartReview,
    layout::GAP,
    session::{GameResult, Leave, NextRound, Opening, PlayerLibrary, Restart, Session, Watch},
    ui::{
        copying::copy_link,
        hud::{HudValues, split_times, time_limit_ms, two_games},
        stray_presses::StrayPresses,
        wording,
    },
    widgets::{Button, Form, Kit, Series, heading, plain},
};

const CHART_HEIGHT: f32 = 96.0;
const CARD_MARGINS: f32 = 28.0;
/// Achievements arrive after the card is first drawn, and must not push anything out.
const ACHIEVEMENTS_HEIGHT: f32 = 40.0;
const SPLITS_A_ROW: usize = 5;
/// The latest are shown, as the HUD does.
const MOST_SPLITS: usize = 10;
const NOT_IN_RESULT: [Figure; 10] = [
    Figure::Score,
    Figure::ExactTime,
    Figure::TimeLeft,
    Figure::LinesLeft,
    Figure::PiecesLeft,
    Figure::Splits,
    Figure::PieceCounts,
    Figure::Zone,
    Figure::Combo,
    Figure::BackToBack,
];

pub(super) fn plugin(app: &mut App) {
    add_screen(app, Screen::Over, draw);
}

fn draw(
    kit: Kit,
    (mut result, session): (If<ResMut<GameResult>>, If<Res<Session>>),
    (board, belts): (Res<Board>, Res<Belts>),
    (settings, time): (Res<Settings>, Res<Time<Real>>),
    (stray, online, library): (Res<StrayPresses>, Res<Online>, Res<PlayerLibrary>),
    mut commands: Commands,
) {
    if session.is_ended_by_server() {
        return;
    }
    let is_listening = !result.ignores_input(&time);
    if result.is_staged {
        // The card comes in the next frame, so that the press which calls for it chooses nothing on it.
        result.is_staged = !(result.is_stage_over(&time) || (is_listening && stray.has_fresh_press));
        commands.write_message(KeepAwake);
        return;
    }
    let mut chosen = None;
    kit.card("result", |form| {
        if session.mode.is_stage() {
            show_stage(form, &result, &session, &board, &belts);
        } else if let (Some(before), Some(games)) = (session.terms.versus, two_games(&board)) {
            versus::show_round(form, before, games);
            merit::show_medal(form, &result, &session.mode);
        } else if let Opening::FreeForAll(before) = &session.opening {
            versus::show_placings(form, &session, before, &Vec::from_iter(board.games()));
        } else {
            let tells_goal = library.needs_the_goal_told(&session.mode) && result.summary.lines == 0;
            show_result(form, &result, &session, &board, &belts, tells_goal);
        }
        if let Some(dealt) = session.online() {
            online::show_verdict(form, &online, dealt.id);
        }
        merit::show_achievements(form, &result);
        form.is_enabled = is_listening;
        match session.mode.id.filter(|_| session.mode.is_stage()) {
            Some(id) => {
                journey::offer_stage_buttons(form, id, &result, &library.honours, stray.is_last_stray, &mut commands)
            }
            None => chosen = offer_buttons(form, &result, &session, &board),
        }
    });
    match (chosen.filter(|_| !stray.is_last_stray), &result.run) {
        (Some("next-round"), _) if result.next_round.is_some() => commands.trigger(NextRound),
        (Some("next-round" | "rematch" | "retry"), _) => commands.trigger(Restart),
        (Some("menu"), _) => commands.trigger(Leave),
        (Some("screen-review"), Some(run)) => commands.trigger(StartReview(run.clone())),
        (Some("watch"), Some(run)) => commands.trigger(Watch(run.clone())),
        (Some("copy-link"), Some(run)) => {
            copy_link(&settings, &Shared::Replay(run.record.clone().into()), &mut commands)
        }
        _ => {}
    }
    if is_listening && kit.escaped() {
        commands.trigger(Leave);
    }
}

/// Returns the name of the one that was chosen.
fn offer_buttons(form: &mut Form, result: &GameResult, session: &Session, board: &Board) -> Option<&'static str> {
    let kit = form.kit;
    let again = match (&result.next_round, session.terms.versus) {
        (Some(_), _) => "next-round",
        (None, Some(_)) => "rematch",
        (None, None) => match session.party() {
            Some(party) if party.after(board.games()).is_decided() => "rematch",
            Some(_) => "next-round",
            None => "retry",
        },
    };
    let is_cramped = !kit.is_short() && !has_room_for(form, 0.0);
    let mut chosen = form.primary(again, None).then_some(again);
    let can_review = stackwell_coach::review::is_possible(&session.mode, &result.summary);
    let mut names = vec!["watch", "copy-link", "menu"];
    if can_review {
        names.insert(0, "screen-review");
    }
    // A phone that is upright fits three in a row, and the replay has the link too.
    if is_cramped && can_review {
        names.retain(|&name| name != "copy-link");
    }
    for row in names.chunks(if kit.is_short() || is_cramped || !can_review { 4 } else { 2 }) {
        for (rect, &name) in form.cells(row.len(), kit.target()).zip(row) {
            let is_enabled = form.is_enabled && (name == "menu" || result.run.is_some());
            if kit.button(form.ui, rect, &Button { is_enabled, ..kit.labelled(name) }) {
                chosen = Some(name);
            }
        }
    }
    chosen
}

fn show_stage(form: &mut Form, result: &GameResult, session: &Session, board: &Board, belts: &Belts) {
    let Kit { locale, theme, .. } = form.kit;
    let is_won = result.has_earned_medal();
    form.line(&locale.mode_name(&session.mode), plain(14.0), theme.dim);
    form.line(locale.get(if is_won { "stage-cleared" } else { "stage-failed" }), heading(24.0), theme.text);
    if let Some(failure) = board.main().and_then(|game| game.progress().failure) {
        form.line(&locale.named("failure", failure), plain(14.0), theme.dim);
    } else if !is_won && time_limit_ms(session.mode.rules()).is_some_and(|limit| result.summary.time_ms >= limit) {
        form.line(locale.get("stage-out-of-time"), plain(14.0), theme.dim);
    }
    if is_won {
        merit::show_medal(form, result, &session.mode);
    } else {
        journey::show_tip(form, result);
    }
    let measure = session.mode.medals().map(|medals| medals.measure);
    let figures = match measure {
        Some(Measure::Score) => [Figure::Score, Figure::Time],
        Some(Measure::Lines) => [Figure::Lines, Figure::Time],
        _ => [Figure::ExactTime, Figure::Pieces],
    };
    form.facts(&HudValues::of(board, belts).read(locale, figures));
}

fn show_result(
    form: &mut Form,
    result: &GameResult,
    session: &Session,
    board: &Board,
    belts: &Belts,
    tells_goal: bool,
) {
    let Kit { locale, theme, .. } = form.kit;
    let summary = &result.summary;
    let rank = session.mode.rank();
    // On a phone held sideways, the buttons matter more than the chart.
    let is_short = form.kit.is_short();
    let outcome = locale.named("outcome", summary.outcome.unwrap_or(Outcome::Lost));
    if session.terms.daily.is_some() && !is_short {
        form.line(locale.get("screen-daily"), plain(14.0), theme.dim);
    }
    form.line(&outcome, heading(if is_short { 20.0 } else { 26.0 }), theme.text);
    if tells_goal && !is_short {
        form.remark(locale.get("how-to-clear"), theme.text);
    }
    if let Some(failure) = board.main().and_then(|game| game.progress().failure) {
        form.line(&locale.named("failure", failure), plain(14.0), theme.dim);
    }
    let color = if result.is_best { theme.gold } else { theme.accent };
    if rank != Rank::Time || summary.outcome == Some(Outcome::Won) {
        form.line(&locale.result(rank, summary), heading(if is_short { 28.0 } else { 42.0 }), color);
    }
    // A bare number would be read as points.
    let counted = match session.mode.rules().map(|rules| rules.scoring) {
        Some(Scoring::Clears) => Some(Figure::Clears),
        Some(Scoring::Combo) => Some(Figure::Combo),
        _ => None,
    };
    for (label, _) in HudValues::of(board, belts).read(locale, counted) {
        form.line(&label, plain(14.0), theme.accent);
    }
    merit::compare_with_best(form, result, rank);
    merit::show_medal(form, result, &session.mode);
    // Such a game is set apart in the records, and so is any best that it has just been compared with.
    let set_apart =
        if session.terms.played_on { Some(locale.get("terms-played-on")) } else { locale.unfairness(result.fairness) };
    if let Some(label) = set_apart {
        form.line(&locale.with("set-apart", label), plain(12.0), theme.dim);
    }
    if let Some(game) = belts.main() {
        form.line(&format!("{:☆<3}", "★".repeat(summary.level as usize)), plain(26.0), theme.accent);
        if game.accuracy_percent() < game.rules().least_accuracy {
            form.line(&locale.with("accuracy-needed", game.rules().least_accuracy), plain(14.0), theme.danger);
        }
    }
    form.facts(&HudValues::of(board, belts).read(locale, figures(session)));
    if let Some(game) = board.main().filter(|_| session.mode.look.figures.contains(&Figure::Splits)) {
        show_splits(form, game, session);
    }
    if board.main().is_some()
        && summary.lines > 0
        && !is_short
        && has_room_for(form, merit::CLEARS_HEIGHT + ACHIEVEMENTS_HEIGHT)
    {
        merit::count_clears(form, result);
    }
    let has_got_anywhere = wording::headway(rank, summary).1 > 0;
    if !is_short && has_got_anywhere && has_room_for(form, CHART_HEIGHT + ACHIEVEMENTS_HEIGHT) {
        chart(form, result, session);
    }
}

/// Whether so much more would still leave the card's three rows of buttons in view.
fn has_room_for(form: &Form, height: f32) -> bool {
    let buttons = 3.0 * (form.kit.target() + GAP);
    form.ui.min_rect().height() + height + buttons + CARD_MARGINS <= form.kit.layout.card.height()
}

/// The card stands in front of the HUD's list of them.
fn show_splits(form: &mut Form, game: &Game, session: &Session) {
    let kit = form.kit;
    let splits = split_times(kit, game, session);
    let shown = &splits[splits.len().saturating_sub(MOST_SPLITS)..];
    for row in shown.chunks(SPLITS_A_ROW) {
        for (rect, split) in form.cells(shown.len().min(SPLITS_A_ROW), 30.0).zip(row) {
            let (above, below) = rect.split_top_bottom_at_fraction(0.45);
            let name = split.lead.as_ref().map_or(split.name.clone(), |lead| format!("{}  {lead}", split.name));
            kit.fit(form.painter(), above, Align2::CENTER_CENTER, &name, plain(11.0), split.color);
            kit.fit(form.painter(), below, Align2::CENTER_CENTER, &split.value, plain(14.0), kit.theme.text);
        }
    }
}

/// Three of the mode's own figures, leaving out the one in the headline and those that matter only during play.
fn figures(session: &Session) -> Vec<Figure> {
    let headline = match (session.mode.rank(), session.mode.rules().map(|rules| rules.scoring)) {
        (Rank::Lines, _) => Figure::Lines,
        (Rank::Level, _) => Figure::Level,
        (Rank::Endurance, _) => Figure::Time,
        (_, Some(Scoring::Clears)) => Figure::Clears,
        (_, Some(Scoring::Combo)) => Figure::BestCombo,
        _ => Figure::Score,
    };
    let is_useful = |figure: &Figure| *figure != headline && !NOT_IN_RESULT.contains(figure);
    let mut figures: Vec<Figure> = session.mode.look.figures.iter().copied().filter(is_useful).collect();
    let fillers: &[Figure] =
        if session.mode.is_conveyor() { &[Figure::Time] } else { &[Figure::Time, Figure::Lines, Figure::Pieces] };
    figures.extend(fillers.iter().filter(|filler| is_useful(filler) && !session.mode.look.figures.contains(filler)));
    figures.retain(|&figure| ![Figure::FinesseFaults, Figure::Finesse].contains(&figure));
    figures.truncate(3);
    // Wherever finesse is judged, it has the last place.
    if session.mode.rules().is_some_and(|rules| rules.judges_finesse()) {
        figures.truncate(2);
        figures.push(Figure::Finesse);
    }
    figures
}

fn chart(form: &mut Form, result: &GameResult, session: &Session) {
    let Kit { locale, theme, .. } = form.kit;
    let rank = session.mode.rank();
    // Its room is kept, so that the buttons do not move when it comes.
    if result.run.is_none() {
        form.row(CHART_HEIGHT);
        return;
    }
    let progress = |summary: &Summary| pos2(summary.time_ms as f32, wording::headway(rank, summary).1 as f32);
    let points = |replay: &Replay| {
        let marks = replay.marks.iter().step_by(replay.marks.len() / 400 + 1).map(|mark| &mark.summary);
        [Pos2::ZERO].into_iter().chain(marks.chain([&replay.record.ending.summary]).map(progress)).collect()
    };
    let compared_with = match session.race_ghost() {
        Some(ghost) => (Some(ghost), "rival", theme.dim),
        None => (result.best_run.as_ref(), "chart-best", theme.dim),
    };
    let runs = [(result.run.as_ref(), "chart-this-run", theme.accent), compared_with];
    let series = runs
        .into_iter()
        .filter_map(|(run, name, color)| Some(Series { name: locale.get(name).into(), color, points: points(run?) }));
    form.chart(&series.collect::<Vec<_>>(), CHART_HEIGHT, |value| locale.grouped(value as u64));
}
