//! A game's tutorial: the illustrations of its rules, in chapters.

use super::change::MoveKind;
use super::contents::{Booklet, Chapter, Panel};
use super::defined;
use super::endings::Ending;
use super::illustration::{Illustration, Mark};
use super::illustrator::Illustrator;
use super::rewording::Rewordings;
use super::survey::{PATIENCE, Survey};
use super::walks::pieces_of;
use crate::base::chance::Seed;
use crate::base::job::Job;
use crate::base::text::{Text, say, text};
use crate::games::catalog::AnyGame;

#[derive(Clone, Debug)]
pub struct Tutorial {
    pub game: AnyGame,
    pub chapters: Vec<(Text, Vec<Illustration>)>,
    pub games: usize,
    /// Each kind of move and of ending that it has met.
    pub(super) kinds: Vec<MoveKind>,
    pub(super) endings: Vec<Ending>,
    /// A game file's rules that no picture shows.
    pub(super) unshown: Vec<Text>,
}

impl Tutorial {
    /// `None` if the job was cancelled.
    pub async fn learn(game: &AnyGame, seed: Seed, job: &Job) -> Result<Option<Self>, Text> {
        let pieces = pieces_of(game)?;
        if let Some(definition) = game.drawn_definition() {
            let Some(found) = defined::illustrate(&definition.rules, seed, job).await else { return Ok(None) };
            let defined::Illustrated { chapters, games, unshown } = found;
            return Ok(Some(Self {
                game: game.clone(),
                chapters,
                games,
                kinds: Vec::new(),
                endings: Vec::new(),
                unshown,
            }));
        }
        job.announce(Illustrator::WORK);
        let Some(survey) = Survey::of(pieces, seed, job).await else { return Ok(None) };
        let Some(illustrator) = Illustrator::of(&survey, job).await else { return Ok(None) };
        let mut chapters = vec![
            (text!("chapter-start"), illustrator.start()),
            (text!("chapter-moves"), [illustrator.placements(), illustrator.moves()].concat()),
            (text!("chapter-captures"), illustrator.captures()),
            (text!("chapter-rare"), illustrator.special_moves()),
            (text!("chapter-bans"), illustrator.bans()),
            (text!("chapter-wins"), illustrator.wins()),
            (text!("chapter-draws"), illustrator.draws()),
        ];
        chapters.retain(|(_, illustrations)| !illustrations.is_empty());
        Ok(Some(Self {
            game: game.clone(),
            chapters,
            games: survey.games.len(),
            kinds: survey.observations.kinds.keys().copied().collect(),
            endings: illustrator.endings_met(),
            unshown: Vec::new(),
        }))
    }

    pub fn illustrations(&self) -> impl Iterator<Item = &Illustration> {
        self.chapters.iter().flat_map(|(_, illustrations)| illustrations)
    }

    pub fn coverage(&self) -> Text {
        if self.game.drawn_definition().is_some() {
            return text!("tutorial-from-file", games = self.games);
        }
        text!(
            "tutorial-coverage",
            games = self.games,
            kinds = self.kinds.len(),
            endings = self.endings.len(),
            patience = PATIENCE
        )
    }

    /// Empty if every rule has a picture.
    fn further_rules(&self) -> String {
        let rules: Vec<String> = self.unshown.iter().map(Text::to_string).collect();
        if rules.is_empty() { String::new() } else { say!("tutorial-further-rules", rules = rules.join(" ")) }
    }

    /// What the marks in its pictures mean.
    fn legend(&self) -> String {
        let has = |is_it: fn(&Mark) -> bool| self.illustrations().flat_map(|shown| &shown.marks).any(is_it);
        let mut legend = if has(|mark| matches!(mark, Mark::Faded(_))) {
            say!("tutorial-legend")
        } else {
            say!("tutorial-legend-placing")
        };
        if has(|mark| matches!(mark, Mark::Cross(_))) {
            legend = format!("{legend} {}", say!("tutorial-legend-cross"));
        }
        if has(|mark| matches!(mark, Mark::Flipped(..))) {
            legend = format!("{legend} {}", say!("tutorial-legend-flips"));
        }
        legend
    }

    /// All the rules on one page, for the wall.
    pub fn poster(&self, rewordings: &Rewordings) -> Booklet {
        Booklet { is_one_page: true, foot: self.further_rules(), ..self.booklet(rewordings) }
    }

    pub fn booklet(&self, rewordings: &Rewordings) -> Booklet {
        let mut chapters = Vec::new();
        for (title, illustrations) in &self.chapters {
            let panels = illustrations
                .iter()
                .map(|shown| Panel::new(shown.picture(&self.game), rewordings.caption(&self.game, shown)));
            chapters.push(Chapter::new(title.to_string(), panels.collect()));
        }
        Booklet {
            title: say!("how-to-play-game", game = self.game.full_title()),
            intro: self.legend(),
            chapters,
            foot: if self.unshown.is_empty() { self.coverage().to_string() } else { self.further_rules() },
            is_one_page: false,
        }
    }
}
