//! Small questions about Rust syntax.

use quote::ToTokens;
use syn::ext::IdentExt;
use syn::{Attribute, BinOp, Expr, ExprLit, Lit, Meta, UnOp};

use super::Result;
use crate::model::{Constant, Doc, Number};

pub fn text(syntax: &impl ToTokens) -> String {
    syntax.to_token_stream().to_string()
}

pub fn doc(attributes: &[Attribute]) -> Doc {
    let lines = attributes.iter().filter_map(|attribute| match &attribute.meta {
        Meta::NameValue(pair) if pair.path.is_ident("doc") => match &pair.value {
            Expr::Lit(ExprLit { lit: Lit::Str(line), .. }) => Some(line.value() + "\n"),
            _ => None,
        },
        _ => None,
    });
    Doc::parse(&lines.collect::<String>())
}

/// Whether there is a `#[name(argument)]`.
pub fn has(attributes: &[Attribute], name: &str, argument: &str) -> bool {
    let lists = attributes.iter().filter_map(|attribute| attribute.meta.require_list().ok());
    lists.filter(|list| list.path.is_ident(name)).any(|list| list.tokens.to_string() == argument)
}

/// The last part of a type that is a path.
pub fn name(ty: &syn::Type) -> Option<String> {
    let syn::Type::Path(path) = ty else { return None };
    path.path.segments.last().map(|segment| segment.ident.unraw().to_string())
}

/// The number type that Rust calls `name`.
pub fn number(name: &str) -> Option<Number> {
    Some(match name {
        "u8" => Number::U8,
        "i8" => Number::I8,
        "u16" => Number::U16,
        "i16" => Number::I16,
        "u32" => Number::U32,
        "i32" => Number::I32,
        "u64" => Number::U64,
        "i64" => Number::I64,
        "usize" => Number::Usize,
        "f32" => Number::F32,
        "f64" => Number::F64,
        _ => return None,
    })
}

/// What a pointer points to, and whether it is `*mut`.
pub fn pointee(ty: &syn::Type) -> Option<(&syn::Type, bool)> {
    let syn::Type::Ptr(pointer) = ty else { return None };
    Some((&pointer.elem, pointer.mutability.is_some()))
}

/// The value of an expression of literals and earlier constants.
pub fn integer(expression: &Expr, constants: &[Constant]) -> Result<i128> {
    let inner = |expression| integer(expression, constants);
    let value = match expression {
        Expr::Lit(ExprLit { lit: Lit::Int(literal), .. }) => literal.base10_parse().ok(),
        Expr::Paren(paren) => Some(inner(&paren.expr)?),
        Expr::Unary(unary) if matches!(unary.op, UnOp::Neg(_)) => Some(-inner(&unary.expr)?),
        Expr::Path(path) => constants.iter().find(|known| path.path.is_ident(&known.name)).map(|known| known.value),
        Expr::Binary(binary) => {
            let (left, right) = (inner(&binary.left)?, inner(&binary.right)?);
            match binary.op {
                BinOp::Add(_) => Some(left + right),
                BinOp::Sub(_) => Some(left - right),
                BinOp::Mul(_) => Some(left * right),
                BinOp::Shl(_) => Some(left << right),
                BinOp::BitOr(_) => Some(left | right),
                _ => None,
            }
        }
        _ => None,
    };
    value.ok_or_else(|| {
        format!("expected an integer made of literals and earlier constants, got `{}`", text(expression))
    })
}
