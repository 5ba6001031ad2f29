//! Exports: their parameters and tags.

use heck::ToLowerCamelCase;
use syn::ext::IdentExt;
use syn::{FnArg, ItemFn, Pat, ReturnType};

use super::types::Reader;
use super::{Result, syntax};
use crate::model::{Doc, Export, Family, Model, Param, Passing, Role, Type, Value};

/// Larger structs go by pointer, since the ABIs and the foreign-function libraries differ on them.
const LARGEST_BY_VALUE: usize = 8;

impl Reader<'_> {
    /// The export, as a plain function. `classes::assign` finds its class and names afterwards.
    pub fn export(&mut self, module: &str, item: &ItemFn) -> Result<Export> {
        let (name, doc) = (item.sig.ident.to_string(), syntax::doc(&item.attrs));
        let family = Family::ALL.into_iter().find(|family| name.starts_with(family.prefix()));
        let family = family.ok_or("expected a name that starts with cudainvoke_, cv_ocl_ or gpucv_")?;
        if item.sig.abi.is_none() || doc.paragraphs.is_empty() {
            return Err("expected an `extern \"C\"` function with a doc comment".into());
        }
        let ReturnType::Type(_, returned) = &item.sig.output else {
            return Err("expected it to return a status".into());
        };
        let infallible = match self.value(returned)? {
            Some(Type::Enum(name)) if name == "Status" => None,
            Some(Type::Text) => Some(Type::Text),
            _ => return Err("expected it to return GpucvStatus, and its results through pointers".into()),
        };

        let mut params = self.params(item)?;
        for (name, text) in assignments(&doc, "names")? {
            find(&mut params, &name, "names")?.camel_name = text;
        }
        for param in &mut params {
            let declared = |tag| declared_default(&self.model, &doc, tag, param);
            let (common, cpp, csharp) = (declared("default")?, declared("cpp_default")?, declared("csharp_default")?);
            param.cpp_default = cpp.or(common.clone());
            param.csharp_default = csharp.or(common.clone());
            param.default = common;
        }
        for tag in ["default", "cpp_default", "csharp_default"] {
            assignments(&doc, tag)?.iter().try_for_each(|(name, _)| find(&mut params, name, tag).map(drop))?;
        }
        let body = syntax::text(&item.block).replace(' ', "");
        for param in &mut params {
            param.nullable = param.default == Some(Value::Null) || body.contains(&format!("optional!({})", param.name));
        }
        Ok(Export {
            name,
            family,
            module: module.into(),
            class: None,
            role: Role::Function,
            short_name: String::new(),
            method: String::new(),
            waits: doc.tag("waits").is_some(),
            doc,
            params,
            infallible,
            signature: format!("({}) {}", syntax::text(&item.sig.inputs), syntax::text(&item.sig.output)),
        })
    }

    fn params(&mut self, item: &ItemFn) -> Result<Vec<Param>> {
        let mut inputs = item.sig.inputs.iter().map(named).collect::<Result<Vec<_>>>()?.into_iter().peekable();
        let mut params = Vec::new();
        while let Some((name, ty)) = inputs.next() {
            // A pointer with no element type cannot be a list, so its length stays a parameter.
            let is_opaque = matches!(self.value(ty), Ok(Some(_)));
            let length = inputs.next_if(|(next, _)| !is_opaque && *next == format!("{name}_len"));
            if length.as_ref().is_some_and(|(_, ty)| syntax::text(ty) != "usize") {
                return Err(format!("{name}_len: expected usize"));
            }
            params.push(self.param(&name, ty, length.is_some()).map_err(|fault| format!("{name}: {fault}"))?);
        }
        Ok(params)
    }

    fn param(&mut self, name: &str, written: &syn::Type, is_list: bool) -> Result<Param> {
        let (carried, passing) = match (self.value(written)?, syntax::pointee(written)) {
            (None, Some((pointee, false))) => (pointee, if is_list { Passing::List } else { Passing::Reference }),
            (None, Some((pointee, true))) => (pointee, if is_list { Passing::OutList } else { Passing::Out }),
            _ => (written, Passing::Value),
        };
        let ty = self.value(carried)?.ok_or("it has a pointer too many")?;
        let changed = syntax::pointee(carried).is_some_and(|(_, mutable)| mutable);
        match (&ty, passing) {
            (Type::Struct(_), Passing::Value) if self.model.layout(&ty).0 > LARGEST_BY_VALUE => {
                Err(format!("a struct of over {LARGEST_BY_VALUE} bytes comes by `*const`"))
            }
            (Type::Text, _) if changed => Err("text is `*const c_char`; a buffer is a list of u8".into()),
            (_, Passing::Reference) if !matches!(ty, Type::Struct(_)) => {
                Err(format!("expected `{name}_len: usize` after it"))
            }
            _ => Ok(Param {
                name: name.into(),
                camel_name: name.to_lower_camel_case(),
                ty,
                passing,
                changed,
                default: None,
                cpp_default: None,
                csharp_default: None,
                nullable: false,
            }),
        }
    }
}

fn named(input: &FnArg) -> Result<(String, &syn::Type)> {
    match input {
        FnArg::Typed(typed) => match &*typed.pat {
            Pat::Ident(pattern) => Ok((pattern.ident.unraw().to_string(), &typed.ty)),
            other => Err(format!("expected a parameter's name, got `{}`", syntax::text(other))),
        },
        FnArg::Receiver(_) => Err("expected no `self`".into()),
    }
}

fn assignments(doc: &Doc, tag: &str) -> Result<Vec<(String, String)>> {
    let split = |pair: &str| {
        let (name, value) = pair.split_once('=').ok_or_else(|| format!("@{tag}: expected name=value, got {pair}"))?;
        Ok((name.into(), value.into()))
    };
    doc.tag(tag).unwrap_or_default().split_whitespace().map(split).collect()
}

fn find<'a>(params: &'a mut [Param], name: &str, tag: &str) -> Result<&'a mut Param> {
    params.iter_mut().find(|param| param.name == name).ok_or_else(|| format!("@{tag}: there is no parameter {name}"))
}

fn declared_default(model: &Model, doc: &Doc, tag: &str, param: &Param) -> Result<Option<Value>> {
    let Some((name, text)) = assignments(doc, tag)?.into_iter().find(|(name, _)| *name == param.name) else {
        return Ok(None);
    };
    default(model, param, &text).map(Some).ok_or_else(|| format!("@{tag}: {text} is no value for {name}"))
}

fn default(model: &Model, param: &Param, text: &str) -> Option<Value> {
    let finite = |text: &str| text.parse::<f64>().ok().filter(|number| number.is_finite());
    let whole = || finite(text).filter(|number| number.fract() == 0.0).map(Value::Number);
    match &param.ty {
        _ if param.is_list() => (text == "null").then_some(Value::Null),
        Type::Handle(_) | Type::Text | Type::Pointer => (text == "null").then_some(Value::Null),
        Type::Bool => text.parse().ok().map(Value::Bool),
        Type::Number(number) if number.is_float() => finite(text).map(Value::Number),
        Type::Number(_) => whole(),
        Type::Enum(name) => model.enumeration(name).member(text).map(|_| Value::Member(text.into())).or_else(whole),
        Type::Struct(_) if text == "zero" => Some(Value::Zero),
        Type::Struct(name) => {
            let count: usize = model.structure(name).fields.iter().map(|field| field.length.unwrap_or(1)).sum();
            let numbers: Vec<f64> = text.split(',').map(finite).collect::<Option<_>>()?;
            (numbers.len() == count).then_some(Value::Fields(numbers))
        }
    }
}
