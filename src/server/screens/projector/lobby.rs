//! The way in, and who has joined or handed in.

use super::slide::Slide;
use crate::base::scene::{Align, Font, Outline, Rect, point};
use crate::base::text::say;
use crate::server::class::{Class, Team};
use crate::server::invitation::Invitation;

const WAY_IN_WIDTH: f32 = 560.0;
/// Below the QR code.
const WORDS_HEIGHT: f32 = 280.0;
/// The largest at which all names fit is taken. If none does, there are pages.
const NAME_SIZES: [f32; 4] = [44.0, 38.0, 32.0, 28.0];
/// In letter heights.
const FACE: f32 = 1.35;
const GAP: f32 = 10.0;

/// `turns` is how often a page has been turned.
pub fn draw(slide: &mut Slide, invitation: &Invitation, class: &Class, has_faces: bool, turns: usize) {
    let body = slide.body;
    way_in(slide, invitation, Rect { width: WAY_IN_WIDTH, ..body });
    let x = body.x + WAY_IN_WIDTH + 50.0;
    teams(slide, class, has_faces, Rect { x, width: body.right() - x, ..body }, turns);
}

pub fn head_count(class: &Class) -> String {
    let [teams, entries] = class.head_count();
    if class.is_in_lobby() {
        say!("live-joined", count = teams)
    } else {
        say!("head-count", teams = teams, entries = entries)
    }
}

fn way_in(slide: &mut Slide, invitation: &Invitation, area: Rect) {
    let palette = slide.palette;
    let side = area.width.min(area.height - WORDS_HEIGHT);
    slide.qr_code(invitation, area.top_left(), side);

    let mut y = area.y + side;
    let address = invitation.addresses[0].to_string();
    for (name, words, size) in [(say!("class-address"), &address, 58.0), (say!("class-code"), &invitation.code, 92.0)] {
        slide.write(&name, point(area.x, y + 24.0), area.width, Align::Left, Font::regular(28.0), palette.muted);
        // These must never be cut.
        let font = Font::bold(size * (area.width / Font::bold(size).width(words)).min(1.0));
        slide.layer.label(words, point(area.x, y + 42.0 + size / 2.0), Align::Left, font, palette.ink);
        y += 44.0 + size;
    }
    if !invitation.reaches_room() {
        let words = say!("only-this-computer");
        slide.write(&words, point(area.x, y + 22.0), area.width, Align::Left, Font::regular(26.0), palette.warning);
    }
}

fn teams(slide: &mut Slide, class: &Class, has_faces: bool, area: Rect, turns: usize) {
    let palette = slide.palette;
    let y = area.y + 24.0;
    slide.write(&head_count(class), point(area.x, y), area.width - 110.0, Align::Left, Font::bold(40.0), palette.ink);
    let mut top = area.y + 66.0;
    if class.is_closed && !class.is_in_lobby() {
        let at = point(area.x, top + 8.0);
        slide.write(&say!("projector-closed"), at, area.width, Align::Left, Font::bold(32.0), palette.warning);
        top += 44.0;
    }
    let room = Rect { y: top, height: area.bottom() - top, ..area };
    let fits = |size: &f32| lay_out(&class.teams, room, Font::bold(*size), has_faces).len() == 1;
    let font = Font::bold(NAME_SIZES.into_iter().find(fits).unwrap_or(NAME_SIZES[3]));
    let pages = lay_out(&class.teams, room, font, has_faces);
    let page = turns % pages.len();
    if pages.len() > 1 {
        let words = format!("{} / {}", page + 1, pages.len());
        slide.layer.label(words, point(area.right(), y), Align::Right, Font::regular(28.0), palette.muted);
    }
    for (team, card) in &pages[page] {
        // For a live market it is enough to be there.
        name_card(slide, team, class.is_in_lobby() || team.takes_part(), *card, font, has_faces);
    }
}

/// Each name has room for a tick before it, so that none moves when a team hands in. There is always a page.
fn lay_out(teams: &[Team], room: Rect, font: Font, has_faces: bool) -> Vec<Vec<(&Team, Rect)>> {
    let height = font.size * 1.55;
    let mut pages = Vec::new();
    let mut page = Vec::new();
    let mut at = room.top_left();
    for team in teams {
        let width = (font.width(&team.name) + (1.8 + if has_faces { FACE } else { 0.0 }) * font.size).min(room.width);
        if at.x + width > room.right() {
            at = point(room.x, at.y + height + GAP);
        }
        if at.y + height > room.bottom() {
            pages.push(std::mem::take(&mut page));
            at = room.top_left();
        }
        page.push((team, Rect::new(at.x, at.y, width, height)));
        at.x += width + GAP;
    }
    pages.push(page);
    pages
}

fn name_card(slide: &mut Slide, team: &Team, is_ready: bool, card: Rect, font: Font, has_face: bool) {
    let palette = slide.palette;
    let outline = Outline::rounded(card, font.size * 0.35);
    let sign = point(card.x + 0.7 * font.size, card.centre().y);
    if is_ready {
        slide.layer.fill(outline, palette.surface.mixed(palette.good, 0.22));
        let tick = [point(-0.28, 0.0), point(-0.08, 0.22), point(0.28, -0.24)].map(|corner| sign + corner * font.size);
        slide.layer.stroke(Outline::Line(tick.into()), palette.good, font.size * 0.13);
    } else {
        slide.layer.fill(outline, palette.surface);
        slide.layer.stroke(Outline::circle(sign, font.size * 0.22), palette.muted, font.size * 0.06);
    }
    let mut at = point(card.x + 1.3 * font.size, sign.y);
    if has_face {
        let side = FACE * font.size;
        let face = if is_ready { team.face().glad() } else { team.face() };
        face.draw(&mut slide.layer, Rect::new(at.x - 0.15 * font.size, at.y - side / 2.0, side, side));
        at.x += side;
    }
    slide.write(&team.name, at, card.right() - at.x - 4.0, Align::Left, font, palette.ink);
}
