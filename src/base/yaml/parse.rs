//! Builds the tree from the parser's events, within the limits, forgiving common slips.

use std::collections::{HashMap, HashSet};

use serde_saphyr::granit_parser::{Event, Parser, ScalarStyle, Span};

use super::mend;
use super::tree::{Entry, Node, Value};
use crate::base::limits;
use crate::base::problem::Problem;
use crate::base::spelling::{false_punctuation, without_curly_quotes};
use crate::base::text::{Text, text};

pub fn parse(file: &str, source: &str) -> Result<Node, Problem> {
    parse_mended(file, &mended(source))
}

/// Where tabs and spaces are mixed, a tab's width is a guess. A wrong one fails, or leaves keys with nothing under them.
fn mended(source: &str) -> String {
    let misfit = |mended: &String| parse_mended("", mended).map_or(usize::MAX, |root| root.count_empty());
    if !mend::is_indented_with_tabs(source) {
        return mend::mended(source, 2);
    }
    [2, 4, 8].into_iter().map(|width| mend::mended(source, width)).min_by_key(misfit).unwrap_or_default()
}

fn parse_mended(file: &str, source: &str) -> Result<Node, Problem> {
    let mut builder = Builder::default();
    for event in Parser::new_from_str(source) {
        let (event, span) = event.map_err(|error| syntax_error(file, source, error.marker().line(), error.info()))?;
        builder.take(event, span).map_err(|(line, message)| Problem::error(file, Some(line), message))?;
    }
    builder.root.ok_or_else(|| Problem::error(file, None, text!("file-empty")))
}

fn syntax_error(file: &str, source: &str, line: usize, detail: impl ToString) -> Problem {
    let detail = detail.to_string();
    // The parser reads a line of brackets ahead, and meets its own limit before ours.
    if detail.contains("recursion limit") {
        return Problem::error(file, Some(line as u32), text!("yaml-too-deep", limit = limits::YAML_DEPTH));
    }
    // It notices a missing colon or bracket only a line or two later.
    for (number, typed) in (1..=line).zip(source.lines()).skip(line.saturating_sub(3)) {
        if !mend::is_text(typed)
            && let Some(message) = false_punctuation(typed)
        {
            return Problem::error(file, Some(number as u32), message);
        }
    }
    Problem::error(file, Some(line as u32), text!("yaml-syntax", detail = detail))
}

/// The file's comments. Those on lines that follow one another are joined.
pub fn comments(source: &str) -> Vec<String> {
    let mut comments = Vec::<String>::new();
    let mut last_line = 0;
    for (event, span) in Parser::new_from_str(&mended(source)).map_while(Result::ok) {
        let Event::Comment { value, .. } = event else { continue };
        let value = mend::restored(&value);
        match comments.last_mut() {
            Some(begun) if span.start.line() == last_line + 1 => begun.extend([" ", value.trim()]),
            _ => comments.push(value.trim().to_owned()),
        }
        last_line = span.start.line();
    }
    comments
}

/// A finished node, with what it would cost to repeat it through an alias.
#[derive(Clone)]
struct Built {
    node: Node,
    bytes: usize,
    depth: usize,
}

/// A list or map whose end is still to come. A map's items alternate between key and value.
struct Open {
    line: u32,
    anchor: usize,
    is_map: bool,
    items: Vec<Node>,
    bytes_before: usize,
    deepest_item: usize,
}

#[derive(Default)]
struct Builder {
    open: Vec<Open>,
    anchors: HashMap<usize, Built>,
    bytes: usize,
    /// What is kept for the anchors. One inside another is kept twice.
    anchored_bytes: usize,
    /// Where the last event ended, if it was an unquoted word that ends in a digit.
    digit_end: Option<usize>,
    /// Set after a decimal comma was mended: the false key's empty value comes next.
    skip_empty: bool,
    root: Option<Node>,
}

type Failure = (u32, Text);

impl Builder {
    fn take(&mut self, event: Event<'_>, span: Span) -> Result<(), Failure> {
        let line = span.start.line() as u32;
        let digit_end = self.digit_end.take();
        match event {
            Event::Scalar { value, style, anchor_id, .. } => {
                let is_plain = matches!(style, ScalarStyle::Plain { .. });
                let is_empty = is_plain && matches!(&*value, "" | "~" | "null" | "Null" | "NULL");
                if std::mem::take(&mut self.skip_empty) && is_empty {
                    self.digit_end = digit_end;
                    return Ok(());
                }
                if is_empty && self.mend_tight_colon() {
                    self.digit_end = digit_end;
                    return Ok(());
                }
                if is_plain && value.ends_with(|last: char| last.is_ascii_digit()) {
                    self.digit_end = Some(span.end.index());
                    if digit_end.is_some_and(|end| end + 1 == span.start.index()) && self.mend_decimal_comma(&value) {
                        return Ok(());
                    }
                }
                let bytes = if is_empty { 1 } else { value.len().max(1) };
                self.spend(bytes, line)?;
                let value = mend::restored(&value);
                let value = if !is_plain || self.expects_key() {
                    Value::Scalar(value)
                } else if is_empty {
                    Value::Empty
                } else {
                    Value::Scalar(without_curly_quotes(&value).to_owned())
                };
                self.finish(Built { node: Node { line, value }, bytes, depth: 0 }, anchor_id)
            }
            Event::SequenceStart { anchor_id, .. } => self.begin(line, anchor_id, false),
            Event::MappingStart { anchor_id, .. } => self.begin(line, anchor_id, true),
            Event::SequenceEnd { .. } | Event::MappingEnd { .. } => self.end(),
            Event::Alias { anchor_id, .. } => {
                let built =
                    self.anchors.get(&anchor_id).cloned().ok_or_else(|| (line, text!("yaml-alias-too-large")))?;
                self.spend(built.bytes, line)?;
                self.check_depth(built.depth, line)?;
                self.finish(built, 0)
            }
            _ => Ok(()),
        }
    }

    fn expects_key(&self) -> bool {
        self.open.last().is_some_and(|open| open.is_map && open.items.len() % 2 == 0)
    }

    /// To YAML, `{value:5}` is one key with no value. Its writer left out a space.
    fn mend_tight_colon(&mut self) -> bool {
        let Some(open) = self.open.last_mut().filter(|open| open.is_map && open.items.len() % 2 == 1) else {
            return false;
        };
        let Some(Node { line, value: Value::Scalar(key) }) = open.items.last_mut() else { return false };
        let Some((before, after)) = key.split_once([':', '：']) else { return false };
        let value = Node { line: *line, value: Value::Scalar(after.trim().to_owned()) };
        *key = before.trim().to_owned();
        open.items.push(value);
        true
    }

    /// To YAML, `{value: 0,5}` is the value `0` and then a key `5`. Its writer meant one half.
    fn mend_decimal_comma(&mut self, digits: &str) -> bool {
        if !self.expects_key() || !digits.bytes().all(|digit| digit.is_ascii_digit()) {
            return false;
        }
        let before = self.open.last_mut().and_then(|open| open.items.last_mut());
        let Some(Node { value: Value::Scalar(number), .. }) = before else { return false };
        number.push(',');
        number.push_str(digits);
        self.skip_empty = true;
        true
    }

    fn spend(&mut self, bytes: usize, line: u32) -> Result<(), Failure> {
        self.bytes += bytes;
        if self.bytes > limits::FILE_BYTES { Err((line, text!("yaml-alias-too-large"))) } else { Ok(()) }
    }

    fn check_depth(&self, more: usize, line: u32) -> Result<(), Failure> {
        if self.open.len() + more > limits::YAML_DEPTH {
            return Err((line, text!("yaml-too-deep", limit = limits::YAML_DEPTH)));
        }
        Ok(())
    }

    fn begin(&mut self, line: u32, anchor: usize, is_map: bool) -> Result<(), Failure> {
        self.check_depth(1, line)?;
        self.open.push(Open { line, anchor, is_map, items: Vec::new(), bytes_before: self.bytes, deepest_item: 0 });
        self.spend(1, line)
    }

    fn end(&mut self) -> Result<(), Failure> {
        let Some(open) = self.open.pop() else { return Ok(()) };
        let value = if open.is_map { Value::Map(entries(open.items)?) } else { Value::List(open.items) };
        let node = Node { line: open.line, value };
        self.finish(Built { node, bytes: self.bytes - open.bytes_before, depth: open.deepest_item + 1 }, open.anchor)
    }

    fn finish(&mut self, built: Built, anchor: usize) -> Result<(), Failure> {
        if anchor != 0 {
            self.anchored_bytes += built.bytes;
            if self.anchored_bytes > limits::FILE_BYTES {
                return Err((built.node.line, text!("yaml-alias-too-large")));
            }
            self.anchors.insert(anchor, built.clone());
        }
        match self.open.last_mut() {
            Some(parent) => {
                parent.deepest_item = parent.deepest_item.max(built.depth);
                parent.items.push(built.node);
            }
            None if built.node.value == Value::Empty => {}
            None if self.root.is_some() => return Err((built.node.line, text!("yaml-two-documents"))),
            None => self.root = Some(built.node),
        }
        Ok(())
    }
}

fn entries(items: Vec<Node>) -> Result<Vec<Entry>, Failure> {
    let mut entries = Vec::with_capacity(items.len() / 2);
    let mut seen = HashSet::new();
    let mut items = items.into_iter();
    while let (Some(Node { line, value }), Some(mut node)) = (items.next(), items.next()) {
        let Value::Scalar(key) = value else { return Err((line, text!("yaml-key-not-word"))) };
        if key.len() > limits::KEY_BYTES {
            return Err((line, text!("yaml-key-too-long", limit = limits::KEY_BYTES)));
        }
        if !seen.insert(key.clone()) {
            return Err((line, text!("key-twice", key = key)));
        }
        if node.value == Value::Empty {
            node.line = line;
        }
        entries.push(Entry { key, line, node });
    }
    Ok(entries)
}

#[cfg(test)]
mod tests {
    use proptest::prelude::*;

    use super::*;
    use crate::testing::{cases, text_from};

    fn refusal(source: &str) -> (String, Option<u32>) {
        let problem = parse("a.yaml", source).unwrap_err();
        (problem.message.key().to_owned(), problem.line)
    }

    fn same(typed: &str, clean: &str) {
        assert_eq!(parse("a", typed).unwrap(), parse("a", clean).unwrap(), "{typed:?}");
    }

    #[test]
    fn common_slips_read_as_meant() {
        same("a:\r\n\tb: 1\r\n", "a:\n  b: 1\n");
        same("a:\n\u{a0}\u{a0}b: „Tim“\n", "a:\n  b: Tim\n");
        same("{a: 0,5, b: 1,000,000}", "{a: '0,5', b: '1,000,000'}");
        same("[240,80]", "[240, 80]");
        same("```yaml\na:\u{a0}{b:\u{a0}1}\n```\n", "a: {b: 1}");
        for mixed in ["a:\n  b:\n\tc: 1\n    d: 2", "a:\n\tb:\n    c: 1\n    d: 2", "a:\n    b:\n\tc: 1\n\td: 2"] {
            same(mixed, "a: {b: {c: 1, d: 2}}");
        }
    }

    #[test]
    fn blanks_of_every_kind_are_spaces() {
        for blank in ["\u{3000}", "\u{2003}", "\u{202f}", "\u{2002}\u{200b}", "\u{200e}\u{a0}"] {
            same(&format!("a:\n{blank}b:\n{blank}{blank}c: 1\n"), "a: {b: {c: 1}}");
        }
        same("a:\u{3000}{b:\u{2009}1,\u{3000}c:\u{200b} 2}\u{3000}\n", "a: {b: 1, c: 2}");
        same("a:\n  b: 1\n\u{3000}c: '\u{3000}'", "a: {b: 1, c: \"\\u3000\"}");
    }

    #[test]
    fn a_blank_inside_a_key_or_a_value_stays() {
        let typed = "星\u{3000}星:\u{3000}Rule 1:\u{3000}win,\u{202f}then\u{3000}\nb: {c: 'd,\u{3000}'\u{3000},\u{3000}e:\u{3000}\"\\\"\u{3000}\"}\u{3000}";
        same(typed, r#"{"星\u3000星": "Rule 1:\u3000win,\u202fthen", b: {c: "d,\u3000", e: "\"\u3000"}}"#);
    }

    const AWKWARD: &str = "a1 :#,{-'\"\u{3000}\u{a0}\u{200b}\u{feff}\n";

    proptest! {
        #![proptest_config(cases(1500))]

        #[test]
        fn any_value_reads_back_as_it_was_written(value in text_from(AWKWARD, 4), name in text_from(AWKWARD, 4)) {
            let json = serde_json::json!({"星\u{3000}星": value, "name": name}).to_string();
            let tree = parse("a", &json.replace('\u{feff}', "\\ufeff")).unwrap();
            let written = crate::base::yaml::write::to_string(&tree);
            prop_assert_eq!(parse("a", &written), Ok(tree), "{}", written);
        }
    }

    #[test]
    fn a_colon_needs_no_space_inside_braces() {
        same("{a:1, b：2, c:0,5, d:x:y, e: }", "{a: 1, b: 2, c: '0,5', d: 'x:y', e: }");
    }

    #[test]
    fn a_hash_in_a_text_is_text_and_a_comment_stays_a_comment() {
        for name in ["Team #1", "#1 Team", "Team # 1", "Ann, Bo #win #2", "Lions' #1", "C#", "We are # 1 team"] {
            same(&format!("Name: {name}\r\n"), &format!("Name: \"{name}\""));
            same(&format!("name: {name} # ours"), &format!("name: \"{name}\""));
        }
        same("a: {block: b, label: Rule #1} #note", "a: {block: b, label: 'Rule #1'}");
        same("name: 'A' #note\nvalue: 1 #2\nabout: # none\n", "{name: A, value: 1, about: }");
        same("a: |\n  name: b #1\n", "a: \"name: b #1\\n\"");
        same(
            "name: A #TODO: rename\ntext: #shown\n  a: {label: b, #best\n    c: 1}",
            "{name: A, text: {a: {label: b, c: 1}}}",
        );
        assert_eq!(comments("# name: A #1\nname: B #2 # two"), ["name: A #1 two"]);
    }

    #[test]
    fn punctuation_that_only_looks_right_is_named_with_its_line() {
        for (source, code) in [
            ("a: 1\nb：2\nc: 3\n", "U+FF1A"),
            ("a: 1\nb: {c: 1，d: 2}\n", "U+FF0C"),
            ("a: 1\nb: {c: 1｝\nd: 2", "U+FF5D"),
        ] {
            let problem = parse("a.yaml", source).unwrap_err();
            assert!(problem.line == Some(2) && problem.message.to_string().contains(code), "{problem}");
        }
        assert_eq!(refusal("name: 星、星\n  b: 2\n").0, "yaml-syntax");
    }

    #[test]
    fn every_mark_between_paragraphs_becomes_a_line_break() {
        same("\"a\\Pb\": \"c\\Nd\\x1ce\"", "\"a\\nb\": \"c\\nd\\ne\"");
    }

    #[test]
    fn keys_and_anchors_stop_at_their_limits() {
        let key = |length| format!("{}: 1", "k".repeat(length));
        assert!(parse("a", &key(limits::KEY_BYTES)).is_ok());
        assert_eq!(refusal(&key(limits::KEY_BYTES + 1)).0, "yaml-key-too-long");
        let anchors = format!("&a [&b [&c [{}]]]", "x".repeat(limits::FILE_BYTES / 2));
        assert_eq!(refusal(&anchors).0, "yaml-alias-too-large");
    }

    #[test]
    fn broken_files_name_the_line() {
        assert_eq!(refusal("a: 1\nb: 2\na: 3\n"), ("key-twice".into(), Some(3)));
        assert_eq!(refusal("a: 1\n  b: 2\n"), ("yaml-syntax".into(), Some(2)));
        assert_eq!(refusal("a: 1\n---\nb: 2\n"), ("yaml-two-documents".into(), Some(3)));
        assert_eq!(refusal("# nothing\n"), ("file-empty".into(), None));
    }

    #[test]
    fn nesting_stops_at_the_limit() {
        let nested = |depth| "[".repeat(depth) + "]".repeat(depth).as_str();
        assert!(parse("a", &nested(limits::YAML_DEPTH)).is_ok());
        assert_eq!(refusal(&nested(limits::YAML_DEPTH + 1)).0, "yaml-too-deep");
        assert_eq!(refusal(&nested(100_000)).0, "yaml-too-deep");
    }

    #[test]
    fn aliases_work_until_they_explode() {
        same("{a: &x [1], b: *x}", "{a: [1], b: [1]}");
        let mut bomb = String::from("a0: &a0 [x, x, x, x, x, x, x, x, x]\n");
        for level in 1..12 {
            bomb += &format!("a{level}: &a{level} [{}]\n", vec![format!("*a{}", level - 1); 9].join(", "));
        }
        assert_eq!(refusal(&bomb).0, "yaml-alias-too-large");
    }
}
