//! The kinds of word that the grammar knows, in any language.

/// A language's words and short phrases by kind, with `|` between them.
pub type Vocabulary = &'static [(Word, &'static str)];

/// What a word does in a clue.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Word {
    /// A count that is spelt out.
    Count(usize),
    /// A count in figures, which could also name a digit.
    Figure(usize),
    /// "None", "nothing".
    Zero,
    /// After "not", it makes "none".
    Any,
    All,
    Both,
    Neither,
    /// One more, or with a count that many more.
    Another,
    /// All that are not yet spoken of.
    Rest,
    /// "Of them": a part of what was just counted.
    OfThem,
    /// "In total".
    Altogether,
    Only,
    Digit,
    Code,
    /// Said of a digit or of a place, as is `Wrong`.
    Right,
    Wrong,
    /// Said only of a place, as is `Different`.
    Same,
    Different,
    Place,
    Placed,
    Present,
    Absent,
    Exact,
    Misplaced,
    Not,
    /// 也, which makes "one is not" into "not even one is".
    Even,
    A,
    The,
    These,
    Its,
    In,
    Of,
    Is,
    And,
    But,
    Colon,
    Pause,
    /// Changes nothing.
    Filler,
    /// Says what no score can: a doubt, a bound, a particular digit.
    Beyond,
    /// Is in no table.
    Unknown,
}

impl Word {
    /// Whether it says that something is right or wrong.
    pub fn judges(self) -> bool {
        matches!(
            self,
            Self::Right
                | Self::Wrong
                | Self::Present
                | Self::Absent
                | Self::Exact
                | Self::Misplaced
        )
    }

    pub fn is_about_place(self) -> bool {
        matches!(self, Self::Place | Self::Placed | Self::Exact | Self::Misplaced)
    }

    /// Whether it says how many.
    pub fn counts(self) -> bool {
        self.number().is_some()
            || matches!(
                self,
                Self::Zero | Self::All | Self::Both | Self::Neither | Self::Another | Self::Rest
            )
    }

    pub fn number(self) -> Option<usize> {
        match self {
            Self::Count(number) | Self::Figure(number) => Some(number),
            _ => None,
        }
    }

    pub fn ends_clause(self) -> bool {
        matches!(self, Self::And | Self::But | Self::Pause)
    }
}
