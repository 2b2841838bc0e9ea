//! The stage files, and the demonstrator's games in them.

use futures_lite::future::block_on;
use stackwell_bot::Level;
use stackwell_engine::{
    Outcome,
    mode::{self, Measure, Medal, Mode, ModeRef},
    rules::Rank,
    timeline::{Record, Replay},
};
use stackwell_journey::{CHAPTERS, Rival, chapter_of, demonstrate, play_stage, stages};

/// No ten pieces in a row are faster than 2.5 a second, or than one a second in the first two chapters.
const FASTEST_PIECE_MS: u32 = 400;
const FASTEST_EARLY_PIECE_MS: u32 = 1000;
const PIECES_TIMED: usize = 10;

fn mode_of(stage: &str) -> &'static Mode {
    mode::stage(stage).unwrap()
}

fn is_won(record: &Record) -> bool {
    record.ending.summary.outcome == Some(Outcome::Won)
}

fn assert_human_pace(stage: &str, replay: &Replay) {
    let least_ms = if chapter_of(stage) < Some(2) { FASTEST_EARLY_PIECE_MS } else { FASTEST_PIECE_MS };
    let times: Vec<u32> = [0].into_iter().chain(replay.marks.iter().map(|mark| mark.summary.time_ms)).collect();
    let pieces = PIECES_TIMED.min(replay.marks.len());
    for run in times.windows(pieces + 1) {
        assert!(run[pieces] - run[0] >= least_ms * pieces as u32, "{stage}: {run:?}");
    }
}

/// Gold leaves a person some slack over the demonstration, but not so much that any win would do.
fn assert_gold_is_fair(stage: &str, measure: Measure, shown: u64, gold: u64) {
    let fair = match measure {
        Measure::Time => shown * 11 / 10..=shown * 3 + 8000,
        Measure::Pieces => shown..=shown * 2 + 2,
        _ => shown / 2..=shown,
    };
    assert!(fair.contains(&gold), "{stage}: gold is {gold}, and the demonstration reaches {shown}");
}

#[test]
fn every_demonstration_verifies_and_earns_gold_at_a_human_pace() {
    for stage in stages() {
        let record = block_on(demonstrate(stage)).unwrap();
        let replay = Replay::new(Record::from_bytes(&record.to_bytes()).unwrap()).unwrap();
        let medals = mode_of(stage).medals().unwrap();
        let value = medals.value_of(&replay.record).unwrap();
        assert_eq!(medals.earned_by(value), Some(Medal::Gold), "{stage}");
        assert_gold_is_fair(stage, medals.measure, value, medals.target(Medal::Gold));
        assert!(record.ending.summary.time_ms < 180_000, "{stage}");
        assert_eq!(record.setup.terms.versus, Rival::of(stage).map(Rival::new_match), "{stage}");
        assert_eq!(replay.opponent.is_some(), Rival::of(stage).is_some(), "{stage}");
        if !replay.mode.is_conveyor() {
            assert_human_pace(stage, &replay);
        }
    }
}

#[test]
fn a_demonstration_is_the_same_every_time() {
    assert_eq!(block_on(demonstrate("stage-zippet")).unwrap(), block_on(demonstrate("stage-zippet")).unwrap());
}

#[test]
fn only_a_stage_has_a_demonstration() {
    assert_eq!(block_on(demonstrate("sprint")), Err("there is no stage \"sprint\"".into()));
}

#[test]
fn the_first_chapter_can_be_cleared_at_the_pace_of_level_1() {
    let piece_ms = Level::numbered(1).piece_ms;
    for stage in CHAPTERS[0].rows.concat() {
        for seed in 100..105 {
            let record = block_on(play_stage(stage, seed, piece_ms)).unwrap();
            let summary = record.ending.summary;
            assert!(is_won(&record), "{stage}, seed {seed}");
            assert!(summary.time_ms >= summary.pieces * piece_ms, "{stage}, seed {seed}: {summary:?}");
        }
    }
}

#[test]
fn every_stage_can_be_won_on_other_seeds() {
    for stage in stages() {
        for seed in 100..102 {
            assert!(is_won(&block_on(play_stage(stage, seed, 800)).unwrap()), "{stage}, seed {seed}");
        }
    }
}

#[test]
fn every_stage_ends_within_three_minutes_and_its_worst_win_earns_bronze() {
    for stage in stages() {
        let mode = mode_of(stage);
        let medals = mode.medals().unwrap();
        let worst_win = match (mode.rules(), medals.measure) {
            (Some(rules), Measure::Time) => 1000 * rules.goal.seconds,
            (Some(rules), Measure::Pieces) if rules.mission.fail.pieces > 0 => rules.mission.fail.pieces,
            (None, Measure::Score) => 0,
            _ => panic!("{stage} has no limit on what its medals measure"),
        };
        assert_eq!(medals.earned_by(worst_win.into()), Some(Medal::Bronze), "{stage}");
        assert_eq!(medals.earned_by(medals.target(Medal::Silver)), Some(Medal::Silver), "{stage}");
        if let Some(rules) = mode.rules() {
            assert!((1..=175).contains(&rules.goal.seconds), "{stage}");
            assert_eq!(rules.goal.rank, Rank::Time, "{stage}");
        }
    }
}

#[test]
fn names_sentences_and_figures_fit_their_places() {
    for stage in stages() {
        let mode = mode_of(stage);
        assert!((1..=20).contains(&mode.name.len()), "{stage}: `name` needs 1 to 20 bytes");
        assert!((1..=112).contains(&mode.about.len()), "{stage}: `about` needs 1 to 112 bytes");
        assert!(mode.look.figures.len() <= 4, "{stage}: `look.figures` has more than four");
    }
}

/// Stored games name a stage by id and revision, so a released stage's rules must never change.
#[test]
fn the_rules_of_each_stage_are_frozen() {
    let checksum = |stage: &str| {
        let mode = mode_of(stage);
        let name = format!("{}@{}", stage.trim_start_matches("stage-"), mode.revision());
        ModeRef::Custom { name, rules: mode.rules_toml() }.key()
    };
    let pinned: Vec<&str> = include_str!("frozen_stages.txt").lines().collect();
    let unpinned: Vec<String> = stages().map(checksum).filter(|key| !pinned.contains(&key.as_str())).collect();
    assert!(unpinned.is_empty(), "not in frozen_stages.txt:\n{}", unpinned.join("\n"));
    assert_eq!(pinned.len(), stages().count(), "a stage has gone");
}
