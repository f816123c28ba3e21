title = 猜数字
too-small = 窗口太小：现在是 { $found }，至少需要 { $needed }。本局不会丢失。

thinking = 思考中
wait-review = 正在复盘第 { $number } 次，共 { $guesses } 次
wait-puzzle = 正在出题
wait-solution = 正在推导解法
list-and = { $first }、{ $last }
list-or = { $first } 或 { $last }
clause-and = { $first }，{ $last }
clause-comma = ，
clause-semicolon = ；
list-comma = 、
sentence-gap = {""}
count-large = { $number }万
count-large-unit = 10000
count-huge = { $number }亿
count-huge-unit = 100000000
tag-practice = 练习
tag-daily = 每日 { $date }
tag-unsaved = 未保存
tag-overtaken = 含另一窗口的猜测
tag-duel = 对战
tag-chosen = 他人出题
tag-second-try = 重做
tag-hard = 严格模式
tag-tries = 限 { $tries } 次
tag-no-limit = 不限次数
tag-assisted = 用过提示

## Rules

rules-length = { $length } 位数
rules-repeats = 可重复
rules-no-repeats = 不重复
rules-no-leading-zero = 首位非 0
rules-bad-length = 位数须为 3 到 10。
rules-bad-range = 范围须为两个数字，小的在前，例如 1-6。
rules-too-few-digits = 共 { $length } 位，却只有 { $available } 个数字可用：请允许重复，或扩大范围。
rules-only-zero = 只有数字 0，又不允许 0 开头：没有符合规则的答案。

## Refused guesses

code-not-a-digit = 「{ $character }」不是数字。
code-wrong-length = 请输入 { $expected } 位数字，你输入了 { $found } 位。
code-out-of-range = { $digit } 超出范围：只能用 { $range }。
code-repeated = { $digit } 出现了两次：数字不能重复。
code-leading-zero = 按当前规则，首位不能是 0。
guess-round-over = 本局已结束。
guess-already-played = 第 { $row } 行已经猜过这个数了。
guess-hard = 严格模式：{ $reason }
score-form = 请写成 1A2B 或 1,2：先写 A，再写 B。
score-too-large = 不可能是 { $score }：答案只有 { $length } 位。
score-lone-b = { $count }B 按 0A{ $count }B 理解，即 { $count } 个数字对但位置不对。若指位置也对，请写 { $count }A。
score-ten = 十位数时，10 有两种理解。请写成 1A0B 或 10A。
line-utf-16 = 输入里有零字节，多半是 UTF-16 而不是 UTF-8。请改用 UTF-8。
line-escape = 这一行含有转义序列，多半是按了方向键。这里只能用 Backspace 修改。
round-overtaken = 本局已在另一个窗口里继续过了。
key-score = 回答
line-bare-return = 输入的各行只用 CR 结尾，请改用 LF 或 CRLF。
input-full = 答案只有{ $length }位。
input-several-lines = 粘贴的内容有多行，请一次只粘贴一个数。

## The menu

menu-tagline = 猜数字 1A2B
menu-how-many = 猜几位数？
menu-secrets = 共 { $shown } 种可能
menu-good-play = 高手平均 { $guesses } 次
menu-good-play-about = 高手平均约 { $guesses } 次
menu-own-average = 你平均 { $guesses } 次
menu-little-chance = 限 { $tries } 次很难赢
menu-play = 开始游戏
menu-continue = 继续上一局
menu-daily = 每日一题
menu-daily-done = 已完成
menu-daily-streak = 连胜 { $days } 天
menu-challenge = 输入挑战码
menu-stats = 战绩
menu-puzzle = 破解密码
menu-reverse = 电脑来猜，或帮你猜
menu-duel = 对战
menu-puzzles = 推理题
menu-lessons-and-puzzles = 课程与推理题
menu-a-puzzle = 推理题
menu-lessons = 课程
about-lessons = 从这里开始
about-core = 约 20 分钟
about-core-lesson = 第 { $number }/{ $last } 课
about-easy = 逐行看就能解
about-medium = 需要对比几行
about-hard = 需要先假设
menu-others = 好友与对手
menu-duel-computer = 与电脑对战
menu-duel-friend = 与身边的朋友对战
menu-duel-network = 联机对战
menu-friend = 同屏对战
menu-network = 联机对战
menu-host = 创建对战
menu-join = 加入对战
menu-set-secret = 给别人出题
menu-a-duel = 对战
menu-a-helper = 别处的对局
about-easy-rival = 常常忘记线索
about-medium-rival = 偶尔出错
about-perfect-rival = 每步都是最佳猜测
menu-options = 规则与设置
menu-quit = 退出

## Options

option-repeats = 数字可重复
option-repeats-about = 答案和猜测中，同一个数字能否出现多次。
option-range = 数字范围
option-range-about = 使用哪些数字。1-6 且可重复即「珠玑妙算」，5 位 1-8 是它的加强版。
option-leading-zero = 首位可为 0
option-leading-zero-about = 答案能否以 0 开头。
option-limit = 次数上限
option-limit-about = 标准为位数的两倍加二。按 Enter 取消或恢复上限。
option-hard = 严格模式
option-hard-about = 每次猜测都须符合已有的结果；不符合的会被退回，不计次数。
option-check = 边输入边核对
option-check-about = 输入时，每一行都显示：假如答案里是这些数字，它对不对得上。
option-left = 剩余可能
option-left-about = 在记录中多显示一列：每次猜测后还剩多少种可能。
option-bookkeeping = 自动笔记
option-bookkeeping-about = 单看某一行就能知道的，笔记都会自动记上。这不算提示。
option-language = 语言 Language
option-language-about = 跟随系统：中文系统用中文，其余用英文。
option-colours = 配色
option-colours-about = 高对比配色适合色觉障碍者。任何信息都不只靠颜色表达。
option-colours-banned = 已设置 NO_COLOR，因此不显示颜色。
option-ascii = 仅用 ASCII 符号
option-ascii-about = 边框或圆点对不齐时，请开启。
option-animation = 动画
option-animation-about = 猜中时彩纸是否飞舞。
option-mouse = 鼠标
option-mouse-about = 点击与滚轮。开启时，按住 Shift 可选择文字。
option-bell = 提示音
option-bell-about = 对战中，对手加入时，或等了一会儿才轮到你时，终端会响铃。
language-system = 跟随系统
language-english = English
language-chinese = 简体中文
language-traditional-chinese = 繁體中文
colours-terminal = 终端配色
colours-night = 夜色
colours-paper = 纸白
colours-contrast = 高对比
colours-none = 无色
value-on = 开
value-off = 关
value-standard = 标准（{ $guesses }）
value-unlimited = 不限

## The round

turn = 第 { $number } 次
turn-of = 第 { $number }/{ $limit } 次
round-entry = 你的猜测
round-begin = 输入{ $length }个不同的数字，按 Enter。
round-begin-repeats = 输入{ $length }个数字，按 Enter。
round-none-match = 这些数字都不在答案里。
round-reading = 其中{ $exact }个位置对，{ $misplaced }个数字对、位置不对。
round-all-misplaced = { $length }个数字都对，但位置全不对。
round-only-misplaced = 没有位置对的，有{ $misplaced }个数字对、位置不对。
round-only-exact = 其中{ $exact }个位置对，其余都不对。
history-title = 记录
history-more = 还有 { $counts }
history-rows = 第 { $rows } 行
column-guess = 猜测
column-exact = 位置对
column-misplaced = 位置错
column-left = 剩余可能
column-left-short = 可能
coach-title = 教练
coach-offer-round = 卡住了？按 h 一步步凑一个数，按 w 看下一步推理，按 b 看最佳猜测。
coach-offer-puzzle = 卡住了？按 h 看下一步推理。
primer-aim = 猜出藏起来的数。举个例子：
primer-exact = A：{ $digits } 的数字和位置都对
primer-misplaced = B：{ $digits } 数字对，位置不对
primer-pegs = 结果只说有几个，不说是哪几位。
label-secret = 答案
label-secret-was = 答案是
label-fits = 对得上的数
label-one-order = 一种对得上的排法
legend-exact = A 位置对
legend-misplaced = B 位置不对
legend-typed = 你输入在
legend-in-place = 原位
legend-elsewhere = 别处
notes-title = 笔记
notes-title-trial = 试填中
notes-title-of = { $name }的笔记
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
notes-legend-sure = ✓ 确定
notes-legend-crowded = - 已被 ✓ 占用
notes-legend-pencil = ? 暂记
notes-need-focus = 按 Tab 后才能用键盘做笔记。
ask-give-up-title = 放弃本局？
ask-give-up = 将揭晓答案，本局记为失败。
ask-leave-title = 要离开吗？
ask-leave = 这里的进度将会丢失。
ask-reset-title = 要重置吗？
ask-reset-one = 第 { $number } 课“{ $title }”的进度将被清除。
ask-reset-all = 所有课程的进度都将被清除。

## The result

verdict-won = { $guesses ->
        [1] 一次就猜中了！
       *[other] 猜中了！共用 { $guesses } 次。
    }
verdict-lost = 没猜中：{ $guesses } 次机会已用完。
verdict-given-up = { $guesses ->
        [0] 你放弃了。
       *[other] 猜了 { $guesses } 次后，你放弃了。
    }
result-challenge = 挑战码 { $code }
result-time = 用时 { $time }
working-title = 几 A 几 B 怎么算
working-are-exact = { $digits } 的位置对了。
working-are-misplaced = { $digits } 在答案里，但位置不对。
working-nothing = 这些数字都不在答案里。
working-places = 逐位比较。数字不同时，两边各记一笔。
working-exact = 第 { $place } 位：都是 { $digit }。目前 { $exact }A。
working-differs = 第 { $place } 位：答案是 { $hidden }，猜测是 { $guessed }。
working-digits = 每个数字取两边较少的个数。
working-minimum = 数字 { $digit }：答案 { $secret } 个，猜测 { $guess } 个，取 { $least }。
working-total = A 为 { $exact }。B 是各较小值之和：{ $misplaced }。

## Hints

objection = 如果这是答案，第 { $row } 行应是 { $would }，而不是 { $did }。
objection-allowed = 仍然可以猜它。
check-met = 已满足
check-heading = 假如答案是 { $code }
check-heading-short = 若是 { $code }
check-heading-shortest = 假如
check-needs = 还差
check-uses-in-place = 原位用了 { $digits }
check-uses-elsewhere = 别处用了 { $digits }
check-uses-both = 原位用了 { $in_place }，别处用了 { $elsewhere }
check-uses-none = 没用到它的数字
check-exact = { $number }个 A
check-misplaced = { $number }个 B
check-too-many = 多了 { $amount }
check-too-few = 少了 { $amount }
check-line-open = 还差{ $needs }：未定
check-line-broken = { $reason }：矛盾
codes-left = 还剩 { $shown } 种可能。
codes-left-few = 还剩 { $count } 种可能：{ $codes }。
hint-nothing-proven = 目前还不能确定什么。
hint-nothing-new = 简单的推理都用完了。
hint-wrong-note = 笔记里的「{ $note }」不对。
hint-by-the-rules = 规则不允许这样。
hint-corrected = 笔记已改为：{ $facts }。
probe-cannot-win = { $guess } 不符合第 { $row } 行，肯定不中。
probe-typical = 但它更能缩小范围：猜它平均剩 { $ours } 种，猜符合每一行的 { $rival } 要剩 { $theirs } 种。
probe-worst = 但它更能缩小范围：猜它最多剩 { $ours } 种，猜符合每一行的 { $rival } 最多要剩 { $theirs } 种。
probe-sooner = 但它更能缩小范围：{ $rival } 虽然符合每一行，猜完之后却更难收尾。
probe-no-edge = 想猜符合每一行的数，{ $rival } 也差不多一样好。
probe-chance = 但它值得猜：{ $rival } 虽然符合每一行，胜算却只有 { $chance }。
hint-best = 最佳猜测：{ $guess }。现有 { $before } 种可能，猜后平均剩 { $typical } 种，最多 { $worst } 种。
hint-best-estimate = 最佳猜测：{ $guess }。现有 { $before } 种可能，猜后估计平均剩 { $typical } 种。
hint-best-settles = 最佳猜测：{ $guess }。猜后就能从 { $before } 种可能中确定答案。
hint-best-only = 最佳猜测：{ $guess }。只有它符合全部结果。
chance = { $winnable }/{ $codes }
hint-best-chance = 最佳猜测：{ $guess }。还剩 { $left } 次机会，猜它的胜算是 { $chance }。
hint-best-sure = 最佳猜测：{ $guess }。还剩 { $left } 次机会，猜它就一定能赢。
hint-one-at-a-time = 答案已经很接近了，可符合每一行的数一次只能试一种可能。不如猜一个肯定不中、却能同时试好几种的数。不妨猜 { $code }
hint-fits-at-a-risk = 这时猜符合每一行的数会丢掉胜算：就算猜 { $fitting }，胜算也只有 { $chance }。
hint-sure-instead = 先猜一个肯定不中的数把它们分开，就一定能赢。不妨猜 { $code }
hint-likelier-instead = 先猜一个肯定不中的数把它们分开，胜算就有 { $chance }。不妨猜 { $code }

## Building a guess that fits. The code must stay the last word of fit-open-try and fit-offer.

fit-open = 还没有线索。
fit-open-alike = 猜什么都行。
fit-open-different = 用不同的数字，得到的信息最多。
fit-open-repeating = 在这种规则下，让一些数字重复，得到的信息最多，所以开局只用{ $digits }种数字。
fit-open-try = 不妨猜 { $code }
fit-begin-many = 符合每一行的数有 { $codes } 个。
fit-begin-few = 符合每一行的数只剩{ $codes }个。
fit-begin-one = 符合每一行的数只剩一个。
fit-plan = 我们来凑一个：先选数字，再排位置。
fit-plan-places = 数字都已确定，只需排位置。
fit-recall-all = 数字就是 { $digits }。
fit-recall-in = 必选 { $digits }。
fit-recall-out = 不用 { $digits }。
fit-so-far = 已排好的位置：{ $pattern }
fit-row = 第 { $row } 行{ $counted }。
fit-row-held = 第 { $row } 行{ $counted }，已经有了 { $held }。
fit-take = 没有别的可选，只能选 { $digits }。
fit-try = 试着选 { $digits }，{ $others }。
fit-try-instead = 第 { $row } 行改选 { $digits }，{ $others }。
fit-keep = 没有别的可选，只能把 { $digits } 留在原位：{ $pattern }
fit-try-keeping = 试着把 { $digits } 留在原位：{ $pattern }
fit-keep-instead = 改把第 { $row } 行的 { $digits } 留在原位：{ $pattern }
fit-rows = 第 { $rows } 行
fit-several-rows = 有好几行
fit-none-right = { $rows }一个数字也没猜对
fit-none-exact = { $rows }没有位置对的数字
fit-enough-right = { $rows }猜对的数字已经凑够
fit-enough-exact = { $rows }位置对的数字已经凑够
fit-so = { $reason }，所以{ $result }。
fit-leave-out = 不选 { $digits }
fit-no-more = { $digits } 不再多选
fit-plural = { $digit }
fit-barred-many = 剩下的数字不能放在它们在该行的位置上
fit-row-would = 这样第 { $row } 行就{ $would }，可实际是{ $has }个。
fit-row-short = 这样第 { $row } 行最多{ $could }，可实际有{ $has }个。
fit-too-many = 这样数字就超过{ $length }个了。
fit-too-few = 这样剩下的数字就不够{ $length }个了。
fit-no-place = 这样 { $digit } 就没有位置可放了。
fit-back-up-digits = 退回去，撤销刚才选的 { $digits }。
fit-back-up-places = 退回去，撤销刚才排的 { $digits }。
fit-fill-new = 各行猜对的数字都凑够了，再用没猜过的 { $digits } 补齐。
fit-fill-again = 各行猜对的数字都凑够了，再补上 { $digits }，各行的个数不受影响。
fit-fill-places = 各行都不缺位置对的数字，把 { $digits } 放到各自没待过的位置：{ $code }
fit-last-place = 只剩一个空位，放上 { $digit }：{ $code }
fit-check = 验算一下：假如答案是 { $code }，那么 { $scores }，都和实际结果一样。
fit-scores = { $guess } 得 { $score }
fit-noting = 先记笔记。
fit-noting-digits = { $reason }，把这些数字都划掉。
fit-noting-places = { $reason }，把每个数字在该行所在的那一位划掉。
fit-check-scores = 验算一下：假如答案是 { $code }，各行依次是 { $scores }，都和实际结果一样。
fit-check-all = 验算一下：假如答案是 { $code }，各行都和实际结果一样。
fit-offer = 每一行都对得上，它可能就是答案。不妨猜 { $code }
fit-right = { $count ->
        [0] 一个数字也没猜对
       *[other] 猜对{ $number }个数字
    }
fit-exact = { $count ->
        [0] 没有位置对的数字
       *[other] 有{ $number }个数字位置对
    }
fit-copies = { $number }个 { $digit }
fit-more-copies = 另{ $number }个 { $digit }

## The review

review-title = 复盘
column-score = 结果
column-lost = 损失
column-luck = 运气
review-headline = { $lost }，{ $luck }。
review-lost = 平均多用 { $guesses } 次
review-lost-none = 毫无损失
review-lost-little = 平均多用不到 0.1 次
review-luck-gave = 靠运气省下 { $guesses } 次
review-luck-took = 运气差，多花 { $guesses } 次
review-luck-even = 运气不好不坏
review-par = 最优猜法平均要 { $average } 次。
review-par-unfinished = 最优猜法平均要 { $average } 次，从这里起还要 { $more } 次。
review-par-chance = 最优猜法的胜算是 { $chance }。
review-unproven = ~ 是估计值：这里的最优猜法未经证明。
review-flawless = 无可挑剔：每一次都是最佳猜测。
review-all-fit = 打得好：每一次猜的数都符合每一行。
review-well-played = 打得好：没有哪个习惯让你多花次数。
review-all-fit-slowly = 每一次猜的数都符合每一行，只是还有更快的猜法。
review-small-losses = 没有哪个习惯损失很大，只是小损失积少成多。
review-hinted = 这些都是教练给的猜测，下一局自己猜，才看得出你的水平。
review-fits = 它和每一行都对得上。
review-sharper = { $best } 更高明一些，平均能再省 { $guesses } 次。
review-best-cannot-win = { $best } 不可能是答案，只是用来试探。
review-best-leaves-fewer = { $best } 不可能是答案，但猜它最多剩 { $ours } 种，而不是 { $theirs } 种。
review-lesson = 按 l 学第 { $number } 课：{ $title }
advice-alone = { $advice }。
advice-with-credit = 每一猜都符合每一行，不过，{ $advice }。
advice-ruled-out-digit = 第 { $row } 行一个都不对，{ $guess } 却还在用其中的 { $digits }：遇到 0A0B，就把整行数字划掉，不再使用。
advice-ruled-out-place = 第 { $row } 行没有 A，{ $guess } 却把 { $digits } 留在了原位：这种行里的数字，要用就得换位置。
advice-moved-digit = 第 { $row } 行没有 B，{ $guess } 却给 { $digits } 换了位置：这种行里的数字，要么不动，要么不用。
advice-repeats = 第 { $row } 行猜对了{ $did }个数字，{ $guess } 和它相同的数字却有{ $would }个：重复的数字，按两边较少的次数算。
advice-kept = 第 { $row } 行猜对了{ $did }个数字，{ $guess } 却{ $count ->
        [0] 一个也没留
       *[other] 留了{ $would }个
    }：一行猜对几个，下次就留几个。
advice-wrong-exacts = 第 { $row } 行有{ $did }个 A，{ $guess } 却{ $count ->
        [0] 一个也没留在原位
       *[other] 把{ $would }个数字留在了原位
    }：有几个 A，就留几个在原位。
advice-told-nothing = { $guess } 的结果早已注定，问不出任何信息：要试还没确定的数字或位置，比如猜 { $better }
advice-told-nothing-dead = { $guess } 用了早已排除的 { $digits }，问不出任何信息：要试还没确定的数字或位置，比如猜 { $better }
advice-too-few-digits = { $guess } { $count ->
        [0] 没有试新的数字
       *[other] 只试了{ $own }个新数字
    }：开头几次要多试不同的数字，比如猜 { $better }
advice-one-at-a-time = 答案已经很接近，{ $guess } 却只试了一种可能：不如像 { $better } 那样一次试好几种，哪怕它肯定不中
advice-one-when-settled = { $pattern } 已经确定，{ $guess } 却只试了{ $codes }种可能中的一种：不如像 { $better } 那样一次试好几种，哪怕它肯定不中
advice-thrown-chance = 猜了 { $guess }，按时猜中的胜算只剩 { $chance }：次数不多时，先列出所有可能，再猜能把它们分开的数，比如 { $better }
advice-too-alike = { $guess } 和第 { $row } 行只差{ $changed }位：像 { $better } 那样一次多换几位，得到的信息更多
advice-weak-opening = 在这种规则下，{ $guess } 开局偏慢：照 { $better } 的样式开局，数字可以随意换
advice-weak-choice = { $guess } 的结果不难预料，所以问不出多少信息：要挑结果难以预料的数来猜，比如 { $better }
advice-gave-up = 这一局唯一的失误是放弃：推不动的时候，猜一个符合每一行的数就好。
review-solver = 电脑猜这个答案需要 { $guesses } 次。
review-solver-lost = 电脑猜这个答案，也会把次数用完。
review-solver-guesses = 它依次猜 { $guesses }。
split-heading = { $codes } 种可能在各种结果下还剩多少：{ $guess } 对比最佳的 { $best }。
split-chart-heading = { $codes } 种可能在各种结果下还剩多少。条越短越好，› 是实际的结果。
split-own = 实际：{ $guess }
split-best = 最佳：{ $guess }
split-few = 当时可能的答案：{ $codes }。
key-why = 原因
key-table = 列表
review-certain = 第 { $row } 次猜测之后，答案已可确定。
review-certain-from-start = 答案从一开始就是确定的。
review-never-certain = 最后一次猜测时，还有 { $codes } 种可能。
mistake-broke = { $guess } 不符合第 { $row } 行：若它是答案，那一行应是 { $would }，而不是 { $did }。
mistake-dead = { $digits } 早已可以排除。
mistake-overlooked = 当时已经可以推出：{ $facts }。
cost-none = { $guess } 和最佳猜测一样好，没有损失。
cost-tiny = 猜 { $guess } 平均比最佳猜测多用不到 0.01 次。
cost-some = 猜 { $guess } 平均比最佳猜测多用 { $average } 次。
cost-whole = 猜 { $guess } 比最佳猜测整整多用 1 次。
cost-every-chance = 猜 { $guess } 已来不及猜中，白白丢掉了 1/{ $codes } 的胜算。
cost-sure-win = 猜 { $guess } 的胜算是 { $chance }，而最佳猜测一定能赢。
cost-chances = 猜 { $guess } 的胜算是 { $chance }，而最佳猜测能赢其中 { $best } 种。
review-best-was = 最佳猜测是 { $best }。
review-legend = ★ 最佳  ! 损失大  ✓ 答案已确定
grade = 评分 { $grade }。
grade-short = 评分 { $grade }
advice-heuristic = 这是估算出的选择，未经证明最优。
review-counts = 从 { $before } 种可能减到 { $after } 种。
review-told-nothing = 这一猜没有带来新的信息。
review-hit = 在 { $before } 种可能中一举猜中。
review-took-it = 只剩一种可能，你猜的正是它。
review-missed-it = 当时只剩 { $best } 一种可能，这次白猜了。
review-skill-best = 这正是最佳猜测。
review-skill-equal = 与最佳猜测 { $best } 一样好。
review-skill-good = 猜得不错；教练会猜 { $best }。
review-skill-weak = 猜 { $best } 能得到更多信息。
review-lucky = 运气不错。
review-even = 运气一般。
review-unlucky = 运气不佳。

## The computer guesses

reverse-entry = 最佳猜测
reverse-own-entry = 你实际猜的数
reverse-fix-entry = 更正第 { $row } 行
reverse-secret-entry = 你想的数
reverse-begin = 想好一个数，或在别处开一局。输入这次猜测的结果；如果猜的是别的数，先输入那个数。
reverse-next = 先输入几 A，再输入几 B。
reverse-own-guess = 输入你实际猜的数，再输入它的结果。
reverse-fix = 输入这一行正确的结果，也可以先输入另一个猜测。
reverse-out = 猜测次数已用完。
reverse-doubt = { $others ->
        [0] 「{ $text }」未采用，可能影响答案。按 Delete 略过。
       *[other] 「{ $text }」和另外 { $others } 条未采用，可能影响答案。按 Delete 全部略过。
    }
score-need-both = 请输入两个数：几 A 和几 B。
reverse-impossible = 不可能是 { $score }：按当前规则，猜 { $guess } 得不到这个结果。
reverse-clash = { $count ->
        [1] 没有数符合第 { $rows } 行。
       *[other] 第 { $rows } 行互相矛盾：没有数能同时符合。
    }
reverse-clash-keys = 请更正一行，或按 s 说出你想的数。
reverse-secret = 输入你想的数，看看哪一行答错了。
reverse-wrong = 第 { $row } 行答错了：{ $guess } 应是 { $would }，而不是 { $did }。
reverse-enter-corrects = 按 Enter 更正。
reverse-several-wrong = 第 { $rows } 行答错了。按 Enter 更正所选的行。
reverse-solved = { $guesses ->
        [1] 一次就猜中了！
       *[other] 我猜中了，共用 { $guesses } 次！
    }
column-right-answer = 应为

## Crack the code

puzzle-clues = 线索
puzzle-count = { $clues ->
        [0] {""}
       *[other] { $clues } 条线索
    }
puzzle-entry = 你的答案
puzzle-begin = 只有一个数符合全部线索，是哪个？
puzzle-solved = 破解成功！
puzzle-fits = 每一行都对得上！
puzzle-given-up = 你放弃了。
ask-reveal = 将揭晓答案。
level-easy = 简单
level-medium = 中等
level-hard = 困难
level-random = 随机难度
level-own = 输入或粘贴题目
puzzle-several = 有 { $codes } 个数符合这些线索，找出任意一个即可。
puzzle-digits = 答案由 { $range } 中的哪{ $length }个数字组成？顺序不限。
puzzle-wrong-digits = 如果是这几个数字，第 { $row } 行应猜对{ $would }个，而不是{ $did }个。
puzzle-digits-found = 答对了，就是 { $digits }！
puzzle-one-of = { $codes } 个答案之一
puzzle-step = 第 { $number }/{ $steps } 步
puzzle-too-small-easy = 当前规则（{ $rules }）下可能的答案太少，出不了简单题。请扩大数字范围。
puzzle-too-small-medium = 当前规则（{ $rules }）太小，找不到需要对比几行的中等题。请扩大数字范围或增加位数。
puzzle-too-small-hard = 当前规则（{ $rules }）太小，找不到需要假设的难题。请扩大数字范围或增加位数。
puzzle-clash = 没有数符合第 { $rows } 行。请核对线索，以及数字是否可以重复。
puzzle-needs-repeats = 数字不重复时没有数符合；若允许重复，则有数符合。
clue-sentence = { $guess }：{ $meaning }。
clue-nothing = 一个数字也不对
clue-exact = 有{ $exact }个数字对，位置也对
clue-misplaced = 有{ $misplaced }个数字对，但位置不对
clue-both = 有{ $exact }个数字和位置都对，另有{ $misplaced }个数字对但位置不对
own-entry = 下一条线索
own-begin = 把题目原样粘贴进来，或输入一个数和它的结果，例如 682 1A0B。
own-one = 正好有一个数符合。核对各行后，按 Enter 自己解，或按 w 看逐步讲解。
own-several = 目前有 { $codes } 个数符合。可以再加线索，或按 Enter 直接解题。
own-unread = 未采用：{ $count }
own-correct-row = 改写第 { $row } 行
own-correct-line = 改写这一行
own-mend-first = 有几行可能影响答案。按 Enter 逐条修改，或按 g 略过它们。
own-none-read = 没有找到线索。线索是一次猜测加上它的结果，如 682 1A0B。
own-allow-repeats = 按 Tab 允许重复。

## Facts. A place is an ordinal.

ordinal = { $number }
number = { $count ->
        [0] 零
        [1] 一
        [2] 两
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
count-digits = { $number }个数字
count-right = { $count ->
        [0] 一个数字也没猜对
       *[other] 猜对{ $number }个数字
    }
count-exact = { $count ->
        [0] 没有 A
       *[other] 有{ $number }个 A
    }
count-misplaced = { $count ->
        [0] 没有 B
       *[other] 有{ $number }个 B
    }
count-more-right = 多猜对{ $number }个
count-more-exact = 多{ $number }个 A
count-only = { $count ->
        [0] 一个也没有
       *[other] 只有{ $number }个
    }
count-at-most = 最多{ $amount }
count-times = { $number }次
count-places = { $number }个位置
fact-in = 答案里有 { $digits }
fact-out = 答案里没有 { $digits }
fact-and-out = 没有 { $digits }
fact-ruled-out = { $digits } 已排除
fact-at-least = { $digits } 至少出现{ $times }
fact-at-most = { $digits } 最多出现{ $times }
fact-copies = { $count ->
        [1] { $digit }
       *[other] { $number }个 { $digit }
    }
fact-more-copies = 另{ $number }个 { $digit }
fact-spot = 第 { $place } 位的 { $digit }
fact-at = 第 { $place } 位是 { $digit }
fact-not-at = { $digit } 不在第 { $places } 位
fact-only-at = { $digit } 只能在第 { $places } 位
fact-at-or-out = { $digit } 若在答案里，只能在第 { $places } 位
fact-only-digits = 第 { $place } 位只能是 { $digits }
fact-not-as-in-row = { $digits } 都不在第 { $row } 行所放的位置上
fact-places-left = 各位依次只能从 { $places } 里选
fact-no-repeats = 没有重复的数字

## Reasons. A right digit is one that is in the secret, exact or misplaced. A count is a word.

reason-so = 所以{ $facts }。
reason-thus = 可见{ $facts }。
reason-then = 于是{ $facts }。
reason-and = 而{ $facts }。
reason-given = 现在{ $facts }。
reason-suppose = 假设{ $facts }。
reason-refuted = 假设不成立，{ $facts }。
reason-search = 下面的结论没有简短的理由。
reason-search-short = 没有简短的理由。
reason-search-shows = 把符合线索的数逐个查一遍，可知{ $facts }。
reason-search-clash = 这一步没有简短的理由：把所有的数查一遍，没有一个同时符合第 { $rows } 行。
reason-nothing-matches = 第 { $row } 行一个数字也没猜对。
reason-all-found = 第 { $row } 行的数字全猜对了。
reason-none-exact = 第 { $row } 行没有 A，位置全都不对。
reason-row = 第 { $row } 行{ $has }。
reason-row-full = 第 { $row } 行只{ $has }，就是{ $digits }。
reason-spare-copies = 这一行多出来的 { $digits } 没有猜对。
reason-row-but = 第 { $row } 行{ $has }，而{ $facts }。
reason-exact-only = 第 { $row } 行{ $has }，位置还可能对的只剩{ $digits }。
reason-none-misplaced = 第 { $row } 行没有 B，凡是猜对的数字，位置都对。
reason-misplaced-full = 第 { $row } 行只{ $has }，就是 { $digits }。别的数字只要猜对，位置就是对的。
reason-misplaced-needed = 第 { $row } 行{ $has }，能算 B 的只有 { $digits }。
reason-code-full = { $length }个数字已经凑齐：{ $digits }。
reason-only-these = 答案要有{ $length }个数字，能用的只剩{ $digits }。
digit-needs = 答案里有{ $digits }
reason-only-place = { $needs }，但{ $why }。
reason-last-place = { $needs }，别的位置又都占满了。
reason-one-place = { $needs }，别的位置不是被占了，就是排除了。
reason-every-place = { $needs }，正好占满。
reason-no-place = { $digit } 没有位置可放：{ $why }。
reason-only-digit = 能放在第 { $place } 位的只剩 { $digit }。
reason-only-digit-of = 剩下的数字里，{ $digits } 不能放在第 { $place } 位，能放的只有 { $digit }。
cause-elsewhere = { $digit } 已放在第 { $places } 位
cause-taken = { $digit } 不在第 { $place } 位（那里是 { $occupant }）
cause-room = { $digits } 只有{ $places }可放
cause-exact = { $digits } 已经算 A
cause-confined = { $digits } 去不了别的位置
cause-barred = 它不在第 { $places } 位
cause-filled = 第 { $places } 位已被占
sum-apart = 第 { $rows } 行没有相同的数字，合起来{ $has }。
sum-share-out = 第 { $rows } 行共有的只有已排除的{ $digits }，两行合计{ $has }。
sum-once = { $digits }不重复算，第 { $rows } 行合起来{ $has }。
sum-in-all = 第 { $rows } 行加起来{ $has }。
sum-besides = 除去{ $digits }，第 { $rows } 行加起来还{ $has }。
sum-whole = 答案的数字已经齐了，这之外的都不会有。
sum-whole-with = 加上{ $digits }，答案的数字已经齐了，这之外的都不会有。
sum-whole-copies = 答案的数字已经齐了，每个数字出现的次数不会比行里的多。
sum-rest-needed = 答案还差{ $rest }个，别处能用的只有{ $digits }。
sum-none-twice = 别处已没有数字可用，现在刚够{ $length }个；两行共有的{ $shared }若是算了两次，就凑不够了。
sum-none-twice-with = 加上别处仅剩的{ $digits }才刚够{ $length }个；两行共有的{ $shared }若是算了两次，就凑不够了。
sum-twice = 答案只有{ $length }个数字，可见有{ $twice }个被两行各算了一次，这只能是{ $shared }。两行之外的数字就放不下了。
sum-twice-with = 加上{ $digits }就有{ $sum }个，答案却只有{ $length }个。可见有{ $twice }个被两行各算了一次，这只能是{ $shared }，别的也放不下了。
sum-only-twice = 可能算了两次的只有{ $digits }。
exacts-every-place = 两行的 A 要从各位里出
exacts-these-places = 能出 A 的只剩第 { $places } 位
exacts-once = { $places }，每位最多出一个。
exacts-twice = { $places }，每位最多出一个，两行相同的第 { $agreed } 位可出两个。
exacts-just-enough = 每位都是这两行放的数字，才刚好够。
compare-swap = 第 { $more } 行把第 { $fewer } 行的{ $lost }换成了{ $gained }，就多猜对{ $lead }个。
compare-differ = 第 { $more } 行和第 { $fewer } 行只有第 { $places } 位不同，却{ $lead }。
compare-among = 第 { $row } 行在{ $digits }当中{ $has }。
compare-among-besides = 除去{ $found }，第 { $row } 行在{ $digits }当中还{ $has }。
compare-subset = 这些第 { $row } 行也有，而它总共只{ $has }。
compare-subset-with = 这些第 { $row } 行也有，加上{ $found }就已经{ $has }，不能再多。
compare-ahead = 第 { $more } 行比第 { $fewer } 行{ $lead }。
compare-ahead-besides = 不算{ $found }，第 { $more } 行比第 { $fewer } 行{ $lead }。
compare-own = 两行不同的地方，能让第 { $row } 行领先的只有{ $own }。
compare-own-and-theirs = 两行不同的地方，能让第 { $row } 行领先的只有{ $own }；第 { $fewer } 行那边，{ $theirs }不能算，否则差距就不够。
compare-nothing-own = 已经没有数字能让第 { $row } 行领先了。
pointer-right = 数一数第 { $rows } 行还差几个猜对的数字。
pointer-exact = 数一数第 { $rows } 行还差几个 A。
pointer-misplaced = 数一数第 { $rows } 行哪些数字能算 B。
pointer-sum = 把第 { $rows } 行猜对的个数加起来，和答案的{ $length }个比一比。
pointer-room = 数一数{ $length }个位置还能放哪些数字。
pointer-places = 剩下的位置刚好够放第 { $rows } 行的 A。
pointer-clash = 这样剩下的数字就凑不出第 { $rows } 行的结果。
clash-surplus = 这样第 { $row } 行就{ $would }（{ $digits }），实际却{ $actual }。
clash-short = { $facts }，这样第 { $row } 行就{ $would }，实际却有{ $actual }个。
clash-only = 这样第 { $row } 行就{ $would }（{ $digits }），实际却有{ $actual }个。
clash-exact-none = 这样第 { $row } 行每个数字的位置都不对，实际却有{ $actual }个 A。
clash-misplaced-none = 这样第 { $row } 行就没有数字能算 B，实际却有{ $actual }个 B。
clash-too-many = 这样答案就有{ $would }（{ $digits }），实际却只有{ $length }个。
clash-too-few = 这样能用的只剩{ $would }（{ $digits }），答案却要{ $length }个。
clash-all-out = 这样所有数字都排除了，答案却要{ $length }个。
clash-no-place = { $needs }，却放不下：{ $why }。
clash-no-digit = 这样第 { $place } 位就空了：数字不是排除了，就是用在了别处。
clash-no-digit-of = 这样第 { $place } 位就空了：剩下的 { $digits } 不能放在这一位。
clash-sum-nothing-left = 别处已没有数字可用，最多凑出{ $most }，答案却要{ $length }个。
clash-sum-few = 加上别处仅剩的{ $digits }，最多凑出{ $most }，答案却要{ $length }个。
clash-sum-many = 这样至少有{ $least }，答案却只有{ $length }个。
clash-sum-many-with = 再加上{ $digits }，至少有{ $least }，答案却只有{ $length }个。
clash-subset = 这些第 { $row } 行也有，它就该{ $would }，实际却{ $has }。
clash-subset-with = 这些第 { $row } 行也有，加上{ $found }就该{ $would }，实际却{ $has }。
clash-lead = 能让第 { $row } 行领先的却只有{ $own }，最多领先{ $most }个，到不了{ $lead }个。
clash-exacts = 这样最多{ $most }个，凑不够{ $wanted }个。
clash-one-place = 这样 { $digits } 都得放在第 { $place } 位，一位却只能放一个。
clash-many-places = 这样第 { $places } 位都是 { $digit }，答案里却最多有{ $most }个 { $digit }。
clash-facts = 这样就得{ $facts }，这些不可能同时成立。
clash-already-shown = 假设不成立，前面却已推出{ $facts }。

## Saving

store-trouble = 无法使用 { $file }：{ $cause }。
store-unsaved = 游戏继续，但不会保存；该文件保持原样。
store-no-folder = 找不到主目录，请设置 BULLS_DATA_DIR
store-read-only = 文件或所在目录是只读的
store-full = 磁盘已满
store-busy = 文件一直被其他程序占用
store-damaged = 文件已损坏，或不是数据库
store-newer = 文件来自更新版本的 bulls
store-other = { $cause }（磁盘已满，还是路径有误？）
store-foreign = 这是其他程序的数据库
store-is-folder = 这是一个目录，不是文件
store-bad-row = 其中的{ $row }无法读取
store-round = 第 { $number } 局
store-puzzle = 第 { $number } 道题
store-duel = 第 { $number } 场对战
store-helper = 在别处玩的对局
store-lesson = 课程“{ $name }”
store-setting = 设置“{ $name }”
store-skipped = 存档中的{ $row }无法读取，已跳过并保持原样。
store-will-retry = 游戏继续，暂未保存，稍后会再试。
store-lost = 再试仍未成功，最近的进度没有保存。
clock-unknown-zone = 无法读取 TZ 指定的时区，每日一题按 UTC 日期计算。
notice-practice = 这个答案你已经玩过，本局算作练习，不计入统计。
notice-second-try = 这道题的答案你已经见过，这次是重做，不计入统计。
notice-goes-on = 这一局你已经开始过，现在从上次停下的地方继续。

## The calendar of dailies. A weekday's number counts from Monday.

calendar-title = 每日一题日历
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
        [1] 周一
        [2] 周二
        [3] 周三
        [4] 周四
        [5] 周五
        [6] 周六
       *[7] 周日
    }
calendar-first-day = 本月第一天
calendar-today = 今天
calendar-day = { $date } { $name }：{ $facts }
calendar-unplayed = 未做
calendar-begun = 未完成
calendar-late = 补做
calendar-streak = 连胜 { $current } 天 · 最长 { $best } 天
daily-next = 距下一题还有 { $hours ->
        [0] { $minutes } 分钟
       *[other] { $hours } 小时 { $minutes } 分钟
    }
daily-waiting = 今天的题还没做
daily-own = 你
daily-solver = 电脑
calendar-plain-help = 要做某一天的题，请用 bulls daily --date YYYY-MM-DD。补做不计入连胜。
key-calendar = 日历
key-day = 选日期
key-month = 换月
help-calendar =
    连胜 | 当天开始并猜中的连续天数。补做不能续上连胜

## Sharing

share-heading = 分享
share-title = 猜数字 { $outcome }
share-copied =
    若终端支持，内容已复制；否则请在此选取。
    tmux 里需先设置：set -s set-clipboard on
challenge-title = 挑战码
challenge-about = 输入或粘贴挑战码，和朋友猜同一个答案。
challenge-bad-character = 挑战码里不会有「{ $character }」。
challenge-bad-length = 挑战码有 16 或 20 个字符，这里是 { $found } 个。
challenge-mistyped = 挑战码里有字符输错了。

## Statistics

stats-none = 还没有完成的对局。
stats-position = { $number }/{ $count }
stats-record = 成绩
stats-unassisted = 无提示
stats-assisted = 有提示
stats-played = 局数
stats-won = 猜中
stats-lost = 未猜中
stats-abandoned = 搁置
stats-abandoned-count = 中途搁置：{ $count }
stats-unfinished = { $count } 局可以继续。
stats-win-rate = 胜率
stats-streak = 当前连胜
stats-best-streak = 最长连胜
stats-best = 最少次数
stats-average = 平均次数
stats-solver = 电脑平均
stats-about = 约 { $figure }
stats-grade = 平均评分
stats-grade-rising = 有进步：近 { $rounds } 局评分 { $recent }，此前是 { $earlier }。
stats-grade-falling = 有退步：近 { $rounds } 局评分 { $recent }，此前是 { $earlier }。
stats-grade-steady = 发挥稳定：近 { $rounds } 局评分 { $recent }，此前是 { $earlier }。
stats-histogram = 猜中所用次数
stats-histogram-assisted = 猜中所用次数（有提示）
stats-best-times = 最快用时（无提示）
trend-title = 每局损失的次数：越低越好
trend-promise = 无提示玩完 { $needed } 局（放弃的不算）后，会显示进步曲线（{ $rounds }/{ $needed }）。
trend-working = 正在评估以前的对局。
trend-pending = 还有 { $count } 局待评估
trend-oldest = { $count } 局前
trend-latest = 最近
trend-round = 单局
trend-beyond = 超出
trend-average = { $rounds } 局平均
trend-perfect = 最优猜法
trend-improving = 有进步：近 { $rounds } 局平均损失 { $recent } 次，此前是 { $earlier }。
trend-slipping = 有退步：近 { $rounds } 局平均损失 { $recent } 次，此前是 { $earlier }。
trend-steady = 发挥稳定：近 { $rounds } 局平均损失 { $recent } 次，此前是 { $earlier }。
trend-habit = 损失最大的失误：{ $mistake }（最近 { $rounds } 局中有 { $times } 局）。
trend-no-habit = 最近没有明显的失误。
habit-ruled-out-digit = 用了已排除的数字
habit-ruled-out-place = 把数字留在已排除的位置
habit-moved-digit = 挪动了不该换位的数字
habit-miscounted-repeats = 算错了重复的数字
habit-too-few-kept = 一行的数字留得太少
habit-too-many-kept = 一行的数字留得太多
habit-wrong-exacts = 留在原位的数字个数不对
habit-told-nothing = 猜了问不出信息的数
habit-too-few-digits = 开头试的数字太少
habit-one-at-a-time = 一次只试一种可能
habit-thrown-chance = 次数将尽时丢掉胜算
habit-weak-choice = 猜测带来的信息太少
habit-gave-up = 放弃
plain-trend = 每局损失的次数，最近的在最后（最优猜法为 0）：{ $losses }
plain-trend-pending = 还有 { $count } 局待评估。在全屏游戏中打开战绩，可以全部算完。
stats-trend-words = 近 { $wins } 胜平均 { $recent } 次，总平均 { $overall } 次。
stats-totals = 全部规则：共 { $played } 局，猜中 { $won } 局。
stats-daily = 每日连胜 { $current } 天，最长 { $best } 天。
stats-solved = 解出
stats-best-time = 最快
stats-average-time = 平均
stats-duels = 对战
stats-duels-won = 胜
stats-duels-drawn = 平
stats-duels-lost = 负
stats-duels-unfinished = 未完成的联机对战：{ $count }
stats-chosen = 他人出题
stats-chosen-totals = 共 { $played } 局，猜中 { $won } 局
past-title = 历史对局
past-daily = 每日一题
past-unfinished = 未完成
past-won = { $guesses } 次猜中
past-lost = 未猜中
past-duel-won = 获胜
past-duel-lost = 落败
past-duel-drawn = 平局
past-solved = 已解出
past-puzzle = 推理题
past-no-such-puzzle = 没有 { $label } 这道题。用 bulls review 查看列表。
past-puzzle-open = 推理题 { $label } 尚未结束。
past-not-resumable = 没有编号为 { $label } 的未完成对局。bulls review 可以列出全部对局。
past-puzzle-solved = 推理题 { $label } 已不靠提示解出。用 bulls review { $label } 查看解法。
past-player-won = 玩家 { $number } 胜
past-rival-forfeited = 对手认输、离开或违规。
past-no-score = 未收到结果
past-no-reveal = 对手未亮答案
past-link-lost = 连接中断
past-left-unchecked = 核对前离开
past-own-board = 你的猜测
past-board-of = { $name }的猜测
past-secret-unseen = 这一方无法评判：对手没有亮出答案，结果未经核实。
past-false-scores = 这一方无法评判：对手亮出的答案与给出的结果不符。
past-given-up = 放弃

## Footers

key-answer = 提交
key-best = 最佳
key-more = 翻页 { $page }/{ $pages }
key-present = 有
key-twice = 两个
key-undo = 撤销
key-pencil = 试填
key-drop = 擦掉
key-keep = 留下
key-back = 返回
key-change = 更改
key-choose = 选择
key-clues = 解读线索
key-copy-row = 复制后修改
key-correct = 更正某行
key-explain = 解释
key-give-up = 放弃
key-guess = 提交
key-gap = 空位
key-swap = 对调
key-help = 帮助
key-hint = 提示
key-history = 记录
key-length = 位数
key-menu = 菜单
key-move = 移动
key-no = 否
key-notes = 笔记
key-open = 打开
key-pick-row = 选一行
key-past = 历史对局
key-play = 开始
key-play-again = 再来一局
key-set-another = 再出一题
key-retry = 从这里重试
key-open-lesson = 第 { $number } 课
key-resume = 继续
key-try-again = 重做
key-reset = 重置
key-review = 复盘
key-rule-out = 排除
key-rule-out-row = 没有
key-scroll = 滚动
key-share = 分享
key-sure = 确定
key-tell-secret = 说出答案
key-own-guess = 换成你猜的数
key-working = 看计算过程
key-yes = 是
key-record = 成绩
key-progress = 进步
key-more-stats = 翻页
key-solve = 开始解题
key-add = 添加
key-replace = 替换
key-delete = 删除
key-go-on = 略过继续
key-walk = 看讲解
key-done = 完成
key-next = 继续
key-step = 前后翻
key-solution = 解法
key-another = 再来一题
key-next-lesson = 下一课
key-lesson = 看讲解
key-rematch = 再来一场
key-take-back = 撤回
key-other-board = 换边
key-review-rival = 复盘对方
key-review-player = { $number ->
        [1] 复盘甲方
       *[other] 复盘乙方
    }
key-copy = 复制
key-set = 确定
key-draw-one = 随机生成
key-hand-over = 就在这里猜
key-connect = 开始

## Help. A line of the form "term | meaning" is set in two columns.

help-title = 帮助
help-also = （也可按 { $keys }）
help-anywhere = 随时可用：? 或 F1 帮助，Ctrl-C 退出
help-challenge = 挑战码里有一局的规则和答案。可以把收到的整条消息直接粘贴进来。
help-set-secret = 给朋友藏一个数。对方可以就在这里猜，也可以用挑战码在自己的电脑上猜。
help-key-read-on = 消息较长时翻页
help-key-friend = 同屏对战
help-key-puzzle = 随机推理题
help-key-erase = 删除
help-key-clear = 全部清空
help-key-reset-one = 重置这一课
help-key-reset-all = 重置所有课程
help-key-digits = 输入数字
help-key-text = 输入，也可以粘贴
help-key-clue = 输入一条线索，也可以一次全部粘贴
help-key-score = 输入结果：12 或 1A2B 都可以
help-key-own-guess = 输入你实际猜的数；直接输入也可以
help-key-cells = 在格子间移动
help-key-gap = 留一个空位
help-key-swap = 把光标处的数字和所按的数字对调
help-key-carry = 把光标处的数字和旁边的对调
help-key-type-on = 回到输入
help-key-undo = 撤销上一条笔记
help-key-pencil = 开始试填：之后的标记都是暂记
help-key-drop = 擦掉全部暂记
help-key-keep = 把全部暂记留作笔记
help-key-jump = 跳到这个数字的一行
help-key-rule-out = 排除这一格
help-key-rule-out-row = 排除整个数字
help-key-present = 标记答案里有它
help-key-twice = 标记至少两个
help-key-sure = 把这一格标为确定
help-key-cycle = 轮换这一格的标记
help-key-unmark = 清除这一格
help-key-explain = 选一行，看计算过程
help-key-hint = 提示：下一步推理，结论会记入笔记
help-key-build = 提示：记好笔记，再凑一个符合每一行的数
help-key-why = 推理：下一步推理，结论会记入笔记
help-key-onward = 这条提示的下一步
help-key-best = 最佳猜测
help-key-steps = 在各步之间移动
help-key-review = 复盘：逐次查看技巧与运气
help-key-retry = 回到这次猜测之前，作为练习接着玩
help-key-walk = 看逐步讲解
help-key-correct = 选一行来修改或删除
help-key-go-on = 略过存疑的各行，继续
help-key-type-over = 重新输入这条线索
help-key-repeats = 答案的数字是否可以重复
help-key-idea = 再看一遍讲解
help-key-task = 回到题目
help-key-pick-answer = 选择回答
help-key-unpick = 取消选择
help-key-length = 直接选位数（3 起，0 表示十位）
help-goal = 猜出隐藏的数字。每猜一次，会得到几 A 几 B：
help-exact = ● A：数字对，位置也对
help-misplaced = ○ B：数字对，位置不对
help-example = 3 的位置正确；5 和 0 在答案里，但位置不对。所以结果是 1A2B。游戏不会告诉你是哪几个数字。
help-menu =
    在菜单里粘贴挑战码即可开始挑战。
help-round =
    剩余可能 | 还有多少个数符合目前的全部结果
    输入时 | 每一行都会回应：✓ 已满足，✗ 矛盾，或者还差什么
    提示 | 提示帮上了忙，本局就会标为用过提示
    离开 | 本局已保存，可选「继续上一局」
help-result =
    分享会复制各次结果和挑战码，每日一题则只附日期。
help-review =
    剩余可能 | 这次猜测后还剩多少种可能。每减半一次，条形缩短同样长度；✓ 表示答案从此确定
    损失 | 比最优猜法平均多用的次数，只按当时已知的信息评判。★ 是最佳猜测，! 表示这个习惯一共损失了四分之一次以上，或丢掉了胜算
    运气 | 和平均情况相比，这次结果省下（+）或多花（-）的次数
    总账 | 最优猜法的平均次数，加上损失，减去运气，就是你用的次数；有估计值或次数将尽时，只是大致相等
    评分 | 满分 100，每猜平均损失 0.01 次扣 1 分。放弃的对局不评分
    ~ | 估计值：最优猜法未经证明
help-stats =
    损失 | 你的猜测比最优猜法多花的次数，与运气无关。只统计无提示且没有放弃的对局
    有提示 | 用过提示的对局单独统计。练习不计入
    搁置 | 猜过三次或更多后搁置一局、另开新局时，它在完成之前按失败计入胜率和连胜
    每日连胜 | 只计当天开始并且猜中的每日一题
help-reverse =
    想好一个数，给每次猜测打分；也可以开着它，玩别处的游戏。如果猜的是别的数，先输入那个数，再输入结果。以前的行可以粘贴进来，选中后可以修改或删除。
    十个全对写作 10A。结果互相矛盾时，说出你的数，就能看到哪一行错了。
help-lesson =
    第 0 到 5 课是入门，大约二十分钟。其余的课顺序随意。
    用了提示解出的题也算数。放弃一题，会换一道同类的题。
help-clues =
    把别处见到的题原样粘贴进来，或逐条输入：682 1A0B、682 10，也可以用文字描述。
    核对各行：按 ↑ 选一行来修改或删除。然后按 Enter 自己解，或按 w 看逐步讲解。
help-duel =
    双方各藏一个数，轮流猜对方的。两边猜的次数相同，所以可能打平。
    对战中没有提示。还没轮到你时，提交的猜测会等到你的回合。
    中途离开时，本机对战会保存，联机对战则算认输。
help-puzzle =
    找出符合全部线索的数。答错会指出不符合哪条线索。
    离开后可选「继续上一局」接着做。

## Line-by-line play

plain-help =
    输入猜测后按 Enter。1A2B 表示 1 个数字位置对，另有 2 个数字对、位置不对。
    命令：hint（凑一个符合的数）、why（下一步推理）、best（最佳猜测）、
    left（剩余）、check（逐行对照，如 check 30__）、history（记录）、
    notes（看笔记）、note（记笔记）、pencil（试填）、undo（撤销笔记）、give up（放弃）、help（帮助）、quit（退出）。
plain-primer =
    猜出藏起来的数。假如答案是 5093，猜 7503 就得 1A2B：3 的位置对了，
    5 和 0 数字对但位置不对。结果只说有几个，不说是哪几个。
plain-no-rows = 还没有猜过。
plain-no-notes = 还没有笔记。
plain-notes = 笔记：
plain-pencil = 暂记：
plain-pencil-begun = 从现在起的笔记都是暂记。输入 pencil drop 全部擦掉，或 pencil keep 全部留下。
plain-no-trial = 没有暂记。输入 pencil 开始试填。
plain-pencil-form = 输入 pencil 开始试填，之后用 pencil drop 擦掉，或 pencil keep 留下。
plain-notes-in = { $times ->
        [1] 有
        [2] 至少两个
       *[other] 至少 { $times } 个
    }：{ $digits }
plain-notes-out = { $times ->
        [0] 没有
        [1] 最多一个
        [2] 最多两个
       *[other] 最多 { $times } 个
    }：{ $digits }
plain-notes-at = 第 { $place } 位：{ $digit }
plain-notes-not-at = 第 { $place } 位：不是 { $digits }
plain-nothing-to-undo = 没有可撤销的笔记。猜过的不能撤回。
plain-never-twice = 本局数字不重复，不会出现两次。
plain-note-form-repeats = 先写数字，再写结论：note 7 in（有）、note 7 twice（至少两个）、note 7 out（没有）、note 7 at 2（在第 2 位）、note 7 not 2（不在）、note 7 clear 或 note 7 clear 2（擦除）。
plain-note-form = 先写数字，再写结论：note 7 in（有）、note 7 out（没有）、note 7 at 2（在第 2 位）、note 7 not 2（不在）、note 7 clear 或 note 7 clear 2（擦除）。
plain-check-form = 后面要跟几个数字，空位写 _，例如：check 30__
plain-secret = 答案是 { $secret }
plain-one-that-fits = 符合线索的一个数是 { $secret }
plain-try-help = 输入 help 查看命令。
plain-kept = 未完成的对局仍然保留：用 bulls resume 继续。
plain-daily-streak = 每日连胜：{ $days } 天
nothing-to-resume = 没有可继续的对局。
plain-no-such-round = 没有第 { $number } 局。用 bulls review 查看列表。
plain-round-unfinished = 第 { $number } 局尚未结束，还不能复盘。
plain-no-such-duel = 没有 { $label } 这场对战。用 bulls review 查看列表。
plain-duel-open = 对战 { $label } 尚未结束，还不能复盘。
plain-retry-puzzle = 重做一道题：bulls puzzle --retry { $label }
plain-resume-game = 要继续未完成的对局：bulls resume { $label }
plain-no-rounds = 还没有对局。
guess-held-back = 仍要猜它，请再输入一次。
plain-try-fit = 输入 hint，一步步凑出符合每一行的数。
plain-assisted = 本局用过提示。
plain-not-over = 要等本局结束后才可以。
plain-over = 本局已结束。命令：review（复盘）、retry N（从第 N 次起练习）、learn（针对失误上一课）、quit（退出）。
plain-bad-retry = 请给出 1 到 { $most } 之间的序号，例如：retry 1
plain-practice = 从第 { $row } 次起练习。
plain-review-turn = 第 { $row } 次：{ $guess } { $score }，{ $before } 种可能剩下 { $after } 种，最佳 { $best }，损失 { $lost }，运气 { $luck }
plain-review-chart = 每次猜测后的剩余可能：
plain-review-key = 损失是比最佳猜测平均多用的次数，运气是这次结果省下的次数。
plain-review-lesson = 建议学习「{ $title }」：bulls learn { $number }
plain-no-lesson = 这一局没有要补的课。查看全部课程：bulls learn
plain-row = 第 { $row } 行： { $guess } { $score }
plain-puzzle-help =
    找出符合全部线索的数。1A2B 表示 1 个数字位置对，另有 2 个数字对、位置不对。
    请输入答案。命令：why（下一步推理）、read（解读）、check（逐行对照）、history（线索）、notes（看笔记）、
    note（记笔记）、pencil（试填）、undo（撤销笔记）、give up（放弃）、solution（放弃并看解法）、help（帮助）、quit（退出）。
plain-puzzle-over = 输入 solution 看解法，或输入 quit 退出。
plain-lesson-help = 做题时输入 why 看下一步，输入 help 看其他命令。
plain-lesson-check = 想拿几个数字逐行对照，就输入 check 和这些数字，空位写 _，如 check 4_5。
plain-lesson-next = 下一课：bulls learn { $number }
plain-lesson-score = 答案是 { $secret }，猜的是 { $guess }。请输入几 A 几 B，例如 1A2B。
plain-duel-help =
    轮到你时输入猜测。对方的猜测以 > 开头。
    命令：left（剩余）、check（逐行对照）、history（记录）、notes（看笔记）、note（记笔记）、pencil（试填）、undo（撤销笔记）、give up（认输）、help（帮助）、quit（退出）。
plain-duel-over = 对战已结束。命令：rematch（再来）、review（复盘）、review opponent（复盘对方）、quit（退出）。
plain-duel-secret = { $whose }：输入时不会显示；输入 random 则随机生成。
plain-duel-drawn = 你没有指定 --secret，已随机生成你的答案：{ $secret }。接下来请输入猜测。
plain-chosen-prompt = 请输入答案，不会显示出来。
plain-reverse-help =
    想好一个数，或者在别处开一局。给每次猜测打分，如 1A2B。
    如果猜的是别的数，连同结果一起输入，如 4567 1A2B。
    命令：fix 行号 结果、fix 行号 猜测 结果、remove 行号（删除）、undo（撤销）、history（记录）、
    left（剩余）、secret 你的数（检查结果）、help（帮助）、quit（退出）。
plain-reverse-guess = 第 { $number } 次： { $guess }
plain-reverse-mend = 请重新回答最后一次，用「fix 行号 结果」更正一行，或用「secret 你想的数」找出答错的行。
reverse-bad-fix = 请给出 1 到 { $most } 之间的行号和结果，例如：fix 1 1A2B
reverse-nothing-to-fix = 还没有可以修改的行。
plain-reverse-all-right = 对这个数来说，目前的回答都是对的。
plain-line-too-long = 这一行太长：上限是 { $most } 字节。

## The command line

cli-about = 猜数字（1A2B）：猜出隐藏的数字
cli-usage = 用法：
cli-commands = 命令
cli-arguments = 参数
cli-options = 选项
cli-examples =
    示例：
      bulls                         打开菜单
      bulls play --length 5         直接开始一局
      bulls daily                   玩每日一题
      bulls score 1807 7810         计算几 A 几 B
      bulls solve 0123=1A1B         为别处的对局出主意
cli-io = 输入或输出失败：{ $cause }
cli-flags-before-command = 请把选项写在命令后面，例如：bulls play --length 5
cli-bad-tries = 请给出 1 到 { $most } 之间的数，或 none。
cli-bad-seed = 请给出 0 到 { $most } 之间的整数。
command-play = 玩一局
examples-play =
    示例：
      bulls play --length 6 --tries none
      bulls play --range 1-6 --repeats      珠玑妙算
      echo 0123 | bulls play --seed 7
command-resume = 继续未完成的对局，默认是最近的一局
command-daily = 玩每日一题，人人答案相同
examples-daily =
    示例：
      bulls daily
      bulls daily --date 2026-01-31     往日的题，不计入连胜
      bulls daily --calendar            本月的成绩
flag-calendar = 显示本月的成绩和连胜；加 --date 则显示那一天所在的月份
flag-date = 往日的日期 [默认：当地的今天]
cli-bad-date = 请按 YYYY-MM-DD 给出真实的日期。
future-daily = { $date } 的每日一题还没开放。今天是 { $today }。
cli-bad-clock = BULLS_NOW 须为 2026-01-31T23:59:00Z 这样的时间。
command-stats = 查看战绩
command-review = 列出历史对局，或复盘其中一局
examples-review =
    示例：
      bulls review
      bulls review 12
      bulls review d3 --json
arg-round = 对局在列表中的序号，或对战、推理题的编号，如 d3、p2
cli-bad-round-number = 请给出对局的序号，或对战、推理题的编号，如 d3、p2。
flag-code = 按挑战码的规则和答案来玩
command-duel = 对战：看谁先猜出对方的答案
examples-duel =
    示例：
      bulls duel --computer medium
      bulls duel --friend --length 3
      bulls duel --host                 会给出对手要运行的命令
flag-computer = 和电脑对战
flag-friend = 和朋友共用键盘对战
flag-host = 在网络上等待对手 [默认：所有网络，任一空闲端口]
flag-join = 加入对手创建的对战
flag-secret = 你的答案 [默认：全屏时询问，逐行时随机生成]
flag-duel-seed = 固定电脑的猜法和随机生成的答案
flag-no-bell = 对手加入或轮到你时不响铃
command-challenge = 自己出题，生成可以发给别人的挑战码
examples-challenge =
    示例：
      bulls challenge 4528
      bulls challenge 1123 --repeats --range 1-6
arg-chosen = 答案，位数也由它决定。省略时会请你输入，且不显示
cli-no-secret = 没有给出答案。例如：bulls challenge 4528
cli-add-repeats = 若要允许重复，请加上 --repeats。
cli-secret-length = 答案须为 3 到 10 位，这里是 { $found } 位。
cli-hosts-rules = 规则由创建对战的一方决定，你给的规则选项不起作用。
cli-unfit-secret = 你的答案不符合对方的规则（{ $rules }）。{ $cause }请换一个再加入。
command-reverse = 让电脑猜你想的数，或帮你玩别处的游戏
examples-reverse =
    示例：
      bulls reverse
      bulls reverse --length 5 --plain
command-puzzle = 破解密码：找出符合全部线索的数
examples-puzzle =
    示例：
      bulls puzzle --level medium --length 5
      bulls puzzle 682=1A0B 614=0A1B 206=0A2B 738=0A0B 780=0A1B
      bulls puzzle --seed 7 --json
      bulls puzzle - < lock.txt
flag-level = 难度。指定难度时，同一种子的线索在不同版本间可能不同
arg-own-clues = 你自己的线索，例如 682=1A0B，也可以用文字描述。写 - 则从标准输入读取
command-learn = 列出课程，或开始其中一课
examples-learn =
    示例：
      bulls learn
      bulls learn 1
      bulls learn --reset 1
      bulls learn --mistakes
arg-lesson = 第几课
flag-reset = 清除第 N 课的进度；不给 N 则清除所有课程的进度
flag-mistakes = 练习最近损失最大的几次猜测
cli-bad-lesson = 请给出 0 到 { $most } 之间的课号。
flag-puzzle-json = 以 JSON 输出线索后退出
flag-retry = 重做一道放弃过或靠提示解出的题，如 p2
cli-bad-puzzle-label = 请给出推理题的编号，如 p2。用 bulls review 查看列表。
flag-hard = 严格模式：退回不可能是答案的猜测
flag-warn = 所猜的数不可能是答案时，先说明原因
flag-left = 每次猜测后显示剩余可能 [全屏时默认开启]
flag-no-left = 不显示剩余可能
command-score = 计算猜测对答案是几 A 几 B，输出为 A,B
examples-score =
    示例：
      bulls score 1807 7810
      bulls score 1123 9111 --explain
arg-secret = 答案：位数不限
arg-guess = 猜测：位数与答案相同
flag-plain = 逐行游玩，不输出转义序列
flag-ascii = 只用 ASCII 符号绘制界面
flag-lang = 语言 [默认：跟随系统]
flag-help = 显示帮助
flag-version = 显示版本
flag-length = 位数，3 到 10 [默认：4]
flag-repeats = 允许数字重复
flag-range = 使用的数字 [默认：0-9]
flag-no-leading-zero = 不允许以 0 开头
flag-tries = 次数上限 [默认：位数的两倍加 2]
flag-solver-tries = 争取在这么多次之内猜中，线索也算次数 [默认：不限]
flag-solver-hard = 严格模式：只猜可能是答案的数
flag-seed = 使用此种子：规则和种子相同，题目就相同
flag-json = 输出 JSON
flag-explain = 显示计算过程
score-secret = 答案
score-guess = 猜测
score-empty = { $name }是空的。
score-unreadable = { $name }中的{ $cause }
score-unequal = 位数不同：答案有 { $secret } 位，猜测有 { $guess } 位。
command-solve = 为别处的对局出主意：剩余可能和最佳猜测
examples-solve =
    示例：
      bulls solve 0123=1A1B 0456=0,2
      bulls solve 682=1A0B 614=0A1B 206=0A2B 738=0A0B 780=0A1B --explain
      bulls solve --range 1-6 --repeats 1123=1a0b --json
      bulls solve 0123=1A1B 0456=0,2 --tries 5 --hard
      bulls solve - < clues.txt
arg-clues = 一次猜测及其结果，例如 1234=1A2B，也可以用文字描述。写 - 则从标准输入读取
solve-no-clues = 没有给出线索。请写成「猜测=结果」，或通过管道传给 bulls solve -
solve-none-read = 输入里没有线索。请每行写一条，例如 0123 1A2B。
solve-try-repeats = 有的猜测含重复数字。若答案也可重复，请加上 --repeats。
cli-bad-language = 请给出 en、zh 或 zh-Hant。
man-exit-status =
    0 | 完成。没猜中、输入结束、管道关闭时也是 0。
    1 | 没有结果：线索矛盾、没有可继续或复盘的对局、存档无法读取、输入或输出失败。
    2 | 输入有误。
man-environment =
    BULLS_DATA_DIR | 存档所在的目录。
    BULLS_NOW | 代替当前时间，例如 2026-01-31T23:59:00Z。
    LANGUAGE, LC_ALL, LC_MESSAGES, LANG | 语言；--lang 和菜单里的设置优先。
    NO_COLOR | 不显示颜色。
    TERM | 为 dumb 时逐行游玩。
    TZ | 时区，决定每日一题的日期。
man-files =
    $XDG_DATA_HOME/bulls/bulls.db | 存档和设置，默认在 ~/.local/share 之下。
    ~/Library/Application Support/bulls/bulls.db | 同上，用于 macOS。
solve-read-as = 线索解读如下：
solve-rules-read = 读到的规则：{ $rules }
solve-add-repeats = 请加上 --repeats。
solve-paste = 请粘贴线索，然后另起一行按 Ctrl-D（Windows 上按 Ctrl-Z 和 Enter）。
solve-type = 请输入一个数和它的结果，例如 0123 1A2B。undo 撤销一行，quit 退出。
solve-row-left-out = 这一行没有计入。
flag-solve-explain = 逐步显示推理过程
explain-answer = 答案是 { $code }。
explain-no-more = 这些线索只能推出这么多。
explain-clash = 所以这些线索不可能都对。
flag-try = 另外算出这个猜测的代价
solve-proven = 下面的猜测已证明最优：算上它，最优猜法平均再猜 { $average } 次就能猜中。
solve-proven-chance = 下面的猜测已证明最优：按剩下的次数，它的胜算是 { $chance }。
solve-no-guess-left = 没有剩余次数了：{ $clues } 条线索已用完上限。请调高 --tries，或设为 none。
solve-certain = 只有这一个数符合，它就是答案。
solve-tried-average = 先猜它，平均要 { $average } 次。
solve-tried-unproven = 这里无法证明 { $guess } 的代价。猜它平均剩 { $ours } 种可能，最佳猜测剩 { $best } 种。
solve-heuristic = 剩余的可能太多，无法证明最优；下面的猜测是估算的。
solve-left = 剩余可能： { $left }
solve-places = 各位可能的数字： { $places }
solve-best = 最佳猜测： { $guess }
solve-clash = { $count ->
        [1] 没有数符合这条线索：
       *[other] 没有数符合。以下线索互相矛盾，至少有一条是错的：
    }
solve-clue = 线索 { $number }： { $clue }
paste-unread = 无法使用第 { $line } 行“{ $text }”。{ $reason }
paste-unused = 线索已确定唯一答案，以下各行未采用：
paste-in-doubt = 有 { $count } 行存疑，可能影响答案。
paste-line = 第 { $line } 行：{ $text }
paste-other-lines = 还有第 { $lines } 行
paste-go-on = 只用读出的线索继续，请运行：
paste-more-lines = 这样的行还有 { $count } 行。
paste-too-long = 文字太长：上限是 1 MB。
paste-not-utf-8 = 这段文字不是 UTF-8 编码。请另存为 UTF-8 再试。
paste-no-score = 它有猜测，但读不出结果，如 1A2B。
paste-no-guess = 它像一条线索，但没有 3 到 10 位的猜测。
paste-condition = 它可能是一个附加条件，而能用的只有线索、数字范围、能否重复和首位能否为 0。
paste-supposed = 这可能是举例或假设。
paste-quoted = 这可能是引用，或是对手的猜测。
paste-denied = 其中的话可能否定了这个结果。
paste-pairing = 旁边还有别的猜测或结果，分不清哪个对应哪个。
paste-unclear-order = 这两个数没有标明含义，而表头或说明可能另有顺序。请写成 1A2B。
paste-below-the-answer = 它在答案的下方。
paste-cannot-follow = 它改变了线索的读法，而这种读法无法照办。请把每个结果写成 1A2B（A 表示位置对），并删掉这一行。
paste-no-places = 这一行没有说猜对的数字里有几个位置也对。
paste-no-count = 这一行没有说猜对了几个数字。
paste-contradictory = 这一行前后矛盾。
paste-too-many = 它数出的数字比猜测本身还多。
paste-unknown-word = 不明白「{ $word }」在这里的意思。请换个说法，或直接写结果，例如 1A2B。
paste-row-number-or-digit = 开头的数可能是行号，也可能是猜测的一位。请把猜测连着写，或加上 --length { $shorter } 或 --length { $longer }。
paste-read-as-numbered = 每行开头的数已当作行号。如果它是猜测的一位，请加上 --length { $length }。
paste-read-as-whole = 每行开头的数已当作猜测的一位。如果它是行号，请加上 --length { $length }。
clues-too-many = 线索太多：上限是 { $most } 条。
command-selfplay = 让一种策略猜遍所有答案（或抽样），统计所用次数
examples-selfplay =
    示例：
      bulls selfplay
      bulls selfplay --tries 6
      bulls selfplay --strategy minimax --range 1-6 --repeats
      bulls selfplay --length 8 --sample 200 --seed 1 --json
flag-strategy = 选择猜测的策略；best 每次都用最佳猜测
flag-sample = 随机抽取这么多个不同的答案
flag-sample-seed = 抽样所用的种子 [默认：0]
flag-opening = 每局都以这个猜测开局
cli-bad-sample = 请给出局数，至少为 1。
selfplay-too-many = 耗时太长：当前规则有 { $codes } 个答案。请用 --sample { $most } 或更少。
selfplay-out-of-reach = 按当前规则，该策略即使抽样也耗时太长。请试试 --strategy best --sample 100。
selfplay-report =
    局数：{ $games }
    总次数：{ $total }
    平均：{ $average }
    最差：{ $worst }
    猜中：{ $won }
    各次数猜中的局数：
command-completions = 输出 shell 补全脚本
examples-completions =
    示例：
      bulls completions bash > ~/.local/share/bash-completion/completions/bulls
      bulls completions fish > ~/.config/fish/completions/bulls.fish
arg-shell = 哪种 shell
command-man = 输出 man 手册页
examples-man =
    示例：
      bulls man > bulls.6 && man ./bulls.6

## The first round, which is lesson 0

course-first-round = 先玩一局
course-first-round-idea =
    ● 4 的位置对了，算一个 A。
    ○ 答案里有 5，但位置不对，算一个 B。
    合起来是 1A1B。我只说有几个，不说是哪几个。
first-menu = 新手入门
first-goal = 我想好一个三位数，只用 1 到 6，数字不重复。你来猜，我告诉你几 A 几 B。比如：
first-begin = 来猜我的答案。从 1 到 6 里随便挑三个不同的数字，按 Enter。放心猜，这局不会输。
first-guess-second = 每猜一次记一行，能确定的事我会写进笔记。再猜一个和第 1 行对得上的数：假如它是答案，第 1 行正好是这个结果。
first-guess-again = 再猜一次。尽量挑可能是答案的数：照着笔记选，再和每一行对一对。
first-spelled-out = 笔记里每一位都确定了。按顺序输入，就是答案。
first-count = { $number ->
        [0] 零个
        [1] 一个
        [2] 两个
       *[3] 三个
    }
first-yes = 是
first-no = 不是
first-cannot-tell = 还说不准
first-reading = { $guess } 得 { $score }：{ $exact ->
        [0] 没有位置对的
        [1] 一个位置对了
       *[2] 两个位置对了
    }，{ $misplaced ->
        [0] 没有放错位置的
        [1] 一个放错了位置
        [2] 两个放错了位置
       *[3] 三个都放错了位置
    }。
first-ask-right = { $digits } 当中，有几个在答案里？
first-ask-others = 这次没猜 { $digits }。它们当中有几个在答案里？
first-ask-digit = { $digit } 是答案里的数字吗？
first-ask-place = 答案的第 { $place } 位是 { $digit } 吗？
first-ask-code = { $code } 是不是还有可能猜中？
first-choose = 按选项前的数字作答；直接按 Enter 就听讲解。
first-right = 答对了：{ $answer }。
first-wrong = 不对哦，应该选「{ $answer }」。
first-passed = 这题选「{ $answer }」。
first-why-right = 不管算 A 还是算 B，这个数字都在答案里。把两个数加起来就行。
first-why-others = 答案共有三个数字，{ $guess } 里占了{ $right }，其余的只能从 { $digits } 里出。
first-why-open = { $with } 和每一行都对得上，里面有 { $digit }；{ $without } 也对得上，里面却没有 { $digit }。
first-why-fits = 假如答案是 { $code }，猜 { $guess } 正好得 { $score }。它和每一行都对得上，值得一猜。
first-clash = 假如答案是 { $code }，猜 { $guess } 该得 { $would }，实际却是 { $did }。
first-slip = 顺便说一句，刚才的 { $guess } 本来就猜不中。
first-slip-advice = 猜之前这样对一对，能少走弯路。
first-key-pass = 听讲解
plain-first-example = 假如答案是 { $secret }，你猜 { $guess }。
plain-first-help = 输入要猜的数，或选项的编号。空行跳过提问。还可以输入 hint、notes、history 或 quit。
plain-first-choose = 请输入选项的编号，或用空行跳过：{ $choices }
help-first-round =
    这一局很短，也不会输。每猜一次，教练先问你看出了什么，再讲解，并替你记笔记。
    笔记 | 每个数字一行，每一位一列。x 不在这一位，○ 答案里有它，✓ 就在这一位，- 已被 ✓ 排除

## Lessons. Each has a title, an idea that speaks of its example, and a tip.

lesson-number = 第 { $number } 课
lesson-heading = { $number }. { $title }
lesson-task = 第 { $number }/{ $tasks } 题
lesson-is-done = 已完成
lesson-total = 已完成 { $done }/{ $all } 课
lesson-core = 入门：学完就能赢
lesson-further = 进阶
lesson-reset-one = 第 { $number } 课已重置。
lesson-reset-all = 所有课程已重置。
lesson-example = 例子
lesson-secret = 答案是 { $secret }
lesson-page = 第 { $number }/{ $pages } 页
lesson-placed = 准备猜：{ $guess }
lesson-turn = 翻页
lesson-score-entry = 这次猜测是几 A 几 B？
lesson-score-right = 答对了，是 { $score }。
lesson-score-wrong = 应是 { $score }，不是 { $given }。
lesson-done = 第 { $number } 课完成。下一课：{ $next }。
lesson-core-done = 方法你已经学会了。以后对局时，简单的笔记会自动记好。
lesson-guess-fits = 每一行都对得上，有可能猜中。就猜它吧。
lesson-last-done = 课程到此结束。去玩一局吧！
course-scores = 几 A 几 B
course-scores-idea =
    要核对一个猜测，就得自己会算几 A 几 B。这里的答案是 427。
    猜 472：4 的位置对了，算 A；7 和 2 的位置不对，算 B。所以是 1A2B。
course-scores-tip = 先输入几 A（位置也对），再输入几 B（位置不对），按 Enter。
course-nothing-right = 一个都不对
course-nothing-right-idea =
    0A0B 是好消息：整行数字都能排除。先看这样的行。
    第 2 行排除了 1、2、3，第 3 行又排除了 6。
    1 到 7 里只剩下 4、5、7。
course-nothing-right-tip = 找出 0A0B 的行，看看还剩哪些数字。
course-what-is-left = 剩下的就是对的
course-what-is-left-idea =
    A 和 B 加起来，就是这一行猜对的数字个数。第 2 行猜对了一个，而 1、2 已被第 1 行排除，所以答案里有 5。
    反过来也行：一行猜对的数字找齐了，其余的就都能排除。
course-what-is-left-tip = 先看 0A0B 的那一行。
course-not-there = 不在这个位置
course-not-there-idea =
    现在来找位置。一行没有 A，说明每个数字都站错了位置。
    第 1 行三个数字全猜对了，答案就由 1、2、3 组成。看第 1 行，1 不在第 1 位；看第 2 行，1 也不在第 3 位，那就只能在第 2 位。
    同理，2 在第 3 位，答案是 312。
course-not-there-tip = 按 Tab 做笔记，用 x 划掉不可能的位置。
course-exact = 哪个是 A
course-exact-idea =
    第 2 行有一个 A。1 和 2 已被第 1 行排除，所以这个 A 是 5，第 2 位就是 5。
    一行的 A 找齐之后，其余数字就都不在所站的位置上。
    可以用笔记把这些记下来。
course-exact-tip = 一行里还有哪个数字可能是 A？
course-misplaced = 没有 B 的行
course-misplaced-idea =
    第 1 行没有 B，所以它的数字要么是 A，要么根本不在答案里。
    第 2 行没有 A，所以 6 不在第 1 位。这样 6 在第 1 行当不了 A，只能排除。
    同理，第 1 行里已知在答案中的数字，位置一定是对的。
course-misplaced-tip = 留意每一行有几个 B。
course-outside = 这一行之外
course-outside-idea =
    一行没有用到的数字，也能看出名堂。
    答案是 1 到 5 中的三个数字。第 1 行只占了一个，另外两个就在这一行之外。
    这一行之外只有 4 和 5，所以两个都在答案里。
course-outside-tip = 每一行之外还得有几个数字？
course-add-rows = 两行相加
course-add-rows-idea =
    两行没有相同的数字，猜对的个数就可以相加。这两行各猜对两个，加起来四个，答案的数字已经齐了。两行都没用到的 9 和 0 可以排除。
    要是两行一共只猜对两个，那 9 和 0 就都在答案里。
course-add-rows-tip = 找两行没有相同数字的。
course-one-change = 只换一个数字
course-one-change-idea =
    先不管顺序，只看用了哪些数字。两行都有 1、3、7，区别只是第 1 行用了 4，第 2 行用了 5。
    把 4 换成 5，猜对的就从一个变成了两个。可见答案里有 5，没有 4。
course-one-change-idea-2 =
    这次把 4 换成 8，两行都只猜对一个。这只能说明 4 和 8 要么都有，要么都没有。
    要找的是猜对个数不同的两行：哪行猜对得多，哪行独有的数字就在答案里。
course-one-change-tip = 不管顺序，哪两行只差一个数字？
course-compare-exacts = 对比位置
course-compare-exacts-idea =
    这一课只数 A。两行的前三位都是 1 2 3，这三位上有几个 A，两行是一样的。
    可第 1 行只有一个 A，第 2 行却有两个。多出的那个只能来自变了的最后一位，也就是说，第 4 位是 5。
course-compare-exacts-idea-2 =
    先把两行相同的位置遮住，这里是前两位。
    第 1 行有一个 A，第 2 行有三个。只变了两位，就多出两个 A，说明第 2 行这两位全对。
    第 3 位是 4，第 4 位是 3。
course-compare-exacts-tip = 遮住两行相同的位置，再比较 A 的个数。
course-suppose = 先假设，再推翻
course-suppose-idea =
    推不动的时候，不妨挑一个数字试试，看会推出什么。最好挑在好几行都出现的。
    假设答案里有 1。
course-suppose-idea-2 =
    第 1 行只猜对一个，有了 1，就不能有 2 和 3。
    第 2 行也只猜对一个，4 和 5 同样不能有。
course-suppose-idea-3 =
    没有 2、4、5，第 3 行就一个也猜不对，可它明明猜对了一个。
    假设不成立，答案里没有 1。只记下这一条，中间推出的都不算数。
    要是没推出矛盾，就什么也没证明，换个数字再试。
course-suppose-tip = 假设有某个数字，看哪一行会对不上。
course-guess-what-fits = 凑一个对得上的数
course-guess-what-fits-idea =
    不必把答案推到底，猜一个对得上的数就行：把它当成答案，每行的几 A 几 B 都一样。
    光靠这个习惯，平均不到六次就能猜中。
    我们一个数字一个数字地凑，每一行都会帮着核对。
course-guess-what-fits-idea-2 =
    第 2 行有一个 A。选哪个都行，就当它是 4，输入在第 1 位。
    每一行都按“答案以 4 开头”来回应。第 3 行已满足：4 就是它的那个 B。第 1、2 行还各差一个 B。
course-guess-what-fits-idea-3 =
    缺什么就补什么：从第 1 行取 0，从第 2 行取 5。它们都是 B，所以要换个位置放，得到 405_。
    现在每一行都已满足，可还有一个空位。填进去的数字不能再给任何一行加分。
course-guess-what-fits-idea-4 =
    试试 8，第 3 行就矛盾了：8 在这一行会是 A，可这一行没有 A。
    选错很正常，也不耗次数。不用从头来，退回上一步，把 8 换掉。
course-guess-what-fits-idea-5 =
    换成 9，每一行都满足了：4059 对得上，有可能猜中。
    要是 9 也不行，就再退一步，换前面的数字。
    这些回应只说明照你的输入会怎样，并不透露哪些数字是对的。
course-guess-what-fits-tip = 逐个加数字，直到每一行都满足。句点可以留空位。
course-own-round = 自己玩一局
course-own-round-idea = 现在来真的。先随便猜四个不同的数字，之后你试的每个数，每一行都会替你核对。
course-own-round-tip = 逐个加数字，每一行都满足了就猜。这一局的笔记自己记（Tab）。
course-sharper-guesses = 更高明的猜法
course-sharper-guesses-idea =
    有时候，猜一个肯定不中的数反而更快。
    这里符合的数有五个：1235、1236、1237、1238、1239。它们太像了，猜错一次只能排除一个。
    挨个试，平均要三次，最多要五次。
course-sharper-guesses-idea-2 =
    5607 肯定不中，却能把这五个数分开：
    得到 1A0B，就是 1237。
    得到 0A1B，是 1235 或 1236。
    得到 0A0B，是 1238 或 1239。
    算上 5607 这一次，平均只要 2.4 次，最多三次。
course-sharper-guesses-idea-3 =
    次数不多时，这会决定输赢。
    只剩三次机会，挨个试只来得及试五个里的三个；先猜 5607，就一定能赢。
    所以次数将尽时，先列出所有可能，再猜能把它们分开的数。
course-sharper-guesses-idea-4 =
    试探的数里，得有还没确定的东西。
    4012 里的 4 和 0 已经排除，1 和 2 的位置也已知道。不管答案是哪个，它都得 0A2B，什么也问不出来。
    试探之前先想想：它可能得到不止一种结果吗？
course-sharper-guesses-idea-5 =
    开头几次，要多试不同的数字。这三行只试了 0、1、2；猜 0123 和 4567，两行就能试八个。
    往后，一次多换几位，挑结果难以预料的数来猜。
    位数多又允许重复时，开局最好每个数字用两三次，比如 00112233。
course-sharper-guesses-idea-6 =
    可见，只有剩下的可能彼此很像时，肯定不中的数才值得猜。复盘时按 w，能看到你的猜测和最佳猜测各自怎样分开它们。
    一整局下来，完美的玩法也省不到半次。对得上的数总是好的猜测。
course-repeats = 数字可以重复
course-repeats-idea =
    现在数字可以重复。答案里每个数字只能配对一次，A 优先。
    555：两个 5 是 A，多出的那个 5 配不上。
    512：答案虽有两个 5，只猜了一个就只算一个。
    533：5 是 B；答案只有一个 3，两个 3 只算一个 B。
    553：中间的 5 是 A，另一个 5 和 3 都是 B。
course-repeats-idea-2 =
    再把答案藏起来推一遍。555 猜对两个，说明答案里正好有两个 5。
    第 2 行没有 A，5 不在第 1 位。
    两个 5 只能在第 2、3 位。
course-repeats-tip = 同一个数字可能出现不止一次。
course-long-codes = 位数多的时候
course-long-codes-idea =
    位数多了，就分成两道小题：先找出没有的数字，再排位置。
    十个数字里，这个答案只缺两个。所以要看每一行没用哪两个。
    第 1 行猜对六个，答案的另外两个只能是它没用的：8 和 9 都有。
course-long-codes-idea-2 =
    每次换一对数字不用，其余的也顺便换换位置。
    第 2 行没用 6 和 7，猜对七个，所以这一对里一个有，一个没有。第 3 行的 2 和 3 也是这样。
    缺的两个数字都有了着落，所以 0、1、4、5 都有。
course-long-codes-idea-3 =
    接着从两对里各拿掉一个。第 4 行没用 2 和 7，八个全对，所以没有的就是它们。
    要是只对六个，没有的就是 3 和 6。要是对七个，再猜一次也能分清。
course-long-codes-idea-4 =
    只剩顺序了，从现在起只看几个 A。十位数的局从一开始就是这样。
    第 5 行把 8 和 5 对调，多了两个 A。所以 5 在第 1 位，8 在第 3 位。
    改动小，容易看懂；猜每一行都对得上的数，赢得更快。
course-long-codes-idea-5 =
    凑数时，从 A 最多的一行下手，它有几个 A 就留几个数字。这里留下第 5 行的 50819。
    再给其他行补上缺的。第 2 行还差两个 A，就是它的 3 和 4，得到 50819346。
    哪一行矛盾了，就对调两个数字再看。
course-long-codes-tip = 每一行没用哪两个数字？数字找齐后，只看几个 A。

## Practice on past mistakes

mistakes-title = 错题练习
mistakes-progress = 第 { $number }/{ $count } 题
mistakes-question = 你遇到过这个局面（数字已换过），当时损失了 { $lost } 次。现在你会猜什么？
mistakes-fits = 很好，{ $guess } 和每一行都对得上。
mistakes-sound = 很好，{ $guess } 是个有用的试探。
mistakes-before = 换成这些数字，当时你猜的是 { $guess }，损失了 { $lost } 次。
mistakes-none = 没有可练的错题。错题取自最近玩完的 { $rounds } 局。
mistakes-done =
    错题练完了。
    下一局，每次猜之前都逐行核对一遍。
wait-mistakes = 正在找损失最大的猜测
key-practise = 练错题
help-key-practise = 练习最近损失最大的几次猜测
help-mistakes = 这些是你最近损失最大的局面，数字和位置都换过了。这里的练习不保存，也不计入统计。
plain-mistakes-help = 输入一个猜测，看看它损失多少。命令：check（逐行对照）、history、notes、note（记笔记）、pencil（试填）、undo、help、quit。
plain-mistakes-no-hints = 练习里没有提示，也不用放弃。随便猜一个就能看到最佳猜测，输入 quit 退出。

## Duels

level-perfect = 完美
duel-computer-at = 电脑（{ $level }）
duel-you = 你
duel-computer = 电脑
duel-opponent = 对手
duel-player = { $number ->
        [1] 甲方
       *[other] 乙方
    }
duel-label = { $name }：{ $text }
duel-tally = 比分 { $won }:{ $lost }
duel-draws = 平 { $count } 场
duel-your-secret = 你的答案
duel-secret-of = { $name }的答案
duel-your-turn = 轮到你
duel-turn-of = 轮到{ $name }
duel-waiting = 等待中
duel-choose = 输入让对方猜的数，或直接按 Enter 随机生成。
duel-begin = 用的次数少就赢。
duel-they-choose = 对手正在出题。
duel-they-think = 可以先输入下一次猜测。
duel-early = 轮到你时会自动猜 { $guess }。
duel-last-guess = { $name }上次猜了 { $guess }。
duel-closing-in = { $name }只剩一种可能了。
duel-last-chance = { $name }猜中了！最后一次机会，猜中就是平局：还有 { $codes } 种可能。
duel-their-last-chance = 你猜中了！对方还有最后一次机会，还剩 { $codes } 种可能。
duel-drumroll = { $name }的最后一猜...
duel-checking = 正在用对手的答案核对每次结果...
duel-no-hints = 对战中没有提示。
duel-overtaken = 这场对战已在另一个窗口里继续过了。以那边为准，你刚才的一步不算。
duel-no-review = 这一方没有可复盘的内容。
duel-won = 你赢了！
duel-winner = { $name }赢了！
duel-draw = 平局！
duel-unfinished = 对战未完成。
duel-not-counted = 这一场不计胜负。
duel-no-score = 你这次猜测的结果没有按时传来。
duel-no-reveal = 对手的答案没有按时传来，无法核对结果。
duel-left-unchecked = 你在核对对手的结果之前离开了。
duel-found-first = 第 { $guesses } 次猜中。
duel-both-found = 双方都在第 { $guesses } 次猜中。
duel-neither-found = 双方的次数都用完了。
duel-gave-up = { $name }认输了。
duel-secret-was = { $name }的答案是 { $secret }。
duel-target = 答案 { $secret }
duel-codes = 剩 { $codes } 种可能
duel-has-found = 猜中了！
duel-unfit-secret = 你的答案不符合对方的规则。
duel-left = 对手已经离开。
duel-rematch-offered = 等待对手同意再来一场。
duel-rematch-wanted = 对手想再来一场。
ask-resign = 这场对战将记为失败。
foul-wrong-score = 对手报错了结果：第 { $row } 行的 { $guess } 应是 { $would }，而不是 { $did }。
foul-swapped = 对手偷换了答案：它和开局时封存的不一样。
foul-illegal-secret = 对手的答案不符合规则。
foul-illegal-guess = 对手的程序发来了不合规则的猜测。
foul-impossible-score = 对手报了一个不可能出现的结果。
foul-out-of-turn = 对手的程序没有按顺序出招，连接已关闭。
foul-gibberish = 对手的程序违反了协议，连接已关闭。
foul-clash = 对手报错了结果：没有一个数能符合全部结果。
ask-stop-waiting = 这场对战将记为未完成，不计胜负。
ask-leave-won = 你已经赢了，胜局会保留。对手的答案还没有传来。
foul-left = 对手没有亮出答案就离开了。
secret-repeated = 答案里有重复的数字：数字不能重复。
secret-out-of-range = 答案里有 { $range } 以外的数字。
chosen-begin = 输入让别人猜的数，不会显示出来。
chosen-ready = 按 Enter 后把键盘交给对方，或把挑战码发给朋友。
link-hosting = 等待对手加入。
link-send = 请把这一行发给对手：
link-or = 或：{ $command }
link-connecting = 正在连接...
link-dropped = 连接中断，正在重连...
link-back = 已重新连接。
link-given-up = 连接中断，没有恢复。
link-port-in-use = 端口 { $port } 已被占用。请换一个，或用端口 0 自动选择。
link-cannot-host = 无法在 { $address } 创建对战：{ $cause }。请使用本机的地址，或不填。
link-refused = { $address } 拒绝了连接。请核对地址，并确认对手仍在等待。
link-unreachable = 连不上 { $address }：{ $cause }。请核对地址，并检查防火墙。
link-no-answer = { $address } 上没有对战在等待。请核对地址和端口。
link-wrong-key = 口令不对。请向对手再要一次完整的那一行。
link-seat-taken = 这场对战已有人加入，关闭过的游戏也不能重新加入。请让对手另开一场。
link-other-version = 对方的协议版本是 { $theirs }，本程序是 { $ours }。请升级较旧的一方。
link-bad-address = 请写成「地址:端口」，例如 0.0.0.0:4528。
link-bad-invite = 请按对手看到的那样，写成「地址:端口/口令」。
link-host-about = 按 Enter 在本机所有网络上等待，也可以先输入「地址:端口」。
link-join-about = 输入或粘贴对手发来的那一行：地址:端口/口令。
