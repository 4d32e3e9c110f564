//! Carries out the studio's effects.

use std::ffi::OsStr;

use iced::futures::channel::oneshot;
use iced::{Task, clipboard, window};

use super::focus;
use crate::base::job;
use crate::native::threads;
use crate::studio::reply::{Effect, Work};

pub fn task<M: Send + 'static>(effect: Effect<M>) -> Task<M> {
    match effect {
        Effect::Work(Work { job, begin }) => {
            on_a_thread(move || job::finish(begin(job.with_threads(Some(threads::pool(None))))))
        }
        Effect::After(delay, message) => on_a_thread(move || {
            std::thread::sleep(delay);
            Some(message)
        }),
        Effect::Focus(wanted) => focus::task(wanted),
        Effect::Copy(content) => clipboard::write(content),
        Effect::Paste(on_paste) => {
            let mut on_paste = Some(on_paste);
            clipboard::read().then(move |content| done(on_paste.take().map(|on_paste| on_paste(content))))
        }
        Effect::OpenLink(link, on_failure) => open_elsewhere(link.as_ref(), on_failure),
        Effect::OpenFile(file, on_failure) => open_elsewhere(file.path().as_os_str(), on_failure),
        Effect::FillScreen(fills_screen) => {
            let mode = if fills_screen { window::Mode::Fullscreen } else { window::Mode::Windowed };
            window::latest().and_then(move |id| window::set_mode(id, mode))
        }
        // Only a browser has other sessions, or a place of its own for preferences.
        Effect::Broadcast(_) | Effect::KeepPreferences(_) | Effect::ContinueUpload(_) | Effect::RemoveEverything => {
            Task::none()
        }
        Effect::Quit => iced::exit(),
    }
}

fn open_elsewhere<M: Send + 'static>(target: &OsStr, on_failure: Option<M>) -> Task<M> {
    match open::that_detached(target) {
        Ok(()) => Task::none(),
        Err(_) => done(on_failure),
    }
}

/// For work that must not hold up the window.
pub fn on_a_thread<M: Send + 'static>(work: impl FnOnce() -> Option<M> + Send + 'static) -> Task<M> {
    let (sender, receiver) = oneshot::channel();
    threads::builder().spawn(move || sender.send(work()).ok()).expect("the system can start a thread");
    Task::future(receiver).then(|received| done(received.ok().flatten()))
}

fn done<M: Send + 'static>(message: Option<M>) -> Task<M> {
    message.map_or_else(Task::none, Task::done)
}
