//! AccessKit has no adapter for browsers, so `web/js/elements.js` makes an element of each node of the tree.

use bevy::{a11y::ActionRequest, prelude::*};
use bevy_egui::{
    EguiContext, EguiOutput,
    egui::accesskit::{self, Action, Node, NodeId, Role, Toggled, TreeId},
};
use serde::Serialize;
use wasm_bindgen::prelude::*;

#[wasm_bindgen(js_namespace = stackwellHost)]
extern "C" {
    #[wasm_bindgen(js_name = showElements)]
    fn show_elements(json: &str);
    #[wasm_bindgen(js_name = takeRequests)]
    fn take_requests() -> Vec<String>;
}

pub(super) fn plugin(app: &mut App) {
    app.add_systems(First, read_requests).add_systems(Last, send_elements);
}

#[derive(PartialEq, Serialize)]
#[serde(rename_all = "camelCase")]
struct Element {
    /// As text, since JavaScript's numbers cannot hold 64 bits.
    id: String,
    /// ARIA's word for it.
    role: &'static str,
    name: String,
    /// The name of a control in `#status`.
    control: Option<String>,
    is_checked: Option<bool>,
    is_disabled: bool,
    takes_focus: bool,
    has_focus: bool,
    /// A slider's least value, its value and its greatest.
    range: [Option<f64>; 3],
    /// Left, top, right and bottom, in logical pixels.
    place: [i32; 4],
}

impl Element {
    fn of(id: NodeId, node: &Node, has_focus: bool, zoom: f32) -> Option<Self> {
        let role = match node.role() {
            Role::Button => "button",
            Role::Switch => "switch",
            Role::Slider => "slider",
            Role::TextInput => "textbox",
            Role::Application => "application",
            Role::Heading => "heading",
            Role::Label => "paragraph",
            Role::Image => "img",
            Role::Alert => "alert",
            _ => return None,
        };
        let bounds = node.bounds()?;
        Some(Self {
            id: id.0.to_string(),
            role,
            name: node.label().or(node.value())?.into(),
            control: node.author_id().map(String::from),
            is_checked: node.toggled().map(|toggled| toggled == Toggled::True),
            is_disabled: node.is_disabled(),
            takes_focus: node.supports_action(Action::Focus),
            has_focus,
            range: [node.min_numeric_value(), node.numeric_value(), node.max_numeric_value()],
            place: [bounds.x0, bounds.y0, bounds.x1, bounds.y1].map(|side| (side as f32 * zoom) as i32),
        })
    }
}

fn send_elements(egui: Single<(&EguiOutput, &mut EguiContext)>, mut sent: Local<Vec<Element>>) {
    let (output, mut context) = egui.into_inner();
    let Some(tree) = &output.platform_output.accesskit_update else { return };
    let zoom = context.get_mut().zoom_factor();
    let elements: Vec<Element> =
        tree.nodes.iter().filter_map(|(id, node)| Element::of(*id, node, *id == tree.focus, zoom)).collect();
    if elements != *sent {
        show_elements(&serde_json::to_string(&elements).unwrap_or_default());
        *sent = elements;
    }
}

/// Each request is an action's word and an element's id, as in `click 42`.
fn read_requests(mut requests: MessageWriter<ActionRequest>) {
    for request in take_requests() {
        let (action, id) = match request.split_once(' ') {
            Some(("click", id)) => (Action::Click, id),
            Some(("focus", id)) => (Action::Focus, id),
            _ => continue,
        };
        if let Ok(id) = id.parse() {
            let target_node = NodeId(id);
            requests.write(ActionRequest(accesskit::ActionRequest {
                action,
                target_tree: TreeId::ROOT,
                target_node,
                data: None,
            }));
        }
    }
}
