using System;
using GpuCV.Interop;

namespace Emgu.CV.Ocl;

public partial class ProgramSource
{
    /// <summary>A copy of OpenCL C source. It needs no device.</summary>
    public ProgramSource(string source)
        : this(new NativeHandle(Api.OclProgramSourceNew(source), Api.OclProgramSourceRelease))
    {
    }
}

public partial class Program
{
    /// <summary>The driver's binary.</summary>
    public byte[] Binary
    {
        get
        {
            var bytes = new byte[GetBinary(null)];
            GetBinary(bytes);
            return bytes;
        }
    }
}

public partial class Context
{
    /// <summary>Builds a program. If that fails it gives null, and <paramref name="errMsg"/> holds the log.</summary>
    public Program GetProgram(ProgramSource prog, string buildOpt, CvString errMsg)
    {
        IntPtr program = CvString.Attempt(errMsg, () => Api.OclContextGetProg(this, prog, buildOpt ?? ""));
        return program == IntPtr.Zero ? null : new Program(new NativeHandle(program, Api.OclProgramRelease));
    }
}

public partial class Queue
{
    /// <summary>Waits for all its work.</summary>
    public void Finish() => WaitForCompletion();
}
