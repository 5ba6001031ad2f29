//! Fuses maps into the reduction or the histogram after them.
//!
//! Each work-item gets the segments that it would have loaded, so that a sum of floats keeps its order and its bits.

use std::sync::Arc;

use smallvec::SmallVec;

use super::function_source::unpacked;
use super::graph::Graph;
use super::group::{Group, Outputs};
use super::launch::Code;
use super::source::{Define, Defines, line};
use super::{KernelLayout, Launch, Map, Param};
use crate::mat::GpuMat;
use crate::runtime::Access;

/// The most bytes that a work-item loads for one segment. More do not fit its registers.
const MAX_SEGMENT_BYTES: usize = 128;
/// The most instructions for one segment, which keeps the kernel quick to compile.
const MAX_SEGMENT_STEPS: usize = 1500;
/// The parameters of a reduction take at most this many of the 1024 bytes.
const OWN_PARAMETER_BYTES: usize = 256;

/// Maps inside a kernel that includes `kernels/reduction/walk.cl`.
#[derive(Hash)]
pub(super) struct Feed {
    pub graph: Arc<Graph>,
    /// For each of the kernel's `src`, `other` and `mask`, the graph's image that stands for it.
    roles: [Option<usize>; 3],
    /// The graph's outputs that are needed later, and so are stored too.
    stored: Vec<usize>,
    /// The graph's pixels in a segment, and in one pixel of the kernel's. The graph may count channels as pixels.
    pixels: [usize; 2],
}

/// Whether both are the same elements, perhaps as pixels of different channel counts.
fn has_same_elements(a: &GpuMat, b: &GpuMat) -> bool {
    let place = |image: &GpuMat| (image.offset, image.step, image.rows(), image.row_bytes(), image.depth());
    a.shares_memory(b) && place(a) == place(b)
}

fn number<'a>(defines: &'a mut Defines, name: &str) -> &'a mut i32 {
    match defines.iter_mut().find(|(defined, _)| *defined == name) {
        Some((_, Define::Int(number))) => number,
        _ => unreachable!("walk.cl has the macro {name}"),
    }
}

impl Launch {
    /// This launch with `group` computed in it, and the outputs `live` stored. The error may give a reason to describe.
    pub(super) fn fed_by(&self, group: &Group, live: &Outputs) -> Result<Self, Option<&'static str>> {
        let image_at = |index: Option<u8>| match &self.params[index? as usize] {
            Param::Image(image, _) => Some(image),
            _ => None,
        };
        let walked = self.walked.map(image_at);
        let giver = |image: &GpuMat| group.outputs.iter().find(|(_, own)| has_same_elements(own, image));
        let is_given = |image: &GpuMat| giver(image).is_some() && walked.iter().flatten().any(|it| it.coincides(image));
        let (Code::Written(program, defines), Some(src)) = (&self.code, walked[0]) else { return Err(None) };
        if src.is_on_cpu() || !self.images().any(|(image, _)| is_given(image)) {
            return Err(None);
        }
        let clashes = |(image, access): (&GpuMat, Access)| match access {
            Access::Read => !is_given(image) && group.outputs.iter().any(|(_, own)| own.overlaps(image)),
            Access::Write => group.touches(image),
        };
        let is_read = |image: &GpuMat| group.reads.iter().any(|(read, _)| read.overlaps(image));
        if self.images().any(clashes) || live.iter().any(|(_, image)| is_read(image)) {
            return Err(Some("one would overwrite pixels that the other reads"));
        }

        let mut outputs = live.clone();
        let roles = walked.map(|image| {
            let given = giver(image?)?;
            Some(outputs.iter().position(|(_, own)| own.coincides(&given.1)).unwrap_or_else(|| {
                outputs.push(given.clone());
                outputs.len() - 1
            }))
        });
        let (map, mut defines) = (Map::new(&outputs), defines.clone());
        let (graph, first_output) = (&map.graph, map.graph.first_output());
        if graph.gathers() || first_output == 0 || map.reads_the_host() {
            return Err(Some("a reduction takes only maps that read images at their own places"));
        }
        let cols = graph.layout_seen(first_output, &outputs[0].1).cols();
        let pixels = *number(&mut defines, "PIXELS") as usize * cols / src.cols();
        let moved = Vec::from_iter(
            (0..graph.images.len()).filter(|&it| graph.streams(it)).map(|it| pixels * graph.images[it].bytes()),
        );
        if !cols.is_multiple_of(src.cols()) || moved.iter().any(|bytes| !bytes.is_multiple_of(4)) {
            return Err(Some("the two divide their pixels differently"));
        }
        let loaded: usize = moved[..moved.len() - outputs.len()].iter().sum();
        let steps = pixels * graph.steps_of(&graph.needed(&graph.results(), &[]), &[]);
        if loaded.max(pixels * live.iter().map(|it| it.1.pixel.bytes()).sum::<usize>()) > MAX_SEGMENT_BYTES
            || steps > MAX_SEGMENT_STEPS
            || map.parameter_bytes() + OWN_PARAMETER_BYTES > 1024
        {
            return Err(Some("the kernel would grow too large"));
        }
        // About as many bytes are on their way as before.
        let batch = number(&mut defines, "BATCH");
        *batch = (*batch as usize * moved[moved.len() - 1] / loaded.max(1))
            .clamp(1, (*batch as usize).min(MAX_SEGMENT_STEPS / steps)) as i32;

        // An image that is not in memory has only a size, and any valid pointer.
        let without_memory = |image: &GpuMat| {
            let size = KernelLayout { offset: 0, step: 0, ..image.layout().into() };
            [
                Param::Allocation(map.images[0].clone(), Access::Read),
                Param::Value(SmallVec::from_slice(bytemuck::bytes_of(&size))),
            ]
        };
        let mut params = vec![Param::Value(SmallVec::from_slice(&map.values))];
        for (index, image) in map.images.iter().enumerate() {
            match index < first_output + live.len() {
                true => params.push(Param::Image(image.clone(), graph.access(index))),
                false => params.extend(without_memory(image)),
            }
        }
        for param in &self.params {
            match param {
                Param::Image(image, Access::Read) if is_given(image) => params.extend(without_memory(image)),
                other => params.push(other.clone()),
            }
        }
        let feed = Feed {
            graph: graph.clone(),
            roles: roles.map(|role| Some(first_output + role?)),
            stored: (first_output..first_output + live.len()).collect(),
            pixels: [pixels, cols / src.cols()],
        };
        let mut fed = self.clone();
        (fed.code, fed.params, fed.walked) = (Code::Fed(program, defines, Arc::new(feed)), params, [None; 3]);
        Ok(fed)
    }
}

impl Feed {
    /// The kernel's source, given the `macros` and the `sources` of the handwritten part.
    pub fn source(&self, macros: &str, sources: &[&str]) -> String {
        let (graph, libraries) = (&self.graph, self.graph.libraries());
        let mut text = graph.functions() + &self.segment_functions();
        let computed: usize = (0..3).filter(|&role| self.roles[role].is_some()).map(|role| 1 << role).sum();
        line!(text, "#define COMPUTED {computed}");
        line!(text, "#define open_arguments() {}", graph.taking_arguments().replace('\n', ""));
        let own: String = sources.iter().copied().filter(|source| !libraries.contains(source)).collect();
        text + macros + &own.replace("entry(Walk ", &format!("entry({}, Walk ", graph.parameters()))
    }

    /// `Operands`, and the three steps by which `walk.cl` makes a segment.
    fn segment_functions(&self) -> String {
        let (graph, [pixels, ratio]) = (&self.graph, self.pixels);
        let streamed = Vec::from_iter((0..graph.images.len()).filter(|&image| graph.streams(image)));
        let (read, written) = streamed.split_at(streamed.len() - graph.outputs.len());
        let each = |images: &[usize], pattern: &str| {
            let of_image = |image: &usize| {
                let bytes = graph.images[*image].bytes();
                let pattern = pattern.replace("ROW", &format!("row_at(in->images[{image}], y)"));
                pattern.replace("NAME", &format!("words{image}")).replace("SIZE", &bytes.to_string())
            };
            images.iter().map(of_image).collect::<String>()
        };
        let start = |name: &str, more: &str| {
            let head = format!("FN void {name}(Operands* own, const Arguments* in, Chunk segment, int y{more}) {{\n");
            let chunk =
                format!("    const Chunk chunk = {{segment.x * {ratio}, 0, segment.end * {ratio}, {pixels}}};\n");
            head + &chunk + &each(&streamed, "    uint* NAME = own->NAME;\n")
        };
        let mut text = format!(
            "typedef struct {{\n{}}} Operands;\n",
            each(&streamed, &format!("    uint NAME[CHUNK_WORDS({pixels}, SIZE)];\n"))
        );
        line!(text, "{}{}}}", start("fetch_operands", ""), each(read, "    fetch_chunk(NAME, ROW, chunk, SIZE);\n"));
        line!(
            text,
            "{}{}}}",
            start("store_results", ""),
            each(&self.stored, "    store_chunk(ROW, NAME, chunk, SIZE);\n")
        );
        text += &(start("compute", ", uint* role0, uint* role1, uint* role2")
            + &each(read, "    align_chunk(NAME, ROW, chunk, SIZE);\n"));
        line!(text, "    UNROLL for (int i = 0; i < {pixels}; i++) {{");
        text += &graph.statements(&graph.results(), |image, pixel| {
            (String::new(), unpacked(image, pixel, &format!("i * {} + c", pixel.channels)))
        });
        text.extend(
            written.iter().zip(graph.results()).map(|(image, it)| graph.packing(it, &format!("words{image}"), "i")),
        );
        line!(text, "    }}");
        for (role, image) in self.roles.iter().enumerate().filter_map(|(role, image)| Some((role, (*image)?))) {
            let words = pixels * graph.images[image].bytes() / 4;
            line!(text, "    UNROLL for (int k = 0; k < {words}; k++) role{role}[k] = words{image}[k];");
        }
        text + "}\n"
    }
}
