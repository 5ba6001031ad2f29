//! The operators of the image classes.
//!
//! As in Emgu, every native object converts implicitly to `IntPtr`, and C# would take that for a number. So each image
//! class gets real operators, and their base class declares all others in a way that fails the user's build.

use super::text::{USINGS, wrapped};

/// A class whose operators give a new object of the same class.
struct ImageClass {
    namespace: &'static str,
    name: &'static str,
    /// An expression for the new result, in which `$` stands for the operand that is an image.
    blank: &'static str,
    /// The type that has a value for each channel, and an expression that makes an MCvScalar of `value`.
    color: (&'static str, &'static str),
}

const SCALAR: (&str, &str) = ("MCvScalar", "value");
const COLOR: (&str, &str) = ("TColor", "value.MCvScalar");

const CLASSES: [ImageClass; 7] = [
    ImageClass { namespace: "Emgu.CV", name: "Mat", blank: "new Mat()", color: SCALAR },
    ImageClass { namespace: "Emgu.CV", name: "UMat", blank: "new UMat()", color: SCALAR },
    ImageClass { namespace: "Emgu.CV", name: "Image<TColor, TDepth>", blank: "BlankLike($)", color: COLOR },
    ImageClass { namespace: "Emgu.CV", name: "Matrix<TDepth>", blank: "BlankLike($)", color: SCALAR },
    ImageClass { namespace: "Emgu.CV.Cuda", name: "GpuMat", blank: "new GpuMat()", color: SCALAR },
    ImageClass { namespace: "Emgu.CV.Cuda", name: "GpuMat<TDepth>", blank: "new GpuMat<TDepth>()", color: SCALAR },
    ImageClass {
        namespace: "Emgu.CV.Cuda",
        name: "CudaImage<TColor, TDepth>",
        blank: "new CudaImage<TColor, TDepth>()",
        color: COLOR,
    },
];

/// The operators that take two images, or an image and a constant: the sign, `Arithmetic`'s method, and the result.
const ELEMENTWISE: [(&str, &str, &str); 5] = [
    ("+", "Add", "The saturated sum"),
    ("-", "Subtract", "The saturated difference"),
    ("&", "And", "The bits that both have"),
    ("|", "Or", "The bits that either has"),
    ("^", "Xor", "The bits that only one has"),
];

/// The operators that take an image and a number only, since with two images they could mean matrix algebra.
const SCALING: [(&str, &str, &str); 2] =
    [("*", "Multiply", "The saturated product"), ("/", "Divide", "The saturated quotient")];

pub fn emit() -> String {
    let classes: Vec<_> = CLASSES.iter().map(image_class).chain([refusals()]).collect();
    format!("{USINGS}\n{}", classes.join("\n"))
}

fn partial_class(namespace: &str, name: &str, members: &[String]) -> String {
    format!("namespace {namespace}\n{{\n    partial class {name}\n    {{\n{}    }}\n}}\n", members.join("\n"))
}

fn member(summary: &str, code: &str) -> String {
    format!("        /// <summary>{summary}.</summary>\n{}", wrapped(&format!("        {code}")))
}

fn image_class(class: &ImageClass) -> String {
    let name = class.name;
    // An operand is its declaration and its value.
    let operand = |ty: &str, param: &str, value: &'static str| (format!("{ty} {param}"), value);
    let (image, other) = (operand(name, "mat1", "mat1"), operand(name, "mat2", "mat2"));
    let (number, scale) = (operand("double", "value", "value"), operand("double", "scale", "scale"));
    let color = operand(class.color.0, "value", class.color.1);

    let mut members = Vec::new();
    let mut add = |(sign, method, result): (&str, &str, &str), a: &(String, &str), b: &(String, &str), note: &str| {
        let call = format!("Arithmetic.{method}({}, {}, {})", a.1, b.1, class.blank.replace('$', "mat1"));
        let code = format!("public static {name} operator {sign}({}, {}) => {call};", a.0, b.0);
        members.push(member(&format!("{result}{note}"), &code));
    };
    for operator in ELEMENTWISE {
        add(operator, &image, &other, "");
        for (constant, note) in [(&number, ", in every channel"), (&color, ", with a value for each channel")] {
            add(operator, &image, constant, note);
            add(operator, constant, &image, note);
        }
    }
    for operator in SCALING {
        add(operator, &image, &scale, ", in every channel");
        add(operator, &scale, &image, ", in every channel");
    }
    let blank = class.blank.replace('$', "mat");
    let not = format!("public static {name} operator ~({name} mat) => Arithmetic.Not(mat, {blank});");
    members.push(member("Every bit inverted", &not));
    partial_class(class.namespace, name, &members)
}

/// C# prefers these to arithmetic on an `IntPtr`, and an image class's own operators to these.
fn refusals() -> String {
    const OWN: &str = "UnmanagedObject";
    let pairs = ["double", "decimal"].into_iter().flat_map(|number| [(OWN, number), (number, OWN)]).chain([(OWN, OWN)]);
    let binary = pairs.flat_map(|(a, b)| {
        ["+", "-", "*", "/", "%", "&", "|", "^", "<", ">", "<=", ">="].map(|sign| format!("{sign}({a} a, {b} b)"))
    });
    let shifts = ["<<", ">>", ">>>"].map(|sign| format!("{sign}({OWN} a, int b)"));
    let unary = ["+", "-", "~"].map(|sign| format!("{sign}({OWN} a)"));
    let refused = binary.chain(shifts).chain(unary).map(|signature| {
        format!(
            "        /// <exclude/>\n        [Obsolete(NoOperator, true)]\n{}",
            wrapped(&format!("        public static {OWN} operator {signature} => throw new NotSupportedException();"))
        )
    });
    let message =
        "        private const string NoOperator = \"These operands have no such operator. See CudaInvoke.\";\n";
    let members: Vec<_> = [message.to_string()].into_iter().chain(refused).collect();
    partial_class("Emgu.Util", OWN, &members)
}
