//! Handing in through a folder. Only whoever handed an entry in can replace it, and what is replaced is kept.

use std::sync::Arc;

use serde::Deserialize;

use super::creation::why_left_out;
use super::filing::last_good_version;
use super::folders::{around, is_set_up, own_folder};
use super::naming;
use super::teams::Team;
use crate::arena::tournament::HAND_INS;
use crate::base::format::{self, FORMAT, JsonError};
use crate::base::job::Job;
use crate::base::problem::{Problem, Result};
use crate::base::storage::Location;
use crate::base::text::{Text, text};
use crate::base::{name, paths};
use crate::engine::strategy::{Document, Origin, Source, free_name, to_yaml};
use crate::games::catalog::{self, HouseRules, Trial};

const REPLACED: &str = "replaced";

/// Who hands in, as far as that can be told. It is no password: it keeps teams from mistakes.
#[derive(Clone, Debug, Deserialize, PartialEq)]
pub struct Sender {
    /// The team's id.
    team: Option<String>,
    /// The login and the computer, for someone who does not work in a team's folder.
    seat: Option<String>,
}

impl Sender {
    pub fn working_in(folder: &Location) -> Self {
        match Team::of(folder) {
            Some(team) => Self { team: Some(team.id()), seat: None },
            None => {
                let user = folder.user();
                Self::at(&format!("{}@{}", user.login.unwrap_or_default(), user.computer))
            }
        }
    }

    fn at(seat: &str) -> Self {
        Self { team: None, seat: Some(seat.to_owned()) }
    }

    /// `None` if the entry has no mark.
    fn of(entry: &Location) -> Option<Result<Self, JsonError>> {
        let bytes = Self::file_for(entry).read_bytes().ok()?;
        Some(format::read_json(&bytes))
    }

    pub(super) fn has_signed(&self, entry: &Location) -> bool {
        matches!(Self::of(entry), Some(Ok(sender)) if sender == *self)
    }

    /// An entry whose mark is damaged, or that was handed in before there were marks, goes to the team of its name.
    /// One that was copied in, or came through the class server, does not.
    fn may_replace(&self, entry: &Location, name: &str) -> bool {
        match Self::of(entry) {
            Some(Ok(sender)) if sender.team.is_some() || sender.seat.is_some() => sender == *self,
            Some(Err(JsonError::TooNew { .. })) => false,
            _ => {
                let was_handed_in = Self::file_for(entry).exists() || last_good_version(entry).is_some();
                let namesake = Team::named(&around(&entry.folder()), name);
                was_handed_in && namesake.is_some_and(|team| self.team == Some(team.id()))
            }
        }
    }

    fn sign(&self, entry: &Location) -> Result<(), Problem> {
        let form = serde_json::json!({"format": FORMAT, "team": self.team, "seat": self.seat});
        Self::file_for(entry).write(form.to_string())
    }

    pub(super) fn file_for(entry: &Location) -> Location {
        own_folder(&entry.folder()).join(format!("{}.from", entry.file_name()))
    }
}

/// A strategy that is ready to be handed in.
#[derive(Clone, Debug)]
pub struct HandIn {
    pub path: Location,
    /// With all that it uses inside, under the team's name.
    pub document: Arc<Document>,
    /// An earlier entry is there, which the sender may replace.
    pub replaces: bool,
    /// That entry is known to be from the same sender.
    pub is_signed: bool,
    /// Why it would be left out of the workshop's tournament, or forfeit its games.
    pub caution: Option<Text>,
    sender: Sender,
}

impl HandIn {
    /// Tries the strategy out, and writes nothing yet. `folder` may also be the workshop itself.
    pub async fn prepare(
        source: &Arc<Source>,
        team: &str,
        folder: &Location,
        sender: Sender,
        job: &Job,
    ) -> Result<Self> {
        if !folder.is_folder() {
            return Err(text!("no-such-folder", folder = folder.to_string()).into());
        }
        let folder = if is_set_up(folder) { folder.join(HAND_INS) } else { folder.to_owned() };
        let document = Arc::new(Document { name: naming::accept(team)?, ..catalog::pack(source)? });
        let packed = Arc::new(Source::new(Origin::Upload, document.clone()));
        let checked = catalog::check(packed.clone()).into_checked()?;
        let rules = HouseRules::of_folder(&folder)?;
        rules.admit(&checked)?;
        let earlier = own_entry(&folder, &document.name, &sender)?;
        let caution = match why_left_out(&folder, packed.clone()) {
            Some(problem) => Some(text!("would-be-left-out", cause = problem.message)),
            None => Trial::of(&catalog::game_of(&packed)?).find_forfeit(&checked, rules.max_steps, job).await,
        };
        Ok(Self {
            replaces: earlier.is_some(),
            is_signed: earlier.as_ref().is_some_and(|entry| sender.has_signed(entry)),
            path: earlier.unwrap_or_else(|| free_file(&folder, &paths::safe_stem(&document.name))),
            caution,
            document,
            sender,
        })
    }

    pub fn deliver(&self) -> Result<(), Problem> {
        let content = to_yaml(&self.document).into_bytes();
        let is_new = !self.replaces || !self.path.exists();
        if is_new {
            self.reserve()?;
        } else if self.sender.may_replace(&self.path, &self.document.name) {
            self.keep_earlier(&content)?;
        } else {
            return Err(taken(&self.document.name).into());
        }
        // Where the mark cannot be written, the entry counts all the same.
        let _ = self.sender.sign(&self.path);
        let written = self.path.write(&content);
        if written.is_err() && is_new {
            let _ = self.path.remove_file();
        }
        written
    }

    /// Of two teams that hand in under one name at the same moment, only one can make the file.
    fn reserve(&self) -> Result<(), Problem> {
        match self.path.create_new() {
            Ok(()) => Ok(()),
            Err(_) if self.path.exists() => Err(taken(&self.document.name).into()),
            Err(error) => Err(Problem::cannot_write(&self.path, &error)),
        }
    }

    fn keep_earlier(&self, new: &[u8]) -> Result<(), Problem> {
        if self.path.read_bytes()? == new { Ok(()) } else { keep_replaced(&self.path.folder(), &self.path) }
    }
}

/// Copies an entry to the replaced ones of this folder.
pub(super) fn keep_replaced(folder: &Location, entry: &Location) -> Result<(), Problem> {
    free_file(&own_folder(folder).join(REPLACED), &entry.stem()).write(entry.read_bytes()?)
}

fn taken(name: &str) -> Text {
    text!("entry-is-anothers", name = name)
}

/// The sender's entry under this name, if there is one. It is an error if the name is somebody else's.
fn own_entry(folder: &Location, team: &str, sender: &Sender) -> Result<Option<Location>, Problem> {
    let owner = Team::named(&around(folder), team);
    if owner.is_some_and(|owner| sender.team.as_ref().is_some_and(|own| *own != owner.id())) {
        return Err(taken(team).into());
    }
    let has_this_name =
        |path: &Location| Source::load(path).is_ok_and(|entry| name::key(&entry.document.name) == name::key(team));
    // A leader may keep entries in a folder for each team.
    let mut folders =
        if folder.ends_with(HAND_INS) { folder.visible_entries().unwrap_or_default() } else { Vec::new() };
    folders.push(folder.clone());
    let files = folders.iter().flat_map(|folder| catalog::strategy_files(folder).unwrap_or_default());
    let entries: Vec<Location> = files.filter(has_this_name).collect();
    match entries.iter().find(|entry| sender.may_replace(entry, team)) {
        None if !entries.is_empty() => Err(taken(team).into()),
        own => Ok(own.cloned()),
    }
}

fn free_file(folder: &Location, stem: &str) -> Location {
    let file = |stem: &str| folder.join(format!("{stem}.yaml"));
    file(&free_name(stem, |stem| file(stem).in_any_case().is_some()))
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::arena::workshop::create;
    use crate::base::job;
    use crate::testing::{adding, bundled, file, source};

    fn prepare(points: u32, team: &str, folder: &Location, sender: &Sender) -> Result<HandIn> {
        prepare_source(&source(&adding(points)), team, folder, sender.clone())
    }

    fn prepare_source(source: &Arc<Source>, team: &str, folder: &Location, sender: Sender) -> Result<HandIn> {
        job::finish(HandIn::prepare(source, team, folder, sender, &Job::default()))
    }

    fn points_in(path: &Location) -> String {
        Source::load(path).unwrap().document.main.nodes["a"].with["value"].clone()
    }

    #[test]
    fn a_name_that_another_team_has_used_is_refused_and_its_entry_stays() {
        let club = Location::in_memory();
        let [_, _, hand_ins, _] = create(&club, &catalog::default_game()).unwrap();
        let [ants, bees, _] =
            ["Ants", "Bees", "Cats"].map(|name| Sender::working_in(&Team::create(&club, name).unwrap().folder));
        prepare(1, "Café", &hand_ins, &ants).unwrap().deliver().unwrap();
        file(&hand_ins, "team-1/best.yaml", &format!("name: Copied in\n{}", adding(3)));
        for name in ["Café", "CAFE\u{301}", "copied in", "Cats"] {
            let refusal = prepare(2, name, &hand_ins, &bees).unwrap_err();
            assert_eq!(refusal.problems[0].message.key(), "entry-is-anothers", "{name}");
        }
        assert!(prepare(2, "Café", &hand_ins, &Sender::at("pupil@pc-2")).is_err());
        assert_eq!(points_in(&hand_ins.join("café.yaml")), "1");
        assert!(prepare(4, "Café", &hand_ins, &ants).unwrap().replaces);
    }

    #[test]
    fn an_entry_with_a_damaged_mark_or_from_before_marks_goes_to_the_team_of_its_name_alone() {
        let club = Location::in_memory();
        let [_, _, hand_ins, _] = create(&club, &catalog::default_game()).unwrap();
        let [ants, bees] = ["Ants", "Bees"].map(|name| Sender::working_in(&Team::create(&club, name).unwrap().folder));
        let content = format!("name: Ants\n{}", adding(1));
        let entry = file(&hand_ins, "ants.yaml", &content);
        assert!(prepare(2, "Ants", &hand_ins, &ants).is_err());
        file(&hand_ins, ".playgraph/ants.yaml.good", &content);
        for (points, mark) in [(2, None), (3, Some("{\"format\": 1, \"te")), (4, Some("{}"))] {
            if let Some(mark) = mark {
                Sender::file_for(&entry).write(mark).unwrap();
            }
            for other in [&bees, &Sender::at("pupil@pc-1")] {
                assert!(prepare(9, "Ants", &hand_ins, other).is_err());
            }
            let hand_in = prepare(points, "Ants", &hand_ins, &ants).unwrap();
            assert!(hand_in.replaces && !hand_in.is_signed);
            hand_in.deliver().unwrap();
            assert!(ants.has_signed(&entry));
        }
        Sender::file_for(&entry).write(r#"{"format": 2, "team": "Ants"}"#).unwrap();
        assert!(prepare(5, "Ants", &hand_ins, &ants).is_err());
        let kept = ["ants", "ants-2", "ants-3"].map(|stem| hand_ins.join(format!(".playgraph/replaced/{stem}.yaml")));
        assert_eq!((kept.map(|path| points_in(&path)).concat(), points_in(&entry)), ("123".into(), "4".into()));
    }

    #[test]
    fn a_team_whose_name_is_damaged_still_owns_its_entry() {
        let club = Location::in_memory();
        create(&club, &catalog::default_game()).unwrap();
        let team = Team::create(&club, "Who? Us!").unwrap();
        let hand_in = || prepare(1, &team.name, &club, &Sender::working_in(&team.folder)).unwrap();
        hand_in().deliver().unwrap();
        file(&team.folder, ".playgraph/name.json", "");
        assert!(hand_in().is_signed);
    }

    #[test]
    fn other_names_for_the_same_file_and_a_hand_in_at_the_same_moment_lose_nothing() {
        let (folder, [one, other]) = (Location::in_memory(), ["pupil@pc-1", "pupil@pc-2"].map(Sender::at));
        file(&folder, "a-b.yaml", "{ broken");
        for (points, name) in [(1, "A+B"), (2, "A/B")] {
            prepare(points, name, &folder, &one).unwrap().deliver().unwrap();
        }
        assert_eq!(["a-b-2.yaml", "a-b-3.yaml"].map(|name| points_in(&folder.join(name))), ["1", "2"]);
        let first = prepare(3, "Owls", &folder, &one).unwrap();
        let second = prepare(4, "Owls", &folder, &other).unwrap();
        assert_eq!([first.deliver(), second.deliver()], [Ok(()), Err(taken("Owls").into())]);
        assert_eq!(points_in(&first.path), "3");
    }

    #[test]
    fn two_teams_on_one_profile_are_asked_and_every_replaced_entry_is_kept() {
        let (folder, profile) = (Location::in_memory(), Sender::at("pupil@pc-1"));
        for points in 1..=3 {
            let hand_in = prepare(points, "Owls", &folder, &profile).unwrap();
            assert_eq!(hand_in.replaces, points > 1);
            hand_in.deliver().unwrap();
        }
        let files = [".playgraph/replaced/owls.yaml", ".playgraph/replaced/owls-2.yaml", "owls.yaml"];
        assert_eq!(files.map(|name| points_in(&folder.join(name))), ["1", "2", "3"]);
    }

    #[test]
    fn an_entry_that_would_forfeit_comes_with_a_caution() {
        let folder = Location::in_memory();
        let caution =
            |yaml: &str| prepare_source(&source(yaml), "Owls", &folder, Sender::at("pupil@pc-1")).unwrap().caution;
        assert_eq!(caution(&adding(1)), None);
        let mute = "no-move: forfeit\nstart: a\nnodes: {a: {block: veto}}";
        assert_eq!(caution(mute).unwrap().key(), "would-forfeit-at-once");
    }

    #[test]
    fn a_mistyped_folder_is_refused_by_name_and_a_workshop_means_its_hand_ins() {
        let (club, sender) = (Location::in_memory(), Sender::at("pupil@pc-1"));
        let [_, _, hand_ins, _] = create(&club, &catalog::default_game()).unwrap();
        let mistyped = club.join("hand-inns");
        let refusal = prepare(1, "Owls", &mistyped, &sender).unwrap_err().to_string();
        assert!(refusal.contains(&mistyped.to_string()) && !mistyped.exists());
        assert_eq!(prepare(1, "Owls", &club, &sender).unwrap().path, hand_ins.join("owls.yaml"));
        assert!(prepare_source(&bundled("fox").source, "Owls", &hand_ins, sender).is_err());
    }
}
