//! What the model makes of small libraries, and what it refuses.

use std::fs;

use gpucv_generator::Model;
use gpucv_generator::model::{Number, Passing, Role, Type, Value};

const TYPES: &str = "
    #[repr(i32)] pub enum Status { Ok }
    /// @also Flag=8
    #[repr(i32)] pub enum Mode { First = -1, Second }
    #[repr(C)] pub struct Record { pub tag: u8, pub values: [f64; 2], pub count: i32 }
";

const COMMON: &str = r#"
    pub type GpucvStatus = i32;
    pub type GpucvMode = i32;
    pub struct GpucvFilter(());
    /// Gives it up.
    #[unsafe(no_mangle)] pub extern "C" fn gpucv_filter_release(filter: *mut GpucvFilter) -> GpucvStatus {}
"#;

/// The model of a library with one more export.
fn read(tags: &str, signature: &str) -> Result<Model, String> {
    let root = tempfile::tempdir().unwrap();
    let export =
        format!("/// Does it.\n/// {tags}\n#[unsafe(no_mangle)] pub extern \"C\" fn {signature} -> GpucvStatus {{}}");
    fs::create_dir_all(root.path().join("src/ffi")).unwrap();
    fs::write(root.path().join("src/types.rs"), TYPES).unwrap();
    fs::write(root.path().join("src/ffi/filter.rs"), format!("{COMMON}{export}")).unwrap();
    Model::read(root.path(), root.path())
}

#[test]
fn types_carry_the_meaning() {
    let signature = "gpucv_box_filter_new(
        taps: *const f32, taps_len: usize, record: *const Record, mode: GpucvMode, result: *mut *mut GpucvFilter)";
    let model = read("@default mode=Flag", signature).unwrap();
    let export = model.export("gpucv_box_filter_new").unwrap();
    let params: Vec<_> = export.params.iter().map(|param| (param.ty.clone(), param.passing)).collect();
    let expected = [
        (Type::Number(Number::F32), Passing::List),
        (Type::Struct("Record".into()), Passing::Reference),
        (Type::Enum("Mode".into()), Passing::Value),
        (Type::Handle("Filter".into()), Passing::Out),
    ];
    assert_eq!(params, expected);
    assert_eq!(export.params[2].default, Some(Value::Member("Flag".into())));

    let class = model.class_of(export).unwrap();
    assert_eq!(
        (export.role, class.name.as_str(), class.base.as_deref()),
        (Role::Constructor, "BoxFilter", Some("Filter"))
    );
    let record = model.structure("Record");
    assert_eq!((record.fields.iter().map(|field| field.offset).collect(), record.size), (vec![0, 8, 24], 32));
    assert_eq!(model.enumeration("Mode").members.iter().map(|member| member.value).collect::<Vec<_>>(), [-1, 0, 8]);
}

#[test]
fn what_a_binding_cannot_express_is_refused() {
    let cases = [
        ("", "gpucv_f(pair: (i32, i32))", "gpucv_f: pair: C has no type"),
        ("", "gpucv_f(flag: bool)", "flag: expected a number"),
        ("", "gpucv_f(record: Record)", "record: a struct of over 8 bytes"),
        ("", "gpucv_f(taps: *const f32)", "expected `taps_len: usize`"),
        ("", "gpucv_f(taps: *const f32, taps_len: i32)", "taps_len: expected usize"),
        ("", "gpucv_f(rows: *mut *mut f32)", "rows: it has a pointer too many"),
        ("", "blur()", "expected a name that starts with"),
        ("@default mode=Third", "gpucv_f(mode: GpucvMode)", "Third is no value for mode"),
        ("@default count=0.5", "gpucv_f(count: i32)", "0.5 is no value for count"),
        ("@names size=dSize", "gpucv_f(count: i32)", "there is no parameter size"),
    ];
    for (tags, signature, words) in cases {
        let fault = read(tags, signature).expect_err(signature);
        assert!(fault.starts_with("src/ffi/filter: ") && fault.contains(words), "{signature}: {fault}");
    }
}
