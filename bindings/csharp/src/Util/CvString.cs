using System;
using System.Text;
using Emgu.CV.Util;
using Emgu.Util;

namespace Emgu.CV;

/// <summary>A place for text that a call gives back, such as a build log.</summary>
public class CvString : UnmanagedObject
{
    private string _text;

    /// <summary>Empty text.</summary>
    public CvString()
        : this("")
    {
    }

    /// <summary>The text <paramref name="s"/>.</summary>
    public CvString(string s) => _text = s ?? "";

    /// <summary>The text's length in UTF-8.</summary>
    public int Length => Encoding.UTF8.GetByteCount(_text);

    /// <summary>The text.</summary>
    public override string ToString() => _text;

    /// <summary>The handle that <paramref name="make"/> gives; or zero, with the error in the text.</summary>
    internal static IntPtr Attempt(CvString errors, Func<IntPtr> make)
    {
        errors ??= new CvString();
        try
        {
            errors._text = "";
            return make();
        }
        catch (CvException error)
        {
            errors._text = error.ErrorMessage;
            return IntPtr.Zero;
        }
    }
}
