//! The journey, from the title to a stage's result and back to the map.

use std::time::Duration;

use bevy::prelude::KeyCode::*;
use stackwell_engine::{
    Model, Outcome,
    fields::Word,
    mode::{self, Medal},
    versus::Opponent,
};
use stackwell_journey::{CHAPTERS, Rival, TipKind, stages};
use stackwell_store::Feat;

use super::{records::shows, rig::*};
use crate::{
    base::{
        locale::{Locale, message_id},
        scenery::{Scenery, Surroundings},
        screen::Screen,
    },
    features::journey::OpenStage,
    session::{GameResult, NewGame, PlayerLibrary, Session, Viewer},
};

const FIRST: &str = "stage-first-lines";

fn medal(rig: &Rig, id: &str) -> Option<Medal> {
    rig.get::<PlayerLibrary>().honours.medal(mode::stage(id).unwrap())
}

#[test]
fn enter_alone_leads_from_the_map_through_a_stage_to_the_next_and_the_medal_is_kept() {
    let mut rig = Rig::new();
    assert!(shows(&mut rig, "Journey · First lines"));
    assert_eq!(rig.choose("screen-journey").status().focus, FIRST);
    assert!(shows(rig.press(&[Enter]), "full from wall to wall"));
    rig.press(&[Enter]).finish_countdown().play_well(200);
    assert!(shows(&mut rig, "Gold medal"));
    assert_eq!(rig.status().focus, "next-stage");
    assert_eq!(rig.press(&[Enter]).screen(), Screen::Stage);
    assert_eq!(rig.status().focus, "play");
    assert_eq!(Some(rig.get::<Surroundings>().scenery), Scenery::of_stage(FIRST));
    assert_eq!(rig.press(&[Escape]).status().focus, "stage-turn-to-fit");
    assert_eq!(rig.press(&[Escape]).screen(), Screen::Title);

    let mut rig = rig.reopen();
    assert_eq!(medal(&rig, FIRST), Some(Medal::Gold));
    assert!(shows(&mut rig, "Journey · Turn to fit"));
    assert!(!shows(rig.choose("screen-records"), "First lines"));
    assert!(shows(rig.choose("screen-medals"), &format!("1 / {}", stages().count())));
    assert!(rig.read_out().iter().any(|(_, words)| words == "Gold: 1"));
}

#[test]
fn a_stages_page_gives_its_time_limit_and_its_result_says_when_that_ran_out() {
    let mut rig = Rig::new();
    assert!(shows(rig.trigger(OpenStage("stage-stay-flat")), "Time limit: 2:55"));
    rig.trigger(NewGame::fresh(mode::stage("stage-stay-flat").unwrap().clone())).finish_countdown();
    rig.repeat_on(Screen::Playing, |rig| rig.pass(Duration::from_millis(250))).wait(1300);
    assert!(shows(&mut rig, "Time ran out"));
}

#[test]
fn a_stage_that_is_not_open_can_be_watched_but_not_played_and_watching_earns_nothing() {
    let mut rig = Rig::new();
    assert!(!rig.choose("screen-journey stage-first-quad").has("play"));
    assert_eq!(rig.focus("show-me").tap(&[Enter]).tap(&[Enter]).settle().screen(), Screen::Replay);
    assert_eq!(rig.get::<Viewer>().replay.record.ending.summary.outcome, Some(Outcome::Won));
    assert_eq!(rig.get::<Surroundings>().scenery, Scenery::from_word(CHAPTERS[1].world).unwrap());
    assert!(!rig.choose("screen-share").has("race"));
    assert_eq!(rig.press(&[Escape]).wait(30_000).press(&[Escape]).screen(), Screen::Stage);
    assert!(!rig.has("play"));
    assert_eq!(rig.press(&[Escape]).screen(), Screen::Journey);
    assert_eq!(medal(&rig.reopen(), "stage-first-quad"), None);
}

#[test]
fn a_cleared_stage_opens_the_next_even_while_the_store_refuses_its_game() {
    let mut rig = Rig::with_file("games", "");
    rig.trigger(OpenStage(FIRST)).choose("play").finish_countdown().play_well(200);
    assert!(rig.was_told("Could not save"));
    assert!(rig.choose("map stage-turn-to-fit").has("play"));
}

#[test]
fn a_failure_gets_a_tip_and_opens_nothing() {
    let mut rig = Rig::new();
    rig.trigger(OpenStage(FIRST)).choose("play").finish_countdown();
    rig.repeat_on(Screen::Playing, |rig| rig.tap(&[Space]).wait(200)).wait(1300).settle();
    assert_eq!(rig.get::<GameResult>().tip.unwrap().kind, TipKind::CoveredGaps);
    assert!(rig.was_told("covered a gap"));
    assert_eq!(rig.status().focus, "retry");
    assert_eq!(rig.choose("show-me").screen(), Screen::Replay);
    assert_eq!(rig.press(&[Escape, Escape]).status().focus, FIRST);
    assert!(!rig.choose("stage-turn-to-fit").has("play"));
}

#[test]
fn a_rival_has_its_name_and_pace_whatever_versus_is_set_to_and_can_be_continued() {
    let id = "stage-pebblit";
    let mut rig = Rig::new();
    rig.change_settings(|settings| settings.versus.opponent = Opponent::Friend);
    rig.trigger(NewGame::fresh(mode::stage(id).unwrap().clone())).finish_countdown();
    assert_eq!(rig.get::<Session>().terms.versus, Some(Rival::of(id).unwrap().new_match()));
    assert!(shows(&mut rig, "Pebblit"));
    assert_eq!(rig.tap(&[Space]).press(&[Escape]).choose("menu").screen(), Screen::Journey);

    let mut rig = rig.reopen();
    rig.choose("continue resume").finish_countdown().play_well(200);
    assert!(rig.seat(1).summary().pieces > 0);
    assert!(shows(&mut rig, "Stage cleared"));
    assert!(medal(&rig, id).is_some());
    assert_eq!(rig.get::<PlayerLibrary>().honours.best(Feat::Bot), 0);
    assert!(shows(rig.choose("map").press(&[Escape]).choose("screen-records screen-bots").focus(id), "1 won, 0 lost"));
}

#[test]
fn every_stage_chapter_tip_and_feat_has_its_messages_and_english_says_what_the_stages_file_does() {
    let rig = Rig::new();
    let locale = rig.get::<Locale>();
    for id in stages() {
        let stage = mode::stage(id).unwrap();
        assert_eq!(locale.word("mode", id), stage.name);
        assert_eq!(locale.word("about", id), stage.about);
    }
    let chapters = CHAPTERS.iter().map(|chapter| message_id("chapter", chapter.id));
    let tips = TipKind::ALL.iter().map(|kind| message_id("tip", kind.word()));
    let feats = Feat::ALL.iter().flat_map(|feat| ["feat", "about-feat"].map(|kind| message_id(kind, feat.word())));
    let themes = stackwell_puzzles::Theme::ALL.iter();
    let themes = themes.flat_map(|theme| ["task", "puzzle-theme"].map(|kind| message_id(kind, theme.word())));
    for id in chapters.chain(tips).chain(feats).chain(themes) {
        assert!(locale.try_get(&id).is_some(), "{id}");
    }
}
