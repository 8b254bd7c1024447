"""Whether an answer is right, whatever it was before."""

from ga_conformance.contract.questions import Answer, Question, is_refusal
from ga_conformance.engine.answers import Answers, readable
from ga_conformance.knowledge.certainty import IN_NEW_WORDS
from ga_conformance.results.scores import Grade, Mark


def grade(answers: Answers, question: Question, answer: Answer) -> Grade:
    oracle, cells = answers.suite.oracles[question.skill], readable(answer.cells)
    found, seen = answers.assess(question, answer), answers.seen_cells(question.skill, answer.cells)
    faults = oracle.faults(question, cells, seen, found)
    doubted = {name for name, proof in found.changed.items() if proof.note == IN_NEW_WORDS}
    certain = {name: defects for name, defects in (faults or {}).items() if name not in doubted}
    point = oracle.point(question) or answers.suite.packs.skill(question.skill).point
    if is_refusal(cells):
        mark = Mark.REFUSED
    elif certain:
        mark = Mark.WRONG
    else:
        mark = Mark.RIGHT if faults == {} and cells and point <= cells.keys() else Mark.UNJUDGED
    right = oracle.right_cells(question, cells) if certain else {}
    return Grade(question, mark, certain, cells, right, point)
