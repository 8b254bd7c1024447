// Each skill here compares its question with something in another way.
using System;
using System.Collections.Frozen;
using System.Collections.Generic;
using System.Linq;
using System.Text.RegularExpressions;
using System.Threading;
using System.Threading.Tasks;
using GA.Business.ML.Agents;

namespace GA.Walked;

static partial class Reader
{
    static readonly Regex Used = new("used by a helper", RegexOptions.Multiline);
    static readonly Regex Unused = new("never applied");
    [GeneratedRegex("generated in a helper")] private static partial Regex Generated { get; }
    public static bool Reads(string text) => Used.IsMatch(text) || Generated.IsMatch(text);
    public static string Tidy(string page) => Regex.Replace(page, "applied to a page", "");
}

public partial class WithPatterns : Says
{
    const string Note = "[A-G]";
    static readonly string[] Words = ["up", "c#"];
    static readonly Regex Composed = new($"{Note} ({string.Join("|", Enum.GetNames<DayOfWeek>().Take(2))})");
    static readonly (Regex Pattern, string Reply)[] Rules = [(new("first rule"), "Prose one."), (new("second rule", RegexOptions.IgnoreCase), "Prose two.")];
    readonly Regex own = new("of the instance " + string.Join("|", Words.Select(Regex.Escape)));
    [GeneratedRegex("generated", RegexOptions.IgnoreCase)] private static partial Regex Generated();

    protected override object Say(string q)
    {
        foreach (var (pattern, reply) in Rules)
            if (pattern.IsMatch(q)) return reply;
        if (Words.Any(word => Regex.IsMatch(q, $@"\b{Regex.Escape(word)}\b"))) return Reader.Tidy("A page.");
        return Composed.IsMatch(q) || own.IsMatch(q) || Generated().IsMatch(q) || Reader.Reads(q.Trim()) || Regex.IsMatch("x", q);
    }
}

public class WithKeywords : IOrchestratorSkill
{
    record Entry(string Alias, string Reply);
    static readonly string[] Cues = ["cue one", "cue two"];
    static readonly List<Entry> Entries = [new("alias", "Prose of an entry.")];
    static readonly Dictionary<string, string> Replies = new() { ["key"] = "Prose of a key." };
    static readonly FrozenSet<string> Stops = new HashSet<string> { "stop" }.ToFrozenSet();

    public bool CanHandle(string prompt) => Cues.Any(cue => prompt.Contains(cue)) || prompt.IndexOf('♭') >= 0;

    public async Task<AgentResponse> ExecuteAsync(string prompt, CancellationToken token)
    {
        var word = prompt.ToLowerInvariant().Replace("sharp", "Prose put in.");
        await Task.Yield();
        foreach (var entry in Entries)
            if (word.StartsWith(entry.Alias)) return new(entry.Reply, 1f);
        if (Replies.TryGetValue(word, out var reply)) return new(reply, 1f);
        var isOdd = Stops.Contains(word) || word[0] == '#' || Environment.MachineName == "not the question";
        return new(isOdd ? "Prose." : Quality(word), 1f);
    }

    static string Quality(string word) => word switch
    {
        "m" or "5" or "6" or "7" or "9" or "+" => "Prose of a short one.",
        "maj" or "min" or "dim" or "aug" or "sus2" or "sus4" => "Prose of a long one.",
        _ => "Prose of none.",
    };
}

public class WithNumbers : Says
{
    static bool IsFret(int fret) => fret is >= 3 and <= 24;

    protected override object Say(string q)
    {
        if (q.Length > 80 || Environment.ProcessorCount > 99) return q.Split(' ').Take(4);
        if (!int.TryParse(q, out var number)) return 77;
        return number switch { 30 or 31 or 33 => 55, _ => IsFret(number) ? Math.Min(number, 12) : 66 };
    }
}
