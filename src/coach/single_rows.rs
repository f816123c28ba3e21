//! What each row shows by itself. The automatic notes mark it, and a hint begins by noting it.

use bulls_and_cows::{Clue, Rules};

use super::fit::given_by;
use crate::reason::{Argument, Facts, Level, Reach, Sheet, Technique};

/// The reasoner's findings on a board whose rows are taken one at a time.
pub struct SingleRows {
    /// Each row's easy arguments, in an order in which they apply.
    pub arguments: Vec<Argument>,
    /// What the rows add to the rules, by those and by suppositions, which repeated digits often
    /// need. Nothing here comes from putting two rows together.
    pub facts: Facts,
}

impl SingleRows {
    pub fn read(rules: Rules, clues: &[Clue]) -> Self {
        let given = given_by(rules);
        let mut sheet = Sheet::new(rules, clues);
        let mut found = Self { arguments: Vec::new(), facts: Facts::NONE };
        for row in std::mem::take(&mut sheet.in_use) {
            sheet.in_use = vec![row];
            let reach = Reach::new(&sheet);
            let mut known = given;
            while let Some((argument, conclusion)) =
                reach.options(&known, Level::Easy.ceiling()).into_iter().next()
                && let Some(after) = conclusion.added_to(known)
            {
                found.arguments.push(argument);
                known = after;
            }
            let all = reach.follow_supposing(known, Technique::Suppose, known.open());
            found.facts = found.facts | (*all.unwrap_or(known) - *given).without_limits();
        }
        found
    }
}
