using System;
using Emgu.CV.CvEnum;
using GpuCV;

namespace Emgu.CV.Util;

/// <summary>A failed call. The message names the argument, what was expected and what came.</summary>
public class CvException : Exception
{
    /// <summary>An error with one of the <see cref="ErrorCodes"/> as its status.</summary>
    public CvException(int status, string funcName, string errMsg, string fileName, int line)
        : base("OpenCV: " + errMsg)
    {
        Status = status;
        FunctionName = funcName;
        ErrorMessage = errMsg;
        FileName = fileName;
        Line = line;
    }

    /// <summary>One of the <see cref="ErrorCodes"/>: -215 for a bad argument, -217 for a driver's failure.</summary>
    public int Status { get; set; }

    /// <summary>The member that failed, such as "CudaInvoke.Add"; empty if no native call was made.</summary>
    public string FunctionName { get; set; }

    /// <summary>The message, without its prefix.</summary>
    public string ErrorMessage { get; set; }

    /// <summary>Empty in gpucv's errors.</summary>
    public string FileName { get; set; }

    /// <summary>0 in gpucv's errors.</summary>
    public int Line { get; set; }

    /// <summary>The name of <see cref="Status"/>.</summary>
    public string ErrorStr => ((ErrorCodes)Status).ToString();

    /// <summary>The error for a status and a message that starts with the member's name.</summary>
    internal static CvException From(Status status, string message)
    {
        ErrorCodes code = status switch
        {
            GpuCV.Status.BadArgument or GpuCV.Status.BadHandle => ErrorCodes.StsAssert,
            GpuCV.Status.Unsupported => ErrorCodes.StsNotImplemented,
            GpuCV.Status.NoDevice => ErrorCodes.GpuNotSupported,
            GpuCV.Status.OutOfMemory => ErrorCodes.StsNoMem,
            GpuCV.Status.Compile => ErrorCodes.OpenCLApiCallError,
            GpuCV.Status.Driver => ErrorCodes.GpuApiCallError,
            GpuCV.Status.Internal => ErrorCodes.StsInternal,
            _ => ErrorCodes.StsError,
        };
        return new CvException((int)code, message.Split(':')[0], message, "", 0);
    }

    internal static CvException Argument(string name, string expected, object got) =>
        new((int)ErrorCodes.StsAssert, "", $"{name}: expected {expected}, got {got ?? "null"}", "", 0);

    internal static void Require<T>(bool holds, string name, string expected, T got)
    {
        if (!holds)
        {
            throw Argument(name, expected, got);
        }
    }

    internal static T NotNull<T>(T value, string name)
        where T : class => value ?? throw Argument(name, "an object", null);
}
