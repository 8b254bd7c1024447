"""Which edits of a build change a skill's fingerprint, and which do not."""

import json
import shutil
import subprocess

import pytest

from ga_conformance.pack_api.questions import Answer, Question
from standin_build import dotnet_compiler, variant
from walked import bridge_on, changes, code_of, walked_build

pytestmark = [pytest.mark.bridge, pytest.mark.slow]

#: For each skill, exactly the members that the edit must be said to have changed.
FOLLOWED = {
    "ByCall": "Helper.Called",
    "ByDelegate": "Helper.Delegated",
    "ByAwait": "Helper.Awaited",
    "ByIterator": "Helper.Yielded",
    "ByLambdaOrder": "Helper.Swapped",
    "ByCatch": "Helper.Caught",
    "ByDefaultArgument": "ByDefaultArgument's constructor",
    "ByStaticField": "Tables.Second",
    "ByGeneratedRegex": "Tables.Generated",
    "ByArrayData": "Arrays.Steps",
    "ByStaticConstructor": "Eager's static constructor",
    "ByInterface": "Counter.Count",
    "ByExplicitInterface": "Explicit.Count",
    "ByDefaultMethod": "ICounts.Doubled",
    "ByOverride": "Square.Sides",
    "ByToString": "Printed.ToString",
    "ByCompareTo": "Ordered.CompareTo",
    "ByEnumerator": "Listed.GetEnumerator",
    "ByStructEquals": "Same.Equals",
    "ByData": "Returned.Computed",
    "ByStaticAbstract": "Zeroed.Zero",
    "ByGenericNew": "Constructed.Size",
    "ByEnumValue": "Valued",
    "ByEnumName": "Named",
    "ByAttribute": "Renamed.Size",
    "ByDeserialising": "Inner.Size",
    "ByTypeInAttribute": "Writer.Write",
    "ByProperty": "Looked.Size",
    "ByResource": "table.txt",
    "ByNamedFile": "edited.yaml",
    "ByFilledList": "edited.yaml",
    "ByNewFile": "config/added.yaml",
    "ByPage": "skills/edited/SKILL.md",
    "ByListing": "skills/edited/SKILL.md",
    "ByFileEnding": "edited.yaml,config/added.yaml",
    "ByComputedFile": "",
    "ReadsFlag": "WritesFlag.Say",
    "ReadsSwitch": "WritesSwitch.Say",
    "ReadsList": "WritesList.Grow",
    "ReadsOptions": "WritesOptions.Say",
}
WHOLE_BUILD = {"ByReflection", "ByDynamic", "ReadsWhatLoadingFound"}
UNTOUCHED = ["Bystander", "ByOtherFile", "ByOtherPage", "ReadsMemo", "ReadsKept", "delta", "hints"]


@pytest.fixture(scope="module")
def usual(standin):
    return code_of(walked_build(standin))


@pytest.fixture(scope="module")
def edited(standin):
    return code_of(walked_build(standin, "EDITED"))


@pytest.fixture
def copy(standin, tmp_path):
    return shutil.copytree(walked_build(standin).parent, tmp_path / "checkout") / "bin"


def classes(changed):
    return {name for name in changed if name[0].isupper() and "." not in name}


@pytest.mark.parametrize("skill", FOLLOWED)
def test_an_edit_of_what_a_skill_reaches_is_seen_and_named(usual, edited, skill):
    assert changes(usual, edited)[skill] == set(filter(None, FOLLOWED[skill].split(",")))


def test_a_write_by_a_static_constructor_brings_in_all_that_can_run_it(usual, edited):
    """Routing constructs every class, so that is much."""
    assert "WritesRegister's static constructor" in changes(usual, edited)["ReadsRegister"]


@pytest.mark.parametrize("skill", sorted(WHOLE_BUILD))
def test_what_cannot_be_followed_gives_the_whole_build(usual, edited, skill):
    assert changes(usual, edited)[skill] == {"GA.Walked.dll"}


@pytest.mark.parametrize("skill", UNTOUCHED)
def test_an_edit_of_what_a_skill_does_not_reach_is_not_its_own(usual, edited, skill):
    assert usual.skills[skill] == edited.skills[skill]


def test_more_code_another_commit_and_another_path_change_no_other_skill(standin, usual):
    later = code_of(walked_build(standin, "UNRELATED"))
    assert "Newcomer" in later.skills
    assert classes(changes(usual, later)) == {*WHOLE_BUILD, "ReadsRegister"}
    assert later.platform == usual.platform


def test_a_module_initialiser_is_part_of_each_skill_of_its_assembly(standin, usual):
    changed = changes(usual, code_of(walked_build(standin, "ON_LOAD")))
    assert changed["Bystander"] == {"Loaded.Count"}
    assert "delta" not in changed


def test_the_names_of_one_class_share_its_fingerprint(usual):
    names = ("delta", "delta.token", "GrothendieckDeltaSkill", "GrothendieckDeltaSkill.examples")
    assert len({usual.skills[name].digest for name in names}) == 1
    assert usual.skills["delta"].digest != usual.skills["path"].digest


def test_a_service_is_followed_behind_its_interface(standin):
    changed = changes(code_of(standin), code_of(variant(standin, "GA.Domain.Services", "NO_CACHE")))
    for skill in ("neighbors", "path", "set-nearby"):
        assert "GrothendieckService.FindNearby" in changed[skill]
    assert "hints" not in changed


def test_the_cache_changes_no_fingerprint(standin, usual, edited, tmp_path):
    """The second is worked out from the first's walk, and the last two are read whole."""
    builds = [walked_build(standin), walked_build(standin, "EDITED")] * 2
    assert [code_of(build, tmp_path) for build in builds] == [usual, edited] * 2


def test_an_edit_of_a_file_is_seen_through_the_cache(copy, tmp_path):
    before = code_of(copy, tmp_path / "cache")
    (copy / "edited.yaml").write_text("two")
    assert changes(before, code_of(copy, tmp_path / "cache"))["ByNamedFile"] == {"edited.yaml"}


def test_another_library_is_another_platform(copy, usual):
    with (copy / "Unrelated.dll").open("ab") as library:
        library.write(b"\0")
    code = code_of(copy)
    assert code.platform != usual.platform
    assert not classes(changes(usual, code))


def test_a_project_in_the_deps_file_is_no_library(copy):
    targets = {"net": {"Unrelated/1": {"runtime": {"Unrelated.dll": {}}}}}
    listed = {"targets": targets, "libraries": {"Unrelated/1": {"type": "project"}}}
    (copy / "App.deps.json").write_text(json.dumps(listed))
    assert "Unrelated.dll" in code_of(copy).skills["ByReflection"].members


def test_a_file_that_is_named_as_gas_but_is_no_assembly_is_a_library(copy, usual, tmp_path):
    (copy / "GaNative.dll").write_bytes(b"MZ")
    assert code_of(copy, tmp_path / "cache").platform != usual.platform


def test_a_rebuild_after_loading_gives_no_fingerprints(copy):
    with bridge_on(copy) as ga:
        (copy / "GA.Later.dll").write_bytes((copy / "Unrelated.dll").read_bytes())
        assert ga.code() is None
        assert "no skill is skipped: its files have changed" in ga.notices[-1]
        assert isinstance(next(ga.ask([Question("ByCall", "?")])), Answer)


def test_a_look_that_takes_too_long_costs_only_the_skipping(standin):
    with bridge_on(walked_build(standin)) as ga:
        ga._timeout, process = 0, ga._process
        process.send = lambda lines: None
        assert ga.code() is None
        assert "timed out" in ga.notices[-1]
        ga._timeout = 120
        assert ga.terms("ByCall") is None
        assert isinstance(next(ga.ask([Question("ByCall", "?")])), Answer)


F_SHARP = """module GA.Closures
open System.IO
{above}
let private table = [| 2; 2; 1; 2; 2; 2; 1; {last} |]
let private page = lazy (File.ReadAllText(Path.Combine(__SOURCE_DIRECTORY__, "a.txt")))
let steps (q: string) =
    table |> Seq.map (fun n -> n + q.Length) |> Seq.filter (fun n -> n > {least})
let text () = page.Value
"""
CALLER = """public class ByFSharp : GA.Walked.Says, GA.Business.ML.Agents.IOrchestratorSkill {
    protected override object Say(string q) => (GA.Closures.steps(q), GA.Closures.text()); }"""


def with_f_sharp(standin, checkout, above="", last=1, least=0):
    build, project = shutil.copytree(walked_build(standin).parent, checkout) / "bin", "GA.Closures"
    (checkout / project).mkdir()
    (checkout / project / "Closures.fs").write_text(
        F_SHARP.format(above=above, last=last, least=least)
    )
    (checkout / project / "a.txt").write_text("one")
    (checkout / "Caller.cs").write_text(CALLER)
    dotnet, csc, *options = dotnet_compiler()
    f_sharp = csc.parents[2] / "FSharp"
    shutil.copy(f_sharp / "FSharp.Core.dll", build)
    library = [
        "--nologo",
        "--target:library",
        "--targetprofile:netcore",
        f"-o:{build / project}.dll",
    ]
    source = checkout / project / "Closures.fs"
    subprocess.run([dotnet, f_sharp / "fsc.dll", *library, source], check=True)
    options += [f"-r:{dll}" for dll in build.glob("*.dll")]
    subprocess.run(
        [dotnet, csc, *options, f"-out:{build}/GA.Caller.dll", checkout / "Caller.cs"], check=True
    )
    return build


def test_lines_of_f_sharp_may_move_but_not_change(standin, tmp_path):
    above = "\n\nlet other (q: string) = Seq.map (fun c -> [| 9; 8; 7; 6; 5; 4; 3; 2 |], c) q\n"
    first = code_of(with_f_sharp(standin, tmp_path / "first"))
    moved = code_of(with_f_sharp(standin, tmp_path / "moved", above))
    assert first.skills["ByFSharp"] == moved.skills["ByFSharp"]
    build = with_f_sharp(standin, tmp_path / "edited", last=3, least=1)
    (build.parent / "GA.Closures/a.txt").write_text("two")
    named = {"Closures.steps", "Closures.table", "GA.Closures/a.txt"}
    assert changes(first, code_of(build))["ByFSharp"] == named
