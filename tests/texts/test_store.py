"""The answers that `accept` keeps."""

import json
import lzma
import re

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from ga_conformance.contract.questions import Question
from ga_conformance.support.errors import MergeConflict, UserError
from ga_conformance.texts import packed_file
from ga_conformance.texts.store import (
    Kept,
    paths_of,
    read_answers,
    remove_answers,
    stored_skills,
    write_answers,
)

AWKWARD = [
    *"C Cm 0,4 | end \\ \\u0041 { } ? <<<<<<< ======= >>>>>>> question: → 🎸".split(),
    *" \n\r\t\0\1\2\x85\xa0\u2028\ufeff",
    chr(0xD83C),
    chr(0xDFB8),
]
TEXTS = st.lists(st.sampled_from(AWKWARD), max_size=8).map("".join)
SETS = st.lists(st.lists(st.integers(0, 11), max_size=3).map(tuple), max_size=2).map(tuple)
QUESTIONS = st.builds(
    Question, TEXTS, st.none() | TEXTS, st.none() | SETS, st.none() | st.integers(0, 4)
)
CELLS = st.dictionaries(TEXTS, st.none() | TEXTS | st.lists(st.integers(), max_size=2), max_size=2)
KEPT = st.builds(Kept, st.none() | TEXTS, CELLS, st.booleans())


def sample(skill="gap"):
    chords = [root + quality for root in "CDEFGAB" for quality in ("", "m", "m7", "#m7b5")]
    return {
        Question(skill, f"how far is {a} from {b}?"): Kept(
            f"**{a} to {b}**\n\nA Cost of {len(a) * 0.6:.2f}, from {a}.", {}, a == b
        )
        for a in chords
        for b in chords
    }


def contents(folder):
    return {path.name: path.read_bytes() for path in folder.iterdir()}


@settings(derandomize=True, deadline=None, max_examples=100, database=None)
@given(TEXTS, st.dictionaries(QUESTIONS, KEPT, min_size=1, max_size=10))
def test_any_answers_read_back(tmp_path_factory, skill, answers):
    folder = tmp_path_factory.mktemp("kept")
    write_answers(folder, skill, answers)
    assert read_answers(folder, skill) == answers
    assert stored_skills(folder) == [skill]
    plain = paths_of(folder, skill)[0]
    for line in plain.read_text("utf-8").splitlines() if plain.exists() else []:
        assert line == line.rstrip()
        assert not line.startswith(("<<<", "===", ">>>"))


def test_the_plain_file_shows_each_answer_line_by_line(tmp_path):
    answers = {
        Question("gap", "b"): Kept("One → two \n\nend", {}, True),
        Question("gap", "a"): Kept(None, {"size": 3}, True),
    }
    write_answers(tmp_path, "gap", answers)
    assert sorted(contents(tmp_path)) == [".gitattributes", "gap.answers.txt"]
    assert (tmp_path / "gap.answers.txt").read_bytes().decode().split("\n")[1:] == [
        *["format: 1", "skill: gap", ""],
        *["question: gap", "prompt: a", 'cells: {"size": 3}', ""],
        *["question: gap", "prompt: b", "| One → two\\u0020", "|", "| end", ""],
        *["end", ""],
    ]


def test_the_bytes_do_not_depend_on_the_order(tmp_path):
    write_answers(tmp_path / "a", "gap", sample())
    write_answers(tmp_path / "b", "gap", dict(reversed(sample().items())))
    assert contents(tmp_path / "a") == contents(tmp_path / "b")
    assert read_answers(tmp_path / "a", "gap") == sample()


def test_answers_that_echo_their_prompt_share_their_lines():
    content = packed_file.render("gap", sample())
    assert content.count(b"ost of") < 60 < len(sample())


def test_files_converted_by_git_or_repacked_are_read_and_left_alone(tmp_path):
    write_answers(tmp_path, "gap", sample())
    plain, packed = paths_of(tmp_path, "gap")
    plain.write_bytes(b"\xef\xbb\xbf" + plain.read_bytes().replace(b"\n", b"\r\n"))
    packed.write_bytes(lzma.compress(lzma.decompress(packed.read_bytes()), preset=0))
    before = contents(tmp_path)
    assert read_answers(tmp_path, "gap") == sample()
    write_answers(tmp_path, "gap", sample())
    assert contents(tmp_path) == before


def test_names_are_safe_and_distinct_on_every_file_system(tmp_path):
    skills = ["capo", "Capo", "CAPO", "con", "NUL", "com1", "../x", "a/b", "a\\b", "a:b", "", "."]
    skills += ["x" * 300, "x" * 301, "é", "e\u0301", "capo ", "capo.examples", "-"]
    for skill in skills:
        write_answers(tmp_path, skill, {Question(skill, "p"): Kept(skill, {}, True)})
    names = [path.name for skill in skills for path in paths_of(tmp_path, skill)]
    assert len({name.lower() for name in names}) == 2 * len(skills)
    for name in names:
        assert re.fullmatch(r"(?!(?i:con|nul|com1)\.)\w[\w.-]{,70}", name, re.ASCII)
    assert stored_skills(tmp_path) == sorted(skills)


def test_only_our_own_files_are_touched(tmp_path):
    write_answers(tmp_path, "gap", sample())
    theirs = {
        "notes.txt": b"mine",
        ".gitattributes": b"* -text\n",
        "gap-old.answers.txt": (tmp_path / "gap.answers.txt").read_bytes(),
    }
    for name, data in theirs.items():
        (tmp_path / name).write_bytes(data)
    write_answers(tmp_path, "gap", {q: k for q, k in sample().items() if k.listed})
    assert sorted(contents(tmp_path)) == sorted([*theirs, "gap.answers.txt"])
    assert stored_skills(tmp_path) == ["gap"]
    remove_answers(tmp_path, "gap")
    assert contents(tmp_path) == theirs


def test_nothing_is_left_of_the_last_skill(tmp_path):
    write_answers(tmp_path, "gap", sample())
    assert (tmp_path / ".gitattributes").read_text() == "*.answers.xz binary\n"
    remove_answers(tmp_path, "gap")
    assert contents(tmp_path) == {}
    assert read_answers(tmp_path / "none", "gap") == {}
    assert stored_skills(tmp_path / "none") == []


def inside(change):
    return lambda data: lzma.compress(change(lzma.decompress(data)), preset=0)


@pytest.mark.parametrize(
    ("which", "damage", "message"),
    [
        (0, lambda data: data[:-5], "cut short"),
        (0, lambda data: b"", "no format number"),
        (0, lambda data: data.replace(b"format: 1", b"format: 2"), "format 2.*upgrade"),
        (0, lambda data: data.replace(b"| A", b"A", 1), "line 9 cannot be read"),
        (0, lambda data: data.replace(b"| A", b"| \\A", 1), "line 9 cannot be read"),
        (0, lambda data: data.replace(b"| A", b"| \xff", 1), "not UTF-8"),
        (0, lambda data: data.replace(b"B from B", b"A from A"), "repeats a question"),
        (0, lambda data: data.replace(b"skill: gap", b"skill: other"), "another skill"),
        (1, lambda data: data[:-20], "cut short"),
        (1, lambda data: data + data, "follows its end"),
        (1, lambda data: data[:200] + b"xx" + data[202:], "cannot be unpacked"),
        (1, inside(lambda data: data[:-6]), "end mark"),
        (1, inside(lambda data: data.replace(b'"format":1', b'"format":2')), "format 2.*upgrade"),
        (1, inside(lambda data: data.replace(b'"lines":3', b'"lines":4')), "cannot be read"),
    ],
)
def test_a_damaged_file_is_named_and_can_be_replaced(tmp_path, which, damage, message):
    write_answers(tmp_path, "gap", sample())
    path = paths_of(tmp_path, "gap")[which]
    path.write_bytes(damage(path.read_bytes()))
    with pytest.raises(UserError, match=f"{path.name}: .*{message}") as caught:
        read_answers(tmp_path, "gap")
    assert not isinstance(caught.value, MergeConflict)
    write_answers(tmp_path, "gap", sample())
    assert read_answers(tmp_path, "gap") == sample()


def test_a_merge_conflict_is_named(tmp_path):
    write_answers(tmp_path, "gap", sample())
    path = tmp_path / "gap.answers.txt"
    sides = b"<<<<<<< HEAD\r\n| a\r\n=======\r\n| b\r\n>>>>>>> topic\r\n"
    path.write_bytes(path.read_bytes().replace(b"|\n", sides, 1))
    with pytest.raises(MergeConflict, match=r"gap.answers.txt:8: .*merge conflict"):
        read_answers(tmp_path, "gap")
    assert stored_skills(tmp_path) == ["gap"]


def test_unpacking_is_bounded(tmp_path, monkeypatch):
    layout = {"skill": "gap", "radius": None, "words": 0, "sets": None, "lines": 9999, "slots": []}
    table = {**layout, "answers": 1, "columns": [0] + [1] * 9999}
    parts = [{"format": 1, "skill": "gap"}, ["{}", "x" * 100_000], table, "end"]
    content = "".join(json.dumps(part) + "\n" for part in parts).encode()
    (tmp_path / "gap.answers.xz").write_bytes(packed_file.pack(content))
    with pytest.raises(UserError, match="unfolds to more than the limit"):
        read_answers(tmp_path, "gap")
    monkeypatch.setattr(packed_file, "FILE_BYTES", 1 << 20)
    (tmp_path / "gap.answers.xz").write_bytes(lzma.compress(bytes(2 << 20), preset=0))
    with pytest.raises(UserError, match="unpacks to more than the limit of 1 MB"):
        read_answers(tmp_path, "gap")


def test_answers_that_could_not_be_read_back_replace_nothing(tmp_path, monkeypatch):
    write_answers(tmp_path, "gap", sample())
    before = contents(tmp_path)
    monkeypatch.setattr(packed_file, "TEXT_CHARACTERS", 100)
    with pytest.raises(UserError, match="cannot keep these answers"):
        write_answers(tmp_path, "gap", {q: k._replace(text="new") for q, k in sample().items()})
    assert contents(tmp_path) == before
