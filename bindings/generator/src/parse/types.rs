//! Handles, enums, structs and constants.

use syn::ext::IdentExt;
use syn::{Item, ItemConst, ItemStruct, ItemType, Visibility};

use super::{Result, Source, syntax, tags};
use crate::model::{Constant, Doc, Enum, Field, Handle, Member, Model, Number, Struct, Type};

const PREFIX: &str = "Gpucv";

/// Fills a model. Structs and enums join it when they are first needed.
pub struct Reader<'a> {
    pub model: Model,
    /// The items of `src/ffi`, each with its module.
    items: &'a [(String, Item)],
    others: &'a [Source],
}

fn is_public(visibility: &Visibility) -> bool {
    matches!(visibility, Visibility::Public(_))
}

/// Whether `item` is the C-compatible struct or enum of this name.
fn defines(item: &Item, keyword: &str, name: &str) -> bool {
    match item {
        Item::Struct(item) => keyword == "struct" && item.ident == name && syntax::has(&item.attrs, "repr", "C"),
        Item::Enum(item) => keyword == "enum" && item.ident == name && syntax::has(&item.attrs, "repr", "i32"),
        _ => false,
    }
}

fn handle(module: &str, item: &Item) -> Option<Handle> {
    let Item::Struct(item @ ItemStruct { fields: syn::Fields::Unnamed(_), .. }) = item else { return None };
    let name = item.ident.to_string().strip_prefix(PREFIX)?.into();
    let doc = syntax::doc(&item.attrs);
    Some(Handle { name, doc, module: module.into(), release: String::new(), cpp_name: None, interface: None })
}

fn apply_tags(handle: &mut Handle) -> Result<()> {
    handle.doc.require_tags(&["cpp", "csharp_interface"])?;
    handle.cpp_name = tags::name(&handle.doc, "cpp")?;
    handle.interface = match &tags::words(&handle.doc, "csharp_interface")[..] {
        [] => None,
        [interface, property] => Some((interface.clone(), property.clone())),
        _ => return Err("@csharp_interface: expected an interface and its pointer property".into()),
    };
    Ok(())
}

impl<'a> Reader<'a> {
    pub fn new(model: Model, items: &'a [(String, Item)], others: &'a [Source]) -> Self {
        let handles = items.iter().filter_map(|(module, item)| handle(module, item)).collect();
        Self { model: Model { handles, ..model }, items, others }
    }

    /// Adds an item of `src/ffi`, if it is part of the interface.
    pub fn read(&mut self, module: &str, item: &Item) -> Result<()> {
        let (name, outcome) = match item {
            Item::Fn(item) if syntax::has(&item.attrs, "unsafe", "no_mangle") => {
                (&item.sig.ident, self.export(module, item).map(|export| self.model.exports.push(export)))
            }
            Item::Struct(item) => {
                let handle = self.model.handles.iter_mut().find(|it| item.ident == format!("{PREFIX}{}", it.name));
                (&item.ident, handle.map_or(Ok(()), apply_tags))
            }
            Item::Const(item) if is_public(&item.vis) => (&item.ident, self.constant(module, item)),
            Item::Type(item) if item.ident.to_string().starts_with(PREFIX) => {
                (&item.ident, self.named(&item.ident.to_string()).map(drop))
            }
            _ => return Ok(()),
        };
        outcome.map_err(|fault| format!("src/ffi/{module}: {name}: {fault}"))
    }

    /// The type, if it is one that crosses as itself.
    pub fn value(&mut self, ty: &syn::Type) -> Result<Option<Type>> {
        let Some((pointee, _)) = syntax::pointee(ty) else {
            let name = syntax::name(ty).ok_or_else(|| format!("C has no type for `{}`", syntax::text(ty)))?;
            return self.named(&name).map(Some);
        };
        Ok(syntax::name(pointee).and_then(|name| match name.as_str() {
            "c_char" => Some(Type::Text),
            "c_void" => Some(Type::Pointer),
            name => {
                let name = name.strip_prefix(PREFIX)?;
                self.model.handles.iter().any(|handle| handle.name == name).then(|| Type::Handle(name.into()))
            }
        }))
    }

    fn named(&mut self, name: &str) -> Result<Type> {
        let alias = self.items.iter().find_map(|(module, item)| match item {
            Item::Type(alias) if alias.ident == name => Some((module, alias)),
            _ => None,
        });
        match (syntax::number(name), alias) {
            (Some(number), _) => Ok(Type::Number(number)),
            _ if name == "GpucvBool" => Ok(Type::Bool),
            (_, Some((module, alias))) => self.enumeration(module, alias).map(Type::Enum),
            _ => self.structure(name).map(Type::Struct),
        }
    }

    /// The one definition of a struct or an enum, anywhere in the library.
    fn definition(&mut self, keyword: &str, name: &str) -> Result<Option<Item>> {
        let mut found: Vec<_> =
            self.items.iter().map(|(_, item)| item).filter(|item| defines(item, keyword, name)).cloned().collect();
        let opening = format!("pub {keyword} {name} {{");
        for source in self.others.iter().filter(|source| source.text.contains(&opening)) {
            if let Some(item) = source.parse()?.items.into_iter().find(|item| defines(item, keyword, name)) {
                found.push(item);
                if !self.model.type_files.contains(&source.path) {
                    self.model.type_files.push(source.path.clone());
                }
            }
        }
        if found.len() > 1 {
            return Err(format!("C has one namespace, and the library has {} of `{keyword} {name}`", found.len()));
        }
        Ok(found.pop())
    }

    fn enumeration(&mut self, module: &str, alias: &ItemType) -> Result<String> {
        let name = alias.ident.to_string().trim_start_matches(PREFIX).to_owned();
        if self.model.enums.iter().any(|known| known.name == name) {
            return Ok(name);
        }
        if syntax::text(&alias.ty) != "i32" {
            return Err(format!("expected `{}` to be an alias of i32", alias.ident));
        }
        let Some(Item::Enum(item)) = self.definition("enum", &name)? else {
            return Err(format!("`{}` needs a `#[repr(i32)] pub enum {name}` that lists its values", alias.ident));
        };
        let mut members: Vec<Member> = Vec::new();
        for variant in &item.variants {
            let value = match &variant.discriminant {
                Some((_, value)) => syntax::integer(value, &self.model.constants)? as i32,
                None => members.last().map_or(0, |last| last.value + 1),
            };
            members.push(Member {
                name: variant.ident.to_string(),
                doc: syntax::doc(&variant.attrs),
                value,
                also: false,
            });
        }
        let doc = syntax::doc(&item.attrs);
        let docs = [&doc, &syntax::doc(&alias.attrs)];
        docs.iter().try_for_each(|doc| doc.require_tags(&["also"]))?;
        let also = docs.map(|doc| doc.tag("also").unwrap_or_default()).join(" ");
        for pair in also.split_whitespace() {
            let parsed = pair.split_once('=').and_then(|(name, value)| Some((name, value.parse().ok()?)));
            let (name, value) = parsed.ok_or_else(|| format!("@also: expected Name=integer, got {pair}"))?;
            if members.iter().any(|member| member.name == name) {
                return Err(format!("@also: there is a {name} already"));
            }
            members.push(Member { name: name.into(), doc: Doc::default(), value, also: true });
        }
        self.model.enums.push(Enum { name: name.clone(), doc, module: module.into(), members });
        Ok(name)
    }

    fn structure(&mut self, rust_name: &str) -> Result<String> {
        let name = rust_name.trim_start_matches(PREFIX).to_owned();
        if self.model.structs.iter().any(|known| known.name == name) {
            return Ok(name);
        }
        let Some(Item::Struct(item)) = self.definition("struct", rust_name)? else {
            return Err(format!("expected a number, a Gpucv alias or a `#[repr(C)] pub struct`, got `{rust_name}`"));
        };
        let (mut fields, mut size, mut align) = (Vec::new(), 0usize, 1);
        for field in &item.fields {
            let mut field = self.field(field).map_err(|fault| format!("a field of {rust_name}: {fault}"))?;
            let (bytes, alignment) = self.model.layout(&field.ty);
            field.offset = size.next_multiple_of(alignment);
            size = field.offset + bytes * field.length.unwrap_or(1);
            align = align.max(alignment);
            fields.push(field);
        }
        let (doc, size) = (syntax::doc(&item.attrs), size.next_multiple_of(align));
        self.model.structs.push(Struct { name: name.clone(), rust_name: rust_name.into(), doc, fields, size, align });
        Ok(name)
    }

    fn field(&mut self, field: &syn::Field) -> Result<Field> {
        let name = field.ident.as_ref().ok_or("expected a name")?.unraw().to_string();
        let (element, length) = match &field.ty {
            syn::Type::Array(array) => {
                (&*array.elem, Some(syntax::integer(&array.len, &self.model.constants)? as usize))
            }
            ty => (ty, None),
        };
        let ty = self.value(element)?.ok_or_else(|| format!("{name}: expected a value, got a pointer to one"))?;
        Ok(Field { name, doc: syntax::doc(&field.attrs), ty, length, offset: 0 })
    }

    fn constant(&mut self, module: &str, item: &ItemConst) -> Result<()> {
        let ty = match self.value(&item.ty)? {
            Some(Type::Number(number)) => number,
            Some(Type::Enum(_)) => Number::I32,
            _ => return Err("expected an integer; make it `pub(super)` if it is not for the bindings".into()),
        };
        let (name, value) = (item.ident.to_string(), syntax::integer(&item.expr, &self.model.constants)?);
        self.model.constants.push(Constant { name, doc: syntax::doc(&item.attrs), module: module.into(), ty, value });
        Ok(())
    }
}
