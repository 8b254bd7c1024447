"""`--cache`: the store by itself, then GA's searches through it."""

import os
import re
import shutil
import sqlite3
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing
from random import Random

import pytest

from ga_conformance.bridge import store
from standin_build import asked, variant

needs_dotnet = pytest.mark.bridge
QUESTIONS = [
    ("path", "C or Am"),
    ("path", "C or G7"),
    ("set-path", None, ((0, 4, 7), (0, 1, 2))),
    ("IcvShortestPathSkill", "G or G"),
    ("neighbors", "C"),
    ("set-nearby", None, ((0, 4, 7),), 2),
    ("set-nearby", None, ((),), 1),
    ("neighbors", "C"),
]
EFFORT = re.compile(r"scans=(\d+) threads=\d+ searches=\d+")


def opened(folder, version="a"):
    notices = []
    return store.FileStore(folder, version * 64, notices.append), notices


def test_entries_are_found_again_under_the_same_version_only(tmp_path):
    opened(tmp_path)[0].put({"step 3": "é", "step 4": "", "path": "x"})
    again, notices = opened(tmp_path)
    assert again.starting_with("step ") == {"step 3": "é", "step 4": ""}
    assert (again.get("path"), opened(tmp_path, "b")[0].get("path"), notices) == ("x", None, [])


@pytest.mark.parametrize(
    "damage",
    [
        "UPDATE entries SET value = substr(value, 1, length(value) - 1)",
        "UPDATE entries SET value = (SELECT value FROM entries WHERE key = 'other')",
        "UPDATE entries SET value = 7",
        "ALTER TABLE entries RENAME value TO worth",
        lambda data: b"not a database" * 100,
        lambda data: data[:5000],
    ],
)
def test_a_damaged_store_is_ignored_with_a_notice_and_then_replaced(tmp_path, damage):
    opened(tmp_path / "first")[0].put({"key": "value", "other": "wrong"})
    [file] = shutil.copytree(tmp_path / "first", tmp_path / "copy").iterdir()
    if callable(damage):
        file.write_bytes(damage(file.read_bytes()))
    else:
        with closing(sqlite3.connect(file)) as database, database:
            database.execute(damage)
    damaged, notices = opened(file.parent)
    assert (damaged.get("key"), len(notices), "damaged" in notices[0]) == (None, 1, True)
    damaged.put({"key": "new"})
    assert opened(file.parent)[0].get("key") == "new"


def test_a_folder_that_cannot_be_made_is_a_notice(write):
    unusable, notices = opened(write("a file", "mine"))
    unusable.put({"key": "value"})
    assert (unusable.get("key"), len(notices), "could not be used" in notices[0]) == (None, 1, True)


def test_the_size_is_bounded_and_only_our_least_used_files_go(tmp_path, write, monkeypatch):
    monkeypatch.setattr(store, "FILE_BYTES", 40_960)
    mine = write("searches-of-mine.sqlite", "mine")
    for age in range(10):
        os.utime(write(f"searches-{str(age) * 32}.sqlite", ""), (1000 - age, 1000 - age))
    full, notices = opened(tmp_path)
    for number in range(30):
        full.put({str(number): Random(number).randbytes(3000).hex()})
    assert (full.get("0") is None, full.get("29"), "full" in notices[0]) == (False, None, True)
    assert sorted(file.name[9] for file in set(tmp_path.iterdir()) - {mine}) == list("0123456a")
    assert mine.exists()
    assert max(file.stat().st_size for file in tmp_path.iterdir()) <= 40_960


def test_runs_at_once_lose_nothing(tmp_path):
    def fill(name):
        one, notices = opened(tmp_path)
        for number in range(40):
            one.put({f"key {name} {number}": name})
        return notices

    with ThreadPoolExecutor(3) as pool:
        assert list(pool.map(fill, "xyz")) == [[], [], []]
    assert len(opened(tmp_path)[0].starting_with("key")) == 120


def run(folder, questions=QUESTIONS, **options):
    """The answers, and how many scans the path's service and the other one made."""
    ga, answers = asked(folder, *questions, **options)
    scans = {
        skill == "neighbors": int(EFFORT.search(answer.raw)[1])
        for (skill, *_), answer in zip(questions, answers, strict=True)
        if answer.raw
    }
    assert "cannot keep" not in " ".join(ga.notices)
    return [(a.cells, EFFORT.sub("", a.raw or "")) for a in answers], list(scans.values())


@pytest.fixture(scope="module")
def first_run(standin, tmp_path_factory):
    cache = tmp_path_factory.mktemp("cache é")
    return cache, *run(standin, cache=cache)


@needs_dotnet
def test_a_warm_cache_gives_the_same_answers_with_no_scan(standin, first_run):
    cache, answers, scans = first_run
    assert run(standin) == (answers, scans)
    assert (min(scans) > 0, run(standin, cache=cache)) == (True, (answers, [0, 0]))


@pytest.mark.slow
@needs_dotnet
def test_a_changed_skill_keeps_the_cache_even_for_a_new_search(standin, first_run):
    later, questions = variant(standin, "GA.Business.ML", "LATER"), [("path", "Dm or E7")]
    assert run(later, questions, cache=first_run[0]) == (run(later, questions)[0], [0])


@pytest.mark.slow
@needs_dotnet
@pytest.mark.parametrize("name", ["GA.Domain.Services.dll", "GA.Domain.Core.dll"])
def test_any_change_to_the_code_that_searches_misses(standin, first_run, tmp_path, name):
    copy = shutil.copytree(standin, tmp_path / "bin")
    with (copy / name).open("ab") as file:
        file.write(b"\0")
    assert run(copy, QUESTIONS[:1], cache=first_run[0])[1] == [1]


@pytest.mark.slow
@needs_dotnet
@pytest.mark.parametrize(
    ("names", "scans"),
    [
        (["Modes.yaml"], 1),
        (["WorldScales/ragas.bin"], 1),
        (["GA.Business.ML.xml", "GA.Business.ML.pdb", "nunit_random_seed.tmp", "logs/a.txt"], 0),
    ],
)
def test_data_beside_the_assemblies_counts(standin, first_run, tmp_path, write, names, scans):
    copy = shutil.copytree(standin, tmp_path / "bin")
    cache = shutil.copytree(first_run[0], copy / "cache")
    for content in ("one", "two"):
        for name in names:
            write(f"bin/{name}", content)
        assert run(copy, QUESTIONS[:1], cache=cache)[1] == [scans]


@needs_dotnet
def test_cold_ignores_the_cache(standin, first_run):
    assert run(standin, QUESTIONS[:1], threads=0, cache=first_run[0])[1] == [1]


@pytest.mark.slow
@needs_dotnet
def test_a_service_without_a_cache_of_its_own_is_cached_too(standin, tmp_path):
    folder, questions = variant(standin, "GA.Domain.Services", "NO_CACHE"), QUESTIONS[3:]
    answers, _ = run(folder, questions)
    assert run(folder, questions, cache=tmp_path)[0] == answers
    assert run(folder, questions, cache=tmp_path) == (answers, [0, 0])
