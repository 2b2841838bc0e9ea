//! What a screen reader is told: an AccessKit tree of everything in view, in the order in which it was drawn.
//!
//! egui keeps the nodes, and answers a screen reader's requests. bevy_egui hands the tree to the desktop, and
//! `platform` hands it to the page.

use std::collections::HashMap;

use bevy::{a11y::ActionRequest, prelude::*};
use bevy_egui::{
    EguiInput, EguiOutput, EguiPostUpdateSet, EguiPreUpdateSet,
    egui::{
        self, Id, Painter, Rect,
        accesskit::{self, Live, Node, NodeId, Role},
    },
};

use super::{Controls, Kit};
use crate::base::{locale::Locale, pacing::KeepAwake};

pub(super) fn plugin(app: &mut App) {
    // Bevy adds this message only along with winit.
    app.add_message::<ActionRequest>()
        .add_systems(
            PreUpdate,
            pass_requests_on.after(EguiPreUpdateSet::ProcessInput).before(EguiPreUpdateSet::BeginPass),
        )
        .add_systems(
            PostUpdate,
            put_in_reading_order.after(EguiPostUpdateSet::ProcessOutput).before(EguiPostUpdateSet::PostProcessOutput),
        );
}

/// A node with a role and a name, to which a control may add its state.
pub(crate) fn node(role: Role, name: &str) -> Node {
    let mut node = Node::new(role);
    // AccessKit takes the words of plain text for its value.
    if role == Role::Label {
        node.set_value(name);
    } else {
        node.set_label(name);
    }
    node
}

impl Kit<'_> {
    /// Tells screen readers of text or a picture at `rect`. Anything on a control, or on what was last described, is
    /// left to that, as is whatever an invisible painter draws only to measure it.
    pub fn describe(&self, painter: &Painter, rect: Rect, role: Role, name: &str) {
        let pass = self.controls.pass();
        let is_covered = pass.last_described.is_some_and(|last| last.contains(rect.center()));
        let id = self.id("described").with(pass.reading_order.len());
        drop(pass);
        if painter.is_visible() && !is_covered && !name.is_empty() {
            self.add_node(id, rect, node(role, name));
        }
    }

    /// Has `text` spoken at once, wherever the focus is. It stands where the last thing that was described does.
    pub fn announce(&self, text: &str) {
        let rect = self.controls.pass().last_described.unwrap_or(Rect::ZERO);
        self.announce_at(rect, text);
    }

    pub fn announce_at(&self, rect: Rect, text: &str) {
        let mut alert = node(Role::Alert, text);
        alert.set_live(Live::Polite);
        self.add_node(Id::new(("alert", text)), rect, alert);
    }

    /// Replaces whatever node egui has made for `id`.
    pub(super) fn add_node(&self, id: Id, rect: Rect, mut node: Node) {
        node.set_bounds(accesskit::Rect::new(
            rect.left().into(),
            rect.top().into(),
            rect.right().into(),
            rect.bottom().into(),
        ));
        self.ctx().accesskit_node_builder(id, |made| *made = node);
        let mut pass = self.controls.pass();
        pass.reading_order.push(id.accesskit_id());
        pass.last_described = Some(rect);
    }
}

/// bevy_egui publishes the tree, but does not hand back what a screen reader asks for.
fn pass_requests_on(
    mut requests: MessageReader<ActionRequest>,
    mut input: Single<&mut EguiInput>,
    mut awake: MessageWriter<KeepAwake>,
) {
    for request in requests.read() {
        input.events.push(egui::Event::AccessKitActionRequest(request.0.clone()));
        awake.write(KeepAwake);
    }
}

/// egui sorts nodes under the nameless `Ui`s that hold them, and so would part a control from the text beside it.
/// This leaves one flat list under the window.
fn put_in_reading_order(mut output: Single<&mut EguiOutput>, controls: Res<Controls>, locale: Res<Locale>) {
    let Some(update) = &mut output.platform_output.accesskit_update else { return };
    let root_id = egui::accesskit_root_id().accesskit_id();
    let mut unplaced: HashMap<NodeId, Node> = update.nodes.drain(..).collect();
    let Some(mut root) = unplaced.remove(&root_id) else { return };
    root.set_label("Stackwell");
    root.set_language(locale.tag);
    let mut children = Vec::new();
    for &id in &controls.pass().reading_order {
        let Some(node) = unplaced.remove(&id) else { continue };
        // A text field's children are its runs of text.
        let runs: Vec<_> = node.children().iter().filter_map(|run| unplaced.remove_entry(run)).collect();
        children.push(id);
        update.nodes.push((id, node));
        update.nodes.extend(runs);
    }
    if !children.contains(&update.focus) {
        update.focus = root_id;
    }
    root.set_children(children);
    update.nodes.push((root_id, root));
}
