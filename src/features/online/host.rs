//! Hosting a room for the local network: the same server as `stackwell serve`, unrated, inside the game.

use std::net::{IpAddr, Ipv4Addr};

use bevy::prelude::*;
use stackwell_engine::mode;
use stackwell_net::{Address, clean_name, protocol::Request, room::RoomOptions};
use stackwell_server::{Config, DatabaseUrl, Error, Server, find_web_build};

use super::{Ask, HostRoom, Online};
use crate::{
    base::{
        jobs::{Jobs, reply},
        notice::Notice,
        screen::Screen,
        settings::Settings,
    },
    platform::{self, Network},
};

const MOST_CONNECTIONS: usize = 500;

pub(super) fn plugin(app: &mut App) {
    app.add_observer(host).add_systems(OnEnter(Screen::Online), stop).add_systems(OnEnter(Screen::Title), stop);
}

/// The server runs for as long as this exists.
#[derive(Resource)]
struct Hosting(Server);

/// The guests are told here rather than in [`stop`], which does not run when the game quits.
impl Drop for Hosting {
    fn drop(&mut self) {
        self.0.dismiss_players();
    }
}

fn host(_: On<HostRoom>, (settings, network, jobs): (Res<Settings>, Res<Network>, Res<Jobs>), mut commands: Commands) {
    if clean_name(&settings.online.name).is_none() {
        return commands.trigger(Notice::problem("notice-name-needed", ""));
    }
    let loopback = IpAddr::from(Ipv4Addr::LOCALHOST);
    let found = if network.is_loopback_only { Some(loopback) } else { platform::local_network_address() };
    let Some(own_address) = found else { return commands.trigger(Notice::problem("notice-no-network", "")) };
    jobs.store(async move |disk| {
        let mut config = Config::new(DatabaseUrl::Sqlite(disk.path("host.sqlite")));
        config.listen.set_ip(own_address);
        config.web = find_web_build();
        config.is_rated = false;
        config.most_connections = MOST_CONNECTIONS;
        let has_web_build = config.web.is_some();
        let started = start_on_any_port(config);
        reply(move |world| match started {
            // The player has gone elsewhere, or has pressed twice.
            Ok(_) if *world.resource::<State<Screen>>() != Screen::Online || world.contains_resource::<Hosting>() => {}
            Ok(server) => open_room(world, server, has_web_build),
            Err(error) => world.trigger(Notice::problem("notice-cannot-host", error)),
        })
    });
}

/// The usual port comes first, as a firewall may have been opened for it.
fn start_on_any_port(mut config: Config) -> Result<Server, Error> {
    match Server::start(config.clone()) {
        Err(Error::Listen(..)) => {
            config.listen.set_port(0);
            Server::start(config)
        }
        started => started,
    }
}

fn open_room(world: &mut World, server: Server, has_web_build: bool) {
    let Ok(versus) = mode::built_in("versus") else { return };
    let mut online = world.resource_mut::<Online>();
    online.visiting = Address::parse(&server.address().to_string());
    online.is_hosting = true;
    world.insert_resource(Hosting(server));
    world.trigger(Ask(Request::MakeRoom(RoomOptions::new(versus.reference()))));
    if !has_web_build {
        world.trigger(Notice::news("notice-no-web-build", ""));
    }
}

fn stop(_: If<Res<Hosting>>, mut online: ResMut<Online>, mut commands: Commands) {
    // A link may already have led the player on to another server.
    if online.visiting.take().is_some() {
        online.disconnect();
    }
    online.is_hosting = false;
    commands.remove_resource::<Hosting>();
}
