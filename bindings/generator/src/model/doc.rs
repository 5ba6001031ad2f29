//! Doc comments and their tags.

/// The tags that are for readers, and the words that introduce each.
const NOTES: [(&str, &str); 3] = [("types", "Types"), ("cuda", "Unlike OpenCV CUDA"), ("cpu", "Unlike CPU OpenCV")];

/// A doc comment. Its text is Markdown.
#[derive(Clone, Debug, Default)]
pub struct Doc {
    /// The text before the tags. Each is one line, and each item of a list is a paragraph of its own.
    pub paragraphs: Vec<String>,
    /// Names without the `@`, each with its text on one line.
    pub tags: Vec<(String, String)>,
}

impl Doc {
    pub(crate) fn parse(comment: &str) -> Self {
        let mut doc = Self::default();
        let mut open: Option<&mut String> = None;
        for line in comment.lines().map(str::trim) {
            if let Some(tag) = line.strip_prefix('@') {
                let (name, text) = tag.split_once(' ').unwrap_or((tag, ""));
                doc.tags.push((name.into(), text.into()));
                open = doc.tags.last_mut().map(|(_, text)| text);
            } else if line.is_empty() {
                open = None;
            } else if let Some(text) = open.as_mut().filter(|_| !line.starts_with("- ")) {
                text.push(' ');
                text.push_str(line);
            } else {
                doc.paragraphs.push(line.into());
                open = doc.paragraphs.last_mut();
            }
        }
        doc
    }

    /// The first paragraph.
    pub fn summary(&self) -> &str {
        self.paragraphs.first().map_or("", String::as_str)
    }

    /// The text of a tag; of all of them, if it is repeated.
    pub fn tag(&self, name: &str) -> Option<String> {
        let texts: Vec<_> = self.tags.iter().filter(|tag| tag.0 == name).map(|tag| tag.1.trim()).collect();
        (!texts.is_empty()).then(|| texts.join(" "))
    }

    /// Fails on a tag that is neither a note nor one of `known`, since a misspelt one would do nothing.
    pub(crate) fn require_tags(&self, known: &[&str]) -> Result<(), String> {
        let is_known = |name: &str| known.contains(&name) || NOTES.iter().any(|note| note.0 == name);
        match self.tags.iter().find(|tag| !is_known(&tag.0)) {
            Some((name, _)) => Err(format!("@{name}: there is no such tag here; expected @{}", known.join(", @"))),
            None => Ok(()),
        }
    }

    /// `@types`, `@cuda` and `@cpu`, each as a heading and a text.
    pub fn notes(&self) -> impl Iterator<Item = (&'static str, String)> {
        NOTES.into_iter().filter_map(|(tag, heading)| Some((heading, self.tag(tag)?)))
    }

    /// All that a user should read: the paragraphs, and one more for each note.
    pub fn readable(&self) -> Vec<String> {
        let notes = self.notes().map(|(heading, text)| format!("{heading}: {text}"));
        self.paragraphs.iter().cloned().chain(notes).collect()
    }
}

/// Paragraphs as lines of at most 120 columns that start with `prefix`, with an empty one between paragraphs.
pub fn comment(paragraphs: &[String], prefix: &str) -> String {
    let options = textwrap::Options::new(120)
        .initial_indent(prefix)
        .subsequent_indent(prefix)
        .word_splitter(textwrap::WordSplitter::NoHyphenation)
        .break_words(false);
    let filled: Vec<_> = paragraphs.iter().map(|paragraph| textwrap::fill(paragraph, &options) + "\n").collect();
    filled.join(&format!("{}\n", prefix.trim_end()))
}
