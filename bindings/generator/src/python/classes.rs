//! The classes, and the overloads that share a name.

use super::forms::{Form, forms};
use super::names::{class_name, function_name};
use super::syntax::docstring;
use crate::cpp::classes as cpp;
use crate::model::{Class, Export, Family, Model, Role};

/// The classes with handwritten members, each with the base class that holds them.
const EXTRAS: &[(&str, &str)] = &[
    ("CudaClahe", "_algorithms.ClaheExtras"),
    ("CudaFastFeatureDetector", "_algorithms.FastExtras"),
    ("CudaFeature2DAsync", "_algorithms.Feature2DExtras"),
    ("CudaHOG", "_algorithms.HogExtras"),
    ("CudaORBDetector", "_algorithms.OrbExtras"),
    ("CudaStereoBM", "_algorithms.StereoBmExtras"),
    ("CudaStereoSGM", "_algorithms.StereoSgmExtras"),
    ("DescriptorMatcher", "_algorithms.MatcherExtras"),
    ("Device", "_kernels.DeviceExtras"),
    ("Kernel", "_kernels.KernelExtras"),
    ("Program", "_kernels.ProgramExtras"),
];

pub fn named_items() -> Vec<&'static str> {
    EXTRAS.iter().map(|row| row.0).collect()
}

/// The class that has the export as a member.
pub fn owner<'a>(model: &'a Model, export: &Export) -> Option<&'a Class> {
    if export.family == Family::Ocl { model.class_of(export) } else { cpp::owner(model, export) }
}

fn own_exports<'a>(model: &Model, class: &Class, exports: &[&'a Export]) -> Vec<&'a Export> {
    let is_own = |export: &&Export| owner(model, export).is_some_and(|owner| owner.prefix == class.prefix);
    exports.iter().copied().filter(is_own).collect()
}

/// Each name with its definitions, which `gap` separates.
pub fn definitions(model: &Model, exports: &[&Export], gap: &str) -> Vec<(String, String)> {
    let mut named: Vec<(String, Vec<Form>)> = Vec::new();
    for export in exports {
        let name = function_name(model, export);
        match named.iter_mut().find(|known| known.0 == name) {
            Some(known) => known.1.extend(forms(model, export)),
            None => named.push((name, forms(model, export))),
        }
    }
    let define = |(name, mut forms): (String, Vec<Form>)| {
        forms.sort_by_key(Form::rank);
        let texts: Vec<_> = forms.iter().map(|form| form.text(&name, forms.len() > 1)).collect();
        (name, texts.join(gap))
    };
    named.into_iter().map(define).collect()
}

/// A class's name and definition, or nothing if it would add nothing to its base.
pub fn class_definition(model: &Model, class: &Class, exports: &[&Export]) -> Option<(String, String)> {
    let (mut own, above) = (own_exports(model, class, exports), cpp::above(model, class));
    if own.is_empty() && above.is_some() {
        return None;
    }
    // A method would hide the base's overloads of its name, so they are repeated.
    let names: Vec<_> = own.iter().filter(|it| it.accessor.is_none()).map(|it| function_name(model, it)).collect();
    let inherited = above.into_iter().flat_map(|above| own_exports(model, above, exports));
    own.splice(..0, inherited.filter(|it| it.role == Role::Method && names.contains(&function_name(model, it))));

    let extras = EXTRAS.iter().find(|row| row.0 == class.name).map(|row| row.1.to_owned());
    let bases: Vec<_> = extras.into_iter().chain(above.map(|above| class_name(model, above))).collect();
    let root = if class.family == Family::Ocl { "_native.Handle" } else { "_algorithms.Algorithm" };
    let bases = if bases.is_empty() { root.into() } else { bases.join(", ") };
    let constructor = model.members(class).find(|it| it.role == Role::Constructor).filter(|_| above.is_some());
    let doc = constructor.map_or(&model.handle(&class.handle).doc, |constructor| &constructor.doc);
    let members: String = definitions(model, &own, "\n").into_iter().map(|(_, text)| format!("\n{text}")).collect();
    let name = class_name(model, class);
    let text = format!("class {name}({bases}):\n{}{}", docstring(&doc.paragraphs), textwrap::indent(&members, "    "));
    Some((name, text))
}

/// cv2's other name for each static method, such as `ORB_create`, and the method.
pub fn flat_names(model: &Model, exports: &[&Export]) -> Vec<(String, String)> {
    let flat = |export: &&Export| {
        let (class, name) = export.cpp.name.as_ref()?.split_once("::")?;
        owner(model, export).map(|_| (format!("{class}_{name}"), format!("{class}.{name}")))
    };
    exports.iter().filter_map(flat).collect()
}
