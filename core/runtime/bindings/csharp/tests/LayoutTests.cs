using System;
using System.Collections.Generic;
using System.IO;
using System.Linq;
using System.Reflection;
using System.Runtime.InteropServices;
using static Navkiln.Tests.Assert;

namespace Navkiln.Tests
{
    internal static class LayoutTests
    {
        private static readonly Assembly Library = typeof(Level).Assembly;

        public static void StructsAreLaidOutAsByTheCCompiler()
        {
            IEnumerable<string> lines = Library.GetTypes()
                .Where(type => type.Name.StartsWith("navkiln_", StringComparison.Ordinal))
                .SelectMany(type => Describe(type.Name, type))
                .Concat(Describe("navkiln_cell", typeof(Cell)))
                .Concat(Describe("navkiln_point", typeof(Point)));
            Items(lines.OrderBy(line => line), File.ReadAllLines("layout.txt").OrderBy(line => line));
        }

        public static void EveryConstantButTheStatusesIsInAnEnum()
        {
            const int Statuses = 11;
            Equal(Library.GetExportedTypes().Where(type => type.IsEnum).Sum(type => Enum.GetNames(type).Length),
                Library.GetType("Navkiln.Interop.Native")!.GetFields().Length - Statuses);
        }

        private static IEnumerable<string> Describe(string name, Type type)
        {
            yield return $"{name} {Marshal.SizeOf(type)}";
            foreach (FieldInfo field in type.GetFields())
            {
                int size = field.FieldType.IsPointer ? IntPtr.Size : Marshal.SizeOf(field.FieldType);
                yield return $"{name}.{field.Name.ToLowerInvariant()} {Marshal.OffsetOf(type, field.Name)} {size}";
            }
        }
    }
}
