using System;
using System.Collections.Generic;
using System.Linq;
using System.Runtime.CompilerServices;

namespace Navkiln.Tests
{
    /// <summary>Each failure names its line, which Mono's stack traces do not.</summary>
    internal static class Assert
    {
        public static void True(bool condition, [CallerLineNumber] int line = 0) => Equal(condition, true, line);

        public static void Equal<T>(T actual, T expected, [CallerLineNumber] int line = 0) =>
            Require(EqualityComparer<T>.Default.Equals(actual, expected), actual, expected, line);

        public static void Near(double actual, double expected, [CallerLineNumber] int line = 0) =>
            Require(actual == expected || Math.Abs(actual - expected) < 1e-5, actual, expected, line);

        public static void Items<T>(IEnumerable<T> actual, IEnumerable<T> expected, [CallerLineNumber] int line = 0) =>
            Require(actual.SequenceEqual(expected), string.Join(" ", actual), string.Join(" ", expected), line);

        public static string Throws<T>(Action action, [CallerLineNumber] int line = 0) where T : Exception
        {
            Exception? thrown = null;
            try
            {
                action();
            }
            catch (Exception exception)
            {
                thrown = exception;
            }
            Require(thrown?.GetType() == typeof(T), thrown, typeof(T), line);
            return thrown!.Message;
        }

        private static void Require(bool condition, object? actual, object? expected, int line)
        {
            if (!condition)
            {
                throw new InvalidOperationException($"line {line}: got {actual ?? "null"}, not {expected ?? "null"}");
            }
        }
    }
}
