//! One file for each screen, or for a few that belong together.

mod attract;
mod countdown;
mod custom;
mod fumen;
mod history;
mod modes;
mod open;
mod pause;
mod pictures;
mod positions;
mod records;
mod result;
mod review;
mod set_up;
mod settings;
mod share;
mod title;
mod train;
mod versus;
mod viewer;

pub(crate) use attract::Attract;
use bevy::{
    ecs::{schedule::ScheduleLabel, system::ScheduleSystem},
    prelude::*,
};
use bevy_egui::EguiPrimaryContextPass;
pub(crate) use fumen::ShowFumen;

use super::{
    UiSystems,
    kit::{Form, Kit},
};
use crate::screen::{Navigate, Screen};

#[derive(SystemSet, Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(super) struct ScreenSystems;

/// One schedule for each screen, as thirty run conditions would each be asked in every frame.
#[derive(ScheduleLabel, Clone, Debug, PartialEq, Eq, Hash)]
struct Draw(Screen);

pub(super) fn plugin(app: &mut App) {
    app.add_systems(EguiPrimaryContextPass, draw_screen.in_set(ScreenSystems).in_set(UiSystems::Screens))
        .add_plugins((title::plugin, modes::plugin, custom::plugin, countdown::plugin, pause::plugin, result::plugin))
        .add_plugins((viewer::plugin, share::plugin, open::plugin, records::plugin, history::plugin, settings::plugin))
        .add_plugins((
            attract::plugin,
            train::plugin,
            set_up::plugin,
            positions::plugin,
            fumen::plugin,
            review::plugin,
        ));
}

/// Has `draw` run in egui's pass while `screen` is showing.
fn add_screen<M>(app: &mut App, screen: Screen, draw: impl IntoScheduleConfigs<ScheduleSystem, M>) {
    app.add_systems(Draw(screen), draw);
}

fn draw_screen(world: &mut World) {
    let screen = *world.resource::<State<Screen>>().get();
    // Playing has only the HUD.
    _ = world.try_run_schedule(Draw(screen));
}

/// A page that is titled after its screen, and goes back to the one before.
fn page(kit: &Kit, commands: &mut Commands, fill: impl FnOnce(&mut Form, &mut Commands)) {
    if kit.page(&kit.locale.named("screen", *kit.screen.get()), |form| fill(form, commands)) {
        commands.trigger(Navigate::Back);
    }
}

/// Buttons side by side, each of which opens the screen that it is named after.
fn links(form: &mut Form, commands: &mut Commands, screens: &[Screen]) {
    let names: Vec<String> =
        screens.iter().map(|&screen| format!("screen-{}", stackwell_engine::fields::Word::word(screen))).collect();
    let chosen = form.buttons(&names.iter().map(String::as_str).collect::<Vec<_>>());
    let opened = screens.iter().zip(&names).find(|(_, name)| chosen == Some(name));
    opened.into_iter().for_each(|(&screen, _)| commands.trigger(Navigate::Open(screen)));
}
