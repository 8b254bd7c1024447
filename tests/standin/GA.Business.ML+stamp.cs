// What the SDK adds to an assembly that is built in a checkout, with the symbol STAMPED.
#if STAMPED
[assembly: System.Reflection.AssemblyInformationalVersion(
    "1.0.0+0123456789abcdef0123456789abcdef01234567")]
#endif
