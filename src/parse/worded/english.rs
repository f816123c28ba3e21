//! The English words of a clue, and the punctuation of every language.

use super::word::{Vocabulary, Word};

/// The lexer spells out contractions first, so `'s` is listed as "is", even where it is a possessive.
pub const WORDS: Vocabulary = &[
    (Word::Count(0), "zero"),
    (Word::Count(1), "one|single|a single|one single|lone|a lone|sole|one and only one"),
    (Word::Count(1), "one no.|1 no.|solitary|a solitary"),
    (Word::Count(2), "two|a pair of|a pair|a couple of"),
    (Word::Count(2), "two no.|2 no."),
    (Word::Count(3), "three"),
    (Word::Count(4), "four"),
    (Word::Count(5), "five"),
    (Word::Count(6), "six"),
    (Word::Count(7), "seven"),
    (Word::Count(8), "eight"),
    (Word::Count(9), "nine"),
    (Word::Count(10), "ten"),
    (
        Word::Zero,
        "none|nothing|no|nil|not a single|not a single one|not even one|not even a single|not a thing",
    ),
    (Word::Any, "any|anything|any one"),
    (
        Word::All,
        "all|every|each|everything|every one|everyone|each one|every single|every single one",
    ),
    (Word::All, "completely|totally|entirely|wholly|fully"),
    (Word::Both, "both"),
    (Word::Neither, "neither|neither one"),
    (
        Word::Another,
        "another|another one|other|other one|one other|one more|a further|an additional|an extra",
    ),
    (Word::Another, "a second one"),
    (
        Word::Rest,
        "others|rest|remaining|remainder|other ones|other digits|other numbers|everything else",
    ),
    (
        Word::Rest,
        "all other|all the other|all others|all the others|all the rest|every other|all else",
    ),
    (Word::Rest, "else|leftover|all remaining|all the remaining"),
    (
        Word::OfThem,
        "of them|of which|of these|of those|among them|among these|among which|including|amongst them|of whom",
    ),
    (Word::Altogether, "in total|in all|altogether|overall|a total of|total"),
    (Word::Only, "only|just|exactly|precisely|merely"),
    (
        Word::Digit,
        "digit|digits|number|numbers|numeral|numerals|figure|figures|ones|value|values|num|nums|nos",
    ),
    (
        Word::Digit,
        "nos.|integer|integers|character|characters|entry|entries|symbol|symbols|item|items|thing",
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
        Word::Code,
        "secret combination|final code|final answer|hidden code|real code|actual code|target|padlock|safe",
    ),
    (
        Word::Right,
        "right|correct|correctly|rightly|good|valid|true|accurate|accurately|ok|okay|well|wel",
    ),
    (
        Word::Right,
        "proper|properly|perfect|perfectly|match|matches|matching|matched|so is|so are|as is|as are",
    ),
    (Word::Right, "hit|hits|nailed|fits|fit|fine|a match|a hit|checks out|agrees|agree|counts"),
    (
        Word::Wrong,
        "wrong|wrongly|incorrect|incorrectly|uncorrect|bad|badly|invalid|false|improper|improperly",
    ),
    (Word::Wrong, "poorly|ill|inaccurate|mismatched"),
    (
        Word::Wrong,
        "erroneous|erroneously|mistaken|a miss|misses|duds|no good|useless|inappropriate",
    ),
    (Word::Same, "same|rightful|appropriate|intended|identical|corresponding|designated|assigned"),
    (Word::Different, "different|differently|differs|off|some other"),
    (Word::Different, "someone else is|each other is|one another is"),
    (
        Word::Place,
        "place|places|position|positions|spot|spots|slot|slots|location|locations|order|pos",
    ),
    (Word::Place, "placement|placements|positioning|placing|space|spaces|column|columns|box|boxes"),
    (Word::Place, "index|cell|cells|seat|seats|posn|arrangement|ordering"),
    (Word::Placed, "placed|positioned|located|ordered|situated|put|slotted|arranged"),
    (Word::Placed, "aligned|seated|sequenced"),
    (
        Word::Present,
        "present|belongs|belong|appears|appear|occurs|occur|exists|exist|included|used|features",
    ),
    (
        Word::Present,
        "in common|shared|shares|code contains|code has|code includes|code uses|in it|in there",
    ),
    (Word::Present, "contained|featured|shows up|show up|appearing|belonging|occurring|anywhere"),
    (Word::Absent, "absent|excluded|unused"),
    (Word::Absent, "ruled out|eliminated|crossed out|crossed off|nowhere"),
    (
        Word::Exact,
        "where it belongs|where they belong|where it should be|where they should be|spot on",
    ),
    (
        Word::Exact,
        "exact match|exact matches|perfect match|perfect matches|where it goes|where it needs to be",
    ),
    (
        Word::Exact,
        "exact|exactly right|exactly correct|completely correct|completely right|fully correct",
    ),
    (
        Word::Exact,
        "totally correct|dead on|including its position|including its place|where it is supposed to be",
    ),
    (
        Word::Exact,
        "where its supposed to be|where they are supposed to be|where they go|where they need to be",
    ),
    (Word::Exact, "where it ought to be|where it should|where they should"),
    (
        Word::Exact,
        "in the position it should be|in the place it should be|in the spot it should be",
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
    (
        Word::Misplaced,
        "misaligned|misordered|misarranged|mixed up|jumbled|shuffled|scrambled|switched|transposed",
    ),
    (
        Word::Misplaced,
        "but not here|but not there|needs to move|need to move|needs to be moved|need to be moved",
    ),
    (
        Word::Misplaced,
        "needs moving|need moving|must move|must be moved|has to move|have to move|should be moved",
    ),
    (
        Word::Misplaced,
        "need to change|needs to change|need to swap|need to switch|should be elsewhere|some place else",
    ),
    (
        Word::Misplaced,
        "should be in a different|should be in different|should be in another|should be somewhere else",
    ),
    (
        Word::Misplaced,
        "needs to be in a different|need to be in different|needs to be in another|someplace else",
    ),
    (
        Word::Misplaced,
        "just not there|just not here|in another digits place|in another number is place",
    ),
    (Word::Not, "not|isnt|arent|doesnt|dont"),
    (Word::A, "a|an"),
    (Word::The, "the"),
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
        Word::Filler,
        "stays|stay|remains|very|quite|nope|oops|alas|can be|will be|did|found to be|turns out",
    ),
    (
        Word::Filler,
        "rests|resides|lands|landed|falls|comes|makes|picked|chose|chosen|given|shown|listed",
    ),
    (
        Word::Filler,
        "somewhere|itself|themselves|respective|respectively|simply|definitely|this time|says|note|tip",
    ),
    (
        Word::Filler,
        "include|uses|use|yields|result|feedback|our|me|us|group|trio|triple|set of|this set",
    ),
    (
        Word::Beyond,
        "or|nor|either|if|unless|maybe|perhaps|probably|possibly|may|might|could|would|should|except",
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
    (
        Word::Beyond,
        "not exactly|not completely|not fully|not totally|not quite|not necessarily|never|without|now",
    ),
];
