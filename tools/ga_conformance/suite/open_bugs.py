"""The defects that only cases with `known` describe. No theory stands behind them."""

from collections import defaultdict
from collections.abc import Iterable, Mapping, Sequence
from dataclasses import replace

from ga_conformance.suite.model import Defect, Row


def _defect(name: str, cases: Sequence[Row]) -> Defect:
    first = cases[0]
    skills = tuple(dict.fromkeys(row.question.owner for row in cases if row.question))
    tickets = (row.open_bug.ticket for row in cases if row.open_bug)
    title = f"An open bug in {', '.join(skills)}, from the spec {first.suite}"
    return Defect(
        name,
        title=first.table.removeprefix(f"{first.suite}: ") if first.bundled else title,
        description="",
        where="" if first.bundled else f"The case {first.id}",
        fix="Its cases answer as they expect.",
        skills=skills,
        tickets={ticket: skills for ticket in tickets if ticket},
        witnesses=frozenset(row.id for row in cases),
        controls=frozenset(),
        has_only_cases=True,
    )


def open_bugs(rows: Iterable[Row]) -> dict[str, Defect]:
    """Make a defect of each bug that some cases name. They are its witnesses."""
    cases: dict[str, list[Row]] = defaultdict(list)
    for row in rows:
        if row.open_bug:
            cases[row.open_bug.defect].append(row)
    return {name: _defect(name, cases[name]) for name in sorted(cases)}


def _joined(skills: Sequence[str], more: Sequence[str]) -> tuple[str, ...]:
    return tuple(dict.fromkeys([*skills, *more]))


def with_open_bugs(
    catalogue: Mapping[str, Defect], bugs: Mapping[str, Defect]
) -> dict[str, Defect]:
    """Join both. A bug with the id of a catalogued defect is that defect, in further skills."""
    defects = dict(catalogue)
    for name, bug in bugs.items():
        if (defect := defects.setdefault(name, bug)) is not bug:
            wider = {n: _joined(defect.tickets.get(n, ()), own) for n, own in bug.tickets.items()}
            defects[name] = replace(
                defect,
                skills=_joined(defect.skills, bug.skills),
                tickets={**defect.tickets, **wider},
                witnesses=defect.witnesses | bug.witnesses,
            )
    return defects
