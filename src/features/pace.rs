//! Racing the clock: how each split compares with the run to beat, and what a finesse fault does.

use bevy::prelude::*;
use stackwell_engine::{Event, Play, Tick, mode::Figure, rules::Rank, timeline::Replay};
use stackwell_synth::Effect;

use crate::{
    base::{
        frame::FrameSystems,
        jobs::{Jobs, no_reply, reply},
        locale::Locale,
        screen::Screen,
        settings::{OnFault, Settings},
        sound::Sound,
        theme::Theme,
    },
    board::{Board, BoardEvent, MAIN_SEAT, Recording},
    layout::Layout,
    render::SpriteSystems,
    session::{PlayerLibrary, Restart, Session, load_replay},
    widgets::{Callout, Callouts, Emphasis},
};

pub(crate) fn plugin(app: &mut App) {
    let is_live = in_state(Screen::Countdown).or_else(in_state(Screen::Playing));
    let may_be_outdated = resource_changed::<PlayerLibrary>
        .or_else(resource_changed::<BestSplits>)
        .or_else(state_changed::<Screen>)
        .or_else(resource_exists_and_changed::<Session>);
    app.init_resource::<BestSplits>()
        .add_systems(
            Update,
            (follow_run_to_beat.run_if(may_be_outdated).run_if(is_live), answer_faults).in_set(FrameSystems::Flow),
        )
        .add_systems(Update, call_out_splits.in_set(SpriteSystems::Effects));
}

/// The splits of the stored game under `key`. They outlive a game, so that a restart reads nothing.
#[derive(Resource, Default)]
struct BestSplits {
    key: String,
    splits: Vec<Tick>,
}

fn splits_of(replay: &Replay) -> Vec<Tick> {
    if let Play::Blocks(game) = &replay.last { game.stats().splits.clone() } else { Vec::new() }
}

/// A best that was set a moment ago may reach the library only after the next run has begun.
fn follow_run_to_beat(
    mut session: If<ResMut<Session>>,
    recording: If<Res<Recording>>,
    library: Res<PlayerLibrary>,
    mut best: ResMut<BestSplits>,
    jobs: Res<Jobs>,
) {
    let is_race = session.mode.rank() == Rank::Time;
    let best_key = library.index.best_for(&recording.record.setup).filter(|_| is_race).map(|row| row.key.clone());
    let splits = match (session.race_ghost(), best_key) {
        (Some(ghost), _) => splits_of(ghost),
        (None, Some(key)) if key == best.key => best.splits.clone(),
        (None, Some(key)) => {
            *best = BestSplits { key: key.clone(), splits: Vec::new() };
            jobs.store(async move |disk| {
                // The run goes on without a comparison.
                let Ok(replay) = load_replay(disk, &key).await else { return no_reply() };
                reply(move |world| world.insert_resource(BestSplits { key, splits: splits_of(&replay) }))
            });
            Vec::new()
        }
        (None, None) => Vec::new(),
    };
    if session.splits_to_beat != splits {
        session.splits_to_beat = splits;
    }
}

/// This stands in for the HUD's list of splits, which a phone has no room for.
fn call_out_splits(
    session: If<Res<Session>>,
    board: Res<Board>,
    (theme, layout, locale): (Res<Theme>, Res<Layout>, Res<Locale>),
    mut callouts: ResMut<Callouts>,
    mut called: Local<usize>,
) {
    let Some(game) = board.main() else { return };
    let reached = game.stats().splits.len();
    let has_list = layout.details.is_some() && session.mode.look.figures.contains(&Figure::Splits);
    if reached > *called
        && !has_list
        && session.mode.rank() == Rank::Time
        && let Some(lead) = session.lead_ms(game, reached - 1)
    {
        let color = if lead >= 0 { theme.accent } else { theme.danger };
        callouts.add(Callout::beside(MAIN_SEAT).line(locale.signed_seconds(-lead), Emphasis::Large, color));
    }
    *called = reached;
}

fn answer_faults(
    mut events: MessageReader<BoardEvent>,
    session: Option<Res<Session>>,
    settings: Res<Settings>,
    screen: Res<State<Screen>>,
    board: Res<Board>,
    mut commands: Commands,
) {
    let is_fault = |event: &&BoardEvent| matches!(event.event, Event::Locked(lock) if event.seat == MAIN_SEAT && lock.wasted_keys > Some(0));
    let faults = events.read().filter(is_fault).count();
    let is_lone_race = session.is_some_and(|session| {
        let has_company = session.terms.versus.is_some() || session.party().is_some() || session.online().is_some();
        session.mode.rank() == Rank::Time && !session.mode.is_stage() && !has_company
    });
    if faults == 0 || !is_lone_race || *screen != Screen::Playing || settings.runs.on_fault == OnFault::Nothing {
        return;
    }
    commands.write_message(Sound(Effect::Danger));
    // A run that its last piece has finished stands.
    let is_finished = board.main().is_some_and(stackwell_engine::Model::is_over);
    if settings.runs.on_fault == OnFault::Restart && !is_finished {
        commands.trigger(Restart);
    }
}
