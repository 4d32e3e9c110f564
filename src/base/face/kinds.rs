//! What a face is chosen from.

use serde::{Deserialize, Serialize};

use crate::base::scene::Color;
use crate::base::text::Text;

/// An animal or a robot.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Deserialize, Serialize)]
#[serde(rename_all = "lowercase")]
pub enum Mascot {
    Cat,
    Dog,
    Fox,
    Owl,
    Dragon,
    Bear,
    Panda,
    Rabbit,
    Frog,
    Pig,
    Lion,
    Monkey,
    Penguin,
    Octopus,
    Chick,
    Unicorn,
    Alien,
    Robot,
    Rover,
    Computer,
}

impl Mascot {
    /// Each with the word that files have for it, in the order of the variants.
    pub const ALL: [(&str, Self); 20] = [
        ("cat", Self::Cat),
        ("dog", Self::Dog),
        ("fox", Self::Fox),
        ("owl", Self::Owl),
        ("dragon", Self::Dragon),
        ("bear", Self::Bear),
        ("panda", Self::Panda),
        ("rabbit", Self::Rabbit),
        ("frog", Self::Frog),
        ("pig", Self::Pig),
        ("lion", Self::Lion),
        ("monkey", Self::Monkey),
        ("penguin", Self::Penguin),
        ("octopus", Self::Octopus),
        ("chick", Self::Chick),
        ("unicorn", Self::Unicorn),
        ("alien", Self::Alien),
        ("robot", Self::Robot),
        ("rover", Self::Rover),
        ("computer", Self::Computer),
    ];

    /// What files call it.
    pub fn word(self) -> &'static str {
        Self::ALL[self as usize].0
    }

    pub fn title(self) -> Text {
        Text::new(format!("face-mascot-{}", self.word()))
    }
}

/// The colour of a mascot's fur, feathers or paint.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Deserialize, Serialize)]
#[serde(rename_all = "lowercase")]
pub enum FaceColor {
    Red,
    Orange,
    Yellow,
    Green,
    Teal,
    Blue,
    Purple,
    Pink,
    Brown,
    Grey,
}

impl FaceColor {
    /// Each with the word that files have for it, in the order of the variants.
    pub const ALL: [(&str, Self); 10] = [
        ("red", Self::Red),
        ("orange", Self::Orange),
        ("yellow", Self::Yellow),
        ("green", Self::Green),
        ("teal", Self::Teal),
        ("blue", Self::Blue),
        ("purple", Self::Purple),
        ("pink", Self::Pink),
        ("brown", Self::Brown),
        ("grey", Self::Grey),
    ];

    /// What files call it.
    pub fn word(self) -> &'static str {
        Self::ALL[self as usize].0
    }

    pub fn title(self) -> Text {
        Text::new(format!("face-colour-{}", self.word()))
    }

    /// It is the same in both palettes. `Color::BLACK` can be read on it.
    pub fn color(self) -> Color {
        let code: u32 = match self {
            Self::Red => 0xf2594b,
            Self::Orange => 0xff9436,
            Self::Yellow => 0xffcd3c,
            Self::Green => 0x62c454,
            Self::Teal => 0x2fc4bc,
            Self::Blue => 0x4c9cf5,
            Self::Purple => 0xa279f0,
            Self::Pink => 0xff8fbe,
            Self::Brown => 0xb9814f,
            Self::Grey => 0x9ba7ba,
        };
        let [_, red, green, blue] = code.to_be_bytes();
        Color { rgb: [red, green, blue], alpha: 1.0 }
    }
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub enum Expression {
    #[default]
    Calm,
    Glad,
    Sad,
}
