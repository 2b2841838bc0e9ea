//! The way into online play: a name, and then a room, a quick match or a list.

use bevy::prelude::*;
use stackwell_engine::mode;
use stackwell_net::{MOST_NAME_CHARS, clean_name, protocol::Request, room::RoomOptions};

use crate::{
    base::{
        screen::{Navigate, Screen},
        settings::Settings,
    },
    features::online::{Ask, FollowInvitation, HostRoom, Online, PendingInvitation},
    platform,
    ui::screens::{add_screen, page},
    widgets::{Form, Icon, Kit, heading, plain},
};

const MOST_LINK_CHARS: usize = 700;

pub(super) fn plugin(app: &mut App) {
    add_screen(app, Screen::Online, draw);
}

fn draw(
    kit: Kit,
    online: Res<Online>,
    mut settings: ResMut<Settings>,
    mut pending: ResMut<PendingInvitation>,
    (mut typed_link, mut starts_on_name): (Local<String>, Local<bool>),
    mut commands: Commands,
) {
    if kit.screen.is_changed() {
        typed_link.clear();
        *starts_on_name = settings.online.name.is_empty();
    }
    let mut edited = settings.online.clone();
    page(&kit, &mut commands, |form, commands| {
        if let Some(request) = online.client().and_then(|client| client.awaited()) {
            return show_waiting(form, request, &online, commands);
        }
        let was_name_entered = form.text_field("online-name", &mut edited.name, MOST_NAME_CHARS);
        if *starts_on_name {
            kit.start_focus_here();
        }
        *starts_on_name &= !was_name_entered;
        if let Some(code) = pending.0.clone() {
            form.paragraph(&kit.locale.with("invited-to", code.as_str()), kit.theme.dim);
            if form.primary("join", Some(Icon::Play)) || was_name_entered {
                pending.0.take_if(|_| clean_name(&edited.name).is_some());
                commands.trigger(Ask(Request::Join(code)));
            }
            return;
        }
        if !platform::page_has_server() {
            form.text_field("online-server", &mut edited.server, MOST_LINK_CHARS);
        }
        offer_ways_in(form, &mut typed_link, commands);
        let is_ready = clean_name(&edited.name).is_some() && online.server(&settings).is_some();
        offer_lists(form, is_ready, commands);
    });
    if edited != settings.online {
        settings.online = edited;
    }
}

fn offer_ways_in(form: &mut Form, typed_link: &mut String, commands: &mut Commands) {
    if form.primary("make-room", Some(Icon::Play))
        && let Ok(versus) = mode::built_in("versus")
    {
        commands.trigger(Ask(Request::MakeRoom(RoomOptions::new(versus.reference()))));
    }
    match form.buttons(if platform::IS_DESKTOP { &["quick-match", "host-room"] } else { &["quick-match"] }) {
        Some("host-room") => commands.trigger(HostRoom),
        Some(_) => commands.trigger(Ask(Request::FindMatch)),
        None => {}
    }
    if form.text_field_with_button("room-link", typed_link, MOST_LINK_CHARS, "join") {
        commands.trigger(FollowInvitation(typed_link.clone()));
    }
}

fn offer_lists(form: &mut Form, is_ready: bool, commands: &mut Commands) {
    form.section(form.kit.locale.get("online-more"));
    let lists = [
        [("screen-public-rooms", Screen::PublicRooms), ("screen-leaderboards", Screen::Leaderboards)],
        [("screen-rounds", Screen::Rounds), ("screen-identity", Screen::Identity)],
    ];
    for row in lists {
        let chosen = form.buttons(&row.map(|(name, _)| name));
        match row.into_iter().find(|&(name, _)| Some(name) == chosen) {
            Some((_, screen)) if is_ready => commands.trigger(Navigate::Open(screen)),
            // Asking says what is missing.
            Some(_) => commands.trigger(Ask(Request::ListRooms)),
            None => {}
        }
    }
}

fn show_waiting(form: &mut Form, request: &Request, online: &Online, commands: &mut Commands) {
    let Kit { locale, theme, .. } = form.kit;
    let profile = online.client().and_then(|client| client.profile());
    let is_queued = *request == Request::FindMatch && profile.is_some();
    form.ui.add_space(24.0);
    form.line(locale.get(if is_queued { "looking-for-opponent" } else { "connecting" }), heading(22.0), theme.text);
    if is_queued {
        let rating = profile.and_then(|profile| profile.rating);
        form.line(
            &rating.map_or(locale.get("unrated").into(), |rating| locale.with("your-rating", rating)),
            plain(15.0),
            theme.accent,
        );
        form.note("quick-match-note");
    }
    form.ui.add_space(12.0);
    // Connecting is over in a moment, and a second press of the button that began it must not undo it.
    if is_queued && form.button("cancel") {
        commands.trigger(Ask(Request::Leave));
    }
}
