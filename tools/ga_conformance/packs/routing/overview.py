"""How well a build routes, for the reports."""

from collections.abc import Iterator, Mapping
from typing import NamedTuple

from ga_conformance.pack_api.questions import Cells, is_refusal
from ga_conformance.pack_api.survey import Overview, OverviewTable
from ga_conformance.packs.routing.labels import WIDE, Expected, Labels
from ga_conformance.packs.routing.moves import named
from ga_conformance.packs.routing.skills import ROUTER

Routes = Mapping[str, Cells]


class _Score(NamedTuple):
    """How many labelled prompts are routed rightly. It is a row of the first table."""

    source: str
    right: int
    routed: int
    #: The same two, without the prompts that equal an example, which the router has seen.
    right_unseen: int
    routed_unseen: int


class _Taken(NamedTuple):
    """The prompts of one intent that go to another. It is a row of the second table."""

    meant_for: str
    taken_by: str
    questions: int
    such_as: str


def _is_spared(labels: Labels, routes: Routes) -> bool:
    return bool(labels.only_wide) and labels.only_wide.isdisjoint(routes)


def _score(source: str, prompts: Mapping[str, Expected], labels: Labels, routes: Routes) -> _Score:
    routed = [prompt for prompt, expected in prompts.items() if expected and prompt in routes]
    right = {prompt for prompt in routed if routes[prompt]["intent"] in prompts[prompt]}
    unseen = {prompt for prompt in routed if not labels.equals_an_example(prompt)}
    return _Score(source, len(right), len(routed), len(right & unseen), len(unseen))


def _scores(labels: Labels, routes: Routes) -> Iterator[_Score]:
    for source, prompts in labels.by_source.items():
        if source == WIDE and _is_spared(labels, routes):
            continue
        if (score := _score(source, prompts, labels, routes)).routed:
            yield score


def _taken(labels: Labels, routes: Routes) -> list[_Taken]:
    pairs: dict[tuple[str, str], list[str]] = {}
    for prompt, expected in labels.expected.items():
        if expected and (route := routes.get(prompt)) and route["intent"] not in expected:
            step = "" if route["via"] == ROUTER else f", by the {route['via']} step"
            pairs.setdefault((named(expected[0]), named(route["intent"]) + step), []).append(prompt)
    rows = [_Taken(*pair, len(prompts), prompts[0]) for pair, prompts in pairs.items()]
    return sorted(rows, key=lambda row: -row.questions)


def _summary(labels: Labels, routes: Routes) -> Iterator[str]:
    setting = f"{labels.setup['embedder']} at {labels.setup['threshold']}"
    total = _score("", labels.expected, labels, routes)
    yield (
        f"With {setting}, {total.right_unseen:,} of {total.routed_unseen:,} labelled questions are "
        f"routed rightly, leaving out {total.routed - total.routed_unseen:,} that equal an example."
    )
    if _is_spared(labels, routes):
        yield (
            f"A further {len(labels.only_wide):,} are routed by `accept`, and after an edit of an "
            "example, description or hint."
        )


def _reaching_their_skill(prompts: Mapping[str, Expected], routes: Routes) -> list[str]:
    """Return the prompts that are routed rightly, and to a skill that could be run."""
    ran = (prompt for prompt in prompts if routes.get(prompt, {}).get("outcome"))
    return [prompt for prompt in ran if routes[prompt]["intent"] in prompts[prompt]]


def overview_of(labels: Labels, routes: Routes) -> Overview | None:
    """Return the scores of a build's routes, or None if no labelled prompt was routed.

    Each of GA's own files gets a sentence too, as only their prompts are followed to an answer.
    """
    if not (scores := list(_scores(labels, routes))):
        return None
    sentences, refused = list(_summary(labels, routes)), []
    files_of_ga = {label.source for label in labels.of_ga}
    for score in (score for score in scores if score.source in files_of_ga):
        ran = _reaching_their_skill(labels.by_source[score.source], routes)
        lost = [(score.source, p, routes[p]["intent"]) for p in ran if is_refusal(routes[p])]
        refused += lost
        sentences.append(
            f"{score.source}: {score.right} of {score.routed} are routed rightly, and "
            f"{score.right_unseen} of the {score.routed_unseen} that equal no example. Of "
            f"{len(ran)} that rightly reach a skill that runs, {len(lost)} are then refused."
        )
    tables = [
        OverviewTable(
            "Routed rightly", ("Source", "Right", "Of", "Right, unlike any example", "Of"), scores
        ),
        OverviewTable(
            "Which skills take each other's questions",
            ("Meant for", "Taken by", "Questions", "Such as"),
            _taken(labels, routes),
        ),
        OverviewTable("Routed rightly, then refused", ("Source", "Question", "Intent"), refused),
    ]
    return Overview("Routing", sentences, [table for table in tables if table.rows])
