//! The weights in safetensors, with how far the training has come.

use std::collections::HashMap;

use safetensors::Dtype;
use safetensors::tensor::TensorView;

use crate::base::chance::Seed;
use crate::base::format::FORMAT;
use crate::base::problem::Problem;
use crate::base::storage::Location;
use crate::base::text::text;
use crate::games::dots_and_boxes::net::{self, TENSORS, Weights};

pub const MOST_STAGES: u64 = 50;

#[derive(Clone, Debug, PartialEq)]
pub struct Checkpoint {
    pub weights: Weights,
    /// One for each stage that is done.
    pub losses: Vec<f64>,
    /// Equal for two trainings that give the same net.
    pub training: String,
}

/// Small numbers, scaled by each layer's inputs, and no bias.
pub fn random_weights(seed: Seed) -> Weights {
    let mut chance = seed.with_text("weights").chance();
    TENSORS.map(|(_, shape)| {
        let reach = if shape.len() == 1 { 0.0 } else { (3.0 / shape[0] as f32).sqrt() };
        (0..shape.iter().product()).map(|_: usize| reach * (chance.below(2001) as f32 / 1000.0 - 1.0)).collect()
    })
}

fn read_losses(note: &str) -> Option<Vec<f64>> {
    let losses: Vec<f64> = serde_json::from_str(note).ok()?;
    let is_possible = |loss: &f64| (0.0..=f64::from(f32::MAX)).contains(loss);
    (losses.len() as u64 <= MOST_STAGES && losses.iter().all(is_possible)).then_some(losses)
}

impl Checkpoint {
    pub fn load(path: &Location) -> Result<Self, Problem> {
        let bytes = path.read_bytes()?;
        let weights = net::read(&bytes).map_err(|cause| Problem::with_file(path, cause))?;
        let losses = match net::note(&bytes, "losses") {
            Some(note) => {
                read_losses(&note).ok_or_else(|| Problem::with_file(path, text!("net-damaged", detail = "losses")))?
            }
            None => Vec::new(),
        };
        Ok(Self { weights, losses, training: net::note(&bytes, "training").unwrap_or_default() })
    }

    pub fn save(&self, path: &Location) -> Result<(), Problem> {
        let bytes = self
            .weights
            .each_ref()
            .map(|numbers| numbers.iter().flat_map(|number| number.to_le_bytes()).collect::<Vec<_>>());
        let view = |((name, shape), bytes): ((&'static str, &[usize]), _)| {
            Ok((name, TensorView::new(Dtype::F32, shape.to_vec(), bytes)?))
        };
        let notes = [
            ("format", FORMAT.to_string()),
            ("training", self.training.clone()),
            ("losses", serde_json::json!(self.losses).to_string()),
        ];
        let notes = HashMap::from(notes.map(|(key, note)| (key.to_owned(), note)));
        let views = TENSORS.into_iter().zip(bytes.iter().map(Vec::as_slice)).map(view).collect::<Result<Vec<_>, _>>();
        let file = views.and_then(|views| safetensors::serialize(views, Some(notes)));
        path.write(&file.map_err(|error| Problem::with_file(path, text!("io-other", detail = error.to_string())))?)
    }
}
