"""A score for the page, with every answer behind it."""

from typing import Any

from ga_conformance.commands.results.scores import ScoreResult
from ga_conformance.engine.grading import Mark
from ga_conformance.reports import scores
from ga_conformance.reports.page.columns import Pool


def score_data(result: ScoreResult) -> dict[str, Any]:
    kinds, texts = Pool[tuple[Any, ...]](), Pool[str]()
    ranking = [
        {
            "id": ranked.defect.id,
            "title": ranked.defect.title,
            "spoils": ranked.spoils,
            "tickets": scores.tickets_of(ranked.defect),
            "facts": list(scores.facts(ranked).items()),
        }
        for ranked in result.ranking
    ]
    grades = result.grades
    return {
        "caveat": scores.CAVEAT,
        "marks": list(Mark),
        "skills": [
            (skill, marks, {mark: scores.share(n, marks.total()) for mark, n in marks.items()})
            for skill, marks in scores.by_skill(result)
        ],
        "ranking": ranking,
        "prompts": [grade.question.subject for grade in grades],
        "kind": [kinds((g.question.skill, g.mark, tuple(sorted(g.defects)))) for g in grades],
        "said": [list(map(texts, scores.contrast(grade))) for grade in grades],
        "kinds": kinds.items,
        "texts": texts.items,
    }
