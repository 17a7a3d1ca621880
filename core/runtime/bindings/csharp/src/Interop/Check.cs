using System;
using System.Collections.Generic;
using System.IO;
using static Navkiln.Interop.Native;

namespace Navkiln.Interop
{
    /// <summary>Turns errors into exceptions.</summary>
    internal static unsafe class Check
    {
        /// <summary>Throws if the status is an error, and otherwise tells whether it is NAVKILN_OK.</summary>
        public static bool Ok(int status) => status >= 0 ? status == NAVKILN_OK : throw ExceptionFor(status);

        public static T NotNull<T>(T? value, string parameter) where T : class =>
            value ?? throw new ArgumentNullException(parameter);

        private static Exception ExceptionFor(int status)
        {
            string message = Copy.Text(navkiln_error_message());
            return status switch
            {
                NAVKILN_UNKNOWN_NAME => new KeyNotFoundException(message),
                NAVKILN_INVALID_ARGUMENT => new ArgumentException(message),
                NAVKILN_CANNOT_READ => new IOException(message),
                NAVKILN_DAMAGED => new InvalidDataException(message),
                NAVKILN_UNSUPPORTED => new NotSupportedException(message),
                NAVKILN_OUT_OF_MEMORY => new InsufficientMemoryException(message),
                _ => new InvalidOperationException(message),
            };
        }
    }
}
