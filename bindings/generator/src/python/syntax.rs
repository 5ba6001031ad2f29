//! Python's text.

use crate::model::comment;

/// The longest line, which leaves room for a class's indentation.
const WIDTH: usize = 116;

/// `head(items)tail` after `indent`, on one line if that fits, and else with an item on each line.
pub fn call(indent: &str, head: &str, items: &[String], tail: &str) -> String {
    let line = format!("{indent}{head}({}){tail}\n", items.join(", "));
    if line.len() <= WIDTH {
        return line;
    }
    let items: String = items.iter().map(|item| format!("{indent}    {item},\n")).collect();
    format!("{indent}{head}(\n{items}{indent}){tail}\n")
}

/// The docstring of a function or a class, indented once. It fits when it is indented again.
pub fn docstring(paragraphs: &[String]) -> String {
    let mut paragraphs: Vec<_> = paragraphs.iter().map(|text| text.replace('\\', "\\\\")).collect();
    match &mut paragraphs[..] {
        [] => return String::new(),
        [only] if only.len() + 10 <= WIDTH && !only.ends_with('"') => return format!("    \"\"\"{only}\"\"\"\n"),
        [first, ..] => first.insert_str(0, "\"\"\""),
    }
    textwrap::indent(&(textwrap::dedent(&comment(&paragraphs, "        ")) + "\"\"\"\n"), "    ")
}
