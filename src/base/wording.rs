//! The words of a block or a lesson. Users write them, so they are read and said within limits.

use std::fmt;

use fluent_bundle::{FluentArgs, FluentResource};
use fluent_syntax::ast::{Entry, Expression, InlineExpression, Pattern, PatternElement};

use super::limits;
use super::text::{Language, Phrases, Text, printable_lines, text};

/// In the order of [`Language::ALL`]. A language may be missing.
#[derive(Debug, Default)]
pub struct Wording(pub [Option<Phrases>; 2]);

impl Wording {
    /// Reads the Fluent source of one language.
    pub fn read(language: Language, source: &str) -> Result<Phrases, Text> {
        // Fluent's parser calls itself once for each open bracket.
        if source.matches(['{', '(']).count() > limits::WORDING_BRACKETS {
            return Err(text!("wording-too-deep", limit = limits::WORDING_BRACKETS));
        }
        if source.len() > limits::CODE_BYTES {
            return Err(text!("code-too-long"));
        }
        let syntax = |detail: String| text!("wording-syntax", detail = detail);
        let resource = Phrases::resource(source).map_err(syntax)?;
        if let Some(key) = first_intricate_key(&resource) {
            return Err(text!("wording-too-intricate", key = key));
        }
        Phrases::new(language, resource).map_err(syntax)
    }

    /// In the current language, or else in any that it has.
    pub fn say(&self, key: &str, arguments: &FluentArgs<'_>) -> Option<String> {
        let spoken = [Language::current()]
            .into_iter()
            .chain(Language::ALL)
            .find(|language| self.0[*language as usize].is_some())?;
        self.say_in(spoken, key, arguments)
    }

    pub fn say_in(&self, language: Language, key: &str, arguments: &FluentArgs<'_>) -> Option<String> {
        let mut said = Limited::default();
        if self.0[language as usize].as_ref()?.write(key, arguments, &mut said)?.is_err() {
            said.0.push('…');
        }
        Some(printable_lines(&said.0))
    }
}

/// Takes text until it is full. Messages that quote one another can grow far past the size of their file.
#[derive(Default)]
struct Limited(String);

impl fmt::Write for Limited {
    fn write_str(&mut self, more: &str) -> fmt::Result {
        let fitting = more.floor_char_boundary(limits::SHOWN_BYTES - self.0.len());
        self.0.push_str(&more[..fitting]);
        if fitting == more.len() { Ok(()) } else { Err(fmt::Error) }
    }
}

/// Fluent can panic on a few forms that no wording needs: `{{ a }}`, a choice on a fixed value, a huge number.
fn first_intricate_key(resource: &FluentResource) -> Option<&str> {
    for entry in resource.entries() {
        let (id, value, attributes) = match entry {
            Entry::Message(message) => (&message.id, message.value.as_ref(), &message.attributes),
            Entry::Term(term) => (&term.id, Some(&term.value), &term.attributes),
            _ => continue,
        };
        if !value.into_iter().chain(attributes.iter().map(|attribute| &attribute.value)).all(is_plain) {
            return Some(id.name);
        }
    }
    None
}

fn is_plain(pattern: &Pattern<&str>) -> bool {
    pattern.elements.iter().all(|element| match element {
        PatternElement::TextElement { .. } => true,
        PatternElement::Placeable { expression: Expression::Inline(value) } => is_plain_value(value),
        PatternElement::Placeable { expression: Expression::Select { selector, variants } } => {
            !is_literal(selector) && is_plain_value(selector) && variants.iter().all(|variant| is_plain(&variant.value))
        }
    })
}

fn is_plain_value(value: &InlineExpression<&str>) -> bool {
    const LONGEST_NUMBER: usize = 12;
    const MOST_ARGUMENTS: usize = 4;
    match value {
        InlineExpression::Placeable { .. } => false,
        InlineExpression::NumberLiteral { value } => value.len() <= LONGEST_NUMBER,
        InlineExpression::FunctionReference { arguments, .. }
        | InlineExpression::TermReference { arguments: Some(arguments), .. } => {
            let is_simple = |value: &InlineExpression<&str>| {
                matches!(value, InlineExpression::VariableReference { .. })
                    || (is_literal(value) && is_plain_value(value))
            };
            let mut values = arguments.positional.iter().chain(arguments.named.iter().map(|named| &named.value));
            values.clone().count() <= MOST_ARGUMENTS && values.all(is_simple)
        }
        _ => true,
    }
}

fn is_literal(value: &InlineExpression<&str>) -> bool {
    matches!(value, InlineExpression::StringLiteral { .. } | InlineExpression::NumberLiteral { .. })
}

#[cfg(test)]
mod tests {
    use super::*;

    fn name_in(source: &str) -> Result<String, String> {
        let phrases = Wording::read(Language::English, source).map_err(|refusal| refusal.key().to_owned())?;
        Ok(Wording([Some(phrases), None]).say("name", &FluentArgs::new()).unwrap())
    }

    #[test]
    fn brackets_of_either_kind_stop_at_the_limit() {
        let choices = |depth: usize| format!("name = {}x{}", "{ $a ->\n *[a] ".repeat(depth), "\n }".repeat(depth));
        assert_eq!(name_in(&choices(50)), Ok("x".into()));
        assert!(name_in(&choices(limits::WORDING_BRACKETS)).is_ok());
        for source in [choices(limits::WORDING_BRACKETS + 1), format!("name = {{ {}", "F(".repeat(5000))] {
            assert_eq!(name_in(&source), Err("wording-too-deep".into()));
        }
    }

    #[test]
    fn messages_that_quote_one_another_stay_short() {
        let source = format!("name = {}\nlong = {}", "{ long }".repeat(150), "ä".repeat(20_000));
        let name = name_in(&source).unwrap();
        assert!(name.ends_with("ä…") && name.len() <= limits::SHOWN_BYTES + 3);
        assert_eq!(name_in("name = a{ name }"), Ok("a{name}".into()));
    }

    #[test]
    fn forms_on_which_fluent_can_panic_are_refused() {
        let many = format!("many = {}", "{ $a }".repeat(120));
        let plural = "-t = { $n ->\n [one] a\n *[other] b\n }";
        for name in ["{{ many }}", "{ 1 ->\n *[a] { many }\n }", "{ -t(n: 1.100000000000000000000000000) }"] {
            assert_eq!(name_in(&format!("name = {name}\n{many}\n{plural}")), Err("wording-too-intricate".into()));
        }
        assert_eq!(name_in(&format!("name = {{ -t(n: 1) }}\n{plural}")), Ok("a".into()));
    }

    #[test]
    fn an_escape_cannot_bring_in_a_control_character() {
        assert_eq!(name_in("name = a{ \"\\u2029\\u001b\" }b\n  c"), Ok("a  b\nc".into()));
    }
}
