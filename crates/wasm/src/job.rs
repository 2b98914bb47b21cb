//! What long work may use, and how it answers.

use std::ops::ControlFlow;
use std::sync::Arc;
use std::sync::atomic::{AtomicU64, Ordering};

use hanoi::{Limits, SolveError};
use hanoi_puzzle::game::NoAdvice;
use serde::Serialize;
use serde_json::json;
use wasm_bindgen::prelude::*;

const MAX_SECONDS: u64 = 15;
const MAX_BYTES: u64 = 512 << 20;

#[wasm_bindgen]
extern "C" {
    #[wasm_bindgen(js_namespace = performance, js_name = now)]
    fn milliseconds() -> f64;
}

/// Stops a search that has gone on too long.
#[derive(Clone)]
pub struct Timer {
    deadline: Arc<AtomicU64>,
}

impl Timer {
    pub fn start() -> Self {
        let timer = Self { deadline: Arc::default() };
        timer.restart();
        timer
    }

    pub fn restart(&self) {
        self.deadline.store(milliseconds() as u64 + 1000 * MAX_SECONDS, Ordering::Relaxed);
    }

    pub fn limits(&self) -> Limits {
        let deadline = Arc::clone(&self.deadline);
        Limits::new().memory(MAX_BYTES).watch(move |_| {
            if (milliseconds() as u64) < deadline.load(Ordering::Relaxed) {
                ControlFlow::Continue(())
            } else {
                ControlFlow::Break(())
            }
        })
    }
}

/// A JSON `Answer`.
pub fn answer(result: Result<impl Serialize, SolveError>) -> String {
    match result {
        Ok(value) => format!(r#"{{"value":{}}}"#, json!(value)),
        Err(error) => failure(error.into()),
    }
}

/// The `Answer` to a question that has none, or is past a limit.
pub fn failure(why: NoAdvice) -> String {
    json!({"failure": why}).to_string()
}
