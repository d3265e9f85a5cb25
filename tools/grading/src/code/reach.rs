//! Follows the uses from one function to the next.

use super::facts::{Code, Function, Use};

/// Which uses are followed.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Follow {
    /// Only those that surely mean their function.
    Certain,
    /// Also those where only a name matches.
    Possible,
}

impl Follow {
    /// The indexes of the functions that these uses lead to.
    pub fn indexes(self, uses: &[Use]) -> impl Iterator<Item = usize> {
        let counts = move |used: &&Use| used.is_certain || self == Self::Possible;
        uses.iter().filter(counts).map(|used| used.function)
    }

    /// For each function, whether it does something, itself or through those that it uses.
    pub fn doing(self, functions: &[Function], does: impl Fn(&Function) -> bool) -> Vec<bool> {
        let mut users = vec![Vec::new(); functions.len()];
        for (user, function) in functions.iter().enumerate() {
            for used in self.indexes(&function.uses) {
                users[used].push(user);
            }
        }
        spread(functions.iter().map(does).collect(), &users)
    }

    /// For each function, whether it is in the test suite or is reached from there.
    pub fn reached_by_suite(self, code: &Code) -> Vec<bool> {
        let mut is_start: Vec<bool> = code.functions.iter().map(Function::is_test).collect();
        for index in self.indexes(&code.suite_uses) {
            is_start[index] = true;
        }
        let used_by = |function: &Function| self.indexes(&function.uses).collect();
        let links: Vec<_> = code.functions.iter().map(used_by).collect();
        spread(is_start, &links)
    }
}

/// Marks all that can be reached from what is marked, by following links.
fn spread(mut marked: Vec<bool>, links: &[Vec<usize>]) -> Vec<bool> {
    let mut waiting: Vec<usize> = (0..marked.len()).filter(|&index| marked[index]).collect();
    while let Some(index) = waiting.pop() {
        for &next in &links[index] {
            if !marked[next] {
                marked[next] = true;
                waiting.push(next);
            }
        }
    }
    marked
}
