//! A fused recording, with slots in place of the images that it was recorded on.
//!
//! Each image of a stage lies in a "storage": an input, an output or some other buffer. Steps read such another buffer
//! directly until one of them writes it. From then on a temporary replaces the buffer, unless it holds state.

use super::fusion::{Fused, Fusing, fuse};
use super::launch::Code;
use super::state::state_of;
use super::{Expr, Launch, Library, Map, Stage, temporaries};
use crate::error::{Error, Result, require};
use crate::mat::{GpuMat, Layout};
use crate::runtime::Access;

/// Identifies one of the images that a run works on.
#[derive(Clone, Copy, PartialEq, Eq)]
#[allow(missing_docs)]
pub enum Slot {
    Input(usize),
    Output(usize),
    /// One of [`Schedule::constants`].
    Constant(usize),
    /// One of [`Schedule::temporaries`].
    Temporary(usize),
}

/// An image of a step: the slot that holds it, and its layout at the time of recording.
#[derive(Clone, Copy)]
#[allow(missing_docs)]
pub struct Binding {
    pub slot: Slot,
    pub layout: Layout,
}

/// A stage without its images.
#[derive(Clone)]
#[allow(missing_docs)]
pub enum Work {
    Map(Map),
    Launch(Launch),
    Copy([GpuMat; 2]),
    Library(Library),
}

impl Work {
    /// The work's images, each with whether it is read or written. For a map, those that are read come first.
    pub fn images_mut(&mut self) -> Vec<(&mut GpuMat, Access)> {
        match self {
            Self::Map(map) => map.images_mut().collect(),
            Self::Launch(launch) => launch.images_mut().collect(),
            Self::Copy([from, to]) => vec![(from, Access::Read), (to, Access::Write)],
            Self::Library(library) => library.images.iter_mut().map(|(image, access)| (image, *access)).collect(),
        }
    }

    /// What a pipeline's description calls it.
    pub fn name(&self) -> String {
        match self {
            Self::Map(map) => map.name(),
            Self::Launch(launch) => launch.name(),
            Self::Copy(_) => "copy".into(),
            Self::Library(library) => library.name.to_string(),
        }
    }
}

/// One step of a run.
pub struct Step {
    /// What it does.
    pub work: Work,
    /// One for each of [`Work::images_mut`].
    pub bindings: Vec<Binding>,
    /// Why the step was not fused into the kernel before it.
    pub apart: Option<&'static str>,
    /// A tuned kernel suited the images that it was recorded on.
    pub is_tuned: bool,
}

impl Step {
    /// Its kernel, to compile but not to run, if a fused filter or reduction may make that too large for a device.
    pub fn large_kernel(&self) -> Option<Launch> {
        match &self.work {
            Work::Map(map) if map.has_windows() => {
                let grid = map.graph.grid(self.bindings[map.graph.first_output()].layout.size, false);
                Some(Launch::generated(map.graph.clone(), 0, grid))
            }
            Work::Launch(launch) if matches!(launch.code, Code::Fed(..)) => Some(launch.clone()),
            _ => None,
        }
    }
}

/// An input or an output, as it was recorded.
pub struct Port {
    /// The recorded layout. It gives the size and type, and the bindings' offsets are taken relative to it.
    pub layout: Layout,
    /// A step reshapes the image to other rows, so it must have no padding.
    pub needs_continuity: bool,
    /// The output's old pixels matter, because they are read or not all overwritten.
    pub keeps_pixels: bool,
}

/// All that a pipeline runs.
#[derive(Default)]
#[allow(missing_docs)]
pub struct Schedule {
    pub steps: Vec<Step>,
    pub inputs: Vec<Port>,
    pub outputs: Vec<Port>,
    /// Images that the recording read but that were not named as inputs. Each run reads their current pixels.
    pub constants: Vec<GpuMat>,
    /// Images that were not named, and that one run writes and the next run reads.
    pub state: Vec<GpuMat>,
    /// For each temporary, the layout of the largest view of it, which decides how much to allocate, and its last step.
    /// Images that are not needed at the same time share one.
    pub temporaries: Vec<(Layout, usize)>,
}

struct Storage {
    /// For an input or output, that image. For another buffer, every view of it that a stage uses.
    parts: Vec<GpuMat>,
    input: Option<usize>,
    output: Option<usize>,
    /// The slot that holds its pixels after its first write.
    moved_to: Option<Slot>,
}

impl Storage {
    fn is_named(&self) -> bool {
        self.input.or(self.output).is_some()
    }

    fn is_covered_by(&self, image: &GpuMat) -> bool {
        self.parts.iter().all(|part| image.contains(part))
    }
}

struct Scheduler {
    storages: Vec<Storage>,
    schedule: Schedule,
    /// For each temporary image, the layout of the view that ends last in it.
    temporaries: Vec<Layout>,
}

fn overlapping(name: &'static str) -> Error {
    Error::argument(
        name,
        "images that each hold every view of them that the recording uses",
        "one that a view sticks out of",
    )
}

impl Scheduler {
    fn name(&mut self, inputs: &[GpuMat], outputs: &[GpuMat]) -> Result<()> {
        let port = |image: &GpuMat| Port { layout: image.layout(), needs_continuity: false, keeps_pixels: false };
        let storage =
            |image: &GpuMat, input, output| Storage { parts: vec![image.clone()], input, output, moved_to: None };
        (self.schedule.inputs, self.schedule.outputs) =
            (inputs.iter().map(port).collect(), outputs.iter().map(port).collect());
        self.storages.extend(inputs.iter().enumerate().map(|(index, image)| storage(image, Some(index), None)));
        for (index, image) in outputs.iter().enumerate() {
            let mut shared = self.storages.iter_mut().filter(|storage| storage.parts[0].overlaps(image));
            match (shared.next(), shared.next()) {
                (None, _) => self.storages.push(storage(image, None, Some(index))),
                (Some(storage), None) if storage.output.is_none() && storage.parts[0].layout() == image.layout() => {
                    storage.output = Some(index)
                }
                _ => {
                    return Err(Error::argument(
                        "outputs",
                        "images that are an input or overlap no other",
                        format_args!("an overlap at {index}"),
                    ));
                }
            }
        }
        Ok(())
    }

    fn named_storage(&self, image: &GpuMat) -> Result<Option<usize>> {
        let named = || self.storages.iter().take_while(|storage| storage.is_named());
        let exact = named()
            .position(|storage| storage.parts[0].shares_memory(image) && storage.parts[0].layout() == image.layout());
        match (
            exact.or_else(|| named().position(|storage| storage.parts[0].contains(image))),
            named().find(|storage| storage.parts[0].overlaps(image)),
        ) {
            (None, Some(storage)) => Err(overlapping(if storage.input.is_some() { "inputs" } else { "outputs" })),
            (found, _) => Ok(found),
        }
    }

    /// The index of the storage that holds `image`.
    /// Outside the inputs and outputs, the image is added to its buffer's storage, which is created if needed.
    fn storage(&mut self, image: &GpuMat) -> Result<usize> {
        if let Some(index) = self.named_storage(image)? {
            return Ok(index);
        }
        let index = self
            .storages
            .iter()
            .position(|storage| !storage.is_named() && storage.parts[0].shares_memory(image))
            .unwrap_or_else(|| {
                self.storages.push(Storage { parts: Vec::new(), input: None, output: None, moved_to: None });
                self.storages.len() - 1
            });
        let parts = &mut self.storages[index].parts;
        if !parts.iter().any(|part| part.contains(image)) {
            parts.retain(|part| !image.contains(part));
            parts.push(image.clone());
        }
        Ok(index)
    }

    fn bind(&mut self, storage: usize, image: &GpuMat) -> Binding {
        let (Storage { input, output, moved_to, .. }, schedule) = (&self.storages[storage], &mut self.schedule);
        let slot = moved_to.or(input.map(Slot::Input)).or(output.map(Slot::Output)).unwrap_or_else(|| {
            let known = schedule
                .constants
                .iter()
                .position(|known| known.shares_memory(image) && known.layout() == image.layout());
            Slot::Constant(known.unwrap_or_else(|| {
                schedule.constants.push(image.clone());
                schedule.constants.len() - 1
            }))
        });
        let port = match slot {
            Slot::Input(index) => Some(&mut schedule.inputs[index]),
            Slot::Output(index) => Some(&mut schedule.outputs[index]),
            _ => None,
        };
        if let Some(port) = port {
            port.needs_continuity |= port.layout.place_of(image).is_none();
            port.keeps_pixels |= moved_to.is_none();
        }
        Binding { slot, layout: image.layout() }
    }

    /// Before a storage is first written, moves it to its output or to a temporary. Its pixels are copied there,
    /// unless the write replaces them all.
    fn redirect(&mut self, index: usize, is_replaced: bool) -> Result<()> {
        let Storage { parts, input, output, moved_to: None } = &self.storages[index] else { return Ok(()) };
        let (parts, input, output) = (parts.clone(), *input, *output);
        if input.or(output).is_none() && self.schedule.state.iter().any(|state| state.shares_memory(&parts[0])) {
            return Ok(());
        }
        let shared = self
            .storages
            .iter()
            .filter(|storage| storage.input.is_some() && storage.parts[0].overlaps(&parts[0]))
            .count()
            > 1;
        require!(!shared, "inputs", "images that overlap only if the recording does not write them", "an overlap");
        let target = output.map_or_else(|| Slot::Temporary(self.temporaries.len()), Slot::Output);
        match output {
            None => self.temporaries.extend(parts.iter().map(GpuMat::layout).max_by_key(Layout::end)),
            Some(output) => self.schedule.outputs[output].keeps_pixels |= input.is_none() && !is_replaced,
        }
        for part in parts.iter().filter(|_| !is_replaced && (input.is_some() || output.is_none())) {
            let bindings = vec![self.bind(index, part), Binding { slot: target, layout: part.layout() }];
            self.push(Work::Map(Map::new(&[(Expr::copy(part.pixel, part), part.clone())])), bindings, None);
        }
        self.storages[index].moved_to = Some(target);
        Ok(())
    }

    fn push(&mut self, mut work: Work, bindings: Vec<Binding>, apart: Option<&'static str>) {
        let is_tuned = matches!(&work, Work::Map(map) if matches!(map.tuned(), Ok(Some(_))));
        work.images_mut().into_iter().for_each(|(image, _)| *image = GpuMat::default());
        self.schedule.steps.push(Step { work, bindings, apart, is_tuned });
    }

    fn add(&mut self, Fused { stage, apart }: Fused) -> Result<()> {
        let overwrites = stage.overwrites();
        let mut work = match stage {
            Stage::Map(outputs) => Work::Map(Map::new(&outputs)),
            Stage::Window(forms) => Work::Launch(forms.0.launch),
            Stage::Launch(launch) => Work::Launch(launch),
            Stage::Copy(from, to) => Work::Copy([from, to]),
            Stage::Library(library) => Work::Library(library),
            Stage::Discard(image) => {
                let storage = self.storage(&image)?;
                return if self.storages[storage].is_covered_by(&image) {
                    self.redirect(storage, true)
                } else {
                    Ok(())
                };
            }
        };
        let images: Vec<(GpuMat, Access)> =
            work.images_mut().into_iter().map(|(image, access)| (image.clone(), access)).collect();
        let storages = images.iter().map(|(image, _)| self.storage(image)).collect::<Result<Vec<_>>>()?;
        let mut bindings = Vec::new();
        for (&storage, (image, access)) in storages.iter().zip(&images) {
            if *access == Access::Write {
                let written = storages
                    .iter()
                    .zip(&images)
                    .filter(|&(&other, (_, access))| other == storage && *access == Access::Write);
                let bytes: usize = written.map(|(_, (image, _))| image.rows() * image.row_bytes()).sum();
                // The outputs of one map never overlap, so they cover the image if their bytes add up to its size.
                let parts = &self.storages[storage].parts;
                self.redirect(
                    storage,
                    overwrites && parts.len() == 1 && bytes == parts[0].rows() * parts[0].row_bytes(),
                )?;
            }
            bindings.push(self.bind(storage, image));
        }
        self.push(work, bindings, apart);
        Ok(())
    }
}

impl Schedule {
    /// Plans a recording that reads `inputs` and writes `outputs`.
    /// `of_objects` are the state images of algorithm objects.
    pub fn new(
        stages: &[Stage],
        inputs: &[GpuMat],
        outputs: &[GpuMat],
        of_objects: Vec<GpuMat>,
        fusing: Fusing,
    ) -> Result<Self> {
        let touched: Vec<(GpuMat, Access)> = stages.iter().flat_map(Stage::images).collect();
        let is_touched =
            |image: &GpuMat, how| touched.iter().any(|(other, access)| *access == how && other.overlaps(image));
        if let Some(index) = inputs.iter().position(|input| !is_touched(input, Access::Read)) {
            return Err(Error::argument(
                "inputs",
                "images that the recording reads",
                format_args!("another at {index}"),
            ));
        }
        if let Some(index) = outputs.iter().position(|output| !is_touched(output, Access::Write)) {
            return Err(Error::argument(
                "outputs",
                "images that the recording writes",
                format_args!("another at {index}"),
            ));
        }
        let state = state_of(stages, &Vec::from_iter(inputs.iter().chain(outputs)), of_objects);
        require!(!outputs.is_empty() || !state.is_empty(), "outputs", "at least one image", "none");
        let fused = fuse(stages, &[outputs, &state].concat(), fusing);
        let mut scheduler =
            Scheduler { storages: Vec::new(), schedule: Self { state, ..Self::default() }, temporaries: Vec::new() };
        scheduler.name(inputs, outputs)?;
        for stage in fused.iter().map(|fused| &fused.stage) {
            stage.images().iter().try_for_each(|(image, _)| scheduler.storage(image).map(drop))?;
        }
        fused.into_iter().try_for_each(|fused| scheduler.add(fused))?;
        let Scheduler { mut schedule, temporaries, .. } = scheduler;
        schedule.temporaries = temporaries::share(&mut schedule.steps, &temporaries);
        Ok(schedule)
    }

    /// Whether an input may have any size: it is only ever the whole source of a resize to a fixed size.
    pub fn takes_any_size(&self, input: usize) -> bool {
        self.steps.iter().all(|step| {
            step.bindings.iter().enumerate().filter(|(_, binding)| binding.slot == Slot::Input(input)).all(
                |(image, binding)| {
                    binding.layout == self.inputs[input].layout
                        && matches!(&step.work, Work::Map(map) if map.takes_any_size(image))
                },
            )
        })
    }
}
