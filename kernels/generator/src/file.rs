//! One kernel file: its header, its includes and its definitions.

use std::collections::BTreeSet;

use crate::signature::{Signature, Struct};
use crate::{Enums, Result, regex};

/// What the host gives for a macro.
#[derive(PartialEq)]
pub enum MacroType {
    /// 0 or 1.
    Flag,
    /// A small whole number.
    Count,
    /// An element type.
    Depth,
    /// An element type, and under the macro's name plus `_CN` a channel count.
    Pixel,
    /// One of the file's constants whose names have this prefix.
    Choice(String),
    /// A value of this public enum.
    Enum(String),
    /// 1 if the parameters under `#if` of the macro are given.
    Optional,
}

/// A macro that the host defines.
pub struct Macro {
    pub name: String,
    pub kind: MacroType,
    pub doc: String,
}

/// A stretch of a file.
pub enum Part {
    /// Code, which starts with its `#line`.
    Text(String),
    /// The path of an included file.
    Include(String),
}

#[derive(Default)]
pub struct File {
    /// Such as `filter/median.cl`.
    pub path: String,
    pub parts: Vec<Part>,
    /// Whether it has `#pragma once`, so that a fused kernel holds it once for all its functions.
    pub is_library: bool,
    pub name: Option<String>,
    pub macros: Vec<Macro>,
    /// The macros that whoever includes it must declare or define.
    pub uses: Vec<String>,
    /// The constants and structs that the host has too.
    pub shared: Vec<String>,
    /// Those of `@heavy`, `@moves_only`, `@folds` and `@taps_once` that it has.
    pub traits: Vec<String>,
    /// Each `#define`'s name, and what follows it.
    pub defines: Vec<(String, String)>,
    /// The words of its code that are in capitals, and so must be macros.
    pub capitals: BTreeSet<String>,
    pub structs: Vec<Struct>,
    pub signature: Option<Signature>,
}

fn macro_of(text: &str, enums: &Enums) -> Result<Macro> {
    let found = regex!(r"^(\w+): (\w+)(?: of (\w+))?\. +(\S.*)$").captures(text);
    let found = found.ok_or_else(|| format!("`@macro {text}` is not `NAME: type. What it is.`"))?;
    let kind = match &found[2] {
        "flag" => MacroType::Flag,
        "count" => MacroType::Count,
        "depth" => MacroType::Depth,
        "pixel" => MacroType::Pixel,
        "optional" => MacroType::Optional,
        "choice" => MacroType::Choice(found.get(3).map_or(&found[1], |prefix| prefix.as_str()).into()),
        name if enums.contains_key(name) => MacroType::Enum(name.into()),
        other => return Err(format!("the macro {} has the unknown type {other}", &found[1])),
    };
    Ok(Macro { name: found[1].into(), kind, doc: found[4].into() })
}

/// The `#define`s for `@enum PREFIX: Name`.
fn enum_defines(text: &str, enums: &Enums) -> Result<String> {
    let members = text.split_once(": ").and_then(|(prefix, name)| Some((prefix, enums.get(name)?)));
    let (prefix, members) = members.ok_or_else(|| format!("`@enum {text}` is not `PREFIX: ` and a public enum"))?;
    Ok(members.iter().map(|(name, value)| format!("#define {prefix}_{name} {value}\n")).collect())
}

impl File {
    pub fn parse(path: &str, text: &str, enums: &Enums) -> Result<Self> {
        let mut file = Self { path: path.into(), ..Self::default() };
        let line_mark = |index: usize| format!("#line {} \"kernels/{path}\"\n", index + 1);
        let mut code = line_mark(0);
        for (index, line) in text.lines().enumerate() {
            if let Some(tag) = line.strip_prefix("// @") {
                match tag.split_once(' ').unwrap_or((tag, "")) {
                    ("enum", rest) => code += &(enum_defines(rest, enums)? + &line_mark(index)),
                    (tag, rest) => file.add_tag(tag, rest, enums)?,
                }
            } else if let Some(included) = regex!(r#"^#include "(.*)"$"#).captures(line) {
                file.parts.extend([Part::Text(code), Part::Include(included[1].into())]);
                code = line_mark(index + 1);
                continue;
            } else if line == "#pragma once" {
                file.is_library = true;
            } else {
                code += line.split_once("//").map_or(line, |(code, _)| code).trim_end();
            }
            code.push('\n');
        }
        file.parts.push(Part::Text(code));
        file.parts.retain(|part| !matches!(part, Part::Text(text) if text.lines().skip(1).all(str::is_empty)));
        file.read_code().map(|()| file)
    }

    fn add_tag(&mut self, tag: &str, rest: &str, enums: &Enums) -> Result<()> {
        let words = rest.split_whitespace().map(String::from);
        match tag {
            "name" => self.name = Some(rest.into()),
            "macro" => self.macros.push(macro_of(rest, enums)?),
            "uses" => self.uses.extend(words),
            "shared" => self.shared.extend(words),
            "heavy" | "moves_only" | "folds" | "taps_once" => self.traits.push(tag.into()),
            _ => return Err(format!("there is no tag @{tag}")),
        }
        Ok(())
    }

    fn read_code(&mut self) -> Result<()> {
        let code = self.texts().collect::<String>();
        let code = regex!(r#""[^"\n]*""#).replace_all(&code, "\"\"");
        let defines = regex!(r"(?m)^#define (\w+)(.*)$").captures_iter(&code);
        self.defines = defines.map(|found| (found[1].into(), found[2].trim().into())).collect();
        // A word that ends in an underscore is half of a name that JOIN completes.
        let capitals = regex!(r"\b[A-Z]([A-Z0-9_]*[A-Z0-9])?\b").find_iter(&code);
        self.capitals = capitals.map(|word| word.as_str().into()).collect();
        self.structs = Struct::all_in(&code);
        self.signature = Signature::find(&code)?;
        Ok(())
    }

    pub fn texts(&self) -> impl Iterator<Item = &str> {
        self.parts.iter().filter_map(|part| if let Part::Text(text) = part { Some(text.as_str()) } else { None })
    }

    pub fn includes(&self) -> impl Iterator<Item = &str> {
        self.parts.iter().filter_map(|part| if let Part::Include(path) = part { Some(path.as_str()) } else { None })
    }

    /// The path without its extension, split into the folder and the file.
    pub fn folder_and_stem(&self) -> (&str, &str) {
        self.path.trim_end_matches(".cl").split_once('/').unwrap_or(("", &self.path))
    }

    /// The macros that the file defines or has the host define.
    pub fn provides(&self) -> impl Iterator<Item = String> {
        let counts = self.macros.iter().filter(|it| it.kind == MacroType::Pixel).map(|it| format!("{}_CN", it.name));
        let names = self.macros.iter().map(|it| &it.name).chain(self.defines.iter().map(|(name, _)| name));
        names.cloned().chain(counts)
    }

    /// The members of a choice, without their prefix, and their values.
    pub fn choices(&self, prefix: &str) -> Vec<(&str, u32)> {
        let member = |name| str::strip_prefix(name, prefix)?.strip_prefix('_');
        self.defines.iter().filter_map(|(name, body)| Some((member(name)?, body.parse().ok()?))).collect()
    }
}
