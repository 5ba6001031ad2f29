//! One map on many sets of images, in one launch. The kernel finds each set's arguments in a table.

use std::sync::Arc;

use super::kernels::prelude::image::BatchImage;
use super::{Grid, Launch, Map, Param};
use crate::mat::GpuMat;
use crate::runtime::Access;

/// OpenCL cannot keep pointers in a table, so each allocation is a kernel parameter.
/// A batch kernel is compiled for one of these numbers of allocations.
const ALLOCATIONS: [usize; 2] = [16, 64];

/// The pixels for each compute unit from which a batch is large.
const LARGE_PER_UNIT: usize = 8192;

/// Maps that share one graph and one output size.
pub struct Batch<'a> {
    maps: &'a [Map],
    allocations: Vec<(GpuMat, Access)>,
    table: Vec<u8>,
}

impl<'a> Batch<'a> {
    /// Splits `maps` into as few batches as keep their order.
    pub fn split(mut maps: &'a [Map]) -> impl Iterator<Item = Self> {
        std::iter::from_fn(move || {
            let mut batch = Self { maps, allocations: Vec::new(), table: Vec::new() };
            let taken = maps.iter().take_while(|map| map.is_like(&maps[0]) && batch.add(map)).count();
            (batch.maps, maps) = maps.split_at(taken);
            (taken > 0).then_some(batch)
        })
    }

    /// Appends a map's arguments to the table, as the kernel's `Set`. Returns false if its allocations do not fit.
    fn add(&mut self, map: &Map) -> bool {
        let is_new = |image: &&GpuMat| !self.allocations.iter().any(|(known, _)| known.shares_memory(image));
        if self.allocations.len() + map.images.iter().filter(is_new).count() > ALLOCATIONS[1] {
            return false;
        }
        self.table.extend_from_slice(&map.values);
        for (index, image) in map.images.iter().enumerate() {
            let known = self.allocations.iter().position(|(known, _)| known.shares_memory(image));
            let allocation = known.unwrap_or_else(|| {
                self.allocations.push((image.clone(), Access::Read));
                self.allocations.len() - 1
            });
            if index >= map.graph.first_output() {
                self.allocations[allocation].1 = Access::Write;
            }
            let placed =
                BatchImage { layout: map.graph.layout_seen(index, image).into(), allocation: allocation as u64 };
            self.table.extend_from_slice(bytemuck::bytes_of(&placed));
        }
        true
    }

    /// The bytes that [`Self::launch`] needs on the device.
    pub fn table(&self) -> &[u8] {
        &self.table
    }

    /// The launch, given [`Self::table`] on the device.
    pub fn launch(&self, table: &GpuMat) -> Launch {
        let (first, leader) = (&self.maps[0], self.maps[0].graph.first_output());
        let (size, mut graph) = (first.graph.layout_seen(leader, &first.images[leader]).size, first.graph.clone());
        // Finding its set's arguments costs a work-item as much as a pixel does, so in a large batch it makes more.
        let units = table.buffer().device().description().compute_units;
        if graph.pixels == 2 && size.area() * self.maps.len() > units * LARGE_PER_UNIT {
            Arc::make_mut(&mut graph).pixels = 4;
        }
        let grid = graph.grid(size, self.maps.iter().any(|map| !map.images[leader].has_aligned_rows()));
        let count = ALLOCATIONS.into_iter().find(|&count| count >= self.allocations.len()).unwrap_or(ALLOCATIONS[1]);
        let mut launch = Launch::generated(graph, count, Grid::tiles(grid.groups, self.maps.len()));
        launch.add_value(grid.tiling);
        launch.add_image(table, Access::Read);
        let allocations = self.allocations.iter().cycle().take(count);
        launch.params.extend(allocations.map(|(image, access)| Param::Allocation(image.clone(), *access)));
        launch
    }
}
