//! How each language is built, so that it accepts what the judges accept.

pub mod java;
pub mod javascript;
pub mod native;
pub mod other;
pub mod python;
