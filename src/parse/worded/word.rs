//! The kinds of word that the grammar knows, in any language.

/// What a word does in a clue.
#[derive(Clone, Copy, Debug, PartialEq, Eq, strum::EnumString)]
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
    /// One more, or after a count that many more.
    Another,
    /// It needs a count before it.
    More,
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
    /// The kind that a table names. A count is named by its number.
    pub fn named(name: &str) -> Option<Self> {
        name.parse().map(Self::Count).or(name.parse()).ok()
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

/// The table of English words.
pub const ENGLISH: &str = include_str!("../../../assets/words/clues-en.txt");
