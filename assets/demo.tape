# Records the README's pictures. From the project's root, with VHS installed:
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
Type@1ms "export BULLS_DATA_DIR=$(mktemp -d); target/release/bulls play --seed 7"
Enter
Sleep 1s
Show
Type "0123" Enter Sleep 1s
Type "4567" Enter Sleep 1s
Type "4189" Enter Sleep 1s
Type "452" Sleep 500ms
Sleep 500ms
Type "8" Enter Sleep 3s
