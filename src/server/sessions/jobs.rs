//! A thread that gives each of one user's jobs a slice in turn.

use std::io;
use std::sync::mpsc::{self, Sender};

use crate::base::job;
use crate::native::threads;
use crate::server::screens::Message;
use crate::studio::reply::{Slices, Work};

pub struct Order {
    pub work: Work<Message>,
    pub deliver: Box<dyn FnOnce(Message) + Send>,
}

/// It ends once the sender is dropped.
pub fn start() -> io::Result<Sender<Order>> {
    let (sender, orders) = mpsc::channel::<Order>();
    threads::builder().spawn(move || {
        let mut running: Vec<(Slices<Message>, Box<dyn FnOnce(Message) + Send>)> = Vec::new();
        loop {
            let order = if running.is_empty() { orders.recv().map_err(Into::into) } else { orders.try_recv() };
            match order {
                Ok(Order { work, deliver }) => running.insert(0, ((work.begin)(work.job), deliver)),
                Err(mpsc::TryRecvError::Empty) => {}
                Err(mpsc::TryRecvError::Disconnected) => return,
            }
            let (mut slices, deliver) = running.remove(0);
            match job::run_slice(slices.as_mut()) {
                Some(Some(message)) => deliver(message),
                Some(None) => {}
                None => running.push((slices, deliver)),
            }
        }
    })?;
    Ok(sender)
}
