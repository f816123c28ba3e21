//! Rewrites turns of phrase that take several words, and drops the words that only join others.

use super::unclear::Unclear;
use super::word::Word::{self, *};

/// How many words a turn of phrase takes, and the plain words for it.
type Rewrite = (usize, Vec<Word>);

/// The same clue in the fewest kinds of word.
pub fn plain(words: &[Word], length: usize) -> Result<Vec<Word>, Unclear> {
    check_figures(words)?;
    let mut words = words.to_vec();
    words.retain(|word| !matches!(word, Filler | Is));
    words.dedup_by(|next, word| next == word && matches!(word, Digit | All | Pause | Code));
    let words = rewrite(&words, articles);
    let words = rewrite(without_preamble(&words, length), |words| counts(words, length));
    Ok(rewrite(&words, digit_and_place))
}

/// Refuses "the 2 is right", "digit 1" and "in position 3", where a number is a name and not a count.
fn check_figures(words: &[Word]) -> Result<(), Unclear> {
    for (index, word) in words.iter().enumerate() {
        let Some(number) = word.number() else {
            continue;
        };
        let is_name = match (&words[..index], &words[index + 1..]) {
            (_, [Digit, ..]) | ([.., Of | All, The], _) => false,
            ([.., The | A], _) => *word == Figure(number),
            (_, [Is, ..]) if number != 1 => true,
            ([.., Right | Wrong | Count(_) | Figure(_), Digit], _) => false,
            ([.., Right | Wrong, Place], [_, ..]) => false,
            ([.., Digit | Place], _) => true,
            _ => false,
        };
        if is_name {
            return Err(Unclear::UnknownWord(number.to_string()));
        }
    }
    Ok(())
}

/// Drops the "three digits" of "three digits, of which one is right", which only restates the guess.
fn without_preamble(words: &[Word], length: usize) -> &[Word] {
    let start = words
        .iter()
        .take_while(|word| matches!(word, Pause | Colon | These | In | Of | OfThem))
        .count();
    let [whole, Digit, after @ ..] = &words[start..] else {
        return words;
    };
    let next = after.iter().find(|word| !matches!(word, Pause | Colon | OfThem | Only));
    if whole.number() == Some(length) && next.is_some_and(|word| word.number().is_some()) {
        return after;
    }
    words
}

fn rewrite(mut words: &[Word], rule: impl Fn(&[Word]) -> Option<Rewrite>) -> Vec<Word> {
    let mut plain = Vec::new();
    while let Some(&word) = words.first() {
        let (taken, replacement) = rule(words).unwrap_or_else(|| (1, vec![word]));
        plain.extend(replacement);
        words = &words[taken..];
    }
    plain
}

fn articles(words: &[Word]) -> Option<Rewrite> {
    Some(match words {
        [In, The | A, Right | Wrong | Different, Count(1)]
        | [In, The | A, Right | Wrong | Different, Count(1), And | But | Pause, ..] => {
            (4, vec![In, words[2], Place])
        }
        [In, The, Right | Wrong] | [In, The, Right | Wrong, And | But | Pause, ..] => {
            (3, vec![In, words[2], Place])
        }
        [In, The, Place, Exact | Present, ..] => (4, vec![Exact]),
        [Not, Present, In, Place, ..] => (4, vec![Not, Exact]),
        [Present, In, The, Code, ..] => (4, vec![Present]),
        [Present, Of | In, Code, ..] => (3, vec![Present]),
        [In, The | A, Place, ..] => (3, vec![Place]),
        [In | Of, The | Its, Code, ..] => (3, vec![Present]),
        [In, Code, ..] => (2, vec![Present]),
        [A, Digit, ..]
        | [A, Right | Misplaced | Exact, Digit, ..]
        | [A, Right, Placed, Digit, ..] => (1, vec![Count(1)]),
        [Another | Rest, Place, Right | Wrong | Not | All | Even, ..] => return None,
        [Another | Rest, Place, ..] => (1, vec![Different]),
        [Not | Zero, Any, ..] => (2, vec![Zero]),
        [Not, Present, Any, ..] => (3, vec![Zero, Present]),
        [Not, A, Digit, ..] => (2, vec![Zero]),
        [The | A | Any | Code, ..] => (1, vec![]),
        _ => return None,
    })
}

fn counts(words: &[Word], length: usize) -> Option<Rewrite> {
    let is_length = |word: &Word| word.number() == Some(length);
    Some(match words {
        [Zero | Not, Count(1) | Figure(1), ..] => (2, vec![Zero]),
        [Count(1) | Figure(1), Digit, Even | All, Not | Zero, ..] => (4, vec![Zero]),
        [Count(1), Digit, Right, Digit, Even | All, Zero, ..] => (6, vec![Zero, Present]),
        [Count(1), Digit, Right, Even | All, Zero]
        | [Count(1), Digit, Right, Even | All, Zero, Pause, ..] => (5, vec![Zero, Present]),
        [Count(1), Even | All, Not | Zero, ..] => (3, vec![Zero]),
        [Count(1) | Figure(1), Digit, Even | All, Absent, ..] => (4, vec![Zero, Present]),
        [Zero, Another | Rest, ..] => (2, vec![Rest, Not]),
        [Zero, Of, Rest, ..] => (3, vec![Rest, Not]),
        [All | Both, Of, Rest, ..] => (3, vec![Rest]),
        // "One of the two right digits is in place."
        [part, Of, Count(total) | Figure(total), Right, Digit, ..] if part.counts() => {
            (5, vec![Count(*total), Right, Pause, OfThem, *part])
        }
        [Of | OfThem | These, whole, Digit, OfThem, ..] if is_length(whole) => (4, vec![]),
        [Of | OfThem | These, whole, Digit, next, ..]
            if is_length(whole) && (next.counts() || *next == Only) =>
        {
            (3, vec![])
        }
        [Of | OfThem, whole, Digit, Pause, ..] if is_length(whole) => (4, vec![]),
        [part, Of | OfThem, whole, ..] if part.counts() && is_length(whole) => (3, vec![*part]),
        [Zero, Of | OfThem, Count(_), ..] => (3, vec![Zero, OfThem]),
        [part, Of | OfThem, Count(2), ..] if part.counts() => (3, vec![*part, OfThem]),
        [whole, Digit, All, Not | Zero] | [whole, Digit, All, Not | Zero, Pause]
            if is_length(whole) =>
        {
            (4, vec![Zero])
        }
        [All, whole, ..] if whole.number().is_some() => (1, vec![]),
        _ => return None,
    })
}

/// "Right in both value and position", 数字和位置都对: one judgement of two things.
fn digit_and_place(words: &[Word]) -> Option<Rewrite> {
    let (taken, judgement) = match words {
        [Right, In, Both, Digit, And, Place, ..] => (6, Exact),
        [Right, In, Digit, And, Place, ..] => (5, Exact),
        [Right, Digit, And, Place] | [Right, Digit, And, Place, Pause | And, ..] => (4, Exact),
        [Digit, And, Place, All | Both, Right, ..] | [Place, And, Digit, All | Both, Right, ..] => {
            return Some((5, vec![All, Present, Exact]));
        }
        [Digit, And, Place, Right, ..] | [Place, And, Digit, Right, ..] => (4, Exact),
        [Digit, And, Place, All, Wrong, ..] => return Some((5, vec![All, Absent])),
        [Digit, And, Place, All, Not, Right, ..] => return Some((6, vec![All, Absent])),
        _ => return None,
    };
    Some((taken, vec![Present, judgement]))
}
