//! The names and faces of the engines, and the faces of the bundled strategies.

use crate::base::face::FaceColor::{Blue, Brown, Green, Grey, Orange, Pink, Purple, Red, Teal, Yellow};
use crate::base::face::{Face, Mascot};

/// A name, which is the same in every language, and a face.
pub type Character = (&'static str, Face);

pub const RANDOM: Character = ("Lucky", Face::new(Mascot::Frog, Green));
pub const PERFECT: Character = ("Stella", Face::new(Mascot::Unicorn, Purple));

/// The tree search at each level, from easy to hard.
pub const SEARCHES: [Character; 5] = [
    ("Beep", Face::new(Mascot::Rover, Green)),
    ("Pixel", Face::new(Mascot::Computer, Teal)),
    ("Bolt", Face::new(Mascot::Robot, Blue)),
    ("Radar", Face::new(Mascot::Rover, Purple)),
    ("Titan", Face::new(Mascot::Robot, Red)),
];
pub const OTHER_SEARCH: Face = Face::new(Mascot::Computer, Grey);

/// The search with the bundled net, likewise.
pub const NETS: [Character; 5] = [
    ("Zib", Face::new(Mascot::Alien, Green)),
    ("Luna", Face::new(Mascot::Alien, Teal)),
    ("Orbit", Face::new(Mascot::Alien, Blue)),
    ("Nova", Face::new(Mascot::Alien, Purple)),
    ("Quasar", Face::new(Mascot::Alien, Red)),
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
        "finisher" => (Mascot::Rabbit, Orange),
        "lookout" => (Mascot::Monkey, Teal),
        "planner" => (Mascot::Owl, Blue),
        "line-builder" => (Mascot::Bear, Purple),
        "scout" => (Mascot::Fox, Green),
        "collector" => (Mascot::Pig, Yellow),
        "pathfinder" => (Mascot::Chick, Green),
        "roadblock" => (Mascot::Bear, Red),
        "bridge-builder" => (Mascot::Octopus, Blue),
        "flipper" => (Mascot::Penguin, Teal),
        "corner-hunter" => (Mascot::Cat, Orange),
        "squeezer" => (Mascot::Octopus, Purple),
        "stringer" => (Mascot::Rabbit, Pink),
        "spoiler" => (Mascot::Dog, Brown),
        "weaver" => (Mascot::Octopus, Red),
        "bully" => (Mascot::Pig, Red),
        "sidestepper" => (Mascot::Cat, Teal),
        "last-word" => (Mascot::Lion, Purple),
        "tiptoe" => (Mascot::Cat, Grey),
        "gatekeeper" => (Mascot::Dog, Green),
        "trapper" => (Mascot::Fox, Red),
        "stacker" => (Mascot::Monkey, Yellow),
        "sentry" => (Mascot::Dog, Purple),
        "architect" => (Mascot::Owl, Green),
        "dodger" => (Mascot::Rabbit, Blue),
        "loner" => (Mascot::Panda, Grey),
        "miser" => (Mascot::Dragon, Yellow),
        _ => return None,
    };
    Some(Face::new(mascot, color))
}
