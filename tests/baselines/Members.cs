using System.Collections.Generic;
using System.Reflection;

namespace Baselines;

/// <summary>Prints a line for each type and member of the C# binding that a program can name.</summary>
internal static class Members
{
    private const BindingFlags Own = BindingFlags.DeclaredOnly | BindingFlags.Public | BindingFlags.NonPublic
        | BindingFlags.Static | BindingFlags.Instance;

    public static void Print() =>
        Console.WriteLine(string.Join('\n', typeof(CudaInvoke).Assembly.GetExportedTypes().SelectMany(Lines)));

    private static IEnumerable<string> Lines(Type type) =>
        type.GetInterfaces().Append(type.BaseType).Where(parent => parent?.Assembly == type.Assembly)
            .Select(parent => $"is {Name(parent)}")
            .Append(type.IsInterface ? "interface" : type.IsValueType ? "value" : "class")
            .Concat(type.GetMembers(Own).Select(Declaration).OfType<string>())
            .Select(line => $"{type.FullName}: {line}");

    private static string Declaration(MemberInfo member) => member switch
    {
        FieldInfo { IsPublic: true, IsLiteral: true } field => $"{field.Name} = {field.GetRawConstantValue()}",
        FieldInfo { IsPublic: true, IsSpecialName: false } field => $"{Name(field.FieldType)} {field.Name}",
        MethodBase method when method.IsPublic || method.IsFamily =>
            $"{(method.IsStatic ? "static " : "")}{(method is MethodInfo info ? Name(info.ReturnType) + " " : "")}"
            + $"{method.Name}({string.Join(", ", method.GetParameters().Select(Declaration))})",
        _ => null,
    };

    private static string Declaration(ParameterInfo parameter) =>
        $"{(parameter.IsOut ? "out " : "")}{Name(parameter.ParameterType)} {parameter.Name}"
        + (parameter.IsOptional ? $" = {parameter.RawDefaultValue ?? "default"}" : "");

    private static string Name(Type type) =>
        type.IsGenericType ? $"{type.Name}[{string.Join(',', type.GetGenericArguments().Select(Name))}]" : type.Name;
}
