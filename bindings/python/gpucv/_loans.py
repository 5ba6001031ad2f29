"""Keeps other libraries' device memory alive until the device has finished with it, without waiting."""

import collections
import sys

from . import _errors, _native


class Loan(_native.Handle):
    """Holds the owner of the memory under a GpuMat. When the last such GpuMat goes, the loan starts to end."""

    def __del__(self) -> None:
        # A loan that is not put back here is released, which waits for the device.
        if not sys.is_finalizing() and not _is_over(self):
            # Each new loan checks a few old ones, so their number stays near that of the unfinished ones.
            _return_some(4)
            _ending.append(self)


# The loans whose memory the device, a pipeline or an algorithm object still needs.
_ending: collections.deque[Loan] = collections.deque()


def _is_over(loan: Loan) -> bool:
    try:
        return _native.gpucv_loan_is_over(loan, loan._stream)
    except _errors.error:
        # The device is lost, or this is a forked child. Nothing runs any more.
        return True


def _return_some(patience: int) -> None:
    """Drops the loans that are over, oldest first, until it has met `patience` that are not."""
    for _ in range(len(_ending)):
        try:
            loan = _ending.popleft()
        except IndexError:
            # Another thread took the last.
            return
        if not _is_over(loan):
            _ending.append(loan)
            patience -= 1
            if not patience:
                return


def return_all() -> None:
    """Drops every loan that is over."""
    if _ending:
        _return_some(len(_ending))
