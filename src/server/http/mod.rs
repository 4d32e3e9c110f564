//! The network: connections, routes and sockets.

mod assets;
mod caller;
mod guard;
mod hello;
mod response;
mod routes;
mod session;

use std::sync::Arc;
use std::time::Duration;

use axum::Extension;
use hyper::server::conn::http1;
use hyper_util::rt::{TokioIo, TokioTimer};
use hyper_util::service::TowerToHyperService;
use tokio::io::AsyncWriteExt;
use tokio::net::{TcpListener, TcpStream};
use tokio::sync::Semaphore;

use super::limits::{self, ConnectionCounts};
use super::sessions::Sessions;
use super::state::ServerState;
use crate::base::text::say;
use caller::Caller;

/// So many callers at a time are told why they are turned away, each for so long at most.
const MOST_LEAVING: usize = 64;
const TIME_TO_LEAVE: Duration = Duration::from_secs(2);

/// Axum's own loop can limit neither connections nor the time for a request's head.
pub async fn serve(listener: TcpListener, state: Arc<ServerState>) {
    let sessions = Arc::new(Sessions::new(state.clone()));
    tokio::spawn(sessions.clone().pass_on_changes());
    let router = routes::router(state.clone()).layer(Extension(sessions));
    let connections = ConnectionCounts::default();
    let leaving = Arc::new(Semaphore::new(MOST_LEAVING));
    loop {
        let Ok((stream, peer)) = listener.accept().await else {
            // Out of file handles, most likely. Some will be given back.
            tokio::time::sleep(Duration::from_millis(100)).await;
            continue;
        };
        let Ok(called) = stream.local_addr().map(|own| own.ip()) else { continue };
        let address = peer.ip();
        let is_this_computer = address.is_loopback() || address == called;
        if !state.admits(address, called) {
            turn_away(stream, "403 Forbidden", say!("not-in-the-room"), &leaving);
            continue;
        }
        let Some(permit) = connections.take(address, limits::CONNECTIONS_OF_ADDRESS) else {
            turn_away(stream, "503 Service Unavailable", say!("too-many-connections"), &leaving);
            continue;
        };
        let _ = stream.set_nodelay(true);
        let service = router.clone().layer(Extension(Caller { address, is_this_computer, _permit: Arc::new(permit) }));
        let mut http = http1::Builder::new();
        http.timer(TokioTimer::new()).header_read_timeout(limits::PATIENCE).max_buf_size(limits::HEAD_BYTES);
        let connection = http.serve_connection(TokioIo::new(stream), TowerToHyperService::new(service)).with_upgrades();
        // A socket lives on by itself. This only ends a caller who never takes the answer.
        tokio::spawn(tokio::time::timeout(30 * limits::PATIENCE, connection));
    }
}

fn turn_away(mut stream: TcpStream, status: &str, words: String, leaving: &Arc<Semaphore>) {
    let Ok(place) = leaving.clone().try_acquire_owned() else { return };
    let head = format!("HTTP/1.1 {status}\r\nconnection: close\r\ncontent-type: text/plain; charset=utf-8");
    let answer = format!("{head}\r\ncontent-length: {}\r\n\r\n{words}", words.len());
    tokio::spawn(tokio::time::timeout(TIME_TO_LEAVE, async move {
        let _place = place;
        stream.write_all(answer.as_bytes()).await?;
        stream.shutdown().await?;
        // With the request unread, the caller would see a broken connection in place of the reason.
        tokio::io::copy(&mut stream, &mut tokio::io::sink()).await
    }));
}

#[cfg(test)]
mod tests {
    use tokio::io::AsyncReadExt;

    use super::*;

    #[tokio::test]
    async fn a_caller_who_is_turned_away_can_finish_its_request_and_read_why() {
        let listener = TcpListener::bind("127.0.0.1:0").await.unwrap();
        let mut caller = TcpStream::connect(listener.local_addr().unwrap()).await.unwrap();
        let stream = listener.accept().await.unwrap().0;
        turn_away(stream, "403 Forbidden", "Not here.".to_owned(), &Arc::new(Semaphore::new(1)));
        let mut answer = String::new();
        caller.read_to_string(&mut answer).await.unwrap();
        assert!(answer.ends_with("Not here."));
        for _ in 0..3 {
            caller.write_all(b"more of the request").await.unwrap();
        }
    }
}
