//! Turning a parameter into a knob, and back.

use super::context::{Context, all_graphs};
use crate::arena::analysis::knobs::range;
use crate::base::text::{Text, text};
use crate::base::{number, paths};
use crate::engine::strategy::declaration::Kind;
use crate::engine::strategy::{Document, Knob, free_name};

/// The knob is named after the block, and goes from 0 to twice the value, or through all that the parameter allows.
pub(super) fn make(document: &mut Document, context: &Context<'_>, id: &str, name: &str) -> Result<(), Text> {
    let node = context.node(document, id)?.clone();
    let block = context.block(&node.block)?;
    let parameter = block.parameter(name).ok_or_else(|| text!("unknown-block", name = &node.block))?;
    let value = number::parse(parameter.typed_in(&node).unwrap_or_default())?;
    let [mut low, mut high] = range(Knob { value, min: None, max: None });
    if let Kind::Whole { min, max } = parameter.kind {
        low = low.max(min as f64);
        high = high.min(max as f64);
    }
    let wanted = paths::safe_stem(node.label.as_deref().unwrap_or(id));
    let key = free_name(&wanted, |key| document.knobs.contains_key(key));
    document.knobs.insert(key.clone(), Knob { value, min: Some(low), max: Some(high) });
    context.node(document, id)?.with.insert(name.to_owned(), format!("${key}"));
    Ok(())
}

/// Every block that used the knob keeps its value.
pub(super) fn remove(document: &mut Document, name: &str) {
    let Some(knob) = document.knobs.shift_remove(name) else { return };
    for node in all_graphs(document).flat_map(|graph| graph.nodes.values_mut()) {
        for value in node.with.values_mut() {
            if value.trim().strip_prefix('$') == Some(name) {
                *value = number::exact(knob.value);
            }
        }
    }
}

/// A value beyond the limits moves them along.
pub fn with_value(knob: Knob, value: f64) -> Knob {
    Knob { value, min: knob.min.map(|min| min.min(value)), max: knob.max.map(|max| max.max(value)) }
}
