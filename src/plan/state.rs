//! Finds the images in which a recording carries something over from one run to the next.

use super::Stage;
use crate::mat::GpuMat;
use crate::runtime::Access;

/// The images that `stages` write in any allocation that holds state.
/// `named` images are left out, since the caller passes them to each run.
///
/// An image holds state if it is in `carried`, or if a stage reads pixels of it that no earlier stage wrote, and that
/// stage or a later one writes them.
pub fn state_of(stages: &[Stage], named: &[&GpuMat], mut carried: Vec<GpuMat>) -> Vec<GpuMat> {
    let is_named = |image: &GpuMat| named.iter().any(|other| other.overlaps(image));
    let (mut written, mut old) = (Vec::<GpuMat>::new(), Vec::<GpuMat>::new());
    let add = |list: &mut Vec<GpuMat>, image: &GpuMat| {
        if !list.iter().any(|known| known.contains(image)) {
            list.push(image.clone());
        }
    };
    for stage in stages {
        let touched: Vec<_> = stage.images().into_iter().filter(|(image, _)| !is_named(image)).collect();
        for (image, access) in &touched {
            if (*access == Access::Read || !stage.overwrites()) && !image.is_covered_by(written.iter()) {
                add(&mut old, image);
            }
        }
        for (image, _) in touched.iter().filter(|(_, access)| *access == Access::Write) {
            if old.iter().any(|read| read.overlaps(image)) {
                add(&mut carried, image);
            }
            add(&mut written, image);
        }
    }
    written.retain(|image| carried.iter().any(|other| other.shares_memory(image)));
    written
}
