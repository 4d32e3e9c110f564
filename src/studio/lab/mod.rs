//! The Lab: machines that learn. Each bench keeps its state while another is shown, and when the window is closed.

mod bags;
mod cards;
mod evolution;
mod hoyle;
#[cfg(feature = "train")]
mod net;
mod parts;
mod tree;

use std::sync::Arc;
use std::time::SystemTime;

use iced::widget::{column, container};
use iced::{Element, Fill};

use crate::arena::workshop;
use crate::base::chance::Seed;
use crate::base::storage::Location;
use crate::base::text::say;
use crate::engine::strategy::Source;
use crate::studio::reply::Reply;
use crate::teach::learn::kept::{Keeper, Work};
use crate::window::look::GAP;
use crate::window::old::{Mood, rule_across, tabs};

#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub enum Bench {
    #[default]
    Cards,
    Tree,
    Evolution,
    Bags,
    Hoyle,
    #[cfg(feature = "train")]
    Net,
}

#[derive(Clone, Debug)]
pub enum Message {
    Show(Bench),
    Cards(cards::Message),
    Tree(tree::Message),
    Evolution(evolution::Message),
    Bags(bags::Message),
    Hoyle(hoyle::Message),
    #[cfg(feature = "train")]
    Net(net::Message),
}

#[derive(Default)]
pub struct Lab {
    bench: Bench,
    cards: cards::Cards,
    tree: tree::Tree,
    evolution: evolution::Breeding,
    bags: bags::Reinforcement,
    hoyle: hoyle::Advised,
    #[cfg(feature = "train")]
    net: net::Net,
    /// With its folder, once the Lab has been entered.
    keeper: Option<(Location, Keeper)>,
    has_work: bool,
}

/// Two pupils should not see the same run.
fn fresh_seed() -> Seed {
    Seed(SystemTime::UNIX_EPOCH.elapsed().map_or(0, |time| time.as_nanos() as u64))
}

impl Lab {
    // OLD: draw every seed of the Lab from this one
    pub fn new(_seed: Seed) -> Self {
        Self::default()
    }

    /// `edited` is the strategy in the editor.
    pub fn enter(&mut self, edited: Arc<Source>, folder: &Location) -> Reply<Message> {
        self.settle_in(folder);
        self.cards.follow(&edited.document);
        self.hoyle.follow(edited);
        self.take_problem()
    }

    /// Takes up the folder's work. If it has none, what is on the benches comes along, but never out of a class's
    /// workshop, where the next folder may be another team's.
    fn settle_in(&mut self, folder: &Location) {
        if self.keeper.as_ref().is_some_and(|(own, _)| own == folder) {
            return;
        }
        let may_come_along =
            self.keeper.take().is_some_and(|(left, _)| !left.ancestors().any(|above| workshop::is_set_up(&above)));
        let (keeper, work) = Keeper::open(folder, fresh_seed());
        if work.is_some() || !may_come_along {
            *self = Self { has_work: work.is_some(), ..Self::default() };
        } else if self.has_work {
            keeper.keep(self.work());
        }
        self.keeper = Some((folder.to_owned(), keeper));
        let Some(work) = work else { return };
        self.cards = cards::Cards::with(work.deck);
        self.evolution = evolution::Breeding::with(work.evolution);
        self.bags = bags::Reinforcement::with(work.bags);
        self.hoyle = hoyle::Advised::with(work.hoyle, work.own_test);
        #[cfg(feature = "train")]
        self.net.choose(work.net_games.unwrap_or(self.net.games), folder);
    }

    fn work(&self) -> Work {
        Work {
            deck: self.cards.deck.clone(),
            evolution: self.evolution.evolution.clone(),
            bags: self.bags.machine.clone(),
            hoyle: self.hoyle.hoyle.clone(),
            own_test: self.hoyle.own_test().cloned(),
            #[cfg(feature = "train")]
            net_games: Some(self.net.games),
            #[cfg(not(feature = "train"))]
            net_games: None,
        }
    }

    fn take_problem(&mut self) -> Reply<Message> {
        let problem = self.keeper.as_mut().and_then(|(_, keeper)| keeper.take_problem());
        problem.map_or_else(Reply::none, |problem| Reply::tell(Mood::Warning, problem))
    }

    pub fn update(&mut self, message: Message, folder: &Location) -> Reply<Message> {
        let changes_work = match message {
            Message::Show(_) | Message::Tree(_) => false,
            #[cfg(feature = "train")]
            Message::Net(net::Message::Tick) => false,
            _ => true,
        };
        let reply = self.handle(message, folder);
        if changes_work && let Some((_, keeper)) = &self.keeper {
            keeper.keep(self.work());
            self.has_work = true;
        }
        reply.and(self.take_problem())
    }

    fn handle(&mut self, message: Message, folder: &Location) -> Reply<Message> {
        match message {
            Message::Show(bench) => {
                self.bench = bench;
                if bench == Bench::Tree { self.tree.grow().map(Message::Tree) } else { Reply::none() }
            }
            Message::Cards(message) => self.cards.update(message, folder).map(Message::Cards),
            Message::Tree(message) => self.tree.update(message).map(Message::Tree),
            Message::Evolution(message) => self.evolution.update(message).map(Message::Evolution),
            Message::Bags(message) => self.bags.update(message).map(Message::Bags),
            Message::Hoyle(message) => self.hoyle.update(message).map(Message::Hoyle),
            #[cfg(feature = "train")]
            Message::Net(message) => self.net.update(message, folder).map(Message::Net),
        }
    }

    pub fn view(&self) -> Element<'_, Message> {
        let benches = [
            (Bench::Cards, say!("lab-cards")),
            (Bench::Tree, say!("lab-tree")),
            (Bench::Evolution, say!("lab-evolution")),
            (Bench::Bags, say!("lab-bags")),
            (Bench::Hoyle, "Hoyle".to_owned()),
            #[cfg(feature = "train")]
            (Bench::Net, say!("lab-net")),
        ];
        let bench = match self.bench {
            Bench::Cards => self.cards.view().map(Message::Cards),
            Bench::Tree => self.tree.view().map(Message::Tree),
            Bench::Evolution => self.evolution.view().map(Message::Evolution),
            Bench::Bags => self.bags.view().map(Message::Bags),
            Bench::Hoyle => self.hoyle.view().map(Message::Hoyle),
            #[cfg(feature = "train")]
            Bench::Net => self.net.view().map(Message::Net),
        };
        let bar = tabs(benches.map(|(bench, name)| (name, bench == self.bench, Message::Show(bench))));
        column![
            container(bar)
                .padding([5.0, GAP])
                .width(Fill)
                .style(crate::window::look::filled(|palette| palette.surface)),
            rule_across(),
            bench
        ]
        .into()
    }
}
