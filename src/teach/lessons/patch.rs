//! A step's solution is written as the changes to the one before.

use crate::base::yaml::{Entry, Node, Value};

/// As in a JSON merge patch: maps are merged key by key, an empty value removes its key, and any other replaces.
/// `base` is from another file, so a mistake in what is left of it is reported at the line of the changes.
pub fn patched(base: &Node, changes: &Node) -> Node {
    let (Value::Map(old), Value::Map(changed)) = (&base.value, &changes.value) else { return changes.clone() };
    let mut entries = old.clone();
    entries.iter_mut().for_each(|entry| move_to_line(entry, changes.line));
    for change in changed {
        match entries.iter().position(|entry| entry.key == change.key) {
            Some(index) if change.node.value == Value::Empty => drop(entries.remove(index)),
            Some(index) => {
                entries[index] = Entry { node: patched(&entries[index].node, &change.node), ..change.clone() }
            }
            None => entries.push(change.clone()),
        }
    }
    Node { line: changes.line, value: Value::Map(entries) }
}

fn move_to_line(entry: &mut Entry, line: u32) {
    entry.line = line;
    entry.node.line = line;
    if let Value::Map(inner) = &mut entry.node.value {
        inner.iter_mut().for_each(|entry| move_to_line(entry, line));
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::base::yaml;

    #[test]
    fn changes_add_replace_and_remove_and_leave_the_rest() {
        let tree = |text| yaml::parse("a.yaml", text).unwrap();
        let base = tree("start: a\nnodes: {a: {block: x, exits: {yes: b}}, b: {block: y}}");
        let changes = tree("nodes:\n  a: {exits: {yes: c, no: c}}\n  b:\n  c: {block: z}");
        let both = tree("start: a\nnodes: {a: {block: x, exits: {yes: c, no: c}}, c: {block: z}}");
        assert_eq!(patched(&base, &changes), both);
    }
}
