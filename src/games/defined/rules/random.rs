//! Random rulebooks for tests, with every shape, size and rule.

use super::compiled::DefinedGame;
use crate::base::chance::{Chance, Seed};
use crate::engine::game::{Cell, Seat};
use crate::games::defined::definition::{
    Area, Board, Capture, Colour, Condition, Directions, Effect, Ending, Forcing, Kind, MoveRule, Part, Passing,
    Placement, Region, Rulebook, Shape, Taking, Verdict, Victims, Way,
};

/// One that has no fault and compiles. It is the same for the same seed. Most boards are small, so that games are quick.
pub fn rulebook(seed: u64) -> Rulebook {
    let mut chance = Seed(seed).chance();
    let board = board(&mut chance);
    let mut dice = Dice { cells: board.cells().collect(), has_kinds: chance.below(3) == 0, board, chance };
    // Games that only add tokens are the commonest, and are played in a way of their own.
    let only_fills = dice.one_in(3);
    dice.has_kinds &= !only_fills;
    loop {
        let rules = dice.rulebook(only_fills);
        if rules.faults().is_empty() && DefinedGame::new(&rules).is_ok() {
            return rules;
        }
    }
}

fn board(chance: &mut Chance) -> Board {
    let shapes = [Shape::Square, Shape::Square, Shape::Square, Shape::Rhombus, Shape::Triangle, Shape::Hexagon];
    let shape = shapes[chance.below(shapes.len())];
    let most = usize::from(shape.largest()) / if chance.below(3) == 0 { 1 } else { 2 };
    let mut board = Board::new(shape, (2 + chance.below(most - 1)) as u8);
    if !shape.is_regular() && chance.below(2) == 0 {
        board.rows = (1 + chance.below(most)) as u8;
    }
    let cells: Vec<Cell> = board.cells().collect();
    if chance.below(3) == 0 {
        board.holes = (0..cells.len() / 6).filter_map(|_| chance.pick(&cells)).collect();
    }
    board
}

struct Dice {
    chance: Chance,
    board: Board,
    cells: Vec<Cell>,
    has_kinds: bool,
}

impl Dice {
    fn rulebook(&mut self, only_fills: bool) -> Rulebook {
        let mut rules = Rulebook::on(self.board.clone());
        for _ in 0..if only_fills { 1 } else { self.up_to(3) } {
            let way = if only_fills { self.any(&[Way::Place, Way::Drop]) } else { self.word(&Way::WORDS) };
            rules.moves.push(self.move_rule(way));
        }
        let adds_pieces = rules.moves.iter().any(|rule| rule.way.adds_piece());
        if !adds_pieces || self.one_in(if only_fills { 5 } else { 2 }) {
            rules.start = self.start();
            if self.one_in(3) {
                rules.left_empty = self.area();
            }
        }
        if !only_fills {
            rules.in_hand = (adds_pieces && self.one_in(3)).then(|| self.up_to(8));
            rules.takings = (0..self.chance.below(3)).map(|_| self.taking()).collect();
            if !rules.takings.is_empty() || rules.moves.iter().any(|rule| rule.capture != Capture::Never) {
                rules.forcing = self.word(&Forcing::WORDS);
            }
        }
        if !only_fills || self.one_in(5) {
            rules.passing = self.word(&Passing::WORDS);
        }
        rules.endings = (0..self.up_to(3)).map(|_| self.ending()).collect();
        if !only_fills || self.one_in(4) {
            rules.longest = u16::from(self.up_to(80)) + 9;
        }
        rules.start.retain(|placement| !placement.area.0.is_empty());
        rules
    }

    fn start(&mut self) -> Vec<Placement> {
        let mut free = self.cells.clone();
        self.chance.shuffle(&mut free);
        let sides = match self.chance.below(4) {
            0 => [Colour::Dark, Colour::Light]
                .map(|colour| Area(vec![Part { region: Region::Everywhere, colour: Some(colour) }])),
            1 => [self.up_to(2); 2].map(|rows| Area::of(Region::HomeRows(rows))),
            2 => [self.area(), self.area()],
            _ => [self.scattered(&mut free), self.scattered(&mut free)],
        };
        let mut start = Vec::new();
        for (owner, area) in Seat::BOTH.into_iter().zip(sides) {
            start.push(Placement { owner, kind: Kind::Token, area });
            if self.has_kinds {
                start.push(Placement { owner, kind: self.any(&Kind::ALL), area: self.scattered(&mut free) });
            }
        }
        start
    }

    fn move_rule(&mut self, way: Way) -> MoveRule {
        let mut rule = MoveRule { piece: self.kind(), ..MoveRule::new(way) };
        if self.one_in(6) {
            rule.onto = self.area();
        }
        if !way.adds_piece() {
            rule.directions = self.directions();
            rule.capture = self.word(&Capture::WORDS);
            rule.again = way == Way::Hop && self.one_in(2);
        }
        rule
    }

    fn taking(&mut self) -> Taking {
        let victims = self.word(&Victims::WORDS);
        let directions = if self.one_in(2) { victims.usual_directions() } else { self.directions() };
        Taking { effect: self.word(&Effect::WORDS), victims, directions }
    }

    fn ending(&mut self) -> Ending {
        let condition = match self.chance.below(10) {
            0..3 => Condition::Line(1 + self.up_to(5)),
            3 => Condition::Connect((0..1 + self.up_to(2)).map(|_| self.area()).collect()),
            4 => {
                let sides = self.any(&[[Region::Bottom, Region::Top], [Region::Left, Region::Right]]);
                Condition::Connect(sides.map(Area::of).to_vec())
            }
            5 => Condition::Reach { area: self.area(), count: self.up_to(3) },
            6 => Condition::Captured(self.up_to(5)),
            7 => Condition::PiecesLeft(self.up_to(3) - 1),
            8 => Condition::NoMove,
            _ => Condition::MostPieces,
        };
        let verdict = if self.one_in(2) { Verdict::Win } else { self.word(&Verdict::WORDS) };
        let mut ending = Ending::new(verdict, condition);
        ending.player = self.one_in(4).then(|| self.any(&Seat::BOTH));
        if !matches!(ending.condition, Condition::Captured(_) | Condition::NoMove) {
            ending.piece = self.kind();
        }
        if matches!(ending.condition, Condition::Line(_) | Condition::Connect(_)) {
            ending.directions = self.directions();
        }
        ending
    }

    fn area(&mut self) -> Area {
        Area((0..self.up_to(2)).map(|_| self.part()).collect())
    }

    fn part(&mut self) -> Part {
        let cell = self.cell();
        let region = match self.chance.below(8) {
            0 => Region::Cell(cell),
            1 => Region::Row(cell.row as u8),
            2 => Region::Column(cell.column as u8),
            3 => Region::HomeRows(self.up_to(3)),
            _ => self.word(&Region::WORDS),
        };
        Part { region, colour: self.one_in(6).then(|| self.any(&[Colour::Dark, Colour::Light])) }
    }

    /// Some of the free cells, which then are free no more.
    fn scattered(&mut self, free: &mut Vec<Cell>) -> Area {
        let count = self.up_to(self.cells.len().div_ceil(4).min(20));
        Area((0..count).filter_map(|_| Some(Part { region: Region::Cell(free.pop()?), colour: None })).collect())
    }

    fn directions(&mut self) -> Directions {
        match self.chance.below(4) {
            0 => self.word(&Directions::WORDS),
            1 => Directions(self.up_to(255)),
            _ => Directions::ALL,
        }
    }

    fn kind(&mut self) -> Option<Kind> {
        (self.has_kinds && self.one_in(2)).then(|| self.any(&Kind::ALL))
    }

    fn cell(&mut self) -> Cell {
        self.cells[self.chance.below(self.cells.len())]
    }

    fn word<T: Copy>(&mut self, words: &[(&str, T)]) -> T {
        self.any(words).1
    }

    fn any<T: Copy>(&mut self, choices: &[T]) -> T {
        choices[self.chance.below(choices.len())]
    }

    /// From 1.
    fn up_to(&mut self, most: usize) -> u8 {
        (1 + self.chance.below(most)) as u8
    }

    fn one_in(&mut self, times: usize) -> bool {
        self.chance.below(times) == 0
    }
}
