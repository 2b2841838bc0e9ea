//! The settings screens. Each change takes effect, and is saved, at once.

mod bindings;
mod handling;
mod simple;
mod test_board;
mod touch;

use bevy::prelude::*;

use super::{add_screen, links, page};
use crate::{
    locale::LANGUAGES,
    screen::Screen,
    settings::Settings,
    ui::kit::{Form, Kit},
};

pub(super) fn plugin(app: &mut App) {
    app.add_plugins((handling::plugin, test_board::plugin, bindings::plugin, touch::plugin, simple::plugin));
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

fn draw(kit: Kit, mut settings: ResMut<Settings>, mut commands: Commands) {
    settings_page(&kit, &mut settings, &mut commands, |form, settings, commands| {
        let tags: Vec<&str> = [""].into_iter().chain(LANGUAGES.iter().map(|language| language.tag)).collect();
        let name = |tag: &&str| {
            LANGUAGES
                .iter()
                .find(|language| language.tag == *tag)
                .map_or(kit.locale.get("as-the-system"), |language| language.name())
                .into()
        };
        if let Some(tag) =
            form.pick("language", kit.locale.get("language"), &tags, &settings.language.clone().as_str(), name)
        {
            settings.language = (*tag).into();
        }
        for screen in [Screen::Handling, Screen::Bindings, Screen::Touch, Screen::Sound, Screen::Display, Screen::Data]
        {
            links(form, commands, &[screen]);
        }
    });
}
