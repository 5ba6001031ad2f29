//! Generates a map kernel's source. That code does all indexing and memory access, and calls the operations' functions.

use super::function_source::{unpacked, variable};
use super::graph::{Graph, Link, Origin};
use super::source::line;

impl Graph {
    /// The kernel's source. `allocations` is the number of allocation parameters of a batch, or 0 for a single map.
    pub(super) fn source(&self, allocations: usize) -> String {
        let opening = if allocations == 0 { self.opening() } else { self.batch_opening(allocations) };
        let body = match self.tile {
            Some(tile) => self.tiled_body(tile),
            None if self.on_cpu => self.body_for_cpus(),
            None => self.body(),
        };
        self.functions() + &opening + &body
    }

    /// The start of the kernel, up to where it has its `inputs` and its `item`.
    fn opening(&self) -> String {
        let start = format!("KERNEL entry(Grid grid, {}) {{\n    begin_kernel();\n", self.parameters());
        start + &self.taking_arguments() + "    const Place item = item_place(grid);\n"
    }

    /// A kernel's parameters for the numbers and the images.
    pub(super) fn parameters(&self) -> String {
        // No output overlaps what is sampled. A CPU's compiler must know that to make vector code.
        let parameter = |index: usize| match self.on_cpu && !self.streams(index) {
            true => format!(", GLOBAL u8* restrict image{index}_memory, Layout image{index}_layout"),
            false => format!(", INPUT(image{index})"),
        };
        (0..self.images.len()).map(parameter).fold("Values values".into(), |list: String, next| list + &next)
    }

    /// The statements that put those parameters into `inputs`.
    pub(super) fn taking_arguments(&self) -> String {
        let mut text = String::from("    Arguments inputs;\n    inputs.values = values;\n");
        for index in 0..self.images.len() {
            line!(text, "    inputs.images[{index}] = open_image(image{index}_memory, image{index}_layout);");
        }
        text
    }

    /// Like `opening`, for a batch. Each row of the grid `sets` holds the groups for one set of images.
    fn batch_opening(&self, allocations: usize) -> String {
        let (images, each) =
            (self.images.len(), |part: fn(usize) -> String| (0..allocations).map(part).collect::<String>());
        let mut text = format!("typedef struct {{ Values values; BatchImage images[{images}]; }} Set;\n");
        line!(
            text,
            "KERNEL entry(Grid sets, Grid grid, INPUT(table){}) {{",
            each(|k| format!(", GLOBAL u8* memory{k}"))
        );
        line!(text, "    begin_kernel();\n    const Place place = tile_place(sets);");
        line!(text, "    GLOBAL const Set* set = (GLOBAL const Set*)(table_memory + table_layout.offset) + place.y;");
        line!(text, "    Arguments inputs;\n    inputs.values = set->values;");
        line!(text, "    UNROLL for (int k = 0; k < {images}; k++) {{\n        GLOBAL u8* memory = memory0;");
        line!(text, "        switch ((uint)set->images[k].allocation) {{");
        text += &each(|k| format!("            case {k}: memory = memory{k}; break;\n"));
        line!(text, "        }}\n        inputs.images[k] = open_image(memory, set->images[k].layout);\n    }}");
        text + "    const Place item = item_in_tile(grid, tile_of_group(grid, place.x));\n"
    }

    fn body(&self) -> String {
        let (pixels, first_output, mut text) = (self.pixels, self.first_output(), String::new());
        line!(text, "    const Arguments* in = &inputs;\n    const Image leader = in->images[{first_output}];");
        line!(text, "    const int y = item.y;");
        let leader_bytes = self.images[first_output].bytes();
        line!(
            text,
            "    const Chunk chunk = aligned_chunk(item.x, row_at(leader, y), leader.cols, {pixels}, {leader_bytes});"
        );
        line!(text, "    const bool exchanges = can_exchange(grid, chunk, y < leader.rows);");
        // Outputs of one size share the local memory that they pass through.
        let mut sizes = Vec::from_iter(self.images[first_output..].iter().map(|pixel| pixel.bytes()));
        sizes.sort_unstable();
        sizes.dedup();
        for bytes in sizes {
            line!(text, "    SHARED uint4 exchange{bytes}[EXCHANGE_VECTORS({})];", pixels * bytes);
        }
        line!(text, "    if (y >= leader.rows || chunk.end <= 0) return;");

        let wanted = self.results();
        let needed = self.needed(&wanted, &[]);
        let read = (0..first_output).filter(|&image| needed.contains(&Origin::Image(image as u16)));
        let written = first_output..self.images.len();
        for image in read.clone().chain(written.clone()) {
            line!(text, "    uint words{image}[CHUNK_WORDS({pixels}, {})];", self.images[image].bytes());
        }
        let each = |pattern: &str| {
            let call = |image: usize| {
                let place = format!("row_at(in->images[{image}], y), chunk, {}", self.images[image].bytes());
                pattern.replace("WORDS", &format!("words{image}")).replace("PLACE", &place)
            };
            read.clone().map(call).collect::<String>()
        };
        line!(text, "    if (is_whole(chunk) && (0{}) == 0) {{", each(" | chunk_skew(PLACE)"));
        line!(text, "{}    }} else {{", each("        load_plain_chunk(WORDS, PLACE);\n"));
        line!(
            text,
            "{}{}    }}",
            each("        fetch_chunk(WORDS, PLACE);\n"),
            each("        align_chunk(WORDS, PLACE);\n")
        );
        line!(text, "    UNROLL for (int i = 0; i < {pixels}; i++) {{");
        line!(text, "    const int x = clamp(chunk.x + i, 0, leader.cols - 1);");
        text += &self.statements(&wanted, |image, pixel| {
            (String::new(), unpacked(image, pixel, &format!("i * {} + c", pixel.channels)))
        });
        for (image, &origin) in written.clone().zip(&wanted) {
            text += &self.packing(origin, &format!("words{image}"), "i");
        }
        line!(text, "    }}");
        for image in written {
            let bytes = self.images[image].bytes();
            let place = format!("row_at(in->images[{image}], y), words{image}, chunk, {bytes}");
            line!(text, "    store_chunk_of_warp({place}, exchanges, exchange{bytes});");
        }
        text + "}\n"
    }

    fn body_for_cpus(&self) -> String {
        let (pixels, first_output, mut text) = (self.pixels, self.first_output(), String::new());
        line!(text, "    const Arguments* in = &inputs;\n    const Image leader = in->images[{first_output}];");
        line!(text, "    if (local_id()) return;");
        line!(
            text,
            "    const int left = item.x * {pixels}, cols = min(leader.cols - left, {pixels} << grid.width_log2);"
        );
        line!(text, "    const int bottom = min(item.y + (GROUP_SIZE >> grid.width_log2), leader.rows);");
        line!(text, "    for (int y = item.y; y < bottom; y++) {{");
        for image in (0..self.images.len()).filter(|&image| self.streams(image)) {
            let (element, bytes) = (self.images[image].depth.kernel_type(), self.images[image].bytes());
            let start = format!("pixel_at(in->images[{image}], left, y, {bytes})");
            line!(text, "    GLOBAL {element}* row{image} = (GLOBAL {element}*){start};");
        }
        let looks_up = self.links().any(|link| matches!(link, Link::Table(_)));
        let vectors = match (self.is_long(), looks_up) {
            (true, _) => "IN_SHORT_VECTORS",
            (false, true) => "IN_ANY_ORDER",
            (false, false) => "IN_VECTORS",
        };
        line!(text, "    {vectors} for (int i = 0; i < cols; i++) {{\n    const int x = left + i;");
        let element = |image: usize| format!("row{image}[i * {} + c]", self.images[image].channels);
        let wanted = self.results();
        text += &self.statements(&wanted, |image, _| (String::new(), element(image.into())));
        for (image, &origin) in (first_output..).zip(&wanted) {
            let (channels, result) = (self.images[image].channels, variable(origin));
            line!(text, "    UNROLL for (int c = 0; c < {channels}; c++) {} = {result}[c];", element(image));
        }
        text + "    }\n    }\n}\n"
    }
}
