//! Starting the class server, and the dialog that shows the way to it.

use core::net::SocketAddr;
use std::sync::Arc;
use std::time::Duration;

use super::link::Link;
use crate::arena::workshop;
use crate::base::problem::Result;
use crate::base::storage::Location;
use crate::base::text::{Language, say};
use crate::games::catalog::AnyGame;
use crate::studio::host::{ClassServer, Network, ServerStatus};
use crate::studio::reply::Reply;
use crate::studio::running::Ticker;
use crate::studio::view::{
    Dialog, Gap, Group, Length, Mood, Picture, Tint, TypeSize, View, body, button, choices, column, flow, labelled,
    notice, row, scrolling, small, strong, title,
};

const QR_SIDE: f32 = 222.0;

#[derive(Clone, Debug)]
pub enum Message {
    /// Starts it first, if it is not running.
    Show,
    Hide,
    OpenToRoom(bool),
    /// Takes the class into the studio's game.
    Follow,
    Prefer(SocketAddr),
    Link(Link),
    Tick,
    Stop,
}

struct Serving {
    server: Box<dyn ClassServer>,
    folder: Location,
    /// The one that this studio gave it. The leader's page may have chosen another since.
    given_game: AnyGame,
    is_open_to_room: bool,
}

pub struct Leader {
    network: Arc<dyn Network>,
    serving: Option<Serving>,
    /// The folder of a server that was stopped, and the game that the leader's page had chosen for it.
    chosen_on_page: Option<(Location, AnyGame)>,
    is_shown: bool,
    ticker: Ticker,
}

impl Leader {
    pub fn new(network: Arc<dyn Network>) -> Self {
        Self { network, serving: None, chosen_on_page: None, is_shown: false, ticker: Ticker::default() }
    }

    pub fn is_serving(&self) -> bool {
        self.serving.is_some()
    }

    pub fn has_dialog(&self) -> bool {
        self.is_shown && self.is_serving()
    }

    /// The class's pages speak the leader's language.
    pub fn speak(&self, language: Language) {
        if let Some(serving) = &self.serving {
            serving.server.speak(language);
        }
    }

    /// `folder` and `game` are the studio's.
    pub fn update(&mut self, message: Message, folder: &Location, game: &AnyGame) -> Reply<Message> {
        let reply = self.handle(message, folder, game).unwrap_or_else(|error| Reply::tell(Mood::Bad, error));
        reply.and(self.ticker.next(self.has_dialog(), Duration::from_secs(1), Message::Tick))
    }

    fn handle(&mut self, message: Message, folder: &Location, game: &AnyGame) -> Result<Reply<Message>> {
        match message {
            Message::Show => {
                if !self.is_serving() {
                    let chosen = self.chosen_on_page.clone().filter(|(served, _)| served == folder);
                    self.serve(folder, chosen.as_ref().map_or(game, |(_, chosen)| chosen), game, None, false)?;
                }
                self.is_shown = true;
            }
            Message::Hide => self.is_shown = false,
            Message::OpenToRoom(is_open) => {
                if let Some(before) = self.serving.take_if(|serving| serving.is_open_to_room != is_open) {
                    let ServerStatus { addresses, game, .. } = before.server.status();
                    drop(before.server);
                    self.serve(&before.folder, &game, &before.given_game, Some(addresses[0].port()), is_open)?;
                }
            }
            Message::Follow => {
                if let Some(serving) = &mut self.serving {
                    serving.server.follow(workshop::setup_for(&serving.folder, game)?);
                    serving.given_game = game.clone();
                    // Or a restart would bring back a game that was chosen on the leader's page.
                    workshop::apply_for_folder(&serving.folder, game)?;
                }
            }
            Message::Prefer(address) => {
                if let Some(serving) = &self.serving {
                    serving.server.prefer(address);
                }
            }
            Message::Link(link) => return Ok(link.follow().map(Message::Link)),
            Message::Tick => self.ticker.has_come(),
            Message::Stop => {
                if let Some(Serving { server, folder, given_game, .. }) = self.serving.take() {
                    let game = server.status().game;
                    self.chosen_on_page = (game != given_game).then_some((folder, game));
                }
            }
        }
        Ok(Reply::none())
    }

    fn serve(
        &mut self,
        folder: &Location,
        game: &AnyGame,
        given_game: &AnyGame,
        port: Option<u16>,
        is_open_to_room: bool,
    ) -> Result<()> {
        let server = self.network.serve(folder, workshop::setup_for(folder, game)?, port, is_open_to_room)?;
        self.serving =
            Some(Serving { server, folder: folder.clone(), given_game: given_game.clone(), is_open_to_room });
        Ok(())
    }

    pub fn dialog<'a>(&self, game: &AnyGame) -> Option<Dialog<'a, Message>> {
        if !self.is_shown {
            return None;
        }
        let serving = self.serving.as_ref()?;
        let status = serving.server.status();
        let others = status.addresses[1..].iter().map(|other| (other.to_string(), false, Message::Prefer(*other)));
        let others = (status.addresses.len() > 1).then(|| labelled(say!("try-other-address"), choices(others)));
        let place = status.kept_elsewhere.as_ref().map(|place| notice(Mood::Tip, small(place)).width(Length::Fill));
        let follow = (*game != status.game)
            .then(|| button(say!("class-follow", game = game.full_title()), Message::Follow).small());
        let extra_lines = u8::from(others.is_some()) + u8::from(place.is_some()) + u8::from(follow.is_some());
        let head_count = say!("head-count", teams = status.teams, entries = status.entries);
        let links = flow![
            button(say!("leader-page"), Message::Link(Link::Open(status.leader_link.clone()))).primary(),
            button(say!("projector-page"), Message::Link(Link::Open(status.projector_link.clone()))),
            button(say!("copy-leader-link"), Message::Link(Link::Copy(status.leader_link.clone()))),
        ];
        let content = column![
            serving.invitation(&status),
            others,
            serving.caveat(&status),
            place,
            body(format!("{} · {head_count}", status.game.full_title())),
            follow,
            links,
        ];
        let dialog = Dialog::new(say!("class-server"), scrolling(content).height(Length::Fill), Message::Hide)
            .width(640.0)
            .max_height(490.0 + 56.0 * f32::from(extra_lines))
            .button(button(say!("server-stop"), Message::Stop))
            .button(button(say!("server-keep"), Message::Hide));
        Some(dialog)
    }
}

impl Serving {
    fn invitation<'a>(&self, status: &ServerStatus) -> Group<'a, Message> {
        let reaches = [(say!("reach-computer"), false), (say!("reach-room"), true)];
        let reaches =
            reaches.map(|(name, is_open)| (name, is_open == self.is_open_to_room, Message::OpenToRoom(is_open)));
        let facts = column![
            labelled(say!("class-address"), title(status.addresses[0])),
            labelled(say!("class-code"), strong(&status.code).size(TypeSize::Huge).tint(Tint::Accent)),
            labelled(say!("reach"), choices(reaches)),
        ];
        let qr_code = self.server.qr_code(QR_SIDE);
        row![Picture::new(QR_SIDE, QR_SIDE, move |_| qr_code.clone().into()), facts.width(Length::Fill)].gap(Gap::Wide)
    }

    fn caveat<'a>(&self, status: &ServerStatus) -> View<'a, Message> {
        let (mood, words) = if !self.is_open_to_room {
            (Mood::Tip, say!("only-this-computer"))
        } else if !status.reaches_room {
            (Mood::Warning, say!("no-room-address"))
        } else {
            (Mood::Tip, say!("plain-http"))
        };
        notice(mood, small(words)).width(Length::Fill).into()
    }
}
