//! The parts of answers that several commands share.

use serde_json::{Value, json};

use crate::arena::analysis::Estimate;

pub fn estimate_json(Estimate { value, margin, .. }: Estimate) -> Value {
    json!({"value": value, "margin": margin})
}
