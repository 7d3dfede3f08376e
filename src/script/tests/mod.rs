//! The reader: what gives the clean result, a warning or an error, and what holds of any text.

mod errors;
mod in_words;
mod noise;
mod notes;
mod pasted;
mod properties;
mod same_as_clean;
mod support;
mod warnings;
