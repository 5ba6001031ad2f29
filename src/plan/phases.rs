//! The phases of a kernel that has windows. Phase 0 makes the sources of the first windows. Each later phase applies
//! windows to what the one before it left in local memory, and the last writes the outputs.

use super::Window;
use super::graph::{Graph, Link, Origin};
use crate::types::BorderType;

/// A source of windows in local memory, with its border.
pub(super) struct Held {
    pub origin: Origin,
    /// As far as any of its windows reaches.
    pub reach: [u8; 2],
    pub borders: [BorderType; 2],
    /// The field that holds the pixel of a constant border.
    pub outside: u16,
}

/// A node that is a window.
pub(super) struct Applied {
    pub node: u16,
    pub window: Window,
    /// Its source, among the phase's `held`.
    pub source: usize,
}

#[derive(Default)]
pub(super) struct Phase {
    pub held: Vec<Held>,
    pub windows: Vec<Applied>,
    /// What it makes: the outputs in the last phase, and otherwise what stays in registers for later ones.
    pub results: Vec<Origin>,
    /// What it has without computing: all windows so far, and what is held.
    pub given: Vec<Origin>,
    /// All that it loads, is given or computes, at a work-item's own pixels.
    pub needed: Vec<Origin>,
}

impl Phase {
    fn add(&mut self, node: u16, origin: Origin, window: Window, outside: u16) {
        let Window { reach, borders, .. } = window;
        // Constant borders may differ in their values, which the graph does not know.
        let is_shared =
            |held: &Held| (held.origin, held.borders) == (origin, borders) && !borders.contains(&BorderType::Constant);
        let source = self.held.iter().position(is_shared).unwrap_or_else(|| {
            self.held.push(Held { origin, reach, borders, outside });
            self.held.len() - 1
        });
        self.held[source].reach = [0, 1].map(|axis| self.held[source].reach[axis].max(reach[axis]));
        self.windows.push(Applied { node, window, source });
    }

    pub fn applies(&self, origin: Origin) -> bool {
        self.windows.iter().any(|applied| Origin::Node(applied.node) == origin)
    }

    /// The images that it loads.
    pub fn loaded(&self) -> impl Iterator<Item = usize> + Clone {
        self.needed.iter().filter(|origin| !self.given.contains(origin)).filter_map(|origin| match origin {
            Origin::Image(image) => Some(*image as usize),
            Origin::Node(_) => None,
        })
    }
}

impl Graph {
    /// The phases, and how far the outputs depend on the inputs around them, across and down.
    pub(super) fn phases(&self) -> (Vec<Phase>, [usize; 2]) {
        // For each node: its phase, and its reach across and down through all windows before it.
        let (mut depths, mut phases) = (Vec::<[usize; 3]>::new(), vec![Phase::default()]);
        let deepest = |a: [usize; 3], b: [usize; 3]| [0, 1, 2].map(|k| a[k].max(b[k]));
        for (index, node) in (0..).zip(&self.nodes) {
            let depth_of = |origin| if let Origin::Node(used) = origin { depths[used as usize] } else { [0; 3] };
            let through = |link: &Link| match *link {
                Link::Pixel(origin) => depth_of(origin),
                Link::Window(origin, Window { reach, .. }, _) => {
                    [0, 1, 2].map(|k| depth_of(origin)[k] + [1, reach[0], reach[1]][k] as usize)
                }
                _ => [0; 3],
            };
            let depth = node.links.iter().map(through).fold([0; 3], deepest);
            if let Some(&Link::Window(origin, window, outside)) = node.links.first() {
                phases.resize_with(phases.len().max(depth[0] + 1), Phase::default);
                phases[depth[0]].add(index, origin, window, outside);
            }
            depths.push(depth);
        }
        let windows = Vec::from_iter(phases.iter().flat_map(|phase| &phase.windows).map(|it| Origin::Node(it.node)));
        // From the last phase back: what the phase after it holds, and the windows' results that later ones still need.
        let (mut wanted, mut kept) = (self.results(), Vec::new());
        for phase in phases.iter_mut().rev() {
            wanted.extend(kept.iter().filter(|origin| phase.applies(**origin)));
            for origin in wanted {
                if !phase.results.contains(&origin) {
                    phase.results.push(origin);
                }
            }
            wanted = phase.held.iter().map(|held| held.origin).collect();
            phase.given = [&windows[..], &wanted].concat();
            phase.needed = self.needed(&phase.results, &phase.given);
            let is_earlier =
                |origin: &&Origin| windows.contains(origin) && !phase.applies(**origin) && !wanted.contains(origin);
            kept.extend(phase.needed.iter().filter(is_earlier));
        }
        let [_, across, down] = depths.into_iter().fold([0; 3], deepest);
        (phases, [across, down])
    }
}
