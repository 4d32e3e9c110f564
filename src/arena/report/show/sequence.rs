//! Which slides a show has, and in what order.

use std::ops::Range;

use super::choice::{self, Game, MOST_BOARDS, Round};
use super::close_ups;
use super::explanation::Explanation;
use super::feature::Feature;
use crate::arena::debrief::{self, Debrief, Topic};
use crate::arena::tournament::{Results, Standing, System};
use crate::base::job::Job;

pub const MOST_IN_BRACKET: usize = 8;
const MOST_ENTRANTS: usize = 40;
const MOST_STANDINGS: usize = 20;

#[derive(Clone, Debug, PartialEq)]
pub enum Slide {
    Entrants(Range<usize>),
    /// As it is before this round.
    Bracket(usize),
    /// Games of a round, which play all at once.
    Boards(usize, Vec<Game>),
    /// In their place, where a game has no board to watch: how a round's pairings ended.
    Pairings(usize, Vec<usize>),
    /// A league's leaders after a round, and the whole table as it was last shown.
    Table {
        round: usize,
        now: Vec<Standing>,
        before: Vec<Standing>,
    },
    /// Who will win the feature with this number?
    Guess(usize),
    Feature(usize),
    /// With the places that it reveals, from the lowest up.
    Podium(Vec<usize>),
    /// So that everyone finds their place.
    Standings(Range<usize>),
    Debrief(debrief::Slide),
    BestGuessers,
    Graph,
}

#[derive(Debug, Default)]
pub struct Show {
    pub slides: Vec<Slide>,
    pub(super) debrief: Option<Debrief>,
    pub(super) features: Vec<Feature>,
    pub(super) explanation: Option<Explanation>,
    /// Of the explained graph: the ids of each one's blocks.
    pub(super) close_ups: Vec<Vec<String>>,
}

/// A market's show has no faces, guesses or confetti.
pub fn is_sober(results: &Results) -> bool {
    results.setup.game.market().is_some()
}

impl Show {
    /// Only the graph of one of the `readable` entrants may be shown.
    pub async fn of(results: &Results, readable: &[usize], job: &Job) -> Self {
        Self::with_rules(results, readable, readable, job).await
    }

    /// The same, but a market's debrief tells the `rules` of these entrants only.
    pub async fn with_rules(results: &Results, readable: &[usize], rules: &[usize], job: &Job) -> Self {
        let mut show = Self { debrief: Debrief::of_results(results, rules), ..Self::default() };
        // The first topics name nobody, so they give no winner away.
        let mut opening = show.debrief.as_ref().map(Debrief::slides).unwrap_or_default();
        let closing = opening.split_off(opening.iter().position(|slide| slide.topic == Topic::Profits).unwrap_or(0));
        show.slides.extend(choice::pages(results.lineup.entrants.len(), MOST_ENTRANTS).map(Slide::Entrants));
        show.slides.extend(opening.into_iter().map(Slide::Debrief));
        show.add_games(results, job).await;

        let mut places: Vec<usize> = results.standings.iter().rev().filter_map(|standing| standing.rank).collect();
        places.retain(|place| *place <= 3);
        places.dedup();
        show.slides.push(Slide::Podium(places));
        let told_anyway = if closing.is_empty() { 3 } else { debrief::MOST_PROFITS };
        if results.standings.len() > told_anyway {
            show.slides.extend(choice::pages(results.standings.len(), MOST_STANDINGS).map(Slide::Standings));
        }
        show.slides.extend(closing.into_iter().map(Slide::Debrief));
        if !is_sober(results) {
            show.slides.push(Slide::BestGuessers);
        }
        show.explanation = Explanation::of_winner(results, readable, job).await;
        if let Some(explanation) = &show.explanation {
            show.close_ups = close_ups::plan(results, explanation.entrant);
            show.slides.push(Slide::Graph);
        }
        show
    }

    /// Where profit counts and not duels, one market stands for all.
    async fn add_games(&mut self, results: &Results, job: &Job) {
        if results.setup.has_tables() {
            self.features.extend(Feature::of_market(results));
            self.slides.extend((0..self.features.len()).map(Slide::Feature));
        } else if !is_sober(results) || results.setup.system == System::Knockout {
            self.add_rounds(results, job).await;
        } else if let Some((round, pairing)) = choice::all_rounds(results).last().zip(choice::last_pairing(results)) {
            self.add_feature(results, round, pairing, job).await;
        }
    }

    async fn add_rounds(&mut self, results: &Results, job: &Job) {
        let is_knockout = results.setup.system == System::Knockout;
        let all = choice::all_rounds(results);
        let shown = choice::shown_rounds(results, &all);
        let mut table = Vec::new();
        for (index, round) in shown.iter().enumerate() {
            let still_to_come = shown.len() - 1 - index;
            if is_knockout && all.len() > 1 && results.bracket.len() >> round.number <= MOST_IN_BRACKET {
                self.slides.push(Slide::Bracket(round.number));
            }
            // Three features at most, and only the last where there is no board to watch.
            let featured = if still_to_come == 0 {
                choice::last_pairing(results)
            } else if results.has_turns() && (still_to_come == 1 || still_to_come == 3.min(shown.len() - 1)) {
                let before: Vec<usize> = self.features.iter().flat_map(|one| one.game.record.players).collect();
                choice::closest(results, &round.pairings, &before)
            } else {
                None
            };
            self.add_boards(results, round, featured);
            if let Some(pairing) = featured {
                self.add_feature(results, round, pairing, job).await;
            }
            if !is_knockout && still_to_come > 0 {
                let told: Vec<usize> = all[..=round.number].iter().flat_map(|one| one.pairings.clone()).collect();
                let now = results.standings_from(&told);
                let before = std::mem::replace(&mut table, now.clone());
                self.slides.push(Slide::Table { round: round.number, now, before });
            }
        }
    }

    /// Without the featured pairing, which would be given away.
    fn add_boards(&mut self, results: &Results, round: &Round, featured: Option<usize>) {
        let others: Vec<usize> = round.pairings.iter().copied().filter(|place| Some(*place) != featured).collect();
        for page in choice::pages(others.len(), MOST_BOARDS) {
            self.slides.push(if results.has_turns() {
                Slide::Boards(round.number, choice::for_boards(results, &others[page]))
            } else {
                Slide::Pairings(round.number, others[page].to_vec())
            });
        }
    }

    async fn add_feature(&mut self, results: &Results, round: &Round, pairing: usize, job: &Job) {
        let Some(feature) = Feature::of(results, round.number, pairing, job).await else { return };
        if !is_sober(results) {
            self.slides.push(Slide::Guess(self.features.len()));
        }
        self.slides.push(Slide::Feature(self.features.len()));
        self.features.push(feature);
    }

    /// What a slide of the debrief says, for those who cannot see it.
    pub fn description(&self, slide: usize) -> Vec<String> {
        match (&self.slides[slide], &self.debrief) {
            (Slide::Debrief(slide), Some(debrief)) => debrief.slide_in_words(slide),
            _ => Vec::new(),
        }
    }

    /// Who plays in a feature, by seat.
    #[cfg(feature = "server")]
    pub fn players_in(&self, feature: usize) -> Option<[usize; 2]> {
        Some(self.features.get(feature)?.game.record.pair())
    }
}
