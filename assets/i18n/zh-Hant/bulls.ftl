# This is zh through OpenCC (s2twp), corrected to Taiwan's words: 設定, 指令, 連線, 連接埠, 復原,
# 列 for a row and 欄 for a column.

title = 猜數字
too-small = 視窗太小：現在是 { $found }，至少需要 { $needed }。本局不會遺失。

thinking = 思考中
wait-review = 正在覆盤第 { $number } 次，共 { $guesses } 次
wait-puzzle = 正在出題
wait-solution = 正在推導解法
list-and = { $first }、{ $last }
list-or = { $first } 或 { $last }
clause-and = { $first }，{ $last }
clause-comma = ，
clause-semicolon = ；
list-comma = 、
sentence-gap = {""}
count-large = { $number }萬
count-large-unit = 10000
count-huge = { $number }億
count-huge-unit = 100000000
tag-practice = 練習
tag-daily = 每日 { $date }
tag-unsaved = 未儲存
tag-overtaken = 含另一視窗的猜測
tag-duel = 對戰
tag-chosen = 他人出題
tag-second-try = 重做
tag-hard = 嚴格模式
tag-tries = 限 { $tries } 次
tag-no-limit = 不限次數
tag-assisted = 用過提示

## Rules

rules-length = { $length } 位數
rules-repeats = 可重複
rules-no-repeats = 不重複
rules-no-leading-zero = 首位非 0
rules-bad-length = 位數須為 3 到 10。
rules-bad-range = 範圍須為兩個數字，小的在前，例如 1-6。
rules-too-few-digits = 共 { $length } 位，卻只有 { $available } 個數字可用：請允許重複，或擴大範圍。
rules-only-zero = 只有數字 0，又不允許 0 開頭：沒有符合規則的答案。

## Refused guesses

code-not-a-digit = 「{ $character }」不是數字。
code-wrong-length = 請輸入 { $expected } 位數字，你輸入了 { $found } 位。
code-out-of-range = { $digit } 超出範圍：只能用 { $range }。
code-repeated = { $digit } 出現了兩次：數字不能重複。
code-leading-zero = 按目前規則，首位不能是 0。
guess-round-over = 本局已結束。
guess-already-played = 第 { $row } 列已經猜過這個數了。
guess-hard = 嚴格模式：{ $reason }
score-form = 請寫成 1A2B 或 1,2：先寫 A，再寫 B。
score-too-large = 不可能是 { $score }：答案只有 { $length } 位。
score-lone-b = { $count }B 按 0A{ $count }B 理解，即 { $count } 個數字對但位置不對。若指位置也對，請寫 { $count }A。
score-ten = 十位數時，10 有兩種理解。請寫成 1A0B 或 10A。
line-utf-16 = 輸入裡有零位元組，多半是 UTF-16 而不是 UTF-8。請改用 UTF-8。
line-escape = 這一行含有跳脫序列，多半是按了方向鍵。這裡只能用 Backspace 修改。
round-overtaken = 本局已在另一個視窗裡繼續過了。
key-score = 回答
line-bare-return = 輸入的各行只用 CR 結尾，請改用 LF 或 CRLF。
input-full = 答案只有{ $length }位。
input-several-lines = 貼上的內容有多行，請一次只貼上一個數。

## The menu

menu-tagline = 猜數字 1A2B
menu-how-many = 猜幾位數？
menu-secrets = 共 { $shown } 種可能
menu-good-play = 高手平均 { $guesses } 次
menu-good-play-about = 高手平均約 { $guesses } 次
menu-own-average = 你平均 { $guesses } 次
menu-little-chance = 限 { $tries } 次很難贏
menu-play = 開始遊戲
menu-continue = 繼續上一局
menu-daily = 每日一題
menu-daily-done = 已完成
menu-daily-streak = 連勝 { $days } 天
menu-challenge = 輸入挑戰碼
menu-stats = 戰績
menu-puzzle = 破解密碼
menu-reverse = 電腦來猜，或幫你猜
menu-duel = 對戰
menu-puzzles = 推理題
menu-lessons-and-puzzles = 課程與推理題
menu-a-puzzle = 推理題
menu-lessons = 課程
about-lessons = 從這裡開始
about-core = 約 20 分鐘
about-core-lesson = 第 { $number }/{ $last } 課
about-easy = 逐列看就能解
about-medium = 需要比對幾列
about-hard = 需要先假設
menu-others = 好友與對手
menu-duel-computer = 與電腦對戰
menu-duel-friend = 與身邊的朋友對戰
menu-duel-network = 連線對戰
menu-friend = 同機對戰
menu-network = 連線對戰
menu-host = 建立對戰
menu-join = 加入對戰
menu-set-secret = 給別人出題
menu-a-duel = 對戰
menu-a-helper = 別處的對局
about-easy-rival = 常常忘記線索
about-medium-rival = 偶爾出錯
about-perfect-rival = 每步都是最佳猜測
menu-options = 規則與設定
menu-quit = 離開

## Options

option-repeats = 數字可重複
option-repeats-about = 答案和猜測中，同一個數字能否出現多次。
option-range = 數字範圍
option-range-about = 使用哪些數字。1-6 且可重複即「珠璣妙算」，5 位 1-8 是它的加強版。
option-leading-zero = 首位可為 0
option-leading-zero-about = 答案能否以 0 開頭。
option-limit = 次數上限
option-limit-about = 標準為位數的兩倍加二。按 Enter 取消或恢復上限。
option-hard = 嚴格模式
option-hard-about = 每次猜測都須符合已有的結果；不符合的會被退回，不計次數。
option-check = 邊輸入邊核對
option-check-about = 輸入時，每一列都顯示：假如答案裡是這些數字，它對不對得上。
option-left = 剩餘可能
option-left-about = 在紀錄中多顯示一欄：每次猜測後還剩多少種可能。
option-bookkeeping = 自動筆記
option-bookkeeping-about = 單看某一列就能知道的，筆記都會自動記上。這不算提示。
option-language = 語言 Language
option-language-about = 跟隨系統：中文系統用中文，其餘用英文。
option-colours = 配色
option-colours-about = 高對比配色適合色覺辨識障礙者。任何資訊都不只靠顏色表達。
option-colours-banned = 已設定 NO_COLOR，因此不顯示顏色。
option-ascii = 僅用 ASCII 符號
option-ascii-about = 邊框或圓點對不齊時，請開啟。
option-animation = 動畫
option-animation-about = 猜中時彩紙是否飛舞。
option-mouse = 滑鼠
option-mouse-about = 點按與滾輪。開啟時，按住 Shift 可選擇文字。
option-bell = 提示音
option-bell-about = 對戰中，對手加入時，或等了一會兒才輪到你時，終端機會響鈴。
language-system = 跟隨系統
language-english = English
language-chinese = 简体中文
language-traditional-chinese = 繁體中文
colours-terminal = 終端機配色
colours-night = 夜色
colours-paper = 紙白
colours-contrast = 高對比
colours-none = 無色
value-on = 開
value-off = 關
value-standard = 標準（{ $guesses }）
value-unlimited = 不限

## The round

turn = 第 { $number } 次
turn-of = 第 { $number }/{ $limit } 次
round-entry = 你的猜測
round-begin = 輸入{ $length }個不同的數字，按 Enter。
round-begin-repeats = 輸入{ $length }個數字，按 Enter。
round-none-match = 這些數字都不在答案裡。
round-reading = 其中{ $exact }個位置對，{ $misplaced }個數字對、位置不對。
round-all-misplaced = { $length }個數字都對，但位置全不對。
round-only-misplaced = 沒有位置對的，有{ $misplaced }個數字對、位置不對。
round-only-exact = 其中{ $exact }個位置對，其餘都不對。
history-title = 紀錄
history-more = 還有 { $counts }
history-rows = 第 { $rows } 列
column-guess = 猜測
column-exact = 位置對
column-misplaced = 位置錯
column-left = 剩餘可能
column-left-short = 可能
coach-title = 教練
coach-offer-round = 卡住了？按 h 一步步湊一個數，按 w 看下一步推理，按 b 看最佳猜測。
coach-offer-puzzle = 卡住了？按 h 看下一步推理。
primer-aim = 猜出藏起來的數。舉個例子：
primer-exact = A：{ $digits } 的數字和位置都對
primer-misplaced = B：{ $digits } 數字對，位置不對
primer-pegs = 結果只說有幾個，不說是哪幾位。
label-secret = 答案
label-secret-was = 答案是
label-fits = 對得上的數
label-one-order = 一種對得上的排法
legend-exact = A 位置對
legend-misplaced = B 位置不對
legend-typed = 你輸入在
legend-in-place = 原位
legend-elsewhere = 別處
notes-title = 筆記
notes-title-trial = 試填中
notes-title-of = { $name }的筆記
notes-place = { $place ->
        [1] 一
        [2] 二
        [3] 三
        [4] 四
        [5] 五
        [6] 六
        [7] 七
        [8] 八
       *[9] 九
    }
notes-legend-out = x 排除
notes-legend-in = ○ 有
notes-legend-sure = ✓ 確定
notes-legend-crowded = - 已被 ✓ 佔用
notes-legend-pencil = ? 暫記
notes-need-focus = 按 Tab 後才能用鍵盤做筆記。
ask-give-up-title = 放棄本局？
ask-give-up = 將揭曉答案，本局記為失敗。
ask-leave-title = 要離開嗎？
ask-leave = 這裡的進度將會遺失。
ask-reset-title = 要重設嗎？
ask-reset-one = 第 { $number } 課「{ $title }」的進度將被清除。
ask-reset-all = 所有課程的進度都將被清除。

## The result

verdict-won = { $guesses ->
        [1] 一次就猜中了！
       *[other] 猜中了！共用 { $guesses } 次。
    }
verdict-lost = 沒猜中：{ $guesses } 次機會已用完。
verdict-given-up = { $guesses ->
        [0] 你放棄了。
       *[other] 猜了 { $guesses } 次後，你放棄了。
    }
result-challenge = 挑戰碼 { $code }
result-time = 用時 { $time }
working-title = 幾 A 幾 B 怎麼算
working-are-exact = { $digits } 的位置對了。
working-are-misplaced = { $digits } 在答案裡，但位置不對。
working-nothing = 這些數字都不在答案裡。
working-places = 逐位比較。數字不同時，兩邊各記一筆。
working-exact = 第 { $place } 位：都是 { $digit }。目前 { $exact }A。
working-differs = 第 { $place } 位：答案是 { $hidden }，猜測是 { $guessed }。
working-digits = 每個數字取兩邊較少的個數。
working-minimum = 數字 { $digit }：答案 { $secret } 個，猜測 { $guess } 個，取 { $least }。
working-total = A 為 { $exact }。B 是各較小值之和：{ $misplaced }。

## Hints

objection = 如果這是答案，第 { $row } 列應是 { $would }，而不是 { $did }。
objection-allowed = 仍然可以猜它。
check-met = 已滿足
check-heading = 假如答案是 { $code }
check-heading-short = 若是 { $code }
check-heading-shortest = 假如
check-needs = 還差
check-uses-in-place = 原位用了 { $digits }
check-uses-elsewhere = 別處用了 { $digits }
check-uses-both = 原位用了 { $in_place }，別處用了 { $elsewhere }
check-uses-none = 沒用到它的數字
check-exact = { $number }個 A
check-misplaced = { $number }個 B
check-too-many = 多了 { $amount }
check-too-few = 少了 { $amount }
check-line-open = 還差{ $needs }：未定
check-line-broken = { $reason }：矛盾
codes-left = 還剩 { $shown } 種可能。
codes-left-few = 還剩 { $count } 種可能：{ $codes }。
hint-nothing-proven = 目前還不能確定什麼。
hint-nothing-new = 簡單的推理都用完了。
hint-wrong-note = 筆記裡的「{ $note }」不對。
hint-by-the-rules = 規則不允許這樣。
hint-corrected = 筆記已改為：{ $facts }。
probe-cannot-win = { $guess } 不符合第 { $row } 列，肯定不中。
probe-typical = 但它更能縮小範圍：猜它平均剩 { $ours } 種，猜符合每一列的 { $rival } 要剩 { $theirs } 種。
probe-worst = 但它更能縮小範圍：猜它最多剩 { $ours } 種，猜符合每一列的 { $rival } 最多要剩 { $theirs } 種。
probe-sooner = 但它更能縮小範圍：{ $rival } 雖然符合每一列，猜完之後卻更難收尾。
probe-no-edge = 想猜符合每一列的數，{ $rival } 也差不多一樣好。
probe-chance = 但它值得猜：{ $rival } 雖然符合每一列，勝算卻只有 { $chance }。
hint-best = 最佳猜測：{ $guess }。現有 { $before } 種可能，猜後平均剩 { $typical } 種，最多 { $worst } 種。
hint-best-estimate = 最佳猜測：{ $guess }。現有 { $before } 種可能，猜後估計平均剩 { $typical } 種。
hint-best-settles = 最佳猜測：{ $guess }。猜後就能從 { $before } 種可能中確定答案。
hint-best-only = 最佳猜測：{ $guess }。只有它符合全部結果。
chance = { $winnable }/{ $codes }
hint-best-chance = 最佳猜測：{ $guess }。還剩 { $left } 次機會，猜它的勝算是 { $chance }。
hint-best-sure = 最佳猜測：{ $guess }。還剩 { $left } 次機會，猜它就一定能贏。
hint-one-at-a-time = 答案已經很接近了，可符合每一列的數一次只能試一種可能。不如猜一個肯定不中、卻能同時試好幾種的數。不妨猜 { $code }
hint-fits-at-a-risk = 這時猜符合每一列的數會丟掉勝算：就算猜 { $fitting }，勝算也只有 { $chance }。
hint-sure-instead = 先猜一個肯定不中的數把它們分開，就一定能贏。不妨猜 { $code }
hint-likelier-instead = 先猜一個肯定不中的數把它們分開，勝算就有 { $chance }。不妨猜 { $code }

## Building a guess that fits. The code must stay the last word of fit-open-try and fit-offer.

fit-open = 還沒有線索。
fit-open-alike = 猜什麼都行。
fit-open-different = 用不同的數字，得到的資訊最多。
fit-open-repeating = 在這種規則下，讓一些數字重複，得到的資訊最多，所以開局只用{ $digits }種數字。
fit-open-try = 不妨猜 { $code }
fit-begin-many = 符合每一列的數有 { $codes } 個。
fit-begin-few = 符合每一列的數只剩{ $codes }個。
fit-begin-one = 符合每一列的數只剩一個。
fit-plan = 我們來湊一個：先選數字，再排位置。
fit-plan-places = 數字都已確定，只需排位置。
fit-recall-all = 數字就是 { $digits }。
fit-recall-in = 必選 { $digits }。
fit-recall-out = 不用 { $digits }。
fit-so-far = 已排好的位置：{ $pattern }
fit-row = 第 { $row } 列{ $counted }。
fit-row-held = 第 { $row } 列{ $counted }，已經有了 { $held }。
fit-take = 沒有別的可選，只能選 { $digits }。
fit-try = 試著選 { $digits }，{ $others }。
fit-try-instead = 第 { $row } 列改選 { $digits }，{ $others }。
fit-keep = 沒有別的可選，只能把 { $digits } 留在原位：{ $pattern }
fit-try-keeping = 試著把 { $digits } 留在原位：{ $pattern }
fit-keep-instead = 改把第 { $row } 列的 { $digits } 留在原位：{ $pattern }
fit-rows = 第 { $rows } 列
fit-several-rows = 有好幾列
fit-none-right = { $rows }一個數字也沒猜對
fit-none-exact = { $rows }沒有位置對的數字
fit-enough-right = { $rows }猜對的數字已經湊夠
fit-enough-exact = { $rows }位置對的數字已經湊夠
fit-so = { $reason }，所以{ $result }。
fit-leave-out = 不選 { $digits }
fit-no-more = { $digits } 不再多選
fit-plural = { $digit }
fit-barred-many = 剩下的數字不能放在它們在該列的位置上
fit-row-would = 這樣第 { $row } 列就{ $would }，可實際是{ $has }個。
fit-row-short = 這樣第 { $row } 列最多{ $could }，可實際有{ $has }個。
fit-too-many = 這樣數字就超過{ $length }個了。
fit-too-few = 這樣剩下的數字就不夠{ $length }個了。
fit-no-place = 這樣 { $digit } 就沒有位置可放了。
fit-back-up-digits = 退回去，取消剛才選的 { $digits }。
fit-back-up-places = 退回去，取消剛才排的 { $digits }。
fit-fill-new = 各列猜對的數字都湊夠了，再用沒猜過的 { $digits } 補齊。
fit-fill-again = 各列猜對的數字都湊夠了，再補上 { $digits }，各列的個數不受影響。
fit-fill-places = 各列都不缺位置對的數字，把 { $digits } 放到各自沒待過的位置：{ $code }
fit-last-place = 只剩一個空位，放上 { $digit }：{ $code }
fit-check = 驗算一下：假如答案是 { $code }，那麼 { $scores }，都和實際結果一樣。
fit-scores = { $guess } 得 { $score }
fit-noting = 先記筆記。
fit-noting-digits = { $reason }，把這些數字都劃掉。
fit-noting-places = { $reason }，把每個數字在該列所在的那一位劃掉。
fit-check-scores = 驗算一下：假如答案是 { $code }，各列依次是 { $scores }，都和實際結果一樣。
fit-check-all = 驗算一下：假如答案是 { $code }，各列都和實際結果一樣。
fit-offer = 每一列都對得上，它可能就是答案。不妨猜 { $code }
fit-right = { $count ->
        [0] 一個數字也沒猜對
       *[other] 猜對{ $number }個數字
    }
fit-exact = { $count ->
        [0] 沒有位置對的數字
       *[other] 有{ $number }個數字位置對
    }
fit-copies = { $number }個 { $digit }
fit-more-copies = 另{ $number }個 { $digit }

## The review

review-title = 覆盤
column-score = 結果
column-lost = 損失
column-luck = 運氣
review-headline = { $lost }，{ $luck }。
review-lost = 平均多用 { $guesses } 次
review-lost-none = 毫無損失
review-lost-little = 平均多用不到 0.1 次
review-luck-gave = 靠運氣省下 { $guesses } 次
review-luck-took = 運氣差，多花 { $guesses } 次
review-luck-even = 運氣不好不壞
review-par = 最佳猜法平均要 { $average } 次。
review-par-unfinished = 最佳猜法平均要 { $average } 次，從這裡起還要 { $more } 次。
review-par-chance = 最佳猜法的勝算是 { $chance }。
review-unproven = ~ 是估計值：這裡的最佳猜法未經證明。
review-flawless = 無可挑剔：每一次都是最佳猜測。
review-all-fit = 打得好：每一次猜的數都符合每一列。
review-well-played = 打得好：沒有哪個習慣讓你多花次數。
review-all-fit-slowly = 每一次猜的數都符合每一列，只是還有更快的猜法。
review-small-losses = 沒有哪個習慣損失很大，只是小損失積少成多。
review-hinted = 這些都是教練給的猜測，下一局自己猜，才看得出你的水平。
review-fits = 它和每一列都對得上。
review-sharper = { $best } 更高明一些，平均能再省 { $guesses } 次。
review-best-cannot-win = { $best } 不可能是答案，只是用來試探。
review-best-leaves-fewer = { $best } 不可能是答案，但猜它最多剩 { $ours } 種，而不是 { $theirs } 種。
review-lesson = 按 l 學第 { $number } 課：{ $title }
advice-alone = { $advice }。
advice-with-credit = 每一猜都符合每一列，不過，{ $advice }。
advice-ruled-out-digit = 第 { $row } 列一個都不對，{ $guess } 卻還在用其中的 { $digits }：遇到 0A0B，就把整列數字劃掉，不再使用。
advice-ruled-out-place = 第 { $row } 列沒有 A，{ $guess } 卻把 { $digits } 留在了原位：這種列裡的數字，要用就得換位置。
advice-moved-digit = 第 { $row } 列沒有 B，{ $guess } 卻給 { $digits } 換了位置：這種列裡的數字，要麼不動，要麼不用。
advice-repeats = 第 { $row } 列猜對了{ $did }個數字，{ $guess } 和它相同的數字卻有{ $would }個：重複的數字，按兩邊較少的次數算。
advice-kept = 第 { $row } 列猜對了{ $did }個數字，{ $guess } 卻{ $count ->
        [0] 一個也沒留
       *[other] 留了{ $would }個
    }：一列猜對幾個，下次就留幾個。
advice-wrong-exacts = 第 { $row } 列有{ $did }個 A，{ $guess } 卻{ $count ->
        [0] 一個也沒留在原位
       *[other] 把{ $would }個數字留在了原位
    }：有幾個 A，就留幾個在原位。
advice-told-nothing = { $guess } 的結果早已註定，問不出任何資訊：要試還沒確定的數字或位置，比如猜 { $better }
advice-told-nothing-dead = { $guess } 用了早已排除的 { $digits }，問不出任何資訊：要試還沒確定的數字或位置，比如猜 { $better }
advice-too-few-digits = { $guess } { $count ->
        [0] 沒有試新的數字
       *[other] 只試了{ $own }個新數字
    }：開頭幾次要多試不同的數字，比如猜 { $better }
advice-one-at-a-time = 答案已經很接近，{ $guess } 卻只試了一種可能：不如像 { $better } 那樣一次試好幾種，哪怕它肯定不中
advice-one-when-settled = { $pattern } 已經確定，{ $guess } 卻只試了{ $codes }種可能中的一種：不如像 { $better } 那樣一次試好幾種，哪怕它肯定不中
advice-thrown-chance = 猜了 { $guess }，按時猜中的勝算只剩 { $chance }：次數不多時，先列出所有可能，再猜能把它們分開的數，比如 { $better }
advice-too-alike = { $guess } 和第 { $row } 列只差{ $changed }位：像 { $better } 那樣一次多換幾位，得到的資訊更多
advice-weak-opening = 在這種規則下，{ $guess } 開局偏慢：照 { $better } 的樣式開局，數字可以隨意換
advice-weak-choice = { $guess } 的結果不難預料，所以問不出多少資訊：要挑結果難以預料的數來猜，比如 { $better }
advice-gave-up = 這一局唯一的失誤是放棄：推不動的時候，猜一個符合每一列的數就好。
review-solver = 電腦猜這個答案需要 { $guesses } 次。
review-solver-lost = 電腦猜這個答案，也會把次數用完。
review-solver-guesses = 它依次猜 { $guesses }。
split-heading = { $codes } 種可能在各種結果下還剩多少：{ $guess } 對比最佳的 { $best }。
split-chart-heading = { $codes } 種可能在各種結果下還剩多少。條越短越好，› 是實際的結果。
split-own = 實際：{ $guess }
split-best = 最佳：{ $guess }
split-few = 當時可能的答案：{ $codes }。
key-why = 原因
key-table = 列表
review-certain = 第 { $row } 次猜測之後，答案已可確定。
review-certain-from-start = 答案從一開始就是確定的。
review-never-certain = 最後一次猜測時，還有 { $codes } 種可能。
mistake-broke = { $guess } 不符合第 { $row } 列：若它是答案，那一列應是 { $would }，而不是 { $did }。
mistake-dead = { $digits } 早已可以排除。
mistake-overlooked = 當時已經可以推出：{ $facts }。
cost-none = { $guess } 和最佳猜測一樣好，沒有損失。
cost-tiny = 猜 { $guess } 平均比最佳猜測多用不到 0.01 次。
cost-some = 猜 { $guess } 平均比最佳猜測多用 { $average } 次。
cost-whole = 猜 { $guess } 比最佳猜測整整多用 1 次。
cost-every-chance = 猜 { $guess } 已來不及猜中，白白丟掉了 1/{ $codes } 的勝算。
cost-sure-win = 猜 { $guess } 的勝算是 { $chance }，而最佳猜測一定能贏。
cost-chances = 猜 { $guess } 的勝算是 { $chance }，而最佳猜測能贏其中 { $best } 種。
review-best-was = 最佳猜測是 { $best }。
review-legend = ★ 最佳  ! 損失大  ✓ 答案已確定
grade = 評分 { $grade }。
grade-short = 評分 { $grade }
advice-heuristic = 這是估算出的選擇，未經證明最佳。
review-counts = 從 { $before } 種可能減到 { $after } 種。
review-told-nothing = 這一猜沒有帶來新的資訊。
review-hit = 在 { $before } 種可能中一舉猜中。
review-took-it = 只剩一種可能，你猜的正是它。
review-missed-it = 當時只剩 { $best } 一種可能，這次白猜了。
review-skill-best = 這正是最佳猜測。
review-skill-equal = 與最佳猜測 { $best } 一樣好。
review-skill-good = 猜得不錯；教練會猜 { $best }。
review-skill-weak = 猜 { $best } 能得到更多資訊。
review-lucky = 運氣不錯。
review-even = 運氣一般。
review-unlucky = 運氣不佳。

## The computer guesses

reverse-entry = 最佳猜測
reverse-own-entry = 你實際猜的數
reverse-fix-entry = 更正第 { $row } 列
reverse-secret-entry = 你想的數
reverse-begin = 想好一個數，或在別處開一局。輸入這次猜測的結果；如果猜的是別的數，先輸入那個數。
reverse-next = 先輸入幾 A，再輸入幾 B。
reverse-own-guess = 輸入你實際猜的數，再輸入它的結果。
reverse-fix = 輸入這一列正確的結果，也可以先輸入另一個猜測。
reverse-out = 猜測次數已用完。
reverse-doubt = { $others ->
        [0] 「{ $text }」未採用，可能影響答案。按 Delete 略過。
       *[other] 「{ $text }」和另外 { $others } 條未採用，可能影響答案。按 Delete 全部略過。
    }
score-need-both = 請輸入兩個數：幾 A 和幾 B。
reverse-impossible = 不可能是 { $score }：按目前規則，猜 { $guess } 得不到這個結果。
reverse-clash = { $count ->
        [1] 沒有數符合第 { $rows } 列。
       *[other] 第 { $rows } 列互相矛盾：沒有數能同時符合。
    }
reverse-clash-keys = 請更正一列，或按 s 說出你想的數。
reverse-secret = 輸入你想的數，看看哪一列答錯了。
reverse-wrong = 第 { $row } 列答錯了：{ $guess } 應是 { $would }，而不是 { $did }。
reverse-enter-corrects = 按 Enter 更正。
reverse-several-wrong = 第 { $rows } 列答錯了。按 Enter 更正所選的列。
reverse-solved = { $guesses ->
        [1] 一次就猜中了！
       *[other] 我猜中了，共用 { $guesses } 次！
    }
column-right-answer = 應為

## Crack the code

puzzle-clues = 線索
puzzle-count = { $clues ->
        [0] {""}
       *[other] { $clues } 條線索
    }
puzzle-entry = 你的答案
puzzle-begin = 只有一個數符合全部線索，是哪個？
puzzle-solved = 破解成功！
puzzle-fits = 每一列都對得上！
puzzle-given-up = 你放棄了。
ask-reveal = 將揭曉答案。
level-easy = 簡單
level-medium = 中等
level-hard = 困難
level-random = 隨機難度
level-own = 輸入或貼上題目
puzzle-several = 有 { $codes } 個數符合這些線索，找出任意一個即可。
puzzle-digits = 答案由 { $range } 中的哪{ $length }個數字組成？順序不限。
puzzle-wrong-digits = 如果是這幾個數字，第 { $row } 列應猜對{ $would }個，而不是{ $did }個。
puzzle-digits-found = 答對了，就是 { $digits }！
puzzle-one-of = { $codes } 個答案之一
puzzle-step = 第 { $number }/{ $steps } 步
puzzle-too-small-easy = 目前規則（{ $rules }）下可能的答案太少，出不了簡單題。請擴大數字範圍。
puzzle-too-small-medium = 目前規則（{ $rules }）太小，找不到需要比對幾列的中等題。請擴大數字範圍或增加位數。
puzzle-too-small-hard = 目前規則（{ $rules }）太小，找不到需要假設的難題。請擴大數字範圍或增加位數。
puzzle-clash = 沒有數符合第 { $rows } 列。請核對線索，以及數字是否可以重複。
puzzle-needs-repeats = 數字不重複時沒有數符合；若允許重複，則有數符合。
clue-sentence = { $guess }：{ $meaning }。
clue-nothing = 一個數字也不對
clue-exact = 有{ $exact }個數字對，位置也對
clue-misplaced = 有{ $misplaced }個數字對，但位置不對
clue-both = 有{ $exact }個數字和位置都對，另有{ $misplaced }個數字對但位置不對
own-entry = 下一條線索
own-begin = 把題目原樣貼上進來，或輸入一個數和它的結果，例如 682 1A0B。
own-one = 正好有一個數符合。核對各列後，按 Enter 自己解，或按 w 看逐步講解。
own-several = 目前有 { $codes } 個數符合。可以再加線索，或按 Enter 直接解題。
own-unread = 未採用：{ $count }
own-correct-row = 改寫第 { $row } 列
own-correct-line = 改寫這一行
own-mend-first = 有幾列可能影響答案。按 Enter 逐條修改，或按 g 略過它們。
own-none-read = 沒有找到線索。線索是一次猜測加上它的結果，如 682 1A0B。
own-allow-repeats = 按 Tab 允許重複。

## Facts. A place is an ordinal.

ordinal = { $number }
number = { $count ->
        [0] 零
        [1] 一
        [2] 兩
        [3] 三
        [4] 四
        [5] 五
        [6] 六
        [7] 七
        [8] 八
        [9] 九
        [10] 十
        [11] 十一
        [12] 十二
        [13] 十三
        [14] 十四
        [15] 十五
        [16] 十六
        [17] 十七
        [18] 十八
        [19] 十九
        [20] 二十
       *[other] 二十多
    }
count-digits = { $number }個數字
count-right = { $count ->
        [0] 一個數字也沒猜對
       *[other] 猜對{ $number }個數字
    }
count-exact = { $count ->
        [0] 沒有 A
       *[other] 有{ $number }個 A
    }
count-misplaced = { $count ->
        [0] 沒有 B
       *[other] 有{ $number }個 B
    }
count-more-right = 多猜對{ $number }個
count-more-exact = 多{ $number }個 A
count-only = { $count ->
        [0] 一個也沒有
       *[other] 只有{ $number }個
    }
count-at-most = 最多{ $amount }
count-times = { $number }次
count-places = { $number }個位置
fact-in = 答案裡有 { $digits }
fact-out = 答案裡沒有 { $digits }
fact-and-out = 沒有 { $digits }
fact-ruled-out = { $digits } 已排除
fact-at-least = { $digits } 至少出現{ $times }
fact-at-most = { $digits } 最多出現{ $times }
fact-copies = { $count ->
        [1] { $digit }
       *[other] { $number }個 { $digit }
    }
fact-more-copies = 另{ $number }個 { $digit }
fact-spot = 第 { $place } 位的 { $digit }
fact-at = 第 { $place } 位是 { $digit }
fact-not-at = { $digit } 不在第 { $places } 位
fact-only-at = { $digit } 只能在第 { $places } 位
fact-at-or-out = { $digit } 若在答案裡，只能在第 { $places } 位
fact-only-digits = 第 { $place } 位只能是 { $digits }
fact-not-as-in-row = { $digits } 都不在第 { $row } 列所放的位置上
fact-places-left = 各位依次只能從 { $places } 裡選
fact-no-repeats = 沒有重複的數字

## Reasons. A right digit is one that is in the secret, exact or misplaced. A count is a word.

reason-so = 所以{ $facts }。
reason-thus = 可見{ $facts }。
reason-then = 於是{ $facts }。
reason-and = 而{ $facts }。
reason-given = 現在{ $facts }。
reason-suppose = 假設{ $facts }。
reason-refuted = 假設不成立，{ $facts }。
reason-search = 下面的結論沒有簡短的理由。
reason-search-short = 沒有簡短的理由。
reason-search-shows = 把符合線索的數逐個查一遍，可知{ $facts }。
reason-search-clash = 這一步沒有簡短的理由：把所有的數查一遍，沒有一個同時符合第 { $rows } 列。
reason-nothing-matches = 第 { $row } 列一個數字也沒猜對。
reason-all-found = 第 { $row } 列的數字全猜對了。
reason-none-exact = 第 { $row } 列沒有 A，位置全都不對。
reason-row = 第 { $row } 列{ $has }。
reason-row-full = 第 { $row } 列只{ $has }，就是{ $digits }。
reason-spare-copies = 這一列多出來的 { $digits } 沒有猜對。
reason-row-but = 第 { $row } 列{ $has }，而{ $facts }。
reason-exact-only = 第 { $row } 列{ $has }，位置還可能對的只剩{ $digits }。
reason-none-misplaced = 第 { $row } 列沒有 B，凡是猜對的數字，位置都對。
reason-misplaced-full = 第 { $row } 列只{ $has }，就是 { $digits }。別的數字只要猜對，位置就是對的。
reason-misplaced-needed = 第 { $row } 列{ $has }，能算 B 的只有 { $digits }。
reason-code-full = { $length }個數字已經湊齊：{ $digits }。
reason-only-these = 答案要有{ $length }個數字，能用的只剩{ $digits }。
digit-needs = 答案裡有{ $digits }
reason-only-place = { $needs }，但{ $why }。
reason-last-place = { $needs }，別的位置又都佔滿了。
reason-one-place = { $needs }，別的位置不是被佔了，就是排除了。
reason-every-place = { $needs }，正好佔滿。
reason-no-place = { $digit } 沒有位置可放：{ $why }。
reason-only-digit = 能放在第 { $place } 位的只剩 { $digit }。
reason-only-digit-of = 剩下的數字裡，{ $digits } 不能放在第 { $place } 位，能放的只有 { $digit }。
cause-elsewhere = { $digit } 已放在第 { $places } 位
cause-taken = { $digit } 不在第 { $place } 位（那裡是 { $occupant }）
cause-room = { $digits } 只有{ $places }可放
cause-exact = { $digits } 已經算 A
cause-confined = { $digits } 去不了別的位置
cause-barred = 它不在第 { $places } 位
cause-filled = 第 { $places } 位已被佔
sum-apart = 第 { $rows } 列沒有相同的數字，合起來{ $has }。
sum-share-out = 第 { $rows } 列共有的只有已排除的{ $digits }，兩列合計{ $has }。
sum-once = { $digits }不重複算，第 { $rows } 列合起來{ $has }。
sum-in-all = 第 { $rows } 列加起來{ $has }。
sum-besides = 除去{ $digits }，第 { $rows } 列加起來還{ $has }。
sum-whole = 答案的數字已經齊了，這之外的都不會有。
sum-whole-with = 加上{ $digits }，答案的數字已經齊了，這之外的都不會有。
sum-whole-copies = 答案的數字已經齊了，每個數字出現的次數不會比列裡的多。
sum-rest-needed = 答案還差{ $rest }個，別處能用的只有{ $digits }。
sum-none-twice = 別處已沒有數字可用，現在剛夠{ $length }個；兩列共有的{ $shared }若是算了兩次，就湊不夠了。
sum-none-twice-with = 加上別處僅剩的{ $digits }才剛夠{ $length }個；兩列共有的{ $shared }若是算了兩次，就湊不夠了。
sum-twice = 答案只有{ $length }個數字，可見有{ $twice }個被兩列各算了一次，這隻能是{ $shared }。兩列之外的數字就放不下了。
sum-twice-with = 加上{ $digits }就有{ $sum }個，答案卻只有{ $length }個。可見有{ $twice }個被兩列各算了一次，這隻能是{ $shared }，別的也放不下了。
sum-only-twice = 可能算了兩次的只有{ $digits }。
exacts-every-place = 兩列的 A 要從各位裡出
exacts-these-places = 能出 A 的只剩第 { $places } 位
exacts-once = { $places }，每位最多出一個。
exacts-twice = { $places }，每位最多出一個，兩列相同的第 { $agreed } 位可出兩個。
exacts-just-enough = 每位都是這兩列放的數字，才剛好夠。
compare-swap = 第 { $more } 列把第 { $fewer } 列的{ $lost }換成了{ $gained }，就多猜對{ $lead }個。
compare-differ = 第 { $more } 列和第 { $fewer } 列只有第 { $places } 位不同，卻{ $lead }。
compare-among = 第 { $row } 列在{ $digits }當中{ $has }。
compare-among-besides = 除去{ $found }，第 { $row } 列在{ $digits }當中還{ $has }。
compare-subset = 這些第 { $row } 列也有，而它總共只{ $has }。
compare-subset-with = 這些第 { $row } 列也有，加上{ $found }就已經{ $has }，不能再多。
compare-ahead = 第 { $more } 列比第 { $fewer } 列{ $lead }。
compare-ahead-besides = 不算{ $found }，第 { $more } 列比第 { $fewer } 列{ $lead }。
compare-own = 兩列不同的地方，能讓第 { $row } 列領先的只有{ $own }。
compare-own-and-theirs = 兩列不同的地方，能讓第 { $row } 列領先的只有{ $own }；第 { $fewer } 列那邊，{ $theirs }不能算，否則差距就不夠。
compare-nothing-own = 已經沒有數字能讓第 { $row } 列領先了。
pointer-right = 數一數第 { $rows } 列還差幾個猜對的數字。
pointer-exact = 數一數第 { $rows } 列還差幾個 A。
pointer-misplaced = 數一數第 { $rows } 列哪些數字能算 B。
pointer-sum = 把第 { $rows } 列猜對的個數加起來，和答案的{ $length }個比一比。
pointer-room = 數一數{ $length }個位置還能放哪些數字。
pointer-places = 剩下的位置剛好夠放第 { $rows } 列的 A。
pointer-clash = 這樣剩下的數字就湊不出第 { $rows } 列的結果。
clash-surplus = 這樣第 { $row } 列就{ $would }（{ $digits }），實際卻{ $actual }。
clash-short = { $facts }，這樣第 { $row } 列就{ $would }，實際卻有{ $actual }個。
clash-only = 這樣第 { $row } 列就{ $would }（{ $digits }），實際卻有{ $actual }個。
clash-exact-none = 這樣第 { $row } 列每個數字的位置都不對，實際卻有{ $actual }個 A。
clash-misplaced-none = 這樣第 { $row } 列就沒有數字能算 B，實際卻有{ $actual }個 B。
clash-too-many = 這樣答案就有{ $would }（{ $digits }），實際卻只有{ $length }個。
clash-too-few = 這樣能用的只剩{ $would }（{ $digits }），答案卻要{ $length }個。
clash-all-out = 這樣所有數字都排除了，答案卻要{ $length }個。
clash-no-place = { $needs }，卻放不下：{ $why }。
clash-no-digit = 這樣第 { $place } 位就空了：數字不是排除了，就是用在了別處。
clash-no-digit-of = 這樣第 { $place } 位就空了：剩下的 { $digits } 不能放在這一位。
clash-sum-nothing-left = 別處已沒有數字可用，最多湊出{ $most }，答案卻要{ $length }個。
clash-sum-few = 加上別處僅剩的{ $digits }，最多湊出{ $most }，答案卻要{ $length }個。
clash-sum-many = 這樣至少有{ $least }，答案卻只有{ $length }個。
clash-sum-many-with = 再加上{ $digits }，至少有{ $least }，答案卻只有{ $length }個。
clash-subset = 這些第 { $row } 列也有，它就該{ $would }，實際卻{ $has }。
clash-subset-with = 這些第 { $row } 列也有，加上{ $found }就該{ $would }，實際卻{ $has }。
clash-lead = 能讓第 { $row } 列領先的卻只有{ $own }，最多領先{ $most }個，到不了{ $lead }個。
clash-exacts = 這樣最多{ $most }個，湊不夠{ $wanted }個。
clash-one-place = 這樣 { $digits } 都得放在第 { $place } 位，一位卻只能放一個。
clash-many-places = 這樣第 { $places } 位都是 { $digit }，答案裡卻最多有{ $most }個 { $digit }。
clash-facts = 這樣就得{ $facts }，這些不可能同時成立。
clash-already-shown = 假設不成立，前面卻已推出{ $facts }。

## Saving

store-trouble = 無法使用 { $file }：{ $cause }。
store-unsaved = 遊戲繼續，但不會儲存；該檔案保持原樣。
store-no-folder = 找不到家目錄，請設定 BULLS_DATA_DIR
store-read-only = 檔案或所在資料夾是唯讀的
store-full = 磁碟已滿
store-busy = 檔案一直被其他程式佔用
store-damaged = 檔案已損毀，或不是資料庫
store-newer = 檔案來自更新版本的 bulls
store-other = { $cause }（磁碟已滿，還是路徑有誤？）
store-foreign = 這是其他程式的資料庫
store-is-folder = 這是一個資料夾，不是檔案
store-bad-row = 其中的{ $row }無法讀取
store-round = 第 { $number } 局
store-puzzle = 第 { $number } 道題
store-duel = 第 { $number } 場對戰
store-helper = 在別處玩的對局
store-lesson = 課程「{ $name }」
store-setting = 設定「{ $name }」
store-skipped = 存檔中的{ $row }無法讀取，已跳過並保持原樣。
store-will-retry = 遊戲繼續，暫未儲存，稍後會再試。
store-lost = 再試仍未成功，最近的進度沒有儲存。
clock-unknown-zone = 無法讀取 TZ 指定的時區，每日一題按 UTC 日期計算。
notice-practice = 這個答案你已經玩過，本局算作練習，不計入統計。
notice-second-try = 這道題的答案你已經見過，這次是重做，不計入統計。
notice-goes-on = 這一局你已經開始過，現在從上次停下的地方繼續。

## The calendar of dailies. A weekday's number counts from Monday.

calendar-title = 每日一題日曆
calendar-month = { $year } 年 { $month } 月
calendar-weekday = { $number ->
        [1] 星期一
        [2] 星期二
        [3] 星期三
        [4] 星期四
        [5] 星期五
        [6] 星期六
       *[7] 星期日
    }
calendar-short-weekday = { $number ->
        [1] 週一
        [2] 週二
        [3] 週三
        [4] 週四
        [5] 週五
        [6] 週六
       *[7] 週日
    }
calendar-first-day = 本月第一天
calendar-today = 今天
calendar-day = { $date } { $name }：{ $facts }
calendar-unplayed = 未做
calendar-begun = 未完成
calendar-late = 補做
calendar-streak = 連勝 { $current } 天 · 最長 { $best } 天
daily-next = 距下一題還有 { $hours ->
        [0] { $minutes } 分鐘
       *[other] { $hours } 小時 { $minutes } 分鐘
    }
daily-waiting = 今天的題還沒做
daily-own = 你
daily-solver = 電腦
calendar-plain-help = 要做某一天的題，請用 bulls daily --date YYYY-MM-DD。補做不計入連勝。
key-calendar = 日曆
key-day = 選日期
key-month = 換月
help-calendar =
    連勝 | 當天開始並猜中的連續天數。補做不能續上連勝

## Sharing

share-heading = 分享
share-title = 猜數字 { $outcome }
share-copied =
    若終端支援，內容已複製；否則請在此選取。
    tmux 裡需先設定：set -s set-clipboard on
challenge-title = 挑戰碼
challenge-about = 輸入或貼上挑戰碼，和朋友猜同一個答案。
challenge-bad-character = 挑戰碼裡不會有「{ $character }」。
challenge-bad-length = 挑戰碼有 16 或 20 個字元，這裡是 { $found } 個。
challenge-mistyped = 挑戰碼裡有字元打錯了。

## Statistics

stats-none = 還沒有完成的對局。
stats-position = { $number }/{ $count }
stats-record = 成績
stats-unassisted = 無提示
stats-assisted = 有提示
stats-played = 局數
stats-won = 猜中
stats-lost = 未猜中
stats-abandoned = 擱置
stats-abandoned-count = 中途擱置：{ $count }
stats-unfinished = { $count } 局可以繼續。
stats-win-rate = 勝率
stats-streak = 目前連勝
stats-best-streak = 最長連勝
stats-best = 最少次數
stats-average = 平均次數
stats-solver = 電腦平均
stats-about = 約 { $figure }
stats-grade = 平均評分
stats-grade-rising = 有進步：近 { $rounds } 局評分 { $recent }，此前是 { $earlier }。
stats-grade-falling = 有退步：近 { $rounds } 局評分 { $recent }，此前是 { $earlier }。
stats-grade-steady = 發揮穩定：近 { $rounds } 局評分 { $recent }，此前是 { $earlier }。
stats-histogram = 猜中所用次數
stats-histogram-assisted = 猜中所用次數（有提示）
stats-best-times = 最快用時（無提示）
trend-title = 每局損失的次數：越低越好
trend-promise = 無提示玩完 { $needed } 局（放棄的不算）後，會顯示進步曲線（{ $rounds }/{ $needed }）。
trend-working = 正在評估以前的對局。
trend-pending = 還有 { $count } 局待評估
trend-oldest = { $count } 局前
trend-latest = 最近
trend-round = 單局
trend-beyond = 超出
trend-average = { $rounds } 局平均
trend-perfect = 最佳猜法
trend-improving = 有進步：近 { $rounds } 局平均損失 { $recent } 次，此前是 { $earlier }。
trend-slipping = 有退步：近 { $rounds } 局平均損失 { $recent } 次，此前是 { $earlier }。
trend-steady = 發揮穩定：近 { $rounds } 局平均損失 { $recent } 次，此前是 { $earlier }。
trend-habit = 損失最大的失誤：{ $mistake }（最近 { $rounds } 局中有 { $times } 局）。
trend-no-habit = 最近沒有明顯的失誤。
habit-ruled-out-digit = 用了已排除的數字
habit-ruled-out-place = 把數字留在已排除的位置
habit-moved-digit = 挪動了不該換位的數字
habit-miscounted-repeats = 算錯了重複的數字
habit-too-few-kept = 一列的數字留得太少
habit-too-many-kept = 一列的數字留得太多
habit-wrong-exacts = 留在原位的數字個數不對
habit-told-nothing = 猜了問不出資訊的數
habit-too-few-digits = 開頭試的數字太少
habit-one-at-a-time = 一次只試一種可能
habit-thrown-chance = 次數將盡時丟掉勝算
habit-weak-choice = 猜測帶來的資訊太少
habit-gave-up = 放棄
plain-trend = 每局損失的次數，最近的在最後（最佳猜法為 0）：{ $losses }
plain-trend-pending = 還有 { $count } 局待評估。在全螢幕遊戲中開啟戰績，可以全部算完。
stats-trend-words = 近 { $wins } 勝平均 { $recent } 次，總平均 { $overall } 次。
stats-totals = 全部規則：共 { $played } 局，猜中 { $won } 局。
stats-daily = 每日連勝 { $current } 天，最長 { $best } 天。
stats-solved = 解出
stats-best-time = 最快
stats-average-time = 平均
stats-duels = 對戰
stats-duels-won = 勝
stats-duels-drawn = 平
stats-duels-lost = 負
stats-duels-unfinished = 未完成的連線對戰：{ $count }
stats-chosen = 他人出題
stats-chosen-totals = 共 { $played } 局，猜中 { $won } 局
past-title = 歷史對局
past-daily = 每日一題
past-unfinished = 未完成
past-won = { $guesses } 次猜中
past-lost = 未猜中
past-duel-won = 獲勝
past-duel-lost = 落敗
past-duel-drawn = 平手
past-solved = 已解出
past-puzzle = 推理題
past-no-such-puzzle = 沒有 { $label } 這道題。用 bulls review 檢視列表。
past-puzzle-open = 推理題 { $label } 尚未結束。
past-not-resumable = 沒有編號為 { $label } 的未完成對局。bulls review 可以列出全部對局。
past-puzzle-solved = 推理題 { $label } 已不靠提示解出。用 bulls review { $label } 檢視解法。
past-player-won = 玩家 { $number } 勝
past-rival-forfeited = 對手認輸、離開或違規。
past-no-score = 未收到結果
past-no-reveal = 對手未亮答案
past-link-lost = 連線中斷
past-left-unchecked = 核對前離開
past-own-board = 你的猜測
past-board-of = { $name }的猜測
past-secret-unseen = 這一方無法評判：對手沒有亮出答案，結果未經核實。
past-false-scores = 這一方無法評判：對手亮出的答案與給出的結果不符。
past-given-up = 放棄

## Footers

key-answer = 送出
key-best = 最佳
key-more = 翻頁 { $page }/{ $pages }
key-present = 有
key-twice = 兩個
key-undo = 復原
key-pencil = 試填
key-drop = 擦掉
key-keep = 留下
key-back = 返回
key-change = 更改
key-choose = 選擇
key-clues = 解讀線索
key-copy-row = 複製後修改
key-correct = 更正某列
key-explain = 解釋
key-give-up = 放棄
key-guess = 送出
key-gap = 空位
key-swap = 對調
key-help = 說明
key-hint = 提示
key-history = 紀錄
key-length = 位數
key-menu = 選單
key-move = 移動
key-no = 否
key-notes = 筆記
key-open = 開啟
key-pick-row = 選一列
key-past = 歷史對局
key-play = 開始
key-play-again = 再來一局
key-set-another = 再出一題
key-retry = 從這裡重試
key-open-lesson = 第 { $number } 課
key-resume = 繼續
key-try-again = 重做
key-reset = 重設
key-review = 覆盤
key-rule-out = 排除
key-rule-out-row = 沒有
key-scroll = 捲動
key-share = 分享
key-sure = 確定
key-tell-secret = 說出答案
key-own-guess = 換成你猜的數
key-working = 看計算過程
key-yes = 是
key-record = 成績
key-progress = 進步
key-more-stats = 翻頁
key-solve = 開始解題
key-add = 新增
key-replace = 取代
key-delete = 刪除
key-go-on = 略過繼續
key-walk = 看講解
key-done = 完成
key-next = 繼續
key-step = 前後翻
key-solution = 解法
key-another = 再來一題
key-next-lesson = 下一課
key-lesson = 看講解
key-rematch = 再來一場
key-take-back = 撤回
key-other-board = 換邊
key-review-rival = 覆盤對方
key-review-player = { $number ->
        [1] 覆盤甲方
       *[other] 覆盤乙方
    }
key-copy = 複製
key-set = 確定
key-draw-one = 隨機產生
key-hand-over = 就在這裡猜
key-connect = 開始

## Help. A line of the form "term | meaning" is set in two columns.

help-title = 說明
help-also = （也可按 { $keys }）
help-anywhere = 隨時可用：? 或 F1 說明，Ctrl-C 離開
help-challenge = 挑戰碼裡有一局的規則和答案。可以把收到的整則訊息直接貼上進來。
help-set-secret = 給朋友藏一個數。對方可以就在這裡猜，也可以用挑戰碼在自己的電腦上猜。
help-key-read-on = 訊息較長時翻頁
help-key-friend = 同機對戰
help-key-puzzle = 隨機推理題
help-key-erase = 刪除
help-key-clear = 全部清空
help-key-reset-one = 重設這一課
help-key-reset-all = 重設所有課程
help-key-digits = 輸入數字
help-key-text = 輸入，也可以貼上
help-key-clue = 輸入一條線索，也可以一次全部貼上
help-key-score = 輸入結果：12 或 1A2B 都可以
help-key-own-guess = 輸入你實際猜的數；直接輸入也可以
help-key-cells = 在格子間移動
help-key-gap = 留一個空位
help-key-swap = 把游標處的數字和所按的數字對調
help-key-carry = 把游標處的數字和旁邊的對調
help-key-type-on = 回到輸入
help-key-undo = 復原上一則筆記
help-key-pencil = 開始試填：之後的標記都是暫記
help-key-drop = 擦掉全部暫記
help-key-keep = 把全部暫記留作筆記
help-key-jump = 跳到這個數字的一列
help-key-rule-out = 排除這一格
help-key-rule-out-row = 排除整個數字
help-key-present = 標記答案裡有它
help-key-twice = 標記至少兩個
help-key-sure = 把這一格標為確定
help-key-cycle = 輪換這一格的標記
help-key-unmark = 清除這一格
help-key-explain = 選一列，看計算過程
help-key-hint = 提示：下一步推理，結論會記入筆記
help-key-build = 提示：記好筆記，再湊一個符合每一列的數
help-key-why = 推理：下一步推理，結論會記入筆記
help-key-onward = 這則提示的下一步
help-key-best = 最佳猜測
help-key-steps = 在各步之間移動
help-key-review = 覆盤：逐次檢視技巧與運氣
help-key-retry = 回到這次猜測之前，作為練習接著玩
help-key-walk = 看逐步講解
help-key-correct = 選一列來修改或刪除
help-key-go-on = 略過存疑的各列，繼續
help-key-type-over = 重新輸入這條線索
help-key-repeats = 答案的數字是否可以重複
help-key-idea = 再看一遍講解
help-key-task = 回到題目
help-key-pick-answer = 選擇回答
help-key-unpick = 取消選擇
help-key-length = 直接選位數（3 起，0 表示十位）
help-goal = 猜出隱藏的數字。每猜一次，會得到幾 A 幾 B：
help-exact = ● A：數字對，位置也對
help-misplaced = ○ B：數字對，位置不對
help-example = 3 的位置正確；5 和 0 在答案裡，但位置不對。所以結果是 1A2B。遊戲不會告訴你是哪幾個數字。
help-menu =
    在選單裡貼上挑戰碼即可開始挑戰。
help-round =
    剩餘可能 | 還有多少個數符合目前的全部結果
    輸入時 | 每一列都會回應：✓ 已滿足，✗ 矛盾，或者還差什麼
    提示 | 提示幫上了忙，本局就會標為用過提示
    離開 | 本局已儲存，可選「繼續上一局」
help-result =
    分享會複製各次結果和挑戰碼，每日一題則只附日期。
help-review =
    剩餘可能 | 這次猜測後還剩多少種可能。每減半一次，條形縮短同樣長度；✓ 表示答案從此確定
    損失 | 比最佳猜法平均多用的次數，只按當時已知的資訊評判。★ 是最佳猜測，! 表示這個習慣一共損失了四分之一次以上，或丟掉了勝算
    運氣 | 和平均情況相比，這次結果省下（+）或多花（-）的次數
    總帳 | 最佳猜法的平均次數，加上損失，減去運氣，就是你用的次數；有估計值或次數將盡時，只是大致相等
    評分 | 滿分 100，每猜平均損失 0.01 次扣 1 分。放棄的對局不評分
    ~ | 估計值：最佳猜法未經證明
help-stats =
    損失 | 你的猜測比最佳猜法多花的次數，與運氣無關。只統計無提示且沒有放棄的對局
    有提示 | 用過提示的對局單獨統計。練習不計入
    擱置 | 猜過三次或更多後擱置一局、另開新局時，它在完成之前按失敗計入勝率和連勝
    每日連勝 | 只計當天開始並且猜中的每日一題
help-reverse =
    想好一個數，給每次猜測打分；也可以開著它，玩別處的遊戲。如果猜的是別的數，先輸入那個數，再輸入結果。以前的列可以貼上進來，選中後可以修改或刪除。
    十個全對寫作 10A。結果互相矛盾時，說出你的數，就能看到哪一列錯了。
help-lesson =
    第 0 到 5 課是入門，大約二十分鐘。其餘的課順序隨意。
    用了提示解出的題也算數。放棄一題，會換一道同類的題。
help-clues =
    把別處見到的題原樣貼上進來，或逐條輸入：682 1A0B、682 10，也可以用文字描述。
    核對各列：按 ↑ 選一列來修改或刪除。然後按 Enter 自己解，或按 w 看逐步講解。
help-duel =
    雙方各藏一個數，輪流猜對方的。兩邊猜的次數相同，所以可能打平。
    對戰中沒有提示。還沒輪到你時，送出的猜測會等到你的回合。
    中途離開時，本機對戰會儲存，連線對戰則算認輸。
help-puzzle =
    找出符合全部線索的數。答錯會指出不符合哪條線索。
    離開後可選「繼續上一局」接著做。

## Line-by-line play

plain-help =
    輸入猜測後按 Enter。1A2B 表示 1 個數字位置對，另有 2 個數字對、位置不對。
    指令：hint（湊一個符合的數）、why（下一步推理）、best（最佳猜測）、
    left（剩餘）、check（逐列對照，如 check 30__）、history（紀錄）、
    notes（看筆記）、note（記筆記）、pencil（試填）、undo（復原筆記）、give up（放棄）、help（說明）、quit（離開）。
plain-primer =
    猜出藏起來的數。假如答案是 5093，猜 7503 就得 1A2B：3 的位置對了，
    5 和 0 數字對但位置不對。結果只說有幾個，不說是哪幾個。
plain-no-rows = 還沒有猜過。
plain-no-notes = 還沒有筆記。
plain-notes = 筆記：
plain-pencil = 暫記：
plain-pencil-begun = 從現在起的筆記都是暫記。輸入 pencil drop 全部擦掉，或 pencil keep 全部留下。
plain-no-trial = 沒有暫記。輸入 pencil 開始試填。
plain-pencil-form = 輸入 pencil 開始試填，之後用 pencil drop 擦掉，或 pencil keep 留下。
plain-notes-in = { $times ->
        [1] 有
        [2] 至少兩個
       *[other] 至少 { $times } 個
    }：{ $digits }
plain-notes-out = { $times ->
        [0] 沒有
        [1] 最多一個
        [2] 最多兩個
       *[other] 最多 { $times } 個
    }：{ $digits }
plain-notes-at = 第 { $place } 位：{ $digit }
plain-notes-not-at = 第 { $place } 位：不是 { $digits }
plain-nothing-to-undo = 沒有可復原的筆記。猜過的不能撤回。
plain-never-twice = 本局數字不重複，不會出現兩次。
plain-note-form-repeats = 先寫數字，再寫結論：note 7 in（有）、note 7 twice（至少兩個）、note 7 out（沒有）、note 7 at 2（在第 2 位）、note 7 not 2（不在）、note 7 clear 或 note 7 clear 2（擦除）。
plain-note-form = 先寫數字，再寫結論：note 7 in（有）、note 7 out（沒有）、note 7 at 2（在第 2 位）、note 7 not 2（不在）、note 7 clear 或 note 7 clear 2（擦除）。
plain-check-form = 後面要跟幾個數字，空位寫 _，例如：check 30__
plain-secret = 答案是 { $secret }
plain-one-that-fits = 符合線索的一個數是 { $secret }
plain-try-help = 輸入 help 檢視指令。
plain-kept = 未完成的對局仍然保留：用 bulls resume 繼續。
plain-daily-streak = 每日連勝：{ $days } 天
nothing-to-resume = 沒有可繼續的對局。
plain-no-such-round = 沒有第 { $number } 局。用 bulls review 檢視列表。
plain-round-unfinished = 第 { $number } 局尚未結束，還不能覆盤。
plain-no-such-duel = 沒有 { $label } 這場對戰。用 bulls review 檢視列表。
plain-duel-open = 對戰 { $label } 尚未結束，還不能覆盤。
plain-retry-puzzle = 重做一道題：bulls puzzle --retry { $label }
plain-resume-game = 要繼續未完成的對局：bulls resume { $label }
plain-no-rounds = 還沒有對局。
guess-held-back = 仍要猜它，請再輸入一次。
plain-try-fit = 輸入 hint，一步步湊出符合每一列的數。
plain-assisted = 本局用過提示。
plain-not-over = 要等本局結束後才可以。
plain-over = 本局已結束。指令：review（覆盤）、retry N（從第 N 次起練習）、learn（針對失誤上一課）、quit（離開）。
plain-bad-retry = 請給出 1 到 { $most } 之間的序號，例如：retry 1
plain-practice = 從第 { $row } 次起練習。
plain-review-turn = 第 { $row } 次：{ $guess } { $score }，{ $before } 種可能剩下 { $after } 種，最佳 { $best }，損失 { $lost }，運氣 { $luck }
plain-review-chart = 每次猜測後的剩餘可能：
plain-review-key = 損失是比最佳猜測平均多用的次數，運氣是這次結果省下的次數。
plain-review-lesson = 建議學習「{ $title }」：bulls learn { $number }
plain-no-lesson = 這一局沒有要補的課。檢視全部課程：bulls learn
plain-row = 第 { $row } 列： { $guess } { $score }
plain-puzzle-help =
    找出符合全部線索的數。1A2B 表示 1 個數字位置對，另有 2 個數字對、位置不對。
    請輸入答案。指令：why（下一步推理）、read（解讀）、check（逐列對照）、history（線索）、notes（看筆記）、
    note（記筆記）、pencil（試填）、undo（復原筆記）、give up（放棄）、solution（放棄並看解法）、help（說明）、quit（離開）。
plain-puzzle-over = 輸入 solution 看解法，或輸入 quit 離開。
plain-lesson-help = 做題時輸入 why 看下一步，輸入 help 看其他指令。
plain-lesson-check = 想拿幾個數字逐列對照，就輸入 check 和這些數字，空位寫 _，如 check 4_5。
plain-lesson-next = 下一課：bulls learn { $number }
plain-lesson-score = 答案是 { $secret }，猜的是 { $guess }。請輸入幾 A 幾 B，例如 1A2B。
plain-duel-help =
    輪到你時輸入猜測。對方的猜測以 > 開頭。
    指令：left（剩餘）、check（逐列對照）、history（紀錄）、notes（看筆記）、note（記筆記）、pencil（試填）、undo（復原筆記）、give up（認輸）、help（說明）、quit（離開）。
plain-duel-over = 對戰已結束。指令：rematch（再來）、review（覆盤）、review opponent（覆盤對方）、quit（離開）。
plain-duel-secret = { $whose }：輸入時不會顯示；輸入 random 則隨機產生。
plain-duel-drawn = 你沒有指定 --secret，已隨機產生你的答案：{ $secret }。接下來請輸入猜測。
plain-chosen-prompt = 請輸入答案，不會顯示出來。
plain-reverse-help =
    想好一個數，或者在別處開一局。給每次猜測打分，如 1A2B。
    如果猜的是別的數，連同結果一起輸入，如 4567 1A2B。
    指令：fix 列號 結果、fix 列號 猜測 結果、remove 列號（刪除）、undo（復原）、history（紀錄）、
    left（剩餘）、secret 你的數（檢查結果）、help（說明）、quit（離開）。
plain-reverse-guess = 第 { $number } 次： { $guess }
plain-reverse-mend = 請重新回答最後一次，用「fix 列號 結果」更正一列，或用「secret 你想的數」找出答錯的列。
reverse-bad-fix = 請給出 1 到 { $most } 之間的列號和結果，例如：fix 1 1A2B
reverse-nothing-to-fix = 還沒有可以修改的列。
plain-reverse-all-right = 對這個數來說，目前的回答都是對的。
plain-line-too-long = 這一行太長：上限是 { $most } 位元組。

## The command line

cli-about = 猜數字（1A2B）：猜出隱藏的數字
cli-usage = 用法：
cli-commands = 指令
cli-arguments = 參數
cli-options = 選項
cli-examples =
    示例：
      bulls                         開啟選單
      bulls play --length 5         直接開始一局
      bulls daily                   玩每日一題
      bulls score 1807 7810         計算幾 A 幾 B
      bulls solve 0123=1A1B         為別處的對局出主意
cli-io = 輸入或輸出失敗：{ $cause }
cli-flags-before-command = 請把選項寫在指令後面，例如：bulls play --length 5
cli-bad-tries = 請給出 1 到 { $most } 之間的數，或 none。
cli-bad-seed = 請給出 0 到 { $most } 之間的整數。
command-play = 玩一局
examples-play =
    示例：
      bulls play --length 6 --tries none
      bulls play --range 1-6 --repeats      珠璣妙算
      echo 0123 | bulls play --seed 7
command-resume = 繼續未完成的對局，預設是最近的一局
command-daily = 玩每日一題，人人答案相同
examples-daily =
    示例：
      bulls daily
      bulls daily --date 2026-01-31     往日的題，不計入連勝
      bulls daily --calendar            本月的成績
flag-calendar = 顯示本月的成績和連勝；加 --date 則顯示那一天所在的月份
flag-date = 往日的日期 [預設：當地的今天]
cli-bad-date = 請按 YYYY-MM-DD 給出真實的日期。
future-daily = { $date } 的每日一題還沒開放。今天是 { $today }。
cli-bad-clock = BULLS_NOW 須為 2026-01-31T23:59:00Z 這樣的時間。
command-stats = 檢視戰績
command-review = 列出歷史對局，或覆盤其中一局
examples-review =
    示例：
      bulls review
      bulls review 12
      bulls review d3 --json
arg-round = 對局在列表中的序號，或對戰、推理題的編號，如 d3、p2
cli-bad-round-number = 請給出對局的序號，或對戰、推理題的編號，如 d3、p2。
flag-code = 按挑戰碼的規則和答案來玩
command-duel = 對戰：看誰先猜出對方的答案
examples-duel =
    示例：
      bulls duel --computer medium
      bulls duel --friend --length 3
      bulls duel --host                 會給出對手要執行的指令
flag-computer = 和電腦對戰
flag-friend = 和朋友共用鍵盤對戰
flag-host = 在網路上等待對手 [預設：所有網路，任一閒置連接埠]
flag-join = 加入對手建立的對戰
flag-secret = 你的答案 [預設：全螢幕時詢問，逐行時隨機產生]
flag-duel-seed = 固定電腦的猜法和隨機產生的答案
flag-no-bell = 對手加入或輪到你時不響鈴
command-challenge = 自己出題，產生可以傳給別人的挑戰碼
examples-challenge =
    示例：
      bulls challenge 4528
      bulls challenge 1123 --repeats --range 1-6
arg-chosen = 答案，位數也由它決定。省略時會請你輸入，且不顯示
cli-no-secret = 沒有給出答案。例如：bulls challenge 4528
cli-add-repeats = 若要允許重複，請加上 --repeats。
cli-secret-length = 答案須為 3 到 10 位，這裡是 { $found } 位。
cli-hosts-rules = 規則由建立對戰的一方決定，你給的規則選項不起作用。
cli-unfit-secret = 你的答案不符合對方的規則（{ $rules }）。{ $cause }請換一個再加入。
command-reverse = 讓電腦猜你想的數，或幫你玩別處的遊戲
examples-reverse =
    示例：
      bulls reverse
      bulls reverse --length 5 --plain
command-puzzle = 破解密碼：找出符合全部線索的數
examples-puzzle =
    示例：
      bulls puzzle --level medium --length 5
      bulls puzzle 682=1A0B 614=0A1B 206=0A2B 738=0A0B 780=0A1B
      bulls puzzle --seed 7 --json
      bulls puzzle - < lock.txt
flag-level = 難度。指定難度時，同一種子的線索在不同版本間可能不同
arg-own-clues = 你自己的線索，例如 682=1A0B，也可以用文字描述。寫 - 則從標準輸入讀取
command-learn = 列出課程，或開始其中一課
examples-learn =
    示例：
      bulls learn
      bulls learn 1
      bulls learn --reset 1
      bulls learn --mistakes
arg-lesson = 第幾課
flag-reset = 清除第 N 課的進度；不給 N 則清除所有課程的進度
flag-mistakes = 練習最近損失最大的幾次猜測
cli-bad-lesson = 請給出 0 到 { $most } 之間的課號。
flag-puzzle-json = 以 JSON 輸出線索後離開
flag-retry = 重做一道放棄過或靠提示解出的題，如 p2
cli-bad-puzzle-label = 請給出推理題的編號，如 p2。用 bulls review 檢視列表。
flag-hard = 嚴格模式：退回不可能是答案的猜測
flag-warn = 所猜的數不可能是答案時，先說明原因
flag-left = 每次猜測後顯示剩餘可能 [全螢幕時預設開啟]
flag-no-left = 不顯示剩餘可能
command-score = 計算猜測對答案是幾 A 幾 B，輸出為 A,B
examples-score =
    示例：
      bulls score 1807 7810
      bulls score 1123 9111 --explain
arg-secret = 答案：位數不限
arg-guess = 猜測：位數與答案相同
flag-plain = 逐行遊玩，不輸出跳脫序列
flag-ascii = 只用 ASCII 符號繪製介面
flag-lang = 語言 [預設：跟隨系統]
flag-help = 顯示說明
flag-version = 顯示版本
flag-length = 位數，3 到 10 [預設：4]
flag-repeats = 允許數字重複
flag-range = 使用的數字 [預設：0-9]
flag-no-leading-zero = 不允許以 0 開頭
flag-tries = 次數上限 [預設：位數的兩倍加 2]
flag-solver-tries = 爭取在這麼多次之內猜中，線索也算次數 [預設：不限]
flag-solver-hard = 嚴格模式：只猜可能是答案的數
flag-seed = 使用此種子：規則和種子相同，題目就相同
flag-json = 輸出 JSON
flag-explain = 顯示計算過程
score-secret = 答案
score-guess = 猜測
score-empty = { $name }是空的。
score-unreadable = { $name }中的{ $cause }
score-unequal = 位數不同：答案有 { $secret } 位，猜測有 { $guess } 位。
command-solve = 為別處的對局出主意：剩餘可能和最佳猜測
examples-solve =
    示例：
      bulls solve 0123=1A1B 0456=0,2
      bulls solve 682=1A0B 614=0A1B 206=0A2B 738=0A0B 780=0A1B --explain
      bulls solve --range 1-6 --repeats 1123=1a0b --json
      bulls solve 0123=1A1B 0456=0,2 --tries 5 --hard
      bulls solve - < clues.txt
arg-clues = 一次猜測及其結果，例如 1234=1A2B，也可以用文字描述。寫 - 則從標準輸入讀取
solve-no-clues = 沒有給出線索。請寫成「猜測=結果」，或透過管線傳給 bulls solve -
solve-none-read = 輸入裡沒有線索。請每行寫一條，例如 0123 1A2B。
solve-try-repeats = 有的猜測含重複數字。若答案也可重複，請加上 --repeats。
cli-bad-language = 請給出 en、zh 或 zh-Hant。
man-exit-status =
    0 | 完成。沒猜中、輸入結束、管線關閉時也是 0。
    1 | 沒有結果：線索矛盾、沒有可繼續或覆盤的對局、存檔無法讀取、輸入或輸出失敗。
    2 | 輸入有誤。
man-environment =
    BULLS_DATA_DIR | 存檔所在的資料夾。
    BULLS_NOW | 代替目前時間，例如 2026-01-31T23:59:00Z。
    LANGUAGE, LC_ALL, LC_MESSAGES, LANG | 語言；--lang 和選單裡的設定優先。
    NO_COLOR | 不顯示顏色。
    TERM | 為 dumb 時逐行遊玩。
    TZ | 時區，決定每日一題的日期。
man-files =
    $XDG_DATA_HOME/bulls/bulls.db | 存檔和設定，預設在 ~/.local/share 之下。
    ~/Library/Application Support/bulls/bulls.db | 同上，用於 macOS。
solve-read-as = 線索解讀如下：
solve-rules-read = 讀到的規則：{ $rules }
solve-add-repeats = 請加上 --repeats。
solve-paste = 請貼上線索，然後另起一行按 Ctrl-D（Windows 上按 Ctrl-Z 和 Enter）。
solve-type = 請輸入一個數和它的結果，例如 0123 1A2B。undo 復原一列，quit 離開。
solve-row-left-out = 這一列沒有計入。
flag-solve-explain = 逐步顯示推理過程
explain-answer = 答案是 { $code }。
explain-no-more = 這些線索只能推出這麼多。
explain-clash = 所以這些線索不可能都對。
flag-try = 另外算出這個猜測的代價
solve-proven = 下面的猜測已證明最佳：算上它，最佳猜法平均再猜 { $average } 次就能猜中。
solve-proven-chance = 下面的猜測已證明最佳：按剩下的次數，它的勝算是 { $chance }。
solve-no-guess-left = 沒有剩餘次數了：{ $clues } 條線索已用完上限。請調高 --tries，或設為 none。
solve-certain = 只有這一個數符合，它就是答案。
solve-tried-average = 先猜它，平均要 { $average } 次。
solve-tried-unproven = 這裡無法證明 { $guess } 的代價。猜它平均剩 { $ours } 種可能，最佳猜測剩 { $best } 種。
solve-heuristic = 剩餘的可能太多，無法證明最佳；下面的猜測是估算的。
solve-left = 剩餘可能： { $left }
solve-places = 各位可能的數字： { $places }
solve-best = 最佳猜測： { $guess }
solve-clash = { $count ->
        [1] 沒有數符合這條線索：
       *[other] 沒有數符合。以下線索互相矛盾，至少有一條是錯的：
    }
solve-clue = 線索 { $number }： { $clue }
paste-unread = 無法使用第 { $line } 行「{ $text }」。{ $reason }
paste-unused = 線索已確定唯一答案，以下各行未採用：
paste-in-doubt = 有 { $count } 行存疑，可能影響答案。
paste-line = 第 { $line } 行：{ $text }
paste-other-lines = 還有第 { $lines } 行
paste-go-on = 只用讀出的線索繼續，請執行：
paste-more-lines = 這樣的行還有 { $count } 行。
paste-too-long = 文字太長：上限是 1 MB。
paste-not-utf-8 = 這段文字不是 UTF-8 編碼。請另存為 UTF-8 再試。
paste-no-score = 它有猜測，但讀不出結果，如 1A2B。
paste-no-guess = 它像一條線索，但沒有 3 到 10 位的猜測。
paste-condition = 它可能是一個附加條件，而能用的只有線索、數字範圍、能否重複和首位能否為 0。
paste-supposed = 這可能是舉例或假設。
paste-quoted = 這可能是引用，或是對手的猜測。
paste-denied = 其中的話可能否定了這個結果。
paste-pairing = 旁邊還有別的猜測或結果，分不清哪個對應哪個。
paste-unclear-order = 這兩個數沒有標明含義，而表頭或說明可能另有順序。請寫成 1A2B。
paste-below-the-answer = 它在答案的下方。
paste-cannot-follow = 它改變了線索的讀法，而這種讀法無法照辦。請把每個結果寫成 1A2B（A 表示位置對），並刪掉這一行。
paste-no-places = 這一行沒有說猜對的數字裡有幾個位置也對。
paste-no-count = 這一行沒有說猜對了幾個數字。
paste-contradictory = 這一行前後矛盾。
paste-too-many = 它數出的數字比猜測本身還多。
paste-unknown-word = 不明白「{ $word }」在這裡的意思。請換個說法，或直接寫結果，例如 1A2B。
paste-row-number-or-digit = 開頭的數可能是列號，也可能是猜測的一位。請把猜測連著寫，或加上 --length { $shorter } 或 --length { $longer }。
paste-read-as-numbered = 每列開頭的數已當作列號。如果它是猜測的一位，請加上 --length { $length }。
paste-read-as-whole = 每列開頭的數已當作猜測的一位。如果它是列號，請加上 --length { $length }。
clues-too-many = 線索太多：上限是 { $most } 條。
command-selfplay = 讓一種策略猜遍所有答案（或抽樣），統計所用次數
examples-selfplay =
    示例：
      bulls selfplay
      bulls selfplay --tries 6
      bulls selfplay --strategy minimax --range 1-6 --repeats
      bulls selfplay --length 8 --sample 200 --seed 1 --json
flag-strategy = 選擇猜測的策略；best 每次都用最佳猜測
flag-sample = 隨機抽取這麼多個不同的答案
flag-sample-seed = 抽樣所用的種子 [預設：0]
flag-opening = 每局都以這個猜測開局
cli-bad-sample = 請給出局數，至少為 1。
selfplay-too-many = 耗時太長：目前規則有 { $codes } 個答案。請用 --sample { $most } 或更少。
selfplay-out-of-reach = 按目前規則，該策略即使抽樣也耗時太長。請試試 --strategy best --sample 100。
selfplay-report =
    局數：{ $games }
    總次數：{ $total }
    平均：{ $average }
    最差：{ $worst }
    猜中：{ $won }
    各次數猜中的局數：
command-completions = 輸出 shell 自動補齊指令碼
examples-completions =
    示例：
      bulls completions bash > ~/.local/share/bash-completion/completions/bulls
      bulls completions fish > ~/.config/fish/completions/bulls.fish
arg-shell = 哪種 shell
command-man = 輸出 man 手冊頁
examples-man =
    示例：
      bulls man > bulls.6 && man ./bulls.6

## The first round, which is lesson 0

course-first-round = 先玩一局
course-first-round-idea =
    ● 4 的位置對了，算一個 A。
    ○ 答案裡有 5，但位置不對，算一個 B。
    合起來是 1A1B。我只說有幾個，不說是哪幾個。
first-menu = 新手入門
first-goal = 我想好一個三位數，只用 1 到 6，數字不重複。你來猜，我告訴你幾 A 幾 B。比如：
first-begin = 來猜我的答案。從 1 到 6 裡隨便挑三個不同的數字，按 Enter。放心猜，這局不會輸。
first-guess-second = 每猜一次記一列，能確定的事我會寫進筆記。再猜一個和第 1 列對得上的數：假如它是答案，第 1 列正好是這個結果。
first-guess-again = 再猜一次。盡量挑可能是答案的數：照著筆記選，再和每一列對一對。
first-spelled-out = 筆記裡每一位都確定了。按順序輸入，就是答案。
first-count = { $number ->
        [0] 零個
        [1] 一個
        [2] 兩個
       *[3] 三個
    }
first-yes = 是
first-no = 不是
first-cannot-tell = 還說不準
first-reading = { $guess } 得 { $score }：{ $exact ->
        [0] 沒有位置對的
        [1] 一個位置對了
       *[2] 兩個位置對了
    }，{ $misplaced ->
        [0] 沒有放錯位置的
        [1] 一個放錯了位置
        [2] 兩個放錯了位置
       *[3] 三個都放錯了位置
    }。
first-ask-right = { $digits } 當中，有幾個在答案裡？
first-ask-others = 這次沒猜 { $digits }。它們當中有幾個在答案裡？
first-ask-digit = { $digit } 是答案裡的數字嗎？
first-ask-place = 答案的第 { $place } 位是 { $digit } 嗎？
first-ask-code = { $code } 是不是還有可能猜中？
first-choose = 按選項前的數字作答；直接按 Enter 就聽講解。
first-right = 答對了：{ $answer }。
first-wrong = 不對喔，應該選「{ $answer }」。
first-passed = 這題選「{ $answer }」。
first-why-right = 不管算 A 還是算 B，這個數字都在答案裡。把兩個數加起來就行。
first-why-others = 答案共有三個數字，{ $guess } 裡佔了{ $right }，其餘的只能從 { $digits } 裡出。
first-why-open = { $with } 和每一列都對得上，裡面有 { $digit }；{ $without } 也對得上，裡面卻沒有 { $digit }。
first-why-fits = 假如答案是 { $code }，猜 { $guess } 正好得 { $score }。它和每一列都對得上，值得一猜。
first-clash = 假如答案是 { $code }，猜 { $guess } 該得 { $would }，實際卻是 { $did }。
first-slip = 順便說一句，剛才的 { $guess } 本來就猜不中。
first-slip-advice = 猜之前這樣對一對，能少走彎路。
first-key-pass = 聽講解
plain-first-example = 假如答案是 { $secret }，你猜 { $guess }。
plain-first-help = 輸入要猜的數，或選項的編號。空行跳過提問。還可以輸入 hint、notes、history 或 quit。
plain-first-choose = 請輸入選項的編號，或用空行跳過：{ $choices }
help-first-round =
    這一局很短，也不會輸。每猜一次，教練先問你看出了什麼，再講解，並替你記筆記。
    筆記 | 每個數字一列，每一位一欄。x 不在這一位，○ 答案裡有它，✓ 就在這一位，- 已被 ✓ 排除

## Lessons. Each has a title, an idea that speaks of its example, and a tip.

lesson-number = 第 { $number } 課
lesson-heading = { $number }. { $title }
lesson-task = 第 { $number }/{ $tasks } 題
lesson-is-done = 已完成
lesson-total = 已完成 { $done }/{ $all } 課
lesson-core = 入門：學完就能贏
lesson-further = 進階
lesson-reset-one = 第 { $number } 課已重設。
lesson-reset-all = 所有課程已重設。
lesson-example = 例子
lesson-secret = 答案是 { $secret }
lesson-page = 第 { $number }/{ $pages } 頁
lesson-placed = 準備猜：{ $guess }
lesson-turn = 翻頁
lesson-score-entry = 這次猜測是幾 A 幾 B？
lesson-score-right = 答對了，是 { $score }。
lesson-score-wrong = 應是 { $score }，不是 { $given }。
lesson-done = 第 { $number } 課完成。下一課：{ $next }。
lesson-core-done = 方法你已經學會了。以後對局時，簡單的筆記會自動記好。
lesson-guess-fits = 每一列都對得上，有可能猜中。就猜它吧。
lesson-last-done = 課程到此結束。去玩一局吧！
course-scores = 幾 A 幾 B
course-scores-idea =
    要核對一個猜測，就得自己會算幾 A 幾 B。這裡的答案是 427。
    猜 472：4 的位置對了，算 A；7 和 2 的位置不對，算 B。所以是 1A2B。
course-scores-tip = 先輸入幾 A（位置也對），再輸入幾 B（位置不對），按 Enter。
course-nothing-right = 一個都不對
course-nothing-right-idea =
    0A0B 是好消息：整列數字都能排除。先看這樣的列。
    第 2 列排除了 1、2、3，第 3 列又排除了 6。
    1 到 7 裡只剩下 4、5、7。
course-nothing-right-tip = 找出 0A0B 的列，看看還剩哪些數字。
course-what-is-left = 剩下的就是對的
course-what-is-left-idea =
    A 和 B 加起來，就是這一列猜對的數字個數。第 2 列猜對了一個，而 1、2 已被第 1 列排除，所以答案裡有 5。
    反過來也行：一列猜對的數字找齊了，其餘的就都能排除。
course-what-is-left-tip = 先看 0A0B 的那一列。
course-not-there = 不在這個位置
course-not-there-idea =
    現在來找位置。一列沒有 A，說明每個數字都站錯了位置。
    第 1 列三個數字全猜對了，答案就由 1、2、3 組成。看第 1 列，1 不在第 1 位；看第 2 列，1 也不在第 3 位，那就只能在第 2 位。
    同理，2 在第 3 位，答案是 312。
course-not-there-tip = 按 Tab 做筆記，用 x 劃掉不可能的位置。
course-exact = 哪個是 A
course-exact-idea =
    第 2 列有一個 A。1 和 2 已被第 1 列排除，所以這個 A 是 5，第 2 位就是 5。
    一列的 A 找齊之後，其餘數字就都不在所站的位置上。
    可以用筆記把這些記下來。
course-exact-tip = 一列裡還有哪個數字可能是 A？
course-misplaced = 沒有 B 的列
course-misplaced-idea =
    第 1 列沒有 B，所以它的數字不是 A，就是根本不在答案裡。
    第 2 列沒有 A，所以 6 不在第 1 位。這樣 6 在第 1 列當不了 A，只能排除。
    同理，第 1 列裡已知在答案中的數字，位置一定是對的。
course-misplaced-tip = 留意每一列有幾個 B。
course-outside = 這一列之外
course-outside-idea =
    一列沒有用到的數字，也能看出名堂。
    答案是 1 到 5 中的三個數字。第 1 列只佔了一個，另外兩個就在這一列之外。
    這一列之外只有 4 和 5，所以兩個都在答案裡。
course-outside-tip = 每一列之外還得有幾個數字？
course-add-rows = 兩列相加
course-add-rows-idea =
    兩列沒有相同的數字，猜對的個數就可以相加。這兩列各猜對兩個，加起來四個，答案的數字已經齊了。兩列都沒用到的 9 和 0 可以排除。
    要是兩列一共只猜對兩個，那 9 和 0 就都在答案裡。
course-add-rows-tip = 找兩列沒有相同數字的。
course-one-change = 只換一個數字
course-one-change-idea =
    先不管順序，只看用了哪些數字。兩列都有 1、3、7，區別只是第 1 列用了 4，第 2 列用了 5。
    把 4 換成 5，猜對的就從一個變成了兩個。可見答案裡有 5，沒有 4。
course-one-change-idea-2 =
    這次把 4 換成 8，兩列都只猜對一個。這只能說明 4 和 8 不是都有，就是都沒有。
    要找的是猜對個數不同的兩列：哪列猜對得多，哪列獨有的數字就在答案裡。
course-one-change-tip = 不管順序，哪兩列只差一個數字？
course-compare-exacts = 比對位置
course-compare-exacts-idea =
    這一課只數 A。兩列的前三位都是 1 2 3，這三位上有幾個 A，兩列是一樣的。
    可第 1 列只有一個 A，第 2 列卻有兩個。多出的那個只能來自變了的最後一位，也就是說，第 4 位是 5。
course-compare-exacts-idea-2 =
    先把兩列相同的位置遮住，這裡是前兩位。
    第 1 列有一個 A，第 2 列有三個。只變了兩位，就多出兩個 A，說明第 2 列這兩位全對。
    第 3 位是 4，第 4 位是 3。
course-compare-exacts-tip = 遮住兩列相同的位置，再比較 A 的個數。
course-suppose = 先假設，再推翻
course-suppose-idea =
    推不動的時候，不妨挑一個數字試試，看會推出什麼。最好挑在好幾列都出現的。
    假設答案裡有 1。
course-suppose-idea-2 =
    第 1 列只猜對一個，有了 1，就不能有 2 和 3。
    第 2 列也只猜對一個，4 和 5 同樣不能有。
course-suppose-idea-3 =
    沒有 2、4、5，第 3 列就一個也猜不對，可它明明猜對了一個。
    假設不成立，答案裡沒有 1。只記下這一條，中間推出的都不算數。
    要是沒推出矛盾，就什麼也沒證明，換個數字再試。
course-suppose-tip = 假設有某個數字，看哪一列會對不上。
course-guess-what-fits = 湊一個對得上的數
course-guess-what-fits-idea =
    不必把答案推到底，猜一個對得上的數就行：把它當成答案，每列的幾 A 幾 B 都一樣。
    光靠這個習慣，平均不到六次就能猜中。
    我們一個數字一個數字地湊，每一列都會幫著核對。
course-guess-what-fits-idea-2 =
    第 2 列有一個 A。選哪個都行，就當它是 4，輸入在第 1 位。
    每一列都按「答案以 4 開頭」來回應。第 3 列已滿足：4 就是它的那個 B。第 1、2 列還各差一個 B。
course-guess-what-fits-idea-3 =
    缺什麼就補什麼：從第 1 列取 0，從第 2 列取 5。它們都是 B，所以要換個位置放，得到 405_。
    現在每一列都已滿足，可還有一個空位。填進去的數字不能再給任何一列加分。
course-guess-what-fits-idea-4 =
    試試 8，第 3 列就矛盾了：8 在這一列會是 A，可這一列沒有 A。
    選錯很正常，也不耗次數。不用從頭來，退回上一步，把 8 換掉。
course-guess-what-fits-idea-5 =
    換成 9，每一列都滿足了：4059 對得上，有可能猜中。
    要是 9 也不行，就再退一步，換前面的數字。
    這些回應只說明照你的輸入會怎樣，並不透露哪些數字是對的。
course-guess-what-fits-tip = 逐個加數字，直到每一列都滿足。句點可以留空位。
course-own-round = 自己玩一局
course-own-round-idea = 現在來真的。先隨便猜四個不同的數字，之後你試的每個數，每一列都會替你核對。
course-own-round-tip = 逐個加數字，每一列都滿足了就猜。這一局的筆記自己記（Tab）。
course-sharper-guesses = 更高明的猜法
course-sharper-guesses-idea =
    有時候，猜一個肯定不中的數反而更快。
    這裡符合的數有五個：1235、1236、1237、1238、1239。它們太像了，猜錯一次只能排除一個。
    逐一試，平均要三次，最多要五次。
course-sharper-guesses-idea-2 =
    5607 肯定不中，卻能把這五個數分開：
    得到 1A0B，就是 1237。
    得到 0A1B，是 1235 或 1236。
    得到 0A0B，是 1238 或 1239。
    算上 5607 這一次，平均只要 2.4 次，最多三次。
course-sharper-guesses-idea-3 =
    次數不多時，這會決定輸贏。
    只剩三次機會，挨個試只來得及試五個裡的三個；先猜 5607，就一定能贏。
    所以次數將盡時，先列出所有可能，再猜能把它們分開的數。
course-sharper-guesses-idea-4 =
    試探的數里，得有還沒確定的東西。
    4012 裡的 4 和 0 已經排除，1 和 2 的位置也已知道。不管答案是哪個，它都得 0A2B，什麼也問不出來。
    試探之前先想想：它可能得到不止一種結果嗎？
course-sharper-guesses-idea-5 =
    開頭幾次，要多試不同的數字。這三列只試了 0、1、2；猜 0123 和 4567，兩列就能試八個。
    往後，一次多換幾位，挑結果難以預料的數來猜。
    位數多又允許重複時，開局最好每個數字用兩三次，比如 00112233。
course-sharper-guesses-idea-6 =
    可見，只有剩下的可能彼此很像時，肯定不中的數才值得猜。覆盤時按 w，能看到你的猜測和最佳猜測各自怎樣分開它們。
    一整局下來，完美的玩法也省不到半次。對得上的數總是好的猜測。
course-repeats = 數字可以重複
course-repeats-idea =
    現在數字可以重複。答案裡每個數字只能配對一次，A 優先。
    555：兩個 5 是 A，多出的那個 5 配不上。
    512：答案雖有兩個 5，只猜了一個就只算一個。
    533：5 是 B；答案只有一個 3，兩個 3 只算一個 B。
    553：中間的 5 是 A，另一個 5 和 3 都是 B。
course-repeats-idea-2 =
    再把答案藏起來推一遍。555 猜對兩個，說明答案裡正好有兩個 5。
    第 2 列沒有 A，5 不在第 1 位。
    兩個 5 只能在第 2、3 位。
course-repeats-tip = 同一個數字可能出現不止一次。
course-long-codes = 位數多的時候
course-long-codes-idea =
    位數多了，就分成兩道小題：先找出沒有的數字，再排位置。
    十個數字裡，這個答案只缺兩個。所以要看每一列沒用哪兩個。
    第 1 列猜對六個，答案的另外兩個只能是它沒用的：8 和 9 都有。
course-long-codes-idea-2 =
    每次換一對數字不用，其餘的也順便換換位置。
    第 2 列沒用 6 和 7，猜對七個，所以這一對裡一個有，一個沒有。第 3 列的 2 和 3 也是這樣。
    缺的兩個數字都有了著落，所以 0、1、4、5 都有。
course-long-codes-idea-3 =
    接著從兩對裡各拿掉一個。第 4 列沒用 2 和 7，八個全對，所以沒有的就是它們。
    要是只對六個，沒有的就是 3 和 6。要是對七個，再猜一次也能分清。
course-long-codes-idea-4 =
    只剩順序了，從現在起只看幾個 A。十位數的局從一開始就是這樣。
    第 5 列把 8 和 5 對調，多了兩個 A。所以 5 在第 1 位，8 在第 3 位。
    改動小，容易看懂；猜每一列都對得上的數，贏得更快。
course-long-codes-idea-5 =
    湊數時，從 A 最多的一列下手，它有幾個 A 就留幾個數字。這裡留下第 5 列的 50819。
    再給其他列補上缺的。第 2 列還差兩個 A，就是它的 3 和 4，得到 50819346。
    哪一列矛盾了，就對調兩個數字再看。
course-long-codes-tip = 每一列沒用哪兩個數字？數字找齊後，只看幾個 A。

## Practice on past mistakes

mistakes-title = 錯題練習
mistakes-progress = 第 { $number }/{ $count } 題
mistakes-question = 你遇到過這個局面（數字已換過），當時損失了 { $lost } 次。現在你會猜什麼？
mistakes-fits = 很好，{ $guess } 和每一列都對得上。
mistakes-sound = 很好，{ $guess } 是個有用的試探。
mistakes-before = 換成這些數字，當時你猜的是 { $guess }，損失了 { $lost } 次。
mistakes-none = 沒有可練的錯題。錯題取自最近玩完的 { $rounds } 局。
mistakes-done =
    錯題練完了。
    下一局，每次猜之前都逐列核對一遍。
wait-mistakes = 正在找損失最大的猜測
key-practise = 練錯題
help-key-practise = 練習最近損失最大的幾次猜測
help-mistakes = 這些是你最近損失最大的局面，數字和位置都換過了。這裡的練習不儲存，也不計入統計。
plain-mistakes-help = 輸入一個猜測，看看它損失多少。指令：check（逐列對照）、history、notes、note（記筆記）、pencil（試填）、undo、help、quit。
plain-mistakes-no-hints = 練習裡沒有提示，也不用放棄。隨便猜一個就能看到最佳猜測，輸入 quit 退出。

## Duels

level-perfect = 完美
duel-computer-at = 電腦（{ $level }）
duel-you = 你
duel-computer = 電腦
duel-opponent = 對手
duel-player = { $number ->
        [1] 甲方
       *[other] 乙方
    }
duel-label = { $name }：{ $text }
duel-tally = 比分 { $won }:{ $lost }
duel-draws = 平 { $count } 場
duel-your-secret = 你的答案
duel-secret-of = { $name }的答案
duel-your-turn = 輪到你
duel-turn-of = 輪到{ $name }
duel-waiting = 等待中
duel-choose = 輸入讓對方猜的數，或直接按 Enter 隨機產生。
duel-begin = 用的次數少就贏。
duel-they-choose = 對手正在出題。
duel-they-think = 可以先輸入下一次猜測。
duel-early = 輪到你時會自動猜 { $guess }。
duel-last-guess = { $name }上次猜了 { $guess }。
duel-closing-in = { $name }只剩一種可能了。
duel-last-chance = { $name }猜中了！最後一次機會，猜中就是平手：還有 { $codes } 種可能。
duel-their-last-chance = 你猜中了！對方還有最後一次機會，還剩 { $codes } 種可能。
duel-drumroll = { $name }的最後一猜...
duel-checking = 正在用對手的答案核對每次結果...
duel-no-hints = 對戰中沒有提示。
duel-overtaken = 這場對戰已在另一個視窗裡繼續過了。以那邊為準，你剛才的一步不算。
duel-no-review = 這一方沒有可覆盤的內容。
duel-won = 你贏了！
duel-winner = { $name }贏了！
duel-draw = 平手！
duel-unfinished = 對戰未完成。
duel-not-counted = 這一場不計勝負。
duel-no-score = 你這次猜測的結果沒有按時傳來。
duel-no-reveal = 對手的答案沒有按時傳來，無法核對結果。
duel-left-unchecked = 你在核對對手的結果之前離開了。
duel-found-first = 第 { $guesses } 次猜中。
duel-both-found = 雙方都在第 { $guesses } 次猜中。
duel-neither-found = 雙方的次數都用完了。
duel-gave-up = { $name }認輸了。
duel-secret-was = { $name }的答案是 { $secret }。
duel-target = 答案 { $secret }
duel-codes = 剩 { $codes } 種可能
duel-has-found = 猜中了！
duel-unfit-secret = 你的答案不符合對方的規則。
duel-left = 對手已經離開。
duel-rematch-offered = 等待對手同意再來一場。
duel-rematch-wanted = 對手想再來一場。
ask-resign = 這場對戰將記為失敗。
foul-wrong-score = 對手報錯了結果：第 { $row } 列的 { $guess } 應是 { $would }，而不是 { $did }。
foul-swapped = 對手偷換了答案：它和開局時封存的不一樣。
foul-illegal-secret = 對手的答案不符合規則。
foul-illegal-guess = 對手的程式傳來了不合規則的猜測。
foul-impossible-score = 對手報了一個不可能出現的結果。
foul-out-of-turn = 對手的程式沒有按順序出招，連線已關閉。
foul-gibberish = 對手的程式違反了協定，連線已關閉。
foul-clash = 對手報錯了結果：沒有一個數能符合全部結果。
ask-stop-waiting = 這場對戰將記為未完成，不計勝負。
ask-leave-won = 你已經贏了，勝局會保留。對手的答案還沒有傳來。
foul-left = 對手沒有亮出答案就離開了。
secret-repeated = 答案裡有重複的數字：數字不能重複。
secret-out-of-range = 答案裡有 { $range } 以外的數字。
chosen-begin = 輸入讓別人猜的數，不會顯示出來。
chosen-ready = 按 Enter 後把鍵盤交給對方，或把挑戰碼傳給朋友。
link-hosting = 等待對手加入。
link-send = 請把這一行傳給對手：
link-or = 或：{ $command }
link-connecting = 正在連線...
link-dropped = 連線中斷，正在重連...
link-back = 已重新連線。
link-given-up = 連線中斷，沒有恢復。
link-port-in-use = 連接埠 { $port } 已被佔用。請換一個，或用連接埠 0 自動選擇。
link-cannot-host = 無法在 { $address } 建立對戰：{ $cause }。請使用本機的位址，或不填。
link-refused = { $address } 拒絕了連線。請核對位址，並確認對手仍在等待。
link-unreachable = 連不上 { $address }：{ $cause }。請核對位址，並檢查防火牆。
link-no-answer = { $address } 上沒有對戰在等待。請核對位址和連接埠。
link-wrong-key = 通行碼不對。請向對手再要一次完整的那一行。
link-seat-taken = 這場對戰已有人加入，關閉過的遊戲也不能重新加入。請讓對手另開一場。
link-other-version = 對方的協定版本是 { $theirs }，本程式是 { $ours }。請升級較舊的一方。
link-bad-address = 請寫成「位址:連接埠」，例如 0.0.0.0:4528。
link-bad-invite = 請按對手看到的那樣，寫成「位址:連接埠/通行碼」。
link-host-about = 按 Enter 在本機所有網路上等待，也可以先輸入「位址:連接埠」。
link-join-about = 輸入或貼上對手傳來的那一行：位址:連接埠/通行碼。
