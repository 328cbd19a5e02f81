//! The one place where whatever stopped a request becomes a status code.

use axum::Json;
use axum::extract::rejection::JsonRejection;
use axum::http::StatusCode;
use axum::response::{IntoResponse, Response};
use lending::desk::Stop;
use lending::entities::Refusal;
use serde_json::json;

use crate::adapters::words::reason;

pub enum Problem {
    Malformed(JsonRejection),
    Stopped(Stop),
}

impl IntoResponse for Problem {
    fn into_response(self) -> Response {
        let (status, body) = match self {
            Self::Malformed(why) => (StatusCode::BAD_REQUEST, json!({ "error": why.body_text() })),
            Self::Stopped(Stop::Refused(refusal)) => {
                (status_of(refusal), json!({ "refused": reason(refusal) }))
            }
            Self::Stopped(Stop::Failed(failure)) => {
                // The cause is for whoever runs the server, and not for its callers.
                eprintln!("lending: {}", failure.0);
                let body = json!({ "error": "the desk is out of order" });
                (StatusCode::INTERNAL_SERVER_ERROR, body)
            }
        };
        (status, Json(body)).into_response()
    }
}

fn status_of(refusal: Refusal) -> StatusCode {
    match refusal {
        Refusal::UnknownItem => StatusCode::NOT_FOUND,
        Refusal::Overdue | Refusal::TooMany => StatusCode::FORBIDDEN,
        Refusal::AlreadyThere | Refusal::OnLoan | Refusal::NotOnLoan | Refusal::Reserved => {
            StatusCode::CONFLICT
        }
    }
}

impl From<JsonRejection> for Problem {
    fn from(rejection: JsonRejection) -> Self {
        Self::Malformed(rejection)
    }
}

impl From<Stop> for Problem {
    fn from(stop: Stop) -> Self {
        Self::Stopped(stop)
    }
}
