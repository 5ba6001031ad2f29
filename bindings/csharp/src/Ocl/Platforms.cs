using System.Linq;
using Emgu.CV.CvEnum;
using Emgu.CV.Util;

namespace Emgu.CV.Ocl;

public partial class PlatformInfo
{
    /// <summary>Its name.</summary>
    public override string ToString() => Name;
}

public static partial class OclInvoke
{
    /// <summary>The platforms; none without a loader or a driver.</summary>
    public static VectorOfOclPlatformInfo GetPlatformsInfo()
    {
        var platforms = new VectorOfOclPlatformInfo();
        foreach (int index in Enumerable.Range(0, PlatformInfo.Count()))
        {
            using var platform = PlatformInfo.At(index);
            platforms.Push(platform);
        }
        return platforms;
    }

    /// <summary>A pixel's type in OpenCL C, such as <c>float4</c>.</summary>
    public static string TypeToString(DepthType depthType, int channels = 1) => TypeToStr((int)depthType, channels);
}
