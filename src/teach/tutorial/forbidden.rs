//! Moves that look possible and are not.

use super::deed::{Action, Deed, Direction, Way};
use super::habits::Habits;
use super::layout::Layout;
use super::plate::Mark;
use crate::engine::game::{Piece, Place, Seat};

/// Each with the kind of piece that it is about, where one picture would not do for all.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Ban {
    Occupied(u8),
    /// The place is empty, and has been used in other games.
    NotYet(u8),
    NoJumping,
    NoCapturingSo(u8),
    OnlyToCapture(u8),
    NeverBackwards(u8),
    ExposesRoyal(u8),
}

/// What the first player might try here in vain, with the marks that show it. `legal` is what each legal move does.
pub fn bans(habits: &Habits, layout: &Layout, legal: &[Deed]) -> Vec<(Ban, Vec<Mark>)> {
    let is_legal = |from: Option<Place>, to: Place| {
        legal.iter().any(|deed| deed.lifted.first().map(|piece| piece.place) == from && deed.landed[0].place == to)
    };
    let mut found = Vec::new();
    if let Some(kind) = legal.iter().find(|deed| deed.lifted.is_empty()).map(|deed| deed.landed[0].kind) {
        let places = layout.places().filter(|place| habits.placed.contains(&(kind, *place)) && !is_legal(None, *place));
        let is_inner =
            |place: &Place| place.0 > 0 && place.1 > 0 && place.0 < layout.size.0 - 1 && place.1 < layout.size.1 - 1;
        let ban = |place: Place| if layout.at(place).is_some() { Ban::Occupied(kind) } else { Ban::NotYet(kind) };
        found.extend(
            places
                .filter(|place| is_inner(place) || layout.at(*place).is_some())
                .map(|place| (ban(place), vec![Mark::Cross(place)])),
        );
    }
    for piece in
        layout.pieces().filter(|piece| piece.owner == Seat::First && legal.iter().any(|deed| !deed.lifted.is_empty()))
    {
        let [moves, captures] = [false, true].map(|captures| habits.ways(piece.kind, captures));
        for to in layout.places().filter(|to| {
            layout.at(*to).is_none_or(|other| other.owner != piece.owner) && !is_legal(Some(piece.place), *to)
        }) {
            let (way, is_enemy) = (Way::between(piece.place, to, piece.owner), layout.at(to).is_some());
            let ban = match (moves.contains(&way), captures.contains(&way)) {
                (true, _) if layout.is_blocked(piece.place, to) => {
                    Some(Ban::NoJumping).filter(|_| !is_enemy && !habits.jumps(piece.kind))
                }
                (true, false) if is_enemy && !captures.is_empty() => Some(Ban::NoCapturingSo(piece.kind)),
                (false, true) if !is_enemy => Some(Ban::OnlyToCapture(piece.kind)),
                (false, false) if !is_enemy && way == (Way { direction: Direction::Backwards, is_far: false }) => {
                    Some(Ban::NeverBackwards(piece.kind)).filter(|_| habits.only_advances(piece.kind))
                }
                _ => None,
            };
            let marks = || vec![Mark::Attempt(piece.place, to), Mark::Cross(to)];
            found
                .extend(ban.map(|ban| (ban, marks())).or_else(|| {
                    exposure(habits, layout, piece, to).map(|(ban, more)| (ban, [marks(), more].concat()))
                }));
        }
    }
    found
}

/// Where the royal piece itself would step into an attack.
fn exposure(habits: &Habits, layout: &Layout, piece: Piece, to: Place) -> Option<(Ban, Vec<Mark>)> {
    let is_step =
        habits.of(piece.kind).any(|(action, _)| action == Action::Move(Way::between(piece.place, to, piece.owner)));
    let royal = habits.royal().filter(|royal| is_step && *royal == piece.kind && layout.at(to).is_none())?;
    let (attacker, _) = *habits.attacks_on_royal(&layout.moved(piece, to), piece.owner).first()?;
    habits
        .attacks_on_royal(layout, piece.owner)
        .is_empty()
        .then(|| (Ban::ExposesRoyal(royal), vec![Mark::Ring(attacker)]))
}
