using System;
using System.Collections.Generic;
using Emgu.CV.Util;

namespace Examples;

/// <summary>Runs one example. Each of the other files is also a whole program by itself.</summary>
public static class Launcher
{
    private static readonly Dictionary<string, (string Files, Action<string[]> Main)> Jobs = new()
    {
        ["threshold"] = ("PHOTO OUTPUT", Threshold.Main),
        ["model-input"] = ("PHOTO OUTPUT", ModelInput.Main),
        ["camera"] = ("BAYER OUTPUT", Camera.Main),
        ["motion"] = ("BEFORE AFTER OUTPUT", Motion.Main),
        ["ssim"] = ("FIRST SECOND", Ssim.Main),
        ["own-kernel"] = ("PHOTO OUTPUT", OwnKernel.Main),
    };

    public static int Main(string[] args)
    {
        if (args.Length == 0 || !Jobs.TryGetValue(args[0], out var job) || job.Files.Split().Length != args.Length - 1)
        {
            Console.Error.WriteLine("Expected one of:");
            foreach ((string name, (string files, _)) in Jobs)
            {
                Console.Error.WriteLine($"    {name} {files}");
            }
            return 2;
        }
        try
        {
            job.Main(args[1..]);
            return 0;
        }
        catch (CvException error)
        {
            Console.Error.WriteLine(error.ErrorMessage);
            return 1;
        }
    }
}
