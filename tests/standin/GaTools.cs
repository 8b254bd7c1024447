using System;
using System.Collections.Generic;
using System.IO;
using System.Linq;
using System.Threading;
using System.Threading.Tasks;
using GA.Business.DSL;
using GA.Domain.Services.Atonal.Grothendieck;
using ModelContextProtocol.Server;

namespace GaTools;

public record Sum(int Total, string[] Words, long ElapsedMs);

[McpServerToolType]
public static class PlainTools
{
    [McpServerTool(Name = "add")]
    public static Sum Add(int first, int second = 10) =>
        new(first + second, ["plus"], DateTime.UtcNow.Ticks);

    [McpServerTool]
    public static async Task<string> Describe(
        Dictionary<string, string> map, double[] numbers, bool? flag, CancellationToken stop)
    {
        await Task.Yield();
        return $"{string.Join(",", map)} {numbers.Sum()} {flag} {stop.CanBeCanceled}";
    }

    [McpServerTool]
    public static bool HasClosures() => GaClosureBootstrap.HasRun;

    [McpServerTool]
    public static string Crash(string why) => throw new InvalidOperationException(why);

    public static string Unmarked() => "no tool";
}

[McpServerToolType]
public class SearchTools(ISearch search)
{
    [McpServerTool]
    public string Effort() => search.Effort();
}

[McpServerToolType]
public class DiaryTools
{
    public DiaryTools() => Mark("made");

    static void Mark(string name) =>
        File.WriteAllText(Path.Combine(AppContext.BaseDirectory, $"{name}.tool-mark"), "");

    [McpServerTool]
    public void Write() => Mark("written");
}
