//! `docs/operations.md`.

use crate::model::{Export, Family, Role, Type, comment};
use crate::{GeneratedFile, Model, NOTICE, c};

const INTRODUCTION: &str = "\
Each operation takes images on a device or on the host, views at any offset, and an output that is or overlaps an
input. It gives OpenCV CUDA's results unless its entry says otherwise, but the filter classes give CPU OpenCV's, and the
optical flows have solvers of their own. Headings are the C# names. Each entry starts with the C function, whose
parameters the other languages share; `=` marks a default that they have and C lacks. \"Every depth\" includes 16F
only for [some families](models.md#half-floats).

A class whose entry lists its parameters also has a getter and a setter for each, such as
`gpucv_cuda_clahe_set_clip_limit`. Any thread may call them. A call uses the values that the object had when it began,
and a pipeline those that it had while recording. A value that is refused changes nothing.
";

/// The files of `src/ffi` that hold no operation on pixels.
const OTHER_MODULES: &[&str] = &["device", "library", "ocl", "opengl", "pipeline", "stream"];

fn is_operation(export: &Export) -> bool {
    let folder = export.module.split('/').next().unwrap_or_default();
    let is_accessor = folder == "array" && export.family == Family::Gpucv && export.doc.notes().next().is_none();
    !OTHER_MODULES.contains(&folder) && export.role != Role::Release && !is_accessor && export.accessor.is_none()
}

fn title(export: &Export) -> String {
    match (&export.class, export.role) {
        (Some(class), Role::Constructor) => class.clone(),
        (Some(class), _) => format!("{class}.{}", export.method),
        (None, _) => export.method.clone(),
    }
}

fn entry(export: &Export) -> String {
    let defaults = export.doc.tag("default").unwrap_or_default();
    let params = export.params.iter().map(|param| {
        let default = defaults.split_whitespace().find(|pair| pair.starts_with(&format!("{}=", param.name)));
        default.unwrap_or(&param.name).to_owned() + if param.is_list() { "[]" } else { "" }
    });
    let signature = format!("{}({})", export.name, params.collect::<Vec<_>>().join(", "));
    let mut notes: Vec<_> = export.doc.notes().map(|(heading, text)| format!("**{heading}:** {text}")).collect();
    if export.waits && export.params.iter().any(|param| param.ty == Type::Handle("Stream".into())) {
        notes.push("It may wait for the device even with a stream.".into());
    }
    notes.extend(c::layouts(export).map(|layout| format!("**In C:** {layout} The other languages have a list.")));
    let item = textwrap::Options::new(120).initial_indent("- ").subsequent_indent("  ");
    let list: String = notes.iter().map(|note| textwrap::fill(note, &item) + "\n").collect();
    let parts = [comment(&[signature], "    "), comment(&export.doc.paragraphs, ""), list];
    format!("### {}\n\n{}\n", title(export), parts.join("\n").trim_end())
}

pub fn emit(model: &Model) -> Vec<GeneratedFile> {
    let operations: Vec<_> = model.exports.iter().filter(|export| is_operation(export)).collect();
    let (mut contents, mut sections) = (String::from("| Family | Operations |\n| --- | --- |\n"), String::new());
    for family in operations.chunk_by(|a, b| a.module == b.module) {
        let heading = model.module_docs[&family[0].module].summary().trim_end_matches('.');
        let mut titles: Vec<_> = family.iter().map(|export| title(export)).collect();
        titles.dedup();
        let links = titles.iter().map(|title| format!("[{title}](#{})", title.to_lowercase().replace('.', "")));
        contents += &format!("| {heading} | {} |\n", links.collect::<Vec<_>>().join(", "));
        sections += &format!("\n## {heading}\n");
        sections.extend(family.iter().map(|export| format!("\n{}", entry(export))));
    }
    let text = format!("<!-- {NOTICE} -->\n# Operations\n\n{INTRODUCTION}\n{contents}{sections}");
    vec![GeneratedFile::new("docs/operations.md", text)]
}
