//! A player's game, and the session in which the terminal and the page play it.

mod adviser;
mod command;
mod history;
mod message;
mod session;
mod solution;

pub use adviser::{Advice, Adviser};
pub use command::{Answer, Command, NoAdvice, Pace, Request, Topic};
pub use history::{Change, Game, RestoreError};
pub use message::{Message, Tone};
pub use session::Session;
pub use solution::Solution;
