# Records the README's picture. From the project's root, with VHS installed:
#   cargo build --release && vhs assets/demo.tape
Output assets/demo.gif
Set Shell bash
Set FontFamily "DejaVu Sans Mono"
Set FontSize 16
Set LineHeight 1.0
Set LetterSpacing 0
Set Width 850
Set Height 500
Set Padding 16
Set Framerate 20
Set TypingSpeed 160ms

Hide
Type@1ms "export BULLS_DATA_DIR=$(mktemp -d); target/release/bulls --lang en"
Enter
Sleep 1s
Show
Sleep 1s Right Sleep 500ms Right Sleep 500ms Left@300ms 2 Sleep 500ms
# A challenge code fixes the secret, which is 4528.
Hide
Type@5ms "ePZGN2RMAXMN6R8JF" Enter Sleep 300ms
Show
Sleep 500ms
Type "0123" Enter Sleep 1s
Type "8457" Enter Sleep 1s
Type "h" Sleep 2s
Type "4825" Enter Sleep 1s
Type "4528" Enter Sleep 2.5s
Type "r" Sleep 2s Down Sleep 2.5s
