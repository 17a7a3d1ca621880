using System;

namespace Navkiln.Interop
{
    /// <summary>Marks a static method that C calls. IL2CPP and Mono's AOT compiler find it by its name alone.</summary>
    [AttributeUsage(AttributeTargets.Method)]
    internal sealed class MonoPInvokeCallbackAttribute : Attribute
    {
        public MonoPInvokeCallbackAttribute(Type delegateType) => DelegateType = delegateType;

        public Type DelegateType { get; }
    }
}
