//! Names that are promised: those in flags, in JSON and in the saved file.

/// A choice whose names are written out, so that renaming a variant can't change them.
pub trait Named: Copy + 'static {
    /// Every value, in the order in which they are offered.
    const ALL: &'static [Self];

    fn name(self) -> &'static str;

    fn from_name(name: &str) -> Option<Self> {
        Self::ALL.iter().copied().find(|value| value.name() == name)
    }
}
