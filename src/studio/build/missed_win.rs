//! After each change of the strategy, looks for a win that it would miss.

use crate::base::chance::Seed;
use crate::games::catalog::AnyGame;
use crate::studio::editor::Editor;
use crate::studio::editor::missed_win::MissedWin;
use crate::studio::reply::Reply;
use crate::studio::running::Running;

/// A strategy by its fingerprint, and the game that it plays.
pub type Subject = (Seed, AnyGame);

#[derive(Default)]
pub struct MissedWinSearch {
    /// The last one begun, which may be over.
    search: Option<(Subject, Running)>,
    /// It stays during the next search, so that its card does not flicker.
    pub found: Option<MissedWin>,
    /// The user has closed the card. It stays closed until the strategy misses no win.
    pub is_closed: bool,
}

impl MissedWinSearch {
    /// Begins a search unless this strategy has had one. Pass what `on_end` gets to [`Self::finish`].
    pub fn follow<M: Send + 'static>(
        &mut self,
        editor: &Editor,
        on_end: fn(Subject, Option<MissedWin>) -> M,
    ) -> Reply<M> {
        let game = editor.game.clone();
        let strategy = match &editor.report().checked {
            Some(strategy) if MissedWin::is_possible(strategy, &game) => strategy.clone(),
            _ => {
                *self = Self::default();
                return Reply::none();
            }
        };
        let subject = (strategy.fingerprint(), game.clone());
        if self.is_about(&subject) {
            return Reply::none();
        }
        let (_, running) = self.search.insert((subject.clone(), Running::default()));
        Reply::work(&running.job, move |job| async move {
            let found = MissedWin::find(&strategy, &game, &job).await;
            (!job.is_cancelled()).then(|| on_end(subject, found))
        })
    }

    pub fn finish(&mut self, subject: &Subject, found: Option<MissedWin>) {
        if self.is_about(subject) {
            self.is_closed &= found.is_some();
            self.found = found;
        }
    }

    /// The node on the canvas that takes a win's points away.
    pub fn culprit(&self, editor: &Editor) -> Option<String> {
        let place = self.found.as_ref()?.culprit.as_ref()?;
        if editor.shows_own(place.part.as_deref()) { place.node.clone() } else { None }
    }

    fn is_about(&self, subject: &Subject) -> bool {
        self.search.as_ref().is_some_and(|(searched, _)| searched == subject)
    }
}
