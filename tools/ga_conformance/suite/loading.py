"""Reading spec files."""

from collections.abc import Iterable, Sequence
from pathlib import Path

from ga_conformance.pack_api.packs import Packs
from ga_conformance.suite.cases import read_cases
from ga_conformance.suite.defects import read_defect, read_tickets
from ga_conformance.suite.finding import spec_files
from ga_conformance.suite.model import Row, Spec, Table
from ga_conformance.suite.rows import IGNORED_KEY, Context, optional_text, read_table
from ga_conformance.support.errors import UserError
from ga_conformance.support.yaml_nodes import load_handwritten_yaml

FORMAT = 1
_FILE_KEYS = ("format", "suite", "title", IGNORED_KEY, "cases", "tables", "defect", "tickets")


def load_spec(path: Path, packs: Packs, bundled: bool = False) -> Spec:
    """Read one spec file. It must hold some row or ticket, or it would check nothing."""
    root = load_handwritten_yaml(path)
    if isinstance(root.value, list):
        raise root.error("a spec is a mapping; put `format: 1` and `cases:` above this list")
    root.check_format("the spec", FORMAT)
    fields = root.fields("the spec", (), _FILE_KEYS)
    suite = optional_text(fields, "suite") or path.stem
    title = optional_text(fields, "title")
    context = Context(packs, suite, f"{suite}: {title}" if title else suite, bundled)
    listed = fields["tables"].items("'tables'") if "tables" in fields else []
    tables = [read_table(node, context) for node in listed]
    if "cases" in fields:
        tables.append(Table(read_cases(fields["cases"], context)))
    defect = None
    if "defect" in fields:
        defect, evidence = read_defect(fields["defect"], context)
        tables += evidence
    tickets = read_tickets(fields["tickets"]) if "tickets" in fields else []
    if not tickets and not any(table.rows for table in tables):
        raise root.error("the spec has no row; add a `cases:` list")
    return Spec(suite, title, tables, defect, tickets)


def load_specs(paths: Iterable[Path], packs: Packs, bundled: bool = False) -> list[Spec]:
    specs = [load_spec(file, packs, bundled) for file in spec_files(paths)]
    check_unique([row for spec in specs for row in spec.rows])
    return specs


def check_unique(rows: Sequence[Row]) -> None:
    first: dict[str, Row] = {}
    for row in rows:
        if (earlier := first.setdefault(row.id, row)) is not row:
            raise UserError(
                f"{row.path}:{row.line}: duplicate id '{row.id}'; it is also at "
                f"{earlier.path}:{earlier.line}. Give one of them another `id`"
            )
