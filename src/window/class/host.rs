//! Starting the class server, and the dialog that shows the way to it.

use std::net::SocketAddr;
use std::time::Duration;

use iced::widget::{column, row};
use iced::{Center, Fill, clipboard};

use super::open_in_browser;
use crate::arena::workshop;
use crate::base::problem::Result;
use crate::base::storage::Location;
use crate::base::text::{say, text};
use crate::games::catalog::AnyGame;
use crate::server::{Options, Server};
use crate::window::background::Ticker;
use crate::window::look::{GAP, SMALL, TIGHT, WIDE};
use crate::window::widgets::{
    Dialog, Mood, Picture, body, button, choices, labelled, notice, scrolling, shaded, strong, title,
};
use crate::window::wish::Reply;

#[derive(Clone, Debug)]
pub enum Message {
    /// Starts it first, if it is not running.
    Show,
    Hide,
    OpenToRoom(bool),
    /// Takes the class into the window's game.
    Follow,
    Prefer(SocketAddr),
    Open(String),
    Copy(String),
    Tick,
    Stop,
}

struct Hosting {
    server: Server,
    folder: Location,
    game: AnyGame,
    is_open_to_room: bool,
}

#[derive(Default)]
pub struct Host {
    hosting: Option<Hosting>,
    is_shown: bool,
    ticker: Ticker,
}

impl Hosting {
    fn start(folder: &Location, game: &AnyGame, port: Option<u16>, is_open_to_room: bool) -> Result<Self> {
        let server = Server::start(
            folder,
            workshop::setup_for(folder, game)?,
            Options { port, is_open_to_room, threads: None },
        )?;
        Ok(Self { server, folder: folder.to_owned(), game: game.clone(), is_open_to_room })
    }
}

impl Host {
    pub fn is_running(&self) -> bool {
        self.hosting.is_some()
    }

    pub fn has_dialog(&self) -> bool {
        self.is_shown && self.is_running()
    }

    /// `folder` and `game` are the window's.
    pub fn update(&mut self, message: Message, folder: &Location, game: &AnyGame) -> Reply<Message> {
        let mut done = Ok(());
        match message {
            Message::Show if self.is_running() => self.is_shown = true,
            Message::Show => {
                done = Hosting::start(folder, game, None, false)
                    .map(|hosting| (self.hosting, self.is_shown) = (Some(hosting), true))
            }
            Message::Hide => self.is_shown = false,
            Message::OpenToRoom(is_open) => {
                if let Some(Hosting { server, folder, game, .. }) =
                    self.hosting.take_if(|hosting| hosting.is_open_to_room != is_open)
                {
                    let port = server.invitation().addresses[0].port();
                    drop(server);
                    done =
                        Hosting::start(&folder, &game, Some(port), is_open).map(|hosting| self.hosting = Some(hosting));
                }
            }
            Message::Follow => {
                if let Some(hosting) = &mut self.hosting {
                    done = workshop::setup_for(&hosting.folder, game)
                        .map(|setup| hosting.server.follow(setup))
                        .map(|()| hosting.game = game.clone());
                }
            }
            Message::Prefer(address) => self.hosting.iter().for_each(|hosting| hosting.server.prefer(address)),
            Message::Open(link) => return open_in_browser(&link),
            Message::Copy(link) => {
                return Reply::from(clipboard::write(link)).and(Reply::tell(Mood::Good, text!("link-copied")));
            }
            Message::Tick => self.ticker.has_come(),
            Message::Stop => self.hosting = None,
        }
        let tick = Reply::from(self.ticker.next(self.has_dialog(), Duration::from_secs(1), Message::Tick));
        done.map_or_else(|error| Reply::tell(Mood::Bad, error), |()| Reply::none()).and(tick)
    }

    pub fn dialog(&self, game: &AnyGame) -> Option<Dialog<'_, Message>> {
        let hosting = self.hosting.as_ref().filter(|_| self.is_shown)?;
        let (invitation, [teams, entries]) = (hosting.server.invitation(), hosting.server.head_count());
        let (qr_code, _) = invitation.qr_code(222.0);
        let others = invitation.addresses[1..].iter().map(|other| (other.to_string(), false, Message::Prefer(*other)));
        let others = (invitation.addresses.len() > 1).then(|| labelled(say!("try-other-address"), choices(others)));
        let place = hosting
            .server
            .kept_elsewhere()
            .map(|place| notice(Mood::Tip, body(place.to_string()).size(SMALL)).width(Fill));
        let extras =
            [others.is_some(), place.is_some(), *game != hosting.game].into_iter().filter(|is_shown| *is_shown);
        let height = 490.0 + 56.0 * extras.count() as f32;
        let reaches = [(say!("reach-computer"), false), (say!("reach-room"), true)];
        let facts = column![
            labelled(say!("class-address"), title(invitation.addresses[0].to_string())),
            labelled(say!("class-code"), shaded(strong(invitation.code.clone()).size(38), |palette| palette.accent)),
            labelled(
                say!("reach"),
                choices(reaches.map(|(name, is_open)| (
                    name,
                    is_open == hosting.is_open_to_room,
                    Message::OpenToRoom(is_open)
                )))
            ),
        ];
        let (mood, caveat) = match hosting.is_open_to_room {
            false => (Mood::Tip, say!("only-this-computer")),
            true if invitation.reaches_room() => (Mood::Tip, say!("plain-http")),
            true => (Mood::Warning, say!("no-room-address")),
        };
        let follow = (*game != hosting.game)
            .then(|| button(say!("class-follow", game = game.title_with_scenario()), Message::Follow).padding([3, 9]));
        let links = row![
            button(say!("leader-page"), Message::Open(invitation.leader_link())).primary(),
            button(say!("projector-page"), Message::Open(invitation.projector_link())),
            button(say!("copy-leader-link"), Message::Copy(invitation.leader_link())),
        ];
        let content = column![
            row![Picture::new(222, 222, move |_, _, _| qr_code.clone().into()), facts.spacing(GAP).width(Fill)]
                .spacing(WIDE)
                .align_y(Center),
            others,
            notice(mood, body(caveat).size(SMALL)).width(Fill),
            place,
            body(format!(
                "{} · {}",
                hosting.game.title_with_scenario(),
                say!("head-count", teams = teams, entries = entries)
            )),
            follow,
            links.spacing(TIGHT + 2.0).wrap(),
        ];
        let dialog = Dialog::new(say!("class-server"), scrolling(content.spacing(GAP)).height(Fill), Message::Hide)
            .width(640.0)
            .max_height(height);
        Some(
            dialog
                .button(button(say!("server-stop"), Message::Stop))
                .button(button(say!("server-keep"), Message::Hide)),
        )
    }
}
