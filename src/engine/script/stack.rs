//! Ends a script before it overflows a stack whose size the host cannot choose, such as a browser's.
//!
//! WebAssembly sees only a stack of its own, which grows together with the browser's. So whenever that has grown by
//! another step, the host is asked whether the browser has room for more.

use std::cell::Cell;

/// Usual scripts never get so deep, and ask nothing.
const BYTES_BETWEEN_QUESTIONS: usize = 16 * 1024;

thread_local! {
    static HAS_ROOM: Cell<fn() -> bool> = const { Cell::new(|| true) };
    /// Stacks grow downwards.
    static ASK_BELOW: Cell<usize> = const { Cell::new(0) };
}

/// From now on, a script on this thread fails once `has_room` says no.
#[cfg(any(test, target_family = "wasm"))]
pub fn watch_stack(has_room: fn() -> bool) {
    HAS_ROOM.set(has_room);
}

/// Call it as a script begins.
pub(super) fn count_from_here() {
    ASK_BELOW.set(top().saturating_sub(BYTES_BETWEEN_QUESTIONS));
}

#[inline]
pub(super) fn is_full() -> bool {
    if top() >= ASK_BELOW.get() {
        return false;
    }
    count_from_here();
    !HAS_ROOM.get()()
}

#[inline]
fn top() -> usize {
    let local = 0_u8;
    std::ptr::from_ref(&local).addr()
}
