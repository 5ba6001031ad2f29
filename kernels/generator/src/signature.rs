//! The parameters of an entry point, and the structs that they may be.

use crate::{Result, regex};

/// A C declaration of one name.
#[derive(Clone, PartialEq)]
pub struct Variable {
    pub type_name: String,
    pub name: String,
    /// The length, if it is an array: a number or a macro.
    pub length: Option<String>,
}

impl Variable {
    fn parse(type_name: &str, declarator: &str) -> Option<Self> {
        let found = regex!(r"^(\w+)(?:\[(\w+)\])?$").captures(declarator.trim())?;
        Some(Self {
            type_name: type_name.into(),
            name: found[1].into(),
            length: found.get(2).map(|it| it.as_str().into()),
        })
    }
}

pub struct Struct {
    pub name: String,
    /// None if one of them is more than a number or an array of numbers, so that the host cannot have the struct.
    pub fields: Option<Vec<Variable>>,
}

impl Struct {
    pub fn all_in(code: &str) -> Vec<Self> {
        let fields = |body: &str| -> Option<Vec<Variable>> {
            let mut fields = Vec::new();
            for declaration in body.split(';').map(str::trim).filter(|it| !it.is_empty()) {
                let (type_name, names) = declaration.split_once(' ')?;
                fields
                    .extend(names.split(',').map(|name| Variable::parse(type_name, name)).collect::<Option<Vec<_>>>()?);
            }
            Some(fields)
        };
        let found = regex!(r"(?m)^typedef struct \{([^{}]*)\} (\w+);").captures_iter(code);
        found.map(|it| Self { name: it[2].into(), fields: fields(&it[1]) }).collect()
    }
}

/// One parameter of a `KERNEL`.
pub enum Parameter {
    Input(String),
    Output(String),
    Zeros,
    Value(Variable),
    /// Those under `#if` of this macro.
    Optional(String, Vec<Parameter>),
}

/// One parameter of an `APPLY` that the host gives.
#[derive(PartialEq)]
pub enum Operand {
    Pixel(String),
    Source(String),
    Table(String),
    Number(Variable),
    /// A pointer to numbers, or an array of them.
    Numbers(Variable),
}

impl Operand {
    pub fn name(&self) -> &str {
        match self {
            Self::Pixel(name) | Self::Source(name) | Self::Table(name) => name,
            Self::Number(variable) | Self::Numbers(variable) => &variable.name,
        }
    }
}

pub enum Signature {
    Kernel(Vec<Parameter>),
    /// The member of `Kind` that says how it is called, and its operands.
    Function(&'static str, Vec<Operand>),
}

fn parameter(text: &str) -> Result<Parameter> {
    let unknown = || format!("the kernel's parameter `{text}` is no INPUT, OUTPUT, ZEROS, number or struct");
    if let Some(found) = regex!(r"^(\w+)\((\w+)\)$").captures(text) {
        return match &found[1] {
            "INPUT" => Ok(Parameter::Input(found[2].into())),
            "OUTPUT" => Ok(Parameter::Output(found[2].into())),
            "ZEROS" => Ok(Parameter::Zeros),
            _ => Err(unknown()),
        };
    }
    let variable = regex!(r"^(\w+) (\w+)$").captures(text).and_then(|found| Variable::parse(&found[1], &found[2]));
    variable.map(Parameter::Value).ok_or_else(unknown)
}

fn parameters(list: &str) -> Result<Vec<Parameter>> {
    let (mut all, mut optional) = (Vec::new(), None);
    for line in list.lines() {
        if let Some(name) = line.strip_prefix("#if ") {
            optional = Some((name.to_string(), Vec::new()));
        } else if line == "#endif" {
            all.extend(optional.take().map(|(name, group)| Parameter::Optional(name, group)));
        } else {
            let each = line.split(',').map(str::trim).filter(|text| !text.is_empty()).map(parameter);
            optional.as_mut().map_or(&mut all, |(_, group)| group).extend(each.collect::<Result<Vec<_>>>()?);
        }
    }
    Ok(all)
}

fn operand(text: &str) -> Result<Operand> {
    let unknown = || format!("APPLY's parameter `{text}` is no pixel, Source, table or NUMBER");
    let found = regex!(r"^(?:(NUMBER|GLOBAL) )?(?:const )?(\w+)(\*?) (\S+)$").captures(text).ok_or_else(unknown)?;
    let variable = Variable::parse(&found[2], &found[4]).ok_or_else(unknown)?;
    Ok(match found.get(1).map(|it| it.as_str()) {
        Some("GLOBAL") => Operand::Table(variable.name),
        Some(_) if found[3].is_empty() && variable.length.is_none() => Operand::Number(variable),
        Some(_) => Operand::Numbers(variable),
        None if variable.type_name == "Source" => Operand::Source(variable.name),
        None => Operand::Pixel(variable.name),
    })
}

fn function(returns: &str, list: &str) -> Result<(&'static str, Vec<Operand>)> {
    let all = list.split(',').map(|text| operand(text.trim())).collect::<Result<Vec<_>>>()?;
    let count = all.len();
    // A gather starts with the place and a window with its past. All but a function of elements end with the result.
    let (kind, given) = match (returns, all.get(2)) {
        ("void", _) if list.starts_with("Past* ") => ("Window", 1..count - 1),
        ("void", Some(Operand::Source(_))) => ("Gather", 2..count - 1),
        ("void", _) => ("Pixel", 0..count - 1),
        _ => ("Element", 0..count),
    };
    Ok((kind, all.into_iter().take(given.end).skip(given.start).collect()))
}

impl Signature {
    /// That of the entry point that `code` defines, if it defines one.
    pub fn find(code: &str) -> Result<Option<Self>> {
        if let Some(found) = regex!(r"\bentry\(([^{]*)\) \{\s*(begin_kernel(?:_reading)?\()?").captures(code) {
            found.get(2).ok_or("the kernel's first statement must be `begin_kernel();`")?;
            return parameters(&found[1]).map(|parameters| Some(Self::Kernel(parameters)));
        }
        let forms = regex!(r"FN (\w+) APPLY\(([^)]*)\)").captures_iter(code).map(|it| function(&it[1], &it[2]));
        let mut forms = forms.collect::<Result<Vec<_>>>()?;
        forms.dedup();
        if forms.len() > 1 {
            return Err("its forms of APPLY have different parameters".into());
        }
        Ok(forms.pop().map(|(kind, operands)| Self::Function(kind, operands)))
    }
}
