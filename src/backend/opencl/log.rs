//! A compiler's log, with the real files and lines.

/// The file and line that the `#line` directives of `source` give to its line `number`, counted from 1.
fn origin(source: &str, number: usize) -> Option<String> {
    let before = Vec::from_iter(source.lines().take(number.checked_sub(1)?));
    before.iter().rev().enumerate().find_map(|(distance, line)| {
        let (first, file) = line.strip_prefix("#line ")?.split_once(' ')?;
        Some(format!("{}:{}", file.trim_matches('"'), first.parse::<usize>().ok()? + distance))
    })
}

/// NVIDIA's compiler ignores `#line`, and starts each message with `<kernel>` and a line of the whole source.
pub fn with_origins(log: &str, source: &str) -> String {
    let located = |message: &str| {
        let (number, rest) = message.strip_prefix("<kernel>:")?.split_once(':')?;
        Some(format!("{}:{rest}", origin(source, number.parse().ok()?)?))
    };
    log.split_inclusive('\n').map(|message| located(message).unwrap_or_else(|| message.into())).collect()
}

#[test]
fn a_line_of_the_whole_source_becomes_one_of_its_file() {
    let source = "#line 1 \"a.cl\"\none\n#line 7 \"b.cl\"\nseven\neight\n";
    let log = "<kernel>:5:3: error: x\neight\n<kernel>:2:1: note: y\n";
    assert_eq!(with_origins(log, source), "b.cl:8:3: error: x\neight\na.cl:1:1: note: y\n");
}
