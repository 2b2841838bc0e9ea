//! The causes of errors, in the player's language.
//!
//! The crates word a cause in English, as the commands print it and as other programs read it. Each such sentence is
//! also a `cause-` message. The English message is a pattern that recognises the sentence and gives up its variables,
//! and the same message in the player's language is then filled with them.

use std::{cmp::Reverse, sync::LazyLock};

use fluent_syntax::ast::{Entry, Expression, InlineExpression, Message, PatternElement};

use super::Locale;
use crate::base::languages::ENGLISH_MESSAGES;

/// Real causes lie five deep at most, but one that quotes a player's text could seem to lie at any depth.
const DEEPEST: usize = 12;

/// The most exact come first.
pub(crate) static PATTERNS: LazyLock<Vec<CausePattern>> = LazyLock::new(|| {
    let resource =
        fluent_syntax::parser::parse(ENGLISH_MESSAGES).unwrap_or_else(|(readable_part, _errors)| readable_part);
    let mut patterns = Vec::new();
    for entry in &resource.body {
        if let Entry::Message(message) = entry
            && message.id.name.starts_with("cause-")
        {
            patterns.push(CausePattern::of(message));
        }
    }
    patterns.sort_by_key(|pattern| Reverse(pattern.texts.iter().map(String::len).sum::<usize>()));
    patterns
});

/// A sentence with gaps.
pub(crate) struct CausePattern {
    pub id: &'static str,
    /// What stands before, between and after the variables, and so one more than those.
    pub texts: Vec<String>,
    pub variables: Vec<&'static str>,
}

impl CausePattern {
    fn of(message: &Message<&'static str>) -> Self {
        let (mut texts, mut variables) = (Vec::new(), Vec::new());
        let mut text = String::new();
        for element in message.value.iter().flat_map(|pattern| &pattern.elements) {
            match element {
                PatternElement::TextElement { value } => text += value,
                PatternElement::Placeable { expression } => match expression {
                    Expression::Inline(InlineExpression::StringLiteral { value }) => text += value,
                    Expression::Inline(InlineExpression::VariableReference { id }) => {
                        texts.push(std::mem::take(&mut text));
                        variables.push(id.name);
                    }
                    _ => {}
                },
            }
        }
        texts.push(text);
        Self { id: message.id.name, texts, variables }
    }

    /// What `sentence` has in each gap, if it is this one.
    fn values_in<'s>(&self, sentence: &'s str) -> Option<Vec<&'s str>> {
        let mut rest = sentence.strip_prefix(self.texts.first()?)?;
        let Some((last, between)) = self.texts[1..].split_last() else { return rest.is_empty().then(Vec::new) };
        rest = rest.strip_suffix(last)?;
        let mut values = Vec::new();
        for text in between {
            let (value, after) = rest.split_once(text)?;
            values.push(value);
            rest = after;
        }
        values.push(rest);
        // A gap at the very start must not swallow the place that stands before a cause, as in "file, line 3: ".
        let swallows_place = self.texts[0].is_empty() && values[0].contains(": ");
        (!swallows_place).then_some(values)
    }
}

/// The pattern that recognises `sentence`, with what is in its gaps.
pub(crate) fn recognise(sentence: &str) -> Option<(&'static CausePattern, Vec<&str>)> {
    PATTERNS.iter().find_map(|pattern| Some((pattern, pattern.values_in(sentence)?)))
}

/// A variable whose name starts so holds a further cause. Any other is a name, a number or the player's own text.
pub(crate) fn holds_cause(variable: &str) -> bool {
    variable.starts_with("cause")
}

impl Locale {
    /// Translates why something failed. What no message recognises, such as a system's rarer complaints, stays English.
    pub fn cause(&self, english: &str) -> String {
        self.nested_cause(english, DEEPEST)
    }

    fn nested_cause(&self, english: &str, depth_left: usize) -> String {
        let Some((pattern, values)) = recognise(english).filter(|_| depth_left > 0) else { return english.into() };
        let arguments = pattern.variables.iter().zip(values).map(|(&variable, value)| {
            let value = if holds_cause(variable) { self.nested_cause(value, depth_left - 1) } else { value.into() };
            (variable, super::text_or_count(value))
        });
        self.format(pattern.id, arguments)
    }
}
