using System;
using System.Linq;
using System.Runtime.InteropServices;
using Emgu.CV.CvEnum;
using Emgu.CV.Structure;

namespace GpuCV.Interop;

/// <summary>The managed types of the depths, and single pixels in host memory.</summary>
internal static unsafe class Elements
{
    private static readonly Type[] Types =
    [
        typeof(byte), typeof(sbyte), typeof(ushort), typeof(short), typeof(int), typeof(float), typeof(double),
#if NET
        typeof(Half),
#else
        typeof(ushort),
#endif
    ];

    private static readonly int[] Sizes = [.. Types.Select(Marshal.SizeOf)];

    public static bool IsDepth(DepthType depth) => (uint)depth < Types.Length;

    public static int Bytes(DepthType depth) => Sizes[Index(depth)];

    public static Type TypeOf(DepthType depth) => Types[Index(depth)];

    public static DepthType DepthOf(Type type)
    {
        int index = Array.IndexOf(Types, type);
        Errors.Require(index >= 0, "depth", "byte, sbyte, ushort, short, int, float, double or Half", type);
        return (DepthType)index;
    }

    /// <summary>The bytes in an array of numbers, or of structs of numbers.</summary>
    public static long ByteCount(Array array)
    {
        Type type = array.GetType().GetElementType();
        bool isPlain = type.IsValueType && !type.IsEnum && type != typeof(bool) && type != typeof(char);
        Errors.Require(isPlain, "data", "an array of numbers, or of structs of numbers", array.GetType());
        return array.LongLength * Marshal.SizeOf(type);
    }

    public static MCvScalar Read(IntPtr pixel, DepthType depth, int channels)
    {
        MCvScalar value = default;
        for (int i = 0; i < channels; i++)
        {
            (&value.V0)[i] = depth switch
            {
                DepthType.Cv8U => ((byte*)pixel)[i],
                DepthType.Cv8S => ((sbyte*)pixel)[i],
                DepthType.Cv16U => ((ushort*)pixel)[i],
                DepthType.Cv16S => ((short*)pixel)[i],
                DepthType.Cv32S => ((int*)pixel)[i],
                DepthType.Cv32F => ((float*)pixel)[i],
                DepthType.Cv64F => ((double*)pixel)[i],
                _ => ValueOfHalf(((ushort*)pixel)[i]),
            };
        }
        return value;
    }

    // .NET Framework has no Half.
    private static double ValueOfHalf(int bits)
    {
        int exponent = (bits >> 10) & 31, fraction = bits & 1023;
        double magnitude = exponent switch
        {
            0 => fraction * Math.Pow(2, -24),
            31 => fraction == 0 ? double.PositiveInfinity : double.NaN,
            _ => (1024 + fraction) * Math.Pow(2, exponent - 25),
        };
        return bits >= 0x8000 ? -magnitude : magnitude;
    }

    private static int Index(DepthType depth)
    {
        Errors.Require(IsDepth(depth), nameof(depth), "a depth from Cv8U to Cv16F", depth);
        return (int)depth;
    }
}
