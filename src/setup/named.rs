//! Names that are promised: those in flags, in JSON and in the saved file.

use bulls_and_cows::Status;
use strum::VariantArray;

/// A choice whose variants each spell out their name, so that renaming one can't change it.
pub trait Named: VariantArray + Copy + Into<&'static str> {
    /// Every value, in the order in which they are offered.
    const ALL: &'static [Self] = Self::VARIANTS;

    fn name(self) -> &'static str {
        self.into()
    }

    fn from_name(name: &str) -> Option<Self> {
        Self::ALL.iter().copied().find(|value| value.name() == name)
    }
}

impl<T: VariantArray + Copy + Into<&'static str>> Named for T {}

/// The library's status of a round has no names of its own.
pub fn status_name(status: Status) -> &'static str {
    match status {
        Status::Playing => "playing",
        Status::Won => "won",
        Status::Lost => "lost",
        Status::GivenUp => "given up",
    }
}
