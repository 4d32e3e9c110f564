//! The other end of a connection.

use std::net::IpAddr;
use std::sync::Arc;

use crate::server::limits::Permit;

#[derive(Clone)]
pub struct Caller {
    pub address: IpAddr,
    pub is_this_computer: bool,
    /// Keeps the connection counted, also after it has become a socket.
    pub _permit: Arc<Permit<IpAddr>>,
}
