//! What there is to say about a team's entry.

use crate::base::text::{Text, say, text};
use crate::server::class::{EntryStatus, Team};
use crate::server::snapshot::Snapshot;
use crate::studio::view::{Gap, Length, Mood, View, body, column, notice, strong};

const MOST_CAUSES: usize = 3;

pub fn headline(team: &Team) -> String {
    let version = team.versions.len();
    match team.status() {
        _ if team.entry.is_none() => say!("entry-none"),
        None => say!("entry-being-checked", version = version),
        Some(EntryStatus::LeftOut(_)) => say!("entry-left-out", version = version),
        Some(EntryStatus::Plays | EntryStatus::Forfeits(_)) => say!("entry-is", version = version),
    }
}

/// Why it will be left out, or why it forfeits.
pub fn flaw<'a, M>(snapshot: &Snapshot, team: &Team) -> Option<View<'a, M>> {
    match team.status()? {
        EntryStatus::LeftOut(causes) => Some(with_causes(Mood::Bad, say!("entry-left-out-about"), causes)),
        EntryStatus::Forfeits(cause) => {
            Some(with_causes(Mood::Warning, say!("entry-forfeits"), std::slice::from_ref(cause)))
        }
        EntryStatus::Plays => forfeits_in_tournament(snapshot, team),
    }
}

/// A trial can miss what a whole tournament finds.
fn forfeits_in_tournament<'a, M>(snapshot: &Snapshot, team: &Team) -> Option<View<'a, M>> {
    let results = &snapshot.shown_tournament()?.results;
    let entrants = &results.lineup.entrants;
    let place = entrants.iter().position(|entrant| snapshot.class.team_of(entrant) == Some(team.id))?;
    let forfeits = results.forfeits[place].as_ref()?;
    if entrants[place].spec.checked()?.fingerprint() != team.strategy()?.fingerprint() {
        return None;
    }
    let title = say!("entry-has-forfeited", games = text!("count-games", count = forfeits.count));
    Some(with_causes(Mood::Warning, title, std::slice::from_ref(&forfeits.first_reason)))
}

fn with_causes<'a, M>(mood: Mood, title: String, causes: &[Text]) -> View<'a, M> {
    let words = column![strong(title)].extend(causes.iter().take(MOST_CAUSES).map(body));
    notice(mood, words.gap(Gap::Tight).width(Length::Fill)).width(Length::Fill).into()
}
