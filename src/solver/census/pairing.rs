//! Finds which items of two lists add up to given targets, without trying every pair.

use crate::game::MAX_LENGTH;

/// An item, with the label that its partners on the other side have too.
#[derive(Clone, Copy)]
pub struct Labelled<T> {
    pub item: T,
    pub label: u32,
}

/// A left and a right item have the same label exactly when they meet every sum required so far.
/// Items without a partner are dropped.
pub struct Pairing<T> {
    left: Vec<Labelled<T>>,
    right: Vec<Labelled<T>>,
    /// How many labels are in use.
    labels: u32,
}

impl<T: Copy> Pairing<T> {
    pub fn new(left: &[T], right: &[T]) -> Self {
        let label = |items: &[T]| items.iter().map(|&item| Labelled { item, label: 0 }).collect();
        Self { left: label(left), right: label(right), labels: 1 }
    }

    /// Splits each label by the left item's share of `target`. A share is at most 10.
    pub fn require(
        &mut self,
        target: usize,
        left_share: impl Fn(&T) -> usize,
        right_share: impl Fn(&T) -> usize,
    ) {
        const ABSENT: u32 = u32::MAX;
        const LEFT_ONLY: u32 = u32::MAX - 1;
        // Shares past the target, which can have no partner, all go to one spare slot.
        let slots = target.min(2 * MAX_LENGTH) + 2;
        // Each old label and share has a slot. The left items mark theirs first.
        let mut new_labels = vec![ABSENT; self.labels as usize * slots];
        for left in &mut self.left {
            let slot = left.label as usize * slots + left_share(&left.item).min(slots - 1);
            left.label = slot as u32;
            new_labels[slot] = LEFT_ONLY;
        }

        // A marked slot gets a new label when the first right item asks for it.
        self.labels = 0;
        self.right.retain_mut(|right| {
            let Some(wanted) = target.checked_sub(right_share(&right.item)) else { return false };
            if wanted >= slots - 1 {
                return false;
            }
            let label = &mut new_labels[right.label as usize * slots + wanted];
            if *label == LEFT_ONLY {
                *label = self.labels;
                self.labels += 1;
            }
            right.label = *label;
            right.label != ABSENT
        });
        self.left.retain_mut(|left| {
            left.label = new_labels[left.label as usize];
            left.label != LEFT_ONLY
        });
    }

    /// The left and the right items that still have a partner.
    pub fn into_sides(self) -> (Vec<Labelled<T>>, Vec<Labelled<T>>) {
        (self.left, self.right)
    }
}
