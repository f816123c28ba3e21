title = BULLS & COWS
too-small = The window is too small: { $found }. The game needs { $needed }. Your round is kept.

thinking = Thinking
wait-review = Reviewing guess { $number } of { $guesses }
wait-puzzle = Making a puzzle
wait-solution = Working out the solution
list-and = { $first } and { $last }
list-or = { $first } or { $last }
clause-and = { $first }, and { $last }
clause-comma = {", "}
clause-semicolon = {"; "}
list-comma = {", "}
sentence-gap = {" "}
count-large = { $number } m
count-large-unit = 1000000
count-huge = { $number } bn
count-huge-unit = 1000000000
tag-practice = practice
tag-daily = daily { $date }
tag-unsaved = unsaved
tag-overtaken = with another window
tag-duel = duel
tag-chosen = set secret
tag-second-try = second try
tag-hard = hard
tag-tries = limit { $tries }
tag-no-limit = no limit
tag-assisted = assisted

## Rules

rules-length = { $length } digits
rules-repeats = repeats
rules-no-repeats = no repeats
rules-no-leading-zero = no leading 0
rules-bad-length = The length must be a number from 3 to 10.
rules-bad-range = The range must be two digits, lowest first, such as 1-6.
rules-too-few-digits = { $length } places but only { $available ->
        [one] 1 digit
       *[other] { $available } digits
    }: allow repeats, or widen the range.
rules-only-zero = The only digit is 0, and a leading zero is banned: no code is possible.

## Refused guesses

code-not-a-digit = '{ $character }' is not a digit.
code-wrong-length = A code needs { $expected } digits; this one has { $found }.
code-out-of-range = { $digit } is out of range: digits run { $range }.
code-repeated = { $digit } is there twice: digits can't repeat.
code-leading-zero = A code can't start with 0 under these rules.
guess-round-over = The round is over.
guess-already-played = You already played that, in row { $row }.
guess-hard = Hard mode: { $reason }
score-form = Write the score as 1A2B or 1,2: exact first, then misplaced.
score-too-large = { $score } can't exist: a code has only { $length } digits.
score-lone-b = { $count }B was read as 0 exact and { $count } misplaced. For bulls, write { $count }A.
score-ten = With ten digits, 10 could be two scores. Write 1A0B or 10A.
line-utf-16 = That input has zero bytes, so it is probably UTF-16 and not UTF-8. Send it as UTF-8.
line-escape = That line has an escape code, as an arrow key sends. Here only Backspace edits a line.
round-overtaken = This round has been played on in another window.
key-score = score
line-bare-return = That input ends its lines with CR alone. End them with LF or CRLF.
input-full = A code has only { $length } digits.
input-several-lines = That paste has several lines. Paste one guess at a time.

## The menu

menu-tagline = Crack the secret number
menu-how-many = How many digits?
menu-secrets = { $shown } possible { $count ->
        [one] secret
       *[other] secrets
    }
menu-good-play = good play: { $guesses } guesses
menu-good-play-about = good play: about { $guesses } guesses
menu-own-average = you: { $guesses }
menu-little-chance = limit { $tries } leaves little chance
menu-play = Play
menu-continue = Continue
menu-daily = Daily
menu-daily-done = done
menu-daily-streak = streak { $days }
menu-challenge = Enter a challenge code
menu-stats = Statistics
menu-puzzle = Crack the code
menu-reverse = The computer guesses or helps
menu-duel = Duel
menu-puzzles = Puzzles
menu-lessons-and-puzzles = Lessons and puzzles
menu-a-puzzle = puzzle
menu-lessons = Lessons
about-lessons = start here
about-core = 20 minutes
about-core-lesson = lesson { $number } of { $last }
about-easy = one row at a time
about-medium = compare rows
about-hard = suppose, then refute
menu-others = Friends and rivals
menu-duel-computer = Duel the computer
menu-duel-friend = Duel a friend here
menu-duel-network = Duel over the network
menu-friend = A friend here
menu-network = Over the network
menu-host = Host a duel
menu-join = Join a duel
menu-set-secret = Set a secret
menu-a-duel = duel
menu-a-helper = elsewhere
about-easy-rival = forgets a lot
about-medium-rival = slips now and then
about-perfect-rival = plays the solver's best
menu-options = Rules and options
menu-quit = Quit

## Options

option-repeats = Repeated digits
option-repeats-about = Whether a digit may appear more than once, in the secret and in guesses.
option-range = Digit range
option-range-about = Which digits are used. 1-6 with repeats is Mastermind, and 1-8 at 5 digits is Super Mastermind.
option-leading-zero = Leading zero
option-leading-zero-about = Whether a code may start with 0.
option-limit = Guess limit
option-limit-about = Standard is twice the length, plus two. Enter switches the limit off or on.
option-hard = Hard mode
option-hard-about = Every guess must fit the scores so far. One that doesn't is refused, at no cost.
option-check = Check as I type
option-check-about = Each row shows how it would stand if the digits that you type were the secret's.
option-left = Codes left
option-left-about = A column in the history: how many codes still fit after each guess.
option-bookkeeping = Automatic notes
option-bookkeeping-about = The notes mark all that any one row shows by itself. That is no hint.
option-language = Language
option-language-about = System follows your locale: Chinese there, and otherwise English.
option-colours = Colours
option-colours-about = High contrast is safe for colour blindness. Nothing is ever told by colour alone.
option-colours-banned = NO_COLOR is set, so no colours are drawn.
option-ascii = ASCII only
option-ascii-about = For terminals and fonts that draw boxes or pegs badly.
option-animation = Animation
option-animation-about = Whether the confetti of a win flies.
option-mouse = Mouse
option-mouse-about = Clicks and the wheel. While it is on, hold Shift to select text.
option-bell = Bell
option-bell-about = In a duel, it rings when a friend joins, and when your turn comes after a wait.
language-system = system
language-english = English
language-chinese = Simplified Chinese
language-traditional-chinese = Traditional Chinese
colours-terminal = the terminal's
colours-night = night
colours-paper = paper
colours-contrast = high contrast
colours-none = none
value-on = on
value-off = off
value-standard = standard ({ $guesses })
value-unlimited = none

## The round

turn = Guess { $number }
turn-of = Guess { $number } of { $limit }
round-entry = Your guess
round-begin = Type { $length } different digits and press Enter.
round-begin-repeats = Type { $length } digits and press Enter.
round-none-match = None of those digits is in the secret.
round-reading = It has { $exact } in the right place, { $misplaced } elsewhere.
round-all-misplaced = All { $length } digits are in the secret, and none is in its place.
round-only-misplaced = It has none in the right place, { $misplaced } elsewhere.
round-only-exact = It has { $exact } in the right place, none elsewhere.
history-title = History
history-more = { $counts } more
history-rows = { $count ->
        [1] row
       *[other] rows
    } { $rows }
column-guess = Guess
column-exact = Exact
column-misplaced = Misplaced
column-left = Codes left
column-left-short = Codes
coach-title = Coach
coach-offer-round = Stuck? Press h to build a guess, w for the next deduction, or b for the best guess.
coach-offer-puzzle = Stuck? Press h for the next step of reasoning.
primer-aim = Find the secret number. An example:
primer-exact = A, exact: { $digits } is in its right place
primer-misplaced = B, misplaced: { $digits } { $count ->
        [one] is
       *[other] are
    } elsewhere
primer-pegs = A score tells how many, never which.
label-secret = Secret
label-secret-was = The secret was
label-fits = A code that fits
label-one-order = In one order that fits
legend-exact = exact
legend-misplaced = misplaced
legend-typed = you typed it
legend-in-place = in place
legend-elsewhere = elsewhere
notes-title = Notes
notes-title-trial = In pencil
notes-title-of = { $name }'s notes
notes-place = { $place }{ $place ->
        [1] st
        [2] nd
        [3] rd
       *[other] th
    }
notes-legend-out = x no
notes-legend-in = ○ in
notes-legend-sure = ✓ sure
notes-legend-crowded = - blocked by a ✓
notes-legend-pencil = ? only pencilled
notes-need-focus = Press Tab to mark your notes with the keys.
ask-give-up-title = Give up?
ask-give-up = The secret is shown, and the round counts as lost.
ask-leave-title = Leave?
ask-leave = What you have done here will be thrown away.
ask-reset-title = Reset?
ask-reset-one = Your progress in lesson { $number }, "{ $title }", will be forgotten.
ask-reset-all = Your progress in every lesson will be forgotten.

## The result

verdict-won = { $guesses ->
        [one] You won with your first guess!
       *[other] You won in { $guesses } guesses!
    }
verdict-lost = { $guesses ->
        [one] You lost: your one guess is used up.
       *[other] You lost: all { $guesses } guesses are used up.
    }
verdict-given-up = { $guesses ->
        [0] You gave up.
        [one] You gave up after 1 guess.
       *[other] You gave up after { $guesses } guesses.
    }
result-challenge = Challenge { $code }
result-time = Time { $time }
working-title = How it scores
working-are-exact = { $digits } { $count ->
        [one] is
       *[other] are
    } in the right place.
working-are-misplaced = { $digits } { $count ->
        [one] is
       *[other] are
    } in the secret, but elsewhere.
working-nothing = None of these digits is in the secret.
working-places = Compare each place. Where the digits differ, tally both.
working-exact = Place { $place }: both are { $digit }. Exact so far: { $exact }.
working-differs = Place { $place }: the secret has { $hidden }, and the guess { $guessed }.
working-digits = Take the smaller tally of each digit.
working-minimum = Digit { $digit }: secret { $secret }, guess { $guess }, minimum { $least }.
working-total = Exact: { $exact }. Misplaced, the sum of the minimums: { $misplaced }.

## Hints

objection = If this were the secret, row { $row } would have scored { $would }, not { $did }.
objection-allowed = You may still play it.
check-met = met
check-heading = If { $code } were the secret
check-heading-short = If it's { $code }
check-heading-shortest = If so
check-needs = needs
check-uses-in-place = you use { $digits } in place
check-uses-elsewhere = you use { $digits } elsewhere
check-uses-both = you use { $in_place } in place, and { $elsewhere } elsewhere
check-uses-none = you use none of it
check-exact = { $number } exact
check-misplaced = { $number } misplaced
check-too-many = { $amount } too many
check-too-few = { $amount } too few
check-line-open = it needs { $needs }: open
check-line-broken = { $reason }: broken
codes-left = { $shown } { $count ->
        [one] code
       *[other] codes
    } left.
codes-left-few = { $count } { $count ->
        [one] code
       *[other] codes
    } left: { $codes }.
hint-nothing-proven = Nothing is proven yet.
hint-nothing-new = No short step is left.
hint-wrong-note = Your note that { $note } is wrong.
hint-by-the-rules = The rules don't allow it.
hint-corrected = The note now says that { $facts }.
probe-cannot-win = The code { $guess } can't be the secret: it doesn't fit row { $row }.
probe-typical = It is worth playing because it splits the codes better: it leaves { $ours } on average, and { $rival }, which fits, leaves { $theirs }.
probe-worst = It is worth playing because it splits the codes better: it leaves { $ours } at worst, and { $rival }, which fits, may leave { $theirs }.
probe-sooner = It is worth playing because it splits the codes into groups that are quicker to finish than those of { $rival }, which fits.
probe-no-edge = If you prefer a code that fits, { $rival } is about as good.
probe-chance = It is worth playing because { $rival }, which fits, gives only { $chance }.
hint-best = Best guess: { $guess }. Of { $before } codes it leaves { $typical } on average, and { $worst } at worst.
hint-best-estimate = Best guess: { $guess }. Of { $before } codes it leaves an estimated { $typical } on average.
hint-best-settles = Best guess: { $guess }. Its score will tell which of the { $before } codes is the secret.
hint-best-only = Best guess: { $guess }. It is the only code that fits.
chance = { $winnable } { $count ->
        [one] chance
       *[other] chances
    } in { $codes }
hint-best-chance = Best guess: { $guess }. { $left ->
        [one] It is your last, and it
       *[other] With { $left } guesses left, this
    } gives you { $chance }.
hint-best-sure = Best guess: { $guess }. With { $left } guesses left, it makes the win sure.
hint-one-at-a-time = The code is nearly found, but any guess that fits would test just one candidate. Play one that can't win, and tests several at once. Try { $code }
hint-fits-at-a-risk = A code that fits would throw away a chance here: even { $fitting } gives only { $chance }.
hint-sure-instead = A guess that can't win tells them apart, and makes the win sure. Try { $code }
hint-likelier-instead = A guess that can't win tells more of them apart, and gives { $chance }. Try { $code }

## Building a guess that fits. The code must stay the last word of fit-open-try and fit-offer.

fit-open = There is no row to fit yet.
fit-open-alike = Any code will do.
fit-open-different = Different digits tell the most.
fit-open-repeating = Under these rules a score tells most if some digits repeat, so open with { $count ->
        [one] one digit
       *[other] { $digits } different ones
    }.
fit-open-try = Try { $code }
fit-begin-many = { $codes } codes fit every row.
fit-begin-few = Only { $codes } codes fit every row.
fit-begin-one = Only one code fits every row.
fit-plan = Let's build a guess: first its digits, then their places.
fit-plan-places = The digits are known, so let's find their places.
fit-recall-all = The digits are { $digits }.
fit-recall-in = Take { $digits }.
fit-recall-out = Leave out { $digits }.
fit-so-far = In place so far: { $pattern }
fit-row = Row { $row } has { $counted }.
fit-row-held = Row { $row } has { $counted }, counting our { $held }.
fit-take = That leaves no choice: take { $digits }.
fit-try = Try { $digits }. Then { $others }.
fit-try-instead = From row { $row }, try { $digits } instead. Then { $others }.
fit-keep = Only { $digits } will do. Keep { $count ->
        [one] it
       *[other] them
    } in place: { $pattern }
fit-try-keeping = Try keeping { $digits } where the row has { $count ->
        [one] it
       *[other] them
    }: { $pattern }
fit-keep-instead = From row { $row }, keep { $digits } in place instead: { $pattern }
fit-rows = { $count ->
        [one] Row
       *[other] Rows
    } { $rows }
fit-several-rows = Several rows
fit-none-right = { $rows } { $count ->
        [one] has
       *[other] have
    } no right digit
fit-none-exact = { $rows } { $count ->
        [one] has
       *[other] have
    } no exact digit
fit-enough-right = { $rows } { $count ->
        [one] needs
       *[other] need
    } no more right digits
fit-enough-exact = { $rows } { $count ->
        [one] needs
       *[other] need
    } no more exact digits
fit-so = { $reason }, so { $result }.
fit-leave-out = leave out { $digits }
fit-no-more = take no more { $digits }
fit-plural = { $digit }s
fit-barred-many = the digits still to place can't stand where they stood there
fit-row-would = Then row { $row } would have { $would }. It has { $has }.
fit-row-short = Then row { $row } could have only { $could }. It has { $has }.
fit-too-many = Then the code would have more than { $length } digits.
fit-too-few = Then fewer than { $length } digits would be left for the code.
fit-no-place = Then { $digit } would have no place left.
fit-back-up-digits = So back up, and undo the choice of { $digits }.
fit-back-up-places = So back up, and undo the placing of { $digits }.
fit-fill-new = No row needs another right digit. Fill up with { $digits }, which no row has tried.
fit-fill-again = No row needs another right digit. Fill up with { $digits }: that changes no row's count.
fit-fill-places = No row needs another exact digit. Put { $digits } where no row had them: { $code }
fit-last-place = One place is left, and { $digit } takes it: { $code }
fit-check = Now check. If { $code } were the secret, { $scores }, just as on the board.
fit-scores = { $guess } would score { $score }
fit-noting = First, the notes.
fit-noting-digits = { $reason }, so cross those digits out.
fit-noting-places = { $reason }, so cross each digit out of the place that it had there.
fit-check-scores = Now check. If { $code } were the secret, the rows would score { $scores }, just as on the board.
fit-check-all = Now check. If { $code } were the secret, every row would score just as on the board.
fit-offer = It fits every row, so it could win. Try { $code }
fit-right = { $count ->
        [0] no right digit
        [one] one right digit
       *[other] { $number } right digits
    }
fit-exact = { $count ->
        [0] no exact digit
        [one] one exact digit
       *[other] { $number } exact digits
    }
fit-copies = { $number } { $digit }s
fit-more-copies = { $count ->
        [one] another { $digit }
       *[other] { $number } more { $digit }s
    }

## The review

review-title = Review
column-score = Score
column-lost = Lost
column-luck = Luck
review-headline = { $lost }; { $luck }.
review-lost = { $guesses } guesses lost by your choices
review-lost-none = No guesses lost
review-lost-little = Under 0.1 guesses lost by your choices
review-luck-gave = luck saved you { $guesses }
review-luck-took = bad luck cost you { $guesses }
review-luck-even = luck was even
review-par = Perfect play averages { $average }.
review-par-unfinished = Perfect play averages { $average }, and { $more } from here.
review-par-chance = Perfect play has { $chance }.
review-unproven = ~ is an estimate: perfect play is unproven here.
review-flawless = Flawless: every guess was as good as the best.
review-all-fit = Well played: every guess fit every row.
review-well-played = Well played: no habit cost you much.
review-all-fit-slowly = Every guess fit every row, though sharper ones would have been quicker.
review-small-losses = No one habit cost you much, but the small losses added up.
review-hinted = These were the coach's guesses, so play the next round on your own to see how you do.
review-fits = It fit every row.
review-sharper = The guess { $best } is sharper, by { $guesses } guesses on average.
review-best-cannot-win = The code { $best } could not have won, and is only a test.
review-best-leaves-fewer = The code { $best } could not have won, but at worst it leaves { $ours }, not { $theirs }.
review-lesson = Press l for lesson { $number }: { $title }
advice-alone = Your guess { $advice }.
advice-with-credit = Every guess fit, but { $advice }.
advice-ruled-out-digit = Row { $row } had nothing right, yet { $guess } used its { $digits }: cross out every digit of such a row, and leave them out.
advice-ruled-out-place = Row { $row } had nothing exact, yet { $guess } left its { $digits } in place: move every digit that you keep from such a row.
advice-moved-digit = Row { $row } had nothing misplaced, yet { $guess } moved its { $digits }: keep a digit of such a row where it is, or drop it.
advice-repeats = Row { $row } had { $did } right, yet { $guess } shares { $would } with it: count a repeated digit only as often as both codes have it.
advice-kept = Row { $row } had { $did } right, yet { $guess } kept { $count ->
        [0] none
       *[other] { $would }
    } of its digits: keep just as many of each row as it had right.
advice-wrong-exacts = Row { $row } had { $did } exact, yet { $guess } left { $count ->
        [0] none
       *[other] { $would }
    } of its digits in place: leave just as many in place as were exact.
advice-told-nothing = { $guess } could tell you nothing, as its score was certain already: test a digit or a place that is still in doubt, as { $better } does
advice-told-nothing-dead = { $guess } used { $digits }, which { $count ->
        [one] was
       *[other] were
    } out, and could tell you nothing: test a digit or a place that is still in doubt, as { $better } does
advice-too-few-digits = { $guess } tried { $count ->
        [0] no new digit
        [one] only one new digit
       *[other] only { $own } new digits
    }: try more different digits early, as { $better } does
advice-one-at-a-time = { $guess } tested just one candidate when the code was nearly found: test several at once, as { $better } does, even if that can't win
advice-one-when-settled = { $guess } tested just one of { $codes } candidates when { $pattern } was settled: test several at once, as { $better } does, even if that can't win
advice-thrown-chance = { $guess } left you only { $chance } of winning in time: near the limit, list the codes that fit, and play what tells them apart, as { $better } does
advice-too-alike = { $guess } changed only { $changed } { $count ->
        [one] place
       *[other] places
    } of row { $row }: change more at once, as { $better } does, and the score will tell you more
advice-weak-opening = { $guess } was a slow opening under these rules: open with the pattern of { $better }, in any digits
advice-weak-choice = { $guess } told you little, as its score was easy to foresee: choose a guess whose score you can't predict, such as { $better }
advice-gave-up = The only mistake was to give up: when nothing is certain, play any code that fits every row.
review-solver = The solver needs { $guesses ->
        [one] 1 guess
       *[other] { $guesses } guesses
    } for this secret.
review-solver-lost = The solver runs out of guesses on this secret.
review-solver-guesses = It plays { $guesses }.
split-heading = Codes left after each score, of { $codes }, for { $guess } beside the best guess, { $best }.
split-chart-heading = Codes left of { $codes }, by score. Shorter bars are better; › is the score it got.
split-own = Played: { $guess }
split-best = Best: { $guess }
split-few = The codes left were { $codes }.
key-why = why
key-table = table
review-certain = After guess { $row } the answer was certain.
review-certain-from-start = The answer was certain from the start.
review-never-certain = At the last guess, { $codes } codes were still possible.
mistake-broke = The guess { $guess } broke row { $row }, which would have scored { $would }, not { $did }.
mistake-dead = The { $count ->
        [one] digit { $digits } was
       *[other] digits { $digits } were
    } already out.
mistake-overlooked = It was already provable that { $facts }.
cost-none = Playing { $guess } is as good as the best: it costs nothing.
cost-tiny = Playing { $guess } costs under 0.01 guesses more than the best, on average.
cost-some = Playing { $guess } costs { $average } guesses more than the best, on average.
cost-whole = Playing { $guess } costs 1 whole guess more than the best.
cost-every-chance = Playing { $guess } can't win in time: it throws away a chance of 1 in { $codes }.
cost-sure-win = Playing { $guess } gives { $chance }, where the best guess makes the win sure.
cost-chances = Playing { $guess } gives { $chance }, where the best guess gives { $best }.
review-best-was = The best was { $best }.
review-legend = ★ best  ! costly  ✓ answer certain
grade = Grade { $grade }.
grade-short = Grade { $grade }
advice-heuristic = It is a heuristic choice, not proven best.
review-counts = From { $before } codes to { $after }.
review-told-nothing = It told you nothing new.
review-hit = The right one of { $before } codes.
review-took-it = Only one code was left, and you played it.
review-missed-it = Only { $best } was still possible, so this guess was wasted.
review-skill-best = The best guess there.
review-skill-equal = As good as the best guess, { $best }.
review-skill-good = A good guess; the coach's choice was { $best }.
review-skill-weak = Playing { $best } would have told you more.
review-lucky = The score was lucky.
review-even = Luck was about even.
review-unlucky = The score was unlucky.

## The computer guesses

reverse-entry = The best guess
reverse-own-entry = The guess that you played
reverse-fix-entry = Correct row { $row }
reverse-secret-entry = Your code
reverse-begin = Think of a code, or play elsewhere. Type the score of this guess, or first the guess that you played.
reverse-next = Type the exact count, then the misplaced.
reverse-own-guess = Type the guess that you played, and then its score.
reverse-fix = Type its right score, or first another guess.
reverse-out = No guess is left.
reverse-doubt = { $others ->
        [0] '{ $text }' was not used, and could change the answer. Delete goes on without it.
       *[other] '{ $text }' and { $others } more were not used, and could change the answer. Delete goes on without them.
    }
score-need-both = Type two counts: exact, then misplaced.
reverse-impossible = { $score } can't exist: no code gives that against { $guess } under these rules.
reverse-clash = { $count ->
        [1] No code fits row { $rows }.
       *[other] Rows { $rows } clash: no code fits them together.
    }
reverse-clash-keys = Correct one, or press s to tell your code.
reverse-secret = Type the code that you had in mind, to see which score was wrong.
reverse-wrong = Row { $row } was wrong: { $guess } scores { $would }, not { $did }.
reverse-enter-corrects = Enter corrects it.
reverse-several-wrong = Rows { $rows } were wrong. Enter corrects the one picked.
reverse-solved = { $guesses ->
        [one] Got it with the first guess!
       *[other] Got it in { $guesses } guesses!
    }
column-right-answer = Correct

## Crack the code

puzzle-clues = Clues
puzzle-count = { $clues ->
        [0] {""}
        [one] 1 clue
       *[other] { $clues } clues
    }
puzzle-entry = Your answer
puzzle-begin = Exactly one code fits all the clues. Which?
puzzle-solved = You cracked the code!
puzzle-fits = It fits every row!
puzzle-given-up = You gave up.
ask-reveal = The answer is shown.
level-easy = Easy
level-medium = Medium
level-hard = Hard
level-random = Any level
level-own = Your own clues
puzzle-several = { $codes } codes fit these clues. Find any one of them.
puzzle-digits = Which { $length } of the digits { $range } are in the secret? Type them in any order.
puzzle-wrong-digits = With those digits, row { $row } would have { $would } right, not { $did }.
puzzle-digits-found = Right: the digits are { $digits }!
puzzle-one-of = one of { $codes } that fit
puzzle-step = Step { $number } of { $steps }
puzzle-too-small-easy = These rules ({ $rules }) have too few codes for an easy puzzle. Allow more digits.
puzzle-too-small-medium = These rules ({ $rules }) are too small for a medium puzzle: none was found that needs rows compared. Allow more digits or places.
puzzle-too-small-hard = These rules ({ $rules }) are too small for a hard puzzle: none was found that needs a supposition. Allow more digits or places.
puzzle-clash = No code fits: { $count ->
        [one] row { $rows } can't be right
       *[other] rows { $rows } clash
    }. Check the clues, and whether digits may repeat.
puzzle-needs-repeats = No code fits without repeats, but these clues can be met if a digit may repeat.
clue-sentence = { $guess }: { $meaning }.
clue-nothing = nothing is right
clue-exact = { $count ->
        [1] one digit is right, and in the right place
       *[other] { $exact } digits are right, and in the right places
    }
clue-misplaced = { $count ->
        [1] one digit is right, but in the wrong place
       *[other] { $misplaced } digits are right, but in the wrong places
    }
clue-both = { $count ->
        [1] one digit is
       *[other] { $exact } digits are
    } right and in place, and { $misplaced } more right but in the wrong place
own-entry = The next clue
own-begin = Paste a puzzle just as it was posted, or type a guess and its score, such as 682 1A0B.
own-one = Exactly one code fits. Check the rows, then press Enter to solve it, or w to be walked through it.
own-several = { $codes } codes fit so far. Add a clue, or press Enter to solve it as it is.
own-unread = Not used: { $count }
own-correct-row = In place of row { $row }
own-correct-line = In place of this line
own-mend-first = Some lines could change the answer. Press Enter to correct them, or g to go on without them.
own-none-read = No clue was found in that. A clue is a guess and its score, such as 682 1A0B.
own-allow-repeats = Press Tab to allow repeats.

## Facts. A place is an ordinal.

ordinal = { $number ->
        [1] first
        [2] second
        [3] third
        [4] fourth
        [5] fifth
        [6] sixth
        [7] seventh
        [8] eighth
        [9] ninth
       *[other] tenth
    }
number = { $count ->
        [0] none
        [1] one
        [2] two
        [3] three
        [4] four
        [5] five
        [6] six
        [7] seven
        [8] eight
        [9] nine
        [10] ten
        [11] eleven
        [12] twelve
        [13] thirteen
        [14] fourteen
        [15] fifteen
        [16] sixteen
        [17] seventeen
        [18] eighteen
        [19] nineteen
        [20] twenty
       *[other] over twenty
    }
count-digits = { $count ->
        [0] no digit
        [one] one digit
       *[other] { $number } digits
    }
count-right = { $count ->
        [0] no right digit
        [one] one right digit
       *[other] { $number } right digits
    }
count-exact = { $count ->
        [0] no exact digit
        [one] one exact digit
       *[other] { $number } exact digits
    }
count-misplaced = { $count ->
        [0] no misplaced digit
        [one] one misplaced digit
       *[other] { $number } misplaced digits
    }
count-more-right = { $number } more right { $count ->
        [one] digit
       *[other] digits
    }
count-more-exact = { $number } more exact { $count ->
        [one] digit
       *[other] digits
    }
count-only = { $count ->
        [0] none
       *[other] { $number }
    }
count-at-most = at most { $amount }
count-times = { $count ->
        [1] once
        [2] twice
       *[other] { $number } times
    }
count-places = { $number } { $count ->
        [one] place
       *[other] places
    }
fact-in = { $digits } { $count ->
        [one] is
       *[other] are
    } in
fact-out = { $digits } { $count ->
        [one] is
       *[other] are
    } out
fact-and-out = { $digits } { $count ->
        [one] is
       *[other] are
    } out
fact-ruled-out = { $digits } { $count ->
        [one] is
       *[other] are
    } out
fact-at-least = { $digits } { $count ->
        [one] is
       *[other] are each
    } in at least { $times }
fact-at-most = { $digits } { $count ->
        [one] is
       *[other] are each
    } in at most { $times }
fact-copies = { $count ->
        [one] { $digit }
       *[other] { $number } { $digit }s
    }
fact-more-copies = { $count ->
        [one] another { $digit }
       *[other] { $number } more { $digit }s
    }
fact-spot = the { $digit } in { $place } place
fact-at = { $digit } is { $place }
fact-not-at = { $digit } is not { $places }
fact-only-at = { $digit } can only be { $places }
fact-at-or-out = { $digit } is { $count ->
        [one] { $places } or out
       *[other] out or else { $places }
    }
fact-only-digits = the { $place } digit is { $digits }
fact-not-as-in-row = none of { $digits } is where row { $row } has it
fact-places-left = the places, in order, can hold { $places }
fact-no-repeats = no digit is in twice

## Reasons. A right digit is one that is in the secret, exact or misplaced. A count is a word.

reason-so = So { $facts }.
reason-thus = So { $facts }.
reason-then = So { $facts }.
reason-and = We know that { $facts }.
reason-given = By now, { $facts }.
reason-suppose = Suppose { $facts }.
reason-refuted = That can't be, so { $facts }.
reason-search = There is no short reason for what follows.
reason-search-short = This has no short reason.
reason-search-shows = Checking every code that fits shows that { $facts }.
reason-search-clash = There is no short reason, but checking every code finds none that fits rows { $rows }.
reason-nothing-matches = Nothing in row { $row } is right.
reason-all-found = Every digit of row { $row } is right, and that is the whole secret.
reason-none-exact = No digit of row { $row } is in its right place.
reason-row = Row { $row } has { $has }.
reason-row-full = Row { $row } has only { $has }, and { $count ->
        [one] that is
       *[other] those are
    } { $digits }.
reason-spare-copies = The row has another { $digits }, which gets nothing.
reason-row-but = Row { $row } has { $has }, but { $facts }.
reason-exact-only = Row { $row } has { $has }, and only { $digits } can still be exact there.
reason-none-misplaced = Row { $row } has nothing misplaced: each of its digits is exact or out.
reason-misplaced-full = Row { $row } has only { $has }: { $digits }. Each of its other digits is exact or out.
reason-misplaced-needed = Row { $row } has { $has }, and only { $digits } can be misplaced there.
reason-code-full = That makes all { $length } digits: { $digits }.
reason-only-these = The secret needs { $length } digits, and all that is left is { $digits }.
digit-needs = The { $digits } { $count ->
        [one] needs a place
       *[other] need places
    }
reason-only-place = { $needs }, but { $why }.
reason-last-place = { $needs }, and every other place is taken.
reason-one-place = { $needs }, and every other place is taken or ruled out.
reason-every-place = { $needs }, and fill the secret.
reason-no-place = There is no place for { $digit }: { $why }.
reason-only-digit = Only { $digit } is left for the { $place } place.
reason-only-digit-of = Of the digits left, { $digits } can't be { $place }. That leaves only { $digit }.
cause-elsewhere = { $digit } is already { $places }
cause-taken = { $digit } is not { $place } ({ $occupant } is)
cause-room = { $digits } { $count ->
        [one] is
       *[other] are each
    } ruled out of all but { $places }
cause-exact = { $digits } { $count ->
        [one] is
       *[other] are
    } exact
cause-confined = { $digits } can stand nowhere else
cause-barred = it can't be { $places }
cause-filled = the { $places } { $count ->
        [one] place is
       *[other] places are
    } taken
sum-apart = Rows { $rows } share no digit, and have { $has } in all.
sum-share-out = Rows { $rows } share only { $digits }, ruled out already, and have { $has } in all.
sum-once = Counting { $digits } once, rows { $rows } have { $has } in all.
sum-in-all = Rows { $rows } have { $has } in all.
sum-besides = Besides { $digits }, rows { $rows } have { $has } in all.
sum-whole = That is the whole secret, with nothing from outside { $count ->
        [one] that row
       *[other] those rows
    }.
sum-whole-with = Together with { $digits }, that is the whole secret, with nothing else from outside { $count ->
        [one] that row
       *[other] those rows
    }.
sum-whole-copies = That is the whole secret, which can have no digit more often than a row has it.
sum-rest-needed = The secret needs { $rest } more from outside { $count ->
        [one] that row
       *[other] those rows
    }, where all that is left is { $digits }.
sum-none-twice = No other digit is left, so that only just makes { $length }. Counting { $shared } in both rows would leave the secret short.
sum-none-twice-with = Adding { $digits } from outside only just makes { $length }. Counting { $shared } in both rows would leave the secret short.
sum-twice = The secret has only { $length }, so { $twice } must be in both rows: { $shared }. That leaves no room outside those rows.
sum-twice-with = With { $digits } that is { $sum }, not { $length }. So { $twice } must be in both rows: { $shared }. No more can be added.
sum-only-twice = Only { $digits } can count in both.
exacts-every-place = Each place
exacts-these-places = Their digits can be exact only in the { $places } { $count ->
        [one] place, which
       *[other] places, and each place
    }
exacts-once = { $places } can give one.
exacts-twice = { $places } can give one, or two where the rows agree ({ $agreed }).
exacts-just-enough = That is just enough, if each holds one row's digit.
compare-swap = Row { $more } has the digits of row { $fewer }, but { $gained } in place of { $lost }, and it gets { $lead } more right.
compare-differ = Row { $more } differs from row { $fewer } only in { $places } place, and has { $lead }.
compare-among = Row { $row } has { $has } among { $digits }.
compare-among-besides = Besides { $found }, row { $row } has { $has } among { $digits }.
compare-subset = Row { $row } has those too, and only { $has }, so its other digits give it none.
compare-subset-with = Row { $row } shares those. With { $found }, it then has its { $has }, and needs no more.
compare-ahead = Row { $more } has { $lead } than row { $fewer }.
compare-ahead-besides = Leaving { $found } aside, row { $more } has { $lead } than row { $fewer }.
compare-own = Where they differ, only { $own } can put row { $row } ahead.
compare-own-and-theirs = Where they differ, only { $own } can put row { $row } ahead, and row { $fewer } must get nothing from { $theirs }.
compare-nothing-own = Nothing is left that could put row { $row } ahead.
pointer-right = Count the right digits that { $count ->
        [one] row { $rows } still needs
       *[other] rows { $rows } still need
    }.
pointer-exact = Count the exact digits that { $count ->
        [one] row { $rows } still needs
       *[other] rows { $rows } still need
    }.
pointer-misplaced = Count the digits that can be misplaced in row { $rows }.
pointer-sum = Set the right digits of { $count ->
        [one] row
       *[other] rows
    } { $rows } against the secret's { $length }.
pointer-room = Count what is left for the { $length } places.
pointer-places = Rows { $rows } have only just enough open places for their exact digits.
pointer-clash = Then too few or too many digits would be left for the { $count ->
        [one] score of row
       *[other] scores of rows
    } { $rows }.
clash-surplus = Then row { $row } would have { $would }: { $digits }. It has { $actual }.
clash-short = Then row { $row } would have { $would }, as { $facts }. It has { $actual }.
clash-only = Then row { $row } would have { $would }: { $digits }. It has { $actual }.
clash-exact-none = Then row { $row } would have no exact digit, as each is ruled out where it stands. It has { $actual }.
clash-misplaced-none = Then row { $row } would have no misplaced digit, as each is exact or out. It has { $actual }.
clash-too-many = Then the secret would have { $would }: { $digits }. It has { $length }.
clash-too-few = Then the secret would have at most { $would }: { $digits }. It has { $length }.
clash-all-out = Then every digit would be out. The secret has { $length }.
clash-no-place = { $needs }, but would have { $count ->
        [one] none
       *[other] too few
    }: { $why }.
clash-no-digit = Then the { $place } place would be empty: every digit is out, or used elsewhere.
clash-no-digit-of = Then the { $place } place would be empty: { $digits } can't be { $place }, and no other digit is left.
clash-sum-nothing-left = No other digit is left, so the secret would have at most { $most }. It has { $length }.
clash-sum-few = With only { $digits } left to add, the secret would have at most { $most }. It has { $length }.
clash-sum-many = Then the secret would have at least { $least }. It has { $length }.
clash-sum-many-with = With { $digits }, the secret would have at least { $least }. It has { $length }.
clash-subset = Row { $row } shares those, so it would have { $would }. It has { $has }.
clash-subset-with = Row { $row } shares those, so with { $found } it would have { $would }. It has { $has }.
clash-lead = Only { $own } can put row { $row } ahead, so it would lead by at most { $most }, not { $lead }.
clash-exacts = That would make at most { $most }, not { $wanted }.
clash-one-place = Then { $digits } would share the { $place } place. It holds one digit.
clash-many-places = Then { $digit } would be { $places }. It can have only { $most } of those places.
clash-facts = Then it would follow that { $facts }. Those can't all be true.
clash-already-shown = That can't be, yet the steps above show that { $facts }.

## Saving

store-trouble = Can't use { $file }: { $cause }.
store-unsaved = Play goes on unsaved, and the file is left as it is.
store-no-folder = there is no home folder; set BULLS_DATA_DIR
store-read-only = it is read-only, or its folder is
store-full = the disk is full
store-busy = another program keeps it locked
store-damaged = it is damaged, or no database
store-newer = it is from a newer release of bulls
store-other = { $cause } (is the disk full, or the path wrong?)
store-foreign = it is another program's database
store-is-folder = it is a folder, not a file
store-bad-row = { $row } in it can't be read
store-round = round { $number }
store-puzzle = puzzle { $number }
store-duel = duel { $number }
store-helper = game played elsewhere
store-lesson = lesson "{ $name }"
store-setting = setting "{ $name }"
store-skipped = Saved { $row } can't be read. It is skipped, and left as it is.
store-will-retry = Play goes on unsaved for now, and saving will be tried again.
store-lost = It still could not be saved, so your latest play is left unsaved.
clock-unknown-zone = The time zone in TZ can't be read, so the daily follows the date in UTC.
notice-practice = You have played this secret before, so this is practice, and is not counted.
notice-second-try = You have seen this answer, so this is a second try, and is not counted.
notice-goes-on = You have begun this game already, so it goes on where you left it.

## The calendar of dailies. A weekday's number counts from Monday.

calendar-title = Daily calendar
calendar-month = { $month ->
        [1] January
        [2] February
        [3] March
        [4] April
        [5] May
        [6] June
        [7] July
        [8] August
        [9] September
        [10] October
        [11] November
       *[12] December
    } { $year }
calendar-weekday = { $number ->
        [1] Monday
        [2] Tuesday
        [3] Wednesday
        [4] Thursday
        [5] Friday
        [6] Saturday
       *[7] Sunday
    }
calendar-short-weekday = { $number ->
        [1] Mon
        [2] Tue
        [3] Wed
        [4] Thu
        [5] Fri
        [6] Sat
       *[7] Sun
    }
calendar-first-day = the first of the month
calendar-today = today
calendar-day = { $date }, { $name }: { $facts }
calendar-unplayed = unplayed
calendar-begun = begun
calendar-late = played late
calendar-streak = Streak { $current } · best { $best }
daily-next = Next daily in { $hours ->
        [0] { $minutes } min
       *[other] { $hours } h { $minutes } min
    }
daily-waiting = Today's daily is waiting
daily-own = You
daily-solver = The solver
calendar-plain-help = To play a day, run bulls daily --date YYYY-MM-DD. A day played late doesn't mend a streak.
key-calendar = calendar
key-day = day
key-month = month
help-calendar =
    Streak | The days in a row whose daily you began on its own date, and won. A day played late doesn't mend it

## Sharing

share-heading = Share
share-title = Bulls & Cows { $outcome }
share-copied =
    Copied, if your terminal allows it. If not, select it here.
    In tmux, copying takes: set -s set-clipboard on
challenge-title = Challenge code
challenge-about = Type or paste a code to play the same rules and secret as a friend.
challenge-bad-character = A challenge code never has '{ $character }' in it.
challenge-bad-length = A challenge code has 16 or 20 characters; this one has { $found }.
challenge-mistyped = That challenge code has a mistyped character.

## Statistics

stats-none = No finished rounds yet.
stats-position = { $number } of { $count }
stats-record = Record
stats-unassisted = Unaided
stats-assisted = Assisted
stats-played = Played
stats-won = Won
stats-lost = Lost
stats-abandoned = Abandoned
stats-abandoned-count = Abandoned: { $count }
stats-unfinished = { $count } can be resumed.
stats-win-rate = Win rate
stats-streak = Streak
stats-best-streak = Best streak
stats-best = Fewest guesses
stats-average = Average guesses
stats-solver = Solver's average
stats-about = about { $figure }
stats-grade = Average grade
stats-grade-rising = Improving: grade { $recent } in the last { $rounds }, up from { $earlier }.
stats-grade-falling = Slipping: grade { $recent } in the last { $rounds }, down from { $earlier }.
stats-grade-steady = Steady: grade { $recent } in the last { $rounds }, against { $earlier } before.
stats-histogram = Guesses to win
stats-histogram-assisted = Guesses to win, assisted
stats-best-times = Best times, unaided
trend-title = Guesses lost in each round: lower is better
trend-promise = A chart comes after { $needed } unaided rounds, not counting any given up ({ $rounds }/{ $needed }).
trend-working = Your older rounds are being judged.
trend-pending = older rounds to judge: { $count }
trend-oldest = { $count } rounds ago
trend-latest = latest
trend-round = round
trend-beyond = more
trend-average = average of { $rounds }
trend-perfect = perfect play
trend-improving = Improving: { $recent } guesses lost on average in the last { $rounds } rounds, down from { $earlier }.
trend-slipping = Slipping: { $recent } guesses lost on average in the last { $rounds } rounds, up from { $earlier }.
trend-steady = Steady: { $recent } guesses lost on average in the last { $rounds } rounds, against { $earlier } before.
trend-habit = Costliest mistake: { $mistake } ({ $times } of { $rounds } rounds).
trend-no-habit = No mistakes to speak of lately.
habit-ruled-out-digit = using a digit that was ruled out
habit-ruled-out-place = leaving a digit in a ruled-out place
habit-moved-digit = moving a digit that had to stay or go
habit-miscounted-repeats = miscounting repeated digits
habit-too-few-kept = keeping too few of a row's digits
habit-too-many-kept = keeping too many of a row's digits
habit-wrong-exacts = leaving too many or too few in place
habit-told-nothing = a guess that could tell nothing
habit-too-few-digits = trying too few different digits early
habit-one-at-a-time = trying one candidate at a time
habit-thrown-chance = throwing away a chance near the limit
habit-weak-choice = a guess that tells too little
habit-gave-up = giving up
plain-trend = Guesses lost, latest last (perfect play loses 0): { $losses }
plain-trend-pending = Older rounds still to judge: { $count }. Statistics in the full-screen game does them all.
stats-trend-words = Average of the last { $wins }: { $recent }. Of all wins: { $overall }.
stats-totals = All rules: { $played } played, { $won } won.
stats-daily = Daily streak: { $current }, best { $best }.
stats-solved = Solved
stats-best-time = Best
stats-average-time = Average
stats-duels = Duels
stats-duels-won = Won
stats-duels-drawn = Drawn
stats-duels-lost = Lost
stats-duels-unfinished = Unfinished, over the network: { $count }
stats-chosen = Secrets that someone set
stats-chosen-totals = { $played } played, { $won } won
past-title = Past games
past-daily = daily
past-unfinished = unfinished
past-won = won in { $guesses }
past-lost = lost
past-duel-won = won
past-duel-lost = lost
past-duel-drawn = draw
past-solved = solved
past-puzzle = puzzle
past-no-such-puzzle = There is no puzzle { $label }. bulls review lists them.
past-puzzle-open = Puzzle { $label } is not over yet.
past-not-resumable = There is no unfinished game { $label }. bulls review lists them all.
past-puzzle-solved = Puzzle { $label } was solved without a hint. bulls review { $label } shows its solution.
past-player-won = P{ $number } won
past-rival-forfeited = Your opponent gave up, left or broke the rules.
past-no-score = no score came
past-no-reveal = no secret shown
past-link-lost = link lost
past-left-unchecked = left unchecked
past-own-board = Your board
past-board-of = { $name }'s board
past-secret-unseen = This board can't be judged: the secret was never shown, so its scores are unproven.
past-false-scores = This board can't be judged: the secret that was shown doesn't give its scores.
past-given-up = gave up

## Footers

key-answer = answer
key-best = best
key-more = more { $page }/{ $pages }
key-present = in
key-twice = twice
key-undo = undo
key-pencil = pencil
key-drop = drop
key-keep = keep
key-back = back
key-change = change
key-choose = choose
key-clues = read a clue
key-copy-row = copy it to edit
key-correct = correct a row
key-explain = explain
key-give-up = give up
key-guess = guess
key-gap = gap
key-swap = swap
key-help = help
key-hint = hint
key-history = history
key-length = length
key-menu = menu
key-move = move
key-no = no
key-notes = notes
key-open = open
key-pick-row = pick a row
key-past = past games
key-play = play
key-play-again = play again
key-set-another = set another
key-retry = retry from here
key-open-lesson = lesson { $number }
key-resume = resume
key-try-again = try again
key-reset = reset
key-review = review
key-rule-out = no
key-rule-out-row = out
key-scroll = scroll
key-share = share
key-sure = sure
key-tell-secret = tell your code
key-own-guess = your own guess
key-working = show the working
key-yes = yes
key-record = record
key-progress = progress
key-more-stats = more
key-solve = solve it
key-add = add it
key-replace = replace it
key-delete = remove it
key-go-on = go on without
key-walk = walk through
key-done = done
key-next = next
key-step = step
key-solution = solution
key-another = another
key-next-lesson = next lesson
key-lesson = the lesson
key-rematch = rematch
key-take-back = take back
key-other-board = switch
key-review-rival = review theirs
key-review-player = review { $number }
key-copy = copy
key-set = set it
key-draw-one = draw one
key-hand-over = play it here
key-connect = go

## Help. A line of the form "term | meaning" is set in two columns.

help-title = Help
help-also = (also { $keys })
help-anywhere = Anywhere: ? or F1 for help, Ctrl-C to quit
help-challenge = A challenge code holds the rules and the secret of a round. You can paste the whole message that it came in.
help-set-secret = Hide a code for a friend. They guess it at this keyboard, or on their own machine with its challenge code.
help-key-read-on = read on, in a long message
help-key-friend = Duel a friend here
help-key-puzzle = A puzzle of any level
help-key-erase = erase
help-key-clear = erase it all
help-key-reset-one = reset this lesson
help-key-reset-all = reset every lesson
help-key-digits = type a digit
help-key-text = type, or paste
help-key-clue = type a clue, or paste them all
help-key-score = type the score: 12 or 1A2B is 1 exact and 2 misplaced
help-key-own-guess = type the guess that you played; just typing it works too
help-key-cells = move between cells
help-key-gap = leave a gap
help-key-swap = swap the digit at the cursor with the one that you press
help-key-carry = swap the digit at the cursor with its neighbour
help-key-type-on = back to typing
help-key-undo = undo the last note
help-key-pencil = begin a trial: the marks from now on are in pencil
help-key-drop = drop all the marks in pencil
help-key-keep = keep all the marks in pencil as notes
help-key-jump = go to that digit's row
help-key-rule-out = rule this cell out
help-key-rule-out-row = rule the whole digit out
help-key-present = mark the digit as in the secret
help-key-twice = mark the digit as in it twice
help-key-sure = mark this cell as sure
help-key-cycle = step through this cell's marks
help-key-unmark = clear this cell
help-key-explain = pick a row, to see how it was scored
help-key-hint = hint: the next step, written into your notes
help-key-build = hint: notes what is easy, and builds a guess that fits
help-key-why = why: the next deduction, written into your notes
help-key-onward = the next move of this hint
help-key-best = the best guess
help-key-steps = move through the steps
help-key-review = review your skill and luck, guess by guess
help-key-retry = play on from just before this guess, as practice
help-key-walk = be walked through the solution
help-key-correct = pick a row, to change or delete it
help-key-go-on = go on without the lines in doubt
help-key-type-over = type the clue anew
help-key-repeats = whether the secret may repeat a digit
help-key-idea = read the lesson's idea again
help-key-task = back to the task
help-key-pick-answer = pick an answer
help-key-unpick = pick none
help-key-length = that length, from 3; 0 is ten
help-goal = Find the secret number. Each guess gets two counts:
help-exact = ● Exact (a bull, or A): right digit and place
help-misplaced = ○ Misplaced (a cow, or B): right digit, elsewhere
help-example = The 3 is exact. The 5 and the 0 are in the secret, but elsewhere. That makes 1 bull and 2 cows, or 1A2B. You are never told which digits.
help-menu =
    Paste a challenge code on the menu to play it.
help-round =
    Codes left | How many codes still fit all the rows so far
    As you type | Each row says how it would stand: ✓ met, ✗ broken, or what it needs
    Hints | One that tells you something marks the round as assisted
    Leaving | The round is saved, and Continue brings it back
help-result =
    Sharing copies the pegs and a challenge code, or for a daily its date.
help-review =
    Codes left | How many codes still fitted after the guess. Each halving shortens the bar by as much, and ✓ marks where the answer became certain
    Lost | The guesses that yours cost on average, against perfect play. It goes only by what you knew. ★ is a best guess, and ! marks a habit that cost a quarter of a guess in all, or a chance of winning
    Luck | The guesses that the score saved (+) or cost (-), against the average score
    Total | Perfect play's average, plus what you lost, less your luck, comes to the guesses that you took. With estimates, or near the limit, it does so only roughly
    Grade | 100, less 1 for each hundredth of a guess that your guesses lost on average. A round that was given up has none
    ~ | An estimate, where perfect play is not proven
help-stats =
    Guesses lost | What your guesses cost against perfect play, luck aside. Only unaided rounds played to their end are plotted
    Assisted | Rounds with a hint are counted apart. Practice is not counted
    Abandoned | A round that you left after three guesses or more, for a later one, weighs as a loss, in the win rate and the streak, until you finish it
    Daily | The streak counts dailies that you began on their own date, and won
help-reverse =
    Think of a code and score each guess against it, or keep this open beside a game elsewhere. If you played another guess, type it and then its score. Paste earlier rows, and pick one to correct or remove it.
    Ten exact is 10A. When scores clash, tell your code to see which was wrong.
help-lesson =
    Lessons 0 to 5 are the core, and take about twenty minutes. Take the others in any order.
    A task that you solve with hints still counts. Give one up, and you get another like it.
help-clues =
    Paste a puzzle just as it was posted, or type it in: 682 1A0B, 682 10, or in words.
    Check the rows: ↑ picks one to change or delete. Then Enter starts solving, and w walks you through it.
help-duel =
    Each side hides a code, and you take turns to guess the other's. Both get the same number of guesses, so it can be a draw.
    There are no hints. A guess played out of turn waits for your turn.
    If you leave, a duel on this machine is saved; one over the network is given up.
help-puzzle =
    Find the code that fits all the clues. A wrong answer names the clue that it breaks.
    If you leave, Continue brings the puzzle back.

## Line-by-line play

plain-help =
    Type a guess and press Enter. 1A2B means 1 digit exact (right place) and 2 misplaced.
    Commands: hint (build a guess that fits), why (the next deduction),
    best (the best guess), left (the codes left), check (try digits on the rows: check 30__),
    history, notes, note (to make one), pencil, undo, give up, help, quit.
plain-primer =
    Find the secret number. If it were 5093, the guess 7503 would score 1A2B: the 3 is in its
    right place, and the 5 and 0 belong elsewhere. A score tells how many, not which.
plain-no-rows = No guesses yet.
plain-no-notes = No notes yet.
plain-notes = Notes:
plain-pencil = In pencil:
plain-pencil-begun = Your notes are in pencil from here on. Type pencil drop to drop them, or pencil keep to keep them.
plain-no-trial = Nothing is in pencil. Type pencil to begin a trial.
plain-pencil-form = Type pencil to begin a trial, and then pencil drop or pencil keep.
plain-notes-in = { $times ->
        [1] In
        [2] At least twice
       *[other] At least { $times } times
    }: { $digits }
plain-notes-out = { $times ->
        [0] Out
        [1] At most once
        [2] At most twice
       *[other] At most { $times } times
    }: { $digits }
plain-notes-at = Place { $place }: { $digit }
plain-notes-not-at = Place { $place }: not { $digits }
plain-nothing-to-undo = There is no note to undo. A guess can't be taken back.
plain-never-twice = No digit is in twice: this game has no repeats.
plain-note-form-repeats = Write a digit, then what you know of it: note 7 in, note 7 twice, note 7 out, note 7 at 2, note 7 not 2, note 7 clear, or note 7 clear 2.
plain-note-form = Write a digit, then what you know of it: note 7 in, note 7 out, note 7 at 2, note 7 not 2, note 7 clear, or note 7 clear 2.
plain-check-form = Type some digits after it, with _ for a gap, as in: check 30__
plain-secret = The secret was { $secret }
plain-one-that-fits = One code that fits is { $secret }
plain-try-help = Type help for the commands.
plain-kept = Your unfinished game is kept: bulls resume brings it back.
plain-daily-streak = Daily streak: { $days }
nothing-to-resume = There is no unfinished game to resume.
plain-no-such-round = There is no round { $number }. bulls review lists them.
plain-round-unfinished = Round { $number } is not finished, so it has no review yet.
plain-no-such-duel = There is no duel { $label }. bulls review lists them.
plain-duel-open = Duel { $label } is not over, so it has no review yet.
plain-retry-puzzle = To try a puzzle again: bulls puzzle --retry { $label }
plain-resume-game = To go on with an unfinished game: bulls resume { $label }
plain-no-rounds = No games yet.
guess-held-back = Enter it again to play it anyway.
plain-try-fit = Type hint to build a guess that fits every row.
plain-assisted = This round was assisted.
plain-not-over = That has to wait until the round is over.
plain-over = The round is over. Commands: review, retry N (practise from guess N), learn (the lesson for its mistake), quit.
plain-bad-retry = Give the number of a guess, from 1 to { $most }, as in: retry 1
plain-practice = Practice from guess { $row }.
plain-review-turn = Guess { $row }: { $guess } { $score }, codes { $before } to { $after }, best { $best }, lost { $lost }, luck { $luck }
plain-review-chart = Codes left after each guess:
plain-review-key = Lost is what a guess cost against the best, and luck is what its score saved. Both are in guesses.
plain-review-lesson = The lesson for this is "{ $title }": bulls learn { $number }
plain-no-lesson = This round calls for no lesson. To see them all: bulls learn
plain-row = Row { $row }: { $guess } { $score }
plain-puzzle-help =
    Find the code that fits all the clues. 1A2B means 1 digit exact (right place) and 2 misplaced.
    Type your answer. Commands: why (the next step), read (the clues in words), check, history,
    notes, note (to make one), pencil, undo, give up, solution (give up, and see the steps), help, quit.
plain-puzzle-over = Type solution to see the steps, or quit.
plain-lesson-help = In a task, type why for the next step, and help for the other commands.
plain-lesson-check = To try digits on the rows, type check and the digits, with _ for a gap: check 4_5.
plain-lesson-next = Next: bulls learn { $number }
plain-lesson-score = The secret is { $secret }, and the guess is { $guess }. Type its score, such as 1A2B.
plain-duel-help =
    Type a guess on your turn. The other side's guesses start with >.
    Commands: left (the codes left), check (try digits on the rows: check 30__), history,
    notes, note (to make one), pencil, undo, give up, help, quit.
plain-duel-over = The duel is over. Commands: rematch, review, review opponent, quit.
plain-duel-secret = { $whose }: type it unseen, or type random.
plain-duel-drawn = You gave no --secret, so yours is drawn: { $secret }. Every line from here on is a guess.
plain-chosen-prompt = Type the secret. It stays hidden.
plain-reverse-help =
    Think of a code, or play elsewhere. Give each guess a score such as 1A2B: exact, then misplaced.
    If you played another guess, type it with its score, such as 4567 1A2B.
    Commands: fix ROW SCORE, fix ROW GUESS SCORE, remove ROW, undo, history, left (the codes left),
    secret CODE (check your scores), help, quit.
plain-reverse-guess = Guess { $number }: { $guess }
plain-reverse-mend = Score the last guess again, correct a row with fix ROW SCORE, or find the wrong one with secret CODE.
reverse-bad-fix = Give a row from 1 to { $most } and its score, as in: fix 1 1A2B
reverse-nothing-to-fix = There is no row to change yet.
plain-reverse-all-right = Every score so far is right for that code.
plain-line-too-long = That line is too long: the limit is { $most } bytes.

## The command line

cli-about = Bulls and Cows (1A2B): crack the secret number
cli-usage = Usage:
cli-commands = Commands
cli-arguments = Arguments
cli-options = Options
cli-examples =
    Examples:
      bulls                         open the menu
      bulls play --length 5         go straight to a round
      bulls daily                   play the day's secret
      bulls score 1807 7810         score one guess
      bulls solve 0123=1A1B         get help with a game played elsewhere
cli-io = Input or output failed: { $cause }
cli-flags-before-command = Put the flags after the command, as in: bulls play --length 5
cli-bad-tries = Give a number from 1 to { $most }, or none.
cli-bad-seed = Give a whole number from 0 to { $most }.
command-play = Play a round
examples-play =
    Examples:
      bulls play --length 6 --tries none
      bulls play --range 1-6 --repeats      Mastermind
      echo 0123 | bulls play --seed 7
command-resume = Go on with an unfinished game, by default the one that was played last
command-daily = Play the day's secret, which is the same for everyone
examples-daily =
    Examples:
      bulls daily
      bulls daily --date 2026-01-31     an earlier one, outside the streak
      bulls daily --calendar            this month's results
flag-calendar = Show the month's results and the streak; with --date, that date's month
flag-date = An earlier date [default: today, where you are]
cli-bad-date = Give a real date as YYYY-MM-DD.
future-daily = The daily of { $date } is not out yet. Today is { $today }.
cli-bad-clock = BULLS_NOW must be a time such as 2026-01-31T23:59:00Z.
command-stats = Show your statistics
command-review = List past rounds, duels and puzzles, or review one
examples-review =
    Examples:
      bulls review
      bulls review 12
      bulls review d3 --json
arg-round = A round's number in the list, or a duel's or puzzle's label, such as d3 or p2
cli-bad-round-number = Give the number of a round, or the label of a duel or puzzle, such as d3 or p2.
flag-code = Play the rules and secret of a challenge code
command-duel = Race an opponent to each other's secret
examples-duel =
    Examples:
      bulls duel --computer medium
      bulls duel --friend --length 3
      bulls duel --host                 prints the command for your opponent
flag-computer = Play the computer
flag-friend = Play a friend at this keyboard
flag-host = Wait for an opponent on the network [default: every network, and any free port]
flag-join = Join the duel that a host is waiting with
flag-secret = Your secret [default: asked for, or drawn if play is line by line]
flag-duel-seed = Fix the computer's play, and every secret that is drawn
flag-no-bell = Don't ring the terminal's bell when a friend joins or your turn comes
command-challenge = Set a secret, and print a code with which anyone can play it
examples-challenge =
    Examples:
      bulls challenge 4528
      bulls challenge 1123 --repeats --range 1-6
arg-chosen = The secret, which also gives the length. Left out, it is typed unseen
cli-no-secret = No secret was given. Give one, as in: bulls challenge 4528
cli-add-repeats = To allow that, add --repeats.
cli-secret-length = A secret has 3 to 10 digits; this one has { $found }.
cli-hosts-rules = The host's rules apply, so your rule flags are left out.
cli-unfit-secret = Your secret doesn't fit the host's rules ({ $rules }). { $cause } Join again with another.
command-reverse = Let the computer guess your code, or help with a game played elsewhere
examples-reverse =
    Examples:
      bulls reverse
      bulls reverse --length 5 --plain
command-puzzle = Crack the code: find what fits the clues given
examples-puzzle =
    Examples:
      bulls puzzle --level medium --length 5
      bulls puzzle 682=1A0B 614=0A1B 206=0A2B 738=0A0B 780=0A1B
      bulls puzzle --seed 7 --json
      bulls puzzle - < lock.txt
flag-level = How hard it is. With this, a seed's clues may change between releases
arg-own-clues = The clues of a puzzle of your own, such as 682=1A0B, or in words. With -, they are read from standard input
command-learn = List the lessons, or take one
examples-learn =
    Examples:
      bulls learn
      bulls learn 1
      bulls learn --reset 1
      bulls learn --mistakes
arg-lesson = The lesson's number
flag-reset = Forget your progress in lesson N, or without N in every lesson
flag-mistakes = Practise your costliest recent mistakes
cli-bad-lesson = Give the number of a lesson, from 0 to { $most }.
flag-puzzle-json = Print the clues as JSON and exit
flag-retry = Try a past puzzle again, such as p2, if it was given up or solved with hints
cli-bad-puzzle-label = Give the label of a puzzle, such as p2. bulls review lists them.
flag-hard = Hard mode: refuse a guess that can't be the secret
flag-warn = Explain why a guess can't be the secret before it is played
flag-left = Show the codes left after each guess [default in the full-screen game]
flag-no-left = Hide the codes left
command-score = Score a guess against a secret, as EXACT,MISPLACED
examples-score =
    Examples:
      bulls score 1807 7810
      bulls score 1123 9111 --explain
arg-secret = The secret: any number of digits
arg-guess = The guess: as many digits as the secret
flag-plain = Play line by line, with no escape codes
flag-ascii = Draw with ASCII characters only
flag-lang = The language [default: the system's]
flag-help = Print help
flag-version = Print the version
flag-length = Digits in a code, 3 to 10 [default: 4]
flag-repeats = Let digits repeat
flag-range = The digits in use [default: 0-9]
flag-no-leading-zero = Ban codes that start with 0
flag-tries = The guess limit [default: twice the length, plus 2]
flag-solver-tries = Play to win within this many guesses, counting any clues [default: none]
flag-solver-hard = Hard mode: play only guesses that can be the secret
flag-seed = Draw from this seed: the same rules and seed give the same game
flag-json = Print JSON
flag-explain = Show the working
score-secret = secret
score-guess = guess
score-empty = The { $name } is empty.
score-unreadable = In the { $name }, { $cause }
score-unequal = The lengths differ: the secret has { $secret } digits and the guess has { $guess }.
command-solve = Help with a game played elsewhere: the codes left and the best guess
examples-solve =
    Examples:
      bulls solve 0123=1A1B 0456=0,2
      bulls solve 682=1A0B 614=0A1B 206=0A2B 738=0A0B 780=0A1B --explain
      bulls solve --range 1-6 --repeats 1123=1a0b --json
      bulls solve 0123=1A1B 0456=0,2 --tries 5 --hard
      bulls solve - < clues.txt
arg-clues = A guess and its score, such as 1234=1A2B, or clues in words. With -, they are read from standard input
solve-no-clues = No clues were given. Write them as GUESS=SCORE, or pipe them to: bulls solve -
solve-none-read = No clues were found in the input. Write one a line, such as 0123 1A2B.
solve-try-repeats = A guess here repeats a digit. If the secret may too, add --repeats.
cli-bad-language = Give en, zh or zh-Hant.
man-exit-status =
    0 | Done. Also for a lost round, the end of input and a closed pipe.
    1 | No answer: clashing clues, nothing to resume or review, saved data that can't be read, failed input or output.
    2 | Bad input.
man-environment =
    BULLS_DATA_DIR | The folder of the saved data.
    BULLS_NOW | Stands in for the present, as in 2026-01-31T23:59:00Z.
    LANGUAGE, LC_ALL, LC_MESSAGES, LANG | The language, unless --lang or the menu sets it.
    NO_COLOR | Draws no colour.
    TERM | If it is dumb, games run line by line.
    TZ | The time zone, which decides the date of the daily.
man-files =
    $XDG_DATA_HOME/bulls/bulls.db | Saved games and settings, by default under ~/.local/share.
    ~/Library/Application Support/bulls/bulls.db | The same, on macOS.
solve-read-as = The clues were read as:
solve-rules-read = The rules were read as: { $rules }
solve-add-repeats = Add --repeats.
solve-paste = Paste the clues. Then, on a new line, press Ctrl-D (on Windows, Ctrl-Z and Enter).
solve-type = Type a guess and its score, such as 0123 1A2B. undo takes a row back, and quit ends.
solve-row-left-out = That row was left out.
flag-solve-explain = Show the reasoning, step by step
explain-answer = The code is { $code }.
explain-no-more = That is all that these clues prove.
explain-clash = So the clues can't all be right.
flag-try = Also tell what this guess would cost
solve-proven = No guess beats the one below: with it, perfect play wins in { $average } more guesses on average.
solve-proven-chance = No guess beats the one below: with the guesses left, it gives you { $chance }.
solve-no-guess-left = No guess is left: the { $clues ->
        [one] clue uses
       *[other] { $clues } clues use
    } up the limit. Give a higher --tries, or none.
solve-certain = That is the only code that fits, so it is the secret.
solve-tried-average = With it, the average is { $average }.
solve-tried-unproven = What { $guess } costs can't be proven here. It leaves { $ours } codes on average, and the best guess { $best }.
solve-heuristic = Too many codes are left for a proof, so the guess is a heuristic choice.
solve-left = Codes left: { $left }
solve-places = Digits possible at each place: { $places }
solve-best = Best guess: { $guess }
solve-clash = { $count ->
        [one] No code fits this clue:
       *[other] No code fits. These clues clash, so at least one of them is wrong:
    }
solve-clue = clue { $number }: { $clue }
paste-unread = Can't use line { $line }, '{ $text }'. { $reason }
paste-unused = The clues leave one code, so these lines were not used:
paste-in-doubt = { $count ->
        [1] One line is
       *[other] { $count } lines are
    } in doubt, and could change the answer.
paste-line = line { $line }: { $text }
paste-other-lines = and { $count ->
        [1] line
       *[other] lines
    } { $lines }
paste-go-on = To go on with only the clues that were read, run:
paste-more-lines = There are { $count } more such lines.
paste-too-long = The text is too long: the limit is 1 MB.
paste-not-utf-8 = The text is not UTF-8. Save it as UTF-8, and try again.
paste-no-score = It has a guess, but no score that can be read, such as 1A2B.
paste-no-guess = It reads like a clue, but has no guess of 3 to 10 digits.
paste-condition = It may set a condition. Only clues, the digits in use, repeats and a leading zero can be used.
paste-supposed = It may be an example or a supposition.
paste-quoted = It may be quoted, or a rival's.
paste-denied = Its words may deny its score.
paste-pairing = With a second guess or score beside it, what belongs together is not clear.
paste-unclear-order = Its counts have no labels, and a header or remark may give them another order. Write the score as 1A2B.
paste-below-the-answer = It stands below the answer.
paste-cannot-follow = It changes how the clues are to be read, in a way that can't be followed. Write each score as 1A2B, with A for exact, and remove the line.
paste-no-places = It doesn't say how many of the right digits are in the right place.
paste-no-count = It doesn't say how many digits are right.
paste-contradictory = Its parts contradict each other.
paste-too-many = It counts more digits than its guess has.
paste-unknown-word = '{ $word }' is not understood here. Reword the clue, or write its score, such as 1A2B.
paste-row-number-or-digit = Its first number may be a row number or a digit of the guess. Write the guess without spaces, or give --length { $shorter } or --length { $longer }.
paste-read-as-numbered = The first number of each row was read as its row number. If it is part of the guess, give --length { $length }.
paste-read-as-whole = The first number of each row was read as part of the guess. If it is a row number, give --length { $length }.
clues-too-many = Too many clues: the limit is { $most }.
command-selfplay = Let a strategy play every secret, or a sample, and count its guesses
examples-selfplay =
    Examples:
      bulls selfplay
      bulls selfplay --tries 6
      bulls selfplay --strategy minimax --range 1-6 --repeats
      bulls selfplay --length 8 --sample 200 --seed 1 --json
flag-strategy = How guesses are chosen; best always plays the best guess
flag-sample = Play this many different secrets, drawn at random
flag-sample-seed = The seed of the sample [default: 0]
flag-opening = Start every game with this guess
cli-bad-sample = Give a number of games, 1 or more.
selfplay-too-many = That would take too long: these rules have { $codes } secrets. Use --sample { $most } or fewer.
selfplay-out-of-reach = That strategy would take too long under these rules, even on a sample. Try --strategy best --sample 100.
selfplay-report =
    Games: { $games }
    Total guesses: { $total }
    Average: { $average }
    Worst case: { $worst }
    Won: { $won }
    Games won in each number of guesses:
command-completions = Print a shell's completion script
examples-completions =
    Examples:
      bulls completions bash > ~/.local/share/bash-completion/completions/bulls
      bulls completions fish > ~/.config/fish/completions/bulls.fish
arg-shell = The shell
command-man = Print the man page
examples-man =
    Examples:
      bulls man > bulls.6 && man ./bulls.6

## The first round, which is lesson 0

course-first-round = A first round
course-first-round-idea =
    ● 4 is exact, which is A: right digit, right place.
    ○ 5 is misplaced, which is B: in the secret, but elsewhere.
    That is written 1A1B. A score tells how many, but never which.
first-menu = Learn to play
first-goal = Guess my secret: three different digits from 1 to 6. I score each guess, like this:
first-begin = Guess my secret. Type any three different digits from 1 to 6, and press Enter. You can't lose.
first-guess-second = Each guess makes a row, and my notes keep what is certain. Now try a code that fits row 1: as the secret, it would give that very score.
first-guess-again = Guess again. Keep to the notes, and try a code that fits every row.
first-spelled-out = The notes now have a digit for every place. Read them off in order, and type the secret.
first-count = { $number ->
        [0] none
        [1] one
        [2] two
       *[3] three
    }
first-yes = yes
first-no = no
first-cannot-tell = can't tell yet
first-reading = { $guess } scores { $score }: { $exact ->
        [0] no digit is
        [1] one digit is
       *[2] two digits are
    } exact (A), and { $misplaced ->
        [0] none is
        [1] one is
        [2] two are
       *[3] three are
    } misplaced (B).
first-ask-right = How many of the digits { $digits } are in the secret?
first-ask-others = You left out { $digits }. How many of those are in the secret?
first-ask-digit = Is { $digit } in the secret?
first-ask-place = Is { $digit } the secret's { $place } digit?
first-ask-code = Could { $code } be the secret?
first-choose = Pick an answer by its number, or press Enter to be told.
first-right = Correct. The answer is: { $answer }.
first-wrong = Not quite. The answer is: { $answer }.
first-passed = The answer is: { $answer }.
first-why-right = Exact and misplaced digits are both in the secret, so add the two counts. We call those digits "right".
first-why-others = The secret has three digits, and { $guess } holds { $right } of them. The rest must come from { $digits }.
first-why-open = { $with } fits every row, and has a { $digit }. But { $without } fits too, and has no { $digit }.
first-why-fits = If the secret were { $code }, then { $guess } would score { $score }, just as it did. It fits every row, so it could win.
first-clash = If the secret were { $code }, then { $guess } would have scored { $would }. It scored { $did }.
first-slip = By the way, { $guess } had no chance of winning.
first-slip-advice = Checking a guess like this saves turns.
first-key-pass = show the answer
plain-first-example = Say the secret is { $secret }, and you guess { $guess }.
plain-first-help = Type a guess, or the number of an answer. A blank line passes a question. You can also type hint, notes, history or quit.
plain-first-choose = Type the number of an answer, or a blank line to be told: { $choices }
help-first-round =
    A short round that you can't lose. After each score the coach asks what it tells, then explains, and fills in the notes.
    Notes | A row for each digit, and a column for each place. x: not here. ○: in the secret. ✓: surely here. -: ruled out by a ✓

## Lessons. Each has a title, an idea that speaks of its example, and a tip.

lesson-number = Lesson { $number }
lesson-heading = { $number }. { $title }
lesson-task = Task { $number } of { $tasks }
lesson-is-done = done
lesson-total = { $done } of { $all } lessons done
lesson-core = The core: all you need to win
lesson-further = Going further
lesson-reset-one = Lesson { $number } is reset.
lesson-reset-all = Every lesson is reset.
lesson-example = Example
lesson-secret = The secret is { $secret }
lesson-page = Page { $number } of { $pages }
lesson-placed = Our guess: { $guess }
lesson-turn = pages
lesson-score-entry = What does this guess score?
lesson-score-right = Yes, { $score }.
lesson-score-wrong = It is { $score }, not { $given }.
lesson-done = Lesson { $number } is done. Next: { $next }.
lesson-core-done = You have learnt the method. From now on, the easy notes make themselves.
lesson-guess-fits = It fits every row, so it could win. Play it.
lesson-last-done = That was the last lesson. Now play a round!
course-scores = What a score means
course-scores-idea =
    To check a guess, you must score it yourself. Here the secret is 427.
    In 472 the 4 is exact (A), and the 7 and 2 are misplaced (B). That is 1A2B.
course-scores-tip = Type how many are exact, then how many are misplaced.
course-nothing-right = Nothing right
course-nothing-right-idea =
    A row with nothing right is good news: all its digits are out. Read such rows first.
    Row 2 rules out 1, 2 and 3. Row 3 rules out 6.
    Of the digits 1 to 7, that leaves 4, 5 and 7.
course-nothing-right-tip = Start with the rows that have nothing right.
course-what-is-left = What is left is right
course-what-is-left-idea =
    Exact and misplaced add up to a row's right digits. Row 2 has one. Its 1 and 2 are out, by row 1. So 5 is in.
    The other way works too: once you know a row's right digits, the rest of it is out.
course-what-is-left-tip = Start with a row that has nothing right.
course-not-there = Not in that place
course-not-there-idea =
    In a row with nothing exact, every digit is in a wrong place.
    Row 1 has three right digits, so the secret has 1, 2 and 3. By row 1, the 1 is not first. By row 2, it is not third. So 1 is second.
    Likewise 2 is third: the secret is 312.
course-not-there-tip = Note where each digit can't be: Tab, then x.
course-exact = The exact one
course-exact-idea =
    Row 2 has one exact digit. It can't be the 1 or the 2, since row 1 rules them out. So it is the 5, and 5 is second.
    Once a row's exact digits are found, its other digits are not where they stand.
    Notes help you keep track of it all.
course-exact-tip = Which digit of a row can still be exact?
course-misplaced = Exact or not at all
course-misplaced-idea =
    Row 1 has nothing misplaced, so each of its digits is either exact or out.
    Row 2 has nothing exact, so 6 is not first. Then 6 can't be exact in row 1, and it is out.
    Likewise, a digit of row 1 that you know is in must be exact there.
course-misplaced-tip = Look at how many a row has misplaced.
course-outside = Outside the row
course-outside-idea =
    A row also tells of the digits that it lacks.
    The secret has three digits from 1 to 5. Row 1 holds just one of them, so two are outside it.
    Only 4 and 5 are outside. So both are in.
course-outside-tip = How many digits must be outside each row?
course-add-rows = Add two rows
course-add-rows-idea =
    Rows that share no digit can be added. Each of these holds two right digits. That makes four, which is the whole secret. So the digits in neither row, 9 and 0, are out.
    Had the rows held only two between them, 9 and 0 would both be in.
course-add-rows-tip = Find two rows with no digit in common.
course-one-change = One digit changed
course-one-change-idea =
    Look at which digits a row has, and forget their order. Both rows have 1, 3 and 7. Row 1 adds a 4, and row 2 adds a 5.
    Row 1 has one right digit, and row 2 has two. Only the change can have done that. So 5 is in, and 4 is out.
course-one-change-idea-2 =
    Here 8 takes over from 4, and each row has one right digit. That settles less: 4 and 8 are both in, or both out.
    So look for two rows whose counts of right digits differ. The one with more has the digit that is in.
course-one-change-tip = Ignoring order, find two rows one digit apart.
course-compare-exacts = Compare the places
course-compare-exacts-idea =
    This time count only exact digits. Both rows begin 1 2 3. Any of those that is exact in one row is exact in the other.
    Yet row 1 has one exact digit, and row 2 has two. The extra one must be in the only place that changed. So 5 is fourth.
course-compare-exacts-idea-2 =
    Cover the places where the rows are the same: here, the first two.
    Row 1 has one exact digit, and row 2 has three. Two extra, and only two places changed: both must be exact in row 2.
    So 4 is third, and 3 is fourth.
course-compare-exacts-tip = Cover the places where two rows are the same.
course-suppose = Suppose, and refute
course-suppose-idea =
    When nothing else moves, try a digit out and see what follows. Pick one that stands in several rows.
    Suppose that 1 is in.
course-suppose-idea-2 =
    Row 1 has only one right digit. That would be the 1, so 2 and 3 would be out.
    Row 2 has only one as well, so 4 and 5 would be out.
course-suppose-idea-3 =
    With 2, 4 and 5 out, row 3 would have no right digit. It has one.
    So what we supposed is false: 1 is out. Keep that, and forget the rest of the trial.
    If no row breaks, nothing is proven. Try another digit.
course-suppose-tip = Suppose that a digit is in. Does a row break?
course-guess-what-fits = Build a guess that fits
course-guess-what-fits-idea =
    You needn't prove the secret. Just play a code that fits: one that would give every row its score.
    That habit wins in under six guesses on average.
    Let's build one, a digit at a time. The rows will check it.
course-guess-what-fits-idea-2 =
    Row 2 has an exact digit. Any choice will do, so let it be the 4, and type that first.
    Each row answers as if the secret began with 4. Row 3 is met: the 4 is its one misplaced digit. Rows 1 and 2 each need one more.
course-guess-what-fits-idea-3 =
    Give each row what it needs. Take 0 from row 1, and 5 from row 2. They are misplaced, so put each in a new place: 405_.
    Now every row is met, but there is a gap left. Its digit must add nothing to any row.
course-guess-what-fits-idea-4 =
    Try 8, and row 3 breaks: the 8 would be exact there, and that row has nothing exact.
    That is normal, and costs no guess. Back up to the last choice, the 8.
course-guess-what-fits-idea-5 =
    Take 9 instead. Every row is met, so 4059 fits, and could win.
    Had 9 failed too, we would change an earlier digit.
    The answers say only what would follow from your digits. They never tell which digits are right.
course-guess-what-fits-tip = Add digits until every row is met. A dot leaves a gap.
course-own-round = A round of your own
course-own-round-idea = Now the real game. Start with any four different digits. After that, the rows will check what you try.
course-own-round-tip = Add digits until every row is met, and play that. The notes are yours to make (Tab).
course-sharper-guesses = Sharper guesses
course-sharper-guesses-idea =
    Sometimes a guess that can't win does a little better.
    Here five codes fit: 1235, 1236, 1237, 1238 and 1239. They are so alike that a miss rules out only the one you played.
    Trying them in turn takes three guesses on average, and five at worst.
course-sharper-guesses-idea-2 =
    5607 can't win, but its score splits the five codes:
    1A0B means 1237.
    0A1B means 1235 or 1236.
    0A0B means 1238 or 1239.
    In all, that takes 2.4 guesses on average, and three at worst.
course-sharper-guesses-idea-3 =
    Near the limit, that decides the round.
    With three guesses left, trying the five codes in turn finds only three of them in time. After 5607, the win is sure.
    So when guesses run short, list the codes that fit, and play what tells them apart.
course-sharper-guesses-idea-4 =
    A test must hold something that is in doubt.
    In 4012, the 4 and the 0 are out, and the places of 1 and 2 are known. It scores 0A2B whichever code is the secret, so it tells nothing.
    Before you play a test, ask: could it get more than one score?
course-sharper-guesses-idea-5 =
    Early on, try many digits. These rows have tried only 0, 1 and 2. Two rows, 0123 and 4567, would have tried eight.
    Later, change several places at once, and prefer a guess whose score you can't predict.
    A long code with repeats is best opened with each digit two or three times, as in 00112233.
course-sharper-guesses-idea-6 =
    So a guess that can't win pays only when the codes that fit are much alike. A review draws how your guess and the best one split them: press w there.
    Over a whole round, perfect play saves less than half a guess. A code that fits is always a good guess.
course-repeats = Repeated digits
course-repeats-idea =
    Now a digit may repeat. Each digit of the secret answers for only one digit of a guess, and exact ones go first.
    555: two 5s are exact. The third has no 5 left to match.
    512: one 5 counts once, though the secret has two.
    533: the 5 is misplaced, and so is one 3, but not both.
    553: the middle 5 is exact. The other 5 and the 3 are misplaced.
course-repeats-idea-2 =
    Now with the secret hidden. 555 has two right digits, so the secret has exactly two 5s.
    Row 2 has nothing exact, so 5 is not first.
    The 5s are second and third.
course-repeats-tip = A digit may be in more than once.
course-long-codes = Long codes
course-long-codes-idea =
    A long code is two small puzzles: first which digits are out, and then the places.
    Of ten digits, this secret lacks only two. So look at the two that a row leaves out.
    Row 1 has six right digits. The secret's other two must be the ones that it left out: 8 and 9 are in.
course-long-codes-idea-2 =
    Leave out another pair each time, and move the other digits too.
    Row 2 leaves out 6 and 7. It has seven right, so one of that pair is in, and one is out. Row 3 says the same of 2 and 3.
    That accounts for both of the digits that are out. So 0, 1, 4 and 5 are in.
course-long-codes-idea-3 =
    Now leave out one of each pair. Row 4 does without 2 and 7, and has all eight right. So those two are out.
    With six right, 3 and 6 would be out. With seven, one more row would settle it.
course-long-codes-idea-4 =
    Only the order is left, so from here on read only the exact count. With ten digits, the round starts here.
    Row 5 swaps 8 and 5, and gains two exact digits. So 5 is first, and 8 is third.
    A small change is easy to read. A code that fits every row wins sooner.
course-long-codes-idea-5 =
    To build one, begin with the row that has the most exact digits, and keep that many of them. Here we keep 50819 from row 5.
    Then give the other rows what they need. Row 2 needs two more exact digits: its 3 and its 4. That makes 50819346.
    If a row breaks, swap two digits and look again.
course-long-codes-tip = Which two digits does a row leave out? Once all are found, count only the exact ones.

## Practice on past mistakes

mistakes-title = Your mistakes
mistakes-progress = Mistake { $number } of { $count }
mistakes-question = You once lost { $lost } guesses in this position, with other digits. What would you play now?
mistakes-fits = Good: { $guess } fits every row.
mistakes-sound = Good: { $guess } is a sharp test.
mistakes-before = In these digits, your old guess was { $guess }, which lost { $lost }.
mistakes-none = There is no mistake to practise. They come from your last { $rounds } finished rounds.
mistakes-done =
    That was the last one.
    In your next round, check each guess against every row.
wait-mistakes = Finding your costliest guesses
key-practise = practise
help-key-practise = practise your costliest recent mistakes
help-mistakes = These are the positions in which your guesses lost most lately, with the digits and places changed. Nothing here is saved or counted.
plain-mistakes-help = Type a guess, to see what it costs. Commands: check, history, notes, note (to make one), pencil, undo, help, quit.
plain-mistakes-no-hints = Practice has no hints, and nothing to give up. Type any guess to see the best one, or quit to leave.

## Duels

level-perfect = Perfect
duel-computer-at = Computer: { $level }
duel-you = You
duel-computer = Computer
duel-opponent = Opponent
duel-player = Player { $number }
duel-label = { $name }: { $text }
duel-tally = Wins { $won }-{ $lost }
duel-draws = { $count } drawn
duel-your-secret = Your secret
duel-secret-of = { $name }'s secret
duel-your-turn = Your turn
duel-turn-of = { $name }'s turn
duel-waiting = Waiting
duel-choose = Type the code that the other side must find, or press Enter to have one drawn.
duel-begin = Whoever needs fewer guesses wins.
duel-they-choose = Your opponent is choosing a secret.
duel-they-think = You can type your next guess meanwhile.
duel-early = { $guess } will be played on your turn.
duel-last-guess = { $name } last tried { $guess }.
duel-closing-in = { $name } has only one code left.
duel-last-chance = { $name } has found it! One last guess to draw: { $count ->
        [one] only one code fits.
       *[other] { $codes } codes still fit.
    }
duel-their-last-chance = You found it! They have one last guess to draw, with { $count ->
        [one] only one code
       *[other] { $codes } codes
    } left.
duel-drumroll = { $name }: the last guess...
duel-checking = Checking your opponent's scores against the secret...
duel-no-hints = A duel has no hints.
duel-overtaken = This duel was played on in another window. Its moves stand in place of your last one.
duel-no-review = That board has nothing to review.
duel-won = You win!
duel-winner = { $name } wins!
duel-draw = A draw!
duel-unfinished = Unfinished.
duel-not-counted = It counts as neither won nor lost.
duel-no-score = The score of your guess did not come in time.
duel-no-reveal = Your opponent's secret did not come in time to check the scores.
duel-left-unchecked = You left before your opponent's scores were checked.
duel-found-first = The secret fell at guess { $guesses }.
duel-both-found = Both secrets fell at guess { $guesses }.
duel-neither-found = The guesses ran out on both sides.
duel-gave-up = { $name } gave up.
duel-secret-was = { $name } hid { $secret }.
duel-target = secret { $secret }
duel-codes = { $codes } { $count ->
        [one] code
       *[other] codes
    } left
duel-has-found = found it!
duel-unfit-secret = Your secret doesn't fit the host's rules.
duel-left = Your opponent has left.
duel-rematch-offered = Waiting for your opponent to accept the rematch.
duel-rematch-wanted = Your opponent wants a rematch.
ask-resign = The duel counts as lost.
foul-wrong-score = Your opponent gave a wrong score: in row { $row }, { $guess } scores { $would }, not { $did }.
foul-swapped = Your opponent swapped the secret: it is not the one that was sealed at the start.
foul-illegal-secret = Your opponent's secret breaks the rules.
foul-illegal-guess = Your opponent's game sent a guess that breaks the rules.
foul-impossible-score = Your opponent gave a wrong score, which no guess can get.
foul-out-of-turn = Your opponent's game spoke out of turn, so the link was closed.
foul-gibberish = Your opponent's game broke the protocol, so the link was closed.
foul-clash = Your opponent gave a wrong score: no code fits them all.
ask-stop-waiting = The duel is recorded as unfinished, and counts as neither won nor lost.
ask-leave-won = You have won, and the win is kept. Your opponent's secret is still on its way.
foul-left = Your opponent left without showing the secret.
secret-repeated = The secret has a digit twice: digits can't repeat.
secret-out-of-range = The secret has a digit outside { $range }.
chosen-begin = Type a secret for someone to find. It stays hidden.
chosen-ready = Press Enter and hand over the keyboard, or send this code to a friend.
link-hosting = Waiting for your opponent to join.
link-send = Send this to your opponent:
link-or = Or: { $command }
link-connecting = Connecting...
link-dropped = The connection is lost. Trying to reconnect...
link-back = Reconnected.
link-given-up = The connection was lost, and did not come back.
link-port-in-use = Port { $port } is in use. Choose another, or port 0 for any free one.
link-cannot-host = Can't host at { $address }: { $cause }. Give an address of this machine, or none.
link-refused = { $address } refused the connection. Check the address, and that your opponent is still hosting.
link-unreachable = Can't reach { $address }: { $cause }. Check the address, and that no firewall is in the way.
link-no-answer = No duel answers at { $address }. Check the address and the port.
link-wrong-key = That key is wrong. Ask the host for the whole line again.
link-seat-taken = That duel has its guest, and a game that was closed can't rejoin. Ask the host to start another.
link-other-version = The host speaks version { $theirs } of the protocol, and this game version { $ours }. Update the older game.
link-bad-address = Write it as ADDRESS:PORT, such as 0.0.0.0:4528.
link-bad-invite = Write it as ADDRESS:PORT/KEY, just as the host was shown it.
link-host-about = Press Enter to wait on every network of this machine, or first type an ADDRESS:PORT.
link-join-about = Type or paste the line that the host was shown: ADDRESS:PORT/KEY.
