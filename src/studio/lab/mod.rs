//! The Lab: machines that learn. Each bench keeps its state while another is shown, and when the window is closed.

mod bags;
mod card_views;
mod cards;
mod duel;
mod evolution;
mod hoyle;
#[cfg(feature = "train")]
mod net;
mod parts;
mod printing;
mod seeds;
#[cfg(test)]
mod tests;
mod tree;
mod why;

use std::sync::Arc;

use super::reply::{Effect, Reply};
use super::request::Request;
use super::running::Running;
use super::view::{Gap, Icon, Mood, View, column, icon_and_label, row, tabs};
use crate::arena::workshop;
use crate::base::chance::Seed;
use crate::base::problem::Result;
use crate::base::storage::Location;
use crate::base::text::say;
use crate::engine::strategy::Source;
use crate::teach::learn::cards::{Contestant, tidy_name};
use crate::teach::learn::saved::{LabStore, LabWork};
use bags::BagsBench;
use cards::CardsBench;
use duel::DuelBench;
use evolution::EvolutionBench;
use hoyle::HoyleBench;
use printing::Print;
use seeds::Seeds;
use tree::TreeBench;
pub use why::deck_explanation;

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Bench {
    Cards,
    Duel,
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
    /// What the bench that is shown has for paper.
    Print,
    Printed(Result<Location>),
    Cards(cards::Message),
    Duel(duel::Message),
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
            Self::Show(_) | Self::Print | Self::Printed(_) | Self::Duel(_) | Self::Tree(_) => false,
            Self::Cards(message) => message.changes_work(),
            Self::Evolution(_) | Self::Bags(_) | Self::Hoyle(_) => true,
            #[cfg(feature = "train")]
            Self::Net(message) => !matches!(message, net::Message::Tick),
        }
    }
}

pub struct Lab {
    bench: Bench,
    cards: CardsBench,
    duel: DuelBench,
    tree: TreeBench,
    evolution: EvolutionBench,
    bags: BagsBench,
    hoyle: HoyleBench,
    #[cfg(feature = "train")]
    net: net::NetBench,
    /// With its folder, once the Lab has been entered.
    store: Option<(Location, LabStore)>,
    has_work: bool,
    printing: Option<Running>,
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
            duel: DuelBench::new(seeds.fresh()),
            store: None,
            has_work: false,
            printing: None,
            seeds,
        }
    }

    /// `edited` is the strategy in the editor.
    pub fn enter(&mut self, edited: Arc<Source>, folder: &Location) -> Reply<Message> {
        self.move_to(folder);
        let proving = self.cards.follow(&edited.document).map(Message::Cards);
        self.hoyle.follow(edited);
        self.pass_cards_on();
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
        self.cards.shelf = work.shelf;
        self.evolution.restore(work.evolution);
        self.bags.restore(work.bags);
        self.hoyle.restore(work.hoyle, work.own_test);
        #[cfg(feature = "train")]
        self.net.choose(work.net_games.unwrap_or(self.net.games), folder);
    }

    fn work(&self) -> LabWork {
        LabWork {
            shelf: self.cards.shelf.clone(),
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

    /// Gives the bench that is shown the cards and decks of the others.
    fn pass_cards_on(&mut self) {
        let shelf = &self.cards.shelf;
        match self.bench {
            Bench::Evolution => self.evolution.offer(&shelf.cards),
            Bench::Duel => {
                let all = (0..shelf.decks.len()).map(|place| shelf.contestant(place));
                let own: Vec<_> = all.filter(|own| !own.deck.is_empty()).collect();
                let mut others: Vec<_> = self.evolution.best().into_iter().collect();
                if let Some(edited) = &self.cards.edited
                    && !own.iter().chain(&others).any(|known| known.to_document() == edited.to_document())
                {
                    others.push(Contestant {
                        name: say!("duel-edited", name = tidy_name(&edited.name)),
                        ..edited.clone()
                    });
                }
                self.duel.invite(own, others);
            }
            _ => {}
        }
    }

    fn print(&mut self, folder: &Location) -> Reply<Message> {
        let print = match self.bench {
            Bench::Cards => Print::Cards(self.cards.contestant()),
            Bench::Duel => Print::DuelSheet(self.cards.shelf.cards.clone()),
            Bench::Tree => self.tree.print(),
            Bench::Evolution => Print::EvolutionSheets(self.cards.shelf.cards.clone()),
            Bench::Bags => Print::BagLabels(self.bags.machine.clone()),
            _ => return Reply::none(),
        };
        let folder = folder.clone();
        Reply::work(&self.printing.insert(Running::default()).job, |job| async move {
            print.save(&folder, &job).await.map(Message::Printed)
        })
    }

    fn print_button(&self) -> View<'_, Message> {
        let label = match self.bench {
            Bench::Cards => say!("print-cards"),
            Bench::Duel | Bench::Evolution => say!("print-score-sheets"),
            Bench::Tree => say!("print-tree"),
            Bench::Bags => say!("print-bag-labels"),
            _ => return View::Nothing,
        };
        row![icon_and_label(Icon::Download, label, Message::Print).quiet()].folding(1).into()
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
                self.pass_cards_on();
                if bench == Bench::Tree { self.tree.grow().map(Message::Tree) } else { Reply::none() }
            }
            Message::Print => self.print(folder),
            // With no viewer, the toast still says where the file is.
            Message::Printed(Ok(file)) => Reply::from(Request::Printed(file.clone())).and(Effect::OpenFile(file, None)),
            Message::Printed(Err(error)) => Reply::tell(Mood::Bad, error),
            Message::Cards(message) => self.cards.update(message).map(Message::Cards),
            Message::Duel(message) => {
                self.duel.update(message);
                Reply::none()
            }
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
            (Bench::Duel, say!("lab-duel")),
            (Bench::Tree, say!("lab-tree")),
            (Bench::Evolution, say!("lab-evolution")),
            (Bench::Bags, say!("lab-bags")),
            (Bench::Hoyle, "Hoyle".to_owned()),
            #[cfg(feature = "train")]
            (Bench::Net, say!("lab-net")),
        ];
        let bench = match self.bench {
            Bench::Cards => self.cards.view().map(Message::Cards),
            Bench::Duel => self.duel.view().map(Message::Duel),
            Bench::Tree => self.tree.view().map(Message::Tree),
            Bench::Evolution => self.evolution.view().map(Message::Evolution),
            Bench::Bags => self.bags.view().map(Message::Bags),
            Bench::Hoyle => self.hoyle.view().map(Message::Hoyle),
            #[cfg(feature = "train")]
            Bench::Net => self.net.view().map(Message::Net),
        };
        let bar = tabs(benches.map(|(bench, name)| (name, bench == self.bench, Message::Show(bench))));
        column![row![bar, View::Spacer, self.print_button()].bar(), View::Divider, bench].gap(Gap::Zero).into()
    }
}
