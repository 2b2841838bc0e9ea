//! Coming into a room and going out of it, and what is said there.

use bevy::prelude::*;
use stackwell_net::{
    Address, Code, Invitation, clean_name,
    protocol::{Request, ToClient},
    room::RoomKind,
};

use super::{Ask, Heard, Online, connection::RoomChanged, notice_of, shown_name};
use crate::{
    base::{locale::Locale, notice::Notice, screen::Screen, settings::Settings},
    platform::{self, LinkForReload},
    session::{Home, Leave},
};

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<PendingInvitation>()
        .add_observer(follow_invitation)
        .add_observer(change_screen)
        .add_observer(tell_player)
        .add_systems(OnEnter(Screen::Online), leave_room)
        .add_systems(OnEnter(Screen::Leaderboards), leave_room)
        .add_systems(OnExit(Screen::Online), forget_invitation)
        .add_systems(PostUpdate, keep_link_for_reload);
}

/// A room's link or its bare code, as it was typed, pasted or opened.
#[derive(Event)]
pub(crate) struct FollowInvitation(pub String);

/// The room that the player will join once they have given a name.
#[derive(Resource, Default)]
pub(crate) struct PendingInvitation(pub Option<Code>);

/// Starts a server on this machine, and makes a room on it. Only the desktop can.
#[derive(Event)]
pub(crate) struct HostRoom;

fn follow_invitation(
    text: On<FollowInvitation>,
    mut online: ResMut<Online>,
    mut settings: ResMut<Settings>,
    (mut pending, mut home): (ResMut<PendingInvitation>, ResMut<Home>),
    screen: Res<State<Screen>>,
    mut commands: Commands,
) {
    let (server, code) = match (Invitation::parse(&text.0), Code::parse(&text.0)) {
        (Some(Invitation { server, code }), _) => (server.or(Address::parse(&platform::default_link_base())), code),
        (None, Some(code)) => (None, code),
        (None, None) => return commands.trigger(Notice::problem("notice-bad-invitation", "")),
    };
    let is_other_server = server.is_some() && server != online.server(&settings);
    if !is_other_server && online.room().is_some_and(|room| room.code == code) {
        return;
    }
    if is_other_server {
        online.disconnect();
        online.visiting = server.clone().filter(|_| platform::page_has_server());
        if let (Some(server), None) = (server, &online.visiting) {
            settings.online.server = server.to_string();
        }
    }
    if *screen != Screen::Online {
        home.0 = Screen::Online;
        commands.trigger(Leave);
    }
    if clean_name(&settings.online.name).is_some() {
        commands.trigger(Ask(Request::Join(code)));
    } else {
        pending.0 = Some(code);
    }
}

fn forget_invitation(mut pending: ResMut<PendingInvitation>) {
    pending.0 = None;
}

fn change_screen(_: On<RoomChanged>, online: Res<Online>, mut home: ResMut<Home>, mut commands: Commands) {
    match online.room().map(|room| room.state.kind) {
        // A run begins at once.
        Some(RoomKind::Run(..)) => home.0 = Screen::Leaderboards,
        Some(_) => {
            home.0 = Screen::Room;
            commands.trigger(Leave);
        }
        None => {
            home.0 = Screen::Online;
            commands.trigger(Leave);
        }
    }
}

/// These screens are outside every room, so coming to one of them is how a player leaves.
fn leave_room(online: Res<Online>, mut home: ResMut<Home>, mut commands: Commands) {
    *home = Home::default();
    if online.room().is_some() {
        commands.trigger(Ask(Request::Leave));
    }
}

fn tell_player(heard: On<Heard>, online: Res<Online>, locale: Res<Locale>, mut commands: Commands) {
    match heard.0 {
        ToClient::Denied(denial) | ToClient::Left(Some(denial)) => commands.trigger(notice_of(&locale, denial)),
        ToClient::Reported => commands.trigger(Notice::news("notice-reported", "")),
        ToClient::Stopping => commands.trigger(Notice::problem("notice-server-stopping", "")),
        ToClient::Said(id, phrase) => {
            let Some(member) = online.room().and_then(|room| room.state.member(id)) else { return };
            let said = [("name", shown_name(&member.name).into()), ("phrase", locale.named("phrase", phrase).into())];
            commands.trigger(Notice::news("notice-text", locale.format("someone-says", said)));
        }
        _ => {}
    }
}

/// A reload goes back to the room, or to the invitation that has yet to be answered.
fn keep_link_for_reload(
    online: Res<Online>,
    (pending, settings): (Res<PendingInvitation>, Res<Settings>),
    mut kept: If<ResMut<LinkForReload>>,
    mut was_kept: Local<bool>,
) {
    let awaited = match online.client().and_then(|client| client.awaited()) {
        Some(Request::Join(code)) => Some(code),
        _ => pending.0.as_ref(),
    };
    let code = online.room().map(|room| &room.code).or(awaited);
    let link = code.and_then(|code| Some(Invitation::link(&online.server(&settings)?, code, None)));
    if std::mem::replace(&mut *was_kept, link.is_some()) || link.is_some() {
        kept.set_if_neq(LinkForReload(link));
    }
}
