//! What a team has handed in: each version with its strategy's name and its date.

use std::sync::Arc;

use crate::base::storage::Location;
use crate::base::text::say;
use crate::engine::strategy::{Origin, Source};
use crate::server::class::{Store, Team, TeamId, User};
use crate::server::refusal::Refusal;
use crate::server::state::ServerState;
use crate::studio::view::{
    Align, Gap, Group, Length, Paragraph, Tint, TypeSize, View, button, column, flow, row, strong,
};

/// The names are in the versions' files, so keep it from one view to the next.
#[derive(Default)]
pub struct Versions {
    /// Its number and its name. A new name changes the versions that were called after the team.
    team: (TeamId, String),
    /// The strategy's name, and the seconds since 1970. The earliest first.
    all: Vec<(String, u64)>,
}

impl Versions {
    /// Reads only what is new.
    pub fn follow(&mut self, team: &Team, store: &Store) {
        if self.team.0 != team.id || self.team.1 != team.name {
            *self = Self { team: (team.id, team.name.clone()), all: Vec::new() };
        }
        for (index, seconds) in team.versions.iter().enumerate().skip(self.all.len()) {
            let content = store.version_path(team.id, index + 1).read_text().unwrap_or_default();
            self.all.push((name_in(&content), *seconds));
        }
    }

    pub fn latest_name(&self) -> Option<&str> {
        self.all.last().map(|(name, _)| name.as_str())
    }

    /// The latest first. `open` gives `None` for someone who has no editor.
    pub fn view<'a, M>(&self, download: impl Fn(usize) -> M, open: impl Fn(usize) -> Option<M>) -> View<'a, M> {
        let mut lines = Group::column(None::<View<'a, M>>).gap(Gap::Snug).width(Length::Fill);
        for (index, (name, seconds)) in self.all.iter().enumerate().rev() {
            let number = index + 1;
            let words = column![
                strong(say!("version-named", number = number, name = name)),
                Paragraph::of_moment(*seconds).size(TypeSize::Small).tint(Tint::Muted)
            ];
            let open = open(number).map(|message| {
                button(say!("open-copy"), message).small().named(say!("open-copy-of-version", number = number))
            });
            let download = button(say!("download"), download(number)).small();
            let buttons = row![open, download.named(say!("download-version", number = number))].gap(Gap::Snug);
            let line = flow![words.gap(Gap::Zero).width(190.0), buttons].align_y(Align::Centre);
            lines = lines.push(View::Divider).push(line);
        }
        lines.into()
    }
}

/// Only its line is read where that will do, since a team may have many large versions.
fn name_in(content: &str) -> String {
    let line = content.lines().find(|line| line.starts_with("name:") && !line.ends_with(['>', '|', '-', ':']));
    let source = line.and_then(|line| Source::parse(Origin::Upload, line).ok());
    let source = source.or_else(|| Source::parse(Origin::Upload, content).ok());
    source.map(|source| source.document.name.clone()).unwrap_or_default()
}

fn content(state: &ServerState, user: User, team: TeamId, number: usize) -> Result<String, Refusal> {
    if !(1..=state.snapshot().class.readable(team, user)?.versions.len()).contains(&number) {
        return Err(Refusal::NoSuchPage);
    }
    Ok(state.store.version_path(team, number).read_text()?)
}

pub fn source(state: &ServerState, user: User, team: TeamId, number: usize) -> Result<Arc<Source>, Refusal> {
    Ok(Arc::new(Source::parse(Origin::Upload, &content(state, user, team, number)?)?))
}

/// A copy in memory, to download.
pub fn file(state: &ServerState, user: User, team: TeamId, number: usize) -> Result<Location, Refusal> {
    let file = Location::in_memory().join(format!("team-{team}-{number}.yaml"));
    file.write(content(state, user, team, number)?)?;
    Ok(file)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_name_is_found_however_it_is_written() {
        for content in ["# Ours\nname: Owl 2\nstart: a", "{name: Owl 2}", "name: >-\n  Owl 2\n", "name: 'Owl\n  2'\n"] {
            assert_eq!(name_in(content), "Owl 2", "{content}");
        }
        assert_eq!(name_in("[unclosed"), "");
    }
}
