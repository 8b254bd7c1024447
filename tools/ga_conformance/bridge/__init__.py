"""The real GA, loaded from its assemblies through pythonnet.

Only this package knows .NET. It runs in a child process and speaks the protocol, as a .NET call
can be ended only by ending its process, and one process can hold only one build.
"""
