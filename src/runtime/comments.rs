//! Removes from a built-in kernel's source what cannot change its code, so that editing a comment compiles nothing.

/// The source without comments, blank lines and `#line` directives.
///
/// This is not for users' programs, whose meaning may depend on `__LINE__`.
pub fn strip(source: &str) -> String {
    // As in the preprocessor, lines are joined first.
    let joined = source.replace("\\\n", "");
    let (mut rest, mut code) = (joined.as_str(), String::with_capacity(joined.len()));
    while let Some(at) = rest.bytes().position(|byte| matches!(byte, b'/' | b'"' | b'\'')) {
        code += &rest[..at];
        rest = &rest[at..];
        let (length, is_comment) = match rest.as_bytes() {
            [b'/', b'/', ..] => (rest.find('\n'), true),
            // A comment that never ends is an error, and so must stay.
            [b'/', b'*', ..] => rest[2..].find("*/").map_or((None, false), |end| (Some(end + 4), true)),
            [b'/', ..] => (Some(1), false),
            literal => (literal_length(literal), false),
        };
        let (token, after) = rest.split_at(length.unwrap_or(rest.len()));
        code += if is_comment { " " } else { token };
        rest = after;
    }
    code += rest;
    let lines = code.lines().map(str::trim_ascii).filter(|line| !line.is_empty() && !line.starts_with("#line "));
    lines.flat_map(|line| [line, "\n"]).collect()
}

/// The length of the string or character literal at the start, with its quotes.
fn literal_length(text: &[u8]) -> Option<usize> {
    let mut at = 1;
    while *text.get(at)? != text[0] {
        at += if text[at] == b'\\' { 2 } else { 1 };
    }
    Some(at + 1)
}

#[cfg(test)]
mod tests {
    use super::strip;

    #[test]
    fn comments_blank_lines_and_line_directives_do_not_count() {
        let plain = "#define A 1\nint a = A / 2;\n";
        let annotated = "#line 1 \"a//b.cl\"\n// It's \"one\n#define A 1 // ½\n\n/* a\n */\n  int a = A / 2; /**/";
        assert_eq!((strip(plain), strip(annotated)), (plain.into(), plain.into()));
    }

    #[test]
    fn whatever_changes_the_code_counts() {
        let different = [
            (r#"asm("a // b");"#, r#"asm("a // c");"#),
            (r#"asm("\" /* b */");"#, r#"asm("\" /* c */");"#),
            (r#"f('"', "// b");"#, r#"f('"', "// c");"#),
            ("a/**/b", "ab"),
            ("a; /* b", "a;"),
            ("#define A\nb", "#define A b"),
            ("#define A /*\n*/ b", "#define A\nb"),
            ("#define A \\\n\nb", "#define A \\\nb"),
            ("// a \\\nb", "// a\nb"),
        ];
        different.into_iter().for_each(|(one, other)| assert_ne!(strip(one), strip(other), "{one}"));
    }
}
