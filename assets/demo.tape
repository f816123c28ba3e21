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
Set TypingSpeed 110ms

Hide
Type@1ms "export BULLS_DATA_DIR=$(mktemp -d); target/release/bulls --lang en"
Enter
Sleep 1s
Show
Sleep 1.2s
# A challenge code fixes the secret, which is 4528.
Hide
Type@5ms "ePZGN2RMAXMN6R8JF" Enter Sleep 300ms
Show
Sleep 2s
Type "0123" Enter Sleep 700ms
Type "4567" Enter Sleep 700ms
Type "8457" Enter Sleep 700ms
Type "h" Sleep 3.5s
Type "4528" Enter Sleep 2s
# A seed fixes the computer's secret and play.
Hide
Ctrl+C Sleep 300ms
Type@1ms "clear; target/release/bulls duel --computer medium --seed 7 --secret 9876 --lang en" Enter Sleep 700ms
Show
Sleep 700ms
Type "0123" Enter Sleep 800ms
Type "4567" Enter Sleep 800ms
Type "8452" Enter Sleep 1.2s
Type "4528" Enter Sleep 4.5s
