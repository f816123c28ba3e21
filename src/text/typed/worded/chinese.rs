//! The Chinese words of a clue. The table is in Simplified script, and Traditional is folded into it.

use super::word::{Vocabulary, Word};

const TRADITIONAL: &str = "個數號碼對確錯誤沒兩倆並卻僅這裡裏餘擺現於為們與屬無組順處當幾總樣別該應開鎖測來過雖線條準絕話單雙後邊許會隻祇衹說兒選適關題問標歸調動亂換經遺頭著";
const SIMPLIFIED: &str = "个数号码对确错误没两俩并却仅这里里余摆现于为们与属无组顺处当几总样别该应开锁测来过虽线条准绝话单双后边许会只只只说儿选适关题问标归调动乱换经遗头着";

/// A few entries are the usual slips of pinyin input, such as 位制 for 位置.
pub const WORDS: Vocabulary = &[
    (Word::Count(0), "零|〇"),
    (Word::Count(1), "一|唯一|壹"),
    (Word::Count(2), "二|两|俩"),
    (Word::Count(3), "三|仨"),
    (Word::Count(4), "四"),
    (Word::Count(5), "五"),
    (Word::Count(6), "六"),
    (Word::Count(7), "七"),
    (Word::Count(8), "八"),
    (Word::Count(9), "九"),
    (Word::Count(10), "十"),
    (Word::Zero, "没有|无|没一|不含|毫无"),
    (Word::Any, "任何|任一|任意"),
    (Word::All, "都|全|均|皆|全部|全都|所有|完全|每个|每一个|统统|通通|全数"),
    (Word::Both, "两者|二者"),
    (Word::Another, "另|另外|还有|另有|另外有|此外"),
    (Word::Rest, "其余|其他|其它|剩下|剩余|余下|别的"),
    (Word::OfThem, "其中|当中|之中"),
    (Word::Altogether, "共|一共|总共"),
    (Word::Only, "只|仅|恰|恰好|正好|刚好|唯有"),
    (Word::Digit, "个|位|数|数字|个号|号码|码|数码|数值|数目字|字|号吗|数子"),
    (Word::Digit, "数目|个数|码号"),
    (Word::Code, "密码|答案|谜底|正确密码|正确的密码|正确答案"),
    (Word::Code, "正确的答案|密码锁|正解|谜题|目标"),
    (Word::Code, "密码箱"),
    (Word::Right, "对|正确|猜中|猜对|中了|命中|选对|准确|没错|无误|符合|相符|吻合|匹配|正却|正雀"),
    (Word::Right, "蒙对|说对|答对|填对|押中|有效|合适|恰当|对上|对得上|正碓|正缺|证确|准"),
    (Word::Right, "该在|应在|应该在|应有|该有"),
    (Word::Wrong, "错|错误|有误|有错|猜错|错悟"),
    (Word::Wrong, "不符|不当|对不上|无效|有偏差|有问题|选错|填错|错吴"),
    (Word::Same, "相同|一样|一致"),
    (Word::Same, "对应|相应|同一"),
    (Word::Different, "不同"),
    (Word::Place, "位置|位子|顺序|次序|地方|排序|排列|排位|数位|位制|位值|位罝|为置"),
    (Word::Place, "位次|位序|方位|站位|位至|未置"),
    (Word::Present, "存在|出现|包含|含有|在内|在其中|在里面|密码里有|密码中有"),
    (Word::Present, "包括|上榜|用到"),
    (Word::Present, "是密码里的|是密码中的|是答案里的|是答案中的"),
    (Word::Absent, "排除|不中|没中|未中"),
    (Word::Absent, "无关|落空"),
    (Word::Exact, "放对|摆对|排对|站对|到位|在位|原位|在原位|在位置上"),
    (Word::Exact, "完全正确|完全对|完全一致|完全匹配|归位|就位|恰到好处"),
    (Word::Misplaced, "错位|错位置|放错|摆错|排错|站错|别处|错了位置|颠倒"),
    (Word::Misplaced, "放反|但不在这里|但不在此处|需要换|需要调整|需调整|需要移动|乱了|打乱"),
    (Word::Not, "不|没|未|非"),
    (Word::Not, "并不|并未|并非|并没有|并没"),
    (Word::Even, "也"),
    (Word::These, "这些|它们|他们|这几个"),
    (Word::In, "在|位于|处于|处在|属于"),
    (Word::Is, "是|为"),
    (Word::And, "且|并|并且|而且|和|与|及|以及|跟|同时"),
    (Word::But, "但|但是|可是|可|不过|然而|只是|只不过"),
    (Word::But, "可惜|只可惜|唯独"),
    (Word::Pause, "而"),
    (
        Word::Filler,
        "有|的|了|上|中|里|里面|内|这|此|该|其|它|这个|这组|这里|本组|组|你|我|放|摆|排|摆放|放置",
    ),
    (
        Word::Filler,
        "所在|所处|虽|虽然|亦|还|又|则|就|得|猜|含|提示|线索|条件|已知|同样|哦|呢|啊|啦|呀|喔",
    ),
    (
        Word::Filler,
        "与密码|和密码|跟密码|与答案|和答案|跟答案|于|着|到|处|那|那个|本|本身|自己|各自|各|分别",
    ),
    (
        Word::Filler,
        "确实|已|已经|仍|仍然|依然|被|所|之|里头|里边|这一组|这行|这一行|这次|很|抱歉|遗憾|吧|嘛",
    ),
    (Word::Filler, "却|倒|倒是"),
    (
        Word::Beyond,
        "或|至少|最少|至多|最多|可能|也许|大概|如果|若|第|首|末|最后|中间|左|右|前|后|以上|以下",
    ),
    (Word::Beyond, "奇|偶|单数|双数|大|小|之和|总和|相加|除|一定|未必|一些|几|十位|百位|千位|相对"),
    (Word::Beyond, "不完全|没有完全|不太|部分|有些|有的|前者|后者"),
];

/// The Simplified form of a character that the table uses.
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
