//! The settings screens. Each change takes effect, and is saved, at once.

mod bindings;
mod blocks;
mod effects;
mod handling;
mod languages;
mod runs;
mod simple;
mod test_board;
mod touch;

use bevy::prelude::*;

use super::{add_screen, links, page};
use crate::{
    base::{screen::Screen, settings::Settings},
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
        .add_plugins((effects::plugin, blocks::plugin, runs::plugin, languages::plugin));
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

fn draw(kit: Kit, settings: Res<Settings>, mut commands: Commands) {
    page(&kit, &mut commands, |form, commands| {
        languages::offer(form, &settings, commands);
        for screen in PAGES {
            links(form, commands, &[screen]);
        }
    });
}
