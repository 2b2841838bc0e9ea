//! Undo and redo, where nothing is at stake.

use bevy::prelude::*;
use stackwell_engine::{
    Command, Play,
    mode::Mode,
    timeline::{History, Record},
};

use super::{Recorder, Session, allows_undo, start::with_rival};
use crate::settings::Settings;

pub(super) fn plugin(app: &mut App) {
    app.add_observer(|_: On<Undo>, mut commands: Commands| commands.run_system_cached_with(travel, History::undo))
        .add_observer(|_: On<Redo>, mut commands: Commands| commands.run_system_cached_with(travel, History::redo));
}

/// Takes back the last piece or edit.
#[derive(Event)]
pub(crate) struct Undo;

#[derive(Event)]
pub(crate) struct Redo;

fn travel(
    In(step): In<fn(&mut History, &mut Record, &Mode) -> Option<Play>>,
    session: Option<Res<Session>>,
    mut recorder: Recorder,
    settings: Res<Settings>,
) {
    let Some(session) = session.filter(|session| allows_undo(&session.mode) && session.terms.versus.is_none()) else {
        return;
    };
    recorder.note_endings();
    let Some(play) = recorder.recording.as_mut().and_then(|recording| recording.rewrite(step, &session.mode)) else {
        return;
    };
    recorder.seats.replace(with_rival(play, &session));
    recorder.give(Command::LetGo);
    recorder.take_over(&settings);
}
