//! The state in words and numbers, for the page's `#status` and for tests. Its controls come from the accessibility tree.

use bevy::prelude::*;
use bevy_egui::{
    EguiOutput,
    egui::accesskit::{self, Node, Role, Toggled},
};
use serde::Serialize;
use stackwell_engine::fields::Word;

use crate::{
    base::{
        locale::{LanguageDownload, Locale},
        screen::Screen,
    },
    board::Seats,
    features::online::Online,
    layout::Layout,
    platform,
    session::PlayerLibrary,
};

pub(crate) fn plugin(app: &mut App) {
    app.init_resource::<Status>().add_systems(Last, publish);
}

#[derive(Resource, Default, Clone, PartialEq, Serialize)]
pub(crate) struct Status {
    pub screen: &'static str,
    pub score: u64,
    pub lines: u32,
    pub pieces: u32,
    /// Whole seconds, so that it changes seldom.
    pub seconds: u32,
    pub language: &'static str,
    /// The code of the online room that the player is in, or nothing.
    pub room: String,
    /// What a screen reader should say: the control in focus, or how the game stands.
    pub spoken: String,
    pub notices: Vec<String>,
    pub focus: String,
    /// Each control in view, with its left, top, width and height in logical pixels.
    pub controls: Vec<(String, [i32; 4])>,
}

fn publish(
    mut status: ResMut<Status>,
    screen: Res<State<Screen>>,
    seats: Seats,
    egui: Single<&EguiOutput>,
    layout: Res<Layout>,
    locale: Res<Locale>,
    (library, online): (Res<PlayerLibrary>, Res<Online>),
    language_download: Option<Res<LanguageDownload>>,
    mut published: Local<Status>,
) {
    let summary = seats.main().map(|game| game.summary()).unwrap_or_default();
    let Some(tree) = &egui.platform_output.accesskit_update else { return };
    let nodes = || tree.nodes.iter().map(|(_, node)| node);
    let focused =
        tree.nodes.iter().find(|(id, node)| *id == tree.focus && node.author_id().is_some()).map(|(_, node)| node);
    let mut spoken = Vec::new();
    if screen.shows_game() {
        let figures = [("score", summary.score.into()), ("lines", summary.lines.into())];
        spoken.push(locale.word("screen", screen.word()));
        spoken.push(locale.format("spoken-standing", figures));
    }
    spoken.extend(focused.map(|control| in_words(control, &locale)));
    let in_logical_pixels = |rect: accesskit::Rect| {
        [rect.x0, rect.y0, rect.width(), rect.height()].map(|points| (points as f32 * layout.zoom).round() as i32)
    };
    let now = Status {
        screen: screen.word(),
        score: summary.score,
        lines: summary.lines,
        pieces: summary.pieces,
        seconds: summary.time_ms / 1000,
        language: locale.tag,
        room: online.room().map(|room| room.code.as_str().into()).unwrap_or_default(),
        spoken: spoken.join(" "),
        notices: nodes().filter(|node| node.role() == Role::Alert).filter_map(Node::label).map(String::from).collect(),
        focus: focused.and_then(Node::author_id).unwrap_or_default().into(),
        controls: nodes()
            .filter_map(|node| Some((node.author_id()?.into(), in_logical_pixels(node.bounds()?))))
            .collect(),
    };
    // The page goes on saying that the game is loading until the title has its buttons, in the player's language.
    let is_loading = *screen == Screen::Title && (!library.is_ready || language_download.is_some());
    if now != *published && !is_loading {
        platform::publish_status(&serde_json::to_string(&now).unwrap_or_default());
        published.clone_from(&now);
    }
    *status = now;
}

fn in_words(control: &Node, locale: &Locale) -> String {
    let label = control.label().unwrap_or_default();
    match control.toggled() {
        Some(toggled) => format!("{label}: {}", locale.get(if toggled == Toggled::True { "on" } else { "off" })),
        None => control.value().unwrap_or(label).into(),
    }
}
