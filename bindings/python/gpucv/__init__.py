"""GPU image processing on CUDA and OpenCL. `gpucv.cuda` has the names of OpenCV's `cv2.cuda`."""

from . import _calls, _loans, _native, _nvrtc
from . import cuda as cuda
from . import ocl as ocl
from ._errors import error as error
from ._files import imdecode as imdecode
from ._files import imencode as imencode
from ._files import imread as imread
from ._files import imwrite as imwrite
from ._generated.constants import *  # noqa: F403
from ._generated.library import *  # noqa: F403
from ._gpu_mat import GpuMat as GpuMat
from ._install import install as install
from ._lists import DMatch as DMatch
from ._lists import KeyPoint as KeyPoint
from ._pipeline import Pipeline as Pipeline
from ._preprocess import Preprocessed as Preprocessed
from ._preprocess import Tensor as Tensor
from ._preprocess import preprocess as preprocess
from ._streams import Stream as Stream
from ._type_codes import *  # noqa: F403
from ._types import CV_MAKETYPE as CV_MAKETYPE

_native.connect_helpers(_calls)
_nvrtc.add_folders()

__version__ = _native.gpucv_version()


def trimMemory() -> None:
    """Gives the device memory that is kept for reuse back to the drivers, and borrowed arrays back to their owners."""
    _native.gpucv_trim_memory()
    _loans.return_all()
