//! The share of queues that can clear the practice room's board, and the fewest solutions that serve them.

use bevy::prelude::*;
use bevy_egui::egui::Align2;
use stackwell_coach::{
    fumen::{self, Field, Page},
    solver::{Goal, Lines},
};
use stackwell_engine::Game;
use stackwell_tasks::{ClearChance, SurveyClears, SurveyStep};

use super::{add_screen, page, pictures};
use crate::{
    base::{
        jobs::{JobHandle, Jobs},
        screen::Screen,
    },
    board::Board,
    session::Session,
    ui::copying::copy_fumen,
    widgets::{Form, Kit, heading, plain},
};

const MOST_PATTERN_CHARS: usize = 2000;
const SOLUTIONS_A_PAGE: usize = 6;

pub(super) fn plugin(app: &mut App) {
    app.add_systems(OnEnter(Screen::Clears), begin)
        .add_systems(OnExit(Screen::Clears), |mut commands: Commands| commands.remove_resource::<Survey>());
    add_screen(app, Screen::Clears, draw);
}

#[derive(Resource, Default)]
struct Survey {
    pattern: String,
    percent: u32,
    chance: Option<ClearChance>,
    solutions: Vec<Page>,
    page: usize,
    failure: Option<String>,
    job: Option<JobHandle>,
}

impl Survey {
    fn start(pattern: String, game: &Game, session: &Session, jobs: &Jobs) -> Self {
        let task =
            SurveyClears { mode: session.mode.reference(), board: game.grid().picture(), pattern: pattern.clone() };
        let job = jobs.run(task, |world, step| world.resource_mut::<Self>().take(step));
        Self { pattern, job: Some(job), ..default() }
    }

    fn take(&mut self, step: Result<SurveyStep, String>) {
        match step {
            Ok(SurveyStep::Percent(percent)) => self.percent = percent,
            Ok(SurveyStep::Counted(chance)) => self.chance = Some(chance),
            Ok(SurveyStep::Solutions(code)) => self.solutions = fumen::decode(&code).unwrap_or_default(),
            Err(reason) => self.failure = Some(reason),
        }
    }
}

/// How many pieces a queue needs for the tallest clear of the board, with one to keep in hold.
fn pieces_needed(game: &Game) -> usize {
    let goal = Field::from_rows(&game.grid().picture()).and_then(|field| Goal::new(&field, Lines::About(4)));
    let tallest = goal.ok().and_then(|goal| goal.heights.last().map(|gaps| gaps.pieces()));
    tallest.unwrap_or(0) + usize::from(game.rules().hold)
}

/// The pieces that are in view, and after them any that the bags could bring.
fn own_queue(game: &Game) -> String {
    let falling = game.piece().map(|piece| piece.dealt);
    let seen = game.held().into_iter().chain(falling).chain(game.previews()).take(pieces_needed(game));
    let mut pattern: String = seen.map(|dealt| game.letter(dealt)).collect();
    let mut left = pieces_needed(game) - pattern.len();
    let mut bag = String::from_iter(game.rest_of_bag().unwrap_or_default());
    while left > 0 {
        let (set, size) = if bag.is_empty() { ("*".into(), 7) } else { (format!("[{bag}]"), bag.len()) };
        pattern += &format!(",{set}p{}", size.min(left));
        left -= size.min(left);
        bag.clear();
    }
    pattern
}

/// Any fresh bag, unless the board needs more than one.
fn any_bag(game: &Game) -> Option<String> {
    Some(pieces_needed(game)).filter(|&pieces| pieces <= 7).map(|pieces| format!("*p{}", pieces.max(1)))
}

fn begin(board: Res<Board>, session: If<Res<Session>>, jobs: Res<Jobs>, mut commands: Commands) {
    if let Some(game) = board.main() {
        commands.insert_resource(Survey::start(
            any_bag(game).unwrap_or_else(|| own_queue(game)),
            game,
            &session,
            &jobs,
        ));
    }
}

fn draw(
    kit: Kit,
    survey: Option<ResMut<Survey>>,
    board: Res<Board>,
    session: Option<Res<Session>>,
    jobs: Res<Jobs>,
    mut commands: Commands,
) {
    page(&kit, &mut commands, |form, commands| {
        let (Some(mut survey), Some(game), Some(session)) = (survey, board.main(), session) else { return };
        show_result(form, &survey);
        let was_entered = form.text_field("clears-pattern", &mut survey.pattern, MOST_PATTERN_CHARS);
        let names: &[&str] = if any_bag(game).is_some() {
            &["clears-count", "clears-any-bag", "clears-own"]
        } else {
            &["clears-count", "clears-own"]
        };
        let wanted = match form.buttons(names) {
            Some("clears-any-bag") => any_bag(game),
            Some("clears-own") => Some(own_queue(game)),
            chosen => (chosen.is_some() || was_entered).then(|| survey.pattern.clone()),
        };
        // The focus must not start in the field, where it would bring up a phone's keyboard.
        kit.start_focus_here();
        form.note("clears-note");
        show_solutions(form, &mut survey, commands);
        if let Some(pattern) = wanted {
            *survey = Survey::start(pattern, game, &session, &jobs);
        }
    });
}

fn show_result(form: &mut Form, survey: &Survey) {
    let Kit { locale, theme, .. } = form.kit;
    let chance = survey.chance.map_or("—".into(), |chance| {
        let percent = locale.percent(locale.ratio(100.0 * chance.successes as f64, chance.queues as f64));
        format!("{percent} ({}/{})", chance.successes, chance.queues)
    });
    form.line(&chance, heading(26.0), theme.text);
    form.kit.announce(&chance);
    let is_running = survey.job.as_ref().is_some_and(|job| !job.is_finished());
    let doing = if survey.chance.is_some() { "clears-listing" } else { "clears-counting" };
    match &survey.failure {
        Some(reason) => form.paragraph(&locale.with("clears-failed", locale.cause(reason)), theme.danger),
        None if is_running => form.line(&locale.with(doing, survey.percent), plain(14.0), theme.dim),
        None => form.line(locale.get("clears-chance"), plain(14.0), theme.dim),
    }
}

fn show_solutions(form: &mut Form, survey: &mut Survey, commands: &mut Commands) {
    let Survey { solutions, page, .. } = survey;
    if solutions.is_empty() {
        return;
    }
    let kit = form.kit;
    form.section(&kit.locale.with("clears-solutions", solutions.len()));
    let rows = solutions.iter().map(|solution| solution.field.rows().len()).max().unwrap_or(0) as i32;
    let shown = solutions.chunks(SOLUTIONS_A_PAGE).nth(*page).unwrap_or_default();
    for pair in shown.chunks(2) {
        for (rect, solution) in form.cells(2, 18.0 * rows as f32 + 24.0).zip(pair) {
            let (room, below) = rect.split_top_bottom_at_y(rect.bottom() - 22.0);
            let blocks = solution.field.rows();
            pictures::diagram(form, room, pictures::usual_look(), (10, rows), pictures::blocks_of(&blocks), None);
            kit.fit(form.painter(), below, Align2::CENTER_CENTER, &solution.comment, plain(13.0), kit.theme.dim);
        }
    }
    if solutions.len() > SOLUTIONS_A_PAGE {
        *page = form.page_number(*page, solutions.len().div_ceil(SOLUTIONS_A_PAGE)).unwrap_or(*page);
    }
    if form.button("copy-fumen") {
        copy_fumen(fumen::try_encode(solutions), commands);
    }
}
