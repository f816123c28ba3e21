title = BULLS & COWS
too-small = The window is too small: { $found }. The game needs { $needed }. Your round is kept.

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
hint-form = Write the hint as 1A2B or 1,2: exact first, then misplaced.
hint-too-large = { $hint } can't exist: a code has only { $length } digits.
input-full = A code has only { $length } digits.
input-several-lines = That paste has several lines. Paste one guess at a time.

## The menu

menu-tagline = Crack the secret number
menu-how-many = How many digits?
menu-secrets = { $shown } possible { $count ->
        [one] secret
       *[other] secrets
    }
menu-play = Play
menu-options = Rules and options
menu-quit = Quit

## Options

option-repeats = Repeated digits
option-repeats-about = Whether a digit may appear more than once, in the secret and in guesses.
option-range = Digit range
option-range-about = Which digits are used. 1-6 with repeats is Mastermind.
option-leading-zero = Leading zero
option-leading-zero-about = Whether a code may start with 0.
option-limit = Guess limit
option-limit-about = Standard is twice the length, plus two. Enter switches the limit off or on.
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
round-reading = { $exact } right and in place, { $misplaced } right but misplaced.
history-title = History
column-guess = Guess
column-exact = Exact
column-misplaced = Misplaced
label-secret = Secret
legend-exact = exact
legend-misplaced = misplaced
notes-title = Notes
notes-place = { $place }{ $place ->
        [1] st
        [2] nd
        [3] rd
       *[other] th
    }
notes-legend = x ruled out  ✓ sure
ask-give-up-title = Give up?
ask-give-up = The secret is shown, and the round counts as lost.
ask-leave-title = Leave?
ask-leave = What you have done here will be thrown away.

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
result-time = Time { $time }
working-title = How it scores
working-places = Compare each place. Where the digits differ, tally both.
working-exact = Place { $place }: both are { $digit }. Exact so far: { $exact }.
working-differs = Place { $place }: { $hidden } and { $guessed } differ. Secret { $secret }; guess { $guess }.
working-digits = Take the smaller tally of each digit.
working-minimum = Digit { $digit }: secret { $secret }, guess { $guess }, minimum { $least }.
working-total = Exact: { $exact }. Misplaced, the sum of the minimums: { $misplaced }.

## Footers

key-back = back
key-change = change
key-choose = choose
key-copy-row = copy it to edit
key-explain = explain
key-give-up = give up
key-guess = guess
key-help = help
key-history = history
key-length = length
key-menu = menu
key-move = move
key-no = no
key-notes = notes
key-open = open
key-pick-row = pick a row
key-play = play
key-play-again = play again
key-rule-out = rule out
key-rule-out-row = whole row
key-scroll = scroll
key-sure = sure
key-working = show the working
key-yes = yes

## Help. A line of the form "term | meaning" is set in two columns.

help-title = How to play
help-goal = Find the secret number. Each guess gets two counts:
help-exact = ● Exact (A): right digit and place
help-misplaced = ○ Misplaced (B): right digit, elsewhere
help-example = The 3 is exact. The 5 and the 0 are in the secret, but elsewhere. That makes 1 exact and 2 misplaced, or 1A2B. You are never told which digits.
help-menu =
    ← → | Change the length, or type 3 to 9 (0 for ten)
    ↑ ↓ | Choose an entry, or press the letter beside it
    Enter | Start a round, or open the entry
    Ctrl-C | Quit, from any screen
help-round =
    0-9 Enter | Type a guess and play it
    ← → | Move between cells; Home and End too
    Backspace | Erase; Delete too, and Ctrl-U for all
    ↑ | Pick an earlier guess; Enter copies it to edit
    Tab | Notes: x rules a cell out and a its whole row, Enter marks it sure, Space steps through the marks, 0-9 jumps to a row
    g | Give up and see the secret
    Esc | Back to the menu
help-result =
    Enter, n | Play again with the same rules
    ↑ ↓ | Pick a row; Enter shows how it was scored
    Esc | Back to the menu

## Line-by-line play

plain-help =
    Type a guess and press Enter. 1A2B means 1 digit exact (right place) and 2 misplaced.
    Commands: give up, help, quit.
plain-secret = The secret was { $secret }
plain-line-too-long = That line is too long: the limit is { $most } bytes.

## The command line

cli-about = Bulls and Cows (1A2B): crack the secret number
cli-examples =
    Examples:
      bulls                         open the menu
      bulls play --length 5         go straight to a round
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
command-score = Score a guess against a secret, as EXACT,MISPLACED
examples-score =
    Examples:
      bulls score 1807 7810
      bulls score 1123 9111 --explain
arg-secret = The secret: any number of digits
arg-guess = The guess: as many digits as the secret
flag-plain = Play line by line, with no escape codes
flag-length = Digits in a code, 3 to 10 [default: 4]
flag-repeats = Let digits repeat
flag-range = The digits in use [default: 0-9]
flag-no-leading-zero = Ban codes that start with 0
flag-tries = The guess limit [default: twice the length, plus 2]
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
      bulls solve --range 1-6 --repeats 1123=1a0b --json
arg-clues = A guess and its hint, such as 1234=1A2B or 1234=1,2
solve-left = Codes left: { $left }
solve-places = Digits possible at each place: { $places }
solve-best = Best guess: { $guess }
solve-clash = { $count ->
        [one] No code fits this clue:
       *[other] No code fits. These clues clash, so at least one of them is wrong:
    }
solve-clue = clue { $number }: { $clue }
solve-too-many = Too many clues: { $found }. The limit is { $most }.
solve-bad-clue = Can't use the clue '{ $clue }'. { $cause }
solve-clue-form = Write it as GUESS=HINT, such as 1234=1A2B.
solve-needs-repeats = { $digit } is there twice. If the game lets digits repeat, add --repeats.
command-selfplay = Let a strategy play every secret, or a sample, and count its guesses
examples-selfplay =
    Examples:
      bulls selfplay
      bulls selfplay --strategy minimax --range 1-6 --repeats
      bulls selfplay --length 8 --sample 200 --seed 1 --json
flag-strategy = How guesses are chosen; best is what hints play
flag-sample = Play this many different secrets, drawn at random
flag-sample-seed = The seed of the sample [default: 0]
flag-opening = Start every game with this guess
cli-bad-sample = Give a number of games, 1 or more.
selfplay-too-many = That would take too long: these rules have { $codes } secrets. Use --sample { $most } or fewer.
selfplay-out-of-reach = That strategy would take too long under these rules, even on a sample. Try --strategy best --sample { $most }.
selfplay-report =
    Games: { $games }
    Total guesses: { $total }
    Average: { $average }
    Worst case: { $worst }
    Games won in each number of guesses:
