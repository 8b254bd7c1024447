using System;
using System.Collections.Generic;
using System.Linq;
using System.Reflection;
using System.Runtime.CompilerServices;
using System.Threading;
using System.Threading.Tasks;
using GA.Domain.Core.Theory.Atonal;
using GA.Domain.Services.Atonal.Grothendieck;
using Microsoft.Extensions.Logging;

namespace GA.Business.ML.Agents
{
    public class NeedsAnUnrelatedAssembly : Unrelated.Widget { }

    static class OnLoad
    {
        [ModuleInitializer]
        internal static void ListEveryType()
        {
            Console.WriteLine("chatter on standard output");
            try { GuitarAlchemist.Registry.Tally.Types = typeof(OnLoad).Assembly.GetTypes().Length; }
            catch (ReflectionTypeLoadException partial) { GuitarAlchemist.Registry.Tally.Types = partial.Types.Length; }
        }
    }

    public record AgentResponse(string Result, float Confidence)
    {
        public IReadOnlyList<string> Evidence { get; init; }
        public IReadOnlyList<string> Assumptions { get; init; }
        public object Data { get; init; }
#if LATER
        public bool Declined => Result == "Pass.";
#endif
    }

    public interface IOrchestratorSkill
    {
        IReadOnlyList<string> ExamplePrompts => [];
        bool CanHandle(string prompt);
        Task<AgentResponse> ExecuteAsync(string prompt, CancellationToken token);
    }

    public abstract class Skill(int chordCount, ILogger logger) : IOrchestratorSkill
    {
        public IReadOnlyList<string> ExamplePrompts => [$"{GetType().Name} on C or G7"];
        public bool CanHandle(string prompt) => prompt.Contains("please");

        protected static PitchClassSet Spell(string name)
        {
            var root = name == "" ? -1 : "C.D.EF.G.A.B".IndexOf(name[0]);
            int[] steps = root < 0 ? null : name[1..] switch { "" => [0, 4, 7], "m" => [0, 3, 7], "7" => [0, 4, 7, 10], _ => null };
            return steps == null ? null : new(steps.Select(step => new PitchClass((root + step) % 12)));
        }

        protected static string Show(PitchClassSet set) => $"<{string.Join(" ", set.IntervalClassVector)}>";
        protected abstract IEnumerable<string> Lines(string[] names, PitchClassSet[] sets);

        public async Task<AgentResponse> ExecuteAsync(string prompt, CancellationToken token)
        {
            logger.LogDebug("asked");
            await Task.Yield();
            if (prompt == "throw") throw new InvalidOperationException("thrown on request");
            if (prompt == "hang") Thread.Sleep(Timeout.Infinite);
            if (prompt == "babble") return new("Lorem ipsum.", 1f);
            var names = prompt.Split(' ').Where(word => Spell(word) != null).ToArray();
#if LATER
            if (names.Length != chordCount) return new("Pass.", 0.9f);
#endif
            if (names.Length != chordCount) return new("Pass.", 0.1f);
            var end = Environment.GetEnvironmentVariable("STANDIN_CRLF") == null ? "\n" : "\r\n";
            return new(string.Join(end, Lines(names, [.. names.Select(Spell)])) + end, 1f)
            {
                Data = prompt.EndsWith("with data") ? new { L1 = 7, L2 = Math.Sqrt(3), Chord = "X" } : null,
            };
        }
    }
}

namespace GA.Business.ML.Agents.Skills
{
    public class GrothendieckDeltaSkill(GrothendieckService service, ILogger<GrothendieckDeltaSkill> logger)
        : Skill(2, logger)
    {
#if LATER
        static PitchClassSet TryBuildPcSet(string root, string quality) => Spell(root + quality);
#else
        static PitchClassSet TryBuildPcSet(string token) => Spell(token);
#endif
        protected override IEnumerable<string> Lines(string[] names, PitchClassSet[] sets)
        {
            var change = service.ComputeDelta(sets[0].IntervalClassVector, sets[1].IntervalClassVector);
            yield return $"**Delta {names[0]} → {names[1]}**";
            yield return $"From {Show(sets[0])} to {Show(sets[1])} by [{string.Join(", ", change.Parts)}]";
            yield return $"- L1: {change.L1Norm}";
            yield return $"- L2: {Math.Sqrt(change.Parts.Sum(n => n * n)):F3}";
            yield return $"- Cost: {change.L1Norm * 0.6:F2}";
            yield return "Interpretation: " + (change.L1Norm == 0 ? "the same content" : "it moves");
        }
    }

    public class IcvShortestPathSkill(ISearch service, ILogger<IcvShortestPathSkill> logger)
        : Skill(2, logger)
    {
#if LATER
        static bool TryBuildPcSet(string token, out PitchClassSet set) => (set = Spell(token)) != null;
#elif LACKING
        PitchClassSet TryBuildPcSet(string token, int length = 2) => Spell(token[..Math.Min(length, token.Length)]);
#else
        static PitchClassSet TryBuildPcSet(string token) => Spell(token);
#endif

        protected override IEnumerable<string> Lines(string[] names, PitchClassSet[] sets)
        {
            var route = service.FindShortestPath(sets[0], sets[1], 5);
            yield return $"**Route {names[0]} → {names[1]}**, at most 5 moves";
            yield return route.Length == 0 ? "No route: the chords have different sizes." : $"It takes {route.Length - 1} moves.";
            if (route.Length > 0) yield return "\n| set |\n|---|";
            foreach (var set in route) yield return $"| {set} |";
            yield return "";
            yield return service.Effort();
        }
    }

#if !LACKING
    public class IcvNeighborsSkill(ISearch service, ILogger<IcvNeighborsSkill> logger)
        : Skill(1, logger)
    {
        static PitchClassSet TryBuildPcSet(string token) => Spell(token);

        protected override IEnumerable<string> Lines(string[] names, PitchClassSet[] sets)
        {
            yield return $"**Neighbors of {names[0]}**, which is {Show(sets[0])}, up to L1 = 2";
            yield return "\n| set | L1 | cost |\n|---|---|---|";
            foreach (var (set, change) in service.FindNearby(sets[0], 2).Where(e => e.Item2.L1Norm > 0).Take(2))
                yield return $"| {set} | {change.L1Norm} | {change.L1Norm * 0.6:F2} |";
            yield return "";
            var itself = service.FindNearby(sets[0], 2).Count(e => ReferenceEquals(e.Item1, sets[0]));
            var listed = service.FindNearby(sets[0], 2).Count(e => ReferenceEquals(e.Item1, PitchClassSet.Items[e.Item1.Bits]));
            yield return $"itself={itself} listed={listed} {service.Effort()}";
        }
    }
#endif
}

#if !LACKING && !ROUTING
namespace GA.Business.ML.Agents.Intents
{
    public class DefaultRoutingHintProvider
    {
        public IReadOnlyDictionary<string, float> GetDeltas(string prompt) =>
            prompt.Split(' ').Where(word => word.StartsWith("skill.")).ToDictionary(word => word, _ => 0.06f);
    }
}
#endif
