//! The daily challenge's page, on whichever day the test runs.

use bevy::prelude::*;
use stackwell_engine::rules::Rank;

use super::{
    puzzles::{puzzle, solve},
    records::{shows, with_random_pieces},
    rig::*,
};
use crate::{
    base::screen::Screen,
    features::{daily::Today, puzzles::PuzzleStanding},
    platform::CopyText,
    session::{PlayerLibrary, Session},
};

#[derive(Resource)]
struct Copied(String);

#[test]
fn the_page_names_the_mode_and_its_par_and_a_game_played_out_fills_its_day() {
    let mut rig = Rig::new();
    let today = rig.choose("daily").get::<Today>();
    let (day, mode, par) = (today.day, today.mode, today.par.unwrap());
    assert!(mode.rank().merit(&par).is_some());
    assert!(shows(&mut rig, &mode.name));
    assert!(!rig.has("copy-result"));

    assert_eq!(rig.choose("play").finish_countdown().get::<Session>().terms.daily, Some(day));
    if mode.rank() == Rank::Time {
        rig.play_well(0);
    }
    // Some days' modes have no hard drop, and one has no pieces.
    rig.down(KeyCode::ArrowDown).repeat_on(Screen::Playing, |rig| rig.tap(&[KeyCode::Space]).wait(500));
    assert!(shows(rig.up(KeyCode::ArrowDown).wait(5000), "Daily challenge"));
    assert_eq!(rig.choose("menu").screen(), Screen::Daily);
    assert_eq!(rig.get::<PlayerLibrary>().honours.streak(day), 1);

    let has_result = rig.get::<PlayerLibrary>().index.categories.values().any(|category| category.best.is_some());
    assert_eq!(rig.has("copy-result"), has_result);
    if has_result {
        rig.app.add_observer(|copy: On<CopyText>, mut commands: Commands| {
            commands.insert_resource(Copied(copy.0.clone()))
        });
        let lines = Vec::from_iter(rig.choose("copy-result").get::<Copied>().0.lines());
        assert!(lines[0].starts_with("Stackwell · Daily challenge · 20"), "{lines:?}");
        assert!(lines[1].starts_with(&mode.name), "{lines:?}");
        assert!(lines[2].to_lowercase().contains("par"), "{lines:?}");
    }
}

#[test]
fn the_puzzle_of_the_day_is_the_same_for_everybody_and_is_marked_once_solved() {
    let [mut rig, mut other] = [Rig::new(), with_random_pieces()];
    assert_eq!(puzzle(rig.choose("daily puzzle-of-the-day")), puzzle(other.choose("screen-puzzles puzzle-of-the-day")));
    assert_eq!(solve(&mut rig).wait(2200).settle().screen(), Screen::Daily);
    let standing = &rig.get::<PuzzleStanding>().now;
    assert!(standing.days.contains(&rig.get::<Today>().day));
    assert_eq!(standing.tries, 0);
}
