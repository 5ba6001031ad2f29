//! The shape of the tiles of a kernel that has windows, and the rule that says what such a kernel costs.

use super::expr::Kind;
use super::graph::{Graph, Origin};
use super::phases::Phase;
use super::{Grid, Window};
use crate::backend::GROUP_SIZE;
use crate::mat::GpuMat;
use crate::types::Size;

/// While a multiprocessor takes one step for each item of a group, it could move about this many bytes. A step is about
/// one instruction. The number is fitted to the benchmark's chains on an H100.
const STEP_BYTES: f32 = 19.0;
/// Longer code takes over a second to compile.
const MAX_STEPS: usize = 3000;
/// With more than this in registers, a kernel spills.
const MAX_REGISTERS: usize = 220;

/// The constants of `TileShape` in `kernels/window/tile.cl`.
#[derive(Clone, Copy, Hash)]
pub(super) struct Tile {
    pub lanes: usize,
    pub run: usize,
    pub rows: usize,
    pub halo_lanes: usize,
    pub halo_rows: usize,
    /// The device has warps, through which wide runs are stored.
    has_warps: bool,
}

/// How a kernel divides its local memory, in bytes.
pub(super) struct LocalMemory {
    /// Before and after the planes. The windows of the outermost pixels read it, and their results are not used.
    pub margin: usize,
    pub planes: usize,
    pub exchange: usize,
}

impl Graph {
    /// About how many instructions the functions among `origins` take for one pixel, without its windows.
    pub(super) fn steps_of(&self, origins: &[Origin], given: &[Origin]) -> usize {
        let steps = |origin: &Origin| match *origin {
            Origin::Node(index) if !given.contains(origin) => {
                let node = &self.nodes[index as usize];
                match (node.moves_only, node.code.heavy, node.code.kind) {
                    (true, ..) => 0,
                    (_, true, _) => 25 * node.pixel.channels,
                    (_, _, Kind::Element) => 4 * node.pixel.channels,
                    _ => 5 * node.pixel.channels,
                }
            }
            _ => self.pixel_of(*origin).channels,
        };
        origins.iter().map(steps).sum()
    }
}

impl Tile {
    pub fn width(self) -> usize {
        self.lanes * self.run
    }

    pub fn height(self) -> usize {
        GROUP_SIZE / self.lanes * self.rows
    }

    /// How many runs to each side of its own a work-item reads for a window.
    pub fn beside(self, window: &Window) -> usize {
        (window.reach[0] as usize).div_ceil(self.run)
    }

    /// Whether an output with pixels of this size is stored through local memory.
    pub fn exchanges(self, pixel_bytes: usize) -> bool {
        self.has_warps && !matches!(self.run * pixel_bytes, 4 | 8 | 16 | 49..)
    }

    pub fn grid(self, size: Size) -> Grid {
        let (cols, rows) = (self.width() - 2 * self.halo_lanes * self.run, self.height() - 2 * self.halo_rows);
        Grid::tiles((size.width as usize).div_ceil(cols), (size.height as usize).div_ceil(rows))
    }

    /// The macros of a window's function.
    pub fn macros(self, window: &Window) -> String {
        let [width, height] = window.reach.map(|reach| 2 * reach + 1);
        let (run, lead) = (self.run, self.beside(window) * self.run);
        format!(
            "#define Past OWN(Past)\n#define WIDTH {width}\n#define HEIGHT {height}\n\
             #define RUN {run}\n#define LEAD {lead}\n"
        )
    }

    pub fn local_memory(self, graph: &Graph, phases: &[Phase]) -> LocalMemory {
        let bytes = |phase: &Phase| phase.held.iter().map(|held| graph.pixel_of(held.origin).bytes()).sum::<usize>();
        let margins = phases.iter().flat_map(|phase| &phase.held).map(|held| {
            let beside = (held.reach[0] as usize).next_multiple_of(self.run);
            (held.reach[1] as usize * self.width() + beside) * graph.pixel_of(held.origin).depth.bytes()
        });
        let stored = graph.images[graph.first_output()..].iter().map(|pixel| pixel.bytes());
        LocalMemory {
            margin: margins.max().unwrap_or(0).next_multiple_of(16),
            planes: phases.iter().map(bytes).max().unwrap_or(0) * self.width() * self.height(),
            exchange: stored.filter(|&bytes| self.exchanges(bytes)).max().unwrap_or(0) * self.run * GROUP_SIZE,
        }
    }

    /// A work-item's instructions in one phase, and the registers that it needs there.
    fn demands(self, graph: &Graph, phase: &Phase, is_last: bool) -> (usize, usize) {
        let (mut steps, mut bytes) = (self.rows * graph.steps_of(&phase.needed, &phase.given), 0);
        for applied in &phase.windows {
            let Window { reach, steps: [of_row, of_result], past_bytes, .. } = applied.window;
            let channels = graph.nodes[applied.node as usize].pixel.channels;
            steps +=
                channels * ((self.rows + 2 * reach[1] as usize) * of_row as usize + self.rows * of_result as usize);
            // Only the rows that the work-item makes have a past.
            bytes +=
                channels * past_bytes as usize * self.rows.min(2 * reach[1] as usize + 1) / (2 * reach[1] as usize + 1);
        }
        let is_kept = |origin: &&Origin| {
            let is_held = phase.held.iter().any(|held| held.origin == **origin);
            !is_held && (matches!(origin, Origin::Image(_)) || phase.given.contains(origin) && !phase.applies(**origin))
        };
        let kept = phase.needed.iter().filter(is_kept).chain(phase.results.iter().filter(|_| !is_last));
        bytes += self.rows * kept.map(|origin| graph.pixel_of(*origin).bytes()).sum::<usize>();
        steps += self.rows * phase.results.iter().map(|origin| graph.pixel_of(*origin).channels).sum::<usize>();
        // Each row has an address and a load or a store, and each phase has barriers and a border.
        (self.run * steps + 10 * self.rows + 40, 24 + self.run * bytes / 4)
    }

    /// The time that the multiprocessors compute, in bytes moved. None if the shape does not fit.
    fn cost(self, graph: &Graph, phases: &[Phase], dst: &GpuMat) -> Option<f32> {
        let device = dst.buffer().device().description();
        let LocalMemory { margin, planes, exchange } = self.local_memory(graph, phases);
        let local_bytes = 2 * margin + planes + exchange;
        let demands =
            phases.iter().enumerate().map(|(index, phase)| self.demands(graph, phase, index + 1 == phases.len()));
        let (steps, registers) =
            demands.fold((0, 0), |(sum, most), (steps, registers)| (sum + steps, most.max(registers)));
        let fits = 2 * self.halo_lanes < self.lanes
            && 2 * self.halo_rows < self.height()
            && phases
                .iter()
                .flat_map(|phase| &phase.held)
                .all(|held| self.run * graph.pixel_of(held.origin).depth.bytes() <= 16)
            && local_bytes <= if device.ptx_architecture > 0 { 47 << 10 } else { 32 << 10 }
            && steps <= MAX_STEPS
            && registers <= MAX_REGISTERS;
        let groups = fits.then(|| self.grid(dst.size).groups())?.div_ceil(device.compute_units.max(1));
        // With few groups at once, a multiprocessor often has nothing to run.
        let at_once = (256 / registers).min((200 << 10) / local_bytes).min(groups);
        Some((groups * device.compute_units * steps) as f32 * STEP_BYTES * (1.1 + 0.9 / at_once as f32))
    }

    /// The cheapest shape for a graph that writes images like `dst`, and its cost.
    pub fn best(graph: &Graph, dst: &GpuMat) -> Option<(Self, f32)> {
        let (phases, [across, halo_rows]) = graph.phases();
        let has_warps = dst.buffer().device().description().ptx_architecture >= 70;
        let shapes = [(32, 8), (32, 4), (16, 8), (16, 4)].into_iter().flat_map(|(lanes, run)| {
            let halo_lanes = across.div_ceil(run);
            [8, 6, 4, 3, 2, 1].map(|rows| Self { lanes, run, rows, halo_lanes, halo_rows, has_warps })
        });
        let costs = shapes.filter_map(|tile| Some((tile, tile.cost(graph, &phases, dst)?)));
        costs.min_by(|a, b| a.1.total_cmp(&b.1))
    }
}
