//! The list of languages, each in its own words.

use bevy::prelude::*;

use crate::{
    base::{
        languages::{ENGLISH, LANGUAGES},
        screen::{Navigate, Screen},
        settings::Settings,
    },
    ui::screens::add_screen,
    widgets::{Button, ButtonStyle, Form, Icon, Kit},
};

/// The tag that follows the system.
const SYSTEMS: &str = "";

pub(super) fn plugin(app: &mut App) {
    add_screen(app, Screen::Languages, draw);
}

fn name_of<'k>(kit: &'k Kit, tag: &str) -> &'k str {
    let language = LANGUAGES.iter().find(|language| language.tag == tag);
    language.map_or(kit.locale.get("as-the-system"), |language| language.name)
}

/// The way to the list has a globe, for someone who cannot read the language that is showing.
pub(super) fn offer(form: &mut Form, settings: &Settings, commands: &mut Commands) {
    let kit = form.kit;
    let label = format!("{}: {}", kit.locale.get("language"), name_of(kit, &settings.language));
    let rect = form.row(kit.target());
    if kit.button(form.ui, rect, &Button { label: &label, icon: Some(Icon::Globe), ..kit.labelled("language") }) {
        commands.trigger(Navigate::Open(Screen::Languages));
    }
}

fn draw(kit: Kit, mut settings: ResMut<Settings>, mut commands: Commands) {
    let tags: Vec<&str> = LANGUAGES.iter().map(|language| language.tag).collect();
    let wants_back = kit.page(kit.locale.get("language"), |form| {
        for row in [&[SYSTEMS][..]].into_iter().chain(tags.chunks(2)) {
            for (rect, &tag) in form.cells(row.len(), kit.target()).zip(row) {
                let is_chosen = settings.language == tag;
                let button = Button {
                    name: &format!("language-{}", if tag == SYSTEMS { "system" } else { tag }),
                    label: name_of(&kit, tag),
                    icon: is_chosen.then_some(Icon::Tick),
                    style: if is_chosen { ButtonStyle::Primary } else { ButtonStyle::Plain },
                    is_enabled: true,
                    takes_focus: true,
                };
                if kit.button(form.ui, rect, &button) {
                    settings.language = tag.into();
                }
                if settings.language == tag {
                    kit.start_focus_here();
                }
            }
        }
        if kit.locale.tag != ENGLISH {
            form.note("language-note");
        }
    });
    if wants_back {
        commands.trigger(Navigate::Back);
    }
}
