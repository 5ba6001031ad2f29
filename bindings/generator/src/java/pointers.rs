//! JavaCPP's pointers to numbers. They differ only in a primitive type, which Java's generics cannot express.

use heck::ToUpperCamelCase;

use super::file;
use crate::{GeneratedFile, Model};

/// Each class's name without `Pointer`, and its element.
const POINTERS: [(&str, &str, usize); 5] =
    [("Int", "int", 4), ("Long", "long", 8), ("SizeT", "long", 8), ("Float", "float", 4), ("Double", "double", 8)];

pub fn emit(_model: &Model) -> Vec<GeneratedFile> {
    POINTERS.map(|(name, element, bytes)| pointer(&format!("{name}Pointer"), element, bytes)).into()
}

fn pointer(name: &str, element: &str, bytes: usize) -> GeneratedFile {
    let width = element.to_upper_camel_case();
    let body = format!(
        r#"/** A pointer to {element}s. */
@SuppressWarnings({{"unchecked", "this-escape"}})
public class {name} extends Pointer {{
    /** A null pointer. */
    public {name}() {{
    }}

    /** This many zeros. A single whole number comes here, and is not taken as a value. */
    public {name}(long size) {{
        allocate(size, null);
    }}

    /** A copy of the values. */
    public {name}({element}... values) {{
        allocate(values.length, null);
        bytes(0, values.length * {bytes}L).as{width}Buffer().put(values);
    }}

    /** A second pointer to the memory of {{@code other}}. */
    public {name}(Pointer other) {{
        super(other);
    }}

    /** The element at the position. */
    public {element} get() {{
        return get(0);
    }}

    /** The element {{@code i}} past the position. */
    public {element} get(long i) {{
        return bytes(i, {bytes}).get{width}();
    }}

    /** Sets the element at the position. */
    public {name} put({element} value) {{
        return put(0, value);
    }}

    /** Sets the element {{@code i}} past the position. */
    public {name} put(long i, {element} value) {{
        bytes(i, {bytes}).put{width}(value);
        return this;
    }}

    @Override
    public int sizeof() {{
        return {bytes};
    }}

    @Override
    public {name} position(long position) {{
        return super.position(position);
    }}

    @Override
    public {name} getPointer(long i) {{
        return new {name}(this).offsetAddress(i);
    }}
}}
"#
    );
    file("org.bytedeco.javacpp", name, &body)
}
