using System.Collections.Generic;
using System.IO;

namespace Tests;

internal static class HostImageTests
{
    public static void DataComesInTheShapeAskedFor()
    {
        using Mat image = HostImage<short>(2, 2, 1, 2, 3, 4, 5, 6, 7, -8);
        using Mat plain = image.Reshape(1), last = image.Col(1);
        Equal(-8, ((short[,,])image.GetData())[1, 1, 1]);
        Equal(5, ((short[,])plain.GetData())[1, 0]);
        Near([3, 4, 7, -8], (short[])last.GetData(jagged: false));
        Near([7, 0, 248, 255], image.GetRawData(1, 1));
        Equal((true, false, 8), (last.IsSubmatrix, last.IsContinuous, last.Step));
        Refused("data", () => image.SetTo(new short[7]));
        Refused("data", () => image.CopyTo(new short[7]));
        Refused("data", () => image.CopyTo(new string[99]));
        Refused("Bytes", () => image.Bytes = new byte[17]);
        Refused("index", () => image.GetRawData(2, 0));
    }

    public static void SpansAreThePixelsThemselves()
    {
        using Mat image = new(2, 2, DepthType.Cv32F, 1), right = image.Col(1);
        image.GetSpan<float>()[2] = 3;
        right.GetRowSpan<float>(1).Fill(4);
        Holds(image, 0, 0, 3, 4);
        Refused("continuous", () => right.GetSpan<float>());
        Refused("size", () => image.GetSpan<float>(5));
    }

    public static void SmallMatricesHaveTheirAlgebra()
    {
        using Mat eye = Mat.Eye(2, 3, DepthType.Cv64F, 1), x = eye.Row(0), y = eye.Row(1), z = x.Cross(y);
        using Mat turned = eye.T(), above = eye.Diag(1);
        Holds(z, 0, 0, 1);
        Holds(turned, 1, 0, 0, 1, 0, 0);
        above.SetTo(new MCvScalar(3));
        Holds(eye, 1, 3, 0, 0, 1, 3);
        Equal(20, eye.Dot(eye));
    }

    public static void AnImageSharesItsArrayAndHonoursItsRegion()
    {
        using var image = new Image<Gray, byte>(3, 2, new Gray(1));
        image.Data[1, 2, 0] = 9;
        image[0, 1] = new Gray(5);
        Near([1, 5, 1, 0, 1, 1, 9, 0], image.Bytes);
        image.ROI = new Rectangle(1, 0, 5, 5);
        using var part = new GpuMat(image);
        Holds(part, 5, 1, 1, 9);
        CudaInvoke.Add(part, part, image);
        image.ROI = Rectangle.Empty;
        Holds(image.Mat, 1, 10, 2, 1, 2, 18);
    }

    public static void RowsOfBytesArePaddedHoweverTheImageIsMade()
    {
        byte[,,] data = { { { 1, 2, 3 }, { 4, 5, 6 } }, { { 7, 8, 9 }, { 10, 11, 12 } } };
        using Image<Bgr, byte> made = new(data), assigned = new(5, 5) { Data = data }, resized = new(5, 5);
        made.Mat.CopyTo(resized);
        data[0, 0, 0] = 99;
        foreach (Image<Bgr, byte> image in new[] { made, assigned, resized })
        {
            Equal((new Size(2, 2), 12, 4), (image.Size, image.Mat.Step, image.Data.GetLength(1)));
            Near([1, 2, 3, 4, 5, 6, 0, 0, 0, 0, 0, 0, 7, 8, 9, 10, 11, 12, 0, 0, 0, 0, 0, 0], image.Bytes);
        }
        using var whole = new Image<Bgra, byte>(new byte[2, 3, 4]);
        using var shorts = new Image<Gray, short>(new short[2, 3, 1]);
        Equal((12, 6), (whole.Mat.Step, shorts.Mat.Step));
    }

    public static void ColoursAreConvertedInBytesWhereEitherImageHasThem()
    {
        using var bytes = new Image<Bgr, byte>(1, 1, new Bgr(10, 20, 33));
        using Image<Hsv, float> hsv = bytes.Convert<Hsv, float>();
        using Image<Lab, float> lab = bytes.Convert<Lab, float>();
        Holds(hsv.Mat, 13, 178, 33);
        using Image<Lab, byte> labBytes = bytes.Convert<Lab, byte>();
        Near([.. labBytes.Mat.GetRawData().Select(value => (double)value)], lab.Data);
        Near([19, 134, 136], lab.Data);
        using Image<Bgr, float> floats = bytes.Convert<Bgr, float>();
        using Image<Hsv, byte> back = floats.Convert<Hsv, byte>();
        Holds(back.Mat, 13, 178, 33);
    }

    public static void ToImageSaturatesAndConvertStretches()
    {
        using Mat floats = HostImage(1, 1, -5f, 0.5f, 300f, 1000f);
        using Image<Gray, byte> gray = floats.ToImage<Gray, byte>();
        using Image<Bgr, byte> color = floats.ToImage<Bgr, byte>();
        Holds(gray.Mat, 0, 0, 255, 255);
        Holds(color.Mat, 0, 0, 0, 0, 0, 0, 255, 255, 255, 255, 255, 255);
        using Image<Gray, float> typed = floats.ToImage<Gray, float>();
        using Image<Gray, byte> stretched = typed.Convert<Gray, byte>();
        Holds(stretched.Mat, 0, 1, 77, 255);
    }

    public static void AnImageFollowsAResultOfAnotherSize()
    {
        using GpuMat gray = DeviceImage<byte>(1, 1, 4, 5), floats = DeviceImage(1, 1, 0.5f);
        using var image = new Image<Gray, byte>(7, 7);
        gray.Download(image);
        Equal((new Size(2, 1), 5), (image.Size, image.Data[0, 1, 0]));
        image.Data[0, 0, 0] = 6;
        Holds(image.Mat, 6, 5);
        floats.Download(image);
        Holds(image.Mat, 0.5);
        Refused("1x1 32FC1", () => _ = image.Data);
    }

    public static void VectorsAreRowsOfTheirItems()
    {
        using VectorOfPointF points = new([new PointF(1, 2), new PointF(3, 4)]), doubled = new();
        CudaInvoke.Add(points, points, doubled);
        Equal((2, new PointF(6, 8)), (doubled.Size, doubled[1]));
        Refused("index", () => _ = doubled[2]);
    }

    public static void FilesKeepTheirPixels()
    {
        using var scratch = new Scratch();
        using Mat image = HostImage<ushort>(1, 3, 1, 2, 3, 65535, 500, 6), decoded = new();
        That(CvInvoke.Imwrite(scratch["größe 图.png"], image));
        using Mat read = CvInvoke.Imread(scratch["größe 图.png"], ImreadModes.Unchanged);
        That(read.Equals(image));
        using var bytes = new VectorOfByte();
        CvInvoke.Imencode(".tiff", image, bytes);
        CvInvoke.Imdecode(bytes, ImreadModes.Unchanged, decoded);
        That(decoded.Equals(image));

        using var photo = new Image<Bgr, byte>(Beside("photo.jpg"));
        int Length(int quality) =>
            CvInvoke.Imencode(".jpg", photo, KeyValuePair.Create(ImwriteFlags.JpegQuality, quality)).Length;
        That(Length(10) * 3 < Length(95));

        Refused("absent.png", () => CvInvoke.Imread(scratch["absent.png"]));
        Refused("filename", () => image.Save(scratch["cut.png\0.png"]));
        That(!File.Exists(scratch["cut.png"]));
    }
}
