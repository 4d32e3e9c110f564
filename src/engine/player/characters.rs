//! The faces of the engines and the bundled strategies.

use crate::base::face::FaceColor::{Blue, Brown, Green, Grey, Orange, Pink, Purple, Red, Teal, Yellow};
use crate::base::face::{Face, Mascot};

pub const RANDOM: Face = Face::new(Mascot::Frog, Green);
pub const PERFECT: Face = Face::new(Mascot::Unicorn, Purple);

/// The tree search at each level, from easy to hard.
pub const SEARCHES: [Face; 5] = [
    Face::new(Mascot::Rover, Green),
    Face::new(Mascot::Computer, Teal),
    Face::new(Mascot::Robot, Blue),
    Face::new(Mascot::Rover, Purple),
    Face::new(Mascot::Robot, Red),
];
pub const OTHER_SEARCH: Face = Face::new(Mascot::Computer, Grey);

/// The search with a net, likewise.
pub const NETS: [Face; 5] = [
    Face::new(Mascot::Alien, Green),
    Face::new(Mascot::Alien, Teal),
    Face::new(Mascot::Alien, Blue),
    Face::new(Mascot::Alien, Purple),
    Face::new(Mascot::Alien, Red),
];
pub const OTHER_NET: Face = Face::new(Mascot::Alien, Yellow);

/// By file stem. They are not in the files, so that a team's copy of one gets a face of its own.
pub fn of_bundled(stem: &str) -> Option<Face> {
    let (mascot, color) = match stem {
        "starter" => (Mascot::Chick, Yellow),
        "average-joe" => (Mascot::Bear, Brown),
        "empathic-joe" => (Mascot::Panda, Teal),
        "watchdog" => (Mascot::Dog, Blue),
        "chaos-ai" => (Mascot::Octopus, Pink),
        "fox" => (Mascot::Fox, Orange),
        "owl" => (Mascot::Owl, Purple),
        "dragon" => (Mascot::Dragon, Red),
        "champion" => (Mascot::Lion, Yellow),
        "hoyle" => (Mascot::Penguin, Grey),
        "runner" => (Mascot::Rabbit, Teal),
        "trader" => (Mascot::Pig, Pink),
        "grabber" => (Mascot::Monkey, Brown),
        "keeper" => (Mascot::Penguin, Blue),
        "chain-master" => (Mascot::Cat, Purple),
        _ => return None,
    };
    Some(Face::new(mascot, color))
}
