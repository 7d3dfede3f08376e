//! Predicting a move: the questions, and what a wrong answer says of the one who gave it. No I/O.

mod deck;
mod question;

pub use deck::Deck;
pub use question::{Prediction, Question};
