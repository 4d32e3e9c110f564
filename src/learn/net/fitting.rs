//! Gradient descent on the weights. Only this file knows candle.

use candle_core::{D, Device, Result, Tensor, Var};
use candle_nn::ops::log_softmax;
use candle_nn::{AdamW, Optimizer, ParamsAdamW};

use super::examples::Example;
use crate::base::chance::Chance;
use crate::catalog::DotsAndBoxes;
use crate::catalog::net::{INPUTS, LEAK, OUTPUTS, TENSORS, Weights};
use crate::game::Game;

const BATCH: usize = 512;

pub struct Fitting {
    /// In the order of [`TENSORS`].
    tensors: Vec<Var>,
    optimizer: AdamW,
}

impl Fitting {
    pub fn new(weights: &Weights, learning_rate: f64) -> Result<Self> {
        let tensors =
            weights.iter().zip(TENSORS).map(|(numbers, (_, shape))| Var::from_slice(numbers, shape, &Device::Cpu));
        let tensors = tensors.collect::<Result<Vec<_>>>()?;
        let optimizer = AdamW::new(tensors.clone(), ParamsAdamW { lr: learning_rate, ..ParamsAdamW::default() })?;
        Ok(Self { tensors, optimizer })
    }

    pub fn weights(&self) -> Result<Weights> {
        let mut weights = Weights::default();
        for (numbers, tensor) in weights.iter_mut().zip(&self.tensors) {
            *numbers = tensor.flatten_all()?.to_vec1()?;
        }
        Ok(weights)
    }

    /// For each row of inputs, the logarithms of its chances.
    pub fn forward(&self, inputs: Vec<f32>) -> Result<Tensor> {
        let rows = inputs.len() / INPUTS;
        let inputs = Tensor::from_vec(inputs, (rows, INPUTS), &Device::Cpu)?;
        let hidden = inputs.matmul(&self.tensors[0])?.broadcast_add(&self.tensors[1])?;
        let hidden = ((hidden.relu()? * f64::from(1.0 - LEAK))? + (hidden * f64::from(LEAK))?)?;
        log_softmax(&hidden.matmul(&self.tensors[2])?.broadcast_add(&self.tensors[3])?, D::Minus1)
    }

    /// Goes through the examples once, each in a mirror drawn by lot. Gives their mean cross-entropy, before learning
    /// them.
    pub fn learn(&mut self, game: &DotsAndBoxes, examples: &[Example], chance: &mut Chance) -> Result<f64> {
        let mut sum = 0.0;
        for batch in examples.chunks(BATCH) {
            let inputs: Vec<_> =
                batch.iter().map(|example| game.inputs(&example.sheet, chance.below(game.mirrors()))).collect();
            let targets = batch.iter().flat_map(|example| example.target).collect();
            let targets = Tensor::from_vec(targets, (batch.len(), OUTPUTS), &Device::Cpu)?;
            let loss = (self.forward(inputs.into_flattened())? * targets)?.sum_all()?.neg()?;
            sum += f64::from(loss.to_scalar::<f32>()?);
            self.optimizer.backward_step(&(loss / BATCH as f64)?)?;
        }
        Ok(sum / examples.len().max(1) as f64)
    }
}
