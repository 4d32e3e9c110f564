//! What every page has besides its session's views: a skip link, and the words that its scripts may need to show.

use maud::{Markup, html};

use crate::base::text::say;

/// Of one field's text, or of what is pasted, as JSON. A host must take an event that holds so much.
const TEXT_BYTES: usize = 200 * 1024;

pub fn aids(has_dialog: bool) -> Markup {
    let limit = TEXT_BYTES / 1024;
    html! {
        a.skip-link href="#screen" hidden[has_dialog] { (say!("skip-to-main")) }
        div #prompt-words hidden data-text-bytes=(TEXT_BYTES)
            data-typed-too-much=(say!("typed-too-much", limit = limit))
            data-pasted-too-much=(say!("pasted-too-much", limit = limit))
            data-copy=(say!("prompt-copy")) data-open=(say!("prompt-open")) data-close=(say!("close")) {}
    }
}
