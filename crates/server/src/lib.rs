//! Stackwell's server. `docs/server.md` is the operator's manual, and `docs/netcode.md` explains the design.
//!
//! The rules of rooms and rounds are in `stackwell_net`. This gives them sockets, clocks and a database: one task for
//! each connection, and one for each room. Nothing public here is `async`, as each entry point has a runtime of its own.

pub mod admin;
mod autopilot;
mod config;
mod connection;
mod database;
mod http;
mod limits;
pub mod load;
mod metrics;
mod node;
mod rooms;

use std::{io, net::SocketAddr, sync::Arc};

pub use config::{Config, DatabaseUrl, Tls, find_web_build};
pub use ipnet::IpNet;
use node::Node;
use tokio::{net::TcpListener, runtime::Runtime};

#[derive(Debug, thiserror::Error)]
#[non_exhaustive]
pub enum Error {
    #[error("cannot listen on {0}: {1}")]
    Listen(SocketAddr, io::Error),
    #[error("the database: {0}")]
    Database(#[from] sqlx::Error),
    #[error("the database cannot be brought up to date, and may be from a newer Stackwell: {0}")]
    Migration(#[from] sqlx::migrate::MigrateError),
    #[error("the database holds what this release cannot read: {0}")]
    Unreadable(#[from] serde_json::Error),
    #[error(transparent)]
    System(#[from] io::Error),
    /// What was asked for cannot be done, for this reason.
    #[error("{0}")]
    Refused(String),
}

type Result<T> = std::result::Result<T, Error>;

/// A running server. Dropping it cuts every connection, where [`Self::stop`] lets rounds finish.
pub struct Server {
    runtime: Runtime,
    node: Arc<Node>,
    address: SocketAddr,
    metrics_address: Option<SocketAddr>,
}

impl Server {
    /// Returns once it is listening.
    ///
    /// # Errors
    /// If a port, the certificate, the web build or the database cannot be used.
    pub fn start(config: Config) -> Result<Self> {
        allow_many_sockets();
        let runtime = Runtime::new()?;
        let (node, address, metrics_address) = runtime.block_on(async {
            config.check()?;
            let tls = config.tls.as_ref().map(http::load_certificate).transpose()?;
            let listener = listen(config.listen).await?;
            let address = listener.local_addr()?;
            let metrics_listener = match config.metrics {
                Some(address) => Some(listen(address).await?),
                None => None,
            };
            let metrics_address = metrics_listener.as_ref().map(TcpListener::local_addr).transpose()?;
            let node = Node::start(config, address).await?;
            tokio::spawn(http::accept(node.clone(), listener, tls, http::routes(&node)));
            if let Some(listener) = metrics_listener {
                tokio::spawn(axum::serve(listener, metrics::routes(&node)).into_future());
            }
            Ok::<_, Error>((node, address, metrics_address))
        })?;
        Ok(Self { runtime, node, address, metrics_address })
    }

    pub fn address(&self) -> SocketAddr {
        self.address
    }

    pub fn metrics_address(&self) -> Option<SocketAddr> {
        self.metrics_address
    }

    /// Serves until Ctrl+C or `SIGTERM`, and then stops. `on_ready` is called once those are being listened for.
    ///
    /// # Errors
    /// If the system will not report signals.
    pub fn run_until_signal(self, on_ready: impl FnOnce(&Self)) -> Result<()> {
        self.runtime.block_on(async {
            let mut signals = Signals::new()?;
            on_ready(&self);
            signals.next().await;
            eprintln!("stackwell: stopping once the rounds in play have ended. Signal again to stop at once");
            tokio::select! {
                () = self.node.stop() => {}
                () = signals.next() => {}
            }
            Ok(())
        })
    }

    /// Waits for the rounds in play, up to [`Config::drain`], and hands every room back to the database.
    pub fn stop(self) {
        self.runtime.block_on(self.node.stop());
    }

    /// Tells everyone that the host has left. Their games would otherwise wait for the server to come back.
    pub fn dismiss_players(&self) {
        self.runtime.block_on(self.node.dismiss_players());
    }
}

async fn listen(address: SocketAddr) -> Result<TcpListener> {
    TcpListener::bind(address).await.map_err(|error| Error::Listen(address, error))
}

/// A shell often starts a program with a limit of 1,024 files, which it may raise itself.
fn allow_many_sockets() {
    #[cfg(unix)]
    {
        use rustix::process::{Resource, Rlimit, getrlimit, setrlimit};
        let limit = getrlimit(Resource::Nofile);
        // If the system refuses, connections beyond the limit are reported as they fail.
        _ = setrlimit(Resource::Nofile, Rlimit { current: limit.maximum, ..limit });
    }
}

/// Unpredictable, as it deals rounds and names rooms.
fn random() -> u64 {
    getrandom::u64().expect("the system should have random numbers")
}

#[cfg(unix)]
struct Signals([tokio::signal::unix::Signal; 2]);

#[cfg(unix)]
impl Signals {
    fn new() -> io::Result<Self> {
        use tokio::signal::unix::{SignalKind, signal};
        Ok(Self([signal(SignalKind::interrupt())?, signal(SignalKind::terminate())?]))
    }

    async fn next(&mut self) {
        let [interrupt, terminate] = &mut self.0;
        futures_lite::future::or(interrupt.recv(), terminate.recv()).await;
    }
}

#[cfg(windows)]
struct Signals(tokio::signal::windows::CtrlC);

#[cfg(windows)]
impl Signals {
    fn new() -> io::Result<Self> {
        tokio::signal::windows::ctrl_c().map(Self)
    }

    async fn next(&mut self) {
        self.0.recv().await;
    }
}
