"""Which of a build's methods are tools, how they are given their arguments, and what comes back."""

import json
import shutil

import pytest

from ga_conformance.pack_api.questions import Failure
from standin_build import asked, variant

pytestmark = [pytest.mark.bridge, pytest.mark.slow]


@pytest.fixture(scope="module")
def build(standin):
    for assembly in ("ModelContextProtocol.Core", "GA.Business.DSL", "GaTools"):
        standin = variant(standin, assembly)
    return standin


def called(build, *calls):
    return asked(build, *((f"tool.{name}", json.dumps(arguments)) for name, arguments in calls))


def test_a_tool_gets_its_arguments_in_their_types_and_its_result_is_the_data(build):
    everything = {"map": {"a": "1"}, "numbers": ["1.5", 2], "flag": "yes"}
    ga, replies = called(
        build,
        ("add", {"first": "2", "second": "-3"}),
        ("add", {"first": 2}),
        ("Describe", everything),
        ("Describe", {**everything, "flag": None}),
        ("HasClosures", {}),
        ("Effort", {}),
    )
    assert [reply.data for reply in replies] == [
        {"Total": -1, "Words": ["plus"]},
        {"Total": 12, "Words": ["plus"]},
        "[a, 1] 3.5 True False",
        "[a, 1] 3.5  False",
        True,
        "scans=0 threads=0 searches=0",
    ]
    assert replies[0].text == 'Data.Total: -1\nData.Words: ["plus"]'
    tools = {name.removeprefix("tool.") for name in ga.greeting.skills if name.startswith("tool.")}
    assert tools == {"add", "Describe", "HasClosures", "Crash", "Effort", "Write"}


def test_a_call_that_cannot_be_made_says_why_and_costs_no_other(build):
    calls = [
        ("add", {"frist": "1"}, "unknown argument 'frist'; did you mean 'first'?"),
        ("add", {"x": "1"}, "unknown argument 'x'; choose from: first, second"),
        ("add", {"second": "1"}, "argument 'first' is missing; it takes first, second"),
        ("add", {"first": "one"}, "argument 'first' must be a whole number from"),
        ("add", {"first": "3000000000"}, 'to 2147483647, not "3000000000"'),
        ("add", {"first": None}, "not null"),
        ("add", ["1"], "its arguments must be a JSON object"),
        ("Crash", {"why": ["a"]}, "argument 'why' must be text, not [\"a\"]"),
        ("Describe", {"map": "a"}, "argument 'map' must be a mapping"),
        ("Describe", {"map": {}, "numbers": ["x"]}, "argument 'numbers.0' must be a number"),
        ("HasClosures", {"x": "1"}, "it has no arguments"),
        ("Crash", {"why": "no luck"}, "GA failed: InvalidOperationException: no luck"),
    ]
    _, [*failures, last] = called(build, *(call[:2] for call in calls), ("add", {"first": "0"}))
    for (_, _, cause), failure in zip(calls, failures, strict=True):
        assert isinstance(failure, Failure)
        assert cause in failure.cause
    assert last.data["Total"] == 10


def test_no_tool_is_made_or_called_until_a_spec_names_it(cli, write, build, tmp_path):
    copy = shutil.copytree(build, tmp_path / "bin")
    write("add.yaml", "cases: [{skill: tool.add, arguments: {first: 1}, expect: {Data.Total: 11}}]")
    assert (
        cli("check", f"ga:{copy}", "--specs", "add.yaml", "--bundled", "--skill", "tool").status
        == 0
    )
    assert not list(copy.glob("*.tool-mark"))
    assert cli("ask", f"ga:{copy}", "tool.Write").status == 0
    assert {mark.stem for mark in copy.glob("*.tool-mark")} == {"made", "written"}
