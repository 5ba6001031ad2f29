//! The struct of a file's macros and parameters, and for an entry point the method that makes a stage of it.

use heck::ToUpperCamelCase;

use super::values::{element_macro, is_macro, number_type, rust_type};
use super::{Field, identifier, lifetime, module, struct_of, texts};
use crate::Result;
use crate::file::{File, Macro, MacroType};
use crate::signature::{Operand, Parameter, Signature, Variable};
use crate::tree::{Expansion, Tree};

fn is_grid(parameter: &Parameter) -> bool {
    matches!(parameter, Parameter::Value(value) if value.type_name == "Grid")
}

fn macro_field(file: &File, declared: &Macro) -> Option<Field> {
    let type_name = match &declared.kind {
        MacroType::Flag => "bool".into(),
        MacroType::Count => "usize".into(),
        MacroType::Depth => "Depth".into(),
        MacroType::Pixel => "PixelType".into(),
        MacroType::Choice(prefix) => format!("{}::{}", module(file), prefix.to_upper_camel_case()),
        MacroType::Enum(name) => format!("crate::types::{name}"),
        MacroType::Optional => return None,
    };
    Some(Field { doc: declared.doc.clone(), ..Field::new(&declared.name, type_name) })
}

fn parameter_fields(tree: &Tree, file: &File, parameters: &[Parameter]) -> Result<Vec<Field>> {
    let mut fields = Vec::new();
    for parameter in parameters {
        fields.push(match parameter {
            Parameter::Input(name) | Parameter::Output(name) => Field::new(name, "&'a GpuMat"),
            Parameter::Zeros => continue,
            Parameter::Value(value) if is_grid(parameter) => Field::new(&value.name, "crate::plan::Grid"),
            Parameter::Value(value) => Field::new(&value.name, rust_type(tree, file, value)?),
            Parameter::Optional(name, group) => match parameter_fields(tree, file, group)?.as_slice() {
                [only] => Field::new(name, format!("Option<{}>", only.type_name)),
                all => Field::new(name, format!("Option<{}{}>", name.to_upper_camel_case(), lifetime(all))),
            },
        });
    }
    Ok(fields)
}

fn operand_field(operand: &Operand) -> Field {
    let type_name = match operand {
        Operand::Pixel(_) => "Input".into(),
        Operand::Source(_) | Operand::Table(_) => "&'a GpuMat".into(),
        Operand::Number(it) => number_type(&it.type_name).unwrap_or("Numbers").into(),
        Operand::Numbers(it) => match number_type(&it.type_name).zip(it.length.as_ref()) {
            Some((number, length)) => format!("List<{number}, {length}>"),
            None => "Numbers".into(),
        },
    };
    Field::new(operand.name(), type_name)
}

/// What the host gives for the file itself, without its includes.
fn own_fields(tree: &Tree, file: &File) -> Result<Vec<Field>> {
    let mut fields: Vec<Field> = file.macros.iter().filter_map(|declared| macro_field(file, declared)).collect();
    match &file.signature {
        Some(Signature::Kernel(parameters)) => {
            fields.extend((!parameters.iter().any(is_grid)).then(|| Field::new("groups", "usize")));
            fields.extend(parameter_fields(tree, file, parameters)?);
        }
        Some(Signature::Function(_, operands)) => fields.extend(operands.iter().map(operand_field)),
        None => {}
    }
    Ok(fields)
}

/// The field that an entry point has for an included file, and the name of that field's struct.
fn included_as(file: &File) -> (String, &'static str) {
    let stem = file.folder_and_stem().1;
    if file.signature.is_some() { (stem.into(), "Arguments") } else { (format!("{stem}_macros"), "Macros") }
}

/// Writes the body of the method of one entry point.
struct Entry<'a> {
    tree: &'a Tree,
    expansion: Expansion<'a>,
}

impl Entry<'_> {
    /// The expression for the struct that holds a file's fields.
    fn holder(&self, file: &File) -> String {
        if file.path == self.expansion.files[0].path { "self".into() } else { format!("self.{}", included_as(file).0) }
    }

    fn macros(&self) -> impl Iterator<Item = (String, &Macro)> {
        let of = |file: &'_ File, declared: &Macro| format!("{}.{}", self.holder(file), identifier(&declared.name));
        self.expansion.files.iter().flat_map(move |file| file.macros.iter().map(move |it| (of(file, it), it)))
    }

    fn defines(&self) -> String {
        let define = |(value, declared): (String, &Macro)| {
            let define = match declared.kind {
                MacroType::Depth => format!("Define::Type({value}.kernel_type())"),
                MacroType::Pixel => format!("Define::Pixel({value})"),
                MacroType::Optional => format!("Define::Int({value}.is_some() as i32)"),
                _ => format!("Define::Int({value} as i32)"),
            };
            format!("({:?}, {define}), ", declared.name)
        };
        format!("Defines::from_slice(&[{}])", String::from_iter(self.macros().map(define)))
    }

    /// The expression for the value of a macro that has one of the given types. A pixel gives its depth.
    fn macro_value(&self, name: &str, kinds: &[MacroType]) -> Result<String> {
        match self.macros().find(|(_, declared)| declared.name == name && kinds.contains(&declared.kind)) {
            Some((value, declared)) => Ok(if declared.kind == MacroType::Pixel { value + ".depth" } else { value }),
            None => Err(format!("a parameter depends on {name}, which is no @macro of a suitable type")),
        }
    }

    fn pass_value(&self, file: &File, variable: &Variable, value: &str) -> Result<String> {
        let depth = |name: &str| self.macro_value(name, &[MacroType::Depth, MacroType::Pixel]);
        if is_macro(&variable.type_name) {
            return Ok(format!("launch.add_numbers(Numbers::of({}, &[{value}]));\n", depth(&variable.type_name)?));
        }
        let found = self.tree.struct_named(file, &variable.type_name).map(|(_, it)| it);
        let Some((it, element)) = found.zip(found.map(element_macro).transpose()?.flatten()) else {
            return Ok(format!("launch.add_value({value});\n"));
        };
        let mut code = String::new();
        for field in it.fields.iter().flatten() {
            if let Some(length) = field.length.as_deref().filter(|length| is_macro(length)) {
                let length = self.macro_value(length, &[MacroType::Count])?;
                code += &format!("assert_eq!({value}.{}.len(), {length});\n", identifier(&field.name));
            }
        }
        Ok(code + &format!("launch.add_numbers({value}.numbers({}));\n", depth(element)?))
    }

    /// The statements that add parameters to `launch`. `value` gives the expression for one by its name.
    fn pass(&self, file: &File, parameters: &[Parameter], value: &dyn Fn(&str) -> String) -> Result<String> {
        let pass = |parameter: &Parameter| match parameter {
            Parameter::Input(name) => Ok(format!("launch.add_image({}, Access::Read);\n", value(name))),
            Parameter::Output(name) => Ok(format!("launch.add_image({}, Access::Write);\n", value(name))),
            Parameter::Zeros => Ok("launch.add_zeros();\n".into()),
            Parameter::Value(it) if is_grid(parameter) => Ok(format!("launch.add_grid({});\n", value(&it.name))),
            Parameter::Value(it) => self.pass_value(file, it, &value(&it.name)),
            Parameter::Optional(name, group) => {
                let given = |name: &str| if group.len() == 1 { "given".into() } else { format!("given.{name}") };
                Ok(format!("if let Some(given) = {} {{\n{}}}\n", value(name), self.pass(file, group, &given)?))
            }
        };
        parameters.iter().map(pass).collect()
    }

    fn name(&self) -> String {
        let file = self.expansion.files[0];
        file.name.clone().unwrap_or_else(|| file.folder_and_stem().1.into())
    }

    fn launch(&self, file: &File, parameters: &[Parameter]) -> Result<String> {
        let (holder, sources) = (self.holder(file), texts(&self.expansion.texts));
        let by_alignment = self.expansion.files.iter().any(|file| file.capitals.contains("ALIGNED"));
        let groups = if parameters.iter().any(is_grid) { "0".into() } else { format!("{holder}.groups") };
        Ok(format!(
            "pub fn launch(self) -> Launch {{\n\
             static PROGRAM: Program = Program {{ name: {:?}, sources: {sources}, by_alignment: {by_alignment} }};\n\
             let mut launch = Launch::new(&PROGRAM, {}, {groups});\n{}launch\n}}\n",
            self.name(),
            self.defines(),
            self.pass(file, parameters, &|name| format!("{holder}.{}", identifier(name)))?,
        ))
    }

    fn expr(&self, file: &File, kind: &str, operands: &[Operand]) -> String {
        let pass = |operand: &Operand| {
            let value = format!("{}.{}", self.holder(file), identifier(operand.name()));
            match operand {
                Operand::Source(_) => format!("Operand::sampled({value}), "),
                Operand::Table(_) => format!("Operand::Table({value}.clone()), "),
                Operand::Number(_) => format!("Operand::Value({value}.into()), "),
                Operand::Pixel(_) | Operand::Numbers(_) => format!("Operand::from({value}), "),
            }
        };
        let texts_of =
            |is_library| texts(self.expansion.texts.iter().filter(|(file, _)| file.is_library == is_library));
        let has = |name: &str| self.expansion.files[0].traits.iter().any(|it| it == name);
        format!(
            "pub fn expr(self, pixel: PixelType) -> Expr {{\n\
             static CODE: Code = Code {{ name: {:?}, kind: Kind::{kind}, sources: {}, libraries: {}, \
             moves_only: {}, heavy: {}, folds: {}, taps_once: {} }};\nlet defines = {};\n\
             Expr::new(&CODE, pixel, defines, vec![{}])\n}}\n",
            self.name(),
            texts_of(false),
            texts_of(true),
            has("moves_only"),
            has("heavy"),
            has("folds"),
            has("taps_once"),
            self.defines(),
            String::from_iter(operands.iter().map(pass)),
        )
    }
}

/// The struct by which a tuned kernel finds a function's operands.
fn named_operands(operands: &[Operand]) -> String {
    let fields = Vec::from_iter(operands.iter().map(|operand| Field::new(operand.name(), "&'a Operand")));
    let each = fields.iter().enumerate().map(|(index, field)| format!("{}: &all[{index}], ", field.name));
    struct_of("", "Operands", &fields)
        + &format!(
            "impl<'a> From<&'a [Operand]> for Operands<'a> {{\nfn from(all: &'a [Operand]) -> Self {{ Self {{ {} }} }}\n}}\n",
            String::from_iter(each)
        )
}

/// The structs for a kernel's groups of optional parameters.
fn optional_groups(tree: &Tree, file: &File) -> Result<String> {
    let Some(Signature::Kernel(parameters)) = &file.signature else { return Ok(String::new()) };
    let mut items = String::new();
    for parameter in parameters {
        let Parameter::Optional(name, group) = parameter else { continue };
        if !file.macros.iter().any(|it| it.name == *name && it.kind == MacroType::Optional) {
            return Err(format!("parameters under `#if {name}` need `@macro {name}: optional`"));
        }
        if group.len() > 1 {
            items += &struct_of(
                "#[derive(Clone, Copy)]",
                &name.to_upper_camel_case(),
                &parameter_fields(tree, file, group)?,
            );
        }
    }
    Ok(items)
}

pub fn items(tree: &Tree, file: &File) -> Result<String> {
    let (mut fields, groups) = (own_fields(tree, file)?, optional_groups(tree, file)?);
    if !tree.is_entry(file) {
        let derives = if file.signature.is_some() { "" } else { "#[derive(Clone, Copy)]" };
        return Ok(if fields.is_empty() { groups } else { groups + &struct_of(derives, included_as(file).1, &fields) });
    }
    let entry = Entry { tree, expansion: tree.expand(file) };
    for included in &entry.expansion.files[1..] {
        let (own, (name, struct_name)) = (own_fields(tree, included)?, included_as(included));
        let type_name = format!("{}::{struct_name}{}", module(included), lifetime(&own));
        fields.extend((!own.is_empty()).then(|| Field::new(&name, type_name)));
    }
    let (name, method, extra) = match entry.expansion.signature().expect("entry points were checked") {
        (owner, Signature::Kernel(parameters)) => ("Kernel", entry.launch(owner, parameters)?, groups),
        (owner, Signature::Function(kind, operands)) => {
            ("Function", entry.expr(owner, kind, operands), named_operands(operands))
        }
    };
    let lifetime = lifetime(&fields);
    Ok(extra + &struct_of("", name, &fields) + &format!("impl{lifetime} {name}{lifetime} {{\n{method}}}\n"))
}
