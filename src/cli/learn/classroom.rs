//! `playgraph learn cards`, `learn evolve` and `learn bags`

use clap::{ArgGroup, Args, value_parser};
use serde_json::{Value, json};

use super::output::Output;
use crate::arena::report::{PictureKind, save_figure};
use crate::base::problem::Result;
use crate::base::storage::Location;
use crate::base::text::{say, text};
use crate::base::{limits, number, paths};
use crate::cli::arguments::{Options, find_player};
use crate::cli::terminal::finish_with_progress;
use crate::engine::game::Seat;
use crate::games::catalog;
use crate::games::tic_tac_toe::TicTacToe;
use crate::games::tic_tac_toe::cards::Slips;
use crate::teach::learn::cards::{CardSet, Contestant, Deck};
use crate::teach::learn::evolution::{self, Evolution};
use crate::teach::learn::sheets::cards_to_cut_out;
use crate::teach::learn::{Opponent, any_game, bags};

#[derive(Args)]
#[command(group(ArgGroup::new("result").args(["out", "print"]).required(true).multiple(true)))]
pub struct Cards {
    /// The cards of each turn, such as "6 / 3 6 / 1 2 6 / 1 2 6 5 / 1 2 5", or a deck's file
    #[arg(required_unless_present = "print")]
    deck: Option<String>,
    /// Write the deck and cards to cut out, as .pdf or else as a web page
    #[arg(long, value_name = "FILE")]
    print: Option<Location>,
    #[command(flatten)]
    output: Output,
}

pub fn cards(Cards { deck, print, output }: &Cards, options: &Options) -> Result<()> {
    output.check(print.as_ref())?;
    let read = |typed: &String| -> Result<(Deck, CardSet)> {
        if paths::is_yaml(typed) {
            Ok(Deck::of(&find_player(typed)?.source()?.document).ok_or_else(|| text!("not-a-deck"))?)
        } else {
            Ok((Deck::parse(typed)?, CardSet::default()))
        }
    };
    let is_given = deck.is_some();
    let (deck, cards) = deck.as_ref().map(read).transpose()?.unwrap_or_default();
    output.save(|name| Ok(deck.to_document(name, &cards)))?;
    if let Some(file) = print {
        let sheets = cards_to_cut_out(&Contestant { name: say!("my-deck"), deck: deck.clone(), cards });
        let is_pdf = file.extension().is_some_and(|extension| extension.eq_ignore_ascii_case("pdf"));
        file.write(if is_pdf { sheets.pdf() } else { sheets.html().into_bytes() })?;
    }
    let files = output.out.iter().chain(print).map(|file| say!("saved-as", file = file.to_string()) + "\n");
    options.answer(|| json!({"deck": is_given.then_some(&deck.0)}), || files.collect())
}

#[derive(Args)]
pub struct Evolve {
    /// How many generations to breed
    #[arg(long, default_value_t = 50, value_parser = value_parser!(u32).range(1..=100_000))]
    generations: u32,
    /// How many decks the first generation has
    #[arg(long, default_value_t = evolution::Settings::default().population as u16, value_parser = value_parser!(u16).range(2..=10_000))]
    population: u16,
    /// Whom it practises against
    #[arg(long, value_enum, default_value_t = Opponent::Random)]
    opponent: Opponent,
    /// Give each pair two children and no more, so that the population dwindles
    #[arg(long)]
    classroom: bool,
    /// Change one card in every fourth child
    #[arg(long)]
    mutate: bool,
    /// Let each generation's fittest deck live on
    #[arg(long)]
    keep_best: bool,
    /// Also draw the learning curve, as .svg or .png
    #[arg(long, value_name = "FILE")]
    chart: Option<Location>,
    #[command(flatten)]
    output: Output,
}

pub fn evolve(arguments: &Evolve, options: &Options) -> Result<()> {
    arguments.output.check(arguments.chart.as_ref())?;
    if let Some(chart) = &arguments.chart {
        PictureKind::of(chart)?;
    }
    let opponent = arguments.opponent;
    let seed = options.seed();
    let rules = evolution::Settings {
        population: arguments.population.into(),
        opponent,
        refills: !arguments.classroom,
        mutates: arguments.mutate,
        keeps_best: arguments.keep_best,
        against_person: false,
    };
    let mut evolution = Evolution::new(rules, CardSet::default(), seed);
    finish_with_progress(options, async |job| {
        job.announce(arguments.generations.into());
        for _ in 1..arguments.generations {
            evolution.advance();
            job.advance(1);
        }
    });
    let [first, last] =
        [&evolution.first, &evolution.latest].map(|generation| evolution.fresh_fitness(generation, seed));
    let best = evolution.best(seed).cloned().unwrap_or_default();
    arguments.output.save(|name| Ok(best.to_document(name, &evolution.cards)))?;
    if let Some(chart) = &arguments.chart {
        save_figure(&evolution.curve(), 720.0, chart)?;
    }
    let generations = evolution.history.len();
    let history = evolution.history.iter().map(|stats| {
        json!({
            "decks": stats.decks, "won": stats.wins, "lost": stats.losses,
            "test_won": stats.test_won, "test_lost": stats.test_lost,
        })
    });
    let json = || {
        json!({
            "generations": generations, "died_out": evolution.has_died_out(), "first_fitness": first,
            "last_fitness": last,
            "deck": best.0, "history": history.collect::<Value>(),
        })
    };
    let [first, last] = [first, last].map(number::money);
    let lines = [
        evolution.progress().map(|progress| progress.to_string()),
        Some(say!("evolution-fresh", generation = generations, first = first, last = last)),
        evolution.has_died_out().then(|| say!("evolution-died-out")),
        Some(say!("evolution-best", deck = best.to_string())),
    ];
    options.answer(json, || lines.into_iter().flatten().map(|line| line + "\n").collect())
}

#[derive(Args)]
pub struct Bags {
    /// What the bags hold
    #[arg(long, value_enum, default_value_t = Slips::Cards)]
    of: Slips,
    /// tic-tac-toe or lose-tic-tac-toe
    #[arg(long, default_value = "tic-tac-toe")]
    game: String,
    /// Its seat: 1 starts [default: 1 for cards, and both in turn for squares]
    #[arg(long, value_parser = value_parser!(u8).range(1..=2))]
    seat: Option<u8>,
    /// Whom it practises against
    #[arg(long, value_enum, default_value_t = Opponent::Watchful)]
    opponent: Opponent,
    /// Add a copy of each slip that was drawn in a game that it did not lose
    #[arg(long)]
    reward: bool,
    /// The most games; it stops as soon as there is nothing left to learn
    #[arg(long, default_value_t = 10_000_000, value_parser = value_parser!(u64).range(1..=limits::GAMES))]
    games: u64,
    #[command(flatten)]
    output: Output,
}

pub fn bags(arguments: &Bags, options: &Options) -> Result<()> {
    const GAMES_BETWEEN_CHECKS: u64 = 1000;
    arguments.output.check(None)?;
    let named = catalog::game(&arguments.game)?;
    let game = [TicTacToe::Usual, TicTacToe::Lose]
        .into_iter()
        .find(|game| any_game(*game) == named)
        .ok_or_else(|| text!("bags-need-nine"))?;
    let seat = match arguments.seat {
        Some(1) => Some(Seat::First),
        Some(_) => Some(Seat::Second),
        None if arguments.of == Slips::Cards => Some(Seat::First),
        None => None,
    };
    let rules =
        bags::Settings { game, slips: arguments.of, seat, rewards: arguments.reward, opponent: arguments.opponent };
    let mut machine = bags::Bags::new(rules, options.seed());
    finish_with_progress(options, async |job| {
        while machine.games < arguments.games
            && (!machine.games.is_multiple_of(GAMES_BETWEEN_CHECKS) || machine.safety() == bags::Safety::CanLose)
        {
            machine.practise();
            job.advance(1);
        }
    });
    arguments.output.save(|name| Ok(machine.to_document(name)))?;
    let safety = machine.safety();
    options.answer(
        || {
            json!({
                "games": machine.games, "lost": machine.losses, "bags": machine.bags_used(),
                "removed": machine.slips_removed(),
                "never_loses": safety == bags::Safety::Safe,
            })
        },
        || format!("{}\n{}", machine.in_words(), safety.in_words()),
    )
}
