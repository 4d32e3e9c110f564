//! What the worker's scripts can call. `web/assets/site/worker/program.d.ts` repeats it for the type checker.
//!
//! Times are in milliseconds, as in JavaScript.

use std::time::{Duration, SystemTime};

use wasm_bindgen::prelude::{JsError, wasm_bindgen};

use super::session::Session;
use super::storage::{self, Mirror, PieceKind};
use crate::arena::tournament::RemotePlayers;
use crate::engine::script;

#[wasm_bindgen(raw_module = "./stack.js")]
extern "C" {
    #[wasm_bindgen(js_name = stackHasRoom)]
    fn stack_has_room() -> bool;
}

#[wasm_bindgen(getter_with_clone)]
pub struct Piece {
    pub path: String,
    pub kind: String,
    pub offset: f64,
    pub modified: f64,
    pub bytes: Vec<u8>,
}

#[wasm_bindgen]
pub struct Site {
    files: Mirror,
    /// It starts once the files are there.
    session: Option<Session>,
}

fn prepare_worker() {
    console_error_panic_hook::set_once();
    script::watch_stack(stack_has_room);
}

fn time(milliseconds: f64) -> SystemTime {
    SystemTime::UNIX_EPOCH + Duration::from_micros((milliseconds * 1000.0).round() as u64)
}

fn milliseconds(duration: Duration) -> f64 {
    duration.as_micros() as f64 / 1000.0
}

#[wasm_bindgen]
impl Site {
    #[wasm_bindgen(constructor)]
    pub fn new() -> Self {
        prepare_worker();
        Self { files: Mirror::new(), session: None }
    }

    pub fn set_time(&mut self, milliseconds: f64) {
        match &mut self.session {
            Some(session) => session.set_time(time(milliseconds)),
            None => self.files.set_time(time(milliseconds)),
        }
    }

    /// A piece that does not fit stays in the browser, and holds up no other.
    pub fn take_in(&mut self, path: String, kind: &str, offset: f64, modified: f64, bytes: Vec<u8>) {
        let Some(kind) = PieceKind::named(kind) else { return };
        let piece = storage::Piece { path, kind, offset: offset as u64, bytes, modified: time(modified) };
        if self.files.take_in(&piece).is_ok()
            && let Some(session) = &mut self.session
        {
            session.note_change_elsewhere(&piece);
        }
    }

    pub fn take_changes(&self) -> Vec<Piece> {
        let for_script = |piece: storage::Piece| Piece {
            path: piece.path,
            kind: piece.kind.name().to_owned(),
            offset: piece.offset as f64,
            modified: milliseconds(piece.modified.duration_since(SystemTime::UNIX_EPOCH).unwrap_or_default()),
            bytes: piece.bytes,
        };
        self.files.take_changes().into_iter().map(for_script).collect()
    }

    pub fn note_stored(&mut self, is_stored: bool) {
        if let Some(session) = &mut self.session {
            session.note_stored(is_stored);
        }
    }

    pub fn note_cleared(&self) {
        self.files.count_all_as_changed();
    }

    pub fn start(&mut self, hello: &str) -> Result<(), JsError> {
        self.session = Some(Session::start(self.files.clone(), serde_json::from_str(hello)?));
        Ok(())
    }

    pub fn catch_up(&mut self) {
        if let Some(session) = &mut self.session {
            session.catch_up();
        }
    }

    pub fn hear(&mut self, event: &str) {
        if let Some(session) = &mut self.session {
            session.hear(event);
        }
    }

    pub fn work(&mut self) -> bool {
        self.session.as_mut().is_some_and(Session::work)
    }

    /// A list of `Order`s, as JSON.
    pub fn take_orders(&self) -> Result<String, JsError> {
        let orders = self.session.as_ref().map(|session| session.workers().take_orders());
        Ok(serde_json::to_string(&orders.unwrap_or_default())?)
    }

    pub fn hear_worker(&self, worker: u32, answers: Vec<String>) {
        if let Some(session) = &self.session {
            session.workers().hear(worker, answers);
        }
    }

    pub fn lose_worker(&self, worker: u32) {
        if let Some(session) = &self.session {
            session.workers().lose(worker);
        }
    }

    pub fn next_step(&self) -> Option<f64> {
        self.session.as_ref()?.next_step().map(|delay| milliseconds(delay).ceil())
    }

    pub fn patch(&mut self) -> Option<String> {
        serde_json::to_string(&self.session.as_mut()?.patch()?).ok()
    }
}

/// All that a further worker has.
#[wasm_bindgen]
pub struct Players(RemotePlayers);

#[wasm_bindgen]
impl Players {
    pub fn described(description: &str) -> Option<Self> {
        prepare_worker();
        RemotePlayers::new(description).map(Self)
    }

    /// A task that cannot be read gets an empty answer, which leaves it to the session.
    pub fn play(&self, task: &str) -> String {
        self.0.play(task).unwrap_or_default()
    }
}
