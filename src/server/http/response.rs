//! A refusal as a client gets it.

use axum::Json;
use axum::response::{IntoResponse, Response};
use serde_json::{Value, json};

use crate::base::problem::Problem;
use crate::base::text::say;
use crate::engine::strategy::UPLOAD;
use crate::server::refusal::Refusal;

const MOST_PROBLEMS: usize = 20;

impl Refusal {
    pub fn to_json(&self) -> Value {
        let message = self.message();
        json!({"refused": self.code(), "message": message.to_string(), "problems": problems(self.problems())})
    }
}

impl IntoResponse for Refusal {
    fn into_response(self) -> Response {
        (self.status(), Json(self.to_json())).into_response()
    }
}

/// The checker's findings as lines, without the file, which is the team's own.
pub fn problems(problems: &[Problem]) -> Vec<String> {
    let line = |problem: &Problem| match (problem.line, problem.file.as_deref()) {
        (Some(line), Some(UPLOAD)) => say!("at-line", line = line, message = problem.message.clone()),
        (None, Some(UPLOAD)) => problem.message.to_string(),
        _ => problem.to_string(),
    };
    let mut lines: Vec<String> = problems.iter().take(MOST_PROBLEMS).map(line).collect();
    if problems.len() > MOST_PROBLEMS {
        lines.push(say!("and-more", count = problems.len() - MOST_PROBLEMS));
    }
    lines
}
