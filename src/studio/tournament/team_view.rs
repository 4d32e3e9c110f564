//! An entrant's page: its record, what to try next, its turning points, and its games as small boards.

use super::played::PlayedTournament;
use super::team_page::{Message, TeamPage};
use crate::arena::analysis::lost_game::Takeaway;
use crate::arena::analysis::team_record::{self, Advice, TeamGame, TeamRecord, ToldGame};
use crate::arena::tournament::Results;
use crate::base::scene::{Font, Placement, Scene};
use crate::base::text::{Text, say, text};
use crate::engine::game::Marks;
use crate::engine::scoreboard::{Correction, write_correction};
use crate::studio::board::portrait;
use crate::studio::view::{
    Align, Button, ButtonSize, Gap, Group, Length, Mood, Picture, Tint, TypeSize, View, body, button, card, column,
    face, flow, heading, notice, quiet, row, scrolling, shortened, small, strong, title,
};

const WIDEST: f32 = 1200.0;
const MOST_TURNING_POINTS: usize = 6;
const POINT_WIDTH: f32 = 272.0;
const SMALL_BOARD: f32 = 160.0;

pub fn view<'a>(page: &'a TeamPage, played: &'a PlayedTournament) -> View<'a, Message> {
    let Some(entrant) = page.entrant else { return View::Nothing };
    let head = card(
        flow![record(&played.results, entrant), lost_game(played, entrant).map(Button::primary)]
            .gap(Gap::Vast)
            .align_y(Align::Centre),
    );
    let mut parts = column![head.width(Length::Fill).padding(Gap::Wide, Gap::Wide)].gap(Gap::Wide);
    parts = match &page.record {
        None => parts.push(quiet(say!("team-looking"))),
        Some(record) => parts
            .push(advice(record, &played.results))
            .push(turning_points(record, entrant, played))
            .push(games(record, entrant, played)),
    };
    scrolling(parts.width(Length::Fill).max_width(WIDEST)).height(Length::Fill).into()
}

/// Its record with the ways on from there, for a team's own screen.
pub fn summary(played: &PlayedTournament, entrant: usize) -> Group<'_, Message> {
    let buttons = flow![button(say!("team-our-page"), Message::Open(entrant)), lost_game(played, entrant)];
    column![heading(say!("team-last-tournament")), record(&played.results, entrant), buttons.gap(Gap::Normal)]
}

/// For the entrant's line in the table.
pub fn links(played: &PlayedTournament, entrant: usize) -> View<'_, Message> {
    if !played.has_page(entrant) {
        return View::Nothing;
    }
    let name = played.results.name(entrant);
    let lost = played.strategy_to_mend(entrant).map(|_| {
        button(say!("team-a-lost-game"), Message::FindLost(entrant))
            .named(say!("team-a-lost-game-of", name = name))
            .small()
    });
    let page =
        button(say!("team-page-button"), Message::Open(entrant)).named(say!("team-page-of", name = name)).small();
    row![page, lost].gap(Gap::Tight).into()
}

fn lost_game(played: &PlayedTournament, entrant: usize) -> Option<Button<'_, Message>> {
    played.strategy_to_mend(entrant).map(|_| button(say!("lost-show"), Message::FindLost(entrant)))
}

fn record(results: &Results, entrant: usize) -> Group<'_, Message> {
    let Some(standing) = team_record::standing(results, entrant) else { return row![] };
    let place = standing.rank.map(|rank| say!("team-place", rank = rank, count = results.standings.len()));
    let tally = standing.tally;
    let figures = flow![
        strong(say!("team-won", count = tally.won)).tint(Tint::Good),
        strong(say!("team-drawn", count = tally.drawn)),
        strong(say!("team-lost", count = tally.lost)).tint(Tint::Bad),
    ];
    let words = column![title(shortened(results.name(entrant), 320.0)), place.map(body), figures.gap(Gap::Wide)];
    row![results.face(entrant).map(|own| face(own.glad(), 84.0)), words.gap(Gap::Hair)].gap(Gap::Wide)
}

fn advice<'a>(record: &TeamRecord, results: &Results) -> Group<'a, Message> {
    let tip = |advice: &Advice| {
        let [seen, remedy] = advice.in_words();
        let blocks = advice.blocks(results);
        let blocks = (!blocks.is_empty()).then(|| quiet(say!("team-blocks", blocks = blocks.join(", "))));
        notice(Mood::Tip, column![body(seen), strong(remedy), blocks].gap(Gap::Hair)).width(Length::Fill)
    };
    let tips = if record.advice.is_empty() {
        row![notice(Mood::Good, body(say!("team-no-mistakes"))).width(Length::Fill)]
    } else {
        Group::row(record.advice.iter().map(tip)).align_y(Align::Start).turning()
    };
    column![heading(say!("team-try-next")), tips].gap(Gap::Snug)
}

fn turning_points<'a>(
    record: &'a TeamRecord,
    entrant: usize,
    played: &'a PlayedTournament,
) -> Option<Group<'a, Message>> {
    let not_won = record.games.iter().enumerate().filter(|(_, told)| !told.game.played.is_won());
    let clear = not_won.clone().filter(|(_, told)| !matches!(told.takeaway, Takeaway::Unclear | Takeaway::BadOpening));
    let cards: Vec<_> =
        clear.take(MOST_TURNING_POINTS).map(|(place, told)| turning_point(place, told, entrant, played)).collect();
    if cards.is_empty() && not_won.count() == 0 {
        return None;
    }
    let none = cards.is_empty().then(|| body(say!("team-no-turning-points")));
    Some(column![heading(say!("team-turning-points")), none, Group::flow(cards).align_y(Align::Start)].gap(Gap::Snug))
}

fn turning_point<'a>(
    place: usize,
    told: &'a ToldGame,
    entrant: usize,
    played: &'a PlayedTournament,
) -> Group<'a, Message> {
    let (results, own) = (&played.results, &told.game.played);
    let game = &results.setup.game;
    let stop = told.takeaway.stop(own);
    let both = own.moves.get(stop).zip(told.takeaway.wanted().first());
    let correction = both.map(|(played, wanted)| Correction { played: *played, wanted: *wanted });
    let (what, instead) = told.takeaway.in_words(game, own, results.name(entrant));
    let numbered = |label: String, message| {
        button(&label, message).named(say!("team-numbered", label = &label, number = place + 1)).small()
    };
    let buttons = flow![
        played.strategy_to_mend(entrant).map(|_| numbered(say!("team-mend"), Message::Mend(place))),
        numbered(say!("team-watch"), Message::Watch(place)),
    ];
    let content = column![
        row![
            portrait(game, own.seat.other(), results.face(told.game.opponent), 32.0),
            strong(result(&told.game, results, 150.0)).width(Length::Fill)
        ],
        board(results, &told.game, stop, correction, 176.0),
        small(what),
        instead.map(|instead| small(instead).tint(Tint::Good)),
        buttons.gap(Gap::Tight),
    ];
    card(content.gap(Gap::Tight)).width(POINT_WIDTH)
}

fn games<'a>(record: &'a TeamRecord, entrant: usize, played: &'a PlayedTournament) -> Group<'a, Message> {
    let results = &played.results;
    let tile = |(place, told): (usize, &'a ToldGame)| {
        let own = &told.game.played;
        let tint = [Tint::Good, Tint::Muted, Tint::Bad][own.outcome.place_for(own.seat)];
        let words = result(&told.game, results, 240.0);
        let caption = Font::bold(TypeSize::Small.points()).shortened(&words.to_string(), SMALL_BOARD - 10.0);
        let content = column![
            board(results, &told.game, own.moves.len(), None, SMALL_BOARD - 36.0),
            strong(caption).size(TypeSize::Small).tint(tint).one_line(),
        ];
        let content = content.gap(Gap::Hair).width(SMALL_BOARD).align_x(Align::Centre).padding(Gap::Tight, Gap::Tight);
        let name = say!("team-numbered", label = words, number = place + 1);
        Button::new(content, Message::Watch(place)).named(name).size(ButtonSize::Bare)
    };
    let (shown, all) = (record.games.len(), team_record::standing(results, entrant).map_or(0, |it| it.tally.played()));
    column![
        heading(say!("team-games")),
        ((shown as u64) < all).then(|| quiet(say!("team-some-games", shown = shown, all = all))),
        Group::flow(record.games.iter().enumerate().map(tile)).align_y(Align::Start),
    ]
    .gap(Gap::Snug)
}

/// The opponent's name is cut to `width`.
fn result(game: &TeamGame, results: &Results, width: f32) -> Text {
    let name = shortened(results.name(game.opponent), width);
    if game.played.is_won() {
        text!("team-beat", name = name)
    } else if game.played.is_lost() {
        text!("lost-to", name = name)
    } else {
        text!("lost-drew", name = name)
    }
}

fn board<'a>(
    results: &'a Results,
    game: &'a TeamGame,
    plies: usize,
    correction: Option<Correction>,
    height: f32,
) -> Picture<'a, Message> {
    Picture::new(Length::Fill, height, move |surface| {
        let preview = correction.map(|correction| correction.played);
        let marks = Marks { is_bare: true, preview, hides_last_move: correction.is_some(), ..Marks::default() };
        let mut picture =
            results.setup.game.artist.board(&game.played.moves[..plies], marks, surface.palette).unlabelled();
        if let Some(correction) = correction {
            write_correction(&mut picture, correction, surface.palette);
        }
        Scene::from(picture.layer).placed(Placement::fitting(picture.area.grown(5.0), surface.size, 0.05..=4.0))
    })
}
