//! Which keys egui gets to see, and pads and the browser's Back as keys.
//!
//! During play it sees none, which is why Space is still hard drop after a click on Pause or Play. Painting is the
//! exception: the keys then move a cursor and choose tools.

use std::{collections::VecDeque, time::Duration};

use bevy::prelude::*;
use bevy_egui::{
    EguiInput, EguiPreUpdateSet,
    egui::{self, Key, Modifiers},
};

use crate::{
    base::{screen::Screen, settings::PadInput},
    platform::{PageNeeds, PlatformEvent},
    play::input::{RawEdge, Source},
    session::{Leave, Pause, Resume, Session},
    widgets::Controls,
};

const FIRST_REPEAT: Duration = Duration::from_millis(350);
const NEXT_REPEAT: Duration = Duration::from_millis(90);
const MOST_WAITING_KEYS: usize = 16;

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<MenuKeys>().add_systems(PostUpdate, claim_browsers_back).add_systems(
        PreUpdate,
        (queue_pad_input, follow_browsers_back, feed_egui)
            .chain()
            .after(EguiPreUpdateSet::ProcessInput)
            .before(EguiPreUpdateSet::BeginPass),
    );
}

/// egui acts on one move of the focus a frame, so presses wait their turn here.
#[derive(Resource, Default)]
struct MenuKeys {
    waiting: VecDeque<(Key, Modifiers)>,
    /// These choose or go back, so their system repeat must not run on into the next screen.
    held_choosers: Vec<Key>,
    pad_repeat: Option<(Source, Key, Duration)>,
    modifiers: Modifiers,
}

fn is_chooser(key: Key) -> bool {
    matches!(key, Key::Enter | Key::Space | Key::Escape)
}

fn is_for_menus(key: Key) -> bool {
    is_chooser(key) || matches!(key, Key::Tab | Key::ArrowUp | Key::ArrowDown | Key::ArrowLeft | Key::ArrowRight)
}

fn are_keys_for_menu(screen: Screen, controls: &Controls) -> bool {
    let pass = controls.pass();
    (!screen.is_live() || pass.has_menu_in_play) && !pass.takes_all_keys
}

fn queue_pad_input(
    mut edges: MessageReader<RawEdge>,
    mut keys: ResMut<MenuKeys>,
    (time, screen, controls): (Res<Time<Real>>, Res<State<Screen>>, Res<Controls>),
    mut commands: Commands,
) {
    // Edges are read a frame after they were made, by when they may have caused this very screen.
    let is_listening = are_keys_for_menu(*screen.get(), &controls) && !screen.is_changed();
    for edge in edges.read() {
        let Source::Pad(_, input) = edge.source else { continue };
        keys.pad_repeat.take_if(|(source, ..)| *source == edge.source);
        let key = match input {
            _ if !edge.pressed || !is_listening => continue,
            PadInput::DPadUp | PadInput::StickUp => Key::ArrowUp,
            PadInput::DPadDown | PadInput::StickDown => Key::ArrowDown,
            PadInput::DPadLeft | PadInput::StickLeft => Key::ArrowLeft,
            PadInput::DPadRight | PadInput::StickRight => Key::ArrowRight,
            PadInput::South => Key::Enter,
            PadInput::East if *screen == Screen::Paused => {
                commands.trigger(Resume);
                continue;
            }
            PadInput::East => Key::Escape,
            _ => continue,
        };
        keys.waiting.push_back((key, Modifiers::NONE));
        keys.pad_repeat = (!is_chooser(key)).then_some((edge.source, key, time.elapsed() + FIRST_REPEAT));
    }
    if let Some((source, key, due_at)) = keys.pad_repeat
        && time.elapsed() >= due_at
    {
        keys.waiting.push_back((key, Modifiers::NONE));
        keys.pad_repeat = Some((source, key, time.elapsed() + NEXT_REPEAT));
    }
}

fn claim_browsers_back(needs: ResMut<PageNeeds>, screen: Res<State<Screen>>) {
    needs.map_unchanged(|needs| &mut needs.back_button).set_if_neq(*screen != Screen::Title);
}

/// It leads outwards, a step for each press: from play to the pause card, from there to the menu, and then as Esc does.
fn follow_browsers_back(
    mut events: MessageReader<PlatformEvent>,
    mut keys: ResMut<MenuKeys>,
    (screen, session): (Res<State<Screen>>, Option<Res<Session>>),
    mut commands: Commands,
) {
    let is_online = session.is_some_and(|session| session.online().is_some());
    for _ in events.read().filter(|event| matches!(event, PlatformEvent::Back)) {
        match screen.get() {
            Screen::Countdown | Screen::Playing => commands.trigger(Pause),
            // Leaving would give up the round, where an offline game waits to be continued.
            Screen::Paused if is_online => commands.trigger(Resume),
            Screen::Paused => commands.trigger(Leave),
            _ => keys.waiting.push_back((Key::Escape, Modifiers::NONE)),
        }
    }
}

fn feed_egui(
    mut input: Single<&mut EguiInput>,
    mut keys: ResMut<MenuKeys>,
    screen: Res<State<Screen>>,
    controls: Res<Controls>,
) {
    let ignores_input = !are_keys_for_menu(*screen.get(), &controls);
    input.events.retain(|event| {
        // bevy_egui sends one in every frame, and any event has egui ask for another frame, so the game would never rest.
        if let &egui::Event::ModifiersChanged(modifiers) = event {
            let has_changed = keys.modifiers != modifiers;
            keys.modifiers = modifiers;
            return has_changed;
        }
        let &egui::Event::Key { key, pressed, modifiers, .. } = event else { return true };
        let is_repeat = keys.held_choosers.contains(&key);
        keys.held_choosers.retain(|&held| held != key);
        if pressed && is_chooser(key) {
            keys.held_choosers.push(key);
        }
        if pressed && is_for_menus(key) && !is_repeat && keys.waiting.len() < MOST_WAITING_KEYS {
            keys.waiting.push_back((key, modifiers));
        }
        !ignores_input && !is_for_menus(key)
    });
    if ignores_input {
        keys.waiting.clear();
    } else if let Some((key, modifiers)) = keys.waiting.pop_front() {
        input.events.extend([true, false].map(|pressed| egui::Event::Key {
            key,
            physical_key: None,
            pressed,
            repeat: false,
            modifiers,
        }));
    }
}
