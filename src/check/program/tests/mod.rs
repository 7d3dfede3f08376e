//! Real tools, and small programs that run once each. Most read a number and print its double.

mod learner;

mod crashes;
mod dialects;
mod files;
mod limits;
