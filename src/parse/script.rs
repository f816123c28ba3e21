//! Folds Traditional Chinese into Simplified, so that a table of words needs only one script.

const TRADITIONAL: &str = "\
    個數號碼對確錯誤沒兩倆並卻僅這裡裏餘擺現於為們與屬無組順處當幾總樣別該應開鎖測來\
    過雖線條準絕話單雙後邊許會隻祇衹說兒選適關題問標歸調動亂換經遺頭著統還剛嗎謎證吳\
    內顛時獨則實間幫棄麼湊記錄筆銷復盤學習讀隨機離紀覆複爲麽";
const SIMPLIFIED: &str = "\
    个数号码对确错误没两俩并却仅这里里余摆现于为们与属无组顺处当几总样别该应开锁测来\
    过虽线条准绝话单双后边许会只只只说儿选适关题问标归调动乱换经遗头着统还刚吗谜证吴\
    内颠时独则实间帮弃么凑记录笔销复盘学习读随机离纪复复为么";

/// The Simplified form of a character that a command, an answer or a clue uses.
pub fn simplified(character: char) -> char {
    if character.is_ascii() {
        return character;
    }
    let pair = TRADITIONAL
        .chars()
        .zip(SIMPLIFIED.chars())
        .find(|(traditional, _)| *traditional == character);
    pair.map_or(character, |(_, simplified)| simplified)
}

pub fn in_simplified(text: &str) -> String {
    text.chars().map(simplified).collect()
}
