//! The part of a generated kernel that does not depend on how it moves pixels: its functions, and the calls of them.

use super::expr::Kind;
use super::graph::{Field, Graph, Link, Node, Origin};
use super::kernels::PRELUDE;
use super::source::{Define, GENERATED, line, undefines, write_define};
use crate::types::{Depth, PixelType};

/// The most pixels that one `TAPS` reads.
const MAX_TAPS: usize = 8;
const HALF: &str = Depth::F16.kernel_type();

/// The variable that holds a pixel.
pub(super) fn variable(origin: Origin) -> String {
    match origin {
        Origin::Image(index) => format!("pixel{index}"),
        Origin::Node(index) => format!("result{index}"),
    }
}

/// An element of an image's `words`.
pub(super) fn unpacked(image: u16, pixel: PixelType, index: &str) -> String {
    format!("unpack_{}(words{image}, {index})", pixel.depth.kernel_type())
}

impl Node {
    /// The type that its function has for elements of `stored`. 16F is bits to move, or else floats to compute with.
    fn seen(&self, stored: &'static str) -> &'static str {
        match (stored, self.moves_only) {
            (HALF, true) => Depth::U16.kernel_type(),
            (HALF, false) => Depth::F32.kernel_type(),
            _ => stored,
        }
    }

    /// Whether elements of `stored` are converted on their way to its function, or from it.
    fn widens(&self, stored: &str) -> bool {
        stored == HALF && !self.moves_only
    }
}

impl Graph {
    /// The prelude, the types of the kernel's arguments, and the function of each node.
    pub(super) fn functions(&self) -> String {
        let mut text = PRELUDE.concat() + GENERATED + "typedef struct {\n";
        for (index, field) in self.fields.iter().enumerate() {
            line!(text, "    {} field{index}[{}];", field.type_name, field.count);
        }
        line!(text, "    u64 end;\n}} Values;");
        line!(text, "typedef struct {{ Image images[{}]; Values values; }} Arguments;", self.images.len());
        line!(text, "typedef struct {{ const Arguments* in; int rows, cols; }} Source;");
        line!(text, "FN Source source_of(const Arguments* in, int rows, int cols) {{");
        line!(text, "    const Source source = {{in, rows, cols}};\n    return source;\n}}");
        text.extend(self.libraries());
        for (index, node) in self.nodes.iter().enumerate() {
            let instance = self.instance(index, node);
            text += &(instance.clone() + &undefines(&instance));
        }
        text
    }

    /// The source that its functions share.
    pub(super) fn libraries(&self) -> Vec<&'static str> {
        let mut libraries = Vec::new();
        for library in self.nodes.iter().flat_map(|node| node.code.libraries) {
            if !libraries.contains(library) {
                libraries.push(*library);
            }
        }
        libraries
    }

    /// The type and the number of an operand's elements.
    fn elements(&self, link: Link) -> (&'static str, usize) {
        let pixel = match link {
            Link::Pixel(origin) | Link::Sampled(origin, _) | Link::Window(origin, ..) => self.pixel_of(origin),
            Link::Table(image) => self.images[image as usize],
            Link::Constant(field) | Link::Value(field) | Link::Values(field) => {
                let Field { type_name, count } = self.fields[field as usize];
                return (type_name, count);
            }
        };
        (pixel.depth.kernel_type(), pixel.channels)
    }

    /// The source of a node's function, with the macros and private names of that node.
    fn instance(&self, index: usize, node: &Node) -> String {
        let mut text = format!("{GENERATED}#define OWN(name) name##_{index}\n#define APPLY OWN(apply)\n");
        let result = ("D".into(), (node.pixel.depth.kernel_type(), node.pixel.channels));
        let operands = node.links.iter().enumerate().map(|(at, &link)| (format!("S{at}"), self.elements(link)));
        for (name, (stored, count)) in [result].into_iter().chain(operands) {
            write_define(&mut text, &name, Define::Type(node.seen(stored)));
            write_define(&mut text, &format!("{name}_CN"), Define::Int(count as i32));
        }
        node.defines.iter().for_each(|&(name, value)| write_define(&mut text, name, value));
        match (node.links.first(), self.tile) {
            (Some(&Link::Sampled(origin, _)), _) => text += &self.taps(node, origin),
            (Some(Link::Window(_, window, _)), Some(tile)) => text += &tile.macros(window),
            _ => {}
        }
        text.extend(node.code.sources.iter().copied());
        text + GENERATED
    }

    /// How a gather reads its source. Sampling an expression computes it, rounded to its type, at each tap.
    fn taps(&self, node: &Node, origin: Origin) -> String {
        let stored = self.pixel_of(origin).depth.kernel_type();
        let seen = if node.widens(stored) { "widen_half" } else { "" };
        let mut text = String::from("#define TAP OWN(tap)\n#define TAPS OWN(taps)\n#define TAP_ROW OWN(tap_row)\n");
        line!(text, "FN void TAP(Source src, int x, int y, S0* pixel) {{\n    const Arguments* in = src.in;");
        text += &self.statements(&[origin], |image, pixel| {
            let (bytes, unit) = (pixel.bytes(), pixel.depth.bytes());
            let load =
                format!("load_span(words{image}, pixel_at(in->images[{image}], x, y, {bytes}), {bytes}, {unit})");
            (format!("    uint words{image}[{}];\n    {load};\n", bytes.div_ceil(4)), unpacked(image, pixel, "c"))
        });
        line!(text, "    UNROLL for (int c = 0; c < S0_CN; c++) pixel[c] = {seen}({}[c]);\n}}", variable(origin));
        let row = |name: &str, element: &str, unpacked: String| {
            let mut text = format!("FN void {name}(Source src, int x, int y, const int count, {element}* taps) {{\n");
            if let Origin::Image(image) = origin {
                line!(text, "    const int unit = BYTES({stored}), bytes = S0_CN * unit;");
                line!(text, "    uint words[{MAX_TAPS} * S0_CN * BYTES({stored}) / 4];");
                line!(
                    text,
                    "    load_taps(words, pixel_at(src.in->images[{image}], x, y, bytes), count * bytes, unit);"
                );
                line!(text, "    UNROLL for (int k = 0; k < count * S0_CN; k++) taps[k] = {unpacked};");
            } else {
                line!(text, "    UNROLL for (int k = 0; k < count; k++) {{");
                line!(text, "        S0 pixel[S0_CN];\n        TAP(src, x + k, y, pixel);");
                line!(text, "        UNROLL for (int c = 0; c < S0_CN; c++) taps[k * S0_CN + c] = pixel[c];\n    }}");
            }
            text + "}\n"
        };
        text += &row("TAP_ROW", "S0", format!("{seen}(UNPACK({stored}, words, k))"));
        line!(text, "#if HAS_DOUBLE || BYTES(S0) < 8");
        text + &row("TAPS", "REAL(S0)", format!("UNPACK_REAL({stored}, words, k)")) + "#endif\n"
    }

    /// Statements that declare and compute the variable of each of `wanted`, for the pixel at (x, y).
    ///
    /// `load` gives the statements that fill an image's `words`, and the value of its channel `c`.
    pub(super) fn statements(&self, wanted: &[Origin], load: impl Fn(u16, PixelType) -> (String, String)) -> String {
        self.statements_given(wanted, &[], |origin| match origin {
            Origin::Image(image) => load(image, self.pixel_of(origin)),
            Origin::Node(_) => unreachable!("no node is given"),
        })
    }

    /// The same, where the nodes of `given` are not computed. `load` gives those too.
    pub(super) fn statements_given(
        &self,
        wanted: &[Origin],
        given: &[Origin],
        load: impl Fn(Origin) -> (String, String),
    ) -> String {
        let mut text = String::new();
        for origin in self.needed(wanted, given) {
            let (name, pixel) = (variable(origin), self.pixel_of(origin));
            line!(text, "    {} {name}[{}];", pixel.depth.kernel_type(), pixel.channels);
            match origin {
                Origin::Node(index) if !given.contains(&origin) => text += &self.application(index),
                _ => {
                    let (loading, value) = load(origin);
                    line!(
                        text,
                        "{loading}    UNROLL for (int c = 0; c < {}; c++) {name}[c] = {value};",
                        pixel.channels
                    );
                }
            }
        }
        text
    }

    /// A statement that puts pixel number `index` of a chunk, from the variable of `origin`, into `words`.
    pub(super) fn packing(&self, origin: Origin, words: &str, index: &str) -> String {
        let (PixelType { depth, channels }, result) = (self.pixel_of(origin), variable(origin));
        let pack = format!("pack_{}({words}, {index} * {channels} + c, {result}[c])", depth.kernel_type());
        format!("    UNROLL for (int c = 0; c < {channels}; c++) {pack};\n")
    }

    /// Statements that fill the variable of a node from those of its operands.
    fn application(&self, index: u16) -> String {
        let (node, result, mut text) = (&self.nodes[index as usize], variable(Origin::Node(index)), String::new());
        let mut arguments = Vec::new();
        for (at, &link) in node.links.iter().enumerate() {
            arguments.push(self.argument(node, link, &format!("operand{index}_{at}"), &mut text));
        }
        let each = format!("UNROLL for (int c = 0; c < {}; c++)", node.pixel.channels);
        let widens = node.widens(node.pixel.depth.kernel_type());
        let made = if widens { format!("wide{index}") } else { result.clone() };
        if widens {
            line!(text, "    f32 {made}[{}];", node.pixel.channels);
        }
        let ending = arguments.iter().map(|argument| format!("{argument}, ")).collect::<String>() + &made;
        match node.code.kind {
            Kind::Element => line!(text, "    {each} {made}[c] = apply_{index}({});", arguments.join(", ")),
            Kind::Pixel => line!(text, "    apply_{index}({ending});"),
            Kind::Gather => line!(text, "    apply_{index}(x, y, {ending});"),
            Kind::Window => unreachable!("a window's results are given"),
        }
        if widens {
            line!(text, "    {each} {result}[c] = round_to_half({made}[c]);");
        }
        text
    }

    /// What a node's function is passed for an operand. If that is a `copy`, the statements for it go to `text`.
    pub(super) fn argument(&self, node: &Node, link: Link, copy: &str, text: &mut String) -> String {
        let field = |index: u16| format!("in->values.field{index}");
        let mut array = match link {
            Link::Pixel(origin) => variable(origin),
            Link::Constant(index) | Link::Value(index) | Link::Values(index) => field(index),
            Link::Window(..) => return "words".into(),
            Link::Table(image) => {
                return format!("ROW({}, in->images[{image}], 0)", self.images[image as usize].depth.kernel_type());
            }
            Link::Sampled(_, Some(size)) => return format!("source_of(in, {0}[0], {0}[1])", field(size)),
            Link::Sampled(Origin::Image(image) | Origin::Node(image), None) => {
                return format!("source_of(in, in->images[{image}].rows, in->images[{image}].cols)");
            }
        };
        let (stored, count) = self.elements(link);
        // NVIDIA's OpenCL compiler takes only a local variable for a parameter that is an array.
        if node.widens(stored) || matches!(link, Link::Values(_)) {
            let seen = if node.widens(stored) { "widen_half" } else { "" };
            line!(text, "    {} {copy}[{count}];", node.seen(stored));
            line!(text, "    UNROLL for (int k = 0; k < {count}; k++) {copy}[k] = {seen}({array}[k]);");
            array = copy.into();
        }
        match (link, node.code.kind, count) {
            (Link::Values(_), ..) => array,
            (Link::Value(_), ..) | (_, Kind::Element, 1) => array + "[0]",
            (_, Kind::Element, _) => array + "[c]",
            _ => array,
        }
    }
}
