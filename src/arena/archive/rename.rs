//! Giving an entrant of saved results another name, so that the old one is in none of their files.

use std::cmp::Reverse;
use std::io::{self, BufReader, Read, Write};
use std::sync::Arc;

use serde_json::{Value, json};

use super::csv::Dialect;
use super::folder::{self, PAGE, STANDINGS};
use super::games::{self, GAMES};
use super::json::fingerprint;
use super::saved::{self, Saved, TOURNAMENT};
use crate::arena::report::save_page;
use crate::arena::tournament::{Lineup, Pairing};
use crate::base::job::Job;
use crate::base::problem::{Error, Problem, Result};
use crate::base::storage::Location;
use crate::engine::strategy::{Origin, Source};

pub struct Renaming<'a> {
    /// As the tournament lists it. An entrant goes by this, whatever it was called then.
    pub file: &'a str,
    /// For the notes on a file that was left out, and so has no name in the results.
    pub old: &'a str,
    pub new: &'a str,
}

/// The games and the ranks stay as they are. If it is cut off, the results still open, and it can be done again.
pub async fn rename(folder: &Location, renaming: &Renaming<'_>, job: &Job) -> Result<()> {
    let lineup = Saved::load(folder)?.lineup;
    let is_left_out = lineup.rejected.iter().any(|rejected| rejected.file == renaming.file);
    if !is_left_out && lineup.entrants.iter().all(|entrant| entrant.file != renaming.file) {
        return Ok(());
    }
    rename_in_sources(folder, renaming)?;
    let page = folder.join(PAGE);
    let results = Saved::load(folder)?.results(&mut (), job).await?;
    // The tables may be all that is left of the later games.
    if let Some(damage) = &results.damage {
        return Err(Problem::with_file(folder, damage.clone()).into());
    }
    // It goes first, so that the name goes too if no new one can be written.
    let _ = page.remove_file();
    let dialect = Dialect::of_file(&folder.join(STANDINGS)).unwrap_or_else(Dialect::of_language);
    let written = [folder::save_tables(folder, &results, dialect), save_page(&results, None, &page, job).await];
    Error::unless_none(written.into_iter().filter_map(Result::err).flat_map(|error| error.problems).collect())
}

/// In the two files from which the others are made.
fn rename_in_sources(folder: &Location, renaming: &Renaming<'_>) -> Result<()> {
    let games = folder::claim_games(folder)?;
    let mut saved = Saved::load(folder)?;
    let mut form: Value = saved::read(folder)?;
    let swap = Swap::new(&saved.lineup, renaming);
    let count = saved.lineup.entrants.len();
    let mut name = swap.new.clone();
    for place in (0..count).filter(|place| swap.is_renamed[*place]) {
        let seed = |other| saved.setup.pairing_seed(&saved.lineup.entrants, &Pairing::new(0, place, other));
        let seeds: Vec<_> = (0..count).map(seed).collect();
        name = free_name(renaming.new, &saved.lineup, place);
        if let Some(entry) = form["entrants"].get_mut(place).filter(|entry| entry.is_object()) {
            entry["name"] = json!(name);
            entry["seeds"] = seeds.iter().map(|seed| seed.0).collect();
            entry["strategy"] = json!(entry["strategy"].as_str().map(|copy| swap.in_strategy(copy)));
        }
        let entrant = &mut saved.lineup.entrants[place];
        entrant.name = name.clone();
        entrant.past.seeds = seeds;
    }
    swap.in_every_text(&mut form["warnings"]);
    for rejected in form["rejected"].as_array_mut().into_iter().flatten() {
        if let Some(causes) = rejected.get_mut("causes") {
            swap.in_every_text(causes);
        }
    }
    form["fingerprint"] = json!(fingerprint(&saved.setup, &saved.lineup));
    // On Windows a file does not pass its rights on to the one that replaces it.
    let path = folder.join(TOURNAMENT);
    let content = saved::to_text(&form)?;
    if path.is_private() {
        path.write_private(content)?;
    } else {
        path.write(content)?;
    }
    let swap = Swap { new: name, ..swap };
    Ok(folder.join(GAMES).write_with(|out| swap.in_games(games, &saved.lineup, out))?)
}

/// No two entrants have the same name.
fn free_name(wanted: &str, lineup: &Lineup, own_place: usize) -> String {
    let is_taken = |name: &str| {
        lineup.entrants.iter().enumerate().any(|(place, entrant)| place != own_place && entrant.name == name)
    };
    let mut name = wanted.to_owned();
    let mut number = 1;
    while is_taken(&name) {
        number += 1;
        name = format!("{wanted} ({number})");
    }
    name
}

/// Puts the new name in place of the old ones.
struct Swap {
    /// Every name that may stand in a text, the longest first, and whether it is one to replace.
    names: Vec<(String, bool)>,
    /// For each entrant.
    is_renamed: Vec<bool>,
    new: String,
}

impl Swap {
    fn new(lineup: &Lineup, Renaming { file, old, new }: &Renaming<'_>) -> Self {
        let is_renamed: Vec<bool> = lineup.entrants.iter().map(|entrant| entrant.file == *file).collect();
        let mut names = vec![((*new).to_owned(), false), ((*old).to_owned(), true)];
        for (entrant, is_renamed) in lineup.entrants.iter().zip(&is_renamed) {
            names.push((entrant.name.clone(), *is_renamed));
            // The entrant's name may have a suffix.
            if *is_renamed && let Some(strategy) = entrant.spec.checked() {
                names.push((strategy.document().name.clone(), true));
            }
        }
        names.retain(|(name, _)| !name.is_empty());
        names.sort_by_key(|(name, is_old)| (Reverse(name.len()), *is_old));
        Self { names, is_renamed, new: (*new).to_owned() }
    }

    /// Only whole names change: "Ants" is in neither "Antsy" nor another entrant's "Ants II".
    fn in_text(&self, text: &str) -> String {
        let mut done = String::new();
        let mut rest = text;
        while let Some(letter) = rest.chars().next() {
            let is_whole = |name: &str| {
                !done.ends_with(char::is_alphanumeric)
                    && rest.strip_prefix(name).is_some_and(|after| !after.starts_with(char::is_alphanumeric))
            };
            let found = self.names.iter().find(|(name, _)| is_whole(name));
            let (read, is_old) = found.map_or((letter.len_utf8(), false), |(name, is_old)| (name.len(), *is_old));
            done.push_str(if is_old { &self.new } else { &rest[..read] });
            rest = &rest[read..];
        }
        done
    }

    fn in_every_text(&self, value: &mut Value) {
        match value {
            Value::String(text) => *text = self.in_text(text),
            Value::Array(items) => {
                for item in items {
                    self.in_every_text(item);
                }
            }
            _ => {}
        }
    }

    fn in_strategy(&self, copy: &str) -> String {
        let Some(source) = Source::parse(Origin::Upload, copy).ok().filter(|source| source.problems.is_empty()) else {
            return self.in_text(copy);
        };
        let is_private = source.is_marked_private();
        let mut document = Arc::unwrap_or_clone(source.document);
        document.name.clone_from(&self.new);
        let graphs = document.parts.values_mut().chain([&mut document.main]);
        let labels = graphs.flat_map(|graph| graph.nodes.values_mut()).map(|node| &mut node.label);
        for text in labels.chain([&mut document.about, &mut document.author]).flatten() {
            *text = self.in_text(text);
        }
        saved::copy_of(&document, is_private)
    }

    /// A player whom the lineup does not know is the renamed one.
    fn in_games(&self, games: impl Read, lineup: &Lineup, out: &mut dyn Write) -> io::Result<()> {
        let is_other = |name: &Value| {
            lineup
                .entrants
                .iter()
                .zip(&self.is_renamed)
                .any(|(entrant, is_renamed)| !is_renamed && *name == entrant.name)
        };
        let has_renamed_entrant = self.is_renamed.contains(&true);
        let mut games = BufReader::new(games);
        loop {
            let line = games::next_line(&mut games)?;
            if line.is_empty() {
                return Ok(());
            }
            let Some(mut game) = serde_json::from_slice::<Value>(&line).ok().filter(Value::is_object) else {
                out.write_all(self.in_text(&String::from_utf8_lossy(&line)).as_bytes())?;
                continue;
            };
            let mut is_in_game = false;
            for key in ["first", "second", "players"] {
                let names = match game.get_mut(key) {
                    Some(Value::Array(names)) => names.as_mut_slice(),
                    Some(name) => std::slice::from_mut(name),
                    None => continue,
                };
                for name in names.iter_mut().filter(|name| has_renamed_entrant && !is_other(name)) {
                    *name = json!(self.new);
                    is_in_game = true;
                }
            }
            if is_in_game {
                self.in_reasons(&mut game);
            }
            writeln!(out, "{game}")?;
        }
    }

    fn in_reasons(&self, game: &mut Value) {
        if let Some(cause) = game["reason"].as_str().and_then(|reason| reason.strip_prefix(games::FORFEIT)) {
            game["reason"] = json!(format!("{}{}", games::FORFEIT, self.in_text(cause)));
            self.in_every_text(&mut game["reason_de"]);
        }
        let forfeits = game.get_mut("forfeits").and_then(Value::as_array_mut);
        for forfeit in forfeits.into_iter().flatten().filter_map(Value::as_object_mut) {
            for value in forfeit.values_mut() {
                self.in_every_text(value);
            }
        }
    }
}
