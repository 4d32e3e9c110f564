//! The user's say in which copy of the hot loops runs.

use crate::base::processor::Processor;

/// Call it before any search.
pub fn choose() {
    if std::env::var_os("PLAYGRAPH_PLAIN_CPU").is_some() {
        Processor::keep_to_plain();
    }
}
