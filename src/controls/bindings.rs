//! Which keys and pad inputs do what. A binding that the player has changed beats a mode's own, which beats the default.

use std::collections::BTreeMap;

use bevy::prelude::*;
use stackwell_engine::{
    fields::{Word, key_code},
    mode::Mode,
};

use super::{Action, ActionEdge, DeviceSystems, PadInput, RawEdge, Source};
use crate::{FrameSystems, session::Session, settings::Settings};

pub(super) fn plugin(app: &mut App) {
    let needs_update = resource_changed::<Settings>.or_else(resource_changed_or_removed::<Session>);
    app.init_resource::<Bindings>().add_systems(
        Update,
        (update.run_if(needs_update), translate).chain().after(DeviceSystems).in_set(FrameSystems::Listen),
    );
}

fn default_keys(action: Action) -> &'static [&'static str] {
    match action {
        Action::Left => &["ArrowLeft"],
        Action::Right => &["ArrowRight"],
        Action::SoftDrop | Action::CursorDown => &["ArrowDown"],
        Action::HardDrop => &["Space"],
        Action::Clockwise => &["ArrowUp", "KeyX"],
        Action::CounterClockwise => &["KeyZ"],
        Action::HalfTurn => &["KeyA"],
        Action::Hold => &["KeyC"],
        Action::Undo => &["Backspace"],
        Action::CursorUp => &["ArrowUp"],
        Action::Grab => &["Space", "Enter"],
        Action::Pause => &["Escape", "KeyP"],
        Action::Restart => &["KeyR"],
        Action::Inspector => &["F3"],
        Action::Mute => &["F8"],
        Action::Fullscreen => &["F11"],
    }
}

fn default_pad(action: Action) -> &'static [PadInput] {
    use PadInput::*;
    match action {
        Action::Left => &[DPadLeft, StickLeft],
        Action::Right => &[DPadRight, StickRight],
        Action::SoftDrop | Action::CursorDown => &[DPadDown, StickDown],
        Action::HardDrop => &[DPadUp, RightTrigger],
        Action::Clockwise => &[East],
        Action::CounterClockwise | Action::Grab => &[South],
        Action::HalfTurn => &[North],
        Action::Hold => &[LeftBumper, RightBumper],
        Action::Undo => &[West],
        Action::CursorUp => &[DPadUp, StickUp],
        Action::Pause => &[Start],
        Action::Restart => &[Select],
        Action::Inspector | Action::Mute | Action::Fullscreen => &[],
    }
}

/// The bindings in force.
#[derive(Resource, Default)]
pub(crate) struct Bindings {
    pub keys: BTreeMap<Action, Vec<&'static str>>,
    pub pad: BTreeMap<Action, Vec<PadInput>>,
}

impl Bindings {
    /// With no mode, every action, as the bindings screen shows them.
    pub fn new(settings: &Settings, mode: Option<&Mode>) -> Self {
        let actions: Vec<Action> =
            Action::ALL.iter().copied().filter(|action| mode.is_none_or(|mode| action.applies_in(mode))).collect();
        let mode_keys = |action: Action| {
            let own =
                mode.into_iter().flat_map(|mode| &mode.keys).filter(|(button, _)| Some(*button) == action.button());
            own.flat_map(|(_, keys)| keys).filter_map(|key| key_code(key).ok()).collect()
        };
        Self {
            keys: layer(&actions, &settings.keys, &[&mode_keys, &|action| default_keys(action).to_vec()]),
            pad: layer(&actions, &settings.pad, &[&|action| default_pad(action).to_vec()]),
        }
    }

    pub fn actions_of(&self, source: Source) -> Vec<Action> {
        match source {
            Source::Key(code) => Self::users(&self.keys, code).collect(),
            Source::Pad(_, input) => Self::users(&self.pad, input).collect(),
            Source::Finger(_) => Vec::new(),
        }
    }

    /// The actions that an input is bound to.
    pub fn users<T: PartialEq>(table: &BTreeMap<Action, Vec<T>>, input: T) -> impl Iterator<Item = Action> {
        table.iter().filter(move |(_, inputs)| inputs.contains(&input)).map(|(&action, _)| action)
    }
}

/// Each layer adds, to the actions that the player has left alone, whatever no layer before it has taken.
fn layer<T: Copy + PartialEq>(
    actions: &[Action],
    changed: &BTreeMap<Action, Vec<T>>,
    layers: &[&dyn Fn(Action) -> Vec<T>],
) -> BTreeMap<Action, Vec<T>> {
    let mut table: BTreeMap<Action, Vec<T>> =
        actions.iter().map(|&action| (action, changed.get(&action).cloned().unwrap_or_default())).collect();
    for layer in layers {
        for &action in actions.iter().filter(|action| !changed.contains_key(action)) {
            for input in layer(action) {
                if !Bindings::users(&table, input).any(|user| user == action || user.meets(action)) {
                    table.entry(action).or_default().push(input);
                }
            }
        }
    }
    table
}

fn update(mut bindings: ResMut<Bindings>, settings: Res<Settings>, session: Option<Res<Session>>) {
    *bindings = Bindings::new(&settings, session.as_ref().map(|session| &session.mode));
}

fn translate(mut raw: MessageReader<RawEdge>, bindings: Res<Bindings>, mut actions: MessageWriter<ActionEdge>) {
    let mut edges = Vec::new();
    for &RawEdge { source, pressed } in raw.read() {
        edges.extend(bindings.actions_of(source).into_iter().map(|action| ActionEdge { source, action, pressed }));
    }
    // A pad is polled, so its order within a frame means nothing, and a drop is most likely meant to come last.
    edges.sort_by_key(|edge| matches!(edge.source, Source::Pad(..)) && edge.action == Action::HardDrop);
    actions.write_batch(edges);
}
