using System;

namespace Emgu.CV.Structure;

/// <summary>One number for each of up to four channels. Those that a constructor is not given are 0.</summary>
[Serializable]
public struct MCvScalar(double v0, double v1, double v2, double v3) : IEquatable<MCvScalar>
{
    /// <summary>One channel's number.</summary>
    public double V0 = v0, V1 = v1, V2 = v2, V3 = v3;

    /// <summary>The first channel's number.</summary>
    public MCvScalar(double v0)
        : this(v0, 0, 0, 0)
    {
    }

    /// <summary>The numbers of two channels.</summary>
    public MCvScalar(double v0, double v1)
        : this(v0, v1, 0, 0)
    {
    }

    /// <summary>The numbers of three channels.</summary>
    public MCvScalar(double v0, double v1, double v2)
        : this(v0, v1, v2, 0)
    {
    }

    /// <summary>The four numbers.</summary>
    public readonly double[] ToArray() => [V0, V1, V2, V3];

    /// <summary>Whether all four numbers are equal.</summary>
    public readonly bool Equals(MCvScalar other) => (V0, V1, V2, V3) == (other.V0, other.V1, other.V2, other.V3);

    /// <inheritdoc/>
    public override readonly string ToString() => $"[{V0},{V1},{V2},{V3}]";
}
