//! The network: connections, routes and sockets.

mod guard;
mod routes;
mod socket;

use std::net::IpAddr;
use std::sync::Arc;
use std::time::Duration;

use axum::Extension;
use hyper::server::conn::http1;
use hyper_util::rt::{TokioIo, TokioTimer};
use hyper_util::service::TowerToHyperService;
use tokio::io::AsyncWriteExt;
use tokio::net::TcpListener;

use super::hall::Hall;
use super::limits::{self, Seats, Taken};
use crate::base::text::say;

/// Whoever holds one keeps the connection counted, also after it has become a socket.
#[derive(Clone)]
struct Caller {
    address: IpAddr,
    _seat: Arc<Taken<IpAddr>>,
}

/// Axum's own loop can limit neither connections nor the time for a request's head.
pub async fn serve(listener: TcpListener, hall: Arc<Hall>) {
    let (router, seats) = (routes::router(hall), Seats::default());
    loop {
        let Ok((mut stream, peer)) = listener.accept().await else {
            // Out of file handles, most likely. Some will be given back.
            tokio::time::sleep(Duration::from_millis(100)).await;
            continue;
        };
        let Some(seat) = seats.take(peer.ip(), limits::connections_from(peer.ip())) else {
            let _ = tokio::time::timeout(Duration::from_millis(5), stream.write_all(too_many().as_bytes())).await;
            continue;
        };
        let _ = stream.set_nodelay(true);
        let service = router.clone().layer(Extension(Caller { address: peer.ip(), _seat: Arc::new(seat) }));
        let mut http = http1::Builder::new();
        http.timer(TokioTimer::new()).header_read_timeout(limits::PATIENCE).max_buf_size(64 * 1024);
        let connection = http.serve_connection(TokioIo::new(stream), TowerToHyperService::new(service)).with_upgrades();
        // A socket lives on by itself. This only ends a caller who never takes the answer.
        tokio::spawn(tokio::time::timeout(30 * limits::PATIENCE, connection));
    }
}

fn too_many() -> String {
    let words = say!("too-many-connections");
    let head = "HTTP/1.1 503 Service Unavailable\r\nconnection: close\r\ncontent-type: text/plain; charset=utf-8";
    format!("{head}\r\ncontent-length: {}\r\n\r\n{words}", words.len())
}
