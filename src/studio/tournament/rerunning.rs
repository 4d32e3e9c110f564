//! The two questions that end a tournament's debrief. Each plays the field again.

use std::sync::Arc;

use super::played::PlayedTournament;
use crate::arena::analysis::survival::{self, Survival, USUAL_GENERATIONS};
use crate::arena::analysis::what_if::{self, WhatIf};
use crate::base::job::Job;
use crate::base::problem::Result;
use crate::base::text::say;
use crate::studio::running::Running;
use crate::studio::view::{Gap, Length, Tint, View, announcement, button, column, quiet, row, strong, title};

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Question {
    WhatIf,
    Survival,
}

#[derive(Clone, Debug)]
pub enum Answer {
    WhatIf(WhatIf),
    Survival(Survival),
}

impl Question {
    pub const ALL: [Self; 2] = [Self::WhatIf, Self::Survival];

    pub fn title(self) -> String {
        match self {
            Self::WhatIf => say!("what-if"),
            Self::Survival => say!("survival"),
        }
    }

    /// `None` if the job was cancelled.
    pub async fn answer(self, played: Arc<PlayedTournament>, job: &Job) -> Result<Option<Answer>> {
        let (setup, lineup) = (&played.results.setup, &played.results.lineup);
        Ok(match self {
            Self::WhatIf => what_if::rerun(setup, lineup, job).await?.map(Answer::WhatIf),
            Self::Survival => survival::breed(setup, lineup, USUAL_GENERATIONS, job).await?.map(Answer::Survival),
        })
    }

    pub fn view<'a, M: 'a>(self, running: Option<&Running>, ask: M, stop: M) -> View<'a, M> {
        let (about, action, news) = match self {
            Self::WhatIf => (say!("debrief-what-if-about"), say!("debrief-what-if"), say!("what-if-running")),
            Self::Survival => (say!("debrief-survival-about"), say!("debrief-survival"), say!("survival-running")),
        };
        let head = column![strong(self.title()).tint(Tint::Accent), title(about)].gap(Gap::Zero);
        let below = match running {
            Some(running) => {
                let progress = column![quiet(&news), View::Progress(running.share_done()), announcement(news)];
                row![button(say!("cancel"), stop), progress.gap(Gap::Hair).width(Length::Fill)]
            }
            None => row![button(action, ask)],
        };
        column![head, below.width(Length::Fill).max_width(420.0)].width(Length::Fill).into()
    }
}
