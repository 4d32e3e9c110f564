//! The Share dialog's state, and what it does with each message.

use std::sync::Arc;

use super::address::site_address;
use super::private::is_private;
use super::shared::Shared;
use crate::arena::workshop::PRINTS;
use crate::base::link::{self, Kind, Link};
use crate::base::paths;
use crate::base::qr::QrCode;
use crate::base::storage::Location;
use crate::base::text::{Text, text};
use crate::engine::strategy::Source;
use crate::games::catalog::{AnyGame, game_file};
use crate::studio::reply::{Effect, Focus, Reply};
use crate::studio::request::Request;
use crate::studio::view::{DIALOG_FIELD, Mood};

#[derive(Clone, Debug)]
pub enum Message {
    Choose(Kind),
    Copy,
    Download,
    ShareAllTheSame,
    ChangeSite,
    TypeSite(String),
    KeepSite,
    /// Someone else's link.
    TypeLink(String),
    Close,
}

/// Where the links lead.
#[derive(Clone, Debug)]
pub enum Site {
    /// The host knows it.
    Fixed(String),
    /// The user has named it, or not yet.
    Setting(Option<String>),
}

impl Site {
    pub fn address(&self) -> Option<&str> {
        match self {
            Self::Fixed(address) => Some(address),
            Self::Setting(address) => address.as_deref(),
        }
    }
}

pub struct Share {
    pub(super) name: String,
    /// As a link holds it.
    yaml: Result<String, Text>,
    pub(super) why_unplayable: Option<Text>,
    /// It is private, and the user has not yet said that it may go out.
    pub(super) is_held_back: bool,
    pub(super) site: Site,
    pub(super) kind: Kind,
    pub(super) link: Result<String, Text>,
    pub(super) qr_code: Option<Arc<QrCode>>,
    /// While the site's address is being asked for.
    pub(super) typed_site: Option<String>,
    pub(super) site_complaint: Option<Text>,
    pub(super) typed_link: String,
    pub(super) link_complaint: Option<Text>,
    /// A browser downloads the file, and has none.
    pub(super) folder: Option<Location>,
}

impl Share {
    pub fn new(source: &Arc<Source>, game: &AnyGame, site: Site, folder: Option<Location>) -> Self {
        // Only what can be opened again goes out.
        let written = Shared::write(source, game).and_then(|yaml| Ok((Shared::read(&yaml)?, yaml)));
        let why_unplayable = written.as_ref().ok().and_then(|(shared, _)| shared.checked().err());
        let kind = if why_unplayable.is_some() { Kind::Look } else { Kind::Play };
        let yaml = written.map(|(_, yaml)| yaml);
        let share = Self::of_file(source.document.name.clone(), yaml, kind, site, folder);
        Self { why_unplayable, is_held_back: is_private(source), ..share }
    }

    pub fn of_game(game: &AnyGame, site: Site, folder: Option<Location>) -> Self {
        Self::of_file(game.title().to_string(), Ok(game_file::to_yaml(game)), Kind::Game, site, folder)
    }

    fn of_file(name: String, yaml: Result<String, Text>, kind: Kind, site: Site, folder: Option<Location>) -> Self {
        let mut share = Self {
            name,
            yaml,
            kind,
            why_unplayable: None,
            is_held_back: false,
            typed_site: site.address().is_none().then(String::new),
            site,
            link: Ok(String::new()),
            qr_code: None,
            site_complaint: None,
            typed_link: String::new(),
            link_complaint: None,
            folder,
        };
        share.make_link();
        share
    }

    fn make_link(&mut self) {
        let address = self.site.address();
        self.link = self.yaml.clone().and_then(|yaml| Link { kind: self.kind, yaml }.at(address.unwrap_or_default()));
        self.qr_code = address.and(self.link.as_ref().ok()).and_then(|link| QrCode::of(link)).map(Arc::new);
    }

    /// The shell closes it.
    pub fn update(&mut self, message: Message) -> Reply<Message> {
        match message {
            Message::Choose(kind) => {
                self.kind = kind;
                self.make_link();
            }
            Message::Copy => {
                let Ok(link) = self.link.clone() else { return Reply::none() };
                return Reply::tell(Mood::Good, text!("link-copied")).and(Effect::Copy(link));
            }
            Message::Download => return self.download(),
            Message::ShareAllTheSame => self.is_held_back = false,
            Message::ChangeSite => {
                self.typed_site = Some(self.site.address().unwrap_or_default().to_owned());
                return Focus::Field(DIALOG_FIELD).into();
            }
            Message::TypeSite(typed) => {
                self.typed_site = Some(typed);
                self.site_complaint = None;
            }
            Message::KeepSite => return self.keep_site(),
            Message::TypeLink(typed) => {
                let found = link::find(&typed).next();
                if let Some(Ok(_)) = found {
                    return Request::OpenLink(typed).into();
                }
                let is_blank = typed.trim().is_empty();
                self.link_complaint = found.and_then(Result::err).or((!is_blank).then(|| text!("link-not-found")));
                self.typed_link = typed;
            }
            Message::Close => {}
        }
        Reply::none()
    }

    fn keep_site(&mut self) -> Reply<Message> {
        match site_address(self.typed_site.as_deref().unwrap_or_default()) {
            Ok(address) => {
                self.site = Site::Setting(Some(address.clone()));
                self.typed_site = None;
                self.make_link();
                Request::KeepSite(address).into()
            }
            Err(complaint) => {
                self.site_complaint = Some(complaint);
                Reply::none()
            }
        }
    }

    fn download(&self) -> Reply<Message> {
        let Ok(yaml) = &self.yaml else { return Reply::none() };
        let folder = self.folder.as_ref().map_or_else(Location::in_memory, |folder| folder.join(PRINTS));
        let file = folder.join(format!("{}.yaml", paths::safe_stem(&self.name)));
        if let Err(problem) = file.write(yaml) {
            return Reply::tell(Mood::Bad, problem);
        }
        let told = Reply::from(Request::Printed(file.clone()));
        if self.folder.is_some() { told } else { told.and(Effect::OpenFile(file, None)) }
    }
}
