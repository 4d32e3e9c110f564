//! A document's tie to its file.

use std::sync::Arc;

use super::folders::{around, holds_examples, is_anothers, own_folder};
use crate::base::problem::Problem;
use crate::base::storage::Location;
use crate::base::{encoding, paths, yaml};
use crate::engine::strategy::{self, Document, Node, Origin, Source, free_name, to_yaml};
use crate::games::catalog;

#[derive(Clone, Debug, Default)]
pub struct Filing {
    pub path: Option<Location>,
    /// The file as it was last read or written here.
    on_disk: Option<Vec<u8>>,
}

#[derive(Clone, Debug, PartialEq)]
pub enum Obstacle {
    /// Another file has this name.
    Exists,
    ChangedOnDisk,
    Failed(Problem),
}

impl Filing {
    /// Comments become notes, since saving would lose them. A file with anything else that a document cannot hold
    /// opens as a copy, so that saving cannot harm it. So does a workshop's example, which is the whole class's.
    pub fn open(path: &Location) -> Result<(Self, Source), Problem> {
        let bytes = path.read_bytes()?;
        let content = encoding::text_of(&bytes).map_err(|message| Problem::with_file(path, message))?;
        let mut source = Source::parse(Origin::File(path.to_owned()), &content)?;
        let nodes = &mut Arc::make_mut(&mut source.document).main.nodes;
        let comments = yaml::comments(&content);
        // Very many comments share their notes, to stay within the limit on blocks.
        for some in comments.chunks(comments.len().div_ceil(50).max(1)) {
            let note = Node {
                block: "note".to_owned(),
                with: [("text".to_owned(), some.join(" "))].into(),
                ..Node::default()
            };
            nodes.insert(free_name("note", |id| nodes.contains_key(id)), note);
        }
        if holds_examples(&path.folder()) {
            return Ok((Self::default(), as_draft_in(&around(&path.folder()), source)));
        }
        if !source.problems.is_empty() {
            return Ok((Self::default(), source));
        }
        Ok((Self { path: Some(path.clone()), on_disk: Some(bytes) }, source))
    }

    /// For someone who works in the folder `own`. What is somebody else's in their workshop opens as a copy.
    pub fn open_from(own: &Location, path: &Location) -> Result<(Self, Source), Problem> {
        let (filing, mut source) = Self::open(path)?;
        if !is_anothers(path, own) {
            return Ok((filing, source));
        }
        source.origin = Origin::File(path.to_owned());
        Ok((Self::default(), as_draft_in(own, source)))
    }

    /// A tie to a file whose content is not known, so that saving over it asks first.
    pub fn to(path: Option<Location>) -> Self {
        Self { path, on_disk: None }
    }

    pub fn on_disk(&self) -> Option<&[u8]> {
        self.on_disk.as_deref()
    }

    /// Writes over a file that it has not itself read or written only if told to `replace` it.
    pub fn save(&mut self, path: &Location, document: &Document, replace: bool) -> Result<(), Obstacle> {
        // Of any size, since a copy is kept.
        let before = path.read_whole().ok();
        let is_own = self.path.as_ref().is_some_and(|own| own.identity() == path.identity());
        match before {
            None if path.exists() && !replace => return Err(Obstacle::Exists),
            Some(_) if replace => {}
            Some(_) if !is_own || self.on_disk.is_none() => return Err(Obstacle::Exists),
            Some(_) if before != self.on_disk => return Err(Obstacle::ChangedOnDisk),
            _ => {}
        }
        let content = to_yaml(document).into_bytes();
        // The copies are a second line of defence. Where they cannot be made, the save still counts.
        if let Some(before) = before {
            let _ = copy_of(path, "before").write(&before);
        }
        path.write(&content).map_err(Obstacle::Failed)?;
        let _ = copy_of(path, "good").write(&content);
        *self = Self { path: Some(path.to_owned()), on_disk: Some(content) };
        Ok(())
    }
}

/// If it would play otherwise without its neighbours, it takes them along as parts.
fn as_draft_in(folder: &Location, source: Source) -> Source {
    let mut draft = source.clone();
    draft.origin = Origin::Draft(folder.clone());
    let source = Arc::new(source);
    if !plays_alike_in(folder, &source)
        && let Ok(packed) = catalog::pack(&source)
    {
        draft.document = Arc::new(packed);
    }
    draft
}

/// Whether the strategies and blocks that it names would be the same in `folder`.
pub fn plays_alike_in(folder: &Location, source: &Arc<Source>) -> bool {
    let moved = Source::new(Origin::Draft(folder.to_owned()), source.document.clone());
    catalog::pack(source).ok() == catalog::pack(&Arc::new(moved)).ok()
}

/// The newest copy of a damaged file that can still be read. A file of a newer format is not damaged.
pub fn last_good_version(path: &Location) -> Option<Source> {
    let root = path.read_text().and_then(|content| yaml::parse("", &content));
    if root.is_ok_and(|root| yaml::Reader::new("").newer_format(&root).is_some()) {
        return None;
    }
    let read = |kind| Source::parse(Origin::File(path.to_owned()), &copy_of(path, kind).read_text().ok()?).ok();
    ["good", "before"].into_iter().find_map(read)
}

fn copy_of(path: &Location, kind: &str) -> Location {
    own_folder(&path.folder()).join(format!("{}.{kind}", path.file_name()))
}

/// Keeps the strategy that solved a lesson in the folder `solved`, beside any earlier ones.
pub fn keep_solution(folder: &Location, source: &Arc<Source>) -> crate::base::problem::Result<Location> {
    let content = to_yaml(&catalog::pack(source)?);
    let folder = folder.join("solved");
    let file = |stem: &str| folder.join(format!("{stem}.yaml"));
    let is_taken = |stem: &str| file(stem).read_text().map_or(file(stem).exists(), |there| there != content);
    let path = file(&strategy::free_name(&paths::safe_stem(&source.document.name), is_taken));
    path.write(content)?;
    Ok(path)
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::games::catalog;
    use crate::testing::{adding, file, source, user_of};

    #[test]
    fn an_example_opens_as_a_copy() {
        let folder = Location::in_memory();
        let [.., examples] = crate::arena::workshop::create(&folder, &catalog::default_game()).unwrap();
        let (filing, source) = Filing::open(&examples.join("1-starter.yaml")).unwrap();
        assert_eq!((filing.path, &source.origin), (None, &Origin::Draft(folder.to_owned())));
    }

    #[test]
    fn an_example_takes_the_neighbours_that_it_uses_along() {
        let folder = Location::in_memory();
        let [.., examples] = crate::arena::workshop::create(&folder, &catalog::default_game()).unwrap();
        file(&examples, "helper.yaml", &adding(7));
        file(&folder, "helper.yaml", &adding(8));
        let fingerprint = |source| catalog::check(Arc::new(source)).into_checked().unwrap().fingerprint();
        for (used, parts) in [("helper", 1), ("starter", 0)] {
            let path = file(&examples, "user.yaml", &user_of(used));
            let opened = Filing::open(&path).unwrap().1;
            assert_eq!(opened.document.parts.len(), parts);
            assert_eq!(fingerprint(opened), fingerprint(Source::load(&path).unwrap()));
        }
        let with_gap =
            "game: any\nstart: a\nnodes: {a: {block: use-strategy, with: {strategy: helper}}, b: {block: gap}}";
        assert_eq!(Filing::open(&file(&examples, "gap.yaml", with_gap)).unwrap().1.document.parts.len(), 1);
    }

    #[test]
    fn a_hand_in_that_the_tournament_would_leave_out_is_known() {
        let folder = Location::in_memory();
        let [_, _, hand_ins, _] = crate::arena::workshop::create(&folder, &catalog::default_game()).unwrap();
        file(&folder, "tournament.yaml", "forbid: [veto]\nplayers: [hand-ins/]");
        let cause = |game: &str, block: &str| {
            let strategy = source(&format!("game: {game}\nstart: a\nnodes: {{a: {{block: {block}}}}}"));
            crate::arena::workshop::creation::why_left_out(&hand_ins, strategy)
                .map(|problem| problem.message.key().to_owned())
        };
        assert_eq!(cause("connect-four", "prefer-center"), None);
        assert_eq!(cause("tic-tac-toe", "prefer-center").as_deref(), Some("wrong-game-strategy"));
        assert_eq!(cause("connect-four", "veto").as_deref(), Some("forbidden"));
    }

    #[test]
    fn a_file_that_someone_else_wrote_is_not_silently_replaced() {
        let folder = Location::in_memory();
        let path = file(&folder, "a.yaml", &adding(1));
        let (mut filing, opened) = Filing::open(&path).unwrap();
        assert_eq!(filing.save(&path, &opened.document, false), Ok(()));
        file(&folder, "a.yaml", &adding(2));
        assert_eq!(filing.save(&path, &opened.document, false), Err(Obstacle::ChangedOnDisk));
        assert_eq!(Filing::default().save(&path, &opened.document, false), Err(Obstacle::Exists));
        assert_eq!(filing.save(&path, &opened.document, true), Ok(()));
        assert_eq!(copy_of(&path, "before").read_text().unwrap(), adding(2));
    }

    #[test]
    fn after_a_power_failure_the_last_good_version_is_there() {
        let folder = Location::in_memory();
        let (path, mut filing) = (folder.join("a.yaml"), Filing::default());
        let [old, new] = [1, 2].map(|points| source(&adding(points)).document.clone());
        for document in [&old, &new] {
            filing.save(&path, document, false).unwrap();
        }
        path.write([0; 100]).unwrap();
        assert!(Filing::open(&path).is_err());
        assert_eq!(last_good_version(&path).unwrap().document, new);
        copy_of(&path, "good").write([0; 100]).unwrap();
        assert_eq!(last_good_version(&path).unwrap().document, old);
    }

    #[test]
    fn no_older_copy_is_offered_for_a_file_of_a_newer_format() {
        let path = Location::in_memory().join("a.yaml");
        Filing::default().save(&path, &source(&adding(1)).document, false).unwrap();
        path.write("format: 2\nnovelty: 1").unwrap();
        assert!(last_good_version(&path).is_none());
        path.write("no map").unwrap();
        assert!(last_good_version(&path).is_some());
    }

    #[test]
    fn comments_become_notes_and_a_file_with_unknown_keys_opens_as_a_copy() {
        let folder = Location::in_memory();
        let (_, commented) =
            Filing::open(&file(&folder, "a.yaml", &format!("# Our best\n# idea\n{}", adding(1)))).unwrap();
        assert_eq!(commented.document.main.nodes["note"].with["text"], "Our best idea");
        let (filing, _) = Filing::open(&file(&folder, "b.yaml", &format!("flavour: red\n{}", adding(1)))).unwrap();
        assert_eq!(filing.path, None);
    }

    #[test]
    fn where_it_cannot_save_it_says_where() {
        let folder = Location::in_memory();
        let path = file(&folder, "home", "").join("a.yaml");
        let Err(Obstacle::Failed(problem)) = Filing::default().save(&path, &Document::default(), false) else {
            panic!("it saved")
        };
        assert!(problem.to_string().starts_with(&format!("{}: Cannot save here", path)));
    }
}
