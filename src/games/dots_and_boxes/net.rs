//! The net that judges a position on the usual board: 60 lines and 25 boxes in, 100 hidden units, and the mover's
//! chances of a win, a draw and a loss out. Playing is a plain loop over the weights.

use std::sync::{Arc, LazyLock};

use safetensors::{Dtype, SafeTensors};

use super::{BoardSize, DotsAndBoxes, Sheet};
use crate::base::format;
use crate::base::processor::Processor;
use crate::base::text::{Text, text};
use crate::engine::game::{Bits, Seat};
use crate::engine::search::mcts::{Evaluator, Guess};

const LINES: usize = 60;
pub const INPUTS: usize = LINES + 25;
pub const HIDDEN: usize = 100;
pub const OUTPUTS: usize = 3;
/// Each tensor's name and shape. A weight's first index is its input.
pub const TENSORS: [(&str, &[usize]); 4] = [
    ("hidden.weight", &[INPUTS, HIDDEN]),
    ("hidden.bias", &[HIDDEN]),
    ("output.weight", &[HIDDEN, OUTPUTS]),
    ("output.bias", &[OUTPUTS]),
];
/// Sums run in so many lanes, which a processor can add at once without changing the result.
const LANES: usize = 20;
/// Its guesses are far steadier than playouts, and a box is worth only a few per cent.
const EXPLORATION: f32 = 0.04;
/// A hidden unit's slope below 0. Without one, most units fall silent for good in training.
pub const LEAK: f32 = 0.05;
/// A line's input is plus or minus this. Inputs around 0 train far better than 0 and 1.
const LINE: f32 = 0.5;
/// The input for a box that the mover can close in this turn. A hundred units cannot trace a chain by themselves.
const WITHIN_REACH: f32 = 0.75;

/// The numbers of each of [`TENSORS`].
pub type Weights = [Vec<f32>; 4];

pub struct Net {
    hidden: Box<[[f32; HIDDEN]]>,
    /// With all that the lines of an empty board add.
    hidden_bias: [f32; HIDDEN],
    output: [[f32; HIDDEN]; OUTPUTS],
    output_bias: [f32; OUTPUTS],
    processor: Processor,
}

pub const BUNDLED: &[u8] = include_bytes!("net.safetensors");

/// The net in a file's bytes, or else the bundled one.
pub fn load(game: &DotsAndBoxes, file: Option<&[u8]>) -> Result<Arc<dyn Evaluator<DotsAndBoxes>>, Text> {
    static USUAL: LazyLock<Result<Arc<Net>, Text>> =
        LazyLock::new(|| read(BUNDLED).map(|weights| Arc::new(Net::new(&weights))));
    match file {
        _ if game.size != BoardSize::USUAL => Err(text!("net-needs-usual-board")),
        Some(bytes) => Ok(Arc::new(Net::new(&read(bytes)?))),
        None => Ok(USUAL.clone()?),
    }
}

/// One of the texts in the file's header.
pub fn note(bytes: &[u8], key: &str) -> Option<String> {
    SafeTensors::read_metadata(bytes).ok()?.1.metadata().as_ref()?.get(key).cloned()
}

pub fn read(bytes: &[u8]) -> Result<Weights, Text> {
    let damaged = |detail: String| text!("net-damaged", detail = detail);
    let file = SafeTensors::deserialize(bytes).map_err(|error| damaged(error.to_string()))?;
    format::check(note(bytes, "format").and_then(|found| found.parse().ok()))?;
    let mut weights = Weights::default();
    for ((name, shape), numbers) in TENSORS.into_iter().zip(&mut weights) {
        let tensor = file.tensor(name).ok().filter(|tensor| tensor.shape() == shape && tensor.dtype() == Dtype::F32);
        let tensor = tensor.ok_or_else(|| damaged(format!("{name} {shape:?}")))?;
        numbers.extend(tensor.data().as_chunks().0.iter().map(|bytes| f32::from_le_bytes(*bytes)));
        // Far more than training gives, and too little for any sum to overflow.
        if !numbers.iter().all(|number| number.abs() < 1e9) {
            return Err(damaged(name.to_owned()));
        }
    }
    Ok(weights)
}

impl Net {
    pub fn new([hidden, hidden_bias, output, output_bias]: &Weights) -> Self {
        Self {
            hidden: hidden.as_chunks().0.into(),
            hidden_bias: std::array::from_fn(|unit| {
                hidden_bias[unit] - LINE * (0..LINES).map(|line| hidden[line * HIDDEN + unit]).sum::<f32>()
            }),
            output: std::array::from_fn(|result| std::array::from_fn(|unit| output[unit * OUTPUTS + result])),
            output_bias: std::array::from_fn(|result| output_bias[result]),
            processor: Processor::detect(),
        }
    }

    /// Of a win, a draw and a loss for the mover. It sums what [`DotsAndBoxes::inputs`] gives, where that is not as on
    /// an empty board.
    pub fn chances(&self, game: &DotsAndBoxes, sheet: &Sheet) -> [f32; OUTPUTS] {
        let logits = self.processor.run(
            #[inline(always)]
            || self.logits(game, sheet),
        );
        let most = logits.into_iter().fold(f32::MIN, f32::max);
        let odds = logits.map(|logit| libm::expf(logit - most));
        odds.map(|one| one / (odds[0] + odds[1] + odds[2]))
    }

    #[inline(always)]
    fn logits(&self, game: &DotsAndBoxes, sheet: &Sheet) -> [f32; OUTPUTS] {
        let mut units = self.hidden_bias;
        for line in Bits(sheet.drawn()) {
            for (unit, weight) in units.iter_mut().zip(&self.hidden[line]) {
                *unit += 2.0 * LINE * weight;
            }
        }
        for (boxes, input) in game.box_inputs(sheet) {
            for place in boxes {
                for (unit, weight) in units.iter_mut().zip(&self.hidden[LINES + place]) {
                    *unit += input * weight;
                }
            }
        }
        let mut logits = self.output_bias;
        for (logit, weights) in logits.iter_mut().zip(&self.output) {
            let mut lanes = [0.0; LANES];
            for (units, weights) in units.as_chunks::<LANES>().0.iter().zip(weights.as_chunks::<LANES>().0) {
                for lane in 0..LANES {
                    lanes[lane] += if units[lane] > 0.0 { units[lane] } else { LEAK * units[lane] } * weights[lane];
                }
            }
            *logit += lanes.iter().sum::<f32>();
        }
        logits
    }
}

impl DotsAndBoxes {
    /// The mover's boxes, the other's, and those within the mover's reach. Any other box gives 0.
    #[inline(always)]
    fn box_inputs(&self, sheet: &Sheet) -> [(Bits, f32); 3] {
        let [mine, theirs] = [sheet.mover, sheet.mover.other()].map(|seat| sheet.boxes[seat.index()]);
        [(mine, 1.0), (theirs, -1.0), (self.run(sheet.drawn()).places, WITHIN_REACH)]
            .map(|(boxes, input)| (Bits(boxes.into()), input))
    }

    /// Of the position in a mirror.
    #[cfg(feature = "train")]
    pub fn inputs(&self, sheet: &Sheet, mirror: usize) -> [f32; INPUTS] {
        let (sheet, mut inputs) = (self.mirror_image(sheet, mirror), [0.0; INPUTS]);
        for (line, input) in inputs[..LINES].iter_mut().enumerate() {
            *input = if sheet.drawn() >> line & 1 == 1 { LINE } else { -LINE };
        }
        for (boxes, input) in self.box_inputs(&sheet) {
            for place in boxes {
                inputs[LINES + place] = input;
            }
        }
        inputs
    }
}

impl Evaluator<DotsAndBoxes> for Net {
    fn guess(&self, game: &DotsAndBoxes, sheet: &Sheet) -> Guess {
        let [win, _, loss] = self.chances(game, sheet);
        let parts = |share: f32| (share * Guess::PARTS as f32 + 0.5) as u32;
        let won = parts(win);
        let lost = parts(loss).min(Guess::PARTS - parts(win));
        Guess { wins: if sheet.mover == Seat::First { [won, lost] } else { [lost, won] } }
    }

    fn exploration(&self) -> f32 {
        EXPLORATION
    }
}
