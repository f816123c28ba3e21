//! Takes HTML, Markdown, BBCode and TeX out of a tidy line.

use html_escape::decode_html_entities;
use itertools::Itertools;

const LINE_TAGS: &str = "br br/ hr /p /li /tr /div /dd /h1 /h2 /h3 /h4 /title";
const BBCODE: [&str; 8] = ["[b]", "[/b]", "[i]", "[/i]", "[u]", "[/u]", "[code]", "[/code]"];

/// The text of a line. Where its markup breaks the line, it has a line end.
pub fn removed(line: &str) -> String {
    let is_bullet = |c: char| matches!(c, '①'..='⒛' | '❶'..='➓' | '㈠'..='㈩');
    let line = line.replace(is_ornament, "").replace(is_bullet, "\n");
    // In a row of a TeX table, ampersands part the cells.
    let line = if line.contains("\\\\") { line.replace('&', "|") } else { line };
    let decoded = decode_html_entities(&without_tags(&line)).replace('\u{a0}', " ");
    let mut text = without_bold(without_commands(&decoded));
    for tag in BBCODE {
        text = text.replace(tag, "");
    }
    text.split(' ').map(without_address_or_date).join(" ")
}

/// These take no room, turn a digit into a keycap, or set text as code or as a formula.
fn is_ornament(character: char) -> bool {
    let is_invisible = matches!(character, '\u{200b}'..='\u{200f}' | '\u{2060}' | '\u{feff}');
    is_invisible || matches!(character, '\u{20e3}' | '\u{fe0f}' | '`' | '$')
}

/// The text with each part behind an `opener` rewritten, unless `rewrite` declines.
fn rewritten(text: &str, opener: char, rewrite: fn(&str) -> Option<(&str, &str)>) -> String {
    let mut parts = text.split(opener);
    let mut result = String::from(parts.next().unwrap_or_default());
    for part in parts {
        match rewrite(part) {
            Some((meaning, rest)) => result.extend([meaning, rest]),
            None => result.extend([&opener.to_string(), part]),
        }
    }
    result
}

fn without_tags(text: &str) -> String {
    rewritten(text, '<', |part| {
        let (tag, rest) = part.split_once('>')?;
        tag.strip_prefix(|c: char| c.is_ascii_alphabetic() || c == '/' || c == '!')?;
        match tag.split(' ').next()? {
            name if LINE_TAGS.split(' ').contains(&name) => Some(("\n", rest)),
            "/td" | "/th" => Some(("\t", rest)),
            _ => Some(("", rest)),
        }
    })
}

/// TeX's commands, such as `\boxed`, and Markdown's escapes.
fn without_commands(text: &str) -> String {
    rewritten(text, '\\', |part| {
        Some((" ", part.trim_start_matches(|c: char| c.is_ascii_alphabetic())))
    })
}

/// Stars are also pegs, but those never come in two pairs with a digit between.
fn without_bold(text: String) -> String {
    let mut inside = text.split("**").skip(1).step_by(2);
    let is_paired = text.matches("**").count().is_multiple_of(2);
    let is_bold = |part: &str| part.trim() == part && part.contains(char::is_alphanumeric);
    if is_paired && inside.any(is_bold) { text.replace("**", "") } else { text }
}

/// The figures in a link or in `2021-03-04` are no guess.
fn without_address_or_date(word: &str) -> &str {
    let address = ["http://", "https://", "www."].iter().filter_map(|start| word.find(start)).min();
    if let Some(start) = address
        && word.is_ascii()
    {
        return &word[..start];
    }
    let numbers = word.trim_matches(['(', ')', ',', '.']).split(['-', '/', '.']);
    let widths = Vec::from_iter(numbers.map(|number| number.parse::<u16>().map(|_| number.len())));
    if matches!(widths[..], [Ok(4), Ok(2), Ok(2)] | [Ok(1 | 2), Ok(1 | 2), Ok(4)]) {
        ""
    } else {
        word
    }
}
