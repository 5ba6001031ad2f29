//! What a pipeline says of itself.

use std::fmt::Write;

use super::Pipeline;
use crate::plan::{Schedule, Work};

impl Pipeline {
    /// A text that lists the inputs and outputs, the functions fused into each kernel, and why each fusion stopped.
    pub fn describe(&self) -> String {
        let Schedule { steps, inputs, outputs, constants, temporaries, .. } = &self.schedule;
        let mut text = format!(
            "{} step(s), {} temporary image(s), {} constant image(s)\n",
            steps.len(),
            temporaries.len(),
            constants.len()
        );
        for (index, (port, any_size)) in inputs.iter().zip(&self.any_size).enumerate() {
            writeln!(text, "input {index}: {}{}", port.layout, if *any_size { ", or any other size" } else { "" }).ok();
        }
        for (index, port) in outputs[..self.named_outputs].iter().enumerate() {
            let limit = if self.lists.iter().any(|list| list.image == index) { "a list of up to " } else { "" };
            writeln!(text, "output {index}: {limit}{}", port.layout).ok();
        }
        for input in &self.updated_inputs {
            writeln!(text, "updates input {input}").ok();
        }
        for image in &self.schedule.state {
            writeln!(text, "updates a {} image of its own", image.layout()).ok();
        }
        for (index, step) in steps.iter().enumerate() {
            let apart = match (&step.work, index.checked_sub(1).map(|before| &steps[before].work)) {
                (_, None) => None,
                _ if step.apart.is_some() => step.apart,
                (Work::Map(_), Some(Work::Map(_))) => Some("one of them copies an image that is written in part"),
                (Work::Map(_), _) => Some("that is a kernel of its own"),
                _ => Some("it is a kernel of its own"),
            };
            let reason = apart.map(|reason| format!(" (not joined to the step before: {reason})")).unwrap_or_default();
            let tuned = if step.is_tuned { ", tuned" } else { "" };
            writeln!(text, "step {}: {}{tuned}{reason}", index + 1, step.work.name()).ok();
        }
        text
    }
}
