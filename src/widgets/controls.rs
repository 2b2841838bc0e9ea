//! What has been drawn so far in a pass, and keeping the focus on one of its controls.

use std::{
    collections::HashMap,
    sync::{Mutex, MutexGuard, PoisonError},
};

use bevy::prelude::*;
use bevy_egui::{
    EguiContext, EguiPrimaryContextPass,
    egui::{self, Id, Rect, accesskit::NodeId},
};
use stackwell_synth::Effect;

use super::UiSystems;
use crate::{
    base::{screen::Screen, sound::Sound},
    platform::{TextEdit, TextInput, TextInputs},
};

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<Controls>().add_systems(
        EguiPrimaryContextPass,
        (begin_pass.in_set(UiSystems::Begin), (end_pass, place_page_inputs).chain().in_set(UiSystems::End)),
    );
}

/// egui's context, and what has been drawn into it in this pass.
#[derive(Resource, Default)]
pub(crate) struct Controls {
    pub(super) ctx: egui::Context,
    /// Whether the page edits the text fields, and not egui.
    pub(super) has_page_inputs: bool,
    pass: Mutex<Pass>,
}

#[derive(Default)]
pub(crate) struct Pass {
    /// egui gives up its accessibility tree only after the pass, and the focus and the notices need these within it.
    pub controls: Vec<Control>,
    pub(super) reading_order: Vec<NodeId>,
    pub(super) last_described: Option<Rect>,
    /// Keys and pads work the controls, although a game is in play.
    pub has_menu_in_play: bool,
    /// Something on screen reads keys and pads itself, so they must not also work the menu.
    pub takes_all_keys: bool,
    /// A text field has the focus.
    pub is_in_text_field: bool,
    /// What the player has done in the page's inputs, and the fields that those are to lie over.
    pub(super) edits: Vec<TextEdit>,
    pub(super) page_inputs: Vec<(Id, TextInput)>,
    /// Where the focus starts.
    pub(super) primary: Option<Id>,
    /// A number is being typed, which is all that Esc in the next pass ends.
    pub(super) is_typing: bool,
    pub(super) was_typing: bool,
    pub(super) was_chosen: bool,
}

pub(crate) struct Control {
    pub name: String,
    pub rect: Rect,
    /// `None` if the keyboard passes it by.
    pub(super) id: Option<Id>,
}

impl Controls {
    pub fn pass(&self) -> MutexGuard<'_, Pass> {
        self.pass.lock().unwrap_or_else(PoisonError::into_inner)
    }
}

fn begin_pass(mut context: Single<&mut EguiContext>, mut controls: ResMut<Controls>, inputs: Option<Res<TextInputs>>) {
    controls.ctx = context.get_mut().clone();
    // bevy_egui does so only for a window on the desktop. The page and the status read the tree too.
    controls.ctx.enable_accesskit();
    controls.has_page_inputs = inputs.is_some();
    // Like egui's own events, edits are for the first pass of a frame.
    let edits = match inputs {
        Some(inputs) if controls.ctx.current_pass_index() == 0 => inputs.edits.clone(),
        _ => Vec::new(),
    };
    let mut pass = controls.pass();
    *pass = Pass { was_typing: pass.is_typing, edits, ..default() };
}

/// Runs once the focus has settled, or the page would see it leave a field that it returns to at once.
fn place_page_inputs(controls: Res<Controls>, mut inputs: If<ResMut<TextInputs>>) {
    let focused = controls.ctx.memory(|memory| memory.focused());
    let with_focus = |(id, input)| TextInput { has_focus: focused == Some(id), ..input };
    inputs.shown = controls.pass().page_inputs.drain(..).map(with_focus).collect();
}

/// Something always has the focus, so that a keyboard or a pad is never stranded.
fn end_pass(
    controls: Res<Controls>,
    screen: Res<State<Screen>>,
    mut last_focus: Local<HashMap<Screen, Id>>,
    mut last_primary: Local<Option<Id>>,
    mut sounds: MessageWriter<Sound>,
) {
    let pass = controls.pass();
    let is_here = |id: &Id| pass.controls.iter().any(|control| control.id == Some(*id));
    let focused = controls.ctx.memory(|memory| memory.focused()).filter(is_here);
    let new_primary = pass.primary.filter(|&primary| *last_primary != Some(primary));
    *last_primary = pass.primary;
    let remembered = last_focus.get(screen.get()).copied().filter(is_here);
    // The first control of a page is its way back, which is no place to start.
    let first = pass
        .controls
        .iter()
        .filter(|control| control.name != "back")
        .chain(&pass.controls)
        .find_map(|control| control.id);
    let wanted = new_primary.or(focused).or(remembered).or(pass.primary).or(first);
    if let Some(wanted) = wanted {
        let has_moved = last_focus.insert(*screen.get(), wanted) != Some(wanted);
        if focused != Some(wanted) {
            controls.ctx.memory_mut(|memory| memory.request_focus(wanted));
            controls.ctx.request_repaint();
        } else if has_moved && !pass.was_chosen {
            sounds.write(Sound(Effect::MenuMove));
        }
    }
    if pass.was_chosen {
        sounds.write(Sound(Effect::MenuChoose));
    }
}
