//! Random hands and mangled files. Both are seeded, and a variable makes either run for longer.

use std::{collections::BTreeMap, env, time::Instant};

use bevy::{
    input::touch::TouchPhase,
    prelude::{KeyCode::*, *},
};
use stackwell_engine::fields::{Fields, Word};

use super::{online::Hosted, rig::*};
use crate::base::{
    locale::Locale,
    screen::{Navigate, Screen},
    settings::{Settings, tetrio},
};

const EVENTS_A_VISIT: usize = 500;
const LEAST_SCREENS_SEEN: usize = 12;
const EVENTS_TO_SEE_EVERY_SCREEN: usize = 1_000_000;
/// Every other visit begins at the end of one of these ways, which chance would seldom find. `~` waits for the server.
const WAYS_ONLINE: [&str; 9] = [
    "screen-online make-room ~",
    "screen-online make-room ~ screen-room-options add-bot ~",
    "screen-online make-room ~ screen-room-options add-bot ~ back member--1",
    "screen-online make-room ~ screen-room-options add-bot ~ back ready ~",
    "screen-online make-room ~ screen-phrases",
    "screen-online screen-identity",
    "screen-online screen-public-rooms ~",
    "screen-online screen-rounds ~",
    "screen-online screen-leaderboards ~",
];

fn do_something_random(rig: &mut Rig, dice: &mut Dice) {
    let menu_keys = [Enter, Enter, Tab, ArrowUp, ArrowDown, Escape, KeyP, KeyR, KeyH, F3, Backspace, Delete];
    let target =
        rig.status().controls.get(dice.below(rig.status().controls.len() + 1)).map(|(name, _)| rig.place_of(name));
    let point = target.map_or(Vec2::splat(-1.0), |rect| rect.min + rect.size() * (0.1 + dice.below(9) as f32 / 10.0));
    match dice.below(400) {
        0 => rig.paste(FUMEN),
        1 => rig.paste(include_str!("../../tests/samples/made-up.ttrm")),
        2..10 => rig.resize(
            dice.pick(&[0.0, 1.0, 90.0, 360.0, 640.0, 1100.0, 3840.0]),
            dice.pick(&[0.0, 1.0, 360.0, 640.0, 720.0, 2160.0]),
        ),
        10..20 => rig.set_focused(dice.below(2) == 0),
        20..50 => rig.wait(400),
        50..130 => rig.point_at(point).mouse(true).mouse(false),
        130..160 => {
            let end = dice.pick(&[TouchPhase::Ended, TouchPhase::Canceled]);
            rig.finger(1, TouchPhase::Started, point).frames(1).finger(1, end, point)
        }
        160..260 => rig.down(dice.pick(&GAME_KEYS)).up(dice.pick(&GAME_KEYS)),
        _ => rig.tap(&[dice.pick(&menu_keys)]),
    }
    .frames(1);
}

fn find_the_title(rig: &mut Rig) {
    rig.release_game_keys().set_focused(true).resize(1100.0, 720.0);
    for _ in 0..12 {
        match rig.settle().screen() {
            Screen::Title => return,
            Screen::Paused if rig.has("menu") => rig.choose("menu"),
            // It has to be pressed twice.
            Screen::Paused if rig.has("give-up") => rig.choose("give-up").press(&[Enter]).await_answers(),
            Screen::Paused if rig.has("screen-room") => rig.choose("screen-room"),
            _ => rig.wait(600).press(&[Escape]),
        };
    }
    panic!("a dead end on {:?}", rig.screen());
}

fn unseen(seen: &BTreeMap<Screen, usize>) -> Vec<Screen> {
    Screen::ALL.iter().copied().filter(|screen| !seen.contains_key(screen)).collect()
}

#[test]
fn random_hands_find_no_panic_and_no_dead_end() {
    let events: usize = env::var("STACKWELL_MONKEY_EVENTS").map_or(3000, |events| events.parse().unwrap());
    let mut rig = Rig::new();
    let mut dice = Dice(env::var("STACKWELL_MONKEY_SEED").map_or(11, |seed| seed.parse().unwrap()));
    let mut seen = BTreeMap::<Screen, usize>::new();
    for visit in 1..=events.div_ceil(EVENTS_A_VISIT) {
        let _server = Hosted::for_players(&mut [(&mut rig, "Monkey")]);
        let first_settings = rig.get::<Settings>().clone();
        if visit % 2 == 0 {
            for step in WAYS_ONLINE[visit / 2 % WAYS_ONLINE.len()].split(' ') {
                if step == "~" {
                    rig.await_answers()
                } else {
                    rig.choose(step)
                };
            }
        }
        for _ in 0..EVENTS_A_VISIT {
            do_something_random(&mut rig, &mut dice);
            *seen.entry(rig.screen()).or_default() += 1;
            // With a digit deleted, the address would be that of some other program.
            if rig.get::<Settings>().online.server != first_settings.online.server {
                rig.change_settings(|settings| settings.online.server = first_settings.online.server.clone());
            }
        }
        find_the_title(rig.change_settings(|settings| *settings = first_settings));
        if visit % 40 == 0 {
            println!("{} events, and not yet seen: {:?}", visit * EVENTS_A_VISIT, unseen(&seen));
            rig = rig.reopen();
        }
    }
    println!("events on each screen: {seen:?}");
    // A monkey that is stuck on a few screens finds nothing, and would pass.
    let wanted = if events >= EVENTS_TO_SEE_EVERY_SCREEN { Screen::ALL.len() } else { LEAST_SCREENS_SEEN };
    assert!(seen.len() >= wanted, "it never reached {:?}", unseen(&seen));
}

#[test]
fn a_click_near_the_scroll_bar_of_a_sliver_of_a_window_does_no_harm() {
    let mut rig = Rig::playing("marathon");
    rig.press(&[Escape]).resize(640.0, 1.0);
    for (x, y) in (1460..1490).step_by(2).flat_map(|x| (10..24).step_by(2).map(move |y| (x, y))) {
        rig.point_at(Vec2::new(x as f32, y as f32) / 4.0).mouse(true).frames(1).mouse(false).frames(1);
        rig.trigger(Navigate::Jump(Screen::Paused));
    }
    find_the_title(&mut rig);
}

pub fn mangle(bytes: &mut Vec<u8>, dice: &mut Dice) {
    const SCRAPS: &str = "0|-1|9223372036854775807|1e99|nan|true|\"|'|[|]|[[|{|}|=|.|,|#|\n|\r|\\u0000|\u{FEFF}|井|“|1979-05-27|[]|keys.|options.";
    let at = dice.below(bytes.len() + 1);
    let span = at..bytes.len().min(at + dice.below(12));
    let from = dice.below(bytes.len() + 1);
    let replacement = match dice.below(4) {
        0 => Vec::new(),
        1 => vec![dice.below(256) as u8],
        2 => bytes[from..bytes.len().min(from + dice.below(60))].to_vec(),
        _ => dice.pick(&SCRAPS.split('|').collect::<Vec<_>>()).repeat(dice.pick(&[1, 1, 1, 300])).into(),
    };
    bytes.splice(span, replacement);
}

/// The app's other two readers: of a `.ttc` file, and of the cause that is given for refusing one.
fn read_as_tetrio_settings_and_as_a_cause(english: &Locale, dice: &mut Dice) {
    let mut bytes = br#"{"handling": {"das": 7.5, "arr": 0, "dcd": 1, "sdf": 41, "safelock": true, "cancel": false},
        "controls": {"style": "custom", "custom": {"moveLeft": ["ARROWLEFT", "KEYJ"], "hold": ["GAMEPAD_0"]}}}"#
        .to_vec();
    mangle(&mut bytes, dice);
    let causes = match tetrio::convert(&bytes) {
        Ok(converted) => Settings::default().read(&converted.fields).iter().map(ToString::to_string).collect(),
        Err(cause) => vec![cause],
    };
    for cause in causes {
        let mut cause = cause.into_bytes();
        mangle(&mut cause, dice);
        let cause = String::from_utf8_lossy(&cause);
        assert_eq!(english.cause(&cause), cause);
    }
}

#[test]
fn mangled_settings_are_refused_or_read_as_settings_that_save_and_load_the_same() {
    let seconds = env::var("STACKWELL_FUZZ_SECONDS").ok().map(|seconds| seconds.parse::<u64>().unwrap());
    let start = Instant::now();
    let mut dice = Dice(5);
    let mut readable = 0;
    let english = Locale::english();
    let goes_on = |round: &u64| seconds.map_or(*round < 3000, |seconds| start.elapsed().as_secs() < seconds);
    for _ in (0..).take_while(goes_on) {
        let mut bytes = include_bytes!("../../tests/samples/settings-1.toml").to_vec();
        for _ in 0..=dice.below(2) {
            mangle(&mut bytes, &mut dice);
        }
        read_as_tetrio_settings_and_as_a_cause(&english, &mut dice);
        let Ok(fields) = Fields::parse("settings.toml", &bytes) else { continue };
        let mut read = Settings::default();
        let mut again = Settings::default();
        read.read(&fields);
        let faults = Fields::parse("saved", read.to_toml().as_bytes()).map(|saved| again.read(&saved));
        assert!(faults.is_ok_and(|faults| faults.is_empty()), "{}", String::from_utf8_lossy(&bytes));
        assert_eq!(again, read, "{}", String::from_utf8_lossy(&bytes));
        readable += 1;
        if readable % 200 == 0 {
            let mut rig = Rig::with_file("settings.toml", &bytes);
            let changed = rig.change_settings(|settings| settings.sound.effects_percent ^= 1).get::<Settings>().clone();
            assert_eq!(*rig.reopen().get::<Settings>(), changed, "{}", String::from_utf8_lossy(&bytes));
        }
    }
    println!("{readable} mangled files could be read");
    assert!(readable > 200);
}
