using Emgu.CV.Util;
using GpuCV.Interop;

// A program that has code for what gpucv lacks, and does not run it, must still compile. Those classes stay Emgu CV's.
// These members take the place of the ones that name its GpuMat or are in its CudaInvoke.
namespace Emgu.CV.Cuda
{
    public static partial class CudaInvoke
    {
        /// <summary>Throws: gpucv has no video codecs.</summary>
        public static bool NextFrame(this CudaVideoReader reader, GpuMat frame, Stream stream = null) =>
            throw Absent("CudaVideoReader.NextFrame", "video codecs");

        /// <summary>Throws: gpucv has no optical flow in NVIDIA's hardware.</summary>
        public static void Calc(
            this INvidiaOpticalFlow nvidiaOpticalFlow, IInputArray inputImage, IInputArray referenceImage,
            IInputOutputArray flow, Stream stream = null, IInputArray hint = null, IOutputArray cost = null) =>
            throw Absent("CudaInvoke.Calc", "optical flow in NVIDIA's hardware");

        private static CvException Absent(string member, string what) =>
            Errors.Unsupported($"{member}: gpucv has no {what}");
    }
}

#if !EMGU_4_5_2_OR_GREATER
namespace Emgu.CV.CvEnum
{
    /// <summary>How components are labelled. Later versions of Emgu CV have this themselves.</summary>
    public enum ConnectedComponentsAlgorithmsTypes
    {
        /// <summary>The one method that there is.</summary>
        Default = -1,
    }
}
#endif
