//! The rounds of a file that has just been imported.

use bevy::prelude::*;

use super::{add_screen, history::ENTRY_HEIGHT, open_over_game, page};
use crate::{
    base::screen::Screen,
    features::files::{ImportedGame, ImportedGames},
    session::Watch,
    widgets::Kit,
};

pub(super) fn plugin(app: &mut App) {
    app.add_observer(show);
    add_screen(app, Screen::Imported, draw);
}

#[derive(Resource)]
struct Rounds(Vec<ImportedGame>);

fn show(event: On<ImportedGames>, screen: Res<State<Screen>>, mut commands: Commands) {
    commands.insert_resource(Rounds(event.0.clone()));
    open_over_game(Screen::Imported, *screen.get(), &mut commands);
}

fn draw(kit: Kit, rounds: If<Res<Rounds>>, mut commands: Commands) {
    let Rounds(games) = &**rounds;
    page(&kit, &mut commands, |form, commands| {
        form.note("imported-note");
        for (place, ImportedGame { replay, differences }) in games.iter().enumerate() {
            let record = &replay.record;
            let title =
                if games.len() > 1 { kit.locale.with("imported-round", place + 1) } else { replay.mode.name.clone() };
            let players = kit.locale.imported_players(record);
            let figure = kit.locale.imported_result(record, replay.mode.rank());
            let rect = form.row(ENTRY_HEIGHT);
            if form.entry(rect, &format!("round-{place}"), [&title, &players, &figure], 0.0) {
                commands.trigger(Watch(replay.clone()));
            }
            kit.start_focus_here();
            if !differences.is_empty() {
                let causes: Vec<String> = differences.iter().map(|difference| kit.locale.cause(difference)).collect();
                form.paragraph(&kit.locale.with("imported-differs", causes.join("; ")), kit.theme.danger);
            }
        }
    });
}
