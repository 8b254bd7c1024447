"""The space `variations`: our questions and a skill's examples, as users might ask them."""

import re
from collections.abc import Iterable, Iterator, Sequence
from functools import cache
from itertools import zip_longest

from ga_conformance.pack_api.questions import Question
from ga_conformance.pack_api.space import Space
from ga_conformance.pack_api.tools import is_tool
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
    """Return the values that can stand in a mention's place, written in the same style."""
    match mention.kind:
        case MentionKind.KEY:
            return vocabulary.CHORDS if mention.is_symbol else vocabulary.KEYS
        case MentionKind.MODE:
            return [f"{mention.root or ''} {mode}".lstrip() for mode in vocabulary.MODES]
        case MentionKind.FRET if mention.text.isdigit():
            return vocabulary.FRETS
        case MentionKind.SET:
            bare_sets = [notes.strip("{}") for notes in vocabulary.SETS]
            if mention.text[0].isdigit():
                return bare_sets
            opener, closer = mention.text[0], mention.text[-1]
            return [f"{opener}{notes}{closer}" for notes in bare_sets]
    return _VALUES.get(mention.kind, ())


def with_other_values(prompt: str) -> Iterator[str]:
    """Yield the prompt with other notes, chords, keys and so on in place of its own.

    The notes of a list stay, as any others would spell no chord.
    """
    lists = [range(run.start, run.end) for run in note_lists(prompt) if len(run.notes) > 2]
    mentions = [
        mention
        for mention in scan(prompt)
        if _others(mention) and not any(mention.start in span for span in lists)
    ]
    if not mentions:
        return
    for values in vocabulary.covering(list(map(_others, mentions)), prompt):
        new_texts = dict(zip(mentions, values, strict=True))
        yield replaced(prompt, mentions, new_texts.__getitem__)


@cache
def a_few_variations(prompt: str, number: int) -> list[str]:
    """Return up to so many variations, in which other values and other typings take turns.

    They depend on this prompt alone, so that a new prompt elsewhere does not move them.
    """
    typed = (new for new in retypings(prompt) if new.lower().split() != prompt.lower().split())
    other_values = vocabulary.shuffled(with_other_values(prompt), prompt)
    other_typings = vocabulary.shuffled(typed, prompt)
    in_turns = (new for pair in zip_longest(other_values, other_typings) for new in pair if new)
    usable = [new for new in in_turns if new != prompt and len(new) <= limits.PROMPT_CHARACTERS]
    return usable[:number]


def _after_the_root(name: Mention) -> str:
    _, root_end = name.accidental
    return name.text[root_end - name.start :]


def on_other_roots(prompt: str) -> Iterator[str]:
    """Yield the whole prompt transposed so that C becomes Bb, and then so that it becomes F#.

    One is left out if it needs a double sign, or if its names no longer read as they should.
    """
    names = [mention for mention in scan(prompt) if mention.root]
    if not names:
        return
    for interval in _OTHER_ROOTS:
        roots = {name: name.note.up(interval) for name in names}
        if any(abs(root.accidental) > 1 for root in roots.values()):
            continue
        new_texts = {name: f"{roots[name]}{_after_the_root(name)}" for name in names}
        transposed = replaced(prompt, names, new_texts.__getitem__)
        meant = [(name.kind, roots[name], name.value) for name in names]
        read = [(name.kind, name.root, name.value) for name in scan(transposed) if name.root]
        if read == meant:
            yield transposed


def _traits(prompt: str) -> set[object]:
    """Return what sets a prompt apart: its words, roots and values, and its mix of accidentals."""
    mentions = scan(prompt)
    signs = [mention.root.accidental for mention in mentions if mention.root]
    flats, sharps = min(signs.count(-1), 3), min(signs.count(1), 3)
    words = re.findall(r"\b[h-z][a-z]+", prompt)  # those that no note's letter starts
    traits: set[object] = {(flats, sharps), *words}
    for mention in mentions:
        traits.add(mention.root)
        if mention.kind is MentionKind.SET:
            traits.add(mention.text.count(","))  # it stands for the set's size
        else:
            traits.add(mention.value)
    return traits


def sample_of(space: Space) -> Iterator[str]:
    """Yield a few of a space's prompts, each with some trait that none before it has."""
    size, met = len(space.questions), set[object]()
    candidates = (space.questions[n * _STRIDE % size] for n in range(min(size, _CANDIDATES)))
    for prompt in (question.prompt for question in candidates if question.prompt):
        if not (traits := _traits(prompt)) <= met:
            met |= traits
            yield prompt


def retyped(suite: Suite, rows: Iterable[Row]) -> list[Question]:
    """Return the first question of each row, typed in other ways and on other roots."""
    questions = []
    for row in rows:
        first_asked = next(iter(suite.asked_by(row)), None)
        if first_asked is None or isinstance(first_asked, Space):
            continue
        question = first_asked[0]
        if question.prompt and question.skill == question.owner and not is_tool(question.skill):
            prompts = (*retypings(question.prompt), *on_other_roots(question.prompt))
            questions += [question._replace(prompt=prompt) for prompt in prompts]
    return questions


def _in_other_words(suite: Suite, skill: str) -> Iterator[str]:
    """Yield the prompts of the packs' phrasings that are meant for this skill.

    A skill with a model gets none. It is fuzzed instead, which spares `check` its searches.
    """
    own, name = suite.packs.pack_of(skill), suite.packs.class_of(skill)
    for pack in () if own and own.model else suite.packs:
        for template, meant_for in pack.phrasings().items():
            yield from prompts_of(template) if meant_for == name else ()


@cache
def _ours(suite: Suite, skill: str) -> list[Question]:
    """Return a skill's variations that do not depend on its examples.

    They come from its templates, its defects' evidence, the packs' phrasings and its spaces.
    """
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
    """Return a skill's part of the space: our own variations, and those of its examples.

    Each example's variations depend on that example alone, so that a new one moves no others.
    """

    def questions() -> Iterator[Question]:
        yield from _ours(suite, skill)
        for example in examples:
            for prompt in (*retypings(example), *with_other_values(example)):
                if prompt not in examples and len(prompt) <= limits.PROMPT_CHARACTERS:
                    yield Question(skill, prompt)

    return _space(skill, questions())


def variations_of_evidence(suite: Suite, defects: Iterable[str]) -> list[Space]:
    """Return, skill by skill, the variations of these defects' witnesses and controls."""
    by_skill: dict[str, list[Question]] = {}
    for question in retyped(suite, suite.evidence(defects if suite.is_varied else ())):
        by_skill.setdefault(question.skill, []).append(question)
    return [_space(skill, questions) for skill, questions in by_skill.items()]
