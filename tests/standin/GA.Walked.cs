// Each skill here depends on one thing in a way that a walk of its code might miss.
// EDITED changes every such thing, and no skill's own class. UNRELATED changes none of them.
using System;
using System.Collections;
using System.Collections.Concurrent;
using System.Collections.Generic;
using System.ComponentModel;
using System.IO;
using System.Linq;
using System.Reflection;
using System.Runtime.CompilerServices;
using System.Text.Json;
using System.Text.Json.Serialization;
using System.Text.RegularExpressions;
using System.Threading;
using System.Threading.Tasks;
using GA.Business.ML.Agents;
using Microsoft.Extensions.Logging;

#if UNRELATED
[assembly: AssemblyInformationalVersion("1.0+0123456789abcdef0123456789abcdef01234567")]
#endif

namespace GA.Walked;

static class Edit
{
#if EDITED
    public const int Number = 2;
    public const string Text = "two";
#else
    public const int Number = 1;
    public const string Text = "one";
#endif
}

#if UNRELATED
public partial class Newcomer : Says
{
    static readonly int[] Steps = [9, 8, 7, 6, 5];
    [GeneratedRegex(@"\bnew\w*[x-z]+\b")] private static partial Regex Word();
    protected override object Say(string q) => new { New = Word().IsMatch(q), Sum = Steps.Sum(n => n + q.Length) };
}
#endif

public abstract class Says : IOrchestratorSkill
{
    public bool CanHandle(string prompt) => true;
    protected abstract object Say(string q);
    public Task<AgentResponse> ExecuteAsync(string prompt, CancellationToken token) =>
        Task.FromResult(new AgentResponse("Said.", 1f) { Data = Say(prompt) });
}

// Nothing that this one reaches is edited, though it is full of what compilers number.
public partial class Bystander(ILogger<ByCall> logger) : Says
{
    static readonly int[] Steps = [2, 2, 1, 2, 2];
    [GeneratedRegex(@"\bold\w*\b")] private static partial Regex Word();
    static string Here([CallerFilePath] string path = "") => path;
    protected override object Say(string q) =>
        new { Old = Word().IsMatch(q), Sum = Shared.Sum(Steps, q), Own = new Local(), Far = Here() == "", Is = logger == null, Made = new Uncalled() };
}

file class Local { }

static class Shared
{
#if UNRELATED
    public static async Task<int> Earlier(string q) { await Task.Yield(); return q.Count(c => c == q[0]); }
#endif
    public static int Sum(int[] steps, string q)
    {
        return steps.Select(n => n + q.Length).Where(n => n > 0).Sum(Twice) + Items().Count() + Later().Result;
        int Twice(int n) => 2 * n + q.Length;
    }
    static IEnumerable<int> Items() { yield return 1; }
    static async Task<int> Later() { await Task.CompletedTask; return 1; }
    public static int NeverCalled() => Edit.Number;
}

interface INeverCalled { int Count(); }
class Uncalled : INeverCalled { public int Count() => Edit.Number; }

static class Helper
{
    public static int Called() => Edit.Number;
    public static int Delegated(char c) => Edit.Number;
    public static async Task<int> Awaited() { await Task.Yield(); return Edit.Number; }
    public static IEnumerable<int> Yielded() { yield return Edit.Number; }
    public static int Defaulted(int n = Edit.Number) => n;
#if EDITED
    public static int Swapped(string q) => q.Where(c => c > 'b').Count(c => c > 'a');
    public static int Caught(string q) { try { return int.Parse(q); } catch (OverflowException) { return 0; } }
#else
    public static int Swapped(string q) => q.Where(c => c > 'a').Count(c => c > 'b');
    public static int Caught(string q) { try { return int.Parse(q); } catch (FormatException) { return 0; } }
#endif
}

public class ByCall : Says { protected override object Say(string q) => Helper.Called(); }
public class ByDelegate : Says { protected override object Say(string q) => q.Sum(Helper.Delegated); }
public class ByAwait : Says { protected override object Say(string q) => Helper.Awaited().Result; }
public class ByIterator : Says { protected override object Say(string q) => Helper.Yielded(); }
public class ByLambdaOrder : Says { protected override object Say(string q) => Helper.Swapped(q); }
public class ByCatch : Says { protected override object Say(string q) => Helper.Caught(q); }
public class ByDefaultArgument(int most = Edit.Number) : Says { protected override object Say(string q) => most; }

static partial class Tables
{
    public static readonly Regex First = new("same");
    public static readonly Regex Second = new(Edit.Text);
    public static readonly string[] Last = ["same", "again"];
    [GeneratedRegex(Edit.Text)] public static partial Regex Generated();
}
static class Arrays { public static readonly int[] Steps = [2, 2, 1, 2, 2, Edit.Number]; }
static class Eager { static Eager() => Console.Write(Edit.Text); public static int Zero() => 0; }

public class ByStaticField : Says { protected override object Say(string q) => Tables.Second.IsMatch(q); }
public class ByGeneratedRegex : Says { protected override object Say(string q) => Tables.Generated().IsMatch(q); }
public class ByArrayData : Says { protected override object Say(string q) => Arrays.Steps; }
public class ByStaticConstructor : Says { protected override object Say(string q) => Eager.Zero(); }

interface ICounts { int Count(); int Doubled() => 2 * Edit.Number; }
class Counter { public virtual int Count() => Edit.Number; }
class Inheriting : Counter, ICounts { }
class Explicit : ICounts { int ICounts.Count() => Edit.Number; }
abstract class Shape { public abstract int Sides(); }
class Square : Shape { public override int Sides() => Edit.Number; }
class Printed { public override string ToString() => Edit.Text; }
class Ordered : IComparable<Ordered> { public int CompareTo(Ordered other) => Edit.Number; }
class Listed : IEnumerable { IEnumerator IEnumerable.GetEnumerator() { yield return Edit.Number; } }
struct Same { public override bool Equals(object other) => Edit.Number > 1; public override int GetHashCode() => 0; }
class Returned { public int Computed => Edit.Number; }
interface IHasZero<T> where T : IHasZero<T> { static abstract int Zero(); }
class Zeroed : IHasZero<Zeroed> { public static int Zero() => Edit.Number; }
class Constructed { public int Size = Edit.Number; }
static class Generic
{
    public static int Zero<T>() where T : IHasZero<T> => T.Zero();
    public static T New<T>() where T : new() => new();
}

public class ByInterface : Says { readonly ICounts one = new Inheriting(); protected override object Say(string q) => one.Count(); }
public class ByExplicitInterface : Says { readonly ICounts one = new Explicit(); protected override object Say(string q) => one.Count(); }
public class ByDefaultMethod : Says { readonly ICounts one = new Explicit(); protected override object Say(string q) => one.Doubled(); }
public class ByOverride : Says { readonly Shape one = new Square(); protected override object Say(string q) => one.Sides(); }
public class ByToString : Says { protected override object Say(string q) => $"{new Printed()}"; }
public class ByCompareTo : Says { protected override object Say(string q) => new[] { new Ordered(), new Ordered() }.Max(); }
public class ByEnumerator : Says { protected override object Say(string q) => new Listed(); }
public class ByStructEquals : Says { protected override object Say(string q) => new Same[2].Distinct().Count(); }
public class ByData : Says { protected override object Say(string q) => new Returned(); }
public class ByStaticAbstract : Says { protected override object Say(string q) => Generic.Zero<Zeroed>(); }
public class ByGenericNew : Says { protected override object Say(string q) => Generic.New<Constructed>().Size; }

enum Valued { Only = Edit.Number }
#if EDITED
enum Named { After }
#else
enum Named { Before }
#endif
class Renamed { [JsonPropertyName(Edit.Text)] public int Size { get; } }
class Outer { public List<Inner> Items { get; set; } }
class Inner { int size; public int Size { get => size; set => size = value + Edit.Number; } }
[JsonConverter(typeof(Writer))] class Converted { }
class Writer : JsonConverter<Converted>
{
    public override Converted Read(ref Utf8JsonReader reader, Type type, JsonSerializerOptions options) => null;
    public override void Write(Utf8JsonWriter writer, Converted value, JsonSerializerOptions options) => writer.WriteNumberValue(Edit.Number);
}

public class ByEnumValue : Says { protected override object Say(string q) => (Valued)q.Length; }
public class ByEnumName : Says { protected override object Say(string q) => (Named)q.Length; }
public class ByAttribute : Says { protected override object Say(string q) => JsonSerializer.Serialize(new Renamed()); }
public class ByDeserialising : Says { protected override object Say(string q) => JsonSerializer.Deserialize<Outer>(q); }
public class ByTypeInAttribute : Says { protected override object Say(string q) => JsonSerializer.Serialize((object)new Converted()); }

class Looked { public static int Size => Edit.Number; }
static class Hidden { public static int Size() => Edit.Number; }

public class ByProperty : Says { protected override object Say(string q) => typeof(Looked).GetProperty(q).GetValue(null); }
public class ByReflection : Says { protected override object Say(string q) => Type.GetType(q).GetMethod("Size").Invoke(null, null); }
public class ByDynamic : Says { protected override object Say(string q) => ((dynamic)q).Size(); }
public class ByResource : Says
{
    protected override object Say(string q) => new StreamReader(GetType().Assembly.GetManifestResourceStream("table.txt")).ReadToEnd();
}

static class Files
{
    public static string Find(string name) =>
        new[] { Path.Combine(AppContext.BaseDirectory, name), Path.Combine("config", name) }.FirstOrDefault(File.Exists);
    public static string Page(string folder) => File.ReadAllText($"{Directory.GetCurrentDirectory()}/skills/{folder}/SKILL.md");
}

public class ByNamedFile : Says { protected override object Say(string q) => File.ReadAllText(Files.Find("edited.yaml")); }
public class ByFilledList : Says
{
    static void Fill(List<string> names) => names.Add("edited.yaml");
    protected override object Say(string q) { List<string> names = ["same.yaml"]; Fill(names); return names.Select(File.ReadAllText); }
}
public class ByOtherFile : Says { protected override object Say(string q) => File.ReadAllText(Files.Find("same.yaml")); }
public class ByNewFile : Says { protected override object Say(string q) => Files.Find("added.yaml") != null; }
public class ByPage : Says { protected override object Say(string q) => Files.Page("edited"); }
public class ByOtherPage : Says { protected override object Say(string q) => Files.Page("same"); }
public class ByFileEnding : Says { protected override object Say(string q) => File.ReadAllText(q + ".yaml"); }
public class ByListing : Says { protected override object Say(string q) => Directory.GetFiles("skills", "*.md", SearchOption.AllDirectories); }
public class ByComputedFile : Says { protected override object Say(string q) => File.ReadAllText(q); }

static class Flag { public static int Width; public static void Use(int width) => Width = width; }
static class Switch { public static bool IsOn; public static void TurnOn() => IsOn = true; }
static class Names { static readonly List<string> all = ["b", "a"]; public static List<string> All() => all; }
static class Register { public static readonly Dictionary<string, int> All = []; public static void Add(string key, int n) => All[key] = n; }
class Options { public static readonly Options Default = new(); public int Width { get; set; } }
static class Memo
{
    static readonly ConcurrentDictionary<int, int> known = [];
    static int[] table;
    public static int Of(int n) => known.GetOrAdd(n, key => (table ??= Table())[0] + key);
    static int[] Table() => [1];
}
static class Kept { public static readonly string[] Names = ["b", "a"]; }

public class ReadsFlag : Says { protected override object Say(string q) => Flag.Width; }
public class WritesFlag : Says { protected override object Say(string q) { Flag.Use(Edit.Number); return 0; } }
public class ReadsSwitch : Says { protected override object Say(string q) { if (q == "") Switch.TurnOn(); return Switch.IsOn; } }
public class WritesSwitch : Says { protected override object Say(string q) { if (q == Edit.Text) Switch.TurnOn(); return 0; } }
public class ReadsList : Says { protected override object Say(string q) => Names.All()[0]; }
public class WritesList : Says { protected override object Say(string q) { Grow(Names.All()); return 0; } static void Grow(List<string> list) => list.Insert(0, Edit.Text); }
public class ReadsRegister : Says { protected override object Say(string q) { Register.Add("own", 0); return Register.All; } }
public class WritesRegister : Says { static WritesRegister() => Register.Add("other", Edit.Number); protected override object Say(string q) => 0; }
public class ReadsOptions : Says { protected override object Say(string q) => Options.Default.Width; }
public class WritesOptions : Says { protected override object Say(string q) => Options.Default.Width = Edit.Number; }
public class ReadsMemo : Says { protected override object Say(string q) => Memo.Of(0); }
public class FillsMemo : Says { protected override object Say(string q) => Memo.Of(Edit.Number); }
public class ReadsKept : Says { protected override object Say(string q) => Kept.Names; }
public class SortsACopy : Says { protected override object Say(string q) { var copy = Kept.Names.ToList(); copy.Add(Edit.Text); copy.Sort(); return copy; } }

static class Loaded
{
    public static int Types;
    [ModuleInitializer]
    internal static void Count()
    {
#if ON_LOAD
        Console.Write("loaded");
#endif
        Types = typeof(Loaded).Assembly.GetTypes().Length;
    }
}

public class ReadsWhatLoadingFound : Says { protected override object Say(string q) => Loaded.Types; }
