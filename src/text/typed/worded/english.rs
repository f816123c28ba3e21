//! The English words of a clue, and the punctuation of every language.

use super::word::{Vocabulary, Word};

pub const WORDS: Vocabulary = &[
    (Word::Count(0), "zero"),
    (Word::Count(1), "one|single|a single|one single|lone|a lone|sole|one and only one"),
    (Word::Count(2), "two|a pair of|a pair|a couple of"),
    (Word::Count(3), "three"),
    (Word::Count(4), "four"),
    (Word::Count(5), "five"),
    (Word::Count(6), "six"),
    (Word::Count(7), "seven"),
    (Word::Count(8), "eight"),
    (Word::Count(9), "nine"),
    (Word::Count(10), "ten"),
    (Word::Zero, "none|nothing|no|nil|not any|not even one|not even a single|not a thing"),
    (
        Word::All,
        "all|every|each|everything|every one|everyone|each one|every single|every single one",
    ),
    (Word::All, "completely|totally|entirely"),
    (Word::Both, "both"),
    (Word::Neither, "neither|neither one"),
    (
        Word::Another,
        "another|another one|other|other one|one other|one more|a further|an additional|an extra",
    ),
    (
        Word::Rest,
        "others|rest|remaining|remainder|other ones|other digits|other numbers|everything else",
    ),
    (
        Word::Rest,
        "all other|all the other|all others|all the others|all the rest|every other|all else",
    ),
    (
        Word::OfThem,
        "of them|of which|of these|of those|among them|among these|among which|including",
    ),
    (Word::Altogether, "in total|in all|altogether|overall|a total of|total"),
    (Word::Only, "only|just|exactly|precisely|merely"),
    (
        Word::Digit,
        "digit|digits|number|numbers|numeral|numerals|figure|figures|ones|value|values|num|nums|nos",
    ),
    (
        Word::Code,
        "code|answer|solution|secret|combination|combo|password|passcode|pin|lock|key|sequence",
    ),
    (
        Word::Code,
        "secret code|secret number|hidden number|correct code|right code|correct answer|right answer",
    ),
    (
        Word::Code,
        "correct combination|right combination|correct password|correct pin|correct sequence",
    ),
    (
        Word::Right,
        "right|correct|correctly|rightly|good|valid|true|accurate|accurately|ok|okay|well|wel",
    ),
    (
        Word::Right,
        "proper|properly|perfect|perfectly|match|matches|matching|matched|so is|so are|as is|as are",
    ),
    (
        Word::Wrong,
        "wrong|wrongly|incorrect|incorrectly|uncorrect|bad|badly|invalid|false|improper|improperly",
    ),
    (Word::Wrong, "poorly|ill|inaccurate|mismatched"),
    (Word::Same, "same|exact|rightful|appropriate|intended|exact same"),
    (Word::Different, "different|differently|differs|off|some other"),
    (
        Word::Place,
        "place|places|position|positions|spot|spots|slot|slots|location|locations|order|pos",
    ),
    (Word::Place, "placement|placements|positioning|placing|space|spaces|column|columns|box|boxes"),
    (Word::Placed, "placed|positioned|located|ordered|situated|put|slotted|arranged"),
    (
        Word::Present,
        "present|belongs|belong|appears|appear|occurs|occur|exists|exist|included|used|features",
    ),
    (
        Word::Present,
        "in common|shared|shares|code contains|code has|code includes|code uses|in it|in there",
    ),
    (Word::Absent, "absent|excluded|unused"),
    (
        Word::Exact,
        "where it belongs|where they belong|where it should be|where they should be|spot on",
    ),
    (
        Word::Exact,
        "exact match|exact matches|perfect match|perfect matches|where it goes|where it needs to be",
    ),
    (
        Word::Misplaced,
        "misplaced|mis placed|missplaced|miss placed|displaced|mispositioned|mislocated|elsewhere",
    ),
    (
        Word::Misplaced,
        "out of place|out of position|out of order|out of its place|out of their places",
    ),
    (
        Word::Misplaced,
        "out of its position|out of their positions|out of sequence|somewhere else|swapped",
    ),
    (Word::Not, "not|isnt|arent|doesnt|dont|nor"),
    (Word::A, "a|an"),
    (Word::The, "the|teh"),
    (Word::These, "these|those|they|them"),
    (Word::Its, "its|their|its own|their own|his"),
    (Word::In, "in|at|on|into|inside|within|part of|occupies|occupy|occupying"),
    (Word::Of, "of|out of|among|from"),
    (Word::Is, "is|was"),
    (Word::And, "and|&|plus|nd"),
    (Word::But, "but|yet|though|although|however|albeit|even though"),
    (Word::Colon, ":|="),
    (Word::Pause, ",|;|.|!|?|-|–|—|(|)|/|。|、|…|while|whereas"),
    (
        Word::Filler,
        "are|were|be|being|been|has|have|had|having|contains|contain|containing|includes|holds|with",
    ),
    (
        Word::Filler,
        "it|this|that|which|there|here|this one|you|your|we|i|my|got|get|gets|gives|shows|to|for|as",
    ),
    (
        Word::Filler,
        "sits|sit|sitting|stands|stand|standing|lies|lie|goes|go|does|do|found|guessed|guess|entered",
    ),
    (
        Word::Filler,
        "also|too|as well|at all|again|still|already|actually|indeed|really|sadly|unfortunately",
    ),
    (
        Word::Filler,
        "sorry|hint|clue|row|line|attempt|try|means|tells us|whose|whatsoever|absolutely|currently",
    ),
    (
        Word::Beyond,
        "or|either|if|unless|maybe|perhaps|probably|possibly|may|might|could|would|should|except",
    ),
    (
        Word::Beyond,
        "at least|at most|least|most|more|less|fewer|than|up to|about|almost|nearly|some|few|many",
    ),
    (
        Word::Beyond,
        "first|second|third|fourth|fifth|last|middle|left|next|on the right|to the right|sum|odd|even",
    ),
    (Word::Beyond, "<|>|≤|≥|≠|~|+|%|✓|✔|✅|✗|✘|❌|×|√"),
];
