using System.Drawing;

// A channel's name says all there is to say about it.
#pragma warning disable CS1591

namespace Emgu.CV.Structure;

/// <summary>A grey pixel.</summary>
public record struct Gray : IColor
{
    public Gray(double intensity) => Intensity = intensity;

    public double Intensity { get; set; }
    public readonly int Dimension => 1;

    public MCvScalar MCvScalar
    {
        readonly get => new(Intensity);
        set => Intensity = value.V0;
    }

    public override readonly string ToString() => $"[{Intensity}]";
}

/// <summary>A pixel of blue, green and red.</summary>
public record struct Bgr : IColor
{
    public Bgr(double blue, double green, double red) => (Blue, Green, Red) = (blue, green, red);

    public Bgr(Color winColor) => (Blue, Green, Red) = (winColor.B, winColor.G, winColor.R);

    public double Blue { get; set; }
    public double Green { get; set; }
    public double Red { get; set; }
    public readonly int Dimension => 3;

    public MCvScalar MCvScalar
    {
        readonly get => new(Blue, Green, Red);
        set => (Blue, Green, Red) = (value.V0, value.V1, value.V2);
    }

    public override readonly string ToString() => $"[{Blue},{Green},{Red}]";
}

/// <summary>A pixel of blue, green, red and opacity.</summary>
public record struct Bgra : IColor
{
    public Bgra(double blue, double green, double red, double alpha) =>
        (Blue, Green, Red, Alpha) = (blue, green, red, alpha);

    public double Blue { get; set; }
    public double Green { get; set; }
    public double Red { get; set; }
    public double Alpha { get; set; }
    public readonly int Dimension => 4;

    public MCvScalar MCvScalar
    {
        readonly get => new(Blue, Green, Red, Alpha);
        set => (Blue, Green, Red, Alpha) = (value.V0, value.V1, value.V2, value.V3);
    }

    public override readonly string ToString() => $"[{Blue},{Green},{Red},{Alpha}]";
}

/// <summary>A pixel of red, green and blue.</summary>
public record struct Rgb : IColor
{
    public Rgb(double red, double green, double blue) => (Red, Green, Blue) = (red, green, blue);

    public Rgb(Color winColor) => (Red, Green, Blue) = (winColor.R, winColor.G, winColor.B);

    public double Red { get; set; }
    public double Green { get; set; }
    public double Blue { get; set; }
    public readonly int Dimension => 3;

    public MCvScalar MCvScalar
    {
        readonly get => new(Red, Green, Blue);
        set => (Red, Green, Blue) = (value.V0, value.V1, value.V2);
    }

    public override readonly string ToString() => $"[{Red},{Green},{Blue}]";
}

/// <summary>A pixel of red, green, blue and opacity.</summary>
public record struct Rgba : IColor
{
    public Rgba(double red, double green, double blue, double alpha) =>
        (Red, Green, Blue, Alpha) = (red, green, blue, alpha);

    public double Red { get; set; }
    public double Green { get; set; }
    public double Blue { get; set; }
    public double Alpha { get; set; }
    public readonly int Dimension => 4;

    public MCvScalar MCvScalar
    {
        readonly get => new(Red, Green, Blue, Alpha);
        set => (Red, Green, Blue, Alpha) = (value.V0, value.V1, value.V2, value.V3);
    }

    public override readonly string ToString() => $"[{Red},{Green},{Blue},{Alpha}]";
}

/// <summary>A pixel of hue, saturation and value. The spelling of <c>Satuation</c> is Emgu CV's.</summary>
public record struct Hsv : IColor
{
    public Hsv(double hue, double satuation, double value) => (Hue, Satuation, Value) = (hue, satuation, value);

    public double Hue { get; set; }
    public double Satuation { get; set; }
    public double Value { get; set; }
    public readonly int Dimension => 3;

    public MCvScalar MCvScalar
    {
        readonly get => new(Hue, Satuation, Value);
        set => (Hue, Satuation, Value) = (value.V0, value.V1, value.V2);
    }

    public override readonly string ToString() => $"[{Hue},{Satuation},{Value}]";
}

/// <summary>A pixel of hue, lightness and saturation.</summary>
public record struct Hls : IColor
{
    public Hls(double hue, double lightness, double satuation) =>
        (Hue, Lightness, Satuation) = (hue, lightness, satuation);

    public double Hue { get; set; }
    public double Lightness { get; set; }
    public double Satuation { get; set; }
    public readonly int Dimension => 3;

    public MCvScalar MCvScalar
    {
        readonly get => new(Hue, Lightness, Satuation);
        set => (Hue, Lightness, Satuation) = (value.V0, value.V1, value.V2);
    }

    public override readonly string ToString() => $"[{Hue},{Lightness},{Satuation}]";
}

/// <summary>A CIE L*a*b* pixel, as X, Y and Z in that order.</summary>
public record struct Lab : IColor
{
    public Lab(double x, double y, double z) => (X, Y, Z) = (x, y, z);

    public double X { get; set; }
    public double Y { get; set; }
    public double Z { get; set; }
    public readonly int Dimension => 3;

    public MCvScalar MCvScalar
    {
        readonly get => new(X, Y, Z);
        set => (X, Y, Z) = (value.V0, value.V1, value.V2);
    }

    public override readonly string ToString() => $"[{X},{Y},{Z}]";
}

/// <summary>A CIE L*u*v* pixel, as X, Y and Z in that order.</summary>
public record struct Luv : IColor
{
    public Luv(double x, double y, double z) => (X, Y, Z) = (x, y, z);

    public double X { get; set; }
    public double Y { get; set; }
    public double Z { get; set; }
    public readonly int Dimension => 3;

    public MCvScalar MCvScalar
    {
        readonly get => new(X, Y, Z);
        set => (X, Y, Z) = (value.V0, value.V1, value.V2);
    }

    public override readonly string ToString() => $"[{X},{Y},{Z}]";
}

/// <summary>A CIE XYZ pixel.</summary>
public record struct Xyz : IColor
{
    public Xyz(double x, double y, double z) => (X, Y, Z) = (x, y, z);

    public double X { get; set; }
    public double Y { get; set; }
    public double Z { get; set; }
    public readonly int Dimension => 3;

    public MCvScalar MCvScalar
    {
        readonly get => new(X, Y, Z);
        set => (X, Y, Z) = (value.V0, value.V1, value.V2);
    }

    public override readonly string ToString() => $"[{X},{Y},{Z}]";
}

/// <summary>A pixel of luma and two chroma differences.</summary>
public record struct Ycc : IColor
{
    public Ycc(double y, double cr, double cb) => (Y, Cr, Cb) = (y, cr, cb);

    public double Y { get; set; }
    public double Cr { get; set; }
    public double Cb { get; set; }
    public readonly int Dimension => 3;

    public MCvScalar MCvScalar
    {
        readonly get => new(Y, Cr, Cb);
        set => (Y, Cr, Cb) = (value.V0, value.V1, value.V2);
    }

    public override readonly string ToString() => $"[{Y},{Cr},{Cb}]";
}

/// <summary>A pixel of blue, green and red that an image packs into two bytes.</summary>
public record struct Bgr565 : IColor
{
    public Bgr565(double red, double green, double blue) => (Red, Green, Blue) = (red, green, blue);

    public Bgr565(Color winColor) => (Red, Green, Blue) = (winColor.R, winColor.G, winColor.B);

    public double Red { get; set; }
    public double Green { get; set; }
    public double Blue { get; set; }
    public readonly int Dimension => 2;

    public MCvScalar MCvScalar
    {
        readonly get => new(Blue, Green, Red);
        set => (Blue, Green, Red) = (value.V0, value.V1, value.V2);
    }

    public override readonly string ToString() => $"[{Blue},{Green},{Red}]";
}
