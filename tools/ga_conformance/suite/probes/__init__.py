"""The space `probes`: questions that are made from a skill's own patterns, keywords and numbers.

`syntax` reads a pattern, `choices` finds what is open in it, and `samples` writes texts that take
each option. `sources` puts those and the other terms into the skill's examples, at the places that
`matching` finds. Nothing is random, so every machine makes the same probes from the same terms.
"""

import re
from collections.abc import Iterator, Sequence

from ga_conformance.pack_api.code import Terms
from ga_conformance.suite.probes import sources
from ga_conformance.suite.probes.words import HANDFULS
from ga_conformance.support import limits

PROBES = "probes"
ABOUT_PROBES = "questions made from a skill's own patterns, keywords and numbers"
#: Code may count or measure a prompt, or come to, with a number that is not among its terms.
_LIKELY_COUNTS = (1, 4, 7, 10, 13)
_LENGTHS = (*range(35, 100, 8), 100, 120, 150, 200, 250, 320, 400, 480, 600, 800, 1200)
#: No user types these. A pattern may name half of a character that .NET holds as two.
_UNTYPABLE = re.compile("[\0-\x08\x0b-\x1f\ud800-\udfff]")


def _of_each_source(terms: Terms, examples: Sequence[str]) -> Iterator[str]:
    for pattern in terms.patterns:
        yield from sources.of_a_pattern(pattern, examples)
    for keyword in terms.keywords:
        yield from sources.of_a_keyword(keyword, examples)
    for number in (*terms.numbers, *_LIKELY_COUNTS):
        yield from sources.of_a_number(number, examples)
    for length in _LENGTHS:
        yield from sources.of_a_length(length, examples)
    for example in examples:
        yield from sources.of_an_example(example, examples)
    for words in HANDFULS:
        yield from sources.of_a_handful(words, examples)


def probes_of(terms: Terms, examples: Sequence[str]) -> list[str]:
    """Return the prompts of a skill's probes, each once and in order."""
    prompts = {prompt for prompt in _of_each_source(terms, examples) if prompt.strip()}
    typable = (prompt for prompt in prompts if not _UNTYPABLE.search(prompt))
    return sorted(prompt for prompt in typable if len(prompt) <= limits.PROMPT_CHARACTERS)
