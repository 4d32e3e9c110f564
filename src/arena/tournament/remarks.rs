//! What a leader should know about the entrants before they play.

use std::collections::HashMap;

use indexmap::IndexMap;

use super::candidates::Candidate;
use super::entrant::{Entrant, Rejected};
use crate::base::chance::Seed;
use crate::base::problem::Problem;
use crate::base::text::{Language, Text, text};
use crate::engine::game::Move;
use crate::engine::strategy::Origin;
use crate::games::catalog::{Trial, way_of_playing};

/// Whether it says that an entry is like another strategy, which no page for the class may do.
/// It goes by the words, since that is all that saved results have.
pub fn tells_of_likeness(remark: &Text) -> bool {
    const PHRASES: [&str; 4] =
        ["These play exactly alike", "These choose the same moves", "the file of another entrant", "It is a copy of"];
    let words = remark.in_language(Language::English);
    PHRASES.iter().any(|phrase| words.contains(phrase))
}

/// Why an entry is left out, as the class may read it.
pub fn for_class(cause: &Text) -> Text {
    if tells_of_likeness(cause) { text!("left-out-by-house-rules") } else { cause.clone() }
}

/// Like [`Rejected::in_words`], as the class may read it.
pub fn left_out_for_class(rejected: &Rejected) -> String {
    let words = if rejected.error.problems.iter().any(|problem| tells_of_likeness(&problem.message)) {
        Problem::error(&rejected.file, None, text!("left-out-by-house-rules")).to_string()
    } else {
        rejected.in_words()
    };
    match &rejected.team {
        Some(team) => format!("{team} · {words}"),
        None => words,
    }
}

/// One remark for each reason, with all that is skipped for it.
pub fn skipped<'a>(files: impl IntoIterator<Item = (String, &'a Text)>) -> Vec<Text> {
    let mut by_reason: Vec<(&Text, Vec<String>)> = Vec::new();
    for (file, reason) in files {
        match by_reason.iter_mut().find(|(known, _)| *known == reason) {
            Some((_, files)) => files.push(file),
            None => by_reason.push((reason, vec![file])),
        }
    }
    let remark =
        |(reason, files): (&Text, Vec<String>)| text!("skipped", files = files.join(", "), reason = reason.clone());
    by_reason.into_iter().map(remark).collect()
}

pub(super) fn skipped_among(candidates: &[Candidate]) -> Vec<Text> {
    let files = candidates.iter().filter(|candidate| candidate.is_skipped).filter_map(|candidate| {
        Some((candidate.file.clone(), &candidate.spec.as_ref().err()?.problems.first()?.message))
    });
    skipped(files)
}

/// Different files that are built the same, whatever their names and layouts, and those that only play the same.
pub(super) fn twins(entrants: &[Entrant], trial: &Trial) -> Vec<Text> {
    let mut same: IndexMap<Seed, Vec<&Entrant>> = IndexMap::new();
    for entrant in entrants {
        if let Some(strategy) = entrant.spec.checked() {
            same.entry(way_of_playing(strategy)).or_default().push(entrant);
        }
    }
    let mut alike: IndexMap<Vec<Vec<Move>>, Vec<&Vec<&Entrant>>> = IndexMap::new();
    if entrants.iter().any(Entrant::is_team) {
        for group in same.values() {
            if let Some(choices) = group[0].spec.checked().and_then(|strategy| trial.choices(strategy)) {
                alike.entry(choices).or_default().push(group);
            }
        }
    }
    let alike = alike.into_values().filter(|groups| groups.len() > 1);
    let alike = alike.map(|groups| groups.into_iter().flatten().copied().collect::<Vec<_>>());
    let alike = names(alike.filter(|group| group.iter().any(|entrant| entrant.is_team())));
    let same = names(same.into_values().filter(|group| group.iter().any(|entrant| entrant.file != group[0].file)));
    let same = same.map(|names| text!("identical", names = names));
    same.into_iter().chain(alike.map(|names| text!("alike-in-trial", names = names, all = Trial::POSITIONS))).collect()
}

fn names<'a>(groups: impl Iterator<Item = Vec<&'a Entrant>>) -> Option<String> {
    let joined =
        |group: Vec<&Entrant>| group.iter().map(|entrant| entrant.name.as_str()).collect::<Vec<_>>().join(" & ");
    let groups: Vec<String> = groups.map(joined).collect();
    (!groups.is_empty()).then(|| groups.join(" · "))
}

/// A file that uses another entrant's file changes whenever that team edits theirs.
pub(super) fn borrowings(entrants: &[Entrant]) -> Vec<Text> {
    let strategies = || entrants.iter().filter_map(|entrant| Some((entrant, entrant.spec.checked()?)));
    let files = strategies().filter(|(_, strategy)| matches!(strategy.source.origin, Origin::File(_)));
    let owners: HashMap<Origin, &Entrant> =
        files.map(|(entrant, strategy)| (strategy.source.origin.identity(), entrant)).collect();
    let mut warnings = Vec::new();
    for (user, strategy) in strategies() {
        let used = strategy
            .graphs
            .iter()
            .filter(|graph| graph.part.is_none() && graph.source.origin != strategy.source.origin);
        for owner in used.filter_map(|graph| owners.get(&graph.source.origin.identity())) {
            warnings.push(text!("uses-other-entrant", name = &user.name, other = &owner.name, file = &owner.file));
        }
    }
    warnings
}
