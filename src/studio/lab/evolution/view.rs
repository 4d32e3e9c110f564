//! How the bench of evolution looks.

use super::bench::{EvolutionBench, GENERATIONS_PER_RUN, Message, Stage};
use crate::base::text::say;
use crate::games::tic_tac_toe::TicTacToe;
use crate::studio::lab::parts::{bench, chart, highlighted, introduction, open_buttons, opponents, small_board};
use crate::studio::view::{
    Align, Gap, Group, Length, Mood, Paragraph, Tint, TypeSize, View, body, button, card, checkbox, choices, column,
    flow, heading, labelled, notice, quiet, row, scrolling, strong,
};
use crate::teach::learn::cards::{Deck, TURNS};
use crate::teach::learn::evolution::{Individual, Settings, Splice};
use crate::teach::learn::{Opponent, any_game};

/// A child plays so many games in a few minutes.
const DECKS_FOR_PERSON: usize = 6;

impl EvolutionBench {
    fn controls(&self) -> Group<'_, Message> {
        let settings = self.evolution.settings;
        let sizes = [DECKS_FOR_PERSON, 12, 24, 60].map(|population| {
            let is_chosen = population == settings.population;
            (population.to_string(), is_chosen, Message::Choose(Settings { population, ..settings }))
        });
        let switch = |label: String, is_on, flipped| checkbox(label, is_on, Message::Choose(flipped));
        let Settings { refills, mutates, keeps_best, .. } = settings;
        let cards = &self.evolution.cards;
        let key = cards.numbers().map(|card| {
            row![strong(card).size(TypeSize::Small).width(22.0), quiet(cards.title(card))]
                .gap(Gap::Zero)
                .align_y(Align::Start)
        });
        let has_played = !self.evolution.history.is_empty();
        column![
            introduction(say!("lab-evolution"), say!("evolution-about")),
            self.actions(),
            labelled(say!("evolution-opponent"), self.opponent_choices()),
            labelled(say!("evolution-decks"), choices(sizes)),
            column![
                switch(say!("evolution-classroom"), !refills, Settings { refills: !refills, ..settings }),
                switch(say!("evolution-mutates"), mutates, Settings { mutates: !mutates, ..settings }),
                switch(say!("evolution-keeps-best"), keeps_best, Settings { keeps_best: !keeps_best, ..settings }),
            ]
            .gap(Gap::Zero),
            has_played.then(|| labelled(say!("evolution-fittest"), open_buttons(Message::OpenIn))),
            quiet(say!("evolution-key")),
            Group::column(key).gap(Gap::Zero),
        ]
    }

    fn actions(&self) -> Group<'_, Message> {
        let restart = button(say!("start-again"), Message::Restart);
        if self.evolution.round.is_some() {
            return flow![restart];
        }
        let is_alive = !self.evolution.has_died_out();
        let run = if self.is_running() { say!("pause") } else { say!("evolution-run", count = GENERATIONS_PER_RUN) };
        flow![
            button(say!("slow-step"), (is_alive || self.stage != Stage::Splice).then_some(Message::Step)).primary(),
            (!self.evolution.settings.against_person).then(|| button(run, is_alive.then_some(Message::RunOrPause))),
            restart,
        ]
    }

    fn opponent_choices(&self) -> View<'_, Message> {
        let settings = self.evolution.settings;
        let against_person = settings.against_person;
        let for_person =
            Settings { against_person: true, opponent: Opponent::Random, population: DECKS_FOR_PERSON, ..settings };
        let person = Message::Choose(if against_person { settings } else { for_person });
        let population = if against_person { Settings::default().population } else { settings.population };
        let computers = opponents().map(|(opponent, name)| {
            let chosen = Settings { opponent, population, against_person: false, ..settings };
            (name, chosen == settings, Message::Choose(chosen))
        });
        choices([(say!("evolution-you"), against_person, person)].into_iter().chain(computers))
    }

    pub fn view(&self) -> View<'_, Message> {
        let has_other_cards = self.cards != self.evolution.cards;
        let other_cards = || notice(Mood::Tip, body(say!("evolution-other-cards"))).width(Length::Fill);
        let work = match &self.evolution.round {
            Some(round) => self.round_view(round),
            None => self.generation_view(),
        };
        bench(self.controls(), scrolling(column![has_other_cards.then(other_cards), work]))
    }

    fn generation_view(&self) -> Group<'_, Message> {
        let latest = &self.evolution.latest;
        let played = |place: usize| played_view(place, &latest.played[place], self.stage == Stage::Sort);
        let (about, items) = match self.stage {
            _ if self.is_running() => (String::new(), flow![]),
            Stage::Play => (say!("evolution-play"), Group::flow((0..latest.played.len()).map(played))),
            Stage::Sort => (say!("evolution-sort"), Group::flow(latest.ranking.iter().copied().map(played))),
            Stage::Splice if latest.splices.is_empty() && self.evolution.settings.refills => {
                (say!("evolution-no-pair"), flow![])
            }
            Stage::Splice => {
                let splices = latest.splices.iter().map(|splice| splice_view(splice, &latest.played));
                (say!("evolution-splice"), Group::flow(splices))
            }
        };
        let progress = match self.evolution.history.last().filter(|_| self.evolution.settings.against_person) {
            Some(stats) => Some(say!("evolution-against-you", won = stats.wins, lost = stats.losses)),
            None => self.evolution.progress().map(|progress| progress.to_string()),
        };
        let died_out = || notice(Mood::Warning, body(say!("evolution-died-out"))).width(Length::Fill);
        let generation = heading(say!("evolution-generation", number = self.evolution.history.len()));
        column![
            chart(say!("lab-curve"), self.evolution.curve(), 190.0),
            progress.map(quiet),
            self.evolution.has_died_out().then(died_out),
            row![generation, body(about).width(Length::Fill)].gap(Gap::Wide).turning(),
            items.align_y(Align::Start),
        ]
    }
}

fn pile(deck: &Deck, turn: usize) -> Paragraph {
    let words = if deck.0[turn].is_empty() { "–".to_owned() } else { deck.pile_in_words(turn) };
    body(words).size(TypeSize::Tiny)
}

fn played_view<'a>(place: usize, played: &Individual, marks_losers: bool) -> Group<'a, Message> {
    let piles = Group::column((0..TURNS).map(|turn| pile(&played.deck, turn))).gap(Gap::Zero);
    let points = strong(say!("evolution-points", number = place + 1, points = played.fitness)).size(TypeSize::Small);
    let board = small_board(&any_game(TicTacToe::Usual), played.moves.clone(), 62.0);
    let face = card(column![points, row![board, piles]].gap(Gap::Hair)).width(160.0);
    if marks_losers && played.fitness == 0 { highlighted(Mood::Bad, face) } else { face }
}

/// The first parent's piles are highlighted, so that they can be followed into the children.
fn splice_view<'a>(splice: &Splice, played: &[Individual]) -> Group<'a, Message> {
    let line = |name: String, deck: &Deck, from_first_parent: std::ops::Range<usize>| {
        let cell = |turn: usize| {
            let cell = column![pile(deck, turn)].padding(Gap::Hair, Gap::Tight).width(Length::Fill);
            if from_first_parent.contains(&turn) { highlighted(Mood::Tip, cell) } else { cell }
        };
        row![quiet(name).width(62.0)].extend((0..TURNS).map(cell)).gap(Gap::Hair)
    };
    let Splice { parents: [first, second], die, children: [first_child, second_child] } = splice;
    let throw = if *die < TURNS { say!("evolution-die", die = *die) } else { say!("evolution-die-idle", die = *die) };
    let lines = column![
        line(say!("evolution-parent", number = first + 1), &played[*first].deck, 0..TURNS),
        line(say!("evolution-parent", number = second + 1), &played[*second].deck, 0..0),
        strong(throw).size(TypeSize::Small).tint(Tint::Accent),
        line(say!("evolution-child"), first_child, 0..*die),
        line(say!("evolution-child"), second_child, *die..TURNS),
    ];
    card(lines.gap(Gap::Hair)).width(338.0)
}
