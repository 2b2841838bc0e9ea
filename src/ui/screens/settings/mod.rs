//! The settings screens. Each change takes effect, and is saved, at once.

mod bindings;
mod blocks;
mod effects;
mod handling;
mod runs;
mod simple;
mod test_board;
mod touch;

use bevy::prelude::*;

use super::{add_screen, links, page};
use crate::{
    base::{
        languages::{ENGLISH, LANGUAGES},
        screen::Screen,
        settings::Settings,
    },
    widgets::{Form, Kit, Scale},
};

const PAGES: [Screen; 9] = [
    Screen::Handling,
    Screen::Bindings,
    Screen::Touch,
    Screen::Runs,
    Screen::Sound,
    Screen::Effects,
    Screen::Blocks,
    Screen::Display,
    Screen::Data,
];

pub(super) fn plugin(app: &mut App) {
    app.add_plugins((handling::plugin, test_board::plugin, bindings::plugin, touch::plugin, simple::plugin))
        .add_plugins((effects::plugin, blocks::plugin, runs::plugin));
    add_screen(app, Screen::Settings, draw);
}

/// A page that edits a copy, so that the settings count as changed only when they are.
fn settings_page(
    kit: &Kit,
    settings: &mut ResMut<Settings>,
    commands: &mut Commands,
    fill: impl FnOnce(&mut Form, &mut Settings, &mut Commands),
) {
    let mut edited = settings.clone();
    page(kit, commands, |form, commands| fill(form, &mut edited, commands));
    settings.set_if_neq(edited);
}

fn percent(least: f32, most: f32) -> Scale {
    Scale::new(least..=most, 5.0, "unit-percent")
}

fn draw(kit: Kit, mut settings: ResMut<Settings>, mut commands: Commands) {
    settings_page(&kit, &mut settings, &mut commands, |form, settings, commands| {
        // The empty tag follows the system.
        let tags: Vec<String> =
            [""].into_iter().chain(LANGUAGES.iter().map(|language| language.tag)).map(String::from).collect();
        let name = |tag: &String| match LANGUAGES.iter().find(|language| language.tag == tag) {
            Some(language) => language.name.into(),
            None => kit.locale.get("as-the-system").into(),
        };
        form.select("language", &tags, &mut settings.language, name);
        if kit.locale.tag != ENGLISH {
            form.note("language-note");
        }
        for screen in PAGES {
            links(form, commands, &[screen]);
        }
    });
}
