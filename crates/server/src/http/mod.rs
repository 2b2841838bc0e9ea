//! Taking connections: TCP, TLS, and the limits on both.

mod routes;

use std::{net::IpAddr, sync::Arc, time::Duration};

use axum::Router;
use hyper::server::conn::http1;
use hyper_util::{
    rt::{TokioIo, TokioTimer},
    service::TowerToHyperService,
};
pub(crate) use routes::routes;
use tokio::{
    io::{AsyncRead, AsyncWrite},
    net::TcpListener,
    sync::{OwnedSemaphorePermit, Semaphore},
    time::{sleep, timeout},
};
use tokio_rustls::{
    TlsAcceptor,
    rustls::{
        ServerConfig,
        pki_types::{CertificateDer, PrivateKeyDer, pem::PemObject},
    },
};
use tower_http::add_extension::AddExtension;

use crate::{Error, Result, Tls, limits::Visit, node::Node};

/// For a TLS handshake, and for the headers of each request.
const HANDSHAKE_TIME: Duration = Duration::from_secs(10);
/// Enough to download the game over the slowest line. A WebSocket is not bound by it.
const LONGEST_HTTP_CONNECTION: Duration = Duration::from_secs(900);
const MOST_HEADER_BYTES: usize = 16 * 1024;

/// The machine at the other end of a connection. It counts against the limits until this is dropped.
pub(crate) struct Peer {
    is_proxy: bool,
    visit: Visit,
    _slot: OwnedSemaphorePermit,
}

pub(crate) fn load_certificate(tls: &Tls) -> Result<TlsAcceptor> {
    let refuse = |path: &std::path::Path, reason: &dyn ToString| {
        Error::Refused(format!("{}: {}", path.display(), reason.to_string()))
    };
    let chain = CertificateDer::pem_file_iter(&tls.certificate).and_then(Iterator::collect);
    let chain: Vec<_> = chain.map_err(|error| refuse(&tls.certificate, &error))?;
    if chain.is_empty() {
        return Err(refuse(&tls.certificate, &"it holds no certificate in PEM form"));
    }
    let key = PrivateKeyDer::from_pem_file(&tls.key).map_err(|error| refuse(&tls.key, &error))?;
    #[expect(deprecated, reason = "ring lacks post-quantum key exchange, but builds with a C compiler alone")]
    let config = ServerConfig::builder().with_no_client_auth().with_single_cert(chain, key);
    Ok(Arc::new(config.map_err(|error| refuse(&tls.certificate, &error))?).into())
}

/// `axum::serve` would not do: it has no TLS, no limit on connections, and no time limit on a handshake.
pub(crate) async fn accept(node: Arc<Node>, listener: TcpListener, tls: Option<TlsAcceptor>, routes: Router) {
    let slots = Arc::new(Semaphore::new(node.config.most_connections));
    loop {
        let (stream, address) = match listener.accept().await {
            Ok(accepted) => accepted,
            Err(error) => {
                // Most likely the process is out of file descriptors, and trying at once would only spin.
                eprintln!("stackwell: cannot take a connection: {error}");
                sleep(Duration::from_secs(1)).await;
                continue;
            }
        };
        let is_proxy = is_trusted(&node, address.ip());
        let visit = if is_proxy { Some(node.addresses.unlimited()) } else { node.addresses.visit(address.ip()) };
        let (Some(visit), Ok(slot)) = (visit, slots.clone().try_acquire_owned()) else { continue };
        // Without this, an attack would wait for the acknowledgement of the message before it.
        _ = stream.set_nodelay(true);
        let peer = Arc::new(Peer { is_proxy, visit, _slot: slot });
        let routes = routes.clone();
        match tls.clone() {
            Some(tls) => tokio::spawn(async move {
                if let Ok(Ok(stream)) = timeout(HANDSHAKE_TIME, tls.accept(stream)).await {
                    serve(stream, peer, routes).await;
                }
            }),
            None => tokio::spawn(serve(stream, peer, routes)),
        };
    }
}

fn is_trusted(node: &Node, address: IpAddr) -> bool {
    node.config.trusted_proxies.iter().any(|network| network.contains(&address.to_canonical()))
}

async fn serve(stream: impl AsyncRead + AsyncWrite + Unpin + Send + 'static, peer: Arc<Peer>, routes: Router) {
    let connection = http1::Builder::new()
        .timer(TokioTimer::new())
        .header_read_timeout(HANDSHAKE_TIME)
        .max_buf_size(MOST_HEADER_BYTES)
        .serve_connection(TokioIo::new(stream), TowerToHyperService::new(AddExtension::new(routes, peer)));
    // However a connection ends, that is the client's affair.
    _ = timeout(LONGEST_HTTP_CONNECTION, connection.with_upgrades()).await;
}
