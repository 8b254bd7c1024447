"""The real GA through pythonnet. Only this package knows .NET, and it runs in a child process."""
