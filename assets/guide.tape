# Takes the guide's pictures. From the project's root, with VHS installed:
#   cargo build --release && vhs assets/guide.tape
# VHS must have a recording to make, which is of no use here.
Output target/guide.gif
Set Shell bash
Set FontFamily "DejaVu Sans Mono"
Set FontSize 16
Set LineHeight 1.0
Set LetterSpacing 0
Set Width 850
Set Height 500
Set Padding 16
Set Framerate 5
Set TypingSpeed 30ms

Type@1ms "export BULLS_DATA_DIR=$(mktemp -d) LC_ALL=en_US.UTF-8 PATH=target/release:$PATH" Enter
# The secret of this seed is 4528.
Type@1ms "bulls play --seed 7" Enter Sleep 1s
Type "0139" Enter Type "2456" Enter Type "5247" Enter Type "45" Sleep 1s
Screenshot docs/pictures/round.png
Sleep 1s
Type "62" Enter Type "4528" Enter Sleep 1s
Type "r" Sleep 2s PageUp Down Down Type "w" Sleep 1s
Screenshot docs/pictures/review.png
Sleep 1s Ctrl+C Sleep 500ms

Type@1ms "bulls duel --computer medium --seed 3 --secret 9876" Enter Sleep 1s
Type "0123" Enter Sleep 2s Type "4567" Enter Sleep 2s Type "0389" Enter Sleep 2s
Screenshot docs/pictures/duel.png
Sleep 1s Ctrl+C Sleep 500ms

Type@1ms "bulls puzzle 682=1A0B 614=0A1B 206=0A2B 738=0A0B 780=0A1B" Enter Sleep 1s
Type@500ms "hh" Sleep 1s
Screenshot docs/pictures/lock.png
Sleep 1s
