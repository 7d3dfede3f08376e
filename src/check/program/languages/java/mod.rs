//! Java, whatever the file, the class and the package are called.

mod names;
mod serve;

mod compile;

pub use compile::build;
