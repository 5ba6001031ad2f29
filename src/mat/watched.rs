//! A small host image that a pipeline reads again at each run.

use std::sync::Arc;

use parking_lot::Mutex;

use super::Mat;
use crate::error::Result;

enum Source {
    /// Memory of our own, which this keeps alive.
    Owned(Mat),
    /// A caller's memory, which may be read only while the flag is locked and true.
    Borrowed { view: Mat, is_valid: Arc<Mutex<bool>> },
    /// The numbers no longer change.
    Fixed,
}

/// The current elements of a Mat, read again on each request.
///
/// A caller may free borrowed memory once its Mat is released. From then on the elements keep the values last read.
pub struct WatchedMat(Mutex<(Source, Vec<f64>)>);

impl WatchedMat {
    /// Starts to watch a Mat that is not empty.
    pub fn new(mat: &Mat) -> Result<Self> {
        let source = match mat.storage.as_ref().and_then(|memory| memory.loan.clone()) {
            // The view is read only while the original is alive.
            Some(is_valid) => {
                let layout = super::Layout { offset: 0, ..mat.layout() };
                Source::Borrowed { view: unsafe { Mat::borrow(mat.first_pixel(), layout) }?, is_valid }
            }
            None => Source::Owned(mat.clone()),
        };
        Ok(Self(Mutex::new((source, mat.to_numbers()?))))
    }

    /// The elements now, row by row.
    pub fn numbers(&self) -> Result<Vec<f64>> {
        let (source, last) = &mut *self.0.lock();
        match source {
            Source::Owned(mat) => *last = mat.to_numbers()?,
            Source::Borrowed { view, is_valid } => {
                let is_valid = is_valid.lock();
                if *is_valid {
                    *last = view.to_numbers()?;
                }
            }
            Source::Fixed => {}
        }
        Ok(last.clone())
    }

    fn address(&self) -> Option<*mut u8> {
        match &self.0.lock().0 {
            Source::Owned(mat) | Source::Borrowed { view: mat, .. } => Some(mat.first_pixel()),
            Source::Fixed => None,
        }
    }

    /// Stops watching each Mat that has changed since one of `all` first read it.
    /// Each watcher keeps the values it read.
    ///
    /// The caller gave such a Mat new values between recorded calls, which a run of the pipeline cannot repeat.
    pub fn fix_changed(all: &[Arc<Self>]) -> Result<()> {
        let first: Vec<Vec<f64>> = all.iter().map(|watched| watched.0.lock().1.clone()).collect();
        let mut changed = Vec::new();
        for (watched, first) in all.iter().zip(&first) {
            changed.extend((watched.numbers()? != *first).then(|| watched.address()));
        }
        for (watched, first) in all.iter().zip(first).filter(|(watched, _)| changed.contains(&watched.address())) {
            *watched.0.lock() = (Source::Fixed, first);
        }
        Ok(())
    }
}
