//! Does several pieces of a check at once, each on a thread of its own. If such a thread panics,
//! the check ends with an error. This file does not know what the pieces are.

use std::thread::{self, ScopedJoinHandle};

use super::error::CheckError;

pub fn core_count() -> usize {
    thread::available_parallelism().map_or(1, usize::from)
}

/// Calls `work` on all the items at once. The results are in the order of the items.
pub fn map_in_parallel<Item: Send, Output: Send>(
    items: impl IntoIterator<Item = Item>,
    work: impl Fn(Item) -> Result<Output, CheckError> + Sync,
) -> Result<Vec<Output>, CheckError> {
    let work = &work;
    thread::scope(|scope| {
        let mut threads = Vec::new();
        for item in items {
            threads.push(scope.spawn(move || work(item)));
        }
        // Every thread is joined before any error is returned, or the scope would panic again.
        let results: Vec<_> = threads.into_iter().map(result_of).collect();
        results.into_iter().collect()
    })
}

/// Calls `on_other_thread` and `on_this_thread` at once, and returns their results in that order.
pub fn run_both<First: Send, Second>(
    on_other_thread: impl FnOnce() -> Result<First, CheckError> + Send,
    on_this_thread: impl FnOnce() -> Second,
) -> Result<(First, Second), CheckError> {
    thread::scope(|scope| {
        let thread = scope.spawn(on_other_thread);
        let second = on_this_thread();
        Ok((result_of(thread)?, second))
    })
}

fn result_of<Output>(
    thread: ScopedJoinHandle<'_, Result<Output, CheckError>>,
) -> Result<Output, CheckError> {
    match thread.join() {
        Ok(result) => result,
        Err(payload) => Err(CheckError::from_panic(&*payload)),
    }
}

#[cfg(test)]
mod tests {
    use std::sync::Barrier;

    use super::*;
    use crate::locale::Language;

    #[test]
    fn all_items_are_worked_on_at_once_and_keep_their_order() {
        let all_have_started = Barrier::new(3);
        let doubled = map_in_parallel([1, 2, 3], |number| {
            all_have_started.wait();
            Ok(2 * number)
        });
        assert_eq!(doubled, Ok(vec![2, 4, 6]));
    }

    #[test]
    fn the_first_of_several_panics_becomes_the_error() {
        let result = map_in_parallel(["first", "second"], |name| -> Result<(), _> {
            panic!("{name} broke")
        });
        let Err(CheckError::Failed(message)) = result else {
            panic!("{result:?}");
        };
        assert!(message.text(Language::English).contains("first broke"));
    }
}
