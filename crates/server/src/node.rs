//! One running server among any number that share a database, and what all of its tasks share.

use std::{
    collections::HashMap,
    net::SocketAddr,
    sync::{
        Arc, Mutex, MutexGuard, PoisonError,
        atomic::{AtomicI64, Ordering},
    },
    time::{Duration, Instant},
};

use stackwell_net::{Code, PlayerId, protocol::Denial};
use tokio::{
    sync::{Semaphore, watch},
    time,
};

use crate::{
    Config, Error, Result,
    connection::Outbox,
    database::{Database, LEASE_MS, unix_ms},
    limits::Addresses,
    metrics::Metrics,
    random,
    rooms::RoomHandle,
};

const HEARTBEAT: Duration = Duration::from_secs(2);
const PRUNE_INTERVAL: Duration = Duration::from_secs(3600);
/// What a stop allows for rooms to be handed back, once it has stopped waiting for their rounds.
const CLOSING_TIME: Duration = Duration::from_secs(3);
/// The host's game stands still while its guests are told that it has left, and a guest may never answer.
const FAREWELL_TIME: Duration = Duration::from_millis(200);

#[derive(Clone, Copy, PartialEq, PartialOrd)]
pub(crate) enum Life {
    Serving,
    /// No room opens and no round begins.
    Draining,
    /// Rounds that are still in play are void.
    Closing,
}

pub(crate) struct Node {
    pub id: i64,
    pub config: Config,
    pub database: Database,
    pub metrics: Metrics,
    pub addresses: Addresses,
    /// Bots think on at most half of the cores.
    pub bot_searches: Semaphore,
    pub life: watch::Sender<Life>,
    url: String,
    started: (Instant, u64),
    heartbeat_failed_at_ms: AtomicI64,
    rooms: Mutex<HashMap<Code, RoomHandle>>,
    players: Mutex<HashMap<PlayerId, Outbox>>,
}

impl Node {
    pub async fn start(config: Config, address: SocketAddr) -> Result<Arc<Self>> {
        let database = Database::open(&config.database, true).await?;
        let scheme = if config.tls.is_some() { "https" } else { "http" };
        let url = config.node_url.as_ref().map_or(format!("{scheme}://{address}"), ToString::to_string);
        let id = (random() >> 1).cast_signed();
        database.add_node(id, &url).await?;
        let node = Arc::new(Self {
            id,
            config,
            database,
            metrics: Metrics::new(),
            addresses: Addresses::default(),
            bot_searches: Semaphore::new(std::thread::available_parallelism()?.get().div_ceil(2)),
            life: watch::Sender::new(Life::Serving),
            url,
            started: (Instant::now(), unix_ms().cast_unsigned()),
            heartbeat_failed_at_ms: AtomicI64::new(0),
            rooms: Mutex::default(),
            players: Mutex::default(),
        });
        tokio::spawn(node.clone().keep_lease());
        tokio::spawn(node.clone().prune());
        Ok(node)
    }

    /// Unix time, on a clock that does not jump when the system's is set.
    pub fn now_ms(&self) -> u64 {
        let (instant, unix_ms) = self.started;
        unix_ms + instant.elapsed().as_millis() as u64
    }

    pub fn is_serving(&self) -> bool {
        *self.life.borrow() == Life::Serving
    }

    /// After a failure of the database every lease looks lapsed, until its node has had time to renew it.
    pub fn may_take_over_rooms(&self) -> bool {
        unix_ms() > self.heartbeat_failed_at_ms.load(Ordering::Relaxed) + LEASE_MS
    }

    pub fn rooms(&self) -> MutexGuard<'_, HashMap<Code, RoomHandle>> {
        self.rooms.lock().unwrap_or_else(PoisonError::into_inner)
    }

    /// The connection of each player who has been welcomed.
    pub fn players(&self) -> MutexGuard<'_, HashMap<PlayerId, Outbox>> {
        self.players.lock().unwrap_or_else(PoisonError::into_inner)
    }

    /// Tells the operator of a failure, and returns what to tell the player.
    pub fn report(&self, error: Error) -> Denial {
        self.metrics.database_errors.inc();
        eprintln!("stackwell: {error}");
        Denial::Unavailable
    }

    pub async fn stop(&self) {
        for (life, patience) in [(Life::Draining, self.config.drain), (Life::Closing, CLOSING_TIME)] {
            self.life.send_replace(life);
            let deadline = Instant::now() + patience;
            while !self.rooms().is_empty() && Instant::now() < deadline {
                time::sleep(Duration::from_millis(50)).await;
            }
        }
        // Should this fail, the lease lapses by itself.
        _ = time::timeout(CLOSING_TIME, self.database.remove_node(self.id)).await;
    }

    pub async fn dismiss_players(&self) {
        for outbox in self.players().values() {
            outbox.dismiss(Denial::HostLeft);
        }
        let deadline = Instant::now() + FAREWELL_TIME;
        while !self.players().is_empty() && Instant::now() < deadline {
            time::sleep(Duration::from_millis(5)).await;
        }
    }

    async fn keep_lease(self: Arc<Self>) {
        let mut checked_at_ms = unix_ms();
        loop {
            time::sleep(HEARTBEAT).await;
            self.addresses.forget_idle();
            if *self.life.borrow() == Life::Closing {
                return;
            }
            match self.beat(checked_at_ms).await {
                Ok(at_ms) => checked_at_ms = at_ms,
                Err(error) => {
                    self.heartbeat_failed_at_ms.store(unix_ms(), Ordering::Relaxed);
                    self.report(error);
                }
            }
        }
    }

    /// Renews the lease, and cuts off players whom the operator has changed. Returns the time of the latest change.
    async fn beat(&self, mut checked_at_ms: i64) -> Result<i64> {
        self.database.renew_node(self.id, &self.url).await?;
        for (player, at_ms) in self.database.revisions_after(checked_at_ms).await? {
            checked_at_ms = checked_at_ms.max(at_ms);
            if let Some(outbox) = self.players().get(&player) {
                outbox.close();
            }
        }
        Ok(checked_at_ms)
    }

    async fn prune(self: Arc<Self>) {
        loop {
            if let Err(error) = self.database.prune().await {
                self.report(error);
            }
            time::sleep(PRUNE_INTERVAL).await;
        }
    }
}
