using System;
using System.Drawing;
using Emgu.CV.Structure;

namespace Emgu.CV;

/// <summary>What an operation can read: an image on a device or on the host, or where allowed a constant.</summary>
public interface IInputArray
{
    /// <summary>The array, as an argument to read.</summary>
    InputArray GetInputArray();
}

/// <summary>What an operation can write. It is given the size and type of the result unless it has them.</summary>
public interface IOutputArray : IInputArray
{
    /// <summary>The array, as an argument to write.</summary>
    OutputArray GetOutputArray();
}

/// <summary>A list of arrays to read.</summary>
public interface IInputArrayOfArrays : IInputArray
{
}

/// <summary>A list of arrays to write.</summary>
public interface IOutputArrayOfArrays : IOutputArray
{
}

/// <summary>What an operation can read and then write.</summary>
public interface IInputOutputArray : IInputArray, IOutputArray, IInputArrayOfArrays, IOutputArrayOfArrays
{
    /// <summary>The array, as an argument to read and write.</summary>
    InputOutputArray GetInputOutputArray();
}

/// <summary>An image, wherever its pixels are.</summary>
public interface IImage : IDisposable, IInputOutputArray, ICloneable
{
    /// <summary>The width and height.</summary>
    Size Size { get; }

    /// <summary>The handle that gpucv's C interface takes.</summary>
    IntPtr Ptr { get; }

    /// <summary>Channels in a pixel.</summary>
    int NumberOfChannels { get; }

    /// <summary>A new image for each channel.</summary>
    IImage[] Split();

    /// <summary>Writes an image file, in the format that its extension names.</summary>
    void Save(string fileName);

    /// <summary>Each channel's least and greatest value, and the first place of each.</summary>
    void MinMax(out double[] minValues, out double[] maxValues, out Point[] minLocations, out Point[] maxLocations);
}

/// <summary>An algorithm object.</summary>
public interface IAlgorithm
{
    /// <summary>The handle that gpucv's C interface takes.</summary>
    IntPtr AlgorithmPtr { get; }
}

/// <summary>A pixel of one colour space.</summary>
public interface IColor
{
    /// <summary>The channels, in the order in which an image stores them.</summary>
    MCvScalar MCvScalar { get; set; }

    /// <summary>The number of channels.</summary>
    int Dimension { get; }
}

/// <summary>Questions about any array.</summary>
public static class IInputArrayExtensions
{
    /// <summary>Whether the array is a UMat.</summary>
    public static bool IsUmat(this IInputArray arr) => arr.GetInputArray().IsUMat;
}
