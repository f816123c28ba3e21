# Records the README's picture. From the project's root, with VHS installed:
#   cargo build --release && vhs assets/demo.tape
Output docs/pictures/demo.gif
Set Shell bash
Set FontFamily "DejaVu Sans Mono"
Set FontSize 16
Set LineHeight 1.0
Set LetterSpacing 0
Set Width 850
Set Height 500
Set Padding 16
Set Framerate 8
Set TypingSpeed 110ms

Hide
Type@1ms "export BULLS_DATA_DIR=$(mktemp -d); target/release/bulls --lang en"
Enter
Sleep 1s
Show
Sleep 1s
Right Sleep 500ms Right Sleep 1s
# A challenge code fixes the secret, which is 705439.
Hide
Type "e" Sleep 500ms Type@80ms "PZGN2RMAXMN7TM6X" Enter Sleep 500ms
Show
Type "012345" Enter Sleep 400ms
Type "258704" Enter Sleep 400ms
Type "483526" Enter Sleep 400ms
Type "307481" Enter Sleep 400ms
Type "195480" Enter Sleep 400ms
Type "705493" Enter Sleep 800ms
# The rows answer each digit. The first try breaks some, and the second meets them all.
Type@900ms "7045" Sleep 1500ms
Backspace@300ms 2
Type@900ms "5439" Sleep 1500ms
Enter Sleep 2s
Type "r" Sleep 4s
