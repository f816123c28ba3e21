//! Reasons that take one row's count from another's.

use crate::reason::{Count, Grid, Sheet, Spots, Step};
use crate::text::facts::{self, exact_digits, right_digits};
use crate::text::phrases::{number, row_number, sentences};
use crate::text::t;

/// How one kind of count is put in words.
struct Naming<'a, K> {
    /// So many digits of the kind: `two exact digits`.
    amount: fn(i32) -> String,
    /// So many more: `two more exact digits`.
    lead: fn(i32) -> String,
    unknowns: &'a dyn Fn(Grid<K>) -> String,
}

/// The counts of two rows, of which one is taken from the other.
struct Subtraction<K> {
    /// The leader is the row whose own unknowns must all hold, or would not even do.
    leader_row: usize,
    leader: Count<K>,
    other_row: usize,
    other: Count<K>,
}

impl<K> Subtraction<K> {
    fn new([a, b]: [usize; 2], count: impl Fn(usize) -> Count<K>) -> Self {
        let forward = Self { leader_row: a, leader: count(a), other_row: b, other: count(b) };
        if forward.lead() >= forward.own().len() {
            return forward;
        }
        Self { leader_row: b, leader: forward.other, other_row: a, other: forward.leader }
    }

    /// How many more open unknowns hold in the leader.
    fn lead(&self) -> i32 {
        self.leader.wanted - self.other.wanted
    }

    /// The open unknowns that only the leader has.
    fn own(&self) -> Grid<K> {
        self.leader.open - self.other.open
    }

    /// Whether the two scores alone show the step. `gained` is what only the leader's guess has,
    /// and `lost` what only the other's has.
    fn shows_on_the_board(&self, gained: Grid<K>, lost: Grid<K>) -> bool {
        self.lead() == gained.len()
            && (gained - self.leader.open).is_empty()
            && (lost & self.other.found).is_empty()
    }

    fn tell(&self, naming: &Naming<K>) -> String {
        if self.own().is_empty() && !self.leader.open.is_empty() {
            return sentences([self.what_the_leader_has(naming), self.the_other_has_it(naming)]);
        }
        sentences([self.how_far_ahead(naming), self.what_puts_it_ahead(naming)])
    }

    fn what_the_leader_has(&self, naming: &Naming<K>) -> String {
        let row = row_number(self.leader_row);
        let has = (naming.amount)(self.leader.wanted);
        let digits = (naming.unknowns)(self.leader.open);
        if self.leader.found.is_empty() {
            return t!("compare-among", row = row, has = has, digits = digits);
        }
        let found = (naming.unknowns)(self.leader.found);
        t!("compare-among-besides", row = row, has = has, digits = digits, found = found)
    }

    /// What it means for the other row that it has every open unknown of the leader.
    fn the_other_has_it(&self, naming: &Naming<K>) -> String {
        let row = row_number(self.other_row);
        let total = self.other.found.len() + self.other.wanted;
        let found = (naming.unknowns)(self.other.found);
        if self.lead() > 0 {
            let would = (naming.amount)(total + self.lead());
            let has = facts::only(total);
            if self.other.found.is_empty() {
                return t!("clash-subset", row = row, would = would, has = has);
            }
            return t!("clash-subset-with", row = row, found = found, would = would, has = has);
        }
        let has = (naming.amount)(total);
        if self.other.found.is_empty() {
            return t!("compare-subset", row = row, has = has);
        }
        t!("compare-subset-with", row = row, found = found, has = has)
    }

    fn how_far_ahead(&self, naming: &Naming<K>) -> String {
        let more = row_number(self.leader_row);
        let fewer = row_number(self.other_row);
        let lead = (naming.lead)(self.lead());
        let found = self.leader.found | self.other.found;
        let found_in_one = found - (self.leader.found & self.other.found);
        if found_in_one.is_empty() {
            return t!("compare-ahead", more = more, fewer = fewer, lead = lead);
        }
        let found = (naming.unknowns)(found_in_one);
        t!("compare-ahead-besides", more = more, fewer = fewer, lead = lead, found = found)
    }

    fn what_puts_it_ahead(&self, naming: &Naming<K>) -> String {
        let row = row_number(self.leader_row);
        let own = (naming.unknowns)(self.own());
        let theirs = self.other.open - self.leader.open;
        if self.own().is_empty() {
            t!("compare-nothing-own", row = row)
        } else if self.lead() > self.own().len() {
            let most = number(self.own().len());
            t!("clash-lead", row = row, own = own, most = most, lead = number(self.lead()))
        } else if theirs.is_empty() {
            t!("compare-own", row = row, own = own)
        } else {
            let fewer = row_number(self.other_row);
            let theirs = (naming.unknowns)(theirs);
            t!("compare-own-and-theirs", row = row, own = own, fewer = fewer, theirs = theirs)
        }
    }
}

fn more_right(lead: i32) -> String {
    t!("count-more-right", count = lead, number = number(lead))
}

fn more_exact(lead: i32) -> String {
    t!("count-more-exact", count = lead, number = number(lead))
}

/// Tells what the difference between two rows' right digits shows.
pub fn subtract(step: &Step, sheet: &Sheet, rows: [usize; 2]) -> String {
    let pair = Subtraction::new(rows, |row| sheet.right(row, &step.before));
    let leader = sheet.rows[pair.leader_row].copies;
    let other = sheet.rows[pair.other_row].copies;
    if !step.facts.is_empty() && pair.shows_on_the_board(leader - other, other - leader) {
        return t!(
            "compare-swap",
            more = row_number(pair.leader_row),
            fewer = row_number(pair.other_row),
            gained = facts::copies(leader - other),
            lost = facts::copies(other - leader),
            lead = number(pair.lead())
        );
    }
    pair.tell(&Naming { amount: right_digits, lead: more_right, unknowns: &facts::copies })
}

/// Tells what the difference between two rows' exact digits shows.
pub fn compare_exacts(step: &Step, sheet: &Sheet, rows: [usize; 2]) -> String {
    let pair = Subtraction::new(rows, |row| sheet.exact(row, &step.before));
    let leader = sheet.rows[pair.leader_row].spots;
    let other = sheet.rows[pair.other_row].spots;
    if !step.facts.is_empty() && pair.shows_on_the_board(leader - other, other - leader) {
        return t!(
            "compare-differ",
            more = row_number(pair.leader_row),
            fewer = row_number(pair.other_row),
            places = facts::all_places((leader - other).columns()),
            lead = more_exact(pair.lead())
        );
    }
    let unknowns = |spots: Spots| facts::in_row(spots, leader | other);
    pair.tell(&Naming { amount: exact_digits, lead: more_exact, unknowns: &unknowns })
}
