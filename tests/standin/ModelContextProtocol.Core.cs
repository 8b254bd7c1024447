using System;

namespace ModelContextProtocol.Server;

public class McpServerToolTypeAttribute : Attribute;

public class McpServerToolAttribute : Attribute
{
    public string Name { get; set; }
}
