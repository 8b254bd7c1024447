"""The bundled specs: they print the lessons, and every cell of them can fail."""

import json

import jsonschema
import pytest
import yaml

from common import ROOT, SUITE, Edited, check
from ga_conformance.engine.answers import Answers
from ga_conformance.engine.gate import Gate
from ga_conformance.engine.rules import decide
from ga_conformance.engine.spec_values import against_the_spec
from ga_conformance.oracles.reasons import ChangeKind
from ga_conformance.packs.icv.model.variants import ALL_FIXES
from ga_conformance.suite.finding import spec_files
from ga_conformance.suite.loading import load_spec
from ga_conformance.suite.rendering import render
from ga_conformance.suite.schema import spec_schema

TABLES = ROOT / "golden" / "tables"
PRINTED = {
    "lesson-23": ("reference", "lesson-23"),
    "lesson-22": ("reference", "lesson-22"),
    "lesson-23-fixed": ("reference:fixed", "lesson-23"),
    "lesson-22-fixed": ("reference:fixed", "lesson-22"),
}
#: The files of the pin's values. No recording has the text that a known bug's case is about.
FILES = sorted({row.path for row in SUITE.rows} - {row.path for row in SUITE.rows if row.open_bug})
RECORDED = Answers(Gate(SUITE), SUITE.pin)


@pytest.mark.parametrize("name", PRINTED)
def test_tables(cli, file_regression, name):
    run = cli("tables", PRINTED[name][0], "--suite", PRINTED[name][1])
    assert run.status == 0
    assert f"come from {PRINTED[name][0]}." in run.err
    file_regression.check(run.out, fullpath=TABLES / f"{name}.txt", encoding="utf-8", newline="\n")


def test_no_golden_is_orphaned():
    assert {file.stem for file in TABLES.iterdir()} == set(PRINTED)


@pytest.mark.parametrize("suite", ["lesson-22", "lesson-23"])
def test_the_real_ga_and_the_expected_cells_both_print_the_lesson(cli, suite):
    lesson = (TABLES / f"{suite}.txt").read_bytes()
    specs = [spec for spec in SUITE.specs if spec.suite == suite]
    assert render(specs, lambda expectation: expectation.value).encode() == lesson
    assert cli("tables", "recording", "--suite", suite).out.encode() == lesson


@pytest.mark.slow
def test_the_real_ga_meets_every_spec(cli):
    report = cli("check", "recording", report=True).report
    counts = report["counts"]
    assert counts["pass"] + counts["known"] == sum(counts.values()) > 1_000_000
    assert not [line for line in report["not_looked_at"] if "not recorded" in line]
    assert {defect["state"] for defect in report["defects"].values()} == {"present"}


def altered(value):
    if isinstance(value, bool):
        return not value
    if isinstance(value, list):
        return [altered(value[0]), *value[1:]] if value else None
    if isinstance(value, str):
        return {"answered": "declined", "declined": "answered", "unparsed": "declined"}.get(
            value, value + "1"
        )
    return 0 if value is None else (value + 1) % 12


@pytest.mark.slow
@pytest.mark.parametrize("file", FILES, ids=lambda file: f"{file.parent.name}/{file.stem}")
def test_altering_any_expected_cell_is_caught(file):
    spec = load_spec(file, SUITE.packs)
    assert spec.rows
    for row in spec.rows:
        for expectation in row.expected:
            unaltered = against_the_spec(RECORDED, row, expectation)
            assert unaltered.kind in (ChangeKind.SAME, ChangeKind.KNOWN)
            value = ["9"] if expectation.value in (None, []) else altered(expectation.value)
            change = against_the_spec(RECORDED, row, expectation._replace(value=value))
            finding = decide(change, {}, Gate(SUITE))
            assert (finding.verdict, finding.blocks) == ("regressed", True), row.id
            assert finding.source == (file, expectation.line)


def test_an_altered_file_shows_question_column_values_and_line(cli, write):
    text = (ROOT / "specs/lesson-23/3-deltas.yaml").read_text("utf-8")
    line = text[: text.index("cost: 3.60")].count("\n") + 1
    write("copy.yaml", text.replace("cost: 3.60", "cost: 3.6", 1))
    run = cli("check", "reference", "--specs", "copy.yaml", "--only", "deltas/")
    assert run.status == 1
    assert f"from Cmaj7 to G7 in copy.yaml:{line} cost expected 3.6, now 3.60" in run.words


def test_a_changed_example_list_changes_the_totals():
    def drop_first(question, cells):
        return {"prompts": cells["prompts"][1:]} if question.skill == "delta.examples" else None

    findings = check(Edited(edit=drop_first)).findings
    changed = {(f.row_id, f.cell): f.change.now for f in findings if f.blocks}
    assert changed["lesson-23/anchors/delta", "anchors"] == "9"


@pytest.mark.parametrize("name", sorted(ALL_FIXES))
def test_each_defect_has_controls_and_a_witness_that_no_other_fix_moves(name):
    defect = SUITE.defects[name]
    rows = [row for row in SUITE.evidence([name]) if row.suite == "defects"]
    assert {row.id for row in SUITE.evidence([name])} == defect.witnesses | defect.controls

    def holds(row, fixes):
        return [SUITE.forecasts.value(e.compute, fixes) == e.value for e in row.expected]

    def skills(some):
        return {q.owner for row in some for read in SUITE.reads_of(row) for q in read.questions}

    witnesses = [row for row in rows if row.id in defect.witnesses]
    controls = [row for row in rows if row.id in defect.controls]
    assert not any(all(holds(row, frozenset({name}))) for row in witnesses)
    assert all(all(holds(row, frozenset({name}))) for row in controls)
    own = [row for row in witnesses if all(holds(row, ALL_FIXES - {name}))]
    assert skills(own) == skills(controls) == set(defect.skills)


@pytest.mark.parametrize(("l1", "status"), [(3, 0), (4, 1)])
def test_since_is_ignored_wherever_a_stored_spec_has_it(cli, write, l1, status):
    """Even a row that is dated after this release is asked, and gates."""
    case = {"skill": "delta", "prompt": "harmonic distance from C to G7", "expect": {"l1": l1}}
    spec = {"format": 1, "since": 3, "cases": [{**case, "since": 99}]}
    jsonschema.validate(spec, spec_schema(SUITE.packs))
    write("s.yaml", json.dumps(spec))
    assert cli("check", "reference", "--specs", "s.yaml").status == status


def test_since_is_ignored_in_a_row_of_a_table(write):
    table = yaml.load((ROOT / "specs/lesson-23/3-deltas.yaml").read_bytes(), yaml.BaseLoader)
    table["tables"][0]["rows"][0]["since"] = 2
    rows = load_spec(write("s.yaml", json.dumps(table)), SUITE.packs).rows
    undated = load_spec(ROOT / "specs/lesson-23/3-deltas.yaml", SUITE.packs).rows
    assert [row.id for row in rows] == [row.id for row in undated]


def test_the_schema_is_current(file_regression):
    text = json.dumps(spec_schema(SUITE.packs), indent=1) + "\n"
    file_regression.check(
        text, fullpath=ROOT / "specs/spec.schema.json", encoding="utf-8", newline="\n"
    )


@pytest.mark.slow
def test_the_schema_accepts_the_bundled_specs_and_refuses_a_misspelt_cell():
    validator = jsonschema.Draft202012Validator(spec_schema(SUITE.packs))
    for file in spec_files([ROOT / "specs"]):
        validator.validate(yaml.safe_load(file.read_bytes()))
    case = {"skill": "delta", "prompt": "C to G", "expect": {"L1": 0}}
    with pytest.raises(jsonschema.ValidationError, match="L1"):
        validator.validate({"format": 1, "cases": [case]})
