//! `playgraph serve`

use std::io::IsTerminal;

use clap::Args;
use serde_json::json;

use super::arguments::{GameArgument, Options};
use crate::arena::tournament;
use crate::arena::workshop::{self, Settings};
use crate::base::chance::Seed;
use crate::base::problem::Result;
use crate::base::storage::Location;
use crate::base::text::say;
use crate::games::catalog;
use crate::server::{self, Invitation, Server};
use crate::studio::host::ClassServer;

#[derive(Args)]
pub struct Serve {
    /// The workshop's folder. It is made if it is not there
    folder: Location,
    /// 0 takes any free one [default: 7650, or the next that is free]
    #[arg(long)]
    port: Option<u16>,
    /// Let other computers connect. The traffic is plain HTTP, for a trusted room
    #[arg(long)]
    room: bool,
    #[command(flatten)]
    game: GameArgument,
}

pub fn run(Serve { folder, port, room, game }: &Serve, options: &Options) -> Result<()> {
    let folder = &workshop::around(folder);
    let usual = workshop::game_of(folder, &Settings::load(folder)).unwrap_or(catalog::default_game());
    let setup = workshop::setup_for(folder, &game.in_place_of(&usual)?)?;
    let game = setup.game.clone();
    let seed = options.seed.map_or(setup.seed, Seed);
    let reach = server::Options { port: *port, is_open_to_room: *room, threads: options.threads() };
    let server = Server::start(folder, tournament::Setup { seed, ..setup }, reach)?;
    // So that a restart without the flags is in the same game.
    if game != usual {
        workshop::apply_for_folder(folder, &game)?;
    }
    let invitation = server.invitation();
    let json = || {
        json!({
            "address": invitation.address(), "code": invitation.code, "leader": invitation.leader_link(),
            "projector": invitation.projector_link(),
        })
    };
    options.answer(json, || in_words(&invitation, *room))?;
    if let Some(place) = server.status().kept_elsewhere {
        eprintln!("{place}");
    }
    loop {
        std::thread::park();
    }
}

fn in_words(invitation: &Invitation, is_open_to_room: bool) -> String {
    let others: Vec<String> = invitation.addresses[1..].iter().map(|address| format!("http://{address}")).collect();
    let facts = [
        (say!("class-address"), invitation.address()),
        (say!("class-code"), invitation.code.clone()),
        (say!("leader-page"), invitation.leader_link()),
        (say!("projector-page"), invitation.projector_link()),
    ];
    let width = facts.iter().map(|(name, _)| name.chars().count()).max().unwrap_or(0);
    let facts: String = facts.iter().map(|(name, fact)| format!("{name:width$}  {fact}\n")).collect();
    let reach = if invitation.reaches_room() {
        say!("plain-http")
    } else if is_open_to_room {
        say!("no-room-address")
    } else {
        say!("serve-room-hint")
    };
    let others = if others.is_empty() {
        String::new()
    } else {
        format!("\n{} {}\n", say!("try-other-address"), others.join("  "))
    };
    format!("{}\n{facts}{others}\n{reach}\n{}", qr_code(invitation), say!("serve-running"))
}

/// Two rows of modules to a line. A terminal is told to show them black on white, whatever its own colours.
fn qr_code(invitation: &Invitation) -> String {
    let [before, after] =
        if std::io::stdout().is_terminal() && cfg!(unix) { ["\x1b[30;107m", "\x1b[0m"] } else { ["", ""] };
    let line = |rows: &[Vec<bool>]| {
        let is_dark = |row: usize, x: usize| rows.get(row).is_some_and(|row| row[x]);
        let cell = |x: usize| match (is_dark(0, x), is_dark(1, x)) {
            (false, false) => ' ',
            (true, false) => '▀',
            (false, true) => '▄',
            (true, true) => '█',
        };
        let cells: String = (0..rows[0].len()).map(cell).collect();
        format!("{before}{cells}{after}\n")
    };
    invitation.modules().chunks(2).map(line).collect()
}
