"""The part of `accept` that keeps the probes of the build's code, with their answers."""

from collections import defaultdict
from collections.abc import Mapping

from ga_conformance.baseline.model import Accepted, AcceptedAnswer, Why
from ga_conformance.commands.accept.regressions import still_intended
from ga_conformance.engine.answers import readable
from ga_conformance.engine.examination import Examination
from ga_conformance.engine.probes.asking import probes_of_code
from ga_conformance.oracles.reasons import ChangeKind
from ga_conformance.pack_api.questions import Answer, Question
from ga_conformance.support.text import plain

_Probes = dict[str, dict[Question, AcceptedAnswer]]


def _regressions(examination: Examination, reason: str) -> dict[Question, dict[str, Accepted]]:
    """Return, for each probe that got worse, the entries that accept that."""
    entries: dict[Question, dict[str, Accepted]] = defaultdict(dict)
    for probe in examination.probing.moved:
        for change in (change for change in probe.changes if change.kind is ChangeKind.WRONG):
            entry = Accepted(Why.INTENDED, change.value, reason, was=plain(change.was))
            entries[probe.question][change.place.cell] = entry
    return entries


def _entry(
    examination: Examination, question: Question, worsened: Mapping[str, Accepted]
) -> AcceptedAnswer | None:
    """Return what is to be kept of a probe. A new one that got no answer is left out."""
    gate, reply = examination.gate, examination.answers.replies.get(question)
    before = gate.baseline.probes.get(question.skill, {}).get(question)
    if not isinstance(reply, Answer):
        return before
    held, text = readable(reply.cells), reply.text
    if text is not None and not (before and before.has_text(text)):
        text = gate.masks.apply(text)
    return AcceptedAnswer(text, {**still_intended(before, held), **worsened}, False, held=held)


def accepted_probes(examination: Examination, reason: str) -> _Probes:
    """Return the new baseline's probes. This asks those that the code has gained.

    A skill's probes become those of its code, if we can look inside it. One that the code has lost
    stays only if it is an intended regression, so that the baseline keeps the reason.
    """
    answers, selection, old = examination.answers, examination.selection, examination.gate.baseline
    if not selection.probes:
        return dict(old.probes)
    worsened, ordinary = _regressions(examination, reason), set(examination.questions())
    made = probes_of_code(answers, selection)
    renewed = {like for skill in made for like in answers.suite.packs.addresses_like(skill)}
    of_code = [question for own in made.values() for question in own if question not in ordinary]
    answers.fetch(of_code)
    wanted = set(of_code)
    probes: _Probes = {skill: {} for skill in old.probes}
    for question in dict.fromkeys([*of_code, *(q for own in old.probes.values() for q in own)]):
        entry = None if question in ordinary else _entry(examination, question, worsened[question])
        if entry and (question in wanted or question.skill not in renewed or entry.cells):
            probes.setdefault(question.skill, {})[question] = entry
    return probes
