using System;
using Emgu.Util;

namespace Emgu.CV.Util;

/// <summary>An algorithm object, such as a filter.</summary>
public abstract class SharedPtrObject : UnmanagedObject
{
    /// <summary>The same as <see cref="UnmanagedObject.Ptr"/>.</summary>
    public IntPtr SharedPtr => _ptr;
}
