"""Your own prompts, in each format."""

import json

import pytest

from common import BASELINE, SUITE
from ga_conformance.suite.prompt_lists import read_prompts
from ga_conformance.support.errors import UserError
from toy import Toy

PROMPTS = ["from C, to G", 'the "E♭"; twice']
QUOTED = '"from C, to G"', '"the ""E♭""; twice"'
ENTRIES = [{"id": at, "prompt": prompt} for at, prompt in enumerate(PROMPTS)]


def read(file):
    return [(q.skill, q.prompt) for q in read_prompts(file, SUITE.packs, ["delta"], [])]


@pytest.mark.parametrize(
    ("name", "content"),
    [
        ("p.txt", "# mine\r\n" + "\r\n\r\n".join(PROMPTS)),
        ("p", "\n".join(PROMPTS)),
        ("p.json", json.dumps(PROMPTS)),
        ("p.JSON", "\ufeff" + json.dumps({"prompts": ENTRIES})),
        ("p.jsonl", "\n".join(map(json.dumps, ENTRIES)) + "\n\n"),
        ("p.yaml", json.dumps(ENTRIES)),
        ("p.yml", "prompts:\n" + "".join(f"- '{prompt}'\n" for prompt in PROMPTS)),
        ("p.csv", "id,prompt\n1,{}\n2,{}\n".format(*QUOTED)),
        ("p.csv", "\ufeffMy prompts;\r\n;\r\nNo; Prompt \r\n1;{}\r\n;\r\n2;{}\r\n".format(*QUOTED)),
        ("p.csv", "sep=;\nprompt;note\n{};x\n{}\n".format(*QUOTED)),
        ("p.csv", "prompt\n" + "\n".join(PROMPTS)),
        ("p.tsv", "prompt\tnote\n{}\tx\n{}\t\n".format(*PROMPTS).encode("utf-16")),
    ],
    ids=lambda value: str(value)[:20],
)
def test_each_format_gives_the_same_prompts(write, name, content):
    assert read(write(name, content)) == [("delta", prompt) for prompt in PROMPTS]


def test_an_entry_may_name_its_skill(write):
    expected = [("CapoSkill", "a"), ("path", "b"), ("delta", "c")]
    assert read(write("p.csv", "skill,prompt\nCapoSkill,a\npath,b\n,c\n")) == expected
    assert read(write("p.txt", "CapoSkill: a\npath: b\nc\n")) == expected
    assert read(write("p.txt", "Question: a")) == [("delta", "Question: a")]


@pytest.mark.parametrize(
    ("name", "content", "cause"),
    [
        ("p.txt", json.dumps(PROMPTS, indent=1), "this is JSON"),
        ("p.csv", "question\nfrom C to G\n", "no row has a column titled `prompt`"),
        (
            "p.csv",
            "id,prompt\n1,from C, to G\n",
            "p.csv:2: cannot read this row: it has more cells",
        ),
        ("p.csv", 'id,prompt\n1,"from C\n2,to G\n', "p.csv:2: cannot read this row"),
        ("p.csv", "id,prompt\n1,\n", "p.csv:2: the prompt is empty"),
        ("p.csv", "prompt,Prompt\na,b\n", "two columns"),
        ("p.csv", "prompt\né".encode("cp1252"), "p.csv:2"),
        ("p.json", '{"prompt": "a"}\n{"prompt": "b"}', "name the file .jsonl"),
        ("p.json", '[{"query": "a"}]', "entry 1: this entry has no `prompt`, only: query"),
        ("p.json", '[{"prompt": "a", "prompt": "b"}]', "the same key twice"),
        ("p.json", "[7]", "a prompt must be text"),
        ("p.json", "[]", "holds no prompt"),
        ("p.jsonl", '"a"\nb\n', "p.jsonl:2: not valid JSON"),
        ("p.yaml", "cases: []", "give it with --specs"),
        ("p.xlsx", b"PK", "save it as CSV"),
    ],
    ids=lambda value: str(value)[:20],
)
def test_what_cannot_be_read_is_refused_with_the_cause(write, name, content, cause):
    with pytest.raises(UserError) as refusal:
        read(write(name, content))
    assert cause in str(refusal.value)


def test_check_judges_them_and_a_baseline_guards_their_text(toy, write):
    own = ("--prompts", write("p.json", '["double 33", "double 34"]'), "--skill", "DoubleSkill")
    assert "(2 questions asked)" in toy("check", Toy(), *own).out
    assert toy("check", Toy(changes={34: {"twice": 1}}), *own).status == 1
    assert toy("accept", Toy(), *own, *BASELINE).status == 0
    assert toy("check", Toy(), *own, *BASELINE).status == 0
    assert "2 answers of double to review" in toy("check", Toy(says="So."), *own, *BASELINE).out


def test_prompts_that_a_narrowed_run_leaves_out_are_counted(cli, write):
    write("p.txt", "path: from C to G\ndistance from C to G\n")
    run = cli("check", "reference", "--prompts", "p.txt", "--skill", "delta")
    assert "(1 question asked) --skill left out 1 prompt (such as" in run.words


@pytest.mark.parametrize(
    ("row", "rest"),
    [
        ("notes in C, E and G", ", E and G"),
        ("notes in C#,Eb and G", ",Eb and G"),
        ('"notes in C", E and G', ""),
        ('"notes in C, E and G",a triad', ""),
        ("notes in C,Bob asked this", ""),
        ("notes in C, ", ""),
        ("notes in C", ""),
    ],
)
def test_a_cell_that_reads_on_from_an_unquoted_prompt_is_noticed(write, row, rest):
    file = write("p.csv", f"id,prompt,note\n1,{row}\n")
    [entry] = read_prompts(file, SUITE.packs, ["delta"], []).values()
    assert entry.rest == rest


@pytest.mark.parametrize(
    "command",
    [
        ["check", "reference"],
        ["accept", "reference", *BASELINE],
        ["diff", "reference", "reference"],
        ["record", "reference", "-o", "r.jsonl.xz"],
    ],
    ids=lambda command: command[0],
)
def test_each_command_shows_a_prompt_that_may_be_cut(cli, write, command):
    write("p.csv", "prompt,note\nnotes in C, E and G\n")
    run = cli(*command, "--prompts", "p.csv")
    assert run.words.count("p.csv:2: the prompt is 'notes in C', without ', E and G'") == 1


@pytest.mark.parametrize("narrowing", [[], ["--skill", "double"], ["--skill", "DoubleSkill"]])
def test_an_accepted_list_is_asked_if_the_toml_names_it_and_else_is_missed(toy, write, narrowing):
    write("mine.txt", "double: double 33\n")
    assert toy("accept", Toy(), "--prompts", "mine.txt", "--bundled", *BASELINE).status == 0
    broken = Toy(changes={33: {"twice": 1}})
    without = toy("check", broken, *narrowing, *BASELINE)
    assert "Not asked: 1 accepted question of your file 'mine', such as double" in without.words
    assert "under `prompts` or `specs` in ga-conformance.toml" in without.words
    write("ga-conformance.toml", 'prompts = "mine.txt"')
    assert toy("check", broken, *narrowing, *BASELINE).status == 1
    sound = toy("check", Toy(), *narrowing, *BASELINE)
    assert (sound.status, "Not asked" in sound.words) == (0, False)


def test_the_tomls_lists_join_the_specs_unless_a_flag_replaces_them(toy, write):
    write("ga-conformance.toml", 'prompts = ["a.txt", "b.csv"]')
    write("a.txt", "double: double 33\n")
    write("b.csv", "skill,prompt\ndouble,double 33\ndouble,double 34\n")
    write("other.txt", "double: double 35\n")
    write("spec.yaml", "cases:\n- {skill: double, prompt: double 36}\n")
    broken = Toy(changes={34: {"twice": 1}})
    assert "(16 questions asked)" in toy("check", Toy()).words
    assert toy("check", broken).status == 1
    assert toy("diff", Toy(), broken).status == 1
    assert toy("check", broken, "--specs", "spec.yaml", "--bundled").status == 1
    assert toy("check", broken, "--specs", "spec.yaml").status == 0
    assert toy("check", broken, "--prompts", "other.txt").status == 0
    assert "would overwrite the prompt list" in toy("check", Toy(), "--html", "a.txt").words


def test_a_narrowed_run_sends_no_prompt_of_the_tomls_list_elsewhere(cli, write):
    write("ga-conformance.toml", 'prompts = "p.txt"\nbundled = false')
    write("p.txt", "capo: Song is in C major, what shape with capo 2\ndistance from C to G\n")
    run = cli("check", "recording", "--skill", "capo")
    assert "(1 question asked)" in run.words
    assert "can be asked the 1 prompt (such as" in run.words
