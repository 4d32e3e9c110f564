//! A refusal as a client gets it.

use axum::Json;
use axum::response::{IntoResponse, Response};
use serde_json::{Value, json};

use crate::server::pages;
use crate::server::refusal::Refusal;

impl Refusal {
    pub fn to_json(&self) -> Value {
        let message = self.message();
        json!({"refused": self.code(), "message": message.to_string(), "problems": pages::problems(self.problems())})
    }
}

impl IntoResponse for Refusal {
    fn into_response(self) -> Response {
        (self.status(), Json(self.to_json())).into_response()
    }
}
