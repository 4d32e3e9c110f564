//! Which slide the projector shows, and the few controls below it.

use super::screen::{Message, Projector, Side};
use super::slide::{GameShown, Slide};
use super::{live, lobby, market};
use crate::arena::report::show::ResultsPage;
use crate::arena::report::tables;
use crate::arena::tournament::Results;
use crate::base::scene::{Align, Font, Outline, Rect, point};
use crate::base::text::{Language, say};
use crate::engine::game::Outcome;
use crate::server::class::Team;
use crate::server::room::Shown;
use crate::server::screens::results;
use crate::studio::graph::{self, Drawing};
use crate::studio::view::{Gap, Length, Page, Picture, Surface, View, button, choices, column, row};

const TABLE_WIDTH: f32 = 1000.0;
/// Below the table, for what there is to say about it.
const FOOT: f32 = 76.0;

struct GraphShown {
    name: String,
    drawing: Drawing,
    outline: Vec<String>,
}

impl Projector {
    pub fn view(&self) -> Page<'_, Message> {
        self.language.make_current();
        let shown = self.shown_team();
        let is_paused = self.state.room.is_paused();
        if let Some(show) = self.show.as_ref().filter(|_| shown.is_none()) {
            let screen = column![show.slide(), self.controls(false)].gap(Gap::Zero).into();
            return Page { screen, dialog: None, toast: None };
        }
        if let Some(slide) = self.live_slide().filter(|_| shown.is_none()) {
            return Page {
                screen: column![slide, self.controls(false)].gap(Gap::Zero).into(),
                dialog: None,
                toast: None,
            };
        }
        let graph = match shown {
            Some((Shown::Graph(_), team)) => self.graph_of(team),
            _ => None,
        };
        let outline = graph.as_ref().map(|graph| graph.outline.clone()).unwrap_or_default();
        let slide = Picture::new(Length::Fill, Length::Fill, move |Surface { size, palette, .. }| {
            let mut slide = Slide::new(size, palette);
            let (title, aside) = match (shown, self.side) {
                (Some((Shown::Graph(_), team)), _) => (team.name.clone(), draw_graph(&mut slide, graph.as_ref())),
                (Some((Shown::Game(_), team)), _) => (team.name.clone(), self.draw_game(&mut slide, team)),
                (None, Side::WayIn) => self.draw_way_in(&mut slide),
                (None, Side::Results) => self.draw_results(&mut slide),
            };
            slide.head(&title, &aside, is_paused.then(|| say!("projector-paused")).as_deref());
            slide.into_scene()
        });
        let slide = slide.named(self.description()).described(outline);
        let slide = slide.on_miss(shown.is_none().then(|| Message::Show(self.side.other())));
        Page { screen: column![slide, self.controls(shown.is_none())].gap(Gap::Zero).into(), dialog: None, toast: None }
    }

    fn live_slide(&self) -> Option<Picture<'_, Message>> {
        live::slide(&self.snapshot, self.state.invitation(), self.state.room.is_paused(), self.turns())
    }

    fn controls(&self, has_sides: bool) -> View<'_, Message> {
        let sides = [(say!("projector-way-in"), Side::WayIn), (say!("class-results"), Side::Results)];
        let sides = choices(sides.map(|(name, side)| (name, side == self.side, Message::Show(side))));
        let has_pages = self.side == Side::Results && self.results().is_some_and(|all| ResultsPage::all(all).len() > 1);
        let next_page = has_pages.then(|| button(say!("projector-next-page"), Message::NextPage).small().quiet());
        let languages = [("English", Language::English), ("Deutsch", Language::German)];
        let languages =
            languages.map(|(name, language)| (name.to_owned(), language == self.language, Message::Speak(language)));
        row![has_sides.then(|| row![sides, next_page]), View::Spacer, choices(languages)]
            .padding(Gap::Tight, Gap::Vast)
            .into()
    }

    /// The team whose work the leader has put here.
    fn shown_team(&self) -> Option<(Shown, &Team)> {
        let shown = self.state.room.on_projector()?;
        Some((shown, self.snapshot.class.team(shown.team()).ok()?))
    }

    fn results(&self) -> Option<&Results> {
        Some(&self.snapshot.shown_tournament()?.public)
    }

    /// For those who cannot see the slide.
    fn description(&self) -> String {
        let mut lines = Vec::new();
        lines.extend(self.state.room.is_paused().then(|| say!("projector-paused")));
        match (self.shown_team(), self.side, self.results()) {
            (Some((Shown::Graph(_), team)), ..) => lines.push(say!("graph-of", name = &team.name)),
            (Some((Shown::Game(_), team)), ..) => lines.push(say!("game-of-team", name = &team.name)),
            (None, Side::WayIn, _) => {
                lines.push(format!("{}: {}", say!("class-address"), self.snapshot.addresses[0]));
                lines.push(format!("{}: {}", say!("class-code"), self.snapshot.class.code));
                lines.push(lobby::head_count(&self.snapshot.class));
            }
            (None, Side::Results, Some(all)) => lines.push(all.summary().to_string()),
            (None, Side::Results, None) => lines.push(self.why_no_table()),
        }
        lines.join(". ")
    }

    fn why_no_table(&self) -> String {
        if self.snapshot.running.is_some() {
            say!("playing")
        } else if self.snapshot.has_secret_results() {
            say!("show-soon")
        } else {
            results::why_no_results(&self.snapshot).to_string()
        }
    }

    /// Gives the slide's title, and the words beside that.
    fn draw_way_in(&self, slide: &mut Slide) -> (String, String) {
        let has_faces = self.snapshot.setup.game.market().is_none();
        lobby::draw(slide, &self.state.invitation(), &self.snapshot.class, has_faces, self.turns());
        (self.snapshot.setup.name.clone(), self.snapshot.setup.game.full_title().to_string())
    }

    /// Gives the slide's title, and the words beside that.
    fn draw_results(&self, slide: &mut Slide) -> (String, String) {
        let setup = &self.snapshot.setup;
        let Some(all) = self.results() else {
            write_in_middle(slide, &self.why_no_table());
            return (setup.name.clone(), setup.game.full_title().to_string());
        };
        let body = slide.body;
        let table = Rect::new(body.x, body.y + 52.0, TABLE_WIDTH, body.height - 52.0 - FOOT);
        let pages = ResultsPage::all(all);
        if let Some(number) = self.turns().checked_rem(pages.len()) {
            let mut title = pages[number].title(all);
            if pages.len() > 1 {
                title = say!("projector-page-of", title = title, number = number + 1, all = pages.len());
            }
            slide.write(
                &title,
                point(table.x, table.y - 28.0),
                560.0,
                Align::Left,
                Font::bold(32.0),
                slide.palette.muted,
            );
            slide.add(pages[number].draw(all, table, slide.palette));
        }
        self.draw_foot(slide, all, Rect::new(table.x, table.bottom() + 6.0, TABLE_WIDTH, FOOT - 6.0));
        if let Some(replay) = &self.replay {
            let x = table.right() + 40.0;
            draw_replay(slide, &replay.shown(all), Rect { x, width: body.right() - x, ..body });
        }
        let title = results::winner(all).map_or_else(|| setup.name.clone(), |winner| winner.to_string());
        (title, format!("{} · {}", all.setup.game.full_title(), all.setup.system_title()))
    }

    fn draw_foot(&self, slide: &mut Slide, all: &Results, area: Rect) {
        let palette = slide.palette;
        let font = Font::regular(26.0);
        if let Some(job) = &self.snapshot.running {
            slide.write_lines(&say!("playing"), Rect { height: 36.0, ..area }, Align::Left, font, palette.muted);
            let bar = Rect { y: area.y + 42.0, height: 16.0, ..area };
            slide.layer.fill(Outline::rounded(bar, 8.0), palette.line);
            let done = Rect { width: (bar.width * results::share_done(job)).max(16.0), ..bar };
            slide.layer.fill(Outline::rounded(done, 8.0), palette.accent);
            return;
        }
        let warning =
            if all.is_complete { results::outdated(&self.snapshot.class, all) } else { Some(all.why_incomplete()) };
        let color = if warning.is_some() { palette.warning } else { palette.muted };
        let words = warning.or_else(|| all.findings().into_iter().next()).unwrap_or_else(|| all.summary());
        slide.write_lines(&words.to_string(), area, Align::Left, font, color);
    }

    /// What the team has open, or else its entry.
    fn graph_of(&self, team: &Team) -> Option<GraphShown> {
        let (source, library) = match self.state.room.activity(team.id) {
            Some(activity) => (activity.source.clone(), activity.library.clone()),
            None => {
                let source = &team.strategy()?.source;
                (source.clone(), graph::library_of(source).into())
            }
        };
        let drawing = Drawing::new(&source.document.main, &source, &library);
        Some(GraphShown { name: source.document.name.clone(), outline: drawing.outline(&library), drawing })
    }

    /// What the team has in Play. Gives the game's name.
    fn draw_game(&self, slide: &mut Slide, team: &Team) -> String {
        let Some(activity) = self.state.room.activity(team.id) else {
            write_in_middle(slide, &say!("projector-nothing-yet"));
            return String::new();
        };
        let game = &activity.play.game;
        let moves = &activity.play.moves;
        if game.market().is_some() {
            market::draw(slide, &activity.play, &team.name);
            return game.full_title().to_string();
        }
        let names = [0, 1].map(|seat| activity.play.players[seat].as_deref().unwrap_or(&team.name));
        let position = game.rules.position(moves);
        let caption = match position.outcome {
            Some(Outcome::Won(seat)) => say!("wins", name = names[seat.index()]),
            Some(Outcome::Drawn) => tables::draw_in_words(game, moves).to_string(),
            None => say!("projector-to-move", name = names[position.mover.index()]),
        };
        let shown = GameShown {
            game,
            moves,
            names: names.to_vec(),
            faces: activity.play.faces,
            scores: &[],
            caption,
            is_over: position.outcome.is_some(),
        };
        let body = slide.body;
        slide.players(&shown, Rect::new(body.x, body.y + 40.0, 580.0, 160.0));
        slide.caption(&shown, Rect::new(body.x, body.y + 240.0, 580.0, 300.0), Align::Left, 42.0);
        slide.board(&shown, Rect { x: body.x + 620.0, width: body.width - 620.0, ..body });
        game.full_title().to_string()
    }
}

/// Gives the strategy's name.
fn draw_graph(slide: &mut Slide, graph: Option<&GraphShown>) -> String {
    let Some(graph) = graph else {
        write_in_middle(slide, &say!("projector-nothing-yet"));
        return String::new();
    };
    // In the screen's units, since a graph leaves out words that would be too small.
    let scene = graph.drawing.scene(slide.placement.rect(slide.body), 2.4 * slide.placement.scale, slide.palette);
    slide.pictures.extend(scene.layers);
    graph.name.clone()
}

fn draw_replay(slide: &mut Slide, shown: &GameShown<'_>, area: Rect) {
    const CAPTION: f32 = 120.0;
    let players = if shown.names.len() > 2 { 36.0 * shown.names.len().div_ceil(2) as f32 } else { 104.0 };
    slide.players(shown, Rect { height: players, ..area });
    let board = Rect { y: area.y + players + 8.0, height: area.height - players - CAPTION - 16.0, ..area };
    let left = slide.board(shown, board);
    slide.caption(shown, Rect { y: board.bottom() - left + 8.0, height: CAPTION + left, ..area }, Align::Centre, 30.0);
}

fn write_in_middle(slide: &mut Slide, words: &str) {
    let body = slide.body;
    let area = Rect { y: body.centre().y - 90.0, height: 180.0, ..body };
    slide.write_lines(words, area, Align::Centre, Font::regular(48.0), slide.palette.muted);
}
