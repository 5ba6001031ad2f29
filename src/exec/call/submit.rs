//! The ways in which an operation hands over its device work.

use super::Call;
use crate::error::{Error, Result};
use crate::exec::recording::Read;
use crate::exec::{loops, run};
use crate::mat::{GpuMat, Mat};
use crate::plan::{Batch, Expr, Launch, Library, Map, Stage, Tuned};
use crate::runtime::Access;
use crate::types::{Depth, Size};

impl Call<'_> {
    /// Queues a stage, or records it.
    pub fn submit(&mut self, stage: impl Into<Stage>) -> Result<()> {
        let stage = stage.into();
        if let (Stage::Map(outputs), false) = (&stage, self.device().description().doubles)
            && outputs.iter().any(|(expr, _)| expr.needs_doubles())
        {
            self.require_arithmetic(Depth::F64)?;
        }
        match &mut self.recorded {
            Some(recorded) => {
                if let Stage::Launch(launch) = &stage {
                    run::require_fit(launch, self.queue.device())?;
                }
                recorded.get_mut().stages.push(stage)
            }
            None => run::run(&stage, self.queue)?,
        }
        Ok(())
    }

    /// Submits a filter's `launch`, which writes all of `dst`. `window` may give the same as an expression, for a
    /// pipeline to fuse, and how many times as long that would take alone.
    pub fn submit_filter(
        &mut self,
        launch: Launch,
        dst: &GpuMat,
        window: impl FnOnce() -> Option<(Expr, f32)>,
    ) -> Result<()> {
        match (self.is_recording() && !dst.is_on_cpu()).then(window).flatten() {
            Some((expr, speedup)) => {
                run::require_fit(&launch, self.device())?;
                self.submit(Stage::Window(Box::new((Tuned { launch, speedup }, expr, dst.clone()))))
            }
            None => self.submit(launch),
        }
    }

    /// Submits the launches of a loop, in order. When the same loop comes again, it costs the driver one launch.
    pub fn submit_loop(&mut self, launches: Vec<Launch>) -> Result<()> {
        if self.is_recording() {
            return launches.into_iter().try_for_each(|launch| self.submit(launch));
        }
        loops::run(&launches, self.queue)
    }

    /// Records work on images that the caller holds, and that this call has not taken as inputs or outputs.
    pub fn record_foreign(&mut self, name: &'static str, work: Library) -> Result<()> {
        work.images.iter().try_for_each(|(image, _)| image.check_recordings(Access::Read, self.recording))?;
        for (image, access) in &work.images {
            self.note(|calls| match access {
                Access::Read => calls.reads.push(Read { name, array: image.clone().into(), image: image.clone() }),
                Access::Write => calls.writes.push(image.clone()),
            });
        }
        self.submit(Stage::Library(work))
    }

    /// Queues maps of which none reads what another writes. Those that are alike share launches. It cannot be recorded.
    pub fn submit_together(&mut self, maps: &[Map]) -> Result<()> {
        Batch::split(maps).try_for_each(|batch| {
            let bytes = batch.table();
            let row = || Mat::from_bytes(Size::new(bytes.len() as i32, 1), Depth::U8.channels(1), bytes);
            let table = self.table(&("batch", bytes), row)?;
            self.submit(batch.launch(&table))
        })
    }

    /// Runs `usual`, or `plainer` if a kernel of `usual` is too large for the device.
    pub fn or_plainer(
        &mut self,
        usual: impl FnOnce(&mut Self) -> Result<()>,
        plainer: impl FnOnce(&mut Self) -> Result<()>,
    ) -> Result<()> {
        match usual(self) {
            Err(Error::KernelTooLarge(_)) => plainer(self),
            done => done,
        }
    }
}
