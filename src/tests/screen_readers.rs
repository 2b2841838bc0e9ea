//! The accessibility tree of every screen, and what a screen reader can do through it.

use std::collections::BTreeSet;

use bevy::{a11y::ActionRequest, prelude::KeyCode::*};
use bevy_egui::{
    EguiOutput,
    egui::accesskit::{self, Action, Node, NodeId, Role, Toggled, TreeId},
};

use super::{looks::texts, menus::tour, rig::Rig};
use crate::{
    base::{notice::Notice, screen::Screen, settings::Settings},
    widgets::Controls,
};

impl Rig {
    fn tree(&mut self) -> accesskit::TreeUpdate {
        let world = self.app.world_mut();
        world.query::<&EguiOutput>().single(world).unwrap().platform_output.accesskit_update.clone().unwrap()
    }

    /// The role and the words of each node, in reading order.
    pub fn read_out(&mut self) -> Vec<(Role, String)> {
        let words = |node: &Node| [node.label(), node.value()].into_iter().flatten().collect::<Vec<_>>().join(" ");
        self.tree().nodes.iter().map(|(_, node)| (node.role(), words(node))).collect()
    }

    fn node_of(&mut self, control: &str) -> (NodeId, Node) {
        let found = self.tree().nodes.into_iter().find(|(_, node)| node.author_id() == Some(control));
        found.unwrap_or_else(|| panic!("no {control} on {:?}", self.screen()))
    }

    fn request(&mut self, action: Action, control: &str) -> &mut Self {
        let (target_node, node) = self.node_of(control);
        assert!(node.supports_action(action), "{control} does not offer {action:?}");
        let request = accesskit::ActionRequest { action, target_tree: TreeId::ROOT, target_node, data: None };
        self.send(ActionRequest(request)).frames(1).settle()
    }
}

#[test]
fn every_word_of_every_menu_is_in_a_whole_tree_and_every_control_has_a_name() {
    let mut faults = BTreeSet::new();
    tour(&mut Rig::new(), |rig| {
        let (screen, tree) = (rig.screen(), rig.tree());
        let root = tree.tree.as_ref().unwrap().root;
        let mut children: Vec<NodeId> = tree.nodes.iter().flat_map(|(_, node)| node.children().to_vec()).collect();
        let mut others: Vec<NodeId> = tree.nodes.iter().map(|&(id, _)| id).filter(|&id| id != root).collect();
        children.sort();
        others.sort();
        assert_eq!(children, others, "on {screen:?}, a node has no parent or two");
        for (_, node) in &tree.nodes {
            if node.author_id().is_some() && node.label().is_none_or(|label| label.trim().is_empty()) {
                faults.insert(format!("{screen:?}: {:?} has no name", node.author_id()));
            }
        }
        let mut names = BTreeSet::new();
        for control in &rig.get::<Controls>().pass().controls {
            assert!(names.insert(control.name.clone()), "on {screen:?}, two controls are called {}", control.name);
        }
        if screen.is_live() {
            return;
        }
        // This runs frames, in which a server may answer, so the tree is read after it.
        let shown = texts(rig);
        let spoken: String = rig.read_out().into_iter().map(|(_, words)| words + "\n").collect();
        // A lone sign or digit, such as the mark on a chart's axis, is part of a picture.
        for (text, ..) in shown.into_iter().filter(|(text, ..)| text.chars().filter(|c| c.is_alphabetic()).count() > 1)
        {
            if !spoken.contains(&text) {
                faults.insert(format!("{screen:?}: {text} is not spoken"));
            }
        }
    });
    assert!(faults.is_empty(), "{faults:#?}");
}

#[test]
fn a_page_reads_from_its_heading_down_and_its_controls_answer() {
    let mut rig = Rig::new();
    rig.request(Action::Click, "screen-settings").request(Action::Click, "screen-display");
    let first = [(Role::Button, "Back".to_string()), (Role::Heading, "Display and accessibility".to_string())];
    assert_eq!(rig.read_out()[..2], first);

    assert_eq!(rig.node_of("patterns").1.toggled(), Some(Toggled::False));
    assert_eq!(rig.request(Action::Click, "patterns").node_of("patterns").1.toggled(), Some(Toggled::True));
    assert_eq!(rig.status().spoken, "A pattern on each piece: On");

    rig.request(Action::Click, "back").request(Action::Click, "screen-handling").request(Action::Focus, "arr");
    assert_eq!(rig.tree().focus, rig.node_of("arr").0);
    let before = rig.get::<Settings>().handling.das_ms;
    rig.request(Action::Increment, "das");
    assert_eq!(rig.get::<Settings>().handling.das_ms, before + 1);
    assert_eq!(rig.node_of("das").1.numeric_value(), Some(f64::from(before + 1)));
}

#[test]
fn a_result_and_its_review_are_read_out_and_a_notice_is_announced() {
    let mut rig = Rig::playing("marathon");
    assert!(rig.node_of("play").1.is_disabled());
    rig.repeat_on(Screen::Playing, |rig| rig.tap(&[Space]).wait(100)).wait(3000).settle();
    let score = format!("Score: {}", rig.status().score);
    let result = rig.read_out();
    assert!(result.contains(&(Role::Heading, "Game Over".into())), "{result:#?}");
    assert!(result.contains(&(Role::Label, score)), "{result:#?}");

    let review = rig.request(Action::Click, "screen-review").request(Action::Click, "timeline").read_out();
    let is_move = |(role, words): &(Role, String)| *role == Role::Image && words.contains("piece lies in columns");
    assert!(review.iter().any(is_move), "{review:#?}");

    let told = rig.trigger(Notice::news("notice-saved", "a.gif")).settle().read_out();
    assert!(told.contains(&(Role::Alert, "Saved: a.gif".into())), "{told:#?}");
}
