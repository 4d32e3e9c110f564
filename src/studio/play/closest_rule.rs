//! After a market: the simple rule that each person's play was closest to, and the way to it in Build.

use std::sync::Arc;

use super::message::Message;
use super::state::Play;
use super::work;
use crate::arena::analysis::closest_rule;
use crate::base::text::say;
use crate::engine::game::Seat;
use crate::studio::reply::Reply;
use crate::studio::request::{Intent, Request, Screen};
use crate::studio::running::Running;
use crate::studio::view::{Gap, Group, Length, body, button, card, column, labelled, quiet, strong};

impl Play {
    pub(super) fn find_closest_rules(&mut self) -> Reply<Message> {
        let people: Vec<(Seat, Vec<bool>)> = (self.all_seats().filter(|seat| self.machine_in(*seat).is_none()))
            .map(|seat| (seat, self.rounds_by_hand(seat)))
            .collect();
        self.closest_rules.clear();
        if people.is_empty() {
            return Reply::none();
        }
        let (game, moves) = (self.game.clone(), self.current.moves().to_vec());
        work::start(self.finding_rules.insert(Running::default()), move |job| async move {
            let mut found = Vec::new();
            for (seat, by_hand) in people {
                let chose_in = |round: usize| by_hand.get(round) == Some(&true);
                found.push((seat, closest_rule::find(&game, &moves, seat, chose_in, &job).await?));
            }
            Some(Message::RulesFound(moves, found))
        })
    }

    /// A strategy may have run the firm before the person took over.
    fn rounds_by_hand(&self, seat: Seat) -> Vec<bool> {
        let movers = self.game.rules.movers(self.current.moves());
        let own_plies: Vec<usize> = (0..movers.len()).filter(|ply| movers[*ply] == seat).collect();
        let rounds = own_plies.chunks(self.game.rules.market_decisions().len().max(1));
        rounds.map(|plies| plies.iter().all(|ply| self.current.opinion_at(*ply).is_none())).collect()
    }

    pub(super) fn open_closest_rule(&self, seat: Seat) -> Reply<Message> {
        match self.closest_rules.iter().find(|(own, _)| *own == seat).and_then(|(_, rule)| rule.document()) {
            Some(document) => Request::Do(Intent::OpenLearned(Arc::new(document), Screen::Build, seat)).into(),
            None => Reply::none(),
        }
    }

    pub(super) fn closest_rules_view(&self) -> Option<Group<'_, Message>> {
        if self.closest_rules.is_empty() || !self.current.is_over() {
            return None;
        }
        let mut cards = column![].gap(Gap::Snug);
        for (seat, rule) in &self.closest_rules {
            let firm = self.game.seat_in_words(*seat);
            let fit = rule.fit_in_words();
            let open = fit.is_some().then(|| button(say!("rule-open"), Message::OpenRule(*seat)).small());
            let open = open.map(|open| open.named(say!("rule-open-of", firm = firm.clone())));
            let firm = (self.closest_rules.len() > 1).then(|| quiet(firm));
            let words = if rule.fits { strong(rule.in_words()) } else { body(rule.in_words()) };
            cards = cards.push(card(column![firm, words, fit.map(quiet), open].gap(Gap::Tight)).width(Length::Fill));
        }
        Some(labelled(say!("rule-title"), cards))
    }
}
