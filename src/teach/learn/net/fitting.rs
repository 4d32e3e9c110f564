//! Gradient descent on the net's weights, with AdamW.

use super::examples::Example;
use crate::base::chance::Chance;
use crate::base::job::Job;
use crate::engine::game::HasSymmetry;
use crate::games::dots_and_boxes::DotsAndBoxes;
use crate::games::dots_and_boxes::net::{HIDDEN, INPUTS, LEAK, OUTPUTS, Weights};

const BATCH: usize = 512;
// AdamW's usual settings.
const MEAN_DECAY: f32 = 0.9;
const SQUARE_DECAY: f32 = 0.999;
const EPSILON: f32 = 1e-8;
const WEIGHT_DECAY: f32 = 0.01;

pub struct Fitting {
    pub weights: Weights,
    learning_rate: f32,
    /// For each weight, running means of its gradient and of the gradient's square.
    means: Weights,
    squares: Weights,
    steps: u32,
}

impl Fitting {
    pub fn new(weights: &Weights, learning_rate: f64) -> Self {
        Self {
            weights: weights.clone(),
            learning_rate: learning_rate as f32,
            means: zeros_like(weights),
            squares: zeros_like(weights),
            steps: 0,
        }
    }

    /// Goes through the examples once, each in a mirror drawn by lot. Gives their mean cross-entropy, before learning
    /// them, or `None` if the job was cancelled.
    pub async fn learn(
        &mut self,
        game: &DotsAndBoxes,
        examples: &[Example],
        chance: &mut Chance,
        job: &Job,
    ) -> Option<f64> {
        let mut total_loss = 0.0;
        for batch in examples.chunks(BATCH) {
            let mut gradient = zeros_like(&self.weights);
            for example in batch {
                let inputs = game.inputs(&example.sheet, chance.below(game.mirrors()));
                total_loss += f64::from(add_gradient(&self.weights, &inputs, example.target, &mut gradient));
            }
            self.descend(&gradient);
            job.pause().await;
            if job.is_cancelled() {
                return None;
            }
        }
        Some(total_loss / examples.len().max(1) as f64)
    }

    /// `gradient` is summed over a batch.
    fn descend(&mut self, gradient: &Weights) {
        self.steps += 1;
        // The running means begin at 0, so the early ones are too small by these factors.
        let mean_bias = 1.0 - libm::powf(MEAN_DECAY, self.steps as f32);
        let square_bias = 1.0 - libm::powf(SQUARE_DECAY, self.steps as f32);
        for (tensor, weights) in self.weights.iter_mut().enumerate() {
            for (index, weight) in weights.iter_mut().enumerate() {
                let slope = gradient[tensor][index] / BATCH as f32;
                let mean = &mut self.means[tensor][index];
                let square = &mut self.squares[tensor][index];
                *mean = MEAN_DECAY * *mean + (1.0 - MEAN_DECAY) * slope;
                *square = SQUARE_DECAY * *square + (1.0 - SQUARE_DECAY) * slope * slope;
                let step = (*mean / mean_bias) / ((*square / square_bias).sqrt() + EPSILON);
                *weight -= self.learning_rate * (step + WEIGHT_DECAY * *weight);
            }
        }
    }
}

pub fn zeros_like(weights: &Weights) -> Weights {
    weights.each_ref().map(|tensor| vec![0.0; tensor.len()])
}

/// Adds one example's gradient by backpropagation, and gives its cross-entropy.
pub fn add_gradient(weights: &Weights, inputs: &[f32; INPUTS], target: [f32; OUTPUTS], gradient: &mut Weights) -> f32 {
    let [hidden_weights, hidden_bias, output_weights, output_bias] = weights;
    let sums: [f32; HIDDEN] = layer(inputs, hidden_weights, hidden_bias);
    let units = sums.map(|sum| leaky_slope(sum) * sum);
    let log_chances = log_softmax(layer(&units, output_weights, output_bias));

    let mut loss = 0.0;
    let mut output_errors = [0.0; OUTPUTS];
    for output in 0..OUTPUTS {
        loss -= target[output] * log_chances[output];
        output_errors[output] = libm::expf(log_chances[output]) - target[output];
    }
    let mut hidden_errors = [0.0; HIDDEN];
    for unit in 0..HIDDEN {
        for output in 0..OUTPUTS {
            hidden_errors[unit] += output_weights[unit * OUTPUTS + output] * output_errors[output];
        }
        hidden_errors[unit] *= leaky_slope(sums[unit]);
    }
    let [for_hidden_weights, for_hidden_bias, for_output_weights, for_output_bias] = gradient;
    add_layer_gradient(inputs, &hidden_errors, for_hidden_weights, for_hidden_bias);
    add_layer_gradient(&units, &output_errors, for_output_weights, for_output_bias);
    loss
}

fn leaky_slope(sum: f32) -> f32 {
    if sum > 0.0 { 1.0 } else { LEAK }
}

fn layer<const WIDTH: usize>(inputs: &[f32], weights: &[f32], bias: &[f32]) -> [f32; WIDTH] {
    let mut sums: [f32; WIDTH] = std::array::from_fn(|unit| bias[unit]);
    for (input, row) in inputs.iter().zip(weights.as_chunks::<WIDTH>().0) {
        add_scaled(&mut sums, row, *input);
    }
    sums
}

fn add_layer_gradient<const WIDTH: usize>(
    inputs: &[f32],
    errors: &[f32; WIDTH],
    for_weights: &mut [f32],
    for_bias: &mut [f32],
) {
    for (input, row) in inputs.iter().zip(for_weights.as_chunks_mut::<WIDTH>().0) {
        add_scaled(row, errors, *input);
    }
    add_scaled(for_bias, errors, 1.0);
}

fn add_scaled(sums: &mut [f32], values: &[f32], factor: f32) {
    for (sum, value) in sums.iter_mut().zip(values) {
        *sum += factor * value;
    }
}

fn log_softmax(logits: [f32; OUTPUTS]) -> [f32; OUTPUTS] {
    // Taking off the largest keeps `exp` from overflowing.
    let largest = logits.into_iter().fold(f32::MIN, f32::max);
    let total: f32 = logits.iter().map(|logit| libm::expf(logit - largest)).sum();
    logits.map(|logit| logit - largest - libm::logf(total))
}
