"""The space `variations`: our questions and a skill's examples, as users might ask them."""

import re
from collections.abc import Iterable, Iterator, Sequence
from functools import cache
from itertools import zip_longest

from ga_conformance.pack_api.questions import Question
from ga_conformance.pack_api.space import Space
from ga_conformance.suite import vocabulary
from ga_conformance.suite.model import Row
from ga_conformance.suite.retyping import retypings
from ga_conformance.suite.suite import Suite
from ga_conformance.suite.templates import prompts_of
from ga_conformance.support import limits
from ga_conformance.theory.notes import Interval
from ga_conformance.theory.scanner import Mention, MentionKind, replaced, scan
from ga_conformance.theory.scanner.groups import note_lists

VARIATIONS = "variations"
ABOUT = "questions typed in other ways, examples with other values, and templates"
#: A space's sample is chosen among this many of its questions, a large prime apart.
_CANDIDATES, _STRIDE = 300, 1_000_003
_OTHER_ROOTS = (Interval(7, 10), Interval(4, 6))
_VALUES = {
    MentionKind.NOTE: vocabulary.NOTES,
    MentionKind.CHORD: vocabulary.CHORDS,
    MentionKind.TUNING: vocabulary.TUNINGS,
    MentionKind.DIAGRAM: vocabulary.DIAGRAMS,
}


def _others(mention: Mention) -> Sequence[str]:
    """What can stand in its place, written as it is."""
    match mention.kind:
        case MentionKind.KEY:
            return vocabulary.CHORDS if mention.is_symbol else vocabulary.KEYS
        case MentionKind.MODE:
            return [f"{mention.root or ''} {mode}".lstrip() for mode in vocabulary.MODES]
        case MentionKind.FRET if mention.text.isdigit():
            return vocabulary.FRETS
        case MentionKind.SET:
            ends = ["", ""] if mention.text[0].isdigit() else [mention.text[0], mention.text[-1]]
            return [notes[1:-1].join(ends) for notes in vocabulary.SETS]
    return _VALUES.get(mention.kind, ())


def with_other_values(prompt: str) -> Iterator[str]:
    """The notes of a list stay, as any others would spell no chord."""
    lists = [range(run.start, run.end) for run in note_lists(prompt) if len(run.notes) > 2]
    mentions = [m for m in scan(prompt) if _others(m) and not any(m.start in s for s in lists)]
    for values in vocabulary.covering(list(map(_others, mentions)), prompt) if mentions else ():
        yield replaced(prompt, mentions, dict(zip(mentions, values, strict=True)).__getitem__)


@cache
def a_few_variations(prompt: str, number: int) -> list[str]:
    """Other values and other ways of typing take turns. They depend on this prompt alone."""
    typed = (new for new in retypings(prompt) if new.lower().split() != prompt.lower().split())
    kinds = (vocabulary.shuffled(kind, prompt) for kind in (with_other_values(prompt), typed))
    turns = (new for turn in zip_longest(*kinds) for new in turn if new and new != prompt)
    return [new for new in turns if len(new) <= limits.PROMPT_CHARACTERS][:number]


def on_other_roots(prompt: str) -> Iterator[str]:
    """The whole prompt transposed, so that C becomes Bb, and so that it becomes F#."""
    names = [mention for mention in scan(prompt) if mention.root]
    for interval in _OTHER_ROOTS if names else ():
        roots = {name: name.note.up(interval) for name in names}
        if all(abs(root.accidental) < 2 for root in roots.values()):
            texts = {n: f"{roots[n]}{n.text[n.accidental[1] - n.start :]}" for n in names}
            new = replaced(prompt, names, texts.__getitem__)
            kept = [(m.kind, m.root, m.value) for m in scan(new) if m.root]
            if kept == [(name.kind, roots[name], name.value) for name in names]:
                yield new


def _traits(prompt: str) -> set[object]:
    mentions = scan(prompt)
    signs = [mention.root.accidental for mention in mentions if mention.root]
    return {
        (min(signs.count(-1), 3), min(signs.count(1), 3)),
        *(mention.root for mention in mentions),
        *(
            mention.text.count(",") if mention.kind is MentionKind.SET else mention.value
            for mention in mentions
        ),
        *re.findall(r"\b[h-z][a-z]+", prompt),
    }


def sample_of(space: Space) -> Iterator[str]:
    """A few prompts that have among them each root, quality, number, size of set and word."""
    size, met = len(space.questions), set[object]()
    candidates = (space.questions[n * _STRIDE % size] for n in range(min(size, _CANDIDATES)))
    for prompt in (question.prompt for question in candidates if question.prompt):
        if not (traits := _traits(prompt)) <= met:
            met |= traits
            yield prompt


def retyped(suite: Suite, rows: Iterable[Row]) -> list[Question]:
    """The first question of each row, typed in other ways and on other roots."""
    asked = (suite.asked_by(row) for row in rows)
    firsts = (some[0][0] for some in asked if some and not isinstance(some[0], Space))
    return [
        question._replace(prompt=prompt)
        for question in firsts
        if question.prompt and question.skill == question.owner
        for prompt in (*retypings(question.prompt), *on_other_roots(question.prompt))
    ]


def _in_other_words(suite: Suite, skill: str) -> Iterator[str]:
    """A skill with a model is fuzzed instead, which spares `check` its searches."""
    own, name = suite.packs.pack_of(skill), suite.packs.class_of(skill)
    for pack in () if own and own.model else suite.packs:
        for template, meant_for in pack.phrasings().items():
            yield from prompts_of(template) if meant_for == name else ()


@cache
def _ours(suite: Suite, skill: str) -> list[Question]:
    """Those that need no example."""
    templates = [row for row in suite.rows if row.asks]
    rows = (row for row in (*suite.evidence(suite.defects), *templates))
    spaces = (space for space in suite.packs.spaces if space.in_check and space.skill == skill)
    own = [row for row in rows if suite.skill_of(row) == skill]
    return [
        *(question for row in own for question in row.asks),
        *retyped(suite, own),
        *(Question(skill, prompt) for prompt in _in_other_words(suite, skill)),
        *(Question(skill, new) for s in spaces for old in sample_of(s) for new in retypings(old)),
    ]


def _space(skill: str, questions: Iterable[Question]) -> Space:
    about = f"for {skill}, {ABOUT}"
    return Space(VARIATIONS, about, skill, lambda: dict.fromkeys(questions), VARIATIONS)


def variations_of(suite: Suite, skill: str, examples: Sequence[str]) -> Space:
    """A skill's part of the space. Each example's variations depend on that example alone."""

    def questions() -> Iterator[Question]:
        yield from _ours(suite, skill)
        for example in examples:
            for prompt in (*retypings(example), *with_other_values(example)):
                if prompt not in examples and len(prompt) <= limits.PROMPT_CHARACTERS:
                    yield Question(skill, prompt)

    return _space(skill, questions())


def variations_of_evidence(suite: Suite, defects: Iterable[str]) -> list[Space]:
    """The part of the space that stands for the witnesses and controls of these defects."""
    by_skill: dict[str, list[Question]] = {}
    for question in retyped(suite, suite.evidence(defects if suite.is_varied else ())):
        by_skill.setdefault(question.skill, []).append(question)
    return [_space(skill, questions) for skill, questions in by_skill.items()]
