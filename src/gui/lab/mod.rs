//! The Lab: machines that learn. Each bench keeps its state while another is shown.

mod bags;
mod cards;
mod evolution;
mod hoyle;
#[cfg(feature = "train")]
mod net;
mod parts;
mod tree;

use std::path::Path;
use std::sync::Arc;
use std::time::SystemTime;

use iced::widget::{column, container};
use iced::{Element, Fill};

use super::look::GAP;
use super::widgets::{rule_across, tabs};
use super::wish::Reply;
use crate::base::chance::Seed;
use crate::base::text::say;
use crate::strategy::Source;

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
}

/// Two pupils should not see the same run.
fn fresh_seed() -> Seed {
    Seed(SystemTime::UNIX_EPOCH.elapsed().map_or(0, |time| time.as_nanos() as u64))
}

impl Lab {
    /// `edited` is the strategy in the editor.
    pub fn enter(&mut self, edited: Arc<Source>) {
        self.cards.follow(&edited.document);
        self.hoyle.follow(edited);
    }

    pub fn update(&mut self, message: Message, folder: &Path) -> Reply<Message> {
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
            container(bar).padding([5.0, GAP]).width(Fill).style(super::look::filled(|palette| palette.surface)),
            rule_across(),
            bench
        ]
        .into()
    }
}
