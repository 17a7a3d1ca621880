using System;
using System.IO;
using System.Linq;
using System.Reflection;

namespace Navkiln.Tests
{
    /// <summary>Runs each public method of each class named *Tests, in the folder that scripts/csharp fills.</summary>
    internal static class Runner
    {
        private static int Main(string[] args)
        {
            Directory.SetCurrentDirectory(args[0]);
            MethodInfo[] tests = typeof(Runner).Assembly.GetTypes()
                .Where(type => type.Name.EndsWith("Tests", StringComparison.Ordinal))
                .SelectMany(type => type.GetMethods(BindingFlags.Public | BindingFlags.Static))
                .ToArray();
            int passed = tests.Count(Passes);
            Console.WriteLine($"{passed} of {tests.Length} tests passed.");
            return passed > 0 && passed == tests.Length ? 0 : 1;
        }

        private static bool Passes(MethodInfo test)
        {
            try
            {
                ((Action)Delegate.CreateDelegate(typeof(Action), test))();
                return true;
            }
            catch (Exception failure)
            {
                Console.WriteLine($"FAILED {test.DeclaringType!.Name}.{test.Name}: {failure}");
                return false;
            }
        }
    }
}
