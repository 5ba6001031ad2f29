//! Tuned kernels: launches that give exactly the result of a map in less time, but cannot be fused.
//!
//! An operation attaches one to its expression. The tuned kernel is used whenever that expression ends up alone in its
//! kernel: in a direct call, and in a pipeline after fusion.

use std::cell::Cell;
use std::sync::Arc;

use super::expr::Application;
use super::{Expr, Launch, Operand};
use crate::mat::GpuMat;

/// A launch that does the work of an expression.
#[derive(Clone)]
pub struct Tuned {
    /// The launch.
    pub launch: Launch,
    /// About how many times as long the expression's own kernel takes. Fusion weighs this against what it would save.
    pub speedup: f32,
}

/// Gives the tuned kernel for an expression's operands and its output, if one suits those images.
pub(super) type Tuner = Arc<dyn Fn(&[Operand], &GpuMat) -> Option<Tuned> + Send + Sync>;

thread_local! {
    static IS_OFF: Cell<bool> = const { Cell::new(false) };
}

/// Runs `work` with only the general kernels on this thread, for tests and benchmarks that compare the two.
pub fn without_tuned_kernels<T>(work: impl FnOnce() -> T) -> T {
    let before = IS_OFF.replace(true);
    let result = work();
    IS_OFF.set(before);
    result
}

impl Application {
    /// Whether the function has a tuner, and none of its operands is another expression.
    pub fn may_be_tuned(&self) -> bool {
        let is_computed = |operand: &Operand| match operand {
            Operand::Sampled(..) => operand.image().is_none(),
            other => matches!(other, Operand::Expr(_)),
        };
        self.tuner.is_some() && !self.operands.iter().any(is_computed)
    }

    pub fn tuned(&self, dst: &GpuMat) -> Option<Tuned> {
        self.tuner.as_ref().filter(|_| self.may_be_tuned() && !IS_OFF.get())?(&self.operands, dst)
    }
}

impl Expr {
    /// Offers a tuned kernel for GPUs. `tuner` is asked at each launch, since a pipeline runs on other images.
    pub fn with_tuner(self, tuner: impl Fn(&[Operand], &GpuMat) -> Option<Tuned> + Send + Sync + 'static) -> Self {
        self.with_any_tuner(move |operands, dst| if dst.is_on_cpu() { None } else { tuner(operands, dst) })
    }

    /// Like `with_tuner`, for a tuner that has kernels for CPUs too.
    pub fn with_any_tuner(
        mut self,
        tuner: impl Fn(&[Operand], &GpuMat) -> Option<Tuned> + Send + Sync + 'static,
    ) -> Self {
        Arc::make_mut(&mut self.0).tuner = Some(Arc::new(tuner));
        self
    }

    /// The tuned kernel that writes these outputs, if they are one expression that has one.
    pub fn tuned(outputs: &[(Self, GpuMat)]) -> Option<Tuned> {
        let [(expr, dst)] = outputs else { return None };
        expr.0.tuned(dst)
    }
}
