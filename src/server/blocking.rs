//! Work that would hold up the threads that serve the network.

use super::refusal::Refusal;
use crate::base::text::Language;

/// Runs `work` on a thread that may block, in the caller's language.
pub async fn blocking<T: Send + 'static>(work: impl FnOnce() -> T + Send + 'static) -> Result<T, Refusal> {
    let language = Language::current();
    let work = move || {
        language.make_current();
        work()
    };
    tokio::task::spawn_blocking(work).await.map_err(|_| Refusal::ServerLostWork)
}
