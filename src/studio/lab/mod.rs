//! The Lab: machines that learn. Each bench keeps its state while another is shown, and when the window is closed.

mod bags;
mod cards;
mod evolution;
mod hoyle;
#[cfg(feature = "train")]
mod net;
mod parts;
mod seeds;
#[cfg(test)]
mod tests;
mod tree;

use std::sync::Arc;

use super::reply::Reply;
use super::view::{Gap, Mood, View, column, row, tabs};
use crate::arena::workshop;
use crate::base::chance::Seed;
use crate::base::storage::Location;
use crate::base::text::say;
use crate::engine::strategy::Source;
use crate::teach::learn::saved::{LabStore, LabWork};
use bags::BagsBench;
use cards::CardsBench;
use evolution::EvolutionBench;
use hoyle::HoyleBench;
use seeds::Seeds;
use tree::TreeBench;

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Bench {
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

impl Message {
    fn changes_work(&self) -> bool {
        match self {
            Self::Show(_) | Self::Tree(_) => false,
            Self::Cards(message) => !matches!(message, cards::Message::Proved(..)),
            Self::Evolution(_) | Self::Bags(_) | Self::Hoyle(_) => true,
            #[cfg(feature = "train")]
            Self::Net(message) => !matches!(message, net::Message::Tick),
        }
    }
}

pub struct Lab {
    bench: Bench,
    cards: CardsBench,
    tree: TreeBench,
    evolution: EvolutionBench,
    bags: BagsBench,
    hoyle: HoyleBench,
    #[cfg(feature = "train")]
    net: net::NetBench,
    /// With its folder, once the Lab has been entered.
    store: Option<(Location, LabStore)>,
    has_work: bool,
    seeds: Seeds,
}

impl Lab {
    pub fn new(seed: Seed) -> Self {
        let mut seeds = Seeds::new(seed);
        Self {
            bench: Bench::Cards,
            cards: CardsBench::default(),
            tree: TreeBench::default(),
            evolution: EvolutionBench::new(seeds.fresh()),
            bags: BagsBench::new(seeds.fresh()),
            hoyle: HoyleBench::new(seeds.fresh()),
            #[cfg(feature = "train")]
            net: net::NetBench::default(),
            store: None,
            has_work: false,
            seeds,
        }
    }

    /// `edited` is the strategy in the editor.
    pub fn enter(&mut self, edited: Arc<Source>, folder: &Location) -> Reply<Message> {
        self.move_to(folder);
        let proving = self.cards.follow(&edited.document).map(Message::Cards);
        self.hoyle.follow(edited);
        proving.and(self.tell_problem())
    }

    /// Loads the folder's work. If it has none, what is on the benches comes along, but never out of a class's
    /// workshop, where the next folder may be another team's.
    fn move_to(&mut self, folder: &Location) {
        if self.store.as_ref().is_some_and(|(own, _)| own == folder) {
            return;
        }
        let may_come_along =
            self.store.take().is_some_and(|(left, _)| !left.ancestors().any(|above| workshop::is_set_up(&above)));
        let (store, work) = LabStore::open(folder, self.seeds.fresh());
        if work.is_some() || !may_come_along {
            *self = Self::new(self.seeds.fresh());
        } else if self.has_work {
            store.save(self.work());
        }
        self.store = Some((folder.clone(), store));
        let Some(work) = work else { return };
        self.has_work = true;
        self.cards.deck = work.deck;
        self.evolution.restore(work.evolution);
        self.bags.restore(work.bags);
        self.hoyle.restore(work.hoyle, work.own_test);
        #[cfg(feature = "train")]
        self.net.choose(work.net_games.unwrap_or(self.net.games), folder);
    }

    fn work(&self) -> LabWork {
        LabWork {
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

    fn tell_problem(&mut self) -> Reply<Message> {
        match self.store.as_mut().and_then(|(_, store)| store.take_problem()) {
            Some(problem) => Reply::tell(Mood::Warning, problem),
            None => Reply::none(),
        }
    }

    pub fn update(&mut self, message: Message, folder: &Location) -> Reply<Message> {
        let changes_work = message.changes_work();
        let reply = self.handle(message, folder);
        if changes_work && let Some((_, store)) = &self.store {
            store.save(self.work());
            self.has_work = true;
        }
        reply.and(self.tell_problem())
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

    pub fn view(&self) -> View<'_, Message> {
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
        column![row![bar].bar(), View::Divider, bench].gap(Gap::Zero).into()
    }
}
