//! Generates the body of a kernel that has windows, over the functions of `kernels/window/tile.cl`.

use super::function_source::variable;
use super::graph::{Graph, Origin};
use super::phases::{Held, Phase};
use super::source::line;
use super::tiling::{LocalMemory, Tile};
use crate::backend::GROUP_SIZE;

/// The array that keeps a work-item's pixels of `origin` from one phase to a later one, as `[channel][row][word]`.
fn kept(origin: Origin) -> String {
    format!("kept_{}", variable(origin))
}

/// Writes the statements of one phase.
struct Writer<'a> {
    graph: &'a Graph,
    tile: Tile,
    phase: &'a Phase,
}

impl Writer<'_> {
    /// The words of one channel of a run.
    fn words(&self, origin: Origin) -> usize {
        self.tile.run * self.graph.pixel_of(origin).depth.bytes() / 4
    }

    fn each_channel(&self, origin: Origin) -> String {
        format!("UNROLL for (int c = 0; c < {}; c++)", self.graph.pixel_of(origin).channels)
    }

    /// The plane of channel `c` of a held source.
    fn plane(&self, source: usize) -> String {
        let (held, area) = (&self.phase.held, self.tile.width() * self.tile.height());
        let before: usize = held[..source].iter().map(|held| self.graph.pixel_of(held.origin).bytes()).sum();
        format!("planes + {} + c * {}", before * area, self.graph.pixel_of(held[source].origin).depth.bytes() * area)
    }

    /// Moves the windows' sources from registers to local memory, and gives them their borders.
    fn hold(&self, is_reused: bool) -> String {
        let (mut writes, mut borders, rows) = (String::new(), String::new(), self.tile.rows);
        for (source, &Held { origin, reach: [across, down], borders: rules, outside }) in
            self.phase.held.iter().enumerate()
        {
            let (depth, each, plane) =
                (self.graph.pixel_of(origin).depth, self.each_channel(origin), self.plane(source));
            let (bytes, [row, column]) = (depth.bytes(), rules.map(|rule| rule as i32));
            line!(writes, "    {each} UNROLL for (int i = 0; i < {rows}; i++) {{");
            let to = format!("held_run(tile, {plane}, i, {bytes})");
            line!(writes, "        write_local({to}, {}[c][i], {});\n    }}", kept(origin), 4 * self.words(origin));
            line!(borders, "    {each} {{\n        uint outside[1];");
            line!(borders, "        pack_{}(outside, 0, in->values.field{outside}[c]);", depth.kernel_type());
            line!(
                borders,
                "        fill_border(tile, {plane}, {bytes}, {across}, {down}, {row}, {column}, *outside);\n    }}"
            );
        }
        let barrier = "    sync_group();\n";
        [if is_reused { barrier } else { "" }, &writes, barrier, &borders, barrier].concat()
    }

    /// Loads all the work-item's rows of the images, before any is used.
    fn load(&self) -> String {
        let (mut text, Tile { run, rows, .. }) = (String::new(), self.tile);
        let each = |pattern: &str| {
            let of_image = |image: usize| {
                let (name, bytes) = (format!("in->images[{image}]"), self.graph.images[image].bytes());
                let row = format!("words{image}[i], loaded_row(tile, {name}, i), chunk, {bytes}");
                let declared = format!("words{image}[{rows}][CHUNK_WORDS({run}, {bytes})]");
                pattern.replace("ROW", &row).replace("IMAGE", &format!("{name}, {bytes}")).replace("WORDS", &declared)
            };
            self.phase.loaded().map(of_image).collect::<String>()
        };
        let for_rows = |call: &str| each(&format!("        UNROLL for (int i = 0; i < {rows}; i++) {call}(ROW);\n"));
        text += &each("    uint WORDS;\n");
        line!(text, "    if (is_whole(chunk){}) {{", each(" && has_plain_chunks(tile, IMAGE)"));
        line!(text, "{}    }} else {{", for_rows("load_plain_chunk"));
        text + &for_rows("fetch_chunk") + &for_rows("align_chunk") + "    }\n"
    }

    /// Gives each window the source row with which it makes row i. Negative rows only fill its past.
    fn apply_windows(&self) -> String {
        let mut text = String::new();
        for applied in &self.phase.windows {
            let (index, down, beside) = (applied.node, applied.window.reach[1], self.tile.beside(&applied.window));
            let (node, source) = (&self.graph.nodes[index as usize], self.phase.held[applied.source].origin);
            let (bytes, plane) = (self.graph.pixel_of(source).depth.bytes(), self.plane(applied.source));
            line!(text, "    uint made{index}[{}][{}];", node.pixel.channels, self.words(Origin::Node(index)));
            line!(text, "    if (i >= -2 * {down}) {} {{", self.each_channel(source));
            line!(text, "    uint words[{}];", (2 * beside + 1) * self.words(source));
            line!(text, "    read_runs(words, tile, {plane}, i + {down}, {bytes}, {beside});");
            let mut arguments = Vec::new();
            for (at, &link) in node.links.iter().enumerate() {
                arguments.push(self.graph.argument(node, link, &format!("operand{at}"), &mut text));
            }
            line!(text, "    apply_{index}(past{index} + c, {}, made{index}[c]);\n    }}", arguments.join(", "));
        }
        text
    }

    /// Computes row i of the results, into `kept` arrays or, in the last phase, into the outputs' words.
    fn make_row(&self, is_last: bool) -> String {
        let (Self { graph, tile, phase }, mut text) = (self, String::new());
        let held_as = |origin: Origin| phase.held.iter().position(|held| held.origin == origin);
        for (origin, source) in phase.needed.iter().filter_map(|&origin| Some((origin, held_as(origin)?))) {
            let (name, pixel, plane) = (variable(origin), graph.pixel_of(origin), self.plane(source));
            line!(text, "    uint own_{name}[{}][{}];", pixel.channels, self.words(origin));
            line!(
                text,
                "    {} read_runs(own_{name}[c], tile, {plane}, i, {}, 0);",
                self.each_channel(origin),
                pixel.depth.bytes()
            );
        }
        line!(text, "    UNROLL for (int e = 0; e < {}; e++) {{", tile.run);
        text += &graph.statements_given(&phase.results, &phase.given, |origin| {
            let pixel = graph.pixel_of(origin);
            let element = match origin {
                _ if held_as(origin).is_some() => format!("own_{}[c], e", variable(origin)),
                Origin::Image(image) => format!("words{image}[i], e * {} + c", pixel.channels),
                Origin::Node(index) if phase.applies(origin) => format!("made{index}[c], e"),
                Origin::Node(_) => format!("{}[c][i], e", kept(origin)),
            };
            (String::new(), format!("unpack_{}({element})", pixel.depth.kernel_type()))
        });
        if is_last {
            text.extend(
                (graph.first_output()..)
                    .zip(graph.results())
                    .map(|(image, it)| graph.packing(it, &format!("words{image}"), "e")),
            );
        } else {
            for &origin in &phase.results {
                let (element, name) = (graph.pixel_of(origin).depth.kernel_type(), variable(origin));
                line!(text, "    {} pack_{element}({}[c][i], e, {name}[c]);", self.each_channel(origin), kept(origin));
            }
        }
        text + "    }\n"
    }

    fn compute(&self, is_last: bool) -> String {
        let (Self { graph, tile, phase }, mut text) = (self, String::new());
        for &origin in phase.results.iter().filter(|_| !is_last) {
            let channels = graph.pixel_of(origin).channels;
            line!(text, "    uint {}[{channels}][{}][{}];", kept(origin), tile.rows, self.words(origin));
        }
        text += "    {\n";
        text += &self.load();
        for applied in &phase.windows {
            line!(
                text,
                "    Past_{0} past{0}[{1}] = {{0}};",
                applied.node,
                graph.nodes[applied.node as usize].pixel.channels
            );
        }
        let early = phase.held.iter().map(|held| 2 * held.reach[1]).max().unwrap_or(0);
        line!(text, "    UNROLL for (int i = -{early}; i < {}; i++) {{", tile.rows);
        line!(text, "{}    if (i < 0) continue;", self.apply_windows());
        let outputs = (graph.first_output()..graph.images.len())
            .filter(|_| is_last)
            .map(|image| (image, graph.images[image].bytes()));
        outputs
            .clone()
            .for_each(|(image, bytes)| line!(text, "    uint words{image}[CHUNK_WORDS({}, {bytes})];", tile.run));
        text += &self.make_row(is_last);
        for (image, bytes) in outputs {
            let exchanges = tile.exchanges(bytes);
            line!(text, "    store_run(tile, in->images[{image}], i, words{image}, {bytes}, {exchanges}, exchange);");
        }
        text + "    }\n    }\n"
    }
}

impl Graph {
    pub(super) fn tiled_body(&self, tile: Tile) -> String {
        let (mut text, (phases, _)) = (String::new(), self.phases());
        let LocalMemory { margin, planes, exchange } = tile.local_memory(self, &phases);
        let Tile { lanes, run, rows, halo_lanes, halo_rows, .. } = tile;
        line!(text, "    const Arguments* in = &inputs;");
        line!(text, "    SHARED uint4 memory[{}];", (2 * margin + planes + exchange) / 16);
        line!(text, "    LOCAL u8* planes = (LOCAL u8*)memory + {margin};");
        line!(text, "    const TileShape shape = {{{lanes}, {run}, {rows}, {halo_lanes}, {halo_rows}}};");
        line!(text, "    const Tile tile = open_tile(grid, shape, in->images[{}]);", self.first_output());
        line!(text, "    const Chunk chunk = loaded_chunk(tile);");
        // Warps store different outputs at the same moment, so a warp's share is the same for all of them.
        let share = exchange / GROUP_SIZE;
        line!(text, "    LOCAL u8* exchange = planes + {} + (local_id() - tile.lane) * {share};", planes + margin);
        for (index, phase) in phases.iter().enumerate() {
            let writer = Writer { graph: self, tile, phase };
            text += &if index > 0 { writer.hold(index > 1) } else { String::new() };
            text += &writer.compute(index + 1 == phases.len());
        }
        text + "}\n"
    }
}
