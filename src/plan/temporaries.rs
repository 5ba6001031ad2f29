//! Lets the temporary images of a pipeline share memory, where they are not needed at the same time.

use super::{Slot, Step};
use crate::mat::Layout;

fn allocated(layout: &Layout) -> usize {
    layout.offset + layout.rows() * layout.step
}

/// Renumbers the temporary `images` in `steps` by the buffers that hold them. Gives each buffer's layout and last step.
pub fn share(steps: &mut [Step], images: &[Layout]) -> Vec<(Layout, usize)> {
    let mut last_steps = vec![0; images.len()];
    for (index, step) in steps.iter().enumerate() {
        for binding in &step.bindings {
            if let Slot::Temporary(image) = binding.slot {
                last_steps[image] = index;
            }
        }
    }
    let (mut buffers, mut buffer_of) = (Vec::<(Layout, usize)>::new(), vec![None; images.len()]);
    for (index, step) in steps.iter_mut().enumerate() {
        for binding in &mut step.bindings {
            let Slot::Temporary(image) = &mut binding.slot else { continue };
            let (layout, last_step) = (images[*image], last_steps[*image]);
            *image = *buffer_of[*image].get_or_insert_with(|| {
                let free = (0..buffers.len()).filter(|&buffer| buffers[buffer].1 < index);
                let nearest = free.min_by_key(|&buffer| allocated(&buffers[buffer].0).abs_diff(allocated(&layout)));
                let buffer = nearest.unwrap_or_else(|| {
                    buffers.push((layout, 0));
                    buffers.len() - 1
                });
                buffers[buffer] = (std::cmp::max_by_key(buffers[buffer].0, layout, allocated), last_step);
                buffer
            });
        }
    }
    buffers
}
