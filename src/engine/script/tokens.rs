//! Watches a script's tokens while Rhai reads them: changes a few, and refuses what can be read in two ways.

use std::cell::RefCell;

use rhai::Token;

use crate::base::text::{Text, text};
use crate::base::{limits, number};

thread_local! {
    static SEEN: RefCell<Vec<Token>> = const { RefCell::new(Vec::new()) };
}

pub fn watch(token: Token) -> Token {
    let token = match token {
        Token::XOr => Token::PowerOf,
        Token::XOrAssign => Token::PowerOfAssign,
        // Rhai's own `curry` stores values where no limit counts them. No function has this other name.
        Token::Reserved(word) if word.as_str() == "curry" => Token::Identifier(Box::new("curry ".into())),
        token => token,
    };
    SEEN.with_borrow_mut(|seen| seen.push(token.clone()));
    token
}

/// Those since the last call.
pub fn take_seen() -> Vec<Token> {
    SEEN.take()
}

pub fn check(tokens: &[Token]) -> Result<(), Text> {
    // For each open bracket: how many values it holds so far, if they are a function's.
    let mut open: Vec<Option<usize>> = Vec::new();
    for (at, token) in tokens.iter().enumerate() {
        match token {
            Token::PowerOf if has_minus_before(&tokens[..at]) => return Err(text!("script-minus-power")),
            Token::FloatConstant(typed) => _ = number::parse(&typed.1)?,
            Token::LeftParen => open.push(Some(1)),
            Token::LeftBracket | Token::LeftBrace | Token::MapStart | Token::QuestionBracket => open.push(None),
            Token::RightParen | Token::RightBracket | Token::RightBrace => _ = open.pop(),
            Token::Comma if let Some(Some(count)) = open.last_mut() => {
                *count += 1;
                if *count > limits::SCRIPT_ARGUMENTS {
                    return Err(text!("script-too-many-arguments", limit = limits::SCRIPT_ARGUMENTS));
                }
            }
            _ => {}
        }
    }
    Ok(())
}

/// Whether the value that these tokens end with has a minus sign. `-3 ^ 2` is -9 at school, and 9 to Rhai.
fn has_minus_before(tokens: &[Token]) -> bool {
    let mut open = 0;
    for token in tokens.iter().rev() {
        match token {
            Token::RightParen | Token::RightBracket => open += 1,
            Token::LeftParen | Token::LeftBracket if open > 0 => open -= 1,
            _ if open > 0 => {}
            Token::UnaryMinus => return true,
            Token::IntegerConstant(whole) if *whole < 0 => return true,
            Token::FloatConstant(typed) if typed.1.starts_with('-') => return true,
            Token::IntegerConstant(_)
            | Token::FloatConstant(_)
            | Token::Identifier(_)
            | Token::Period
            | Token::Unit => {}
            _ => return false,
        }
    }
    false
}
