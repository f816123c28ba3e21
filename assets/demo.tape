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
# A challenge code fixes the secret, which is 4528.
Hide
Type@5ms "ePZGN2RMAXMN6R8JF" Enter Sleep 300ms
Show
Type "0123" Enter Sleep 600ms
Type "4567" Enter Sleep 600ms
# The coach builds a guess in eight moves.
Type@1.5s "hhh"
Type@800ms "hhhhh"
Sleep 500ms
Enter Sleep 1s
Type "4528" Enter Sleep 2s
Type "r" Sleep 3s
Type "w" Sleep 3s
