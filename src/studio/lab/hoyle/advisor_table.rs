//! A line for each Advisor: how well it has done so far, and what it says about each move.

use crate::base::number;
use crate::base::text::say;
use crate::engine::blocks::advisors::{self, Advisor, Agreement, Power};
use crate::engine::game::Move;
use crate::engine::strategy::declaration::BlockLibrary;
use crate::studio::view::{
    Align, Gap, Group, Paragraph, Side, Tint, TypeSize, View, card, column, quiet, row, small, strong,
};
use crate::teach::learn::hoyle::{Test, title_of};

const NAME: f32 = 100.0;
const SHARE: f32 = 64.0;
const COMMENT: f32 = 22.0;
const MOST_MOVES: f32 = 9.0;

/// The Advisors comment on the position after `moves`, if there are any.
pub fn advisor_table<'a, M>(test: &Test, moves: Option<&[Move]>, is_person: bool) -> Group<'a, M> {
    let legal = moves.map(|moves| test.game.rules.position(moves).legal).unwrap_or_default();
    let comments = match (&test.game.advisors, moves) {
        (Some(advisors), Some(moves)) if !legal.is_empty() => advisors.comments(&test.knowledge, moves),
        _ => Default::default(),
    };
    let agreed = if is_person { say!("test-agreed") } else { say!("significance") };
    let move_names = legal.iter().map(|legal| strong(test.game.rules.name(*legal)).size(TypeSize::Small));
    let head = line(
        quiet(say!("advisor")).width(NAME).into(),
        [say!("relevance"), agreed].map(|words| quiet(words).size(TypeSize::Tiny)),
        move_names,
    );
    let mut table = column![head].gap(Gap::Zero);
    for ((advisor, _), agreement) in advisors::ALL.into_iter().zip(Agreement::all_in(&test.knowledge)) {
        if matches!(advisor, Advisor::Victory | Advisor::Fork) {
            table = table.push(View::Divider);
        }
        let help = BlockLibrary::bundled().get(&advisor.block()).map(|block| block.help()).unwrap_or_default();
        let name = View::from(small(title_of(advisor)).width(NAME)).hint(help, Side::Below);
        let shares = [agreement.relevance(), agreement.significance()]
            .map(|share| small(share.map_or("–".to_owned(), number::percent)));
        let cells = comments[advisor as usize].iter().map(|strength| comment(advisor, *strength));
        table = table.push(line(name, shares, cells).padding(Gap::Hair, Gap::Zero));
    }
    let about = if is_person { say!("agreement-about-person") } else { say!("agreement-about") };
    let about = quiet(format!("{about} {}", say!("comments-about")));
    card(column![table, about].gap(Gap::Tight))
        .width(NAME + 2.0 * SHARE + 3.0 * Gap::Normal.points() + MOST_MOVES * COMMENT)
}

fn line<'a, M>(name: View<'a, M>, shares: [Paragraph; 2], cells: impl Iterator<Item = Paragraph>) -> Group<'a, M> {
    let shares = shares.map(|share| share.width(SHARE).align(Align::End));
    let cells = cells.map(|cell| cell.width(COMMENT).align(Align::Centre));
    row![row![name].extend(shares).gap(Gap::Zero), Group::row(cells).gap(Gap::Zero)]
}

fn comment(advisor: Advisor, strength: f64) -> Paragraph {
    if strength == 0.0 {
        return quiet("·");
    }
    let words = match advisor.power() {
        Power::Decides => "!".to_owned(),
        Power::Vetoes => "×".to_owned(),
        Power::Votes => number::signed((10.0 * strength.abs()).ceil().copysign(strength)),
    };
    strong(words).size(TypeSize::Tiny).one_line().tint(if strength > 0.0 { Tint::Good } else { Tint::Bad })
}
