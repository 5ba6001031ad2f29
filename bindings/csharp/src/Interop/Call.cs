using System;
using System.Text;
using Emgu.CV;
using Emgu.CV.Util;
using Emgu.Util;

namespace GpuCV.Interop;

/// <summary>
/// One call of an export, written <c>for (var call = new Call(); call.IsDue;) call.Check(export(...), caller);</c>.
/// </summary>
internal unsafe struct Call
{
    private bool _hasCollected;
    private bool _hasSucceeded;

    public readonly bool IsDue => !_hasSucceeded;

    /// <summary>Throws for a failure, unless freeing what the program has abandoned may yet cure it.</summary>
    /// <param name="code">The export's status.</param>
    /// <param name="caller">The member that made the call.</param>
    public void Check(int code, string caller)
    {
        var status = (Status)code;
        _hasSucceeded = status == Status.Ok;
        if (_hasSucceeded)
        {
            return;
        }
        if (status != Status.OutOfMemory || _hasCollected)
        {
            throw CvException.From(status, Failure.Reword(Api.LastError(), caller));
        }
        _hasCollected = true;
        GC.Collect();
        GC.WaitForPendingFinalizers();
    }

    public static IntPtr Key(UnmanagedObject owner) => owner?.Key ?? IntPtr.Zero;

    public static IntPtr Input(IInputArray array) => Key(array as ArrayObject ?? Owner(array?.GetInputArray()));

    public static IntPtr Output(IOutputArray array) => Key(array as ArrayObject ?? Owner(array?.GetOutputArray()));

    public static IntPtr[] Inputs(IInputArray[] arrays) => Array.ConvertAll(arrays ?? [], Input);

    public static IntPtr[] Outputs(IOutputArray[] arrays) => Array.ConvertAll(arrays ?? [], Output);

    /// <summary>Tells an output that a call may have given it new pixels.</summary>
    public static void Written(IOutputArray array)
    {
        (array as ImageObject ?? Owner(array?.GetOutputArray()) as ImageObject)?.Written();
        GC.KeepAlive(array);
    }

    public static void Written(IOutputArray[] arrays) => Array.ForEach(arrays ?? [], Written);

    /// <summary>Text as UTF-8 with a terminator, or null.</summary>
    public static byte[] Utf8(string text, string name)
    {
        CvException.Require(text == null || text.IndexOf('\0') < 0, name, "text without a NUL character", "one with");
        return text == null ? null : Encoding.UTF8.GetBytes(text + '\0');
    }

    public static string Text(byte* text)
    {
        int length = 0;
        while (text[length] != 0)
        {
            length++;
        }
        return Encoding.UTF8.GetString(text, length);
    }

    private static UnmanagedObject Owner(InputArray proxy) => proxy?.Owner;
}
