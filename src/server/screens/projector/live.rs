//! A live market for the whole room. It counts the choices of an open round, and shows none.

use super::lobby;
use super::screen::Message;
use super::slide::Slide;
use crate::arena::live::{LiveMarket, Stage, title_of};
use crate::base::scene::{Align, Font, Outline, Placement, Rect, Scene, Size, point};
use crate::base::text::say;
use crate::server::invitation::Invitation;
use crate::server::screens::live::trend::Trend;
use crate::server::screens::live::words;
use crate::server::snapshot::Snapshot;
use crate::studio::view::{Length, Picture, Surface};

const SIDE_WIDTH: f32 = 480.0;
const NEWS_HEIGHT: f32 = 130.0;
/// The chart is made for a desk, and must be read from the back of the room.
const CHART_SCALE: f32 = 2.2;

/// `turns` is how often a page or a debrief's slide has been turned.
pub fn slide(
    snapshot: &Snapshot,
    invitation: Invitation,
    is_paused: bool,
    turns: usize,
) -> Option<Picture<'_, Message>> {
    let class = &snapshot.class;
    let market = class.running_market();
    let mut lines = match market {
        Some(market) => description(market),
        None if class.is_in_lobby() => vec![say!("live-market"), lobby::head_count(class)],
        None => return debrief_slide(snapshot, turns),
    };
    lines.push(format!("{}: {}", say!("class-address"), invitation.addresses[0]));
    lines.push(format!("{}: {}", say!("class-code"), invitation.code));
    let picture = Picture::new(Length::Fill, Length::Fill, move |Surface { size, palette, .. }| {
        let mut slide = Slide::new(size, palette);
        let (title, aside) = if let Some(market) = market {
            draw(&mut slide, market, &invitation);
            (words::round(market), market.title().to_string())
        } else {
            lobby::draw(&mut slide, &invitation, class, false, turns);
            (title_of(&snapshot.setup.game).to_string(), say!("live-market"))
        };
        slide.head(&title, &aside, is_paused.then(|| say!("projector-paused")).as_deref());
        slide.into_scene()
    });
    Some(picture.named(lines.join(". ")))
}

/// `None` unless a market that has ended is on show. `number` counts its slides from 0.
fn debrief_slide(snapshot: &Snapshot, number: usize) -> Option<Picture<'_, Message>> {
    let market = snapshot.class.shown_market().filter(|market| market.has_ended())?;
    let debrief = snapshot.live_debrief().map(|live| live.debrief());
    let slides = debrief.map(|debrief| debrief.slides()).unwrap_or_default();
    // Hiding the graphs or removing a team can leave fewer.
    let Some((debrief, shown)) = debrief.zip(slides.get(number).or(slides.last()).cloned()) else {
        let waiting = Picture::new(Length::Fill, Length::Fill, |Surface { size, palette, .. }| {
            let mut slide = Slide::new(size, palette);
            slide.head(&market.title().to_string(), &say!("live-over"), None);
            slide.into_scene()
        });
        return Some(waiting.named(say!("live-working")));
    };
    let lines = debrief.slide_in_words(&shown);
    let picture = Picture::new(Length::Fill, Length::Fill, move |surface| {
        debrief.draw_slide(&shown, surface.size, surface.palette)
    });
    Some(picture.named(market.title()).described(lines).on_miss(Some(Message::NextSlide)))
}

fn draw(slide: &mut Slide, market: &LiveMarket, invitation: &Invitation) {
    let body = slide.body;
    status(slide, market, Rect { width: SIDE_WIDTH, ..body });
    way_in(slide, invitation, Rect { y: body.bottom() - 200.0, height: 180.0, width: SIDE_WIDTH, ..body });
    let x = body.x + SIDE_WIDTH + 50.0;
    let mut area = Rect { x, width: body.right() - x, height: body.height - 20.0, ..body };
    if market.news().is_some() {
        news(slide, market, Rect { height: NEWS_HEIGHT, ..area });
        area = Rect { y: area.y + NEWS_HEIGHT + 20.0, height: area.height - NEWS_HEIGHT - 20.0, ..area };
    }
    slide.layer.fill(Outline::rounded(area, 20.0), slide.palette.surface);
    let area = area.grown(-30.0);
    match Trend::of(market) {
        Some(trend) => chart(slide, &trend, area),
        None => story(slide, market, area),
    }
}

/// For those who cannot see the slide. It leaves the timer out, so that it is not new every second.
fn description(market: &LiveMarket) -> Vec<String> {
    let [ready, all] = words::head_count(market);
    let mut lines = vec![words::round(market)];
    lines.extend((market.stage == Stage::Open).then(|| say!("live-have-chosen", ready = ready, all = all)));
    lines.extend(market.news().map(|shock| format!("{} {}", shock.news, words::effect(&market.game, shock))));
    lines.extend(Trend::of(market).map(|trend| trend.in_words()));
    lines
}

fn status(slide: &mut Slide, market: &LiveMarket, area: Rect) {
    let palette = slide.palette;
    let mut y = area.y;
    if let Some((time, is_short)) = words::clock(market) {
        let color = if is_short { palette.warning } else { palette.ink };
        slide.layer.label(time, point(area.x, y + 85.0), Align::Left, Font::bold(170.0), color);
        y += 200.0;
    }
    if let Some(standstill) = words::standstill(market) {
        slide.write_lines(
            &standstill,
            Rect { y, height: 220.0, ..area },
            Align::Left,
            Font::bold(56.0),
            palette.accent,
        );
        return;
    }
    let [ready, all] = words::head_count(market);
    let count = say!("live-have-chosen", ready = ready, all = all);
    slide.write(&count, point(area.x, y + 35.0), area.width, Align::Left, Font::bold(46.0), palette.ink);
    let bar = Rect { y: y + 85.0, height: 28.0, ..area };
    slide.layer.fill(Outline::rounded(bar, 14.0), palette.line);
    if ready > 0 {
        let done = Rect { width: (bar.width * ready as f32 / all as f32).max(bar.height), ..bar };
        slide.layer.fill(Outline::rounded(done, 14.0), if ready == all { palette.good } else { palette.accent });
    }
}

fn way_in(slide: &mut Slide, invitation: &Invitation, area: Rect) {
    let palette = slide.palette;
    slide.qr_code(invitation, area.top_left(), area.height);
    let x = area.x + area.height + 24.0;
    let width = area.right() - x;
    slide.write(&say!("class-code"), point(x, area.y + 28.0), width, Align::Left, Font::regular(28.0), palette.muted);
    let address = invitation.addresses[0].to_string();
    for (words, y, size) in [(&invitation.code, 88.0, 64.0), (&address, 150.0, 30.0)] {
        // These must never be cut.
        let font = Font::bold(size * (width / Font::bold(size).width(words)).min(1.0));
        slide.layer.label(words, point(x, area.y + y), Align::Left, font, palette.ink);
    }
}

fn news(slide: &mut Slide, market: &LiveMarket, area: Rect) {
    let Some(shock) = market.news() else { return };
    let palette = slide.palette;
    slide.layer.fill(Outline::rounded(area, 20.0), palette.surface.mixed(palette.warning, 0.18));
    let inner = area.grown(-30.0);
    let headline = if shock.news.is_empty() { say!("live-shock-happened") } else { shock.news.clone() };
    let font = Font::bold(40.0);
    if font.width(&headline) * 0.75 < inner.width * 0.99 {
        slide.write(&headline, point(inner.x, area.y + 44.0), inner.width, Align::Left, font, palette.ink);
    } else {
        slide.write_lines(
            &headline,
            Rect { y: area.y + 8.0, height: 74.0, ..inner },
            Align::Left,
            Font::bold(25.0),
            palette.ink,
        );
    }
    let effect = words::effect(&market.game, shock);
    slide.write(&effect, point(inner.x, area.y + 98.0), inner.width, Align::Left, Font::regular(30.0), palette.ink);
}

fn chart(slide: &mut Slide, trend: &Trend, area: Rect) {
    let palette = slide.palette;
    let y = area.y + 24.0;
    slide.write(&trend.title, point(area.x, y), area.width / 2.0, Align::Left, Font::bold(38.0), palette.muted);
    slide.write(&trend.latest, point(area.right(), y), area.width / 2.0, Align::Right, Font::bold(56.0), palette.ink);
    let size = Size { width: area.width / CHART_SCALE, height: (area.height - 60.0) / CHART_SCALE };
    let placement = Placement { scale: CHART_SCALE, shift: point(area.x, area.y + 70.0) };
    slide.add(Scene::from(trend.chart.draw(size, palette)).placed(placement));
}

fn story(slide: &mut Slide, market: &LiveMarket, area: Rect) {
    let (game, palette) = (market.known_game(), slide.palette);
    let text = Rect { height: area.height - 100.0, ..area };
    slide.write_lines(&words::story(game), text, Align::Left, Font::regular(40.0), palette.ink);
    let facts = Rect { y: text.bottom() + 10.0, height: 90.0, ..area };
    slide.write_lines(&words::facts(game), facts, Align::Left, Font::regular(30.0), palette.muted);
}
