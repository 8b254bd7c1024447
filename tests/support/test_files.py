"""Files as people save them, and files that are wrong."""

import codecs

import pytest

from samples import BASELINE, SPEC

PROMPTS = "shortest path from C to F#\nharmonic distance from E♭ to G\n"


def each_line(change):
    return lambda text: "".join(change(line) + "\n" for line in text.splitlines()).encode()


FORMS = {
    "clean": str.encode,
    "bom": lambda text: text.encode("utf-8-sig"),
    "crlf": lambda text: text.replace("\n", "\r\n").encode(),
    "cr": lambda text: text.replace("\n", "\r").encode(),
    "powershell": lambda text: codecs.BOM_UTF16_LE + text.replace("\n", "\r\n").encode("utf-16-le"),
    "utf-16-be": lambda text: codecs.BOM_UTF16_BE + text.encode("utf-16-be"),
    "utf-16 unmarked": lambda text: text.encode("utf-16-le"),
    "no last newline": lambda text: text.rstrip().encode(),
    "blank lines": each_line(lambda line: f"\n{line}\n \t"),
    "comments": each_line(lambda line: f"# a note\n{line}\n\t# another"),
    "tabs": each_line(
        lambda line: line.replace("prompt: ", "prompt:\t") + "\t" if ":" in line else f"\t{line}\t"
    ),
    "unquoted": lambda text: (
        text.replace(': "', ": ").replace('"\n', "\n").replace("false", "no").encode()
    ),
}
forms = pytest.mark.parametrize("save", FORMS.values(), ids=FORMS)


@forms
def test_a_spec(cli, write, save):
    run = cli(
        "check", "reference", "--specs", write("my spécs/mine.yaml", save(SPEC)).parent, report=True
    )
    assert run.status == 0
    assert [cell["expected"] for cell in run.report["cells"]] == ["3.60", False, "â†’", ["C", "F"]]
    assert run.report["cells"][3]["asked"] == "path: shortest path from C to F#"


@forms
def test_a_baseline(cli, write, save):
    write("mine.yaml", "cases:\n- {skill: delta, prompt: C to G7, expect: {cost: 9.99, arrow: x}}")
    run = cli(
        "check",
        "reference",
        "--specs",
        "mine.yaml",
        "--baseline",
        write("b é.yaml", save(BASELINE)),
        report=True,
    )
    assert run.status == 0
    assert [cell["note"].endswith(": no") for cell in run.report["cells"]] == [True, True]


@forms
@pytest.mark.slow
def test_a_prompt_list(cli, write, save):
    run = cli(
        "diff",
        "reference",
        "reference:fixed",
        "--prompts",
        write("p.txt", save(PROMPTS)),
        report=True,
    )
    assert {cell["asked"] for cell in run.report["cells"]} == set(PROMPTS.splitlines())


CASE = "format: 1\ncases:\n  - skill: delta\n    prompt: C to G\n    expect: {l1: 1}\n"
BOMB = "a0: &a0 [x, x]\n" + "".join(f"a{n}: &a{n} [{f'*a{n - 1}, ' * 9}]\n" for n in range(1, 10))
WRONG_SPECS = {
    "misspelt key": (
        CASE.replace("prompt", "promt"),
        ":4: unknown key 'promt'; did you mean 'prompt'?",
    ),
    "misspelt cell": (CASE.replace("l1", "L1"), ":5: unknown cell 'L1'; did you mean 'l1'?"),
    "misspelt skill": (
        CASE.replace("delta", "detla"),
        ":3: unknown skill 'detla'; did you mean 'delta'?",
    ),
    "no prompt": (CASE.replace("    prompt: C to G\n", ""), ":3: skill 'delta' needs 'prompt'"),
    "no cell": (CASE.replace("l1: 1", ""), ":5: 'expect' names no cell"),
    "wrong type": (CASE.replace("l1: 1", "l1: one"), ":5: 'l1' must be a whole number"),
    "decimal comma": (
        CASE.replace("{l1: 1}", "\n      cost: 0,60"),
        ":6: 'cost' must be a decimal",
    ),
    "duplicate key": (
        CASE + "    prompt: D to A\n",
        ":6: duplicate key 'prompt'; it is also on line 4",
    ),
    "duplicate id": (CASE + CASE.partition("cases:\n")[2], ":6: duplicate id 's/delta/C-to-G'"),
    "a list as prompt": (
        CASE.replace("C to G", "[0,3,6]"),
        ":4: 'prompt' must be text; put it in quotes",
    ),
    "a comment as prompt": (CASE.replace("C to G", "#1 hit"), ":4: YAML would drop '#1 hit'"),
    "a colon": (CASE.replace("C to G", "path: C to G"), ":4: not valid YAML"),
    "a tag": (CASE.replace("C to G", "!x C to G"), ":4: tags such as !x are not read"),
    "tab indent": (CASE.replace("    prompt", "\tprompt"), "indent with spaces, not tabs"),
    "a code fence": (f"```yaml\n{CASE}```\n", "remove the Markdown code fence"),
    "a no-break space": (CASE.replace("format: ", "format:\u00a0"), "a no-break space (U+00A0)"),
    "a hidden line break": (CASE.replace("C to G", '"C\x85to G"'), ":4: YAML cannot hold U+0085"),
    "two documents": (CASE + "---\n" + CASE, ":6: a second document"),
    "empty": ("# nothing\n", ":1: the file is empty"),
    "no rows": ("format: 1\ncases:\n", ":1: the spec has no row"),
    "newer": ("format: 2\nnovelty: 1\n", ":1: the spec has format 2, newer than 1"),
    "windows-1252": (CASE.replace("G\n", "G°\n").encode("cp1252"), ":4: not valid UTF-8"),
    "mixed encodings": (CASE.encode() + "# more".encode("utf-16-le"), ":6: holds a NUL"),
    "too long a prompt": (
        CASE.replace("C to G", "C" * 4097),
        ":4: the prompt has 4,097 characters",
    ),
    "too deep": ("a: " + "[" * 100_000, ":1: nested deeper than the limit of 32"),
    "too many aliases": (BOMB, "aliases expand to more than the limit"),
    "an alias of itself": ("a: &a [*a]", ":1: *a names no finished anchor"),
    "too large": ("#" * (10 * 1024 * 1024 + 1), ": larger than the limit of 10 MB"),
}


@pytest.mark.parametrize("name", WRONG_SPECS)
def test_a_wrong_spec_gets_file_line_and_cause(cli, write, name):
    content, message = WRONG_SPECS[name]
    write("s.yaml", content)
    run = cli("check", "reference", "--specs", "s.yaml")
    assert (run.status, run.err.startswith("error: s.yaml:")) == (2, True)
    assert message in run.err


HEAD, END = "format: 1\nsuite_version: 1\n", "end: baseline\n"


@pytest.mark.parametrize(
    ("content", "message"),
    [
        (
            HEAD + "fixed:\n  zero-detla: [delta]\n" + END,
            ":4: unknown defect 'zero-detla'; did you mean 'zero-delta'?",
        ),
        (HEAD + "fixed:\n  zero-delta: [path]\n" + END, ":4: unknown skill of zero-delta"),
        (
            HEAD + "skipped:\n  delta: [note]\n" + END,
            ":4: unknown cell 'note'; did you mean 'notes'?",
        ),
        (HEAD + "changes:\n- cells: {a: b}\n" + END, ":4: a change needs 'reason'"),
        (HEAD + "fixed:\n", "truncated"),
        ("format: 5\n", "format 5, newer than 4"),
        ("format: 1\nsuite_version: 99\n" + END, ":2: the baseline is from suite version 99"),
    ],
)
def test_a_wrong_baseline_is_refused_and_not_overwritten(cli, write, content, message):
    file = write("b.yaml", content)
    for command in ("check", "accept"):
        run = cli(command, "reference", "--baseline", "b.yaml")
        assert (run.status, run.err.startswith("error: b.yaml:"), message in run.err) == (
            2,
            True,
            True,
        )
    assert file.read_text() == content


@pytest.mark.parametrize(
    ("arguments", "message"),
    [
        (["check", "reference", "--specs", "missing.yaml"], "missing.yaml: cannot read it"),
        (["check", "reference", "--specs", "."], "holds no .yaml file"),
        (["check", "reference", "--only", "no such row"], "matches no row"),
        (["check", "referense"], "did you mean 'reference'?"),
        (["check", "reference:fix=zero-detla"], "did you mean 'zero-delta'?"),
        (["check", "."], "write ga:."),
        (["check", "ga:."], "has no GA.Business.ML.dll"),
        (["check", "cmd:no-such-program"], "cannot run 'no-such-program'"),
        (["check", "reference", "--jobs", "0"], "must be above 0"),
        (["tables", "--suite", "lesson-32"], "did you mean 'lesson-2"),
        (["tickets", "reference", "--comment", "1"], "unknown ticket"),
        (["ask", "reference", "set-delta", "0,4,7"], "must hold 2 list(s)"),
        (["ask", "reference", "set-vector", "C E G"], "write sets as pitch classes"),
        (["diff", "reference", "reference", "--over", "sets", "--only", "x"], "choose spec rows"),
    ],
)
def test_a_wrong_argument_names_the_cause(cli, arguments, message):
    run = cli(*arguments)
    assert (run.status, message in run.err) == (2, True)


def test_a_bug_report_as_a_spec_names_the_defect_and_passes_once_fixed(cli, write):
    write(
        "bug.yaml",
        "format: 1\ncases:\n  - skill: path\n"
        "    prompt: shortest path from C to F#\n    expect: {chords: [C, F#]}\n",
    )
    today = cli("check", "reference", "--specs", "bug.yaml")
    assert (today.status, "Fixing symbol-cut-short would give" in today.words) == (1, True)
    assert cli("check", "reference:fixed", "--specs", "bug.yaml").status == 0


def test_rows_are_picked_by_id_or_text(cli):
    def rows(*only):
        arguments = [word for text in only for word in ("--only", text)]
        return {
            cell["row"]
            for cell in cli("check", "reference", *arguments, report=True).report["cells"]
        }

    assert rows("lesson-23/deltas/C-C") == {"lesson-23/deltas/C-C"}
    assert rows("lesson-23/paths/C-C", "TUESDAY") == {
        "lesson-23/paths/C-C",
        "guards/hints/delta-from-Tuesday-to-Friday",
    }
