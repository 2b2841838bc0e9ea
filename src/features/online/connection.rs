//! The one connection to a server: making it when it is first needed, and carrying messages both ways.

use bevy::prelude::*;
use stackwell_net::{
    Address, Client, Connection, Invitation, PlayerId, SocketOrder, clean_name,
    protocol::{Request, RoomRequest, ToClient},
    room::RoomView,
};

use super::{identity, notice_of};
use crate::{
    base::{
        frame::FrameSystems,
        jobs::{Jobs, reply},
        locale::Locale,
        notice::Notice,
        pacing::KeepAwake,
        screen::Screen,
        settings::Settings,
    },
    platform::{self, FrameWaker, Network, Socket, SocketEvent},
};

pub(super) fn plugin(app: &mut App) {
    let is_connected = |online: Res<Online>| online.link.is_some();
    app.init_resource::<Online>()
        .add_observer(ask)
        .add_observer(ask_room)
        .add_systems(OnEnter(Screen::Title), hang_up)
        .add_systems(Update, receive.run_if(is_connected).in_set(FrameSystems::Listen))
        // A batch leaves before the frame is drawn, and what a menu asked for once it has been.
        .add_systems(Update, work_socket.run_if(is_connected).after(FrameSystems::Flow).before(FrameSystems::Layout))
        .add_systems(Last, work_socket.run_if(is_connected));
}

/// Connects first, if need be.
#[derive(Event)]
pub(crate) struct Ask(pub Request);

#[derive(Event)]
pub(crate) struct AskRoom(pub RoomRequest);

#[derive(Event)]
pub(super) struct Heard(pub ToClient);

/// The player has come into a room, or is out of one.
#[derive(Event)]
pub(super) struct RoomChanged;

#[derive(Resource, Default)]
pub(crate) struct Online {
    link: Option<Link>,
    /// What will be asked once the player's token has been read from the store.
    first_request: Option<Request>,
    /// A server for this visit alone: this machine's own, or one that a link named to a page that has its own.
    pub(super) visiting: Option<Address>,
    /// The server runs inside this game, so leaving the room closes it.
    pub is_hosting: bool,
}

struct Link {
    address: Address,
    name: String,
    client: Client,
    socket: Option<Socket>,
}

pub(super) fn now_ms(time: &Time<Real>) -> u64 {
    time.elapsed().as_millis() as u64
}

impl Online {
    pub fn client(&self) -> Option<&Client> {
        self.link.as_ref().map(|link| &link.client)
    }

    pub(super) fn client_mut(&mut self) -> Option<&mut Client> {
        self.link.as_mut().map(|link| &mut link.client)
    }

    pub fn room(&self) -> Option<&RoomView> {
        self.client()?.room()
    }

    pub fn own_id(&self) -> Option<PlayerId> {
        Some(self.client()?.profile()?.id)
    }

    pub fn server_ms(&self, time: &Time<Real>) -> Option<u64> {
        self.client()?.server_ms(now_ms(time))
    }

    /// Whether the player should be told that what they see may be out of date.
    pub fn is_interrupted(&self, time: &Time<Real>) -> bool {
        self.client()
            .is_some_and(|client| client.connection() == Connection::Reconnecting || client.is_stalled(now_ms(time)))
    }

    /// The server that the next [`Ask`] goes to.
    pub fn server(&self, settings: &Settings) -> Option<Address> {
        let usual = if platform::page_has_server() { &platform::default_link_base() } else { &settings.online.server };
        self.visiting.clone().or_else(|| Address::parse(usual))
    }

    /// A page on a static host leads its friends to itself, as its server may have no web build.
    pub fn room_link(&self) -> Option<String> {
        let link = self.link.as_ref()?;
        let page = Some(platform::default_link_base())
            .filter(|page| !page.is_empty() && Address::parse(page).as_ref() != Some(&link.address));
        Some(Invitation::link(&link.address, &link.client.room()?.code, page.as_deref()))
    }

    /// Says goodbye to the room or the queue, if the socket is open, and closes it.
    pub(super) fn disconnect(&mut self) {
        self.first_request = None;
        let Some(Link { mut client, socket: Some(socket), .. }) = self.link.take() else { return };
        _ = client.ask(Request::Leave);
        for order in client.take_orders() {
            if let SocketOrder::Send(bytes) = order {
                socket.send(bytes);
            }
        }
    }
}

fn hang_up(mut online: ResMut<Online>) {
    online.disconnect();
    online.visiting = None;
}

fn ask(
    event: On<Ask>,
    mut online: ResMut<Online>,
    (settings, locale, jobs): (Res<Settings>, Res<Locale>, Res<Jobs>),
    mut commands: Commands,
) {
    let request = event.0.clone();
    if request == Request::Leave {
        online.first_request = None;
        online.client_mut().map(|client| client.ask(request));
        return;
    }
    let Some(name) = clean_name(&settings.online.name) else {
        return commands.trigger(Notice::problem("notice-name-needed", ""));
    };
    let Some(address) = online.server(&settings) else {
        return commands.trigger(Notice::problem("notice-server-needed", ""));
    };
    if let Some(link) = online.link.as_mut().filter(|link| link.address == address && link.name == name) {
        if let Err(denial) = link.client.ask(request) {
            commands.trigger(notice_of(&locale, denial));
        }
        return;
    }
    online.disconnect();
    online.first_request = Some(request);
    jobs.store(async move |disk| {
        let (token, complaint) = identity::token_for(disk, &address).await;
        reply(move |world| {
            complaint(world);
            let is_still_wanted = world.resource::<Online>().server(world.resource()).as_ref() == Some(&address);
            let mut online = world.resource_mut::<Online>();
            let Some(request) = online.first_request.take_if(|_| is_still_wanted) else { return };
            let client = Client::new(address.clone(), token, name.clone());
            online.link = Some(Link { address, name, client, socket: None });
            world.trigger(Ask(request));
        })
    });
}

fn ask_room(event: On<AskRoom>, mut online: ResMut<Online>, locale: Res<Locale>, mut commands: Commands) {
    if let Some(Err(denial)) = online.client_mut().map(|client| client.ask_room(event.0.clone())) {
        commands.trigger(notice_of(&locale, denial));
    }
}

/// Each message has its whole effect before the next is read: a round's start seats the games that its feeds go to.
fn receive(world: &mut World) {
    let now_ms = now_ms(world.resource());
    while let Some(link) = &mut world.resource_mut::<Online>().into_inner().link {
        let was_in_room = link.client.room().is_some();
        let event = link.socket.as_ref().and_then(Socket::next_event);
        let is_last = event.is_none();
        let mut heard = None;
        match event {
            Some(SocketEvent::Opened) => link.client.on_opened(now_ms),
            Some(SocketEvent::Message(bytes)) => heard = link.client.on_message(&bytes, now_ms),
            Some(SocketEvent::Closed) => link.client.on_closed(now_ms),
            None => link.client.advance_clock(now_ms),
        }
        let has_changed_room = link.client.room().is_some() != was_in_room;
        let connection = link.client.connection();
        if let Connection::Ended(denial) = connection {
            world.resource_mut::<Online>().link = None;
            heard = Some(ToClient::Left(Some(denial)));
        } else if connection != Connection::Connected {
            // The client's next try is due sooner than a resting app's next frame.
            world.write_message(KeepAwake);
        }
        if has_changed_room {
            world.trigger(RoomChanged);
            world.flush();
        }
        if let Some(message) = heard {
            world.trigger(Heard(message));
            world.flush();
        }
        if is_last {
            return;
        }
    }
}

fn work_socket(world: &mut World) {
    let waker = FrameWaker::of(world);
    let now_ms = now_ms(world.resource());
    let network = *world.resource::<Network>();
    let Some(link) = &mut world.resource_mut::<Online>().into_inner().link else { return };
    for order in link.client.take_orders() {
        match (order, &link.socket) {
            (SocketOrder::Open(url), _) if network.is_loopback_only && !url.starts_with("ws://127.0.0.1:") => {
                link.client.on_closed(now_ms);
            }
            (SocketOrder::Open(url), _) => link.socket = Some(Socket::open(url, waker.clone())),
            (SocketOrder::Send(bytes), Some(socket)) => socket.send(bytes),
            (SocketOrder::Send(_) | SocketOrder::Close, _) => link.socket = None,
        }
    }
}
