// Routing, with the symbol ROUTING. Its words come from routing.json beside the assembly.
#if ROUTING
using System;
using System.Collections.Generic;
using System.IO;
using System.Linq;
using System.Text.Json.Nodes;
using System.Text.RegularExpressions;
using System.Threading;
using System.Threading.Tasks;
using GA.Business.ML.Agents.Skills;
using Microsoft.Extensions.DependencyInjection;

namespace GA.Business.ML.Agents.Intents;

static class Words
{
    public static readonly JsonNode All = JsonNode.Parse(File.ReadAllText(Path.Combine(AppContext.BaseDirectory, "routing.json")));
    public static string Wiring(string key) => (string)All["wiring"][key];
    public static string Without(string key, string text) => Regex.Replace(text, Wiring(key), "");
}

public abstract class Worded : IOrchestratorSkill
{
    string Own(string key) => (string)Words.All[GetType().Name][key];
    public string Name => Own("name");
    public string Description => Own("description");
    public IReadOnlyList<string> ExamplePrompts => [.. Words.All[GetType().Name]["examples"].AsArray().Select(one => (string)one)];
    public bool CanHandle(string prompt) => Regex.IsMatch(prompt, Own("handles"));
    public Task<AgentResponse> ExecuteAsync(string prompt, CancellationToken token) =>
        Task.FromResult(new AgentResponse($"{GetType().Name} says: {prompt}", Regex.IsMatch(prompt, Own("refuses")) ? 0.1f : 1f));
}

public class StringsSkill : Worded { }
public class PegsSkill : Worded { }
#pragma warning disable CS9113
public class LyricsSkill(IChatClient chat) : Worded { }
#if NEW_SKILL
public class GreedySkill : Worded { }
#endif

public interface IIntent
{
    string Id { get; }
    string Description { get; }
    IReadOnlyList<string> ExamplePrompts { get; }
}

public class OrchestratorSkillIntent(IOrchestratorSkill skill) : IIntent
{
    public string Id => $"skill.{(skill as Worded)?.Name ?? skill.GetType().Name}".ToLower();
    public string Description => (skill as Worded)?.Description ?? Words.Wiring(skill.GetType().Name) ?? "";
    public IReadOnlyList<string> ExamplePrompts => (skill as Worded)?.ExamplePrompts ?? [];

    public async Task<IntentResult> ExecuteAsync(string question, CancellationToken token)
    {
        if (Words.Wiring("asks first") != "" && !skill.CanHandle(question)) return new("Not mine.", 0, null);
        var response = await skill.ExecuteAsync(Words.Without("dropped on the way in", question), token);
        return new(Words.Without("dropped on the way back", response.Result), response.Confidence, response.Evidence)
        {
            Data = Words.Wiring("drops data") == "" ? response.Data : null,
        };
    }
}

public record IntentResult(string Answer, float Confidence, IReadOnlyList<string> Evidence)
{
    public object Data { get; init; }
}

public interface IChatHook { }
public class GaugeTools { }
public class RhymeTools { }
public class ChatPluginAttribute : Attribute { }

#if !NO_PLUGIN
[ChatPlugin]
public class GaPlugin
{
    static bool Is(string key, Type type) => Words.Wiring(key).Split(' ').Contains(type.Name);
    static void AddIntent<T>(IServiceCollection services) where T : IOrchestratorSkill =>
        services.AddSingleton<IIntent>(made => new OrchestratorSkillIntent(made.GetRequiredService<T>()));

    public IReadOnlyList<Type> McpToolTypes => [.. new[] { typeof(GaugeTools), typeof(RhymeTools) }.Where(tools => !Is("left out", tools))];

    public void Register(IServiceCollection services)
    {
        Type[] types;
        try { types = GetType().Assembly.GetTypes(); }
        catch (System.Reflection.ReflectionTypeLoadException partial) { types = partial.Types; }
        Action<IServiceCollection> addIntent = AddIntent<PegsSkill>;
        foreach (var skill in types.Where(type => typeof(IOrchestratorSkill).IsAssignableFrom(type) && !type.IsAbstract && !Is("left out", type)))
        {
            services.AddSingleton(skill, _ => throw new InvalidOperationException("a service was made"));
            if (Is("written out", skill))
                services.AddSingleton<IIntent>(made => new OrchestratorSkillIntent((IOrchestratorSkill)made.GetRequiredService(skill)));
            else if (!Is("no intent", skill))
                addIntent.Method.GetGenericMethodDefinition().MakeGenericMethod(skill).Invoke(null, [services]);
        }
        if (!Is("left out", typeof(PromptSanitizationHook))) services.AddSingleton<IChatHook, PromptSanitizationHook>();
    }
}
#endif

public class DefaultRoutingHintProvider
{
    static readonly (string, Regex)[] Table = [.. Words.All["hints"].AsObject().Select(hint => (hint.Key, new Regex((string)hint.Value)))];

    public IReadOnlyDictionary<string, float> GetDeltas(string prompt) =>
        Table.Where(hint => hint.Item2.IsMatch(prompt)).ToDictionary(hint => hint.Item1, _ => 0.9f);
}

public class ChatHookContext
{
    public string OriginalMessage { get; set; }
    public string CurrentMessage { get; set; }
}
public record Cleaned(bool Cancel, string MutatedMessage);

public class PromptSanitizationHook : IChatHook
{
    public Task<Cleaned> OnRequestReceived(ChatHookContext context, CancellationToken token) =>
        Task.FromResult(new Cleaned(context.CurrentMessage.Contains("rude"), Words.Without("dropped by the sanitiser", context.CurrentMessage)));
}

public class ProductionOrchestrator { static bool IsExplicitVoicingRequest(string text) => text.Contains("grip"); }
public static class RememberThisParser { public static bool LooksLikeRememberRequest(string text) => text.StartsWith("note down"); }

public record Embedding(ReadOnlyMemory<float> Vector);
public class Batch<T>(IEnumerable<T> items) : List<T>(items);

public interface IEmbeddingGenerator<TText, TVector> : IDisposable
{
    Task<Batch<TVector>> GenerateAsync(IEnumerable<TText> texts, CancellationToken token);
}

public record Score(string IntentId, double FinalScore, string MatchedSource);
public record Choice(IIntent Intent, List<Score> Ranking);

// The nearest text wins. Like GA's, it takes a failing embedder for no match.
public class SemanticIntentRouter(IEmbeddingGenerator<string, Embedding> embedder, DefaultRoutingHintProvider hints)
{
    public const float DefaultMinConfidence = 0.5f;
    public float MinConfidence { get; set; } = DefaultMinConfidence;
    readonly Dictionary<string, double[]> known = [];

    double[] Direction(string text)
    {
        if (known.TryGetValue(text, out var kept)) return kept;
        var parts = embedder.GenerateAsync([text], default).Result[0].Vector.ToArray();
        var length = Math.Sqrt(parts.Sum(part => part * part));
        return known[text] = [.. parts.Select(part => part / length)];
    }

    public Task<Choice> RouteAsync(string question, IServiceProvider services, CancellationToken token)
    {
        try
        {
            var intents = (IEnumerable<IIntent>)services.GetService(typeof(IEnumerable<IIntent>));
            var ranking = (
                from intent in intents
                from text in intent.ExamplePrompts.Append(intent.Description)
                where text != ""
                let nearness = Direction(question).Zip(Direction(text), (a, b) => a * b).Sum()
                let score = nearness + hints.GetDeltas(question).GetValueOrDefault(intent.Id)
                orderby score descending
                select new Score(intent.Id, score, text)).DistinctBy(score => score.IntentId).ToList();
            var best = intents.First(intent => intent.Id == ranking[0].IntentId);
            return Task.FromResult(ranking[0].FinalScore < MinConfidence ? null : new Choice(best, ranking));
        }
        catch (Exception) { return Task.FromResult<Choice>(null); }
    }
}
#endif
