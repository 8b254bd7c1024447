// Skills that no pack knows.
using System;
using System.Collections.Generic;
using System.Collections.Immutable;
using System.IO;
using System.Runtime.InteropServices;
using System.Text.Json;
using System.Threading;
using System.Threading.Tasks;
using Microsoft.Extensions.Logging;

namespace GA.Business.ML.Agents.Skills;

public abstract class Simple : IOrchestratorSkill
{
    public bool CanHandle(string prompt) => prompt != "no";
    public Task<AgentResponse> ExecuteAsync(string prompt, CancellationToken token) => Task.FromResult(Answer(prompt));
    protected virtual AgentResponse Answer(string prompt) => new(GetType().Name, 1f);
}

public class EchoSkill(ILoggerFactory loggers, ILogger logger, IChatClient chat = null, int times = 2) : Simple
{
    enum Mood { Bright }
    class Loop { public Loop Next => this; }
    class Sulk { public int Value => throw new InvalidOperationException(); }

    protected override AgentResponse Answer(string prompt) =>
        new($"{prompt} x{times} {chat == null && loggers != null && logger != null}", prompt == "no" ? 0.1f : 0.7f)
        {
            Evidence = ["", "two\nlines"],
            Assumptions = [prompt],
            Data = prompt switch
            {
                "rich" => new
                {
                    Mood = Mood.Bright, Weight = 0.06f, Price = 1.50m, Odd = double.NaN, Pair = (1, "a"),
                    Tags = ImmutableHashSet.Create("d", "b", "a", "c"),
                    Counts = new Dictionary<int, int[]> { [2] = [3, 1], [1] = [] },
                    Json = JsonDocument.Parse("""{"b": null, "a": [true]}""").RootElement,
                },
                "loop" => new Loop(),
                "sulk" => new Sulk(),
                "task" => new { Never = new TaskCompletionSource<int>().Task },
                _ => null,
            },
        };
}

// Each of these leaves a mark beside the assemblies if it is ever constructed.
public abstract class Marking : Simple
{
    public Marking() => File.WriteAllText(Path.Combine(AppContext.BaseDirectory, $"{GetType().Name}.mark"), "");
}

public interface IChatClient { }
public class HomeMadeClient : IChatClient
{
    public HomeMadeClient() => File.WriteAllText(Path.Combine(AppContext.BaseDirectory, "client.mark"), "");
}
public class Diary { public Diary() => new HomeMadeClient(); }

#pragma warning disable CS9113
public class ChattySkill(IChatClient chat, ILogger<ChattySkill> logger) : Marking { }
public class DiarySkill(Diary diary) : Marking { }
public class SelfServingSkill(IChatClient chat) : Marking { public SelfServingSkill() : this(new HomeMadeClient()) { } }

public class BrokenSkill : Simple { public BrokenSkill() => throw new InvalidOperationException("out of order"); }

public class WidgetSkill : Unrelated.Widget, IOrchestratorSkill
{
    public bool CanHandle(string prompt) => true;
    public Task<AgentResponse> ExecuteAsync(string prompt, CancellationToken token) => Task.FromResult(new AgentResponse("widget", 1f));
}

public class FileSkill : Simple
{
    protected override AgentResponse Answer(string prompt) =>
        new(File.ReadAllText(Path.Combine(AppContext.BaseDirectory, prompt)), 1f);
}

public class CrashingSkill : Simple
{
    static int Descend(int depth) => depth.ToString().Length + Descend(depth + 1);

    protected override AgentResponse Answer(string prompt)
    {
        if (prompt == "overflow") Descend(0);
        if (prompt == "give up") Environment.FailFast("out of tune");
        if (prompt == "hang")
        {
            File.WriteAllText(Path.Combine(AppContext.BaseDirectory, "hanging"), "");
            Thread.Sleep(Timeout.Infinite);
        }
        return new("sound", 1f);
    }
}

// Looks where GA does: a variable that stays within the checkout, the checkout, the current folder.
public class LeafletSkill : Simple, IOrchestratorSkill
{
    public IReadOnlyList<string> ExamplePrompts => ["read it"];

    protected override AgentResponse Answer(string prompt)
    {
        var root = AppContext.BaseDirectory;
        while (root != null && !Path.Exists(Path.Combine(root, ".git"))) root = Path.GetDirectoryName(root);
        var named = Environment.GetEnvironmentVariable("SKILLMD_SKILLS_PATH") ?? "";
        var skills = root != null && named.StartsWith(root) ? named : Path.Combine(root ?? ".", "skills");
        var file = Path.Combine(skills, "leaflet", "SKILL.md");
        return new(File.Exists(file) ? File.ReadAllText(file) : "fallback", 1f);
    }
}

public class SettingSkill : Simple
{
    protected override AgentResponse Answer(string prompt) =>
        new(prompt == "order" ? $"{string.Compare("a", "B") < 0}" : Environment.GetEnvironmentVariable(prompt) ?? "unset", 1f);
}

public class NativeSkill : Simple
{
    [DllImport("tuner")] static extern int concert_pitch();
    protected override AgentResponse Answer(string prompt) => new($"{concert_pitch()} Hz", 1f);
}
