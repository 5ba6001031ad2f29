//! Recorded calls, fused, to be run again on other images.

mod description;
mod replay;

use parking_lot::Mutex;

use self::replay::Replays;
use super::call::call_on;
use super::recording::{ListOutput, Named};
use super::state::RecordedState;
use super::{Call, Stream, run};
use crate::error::{Error, Result, require};
use crate::mat::{Array, Content, GpuMat, Layout, WatchedMat};
use crate::plan::{Binding, Expr, Fusing, Input, Port, Schedule, Slot, Stage, Step, Work};
use crate::runtime::{Access, Device};

/// Whether the device can run the kernels into which filters and reductions were fused.
fn fits(schedule: &Schedule, device: &Device) -> Result<bool> {
    let fits = |step: &Step| step.large_kernel().map_or(Ok(true), |launch| run::can_run(&launch, device));
    schedule.steps.iter().try_fold(true, |all, step| Ok(all && fits(step)?))
}

impl Stream {
    /// Ends the recording, even on failure, and returns a pipeline that computes `outputs` from `inputs` as the
    /// recorded calls would.
    pub fn end_recording(&self, inputs: &[Array], outputs: &[Array]) -> Result<Pipeline> {
        let recording = self.recording.lock().take();
        let recording =
            recording.ok_or_else(|| Error::argument("stream", "one that is recording", "one that is not"))?;
        let named_outputs = outputs.len();
        let Named { inputs, outputs, updated_inputs, lists } = recording.named(inputs, outputs)?;
        WatchedMat::fix_changed(&recording.calls.watched)?;
        let objects = recording.states()?;
        let of_objects = Vec::from_iter(objects.iter().flat_map(|state| state.images.iter().cloned()));
        let plan = |fusing| Schedule::new(&recording.calls.stages, &inputs, &outputs, of_objects.clone(), fusing);
        let mut schedule = plan(Fusing::All)?;
        if !fits(&schedule, self.device())? {
            schedule = plan(Fusing::Maps)?;
        }
        let any_size =
            (0..inputs.len()).map(|input| schedule.takes_any_size(input) && !updated_inputs.contains(&input)).collect();
        let constants = schedule.constants.iter().map(|image| image.clone().into()).collect();
        let turn = (!schedule.state.is_empty()).then(Mutex::default);
        Ok(Pipeline {
            device: self.device(),
            replays: Replays::of(&schedule),
            schedule,
            any_size,
            constants,
            named_outputs,
            updated_inputs,
            lists,
            objects,
            turn,
        })
    }
}

/// Recorded calls, fused. Any number of threads and streams of its device may run it at once.
pub struct Pipeline {
    device: &'static Device,
    schedule: Schedule,
    /// For each input, whether a run accepts it in any size.
    any_size: Vec<bool>,
    /// None if its steps are not queued as one sequence.
    replays: Option<Replays>,
    constants: Vec<Array>,
    /// How many of the schedule's outputs the caller gives.
    named_outputs: usize,
    /// The inputs that are written too. Each is an output of the schedule, after the caller's.
    updated_inputs: Vec<usize>,
    /// The outputs that are lists. Their counts are the schedule's last outputs.
    lists: Vec<ListOutput>,
    /// The states of the algorithm objects that it uses.
    objects: Vec<RecordedState>,
    /// Held while a run that updates state is queued, so that the steps of two runs do not mix.
    turn: Option<Mutex<()>>,
}

/// The images of one run.
struct Frame<'a> {
    inputs: &'a [GpuMat],
    outputs: &'a [GpuMat],
    temporaries: Vec<Option<GpuMat>>,
}

fn copy(call: &mut Call<'_>, from: impl Into<Input>, to: &GpuMat) -> Result<()> {
    call.submit(Stage::map(Expr::copy(to.pixel, from), to))
}

impl Pipeline {
    /// Runs the pipeline on `sets` sets of images.
    /// Each list holds all images of the first set, then the second, and so on.
    pub fn run(&self, inputs: &[Array], outputs: &[Array], sets: usize, stream: Option<&Stream>) -> Result<()> {
        let (each_in, each_out) = (self.schedule.inputs.len(), self.named_outputs);
        for (name, given, each) in [("inputs", inputs, each_in), ("outputs", outputs, each_out)] {
            let expected = format_args!("{sets} set(s) of {each} image(s)");
            require!(Some(given.len()) == each.checked_mul(sets), name, expected, given.len());
            let is_state = |array: &Array| match array.uncut().0 {
                Content::Device(image) => self.schedule.state.iter().any(|state| state.overlaps(&image)),
                _ => false,
            };
            let is_apart = self.turn.is_none() || !given.iter().any(is_state);
            require!(is_apart, name, "images other than those that the pipeline updates by itself", "one of those");
        }
        if self.turn.is_none() && self.objects.is_empty() && self.updated_inputs.is_empty() && self.lists.is_empty() {
            return self.run_sets(inputs, outputs, sets, stream);
        }
        // Each set may depend on what the one before it wrote.
        let _turn = self.turn.as_ref().map(Mutex::lock);
        let _objects = self.objects.iter().map(RecordedState::lock).collect::<Result<Vec<_>>>()?;
        (0..sets).try_for_each(|set| {
            let (inputs, outputs) = (&inputs[set * each_in..][..each_in], &outputs[set * each_out..][..each_out]);
            let updated = self.updated_inputs.iter().map(|&input| &inputs[input]);
            // If an updated input is also passed as an output, the output wins and the update goes to a spare image.
            let spare = |array: &Array| Array::from(GpuMat::empty(array.layout().pixel));
            let updated =
                updated.map(|array| if outputs.iter().any(|it| it.is(array)) { spare(array) } else { array.clone() });
            self.run_with_lists(inputs, outputs.iter().cloned().chain(updated).collect(), stream)
        })
    }

    /// Runs one set. Lists and their counts are written to new images, which the caller's arrays then get.
    fn run_with_lists(&self, inputs: &[Array], mut outputs: Vec<Array>, stream: Option<&Stream>) -> Result<()> {
        let fresh = || Array::from(GpuMat::default());
        let given = Vec::from_iter(self.lists.iter().map(|list| std::mem::replace(&mut outputs[list.image], fresh())));
        given.iter().try_for_each(|array| array.image("outputs").map(drop))?;
        outputs.resize_with(self.schedule.outputs.len(), fresh);
        self.run_sets(inputs, &outputs, 1, stream)?;
        self.lists.iter().zip(&given).try_for_each(|(list, array)| {
            call_on(Some(self.device), stream, |call| {
                let (image, count) =
                    (call.input("outputs", &outputs[list.image])?, call.input("outputs", &outputs[list.count])?);
                call.store_list("outputs", array, &image, list.along, &count)
            })
        })
    }

    fn run_sets(&self, inputs: &[Array], outputs: &[Array], sets: usize, stream: Option<&Stream>) -> Result<()> {
        let Schedule { inputs: in_ports, outputs: out_ports, .. } = &self.schedule;
        call_on(Some(self.device), stream, |call| {
            call.has_halves = true;
            call.require_running("record the pipeline's own calls instead")?;
            self.constants.iter().try_for_each(|constant| call.input("pipeline", constant).map(drop))?;
            self.schedule.state.iter().try_for_each(|state| state.check_recordings(Access::Write, None))?;
            let inputs = inputs
                .iter()
                .enumerate()
                .map(|(index, array)| self.input(call, index, array))
                .collect::<Result<Vec<_>>>()?;
            let ports = || out_ports.iter().cycle();
            let placed = outputs
                .iter()
                .zip(ports())
                .map(|(array, port)| Self::output(call, port, array))
                .collect::<Result<Vec<_>>>()?;
            let written = outputs
                .iter()
                .zip(ports())
                .zip(&placed)
                .map(|((array, port), placed)| Self::prepare(call, port, array, placed));
            let written = written.collect::<Result<Vec<_>>>()?;
            let frame = |set: usize| Frame {
                inputs: &inputs[set * in_ports.len()..][..in_ports.len()],
                outputs: &written[set * out_ports.len()..][..out_ports.len()],
                temporaries: vec![None; self.schedule.temporaries.len()],
            };
            match self.schedule.steps.as_slice() {
                [step @ Step { work: Work::Map(map), .. }]
                    if sets > 1 && !map.has_windows() && !(step.is_tuned && self.has_large_images()) =>
                {
                    self.run_together(call, step, (0..sets).map(frame))?
                }
                _ => (0..sets).try_for_each(|set| self.run_steps(call, frame(set)))?,
            }
            let mut apart = written.iter().zip(&placed).filter(|(written, placed)| !written.coincides(placed));
            apart.try_for_each(|(written, placed)| copy(call, written, placed))
        })
    }

    /// Whether the images are so large that a separate launch for each set adds little overhead.
    fn has_large_images(&self) -> bool {
        let ports = self.schedule.inputs.iter().chain(&self.schedule.outputs);
        ports.map(|port| port.layout.rows() * port.layout.row_bytes()).sum::<usize>() > 8 << 20
    }

    fn input(&self, call: &mut Call<'_>, index: usize, array: &Array) -> Result<GpuMat> {
        let (image, which) = (call.input("inputs", array)?, index % self.any_size.len());
        let Port { layout, needs_continuity, .. } = self.schedule.inputs[which];
        let fits = image.pixel == layout.pixel && (image.size == layout.size || self.any_size[which]);
        require!(fits, "inputs", format_args!("a {layout} image at {index}, as recorded"), image.layout());
        if image.is_continuous() || !needs_continuity {
            return Ok(image);
        }
        let packed = call.continuous_temporary(image.size, image.pixel)?;
        copy(call, &image, &packed).map(|()| packed)
    }

    fn output(call: &mut Call<'_>, port: &Port, array: &Array) -> Result<GpuMat> {
        let Layout { size, pixel, .. } = port.layout;
        if port.layout.is_continuous() {
            call.continuous_output("outputs", array, size, pixel)
        } else {
            call.output("outputs", array, size, pixel)
        }
    }

    /// The image that the steps write for an output: `placed`, or a continuous temporary if they need one.
    /// It holds the output's old pixels if those matter.
    fn prepare(call: &mut Call<'_>, port: &Port, array: &Array, placed: &GpuMat) -> Result<GpuMat> {
        let Layout { size, pixel, .. } = port.layout;
        let must_pack = port.needs_continuity && !placed.is_continuous();
        let written = if must_pack { call.continuous_temporary(size, pixel)? } else { placed.clone() };
        if port.keeps_pixels {
            match call.previous("outputs", array, size, pixel)? {
                Some(previous) if previous.coincides(&written) => {}
                Some(previous) => copy(call, &previous, &written)?,
                None => copy(call, Input::all(pixel.depth, 0.0), &written)?,
            }
        }
        Ok(written)
    }

    fn image(&self, call: &Call<'_>, frame: &mut Frame<'_>, Binding { slot, layout }: Binding) -> Result<GpuMat> {
        let (given, recorded) = match slot {
            Slot::Constant(index) => return Ok(self.schedule.constants[index].clone()),
            Slot::Temporary(index) => {
                let whole = frame.temporaries[index]
                    .take()
                    .map_or_else(|| call.allocate(self.schedule.temporaries[index].0), Ok)?;
                return Ok(frame.temporaries[index].insert(whole).with_layout(layout));
            }
            Slot::Input(index) => (&frame.inputs[index], self.schedule.inputs[index].layout),
            Slot::Output(index) => (&frame.outputs[index], self.schedule.outputs[index].layout),
        };
        Ok(match recorded.place_of(&layout) {
            _ if layout == recorded => given.clone(),
            Some((row, byte)) => {
                given.with_layout(Layout { offset: given.offset + row * given.step + byte, step: given.step, ..layout })
            }
            None => given.with_layout(Layout { offset: given.offset + (layout.offset - recorded.offset), ..layout }),
        })
    }

    fn bound(&self, call: &Call<'_>, frame: &mut Frame<'_>, step: &Step) -> Result<Work> {
        let mut work = step.work.clone();
        for ((image, _), &binding) in work.images_mut().into_iter().zip(&step.bindings) {
            *image = self.image(call, frame, binding)?;
        }
        Ok(work)
    }

    /// A step on the images of `frame`.
    fn stage(&self, call: &Call<'_>, frame: &mut Frame<'_>, step: &Step) -> Result<Stage> {
        Ok(match self.bound(call, frame, step)? {
            Work::Map(mut map) => Stage::Launch(match map.tuned()? {
                Some(launch) if run::can_run(&launch, self.device)? => launch,
                _ => map.refresh().map(|()| map.into_launch())?,
            }),
            Work::Launch(launch) => Stage::Launch(launch),
            Work::Copy([from, to]) => Stage::Copy(from, to),
            Work::Library(library) => Stage::Library(library),
        })
    }

    fn run_steps(&self, call: &mut Call<'_>, mut frame: Frame<'_>) -> Result<()> {
        if self.replay(call, &mut frame)? {
            return Ok(());
        }
        for (index, step) in self.schedule.steps.iter().enumerate() {
            let stage = self.stage(call, &mut frame, step)?;
            call.submit(stage)?;
            let finished = frame.temporaries.iter_mut().zip(&self.schedule.temporaries).filter(|(_, it)| it.1 == index);
            finished.for_each(|(temporary, _)| *temporary = None);
        }
        Ok(())
    }

    fn run_together<'a>(
        &self,
        call: &mut Call<'_>,
        step: &Step,
        frames: impl Iterator<Item = Frame<'a>>,
    ) -> Result<()> {
        let mut maps = Vec::new();
        for mut frame in frames {
            if let Work::Map(mut map) = self.bound(call, &mut frame, step)? {
                map.refresh()?;
                maps.push(map);
            }
        }
        call.submit_together(&maps)
    }
}
