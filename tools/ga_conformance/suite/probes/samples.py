"""Write texts for a pattern, so that each option of each of its choices is in some."""

import re
from collections import Counter
from collections.abc import Iterator, Mapping
from typing import NamedTuple

from ga_conformance.suite.probes.choices import WIDE_BLANK, Choice, Part, choices_of
from ga_conformance.suite.probes.syntax import Node
from ga_conformance.suite.vocabulary import shuffled

#: Every usual option gets its texts. Of the rare ones, a pattern gets so many.
_MOST_RARE = 200
#: Repeats within repeats could go on for ever, so a text is cut off after so many choices.
_MOST_STEPS = 400
_WORD = re.compile("[a-z]{2,}")

#: The options that lead to one option, and that option itself, by their numbers.
Way = Mapping[Choice, int]


class Samples(NamedTuple):
    """The texts for one pattern. The pattern matches most of those of the first three kinds."""

    #: Each has one usual option, and as little else as it can.
    plain: list[str]
    #: One for each wording among those, with wide blanks, and in capitals or in small letters.
    retyped: list[str]
    #: Each has one usual option, and other optional parts around it.
    busy: list[str]
    #: Each has one rare option, and is plain otherwise.
    rare: list[str]


def _options(choice: Choice) -> list[Part]:
    return choice.usual + choice.rare


def _ways(part: Part, way: Way, met: set[Choice]) -> Iterator[Way]:
    """Yield one way to each option in a part."""
    if isinstance(part, tuple):
        for one in part:
            yield from _ways(one, way, met)
    elif isinstance(part, Choice) and part not in met:
        met.add(part)
        for number, option in enumerate(_options(part)):
            yield (longer := {**way, part: number})
            yield from _ways(option, longer, met)


class _Writer:
    """Writes texts. Where it is free to choose, it takes the option that it has used least.

    That is counted first beside the option before it, so that neighbours meet in every pairing:
    a lost "maj" may show only after a sharp.
    """

    def __init__(self, whole: Part, is_plain: bool) -> None:
        self._whole, self._is_plain = whole, is_plain
        self._uses: Counter[object] = Counter()
        self._draws = 0

    def _least_used(self, choice: Choice, previous: object) -> int:
        if self._is_plain and choice.has_a_default:
            return 0
        # Ties go by a hash, or two like choices would keep in step, as in "from D to D".
        self._draws += 1
        numbers = map(int, shuffled(map(str, range(len(choice.usual))), str(self._draws)))
        return min(numbers, key=lambda n: (self._uses[previous, choice, n], self._uses[choice, n]))

    def write(self, way: Way) -> str:
        """Write a text that goes this way, the first time that it comes to each choice."""
        pieces, to_write, due = [], [self._whole], dict(way)
        previous, steps = None, 0
        while to_write and steps < _MOST_STEPS:
            part = to_write.pop()
            if isinstance(part, str):
                pieces.append(part)
            elif isinstance(part, tuple):
                to_write += reversed(part)
            else:
                number = due.pop(part) if part in due else self._least_used(part, previous)
                self._uses.update([(previous, part, number), (part, number)])
                previous, steps = (part, number) if len(part.usual) > 1 else previous, steps + 1
                to_write.append(_options(part)[number])
        return "".join(pieces)


def _is_usual(way: Way) -> bool:
    return all(number < len(choice.usual) for choice, number in way.items())


def _is_a_real_choice(way: Way) -> bool:
    """Whether its last choice has other usual options, without which every text takes this one."""
    return len(next(reversed(list(way))).usual) > 1


def samples_of(node: Node) -> Samples:
    """Write the texts for a pattern. They depend on nothing else."""
    whole = choices_of(node)
    ways = list(_ways(whole, {}, set()))
    usual = [way for way in ways if _is_usual(way) and _is_a_real_choice(way)] or [{}]
    plain_writer, busy_writer = _Writer(whole, is_plain=True), _Writer(whole, is_plain=False)
    plain = list(dict.fromkeys(map(plain_writer.write, usual)))
    busy = list(map(busy_writer.write, usual))
    rare = [plain_writer.write(way) for way in ways if not _is_usual(way)]
    by_words = {tuple(_WORD.findall(text)): text for text in plain}
    wide = [text.replace(WIDE_BLANK, "  ") for text in by_words.values()]

    def narrow(texts: list[str]) -> list[str]:
        return [text.replace(WIDE_BLANK, " ") for text in dict.fromkeys(texts)]

    return Samples(
        narrow(plain),
        [text.lower() if number % 2 else text.upper() for number, text in enumerate(wide)],
        narrow(busy),
        shuffled(narrow(rare), "rare")[:_MOST_RARE],
    )
