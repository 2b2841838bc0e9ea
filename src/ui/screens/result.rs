//! Game over and victory: the result, and the run charted against the player's best.

use bevy::prelude::*;
use bevy_egui::egui::{Pos2, pos2};
use stackwell_engine::{
    Outcome, Summary,
    mode::Figure,
    rules::Rank,
    timeline::{Replay, link::Shared},
};

use super::{add_screen, review::StartReview, share::copy_link, versus};
use crate::{
    board::Board,
    conveyor::Belts,
    screen::Screen,
    session::{Leave, NewGame, Opening, Restart, Session, Verdict, Watch},
    settings::Settings,
    ui::{
        hud::Standing,
        kit::{Form, Kit, Series, heading, plain},
        wording,
    },
};

pub(super) fn plugin(app: &mut App) {
    add_screen(app, Screen::Over, draw);
}

fn draw(
    kit: Kit,
    (verdict, session): (If<Res<Verdict>>, If<Res<Session>>),
    (board, belts): (Res<Board>, Res<Belts>),
    (settings, time): (Res<Settings>, Res<Time<Real>>),
    mut commands: Commands,
) {
    let is_listening = !verdict.is_deaf(&time);
    kit.card("result", |form| {
        let round = match (session.terms.versus, &board.seats[..]) {
            (Some(versus), [first, second]) => Some(versus::show_round(form, versus, [&first.game, &second.game])),
            _ => {
                show_result(form, &verdict, &session, &board, &belts);
                None
            }
        };
        form.is_enabled = is_listening;
        match round.filter(|versus| versus.winner().is_none()) {
            Some(versus) if form.primary("next-round", None) => {
                commands.trigger(NewGame { mode: session.mode.clone(), opening: Opening::Round(versus) })
            }
            None if form.primary(if round.is_some() { "rematch" } else { "retry" }, None) => commands.trigger(Restart),
            _ => {}
        }
        let can_review = stackwell_coach::review::is_possible(&session.mode, &verdict.summary);
        let names: Vec<&str> =
            can_review.then_some("screen-review").into_iter().chain(["watch", "copy-link", "menu"]).collect();
        for row in names.chunks(if kit.is_short() || !can_review { 4 } else { 2 }) {
            match (form.buttons(row), &verdict.run) {
                (Some("menu"), _) => commands.trigger(Leave),
                (Some("screen-review"), Some(run)) => commands.trigger(StartReview(run.clone())),
                (Some("watch"), Some(run)) => commands.trigger(Watch(run.clone())),
                (Some(_), Some(run)) => {
                    copy_link(&kit, &settings, &Shared::Replay(run.record.clone().into()), &mut commands)
                }
                _ => {}
            }
        }
    });
    if is_listening && kit.escaped() {
        commands.trigger(Leave);
    }
}

fn show_result(form: &mut Form, verdict: &Verdict, session: &Session, board: &Board, belts: &Belts) {
    let (locale, theme, summary, rank) = (&form.kit.locale, &form.kit.theme, &verdict.summary, session.mode.rank());
    // On a phone held sideways, the buttons matter more than the chart.
    let is_short = form.kit.is_short();
    let outcome = locale.named("outcome", summary.outcome.unwrap_or(Outcome::Lost));
    form.line(&outcome, heading(if is_short { 20.0 } else { 26.0 }), theme.text);
    if rank == Rank::Score || summary.outcome == Some(Outcome::Won) {
        form.line(&wording::result(rank, summary), heading(if is_short { 28.0 } else { 42.0 }), theme.accent);
    }
    match &verdict.previous_best {
        _ if verdict.is_best => form.line(locale.get("new-best"), heading(14.0), theme.accent),
        Some(best) => {
            form.line(&locale.with("your-best", wording::result(rank, &best.summary)), plain(14.0), theme.dim)
        }
        None => {}
    }
    if let Some(game) = belts.first() {
        form.line(&format!("{:☆<3}", "★".repeat(summary.level as usize)), plain(26.0), theme.accent);
        if game.accuracy_percent() < game.rules().least_accuracy {
            form.line(&locale.with("accuracy-needed", game.rules().least_accuracy), plain(14.0), theme.danger);
        }
    }
    form.facts(&Standing::of(board, belts).read(locale, figures(session)));
    if !is_short {
        chart(form, verdict, rank);
    }
}

/// Three of the mode's own figures, leaving out the one in the headline and those that count down.
fn figures(session: &Session) -> Vec<Figure> {
    let is_useful = |figure: &Figure| {
        !matches!(
            figure,
            Figure::Score
                | Figure::ExactTime
                | Figure::TimeLeft
                | Figure::LinesLeft
                | Figure::Splits
                | Figure::PieceCounts
        )
    };
    let mut figures: Vec<Figure> = session.mode.look.figures.iter().copied().filter(is_useful).collect();
    let fillers = [Figure::Time, Figure::Lines, Figure::Pieces].into_iter().take(if session.mode.rules().is_some() {
        3
    } else {
        1
    });
    figures.extend(fillers.filter(|filler| !session.mode.look.figures.contains(filler)));
    figures.retain(|&figure| figure != Figure::FinesseFaults);
    // Wherever finesse is judged, it has the last place.
    let judges_finesse = session.mode.rules().is_some_and(|rules| rules.judges_finesse());
    figures.truncate(3 - usize::from(judges_finesse));
    figures.extend(judges_finesse.then_some(Figure::FinesseFaults));
    figures
}

fn chart(form: &mut Form, verdict: &Verdict, rank: Rank) {
    let (locale, theme) = (&form.kit.locale, &form.kit.theme);
    let progress = |summary: &Summary| {
        pos2(summary.time_ms as f32, if rank == Rank::Time { summary.lines as f32 } else { summary.score as f32 })
    };
    let points = |replay: &Replay| {
        let marks = replay.marks.iter().step_by(replay.marks.len() / 400 + 1).map(|mark| &mark.summary);
        [Pos2::ZERO].into_iter().chain(marks.chain([&replay.record.ending.summary]).map(progress)).collect()
    };
    let runs = [(&verdict.run, "chart-this-run", theme.accent), (&verdict.best_run, "chart-best", theme.dim)];
    let series = runs.into_iter().filter_map(|(run, name, color)| {
        Some(Series { marks: Vec::new(), name: locale.get(name).into(), color, points: points(run.as_ref()?) })
    });
    form.chart(&series.collect::<Vec<_>>(), 96.0, |value| wording::grouped(value as u64));
}
