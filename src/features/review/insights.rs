//! Gathering the reviews of the recent games, and making those that are missing.

use std::sync::Arc;

use bevy::prelude::*;
use stackwell_coach::{
    insights::{Digest, Insights},
    review,
};
use stackwell_engine::timeline::{Fairness, Replay};
use stackwell_store::{Row, records, reviews};
use stackwell_tasks::Side;

use super::Judging;
use crate::{
    base::{
        frame::FrameSystems,
        jobs::{Jobs, complain_if_unsaved, reply},
        notice::Notice,
        screen::Screen,
    },
    platform::Disk,
    session::load_replay,
};

const MOST_GAMES: usize = 20;
/// So many of the history's last games are searched for those.
const GAMES_SEARCHED: u64 = 60;
/// A game that was given up at once says nothing about habits.
const LEAST_PIECES: u32 = 10;

pub(super) fn plugin(app: &mut App) {
    app.add_systems(OnEnter(Screen::Insights), read_recent_games)
        .add_systems(OnExit(Screen::Insights), |mut commands: Commands| commands.remove_resource::<RecentGames>())
        .add_systems(Update, review_missing_games.in_set(FrameSystems::Flow));
}

/// Present while the insights are in view, once the store has been read.
#[derive(Resource)]
pub(crate) struct RecentGames {
    /// Oldest first.
    games: Vec<Game>,
    judging: Option<(usize, Judging)>,
    pub insights: Insights,
    /// Some games are left out, since nobody has said which side of them is the player's.
    pub has_unreviewed_imports: bool,
}

enum Game {
    Reviewed(Digest),
    Waiting { key: String, replay: Arc<Replay> },
}

impl RecentGames {
    pub fn reviewed(&self) -> impl Iterator<Item = &Digest> {
        self.games.iter().filter_map(|game| if let Game::Reviewed(digest) = game { Some(digest) } else { None })
    }

    pub fn waiting_count(&self) -> usize {
        self.games.len() - self.reviewed().count()
    }

    fn sum_up(&mut self) {
        self.insights = Insights::of(&Vec::from_iter(self.reviewed().cloned()));
    }
}

fn read_recent_games(jobs: Res<Jobs>) {
    jobs.store(async |disk| {
        let recent = recent_games(disk).await;
        reply(|world| match recent {
            Ok(recent) if *world.resource::<State<Screen>>() == Screen::Insights => world.insert_resource(recent),
            Ok(_) => {}
            Err(error) => world.trigger(Notice::cannot_read(&error)),
        })
    });
}

async fn recent_games(disk: &Disk) -> stackwell_store::Result<RecentGames> {
    let (index, _) = records::index(disk).await?;
    let all = index.totals.games;
    let mut games = Vec::new();
    let mut has_unreviewed_imports = false;
    for row in records::rows(disk, all.saturating_sub(GAMES_SEARCHED)..all).await?.into_iter().rev() {
        // An import's row has the pieces of its first side, which may not be the player's.
        let is_imported = row.is_imported();
        if games.len() < MOST_GAMES && (is_imported || row.summary.pieces >= LEAST_PIECES) {
            match game_of(disk, row).await {
                Some(game) => games.push(game),
                None => has_unreviewed_imports |= is_imported,
            }
        }
    }
    games.reverse();
    let mut recent = RecentGames { games, judging: None, insights: Insights::of(&[]), has_unreviewed_imports };
    recent.sum_up();
    Ok(recent)
}

/// An imported game counts only once the player has reviewed a side of it.
async fn game_of(disk: &Disk, row: Row) -> Option<Game> {
    if let Some(digest) = reviews::read(disk, &row.key).await {
        return Some(Game::Reviewed(digest));
    }
    if row.fairness() == Fairness::Altered || row.terms.played_on {
        return None;
    }
    let replay = load_replay(disk, &row.key).await.ok()?;
    review::is_possible(&replay.mode, &row.summary).then_some(Game::Waiting { key: row.key, replay })
}

/// One at a time, the latest first.
fn review_missing_games(mut recent: If<ResMut<RecentGames>>, jobs: Res<Jobs>, mut commands: Commands) {
    let recent = &mut **recent;
    if let Some((place, judging)) = &mut recent.judging {
        if let Err(reason) = judging.collect() {
            commands.trigger(Notice::problem("notice-coach-failed", reason));
            recent.games.retain(|game| matches!(game, Game::Reviewed(_)));
            recent.judging = None;
            return;
        }
        if !judging.is_finished() {
            return;
        }
        let digest = Digest::of(&judging.so_far());
        if let Game::Waiting { key, .. } = std::mem::replace(&mut recent.games[*place], Game::Reviewed(digest.clone()))
        {
            jobs.store(async move |disk| complain_if_unsaved(reviews::keep_under(disk, &key, &digest).await));
        }
        recent.sum_up();
    }
    recent.judging = recent.games.iter().enumerate().rev().find_map(|(place, game)| match game {
        Game::Waiting { replay, .. } => Some((place, Judging::start(&jobs, replay.clone(), &Side::of(replay)))),
        Game::Reviewed(_) => None,
    });
}
