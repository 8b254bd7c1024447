"""Which rebuilds of an assembly keep `--cache`, and which do not."""

import json
import subprocess
import sys

import pytest

from standin_build import dotnet_compiler

pytestmark = pytest.mark.bridge
SOURCES = {
    "cs": """[assembly: System.Reflection.AssemblyInformationalVersion("1.0+{commit}")]
public class Service {{
    public static readonly int[] Steps = [2, 2, 1, 2, {last_step}];
    public const int Most = {most};
    public string Cost(int n) => "{unit}" + n * {weight};
    public static string Here([System.Runtime.CompilerServices.CallerFilePath] string f = "") => f;
    public string Sources() => Here() + new Local() + "/{beside}";
    public string Last() => "{long}";
}}
file class Local {{ }}""",
    "fs": """module Service
[<assembly: System.Reflection.AssemblyInformationalVersion("1.0+{commit}")>]
do ()
let steps () = [| 2; 2; 1; 2; 2; 2; 3; 4; {last_step} |]
let [<Literal>] Most = {most}
let cost (n: int) = "{unit}" + string (n * {weight})
let sources () = System.IO.Path.Combine(__SOURCE_DIRECTORY__, "/{beside}", "{long}")
""",
}
USUAL = {"commit": "0" * 40, "last_step": 2, "most": 5, "unit": "a", "weight": 66, "table": "x"}
USUAL |= {"beside": "modes", "long": "la" * 5000}
LATER_COMMIT = {"commit": "0123456789abcdef3c9e51b7a2d86f40e7b1c593"}
EDITS = [{"last_step": 3}, {"most": 6}, {"unit": "b"}, {"weight": 67}, {"table": "y"}]
EDITS += [{"beside": "scales"}, {"long": "la" * 4999 + "ti"}]
PRINT_HASHES = """
import os, pathlib, sys
from ga_conformance.bridge import code_hash, runtime
runtime.start_dotnet()
print(*(code_hash.code_hash(pathlib.Path(file)) for file in sys.argv[1:]), flush=True)
os._exit(0)
"""


def compiler_for(language):
    dotnet, csc, *options = dotnet_compiler()
    if language == "cs":
        return [dotnet, csc, *options]
    sdk = csc.parents[2]
    return [
        dotnet,
        sdk / "FSharp/fsc.dll",
        "--nologo",
        "--target:library",
        "--targetprofile:netcore",
    ]


def built(folder, language, **changes):
    """As the SDK builds it, with symbols that link to the commit."""
    values, folder = USUAL | changes, folder / "Service"
    folder.mkdir(parents=True, exist_ok=True)
    (folder / f"Service.{language}").write_text(SOURCES[language].format(**values))
    (folder / "table.txt").write_text(values["table"])
    link = {"documents": {"/*": f"https://example.org/{values['commit']}/*"}}
    (folder / "link.json").write_text(json.dumps(link))
    options = ["debug:portable", "sourcelink:link.json", "resource:table.txt", "out:Service.dll"]
    dashes = "-" if language == "cs" else "--"
    command = [*compiler_for(language), *(dashes + o for o in options), f"Service.{language}"]
    subprocess.run(command, cwd=folder, check=True)
    return (folder / "Service.dll").rename(folder / f"{'-'.join(changes)}-build.dll")


def hashes(*files):
    command = [sys.executable, "-c", PRINT_HASHES, *files]
    return subprocess.run(command, capture_output=True, text=True, check=True).stdout.split()


@pytest.mark.slow
@pytest.mark.parametrize("language", SOURCES)
def test_a_later_commit_keeps_the_hash_and_any_edit_changes_it(standin, tmp_path, language):
    files = [built(tmp_path, language, **changes) for changes in ({}, LATER_COMMIT, *EDITS)]
    assert files[0].read_bytes() != files[1].read_bytes()
    usual, later, *edited = hashes(*files)
    assert usual == later
    assert len({usual, *edited}) == 1 + len(EDITS)


@pytest.mark.parametrize("language", SOURCES)
@pytest.mark.slow
def test_a_build_in_another_checkout_keeps_the_hash(standin, tmp_path, language):
    base, head = hashes(*(built(tmp_path / name, language) for name in ("base", "the héad" * 9)))
    assert base == head


def test_every_byte_counts_in_a_file_that_cannot_be_taken_apart(standin, write):
    one, other = hashes(write("one.dll", "MZ one"), write("other.dll", "MZ other"))
    assert one != other
