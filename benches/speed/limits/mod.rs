//! Wide windows and thin shapes. No peer was timed on these: they are compared with their floors.

mod geometry;
mod linear;
mod rank;
mod reductions;

use crate::workloads::Workload;

pub fn workloads() -> Vec<Workload> {
    let families = [linear::workloads, rank::workloads, reductions::workloads, geometry::workloads];
    families.iter().flat_map(|workloads| workloads()).collect()
}
