using System;
using System.Drawing;
using System.Runtime.InteropServices;
using Emgu.CV.CvEnum;
using Emgu.Util;

namespace Emgu.CV.Util;

/// <summary>A list of numbers or points on the host, which calls see as an image of one row.</summary>
public abstract class VectorOf<T> : UnmanagedObject, IInputOutputArray
    where T : unmanaged
{
    private readonly Mat _row = new();
    private readonly DepthType _depth;
    private readonly int _channels;

    private protected VectorOf(DepthType depth, int channels, T[] values)
    {
        (_depth, _channels, _ptr) = (depth, channels, _row.Ptr);
        GC.SuppressFinalize(this);
        Push(values);
    }

    /// <summary>Bytes in one item.</summary>
    public static int SizeOfItemInBytes => Marshal.SizeOf<T>();

    /// <summary>The number of items.</summary>
    public int Size => checked((int)(Items.Info.ByteCount / SizeOfItemInBytes));

    /// <summary>The first item's address, until the list changes.</summary>
    public IntPtr StartAddress => _row.DataPointer;

    private Mat Items => _row.IsEmpty || _row.Depth == _depth
        ? _row
        : throw CvException.Argument(GetType().Name, $"a result of {_depth}", _row.Shape);

    /// <summary>One item.</summary>
    public unsafe T this[int index]
    {
        get
        {
            CvException.Require((uint)index < Size, nameof(index), "an index below Size", index);
            T item = ((T*)StartAddress)[index];
            GC.KeepAlive(this);
            return item;
        }
    }

    /// <summary>A copy of the items.</summary>
    public T[] ToArray()
    {
        var items = new T[Size];
        _row.ReadInto(items);
        return items;
    }

    /// <summary>Appends copies of the values.</summary>
    public void Push(T[] value)
    {
        T[] items = [.. ToArray(), .. CvException.NotNull(value, nameof(value))];
        _row.Create(1, items.Length, _depth, _channels);
        _row.WriteFrom(items);
    }

    /// <summary>Removes all items.</summary>
    public void Clear() => _row.Create(0, 0, _depth, _channels);

    /// <inheritdoc/>
    public InputArray GetInputArray() => _row.GetInputArray();

    /// <inheritdoc/>
    public OutputArray GetOutputArray() => _row.GetOutputArray();

    /// <inheritdoc/>
    public InputOutputArray GetInputOutputArray() => _row.GetInputOutputArray();

    /// <inheritdoc/>
    protected override void ReleaseManagedResources() => _row.Dispose();
}

/// <summary>A list with a copy of some bytes.</summary>
public class VectorOfByte(byte[] values) : VectorOf<byte>(DepthType.Cv8U, 1, values)
{
    /// <summary>A list of zeros, empty unless it is given a size.</summary>
    public VectorOfByte(int size = 0)
        : this(new byte[size])
    {
    }
}

/// <summary>A list with a copy of some integers.</summary>
public class VectorOfInt(int[] values) : VectorOf<int>(DepthType.Cv32S, 1, values)
{
    /// <summary>A list of zeros, empty unless it is given a size.</summary>
    public VectorOfInt(int size = 0)
        : this(new int[size])
    {
    }
}

/// <summary>A list with a copy of some floats.</summary>
public class VectorOfFloat(float[] values) : VectorOf<float>(DepthType.Cv32F, 1, values)
{
    /// <summary>A list of zeros, empty unless it is given a size.</summary>
    public VectorOfFloat(int size = 0)
        : this(new float[size])
    {
    }
}

/// <summary>A list with a copy of some points.</summary>
public class VectorOfPoint(Point[] values) : VectorOf<Point>(DepthType.Cv32S, 2, values)
{
    /// <summary>A list of zeros, empty unless it is given a size.</summary>
    public VectorOfPoint(int size = 0)
        : this(new Point[size])
    {
    }
}

/// <summary>A list with a copy of some points between pixels.</summary>
public class VectorOfPointF(PointF[] values) : VectorOf<PointF>(DepthType.Cv32F, 2, values)
{
    /// <summary>A list of zeros, empty unless it is given a size.</summary>
    public VectorOfPointF(int size = 0)
        : this(new PointF[size])
    {
    }
}
