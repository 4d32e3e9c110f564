//! The net that judges a position on the usual board: 60 lines and 25 boxes in, 100 hidden units, and the mover's
//! chances of a win, a draw and a loss out. Playing is a plain loop over the weights.

use std::sync::{Arc, LazyLock};

use safetensors::{Dtype, SafeTensors};

use super::{BoardSize, DotsAndBoxes, Sheet};
use crate::base::limits;
use crate::base::processor::Processor;
use crate::base::text::{Text, text};
use crate::game::{MoveSet, Seat};
use crate::search::mcts::{Evaluator, Guess};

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
const EXPLORATION: f32 = 0.4;

/// The numbers of each of [`TENSORS`].
pub type Weights = [Vec<f32>; 4];

pub struct Net {
    hidden: Box<[[f32; HIDDEN]]>,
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
    if let Some(found) =
        note(bytes, "format").and_then(|found| found.parse::<u64>().ok()).filter(|found| *found > limits::FORMAT)
    {
        return Err(text!("format-too-new", found = found, known = limits::FORMAT));
    }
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
            hidden_bias: std::array::from_fn(|unit| hidden_bias[unit]),
            output: std::array::from_fn(|result| std::array::from_fn(|unit| output[unit * OUTPUTS + result])),
            output_bias: std::array::from_fn(|result| output_bias[result]),
            processor: Processor::detect(),
        }
    }

    /// Of a win, a draw and a loss for the mover. It sums what [`DotsAndBoxes::inputs`] gives, leaving the zeros out.
    pub fn chances(&self, sheet: &Sheet) -> [f32; OUTPUTS] {
        let logits = self.processor.run(
            #[inline(always)]
            || self.logits(sheet),
        );
        let most = logits.into_iter().fold(f32::MIN, f32::max);
        let odds = logits.map(|logit| libm::expf(logit - most));
        odds.map(|one| one / (odds[0] + odds[1] + odds[2]))
    }

    #[inline(always)]
    fn logits(&self, sheet: &Sheet) -> [f32; OUTPUTS] {
        let (mut units, [mine, theirs]) = (self.hidden_bias, sheet.boxes_from_mover());
        for input in MoveSet(sheet.drawn()) {
            units.iter_mut().zip(&self.hidden[input]).for_each(|(unit, weight)| *unit += weight);
        }
        for input in mine {
            units.iter_mut().zip(&self.hidden[LINES + input]).for_each(|(unit, weight)| *unit += weight);
        }
        for input in theirs {
            units.iter_mut().zip(&self.hidden[LINES + input]).for_each(|(unit, weight)| *unit -= weight);
        }
        let mut logits = self.output_bias;
        for (logit, weights) in logits.iter_mut().zip(&self.output) {
            let mut lanes = [0.0; LANES];
            for (units, weights) in units.as_chunks::<LANES>().0.iter().zip(weights.as_chunks::<LANES>().0) {
                for lane in 0..LANES {
                    lanes[lane] += if units[lane] > 0.0 { units[lane] } else { 0.0 } * weights[lane];
                }
            }
            *logit += lanes.iter().sum::<f32>();
        }
        logits
    }
}

impl Sheet {
    #[inline]
    fn boxes_from_mover(&self) -> [MoveSet; 2] {
        [self.mover, self.mover.other()].map(|seat| MoveSet(self.boxes[seat.index()].into()))
    }
}

impl DotsAndBoxes {
    /// The position in a mirror: 1 for a drawn line, 1 for the mover's box, and -1 for the other's.
    pub fn inputs(&self, sheet: &Sheet, mirror: usize) -> [f32; INPUTS] {
        let (sheet, mut inputs) = (self.mirror_image(sheet, mirror), [0.0; INPUTS]);
        MoveSet(sheet.drawn()).for_each(|line| inputs[line] = 1.0);
        for (boxes, sign) in sheet.boxes_from_mover().into_iter().zip([1.0, -1.0]) {
            boxes.for_each(|place| inputs[LINES + place] = sign);
        }
        inputs
    }
}

impl Evaluator<DotsAndBoxes> for Net {
    fn guess(&self, _: &DotsAndBoxes, sheet: &Sheet) -> Guess {
        let ([win, _, loss], parts) = (self.chances(sheet), |share: f32| (share * Guess::PARTS as f32 + 0.5) as u32);
        let (won, lost) = (parts(win), parts(loss).min(Guess::PARTS - parts(win)));
        Guess { wins: if sheet.mover == Seat::First { [won, lost] } else { [lost, won] } }
    }

    fn exploration(&self) -> f32 {
        EXPLORATION
    }
}
