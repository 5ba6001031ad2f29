//! Checks that each file declares the macros that it needs, and no others.

use std::collections::BTreeSet;

use crate::Result;
use crate::file::{File, MacroType};
use crate::signature::Signature;
use crate::tree::{BACKEND_PRELUDES, Expansion, Tree, blame};

/// The host defines these for every kernel, for any that a device cannot run as it is, or for one with maps fused in.
const OF_HOST: [&str; 7] = ["ALIGNED", "COMPUTED", "FEW_REGISTERS", "GROUP_SIZE", "HAS_DOUBLE", "IN_BANDS", "ON_CPU"];

/// What the map template defines for a function.
fn of_template(signature: Option<&Signature>) -> Vec<String> {
    let Some(Signature::Function(kind, operands)) = signature else { return Vec::new() };
    let types = (0..operands.len()).map(|index| format!("S{index}")).chain(["D".into()]);
    let of_kind: &[&str] = match *kind {
        "Gather" => &["TAP", "TAPS", "TAP_ROW"],
        "Window" => &["WIDTH", "HEIGHT", "RUN", "LEAD"],
        _ => &[],
    };
    let others = ["APPLY", "OWN"].iter().chain(of_kind).map(|name| name.to_string());
    types.flat_map(|name| [format!("{name}_CN"), name]).chain(others).collect()
}

fn check_file(file: &File, expansion: &Expansion<'_>, everywhere: &BTreeSet<String>) -> Result<()> {
    let of_files = expansion.files.iter().flat_map(|file| file.provides().chain(file.uses.iter().cloned()));
    let known: BTreeSet<String> = of_files.chain(of_template(file.signature.as_ref())).collect();
    if let Some(word) = file.capitals.iter().find(|word| !known.contains(*word) && !everywhere.contains(*word)) {
        return Err(format!("{word} is not defined here or in an included file; declare it with @macro or @uses"));
    }
    if let Some(unused) = file.uses.iter().find(|name| !file.capitals.contains(*name)) {
        return Err(format!("it does not use {unused}, which @uses lists"));
    }
    for declared in &file.macros {
        if matches!(&declared.kind, MacroType::Choice(prefix) if file.choices(prefix).is_empty()) {
            return Err(format!("the choice {} has no constants to choose from", declared.name));
        }
    }
    if file.is_library && (!file.macros.is_empty() || expansion.files.iter().any(|other| !other.is_library)) {
        return Err("a file with `#pragma once` can declare no macro, and can include only others like it".into());
    }
    Ok(())
}

fn check_entry(expansion: &Expansion<'_>) -> Result<()> {
    let (_, signature) = expansion.signature().ok_or("no file includes it, and it has no entry point")?;
    let files = || expansion.files.iter();
    let given: BTreeSet<String> =
        files().flat_map(|file| file.provides()).chain(of_template(Some(signature))).collect();
    let mut declared = BTreeSet::new();
    for file in files() {
        if let Some(name) = file.uses.iter().find(|name| !given.contains(*name)) {
            return Err(format!("{} uses {name}, which nothing here declares", file.path));
        }
        for name in file.macros.iter().map(|it| &it.name) {
            if !declared.insert(name) {
                return Err(format!("the macro {name} is declared twice"));
            }
            if !files().any(|file| file.capitals.contains(name) || file.capitals.contains(&format!("{name}_CN"))) {
                return Err(format!("nothing uses the macro {name}"));
            }
        }
    }
    Ok(())
}

pub fn check(tree: &Tree) -> Result<()> {
    let preludes = tree.prelude().files.into_iter().chain(BACKEND_PRELUDES.map(|path| tree.file(path)));
    let everywhere = preludes.flat_map(File::provides).chain(OF_HOST.map(String::from)).collect();
    for file in tree.files.iter().filter(|file| !BACKEND_PRELUDES.contains(&file.path.as_str())) {
        let expansion = tree.expand(file);
        check_file(file, &expansion, &everywhere)
            .and_then(|()| if tree.is_entry(file) { check_entry(&expansion) } else { Ok(()) })
            .map_err(|why| blame(&file.path, &why))?;
    }
    Ok(())
}
