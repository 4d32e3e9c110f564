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
use tokio::net::{TcpListener, TcpStream};

use super::hall::Hall;
use super::limits::{self, Seats, Taken};
use super::network;
use crate::base::text::say;

/// Whoever holds one keeps the connection counted, also after it has become a socket.
#[derive(Clone)]
struct Caller {
    address: IpAddr,
    is_this_computer: bool,
    _seat: Arc<Taken<IpAddr>>,
}

/// Axum's own loop can limit neither connections nor the time for a request's head.
pub async fn serve(listener: TcpListener, hall: Arc<Hall>) {
    let (router, seats) = (routes::router(hall), Seats::default());
    loop {
        let Ok((stream, peer)) = listener.accept().await else {
            // Out of file handles, most likely. Some will be given back.
            tokio::time::sleep(Duration::from_millis(100)).await;
            continue;
        };
        let Ok(called) = stream.local_addr().map(|own| own.ip()) else { continue };
        let (address, is_this_computer) = (peer.ip(), peer.ip().is_loopback() || peer.ip() == called);
        if !network::is_near(address, called) {
            turn_away(stream, "403 Forbidden", say!("not-in-the-room")).await;
            continue;
        }
        let Some(seat) = seats.take(address, limits::connections_from(address)) else {
            turn_away(stream, "503 Service Unavailable", say!("too-many-connections")).await;
            continue;
        };
        let _ = stream.set_nodelay(true);
        let service = router.clone().layer(Extension(Caller { address, is_this_computer, _seat: Arc::new(seat) }));
        let mut http = http1::Builder::new();
        http.timer(TokioTimer::new()).header_read_timeout(limits::PATIENCE).max_buf_size(limits::HEAD_BYTES);
        let connection = http.serve_connection(TokioIo::new(stream), TowerToHyperService::new(service)).with_upgrades();
        // A socket lives on by itself. This only ends a caller who never takes the answer.
        tokio::spawn(tokio::time::timeout(30 * limits::PATIENCE, connection));
    }
}

async fn turn_away(mut stream: TcpStream, status: &str, words: String) {
    let head = format!("HTTP/1.1 {status}\r\nconnection: close\r\ncontent-type: text/plain; charset=utf-8");
    let answer = format!("{head}\r\ncontent-length: {}\r\n\r\n{words}", words.len());
    let _ = tokio::time::timeout(Duration::from_millis(5), stream.write_all(answer.as_bytes())).await;
}
