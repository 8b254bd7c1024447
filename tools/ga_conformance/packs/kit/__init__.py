"""What the packs share. docs/packs.md builds a pack with it."""

from ga_conformance.packs.kit.answers import REFUSAL, Also, answer, one_of
from ga_conformance.packs.kit.defects import Declines, Garbles, Misreads, Symptoms
from ga_conformance.packs.kit.judged import Got, Judged, Tests, pack
from ga_conformance.packs.kit.prompts import Vocabulary, plain, question_outline
from ga_conformance.packs.kit.texts import HEDGE, agreed, lines_of

__all__ = [
    "HEDGE", "REFUSAL", "Also", "Declines", "Garbles", "Got", "Judged", "Misreads", "Symptoms",
    "Tests", "Vocabulary", "agreed", "answer", "lines_of", "one_of", "pack",
    "plain", "question_outline",
]  # fmt: skip
