"""How well a build routes, for the reports."""

from collections.abc import Iterator, Mapping

from ga_conformance.contract.questions import Cells, is_refusal
from ga_conformance.contract.survey import Overview, Table
from ga_conformance.packs.routing.labels import WIDE, Labels
from ga_conformance.packs.routing.moves import named
from ga_conformance.packs.routing.skills import ROUTER

Routes = Mapping[str, Cells]


def _is_spared(labels: Labels, routes: Routes) -> bool:
    return bool(labels.only_wide) and labels.only_wide.isdisjoint(routes)


def _scores(labels: Labels, routes: Routes) -> Iterator[tuple[str, int, int, int, int]]:
    for source, prompts in labels.by_source.items():
        if source == WIDE and _is_spared(labels, routes):
            continue
        judged = {p: routes[p]["intent"] in e for p, e in prompts.items() if e and p in routes}
        unseen = [is_right for p, is_right in judged.items() if not labels.equals_an_example(p)]
        if judged:
            yield source, sum(judged.values()), len(judged), sum(unseen), len(unseen)


def _taken(labels: Labels, routes: Routes) -> list[tuple[str, str, int, str]]:
    pairs: dict[tuple[str, str], list[str]] = {}
    for prompt, expected in labels.expected.items():
        if expected and (route := routes.get(prompt)) and route["intent"] not in expected:
            step = "" if route["via"] == ROUTER else f", by the {route['via']} step"
            pairs.setdefault((named(expected[0]), named(route["intent"]) + step), []).append(prompt)
    rows = [(*pair, len(prompts), prompts[0]) for pair, prompts in pairs.items()]
    return sorted(rows, key=lambda row: -row[2])


def overview_of(labels: Labels, routes: Routes) -> Overview | None:
    if not (scores := list(_scores(labels, routes))):
        return None
    setting = f"{labels.setup['embedder']} at {labels.setup['threshold']}"
    judged = (p for p, expected in labels.expected.items() if expected and p in routes)
    right = {p: routes[p]["intent"] in labels.expected[p] for p in judged}
    unseen = [is_right for p, is_right in right.items() if not labels.equals_an_example(p)]
    sentences = [
        f"With {setting}, {sum(unseen):,} of {len(unseen):,} labelled questions are routed "
        f"rightly, leaving out {len(right) - len(unseen):,} that equal an example."
    ]
    if _is_spared(labels, routes):
        sentences.append(
            f"A further {len(labels.only_wide):,} are routed by `accept`, and after an edit of an "
            "example, description or hint."
        )
    refused = []
    for file, hits, total, unseen_hits, unseen_total in scores:
        if any(source == file for source, _, _ in labels.of_ga):
            prompts = labels.by_source[file]
            ran = [p for p in prompts if routes.get(p, {}).get("outcome")]
            ran = [p for p in ran if routes[p]["intent"] in prompts[p]]
            lost = [(file, p, routes[p]["intent"]) for p in ran if is_refusal(routes[p])]
            refused += lost
            sentences.append(
                f"{file}: {hits} of {total} are routed rightly, and {unseen_hits} of the "
                f"{unseen_total} that equal no example. Of {len(ran)} that rightly reach a skill "
                f"that runs, {len(lost)} are then refused."
            )
    tables = [
        Table(
            "Routed rightly", ("Source", "Right", "Of", "Right, unlike any example", "Of"), scores
        ),
        Table(
            "Which skills take each other's questions",
            ("Meant for", "Taken by", "Questions", "Such as"),
            _taken(labels, routes),
        ),
        Table("Routed rightly, then refused", ("Source", "Question", "Intent"), refused),
    ]
    return Overview("Routing", sentences, [table for table in tables if table.rows])
