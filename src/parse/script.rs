//! Folds Traditional Chinese into Simplified, so that a table of words needs only one script.

use std::collections::HashMap;
use std::sync::LazyLock;

const TRADITIONAL: &str = "\
    個數號碼對確錯誤沒兩倆並卻僅這裡裏餘擺現於為們與屬無組順處當幾總樣別該應開鎖測來過雖線條\
    準絕話單雙後邊許會隻祇衹說兒選適關題問標歸調動亂換經遺頭著統還剛嗎謎證吳內顛時獨則實間幫\
    棄麼湊記錄筆銷復盤學習讀隨機離紀覆複爲麽積減連續遞質範圍設舉評論發佈鐘級鑰輸試給訴顯饋構\
    異種歷縮憑夠補齊驗贏勝負隱盡結簡從辦終損運氣嘗鍾鄰謊遊戲顏";
const SIMPLIFIED: &str = "\
    个数号码对确错误没两俩并却仅这里里余摆现于为们与属无组顺处当几总样别该应开锁测来过虽线条\
    准绝话单双后边许会只只只说儿选适关题问标归调动乱换经遗头着统还刚吗谜证吴内颠时独则实间帮\
    弃么凑记录笔销复盘学习读随机离纪复复为么积减连续递质范围设举评论发布钟级钥输试给诉显馈构\
    异种历缩凭够补齐验赢胜负隐尽结简从办终损运气尝钟邻谎游戏颜";

static FORMS: LazyLock<HashMap<char, char>> =
    LazyLock::new(|| TRADITIONAL.chars().zip(SIMPLIFIED.chars()).collect());

/// The Simplified form of a character that a command, an answer or a clue uses.
pub fn simplified(character: char) -> char {
    FORMS.get(&character).copied().unwrap_or(character)
}

pub fn in_simplified(text: &str) -> String {
    text.chars().map(simplified).collect()
}
