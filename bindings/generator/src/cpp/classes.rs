//! The classes of the algorithms.

use super::dialect::Dialect::Standalone;
use super::function::Function;
use super::names::{class_name, function_name, is_handwritten_class};
use super::{enums, handwritten, join};
use crate::model::{Class, Export, Family, Model, Role, Type, comment};

/// The classes that OpenCV derives from a sibling, each with that sibling.
const PARENTS: &[(&str, &str)] = &[("CudaStereoConstantSpaceBP", "CudaStereoBeliefPropagation")];

pub fn named_items() -> Vec<&'static str> {
    PARENTS.iter().flat_map(|pair| [pair.0, pair.1]).collect()
}

/// The classes that are not written by hand, each after its base.
pub fn algorithms(model: &Model) -> impl Iterator<Item = &Class> {
    model.classes.iter().filter(|class| !is_handwritten_class(class))
}

/// The class that has the export as a member. CudaInvoke's Calc is a method of its first argument.
pub fn owner<'a>(model: &'a Model, export: &Export) -> Option<&'a Class> {
    let scope = export.cpp.name.as_ref().and_then(|name| Some(name.split_once("::")?.0));
    match (scope, export.params.first().map(|param| &param.ty)) {
        (Some(scope), _) => algorithms(model).find(|class| class_name(model, class) == scope),
        _ if export.role == Role::Method => model.class_of(export),
        (_, Some(Type::Handle(handle))) if export.family == Family::CudaInvoke => {
            algorithms(model).find(|class| class.handle == *handle && class.base.is_none())
        }
        _ => None,
    }
}

/// Those of `exports` that are members of the class itself.
pub fn own_exports<'a>(model: &Model, class: &Class, exports: &[&'a Export]) -> Vec<&'a Export> {
    let is_own = |export: &&Export| owner(model, export).is_some_and(|owner| owner.prefix == class.prefix);
    exports.iter().copied().filter(is_own).collect()
}

/// The class that a class derives from.
pub fn above<'a>(model: &'a Model, class: &Class) -> Option<&'a Class> {
    let name = PARENTS.iter().find(|pair| pair.0 == class.name).map(|pair| pair.1).or(class.base.as_deref())?;
    algorithms(model).find(|above| above.name == name)
}

/// Whether a class has a getter or a setter with the name and the type of this one.
fn has_alike(model: &Model, class: &Class, accessor: &Export) -> bool {
    let key = |export: &Export| {
        Some((function_name(model, export), export.accessor.as_ref().map(|_| export.params[1].ty.clone())?))
    };
    key(accessor).is_some_and(|wanted| model.members(class).any(|export| key(export).as_ref() == Some(&wanted)))
}

/// The getters and setters that all the classes below a class have. It declares them as virtual.
fn shared_accessors<'a>(model: &'a Model, class: &Class) -> Vec<&'a Export> {
    let is_below = |heir: &&Class| above(model, heir).is_some_and(|above| above.name == class.name);
    let heirs: Vec<_> = algorithms(model).filter(is_below).collect();
    let candidates = heirs.first().into_iter().flat_map(|first| model.members(first));
    candidates.filter(|export| heirs.iter().all(|heir| has_alike(model, heir, export))).collect()
}

/// What goes before and after a member's declaration.
fn specifiers(model: &Model, class: &Class, export: &Export) -> (&'static str, &'static str) {
    let is_virtual_in = |class: &Class| {
        let name = function_name(model, export);
        export.accessor.is_some() && shared_accessors(model, class).iter().any(|it| function_name(model, it) == name)
    };
    let inherits = |above: &Class| is_virtual_in(above) && (above.base.is_none() || has_alike(model, above, export));
    match above(model, class) {
        Some(above) if inherits(above) => ("", " override"),
        _ if is_virtual_in(class) => ("virtual ", ""),
        _ => ("", ""),
    }
}

/// A class's definition, or nothing if it would add nothing to its base.
pub fn algorithm(model: &Model, class: &Class, exports: &[&Export]) -> String {
    let (handle, name) = (model.handle(&class.handle), class_name(model, class));
    let own = |class: &Class| own_exports(model, class, exports);
    let function = |export| Function::member(model, Standalone, export).text(specifiers(model, class, export));
    let functions = own(class).into_iter().map(function);
    let by_hand = handwritten::members(Standalone, &class.name);
    let members = join(enums::nested(model, class).chain(functions).chain(by_hand));

    let (doc, bases, start) = match above(model, class) {
        Some(_) if members.is_empty() => return String::new(),
        Some(above) => {
            // A method would hide the base's overloads of its name.
            let methods = |class| own(class).into_iter().filter(|it| it.role == Role::Method && it.accessor.is_none());
            let hides = |name: &String| methods(above).any(|export| function_name(model, export) == *name);
            let base = class_name(model, above);
            let used = methods(class).map(|export| function_name(model, export)).filter(hides);
            let usings = [base.to_owned()].into_iter().chain(used).map(|name| format!("using {base}::{name};\n"));
            (String::new(), base.to_owned(), usings.collect())
        }
        None => {
            let object = format!("detail::Object<Gpucv{}, {}>", handle.name, handle.release);
            let is_algorithm = !["opengl", "pipeline", "stream"].contains(&handle.module.as_str());
            let bases = if is_algorithm { format!("Algorithm,\n    public {object}") } else { object };
            let pure = |export| format!("virtual {} = 0;\n", Function::member(model, Standalone, export).declaration());
            let virtuals = shared_accessors(model, class).into_iter().map(pure).collect();
            let start = join(["using Object::Object;\n".into(), virtuals]);
            (comment(&handle.doc.paragraphs, "/// "), bases, start)
        }
    };
    format!(
        "{doc}class {name} : public {bases} {{\npublic:\n{}}};\n",
        textwrap::indent(&join([start, members]), "    ")
    )
}
