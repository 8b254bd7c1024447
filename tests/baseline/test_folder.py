"""The answers that `accept` keeps."""

import json
import lzma
import re

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from ga_conformance.baseline.store import folder as store
from ga_conformance.baseline.store import packed_file, stored
from ga_conformance.baseline.store.folder import NO_DIGEST, FileId, FileKind, Lost
from ga_conformance.baseline.store.stored import Kept, Shown
from ga_conformance.baseline.store.transaction import short_digest
from ga_conformance.pack_api.questions import Question
from ga_conformance.support.errors import UserError
from ga_conformance.support.text import digest_of

LISTED, SPACES = FileKind.LISTED, FileKind.SPACES
AWKWARD = [
    *"C Cm 0,4 | end \\ \\u0041 { } ? <<<<<<< ======= >>>>>>> question: → 🎸".split(),
    *" \n\r\t\0\1\2\x85\xa0\u2028\ufeff",
    chr(0xD83C),
    chr(0xDFB8),
]
TEXTS = st.lists(st.sampled_from(AWKWARD), max_size=8).map("".join)
SETS = st.lists(st.lists(st.integers(0, 11), max_size=3).map(tuple), max_size=2).map(tuple)
QUESTIONS = st.builds(
    Question, st.just(""), st.none() | TEXTS, st.none() | SETS, st.none() | st.integers(0, 4)
)
CELLS = st.dictionaries(TEXTS, st.none() | TEXTS | st.lists(st.integers(), max_size=2), max_size=2)
KEPT = st.builds(Kept, st.none() | TEXTS, CELLS, st.just(b""))


def sample():
    chords = [root + quality for root in "CDEFGAB" for quality in ("", "m", "m7", "#m7b5")]
    return {
        Question("gap", f"how far is {a} from {b}?"): Kept(
            f"**{a} to {b}**\n\nA Cost of {len(a) * 0.6:.2f}, from {a}.", {}
        )
        for a in chords
        for b in chords
    }


def path_of(folder, skill, kind):
    return folder / FileId(skill, kind).name


def rendered(folder, skill, kind, answers):
    if kind is SPACES:
        return store.render_packed(folder, FileId(skill, kind), answers)
    shown = {q: Shown(kept.text, kept.notes) for q, kept in answers.items()}
    return store.render_plain(folder, FileId(skill, kind), shown)


def written(folder, kind, answers, skill="gap"):
    digest, data = rendered(folder, skill, kind, answers)
    path_of(folder, skill, kind).write_bytes(data)
    return digest


def read(folder, kind, digest, skill="gap", **options):
    return dict(store.read_answers(folder, FileId(skill, kind), [digest], **options))


@settings(derandomize=True, deadline=None, max_examples=100, database=None)
@given(TEXTS, st.dictionaries(QUESTIONS, KEPT, min_size=1, max_size=10), st.booleans())
def test_any_answers_read_back(tmp_path_factory, skill, answers, listed):
    folder, kind = tmp_path_factory.mktemp("kept"), LISTED if listed else SPACES
    answers = {q._replace(skill=skill): kept for q, kept in answers.items()}
    due = {q: Kept(kept.text, {}) for q, kept in answers.items()} if listed else answers
    assert read(folder, kind, written(folder, kind, answers, skill), skill) == due
    for line in path_of(folder, skill, kind).read_text("utf-8").splitlines() if listed else []:
        assert line == line.rstrip()
        assert not line.startswith(("<<<", "===", ">>>"))


def test_the_plain_file_shows_each_answer_line_by_line(tmp_path):
    answers = {
        Question("gap", "b"): Kept("One → two \n\nend", {}),
        Question("gap", "a"): Kept(None, {"size": "3"}),
    }
    written(tmp_path, LISTED, answers)
    assert (tmp_path / "gap.answers.txt").read_bytes().decode().split("\n")[1:] == [
        *["format: 2", "skill: gap", ""],
        *["question: gap", "prompt: a", "= size: 3", ""],
        *["question: gap", "prompt: b", "| One → two\\u0020", "|", "| end", ""],
        *["end", ""],
    ]


@pytest.mark.parametrize("kind", [LISTED, SPACES])
def test_the_bytes_do_not_depend_on_the_order(tmp_path, kind):
    orders = (sample(), dict(reversed(sample().items())))
    assert len({rendered(tmp_path, "gap", kind, answers) for answers in orders}) == 1


def test_packed_texts_can_be_read_as_digests_alone(tmp_path):
    found = read(tmp_path, SPACES, written(tmp_path, SPACES, sample()), digests_only=True)
    assert found == {q: Kept(None, {}, digest_of(k.text)) for q, k in sample().items()}


def test_a_file_that_git_converted_is_read_and_left_alone(tmp_path):
    digest, plain = written(tmp_path, LISTED, sample()), tmp_path / "gap.answers.txt"
    plain.write_bytes(b"\xef\xbb\xbf" + plain.read_bytes().replace(b"\n", b"\r\n"))
    assert read(tmp_path, LISTED, digest) == sample()
    assert rendered(tmp_path, "gap", LISTED, sample()) == (digest, None)


def test_a_file_that_another_xz_packed_is_left_alone(tmp_path):
    content = b"".join(packed_file.render("gap", sample()))
    (tmp_path / "gap.answers.xz").write_bytes(data := lzma.compress(content, preset=0))
    assert rendered(tmp_path, "gap", SPACES, sample()) == (short_digest(data), None)


def test_names_are_safe_and_distinct_on_every_file_system(tmp_path):
    skills = ["capo", "Capo", "CAPO", "con", "NUL", "com1", "../x", "a/b", "a\\b", "a:b", "", "."]
    skills += ["x" * 300, "x" * 301, "é", "e\u0301", "capo ", "capo.examples", "-"]
    files = [FileId(s, kind, owner) for s in skills for kind in FileKind for owner in ("", *skills)]
    names = [file.name for file in files]
    assert len({name.lower() for name in names}) == len(set(files))
    for name in names:
        assert re.fullmatch(r"(?!(?i:con|nul|com1)\.)\w[\w.-]{,130}", name, re.ASCII)


def test_only_our_own_files_for_git_are_written_and_removed(tmp_path):
    (tmp_path / ".gitattributes").write_bytes(b"* -text\n")
    [(name, data)] = store.files_for_git(tmp_path, has_answers=True).items()
    (tmp_path / name).write_bytes(data)
    assert store.files_for_git(tmp_path, has_answers=False) == {".gitignore": None}


def inside(old, new):
    return lambda data: lzma.compress(lzma.decompress(data).replace(old, new, 1), preset=0)


@pytest.mark.parametrize(
    ("kind", "damage", "message"),
    [
        (LISTED, lambda data: data[:-5], "cut short"),
        (LISTED, lambda data: b"", "no format number"),
        (LISTED, lambda data: data.replace(b"format: 2", b"format: 3"), "format 3.*upgrade"),
        (LISTED, lambda data: data.replace(b"| A", b"A", 1), "line 9 cannot be read"),
        (LISTED, lambda data: data.replace(b"| A", b"| \\A", 1), "line 9 cannot be read"),
        (LISTED, lambda data: data.replace(b"| A", b"| \xff", 1), "not UTF-8"),
        (LISTED, lambda data: data.replace(b"B from B", b"A from A"), "repeats a question"),
        (LISTED, lambda data: data.replace(b"skill: gap", b"skill: other"), "another skill"),
        (LISTED, lambda data: data.partition(b"question:")[0] + b"end\n", "no answer"),
        (LISTED, lambda data: data.replace(b"|\n", b"=======\r\n", 1), "merge conflict"),
        (SPACES, lambda data: data[:-20], "cannot be unpacked"),
        (SPACES, lambda data: data[:200] + b"xx" + data[202:], "cannot be unpacked"),
        (SPACES, inside(b'"format":2', b'"format":3'), "format 3.*upgrade"),
        (SPACES, inside(b'"prompts":[', b'"prompts":[1,'), "cannot be read"),
        (SPACES, inside(b'"sizes":[', b'"sizes":[9999999999'), "limit"),
    ],
)
def test_a_damaged_file_is_named_even_if_its_digest_is_right(tmp_path, kind, damage, message):
    digest, path = written(tmp_path, kind, sample()), path_of(tmp_path, "gap", kind)
    path.write_bytes(data := damage(path.read_bytes()))
    with pytest.raises(Lost, match=r"not the file that the baseline was written with|conflict"):
        read(tmp_path, kind, digest)
    with pytest.raises(UserError, match=f"{path.name}:.*{message}"):
        read(tmp_path, kind, short_digest(data.replace(b"\r\n", b"\n") if kind == LISTED else data))
    assert written(tmp_path, kind, sample()) == digest


def test_an_older_baseline_does_not_take_the_files_of_a_newer_one(tmp_path):
    written(tmp_path, LISTED, sample())
    with pytest.raises(Lost, match="another baseline"):
        read(tmp_path, LISTED, NO_DIGEST)


def old_table(answers, lines, line):
    layout = {"skill": "gap", "radius": None, "words": 0, "sets": None, "lines": lines, "slots": []}
    table = {**layout, "answers": answers, "columns": [0] + [1] * lines}
    return "".join(json.dumps(part) + "\n" for part in (["{}", line], table, "end"))


@pytest.mark.parametrize(
    ("number", "content", "unit"),
    [
        (1, old_table(1, 9999, "x" * 100_000), "characters"),
        (1, old_table(10**9, 0, ""), "answers"),
        (1, f"[{'[],' * 50_000}0]\n", "values"),
        (2, f"[{'[],' * 50_000}0]\n", "values"),
        (1, "x" * (2 << 20), "bytes"),
    ],
    ids=lambda value: str(value)[:10],
)
def test_what_a_small_file_unfolds_to_is_bounded(tmp_path, monkeypatch, number, content, unit):
    monkeypatch.setattr(stored, "FILE_BYTES", 1 << 20)
    monkeypatch.setattr(stored, "VALUES", 50_000)
    head = json.dumps({"format": number, "skill": "gap"})
    data = lzma.compress(f"{head}\n{content}".encode(), preset=0)
    (tmp_path / "gap.answers.xz").write_bytes(data)
    with pytest.raises(Lost, match=f"more than the limit of .* {unit}"):
        read(tmp_path, SPACES, NO_DIGEST if number == 1 else short_digest(data))


def test_answers_that_could_not_be_read_back_are_refused(tmp_path, monkeypatch):
    monkeypatch.setattr(stored, "ANSWERS", 100)
    with pytest.raises(UserError, match="cannot keep these answers"):
        rendered(tmp_path, "gap", SPACES, sample())
