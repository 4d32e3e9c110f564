//! Turning a parameter into a knob, and back.

use super::edit::Context;
use super::wiring;
use crate::arena::analysis::knobs::range;
use crate::base::text::{Text, text};
use crate::base::{number, paths};
use crate::engine::strategy::declaration::Kind;
use crate::engine::strategy::{Document, Knob, free_name};

/// The knob is named after the block, and goes from 0 to twice the value, or through all that the parameter allows.
pub fn make(document: &mut Document, context: &Context<'_>, id: &str, name: &str) -> Result<(), Text> {
    let node = wiring::node(context.graph(document)?, id)?.clone();
    let parameter = context
        .library
        .get(&node.block)
        .and_then(|block| block.parameter(name))
        .ok_or_else(|| text!("unknown-block", name = &node.block))?;
    let value = number::parse(parameter.typed_in(&node).unwrap_or_default())?;
    let [low, high] = match (range(Knob { value, min: None, max: None }), &parameter.kind) {
        ([low, high], Kind::Whole { min, max }) => [low.max(*min as f64), high.min(*max as f64)],
        (free, _) => free,
    };
    let wanted = paths::safe_stem(node.label.as_deref().unwrap_or(id));
    let key = free_name(&wanted, |key| document.knobs.contains_key(key));
    document.knobs.insert(key.clone(), Knob { value, min: Some(low), max: Some(high) });
    wiring::node(context.graph(document)?, id)?.with.insert(name.to_owned(), format!("${key}"));
    Ok(())
}

/// Every block that used the knob keeps its value.
pub fn remove(document: &mut Document, name: &str) {
    let Some(knob) = document.knobs.shift_remove(name) else { return };
    let nodes =
        [&mut document.main].into_iter().chain(document.parts.values_mut()).flat_map(|graph| graph.nodes.values_mut());
    for value in
        nodes.flat_map(|node| node.with.values_mut()).filter(|value| value.trim().strip_prefix('$') == Some(name))
    {
        *value = number::exact(knob.value);
    }
}

/// A value beyond the limits moves them along.
pub fn with_value(knob: Knob, value: f64) -> Knob {
    Knob { value, min: knob.min.map(|min| min.min(value)), max: knob.max.map(|max| max.max(value)) }
}
