"""GA's ImprovisationSkill: the arpeggios and scales to play over a chord or a progression."""

from collections.abc import Mapping

from ga_conformance.pack_api.kind import Column, Inputs, TableKind
from ga_conformance.pack_api.knowledge import Fixes
from ga_conformance.pack_api.questions import UNREAD, Cells, Question, is_refusal
from ga_conformance.packs import kit
from ga_conformance.packs.chord_scale import answers, defects, prompts, reader
from ga_conformance.support.shapes import BOOLEAN, TEXT, TEXTS, list_of


class _ChordByChord(kit.Judged[prompts.Asked]):
    """Each chord may be misread in its own way, which makes too many readings to try in turn."""

    def blame(self, prompt: str, cells: Cells, cell: str) -> Fixes:
        if is_refusal(cells):
            return super().blame(prompt, cells, cell)
        asked = self.asked(prompt)
        read = {name: value for name, value in cells.items() if value is not UNREAD}
        causes = defects.causes(asked, prompt, read, cell) if asked and cell in read else ()
        return frozenset(f"{self.name}-{cause}" for cause in causes)


CHORD_SCALE = _ChordByChord(
    "chord-scale",
    "ImprovisationSkill",
    {
        "chords": TEXTS,
        "arpeggios": TEXTS,
        "scales": list_of(TEXTS, "a list of scales for each chord"),
        "not_chords": TEXTS,
        "out_of_key": BOOLEAN,
        "misstatements": TEXTS,
    },
    prompts.asked,
    answers.right,
    reader.read,
    point=("chords", "arpeggios", "scales"),
    symptoms=defects.REFUSALS,
    # A player may leave the key on purpose, so that is worth fixing and yet no proof of a fault.
    wording=["out_of_key"],
    optional=["out_of_key"],
    flags={"out_of_key": ("scales",)},
)

_ROOTS = "C C# Db D Eb E F F# G Ab A Bb B".split()
_QUALITIES = ["", *"m 7 maj7 M7 m7 m7b5 dim dim7 aug 6 m6 9 m9 13 mMaj7 sus2 sus4".split()]
_QUALITIES += "7sus4 5 7b9 7#5 7#11 m7#5 7alt".split()
# GA reads one chord and a progression in different ways. No key holds Bdim7, so none applies.
_SPACES = [
    CHORD_SCALE.space(name, f"25 qualities on 13 roots, {how}", template, _ROOTS, _QUALITIES)
    for name, how, template in (
        ("chord-scale-chords", "alone", "what scale fits {}{}"),
        ("chord-scale-runs", "in a progression", "which arpeggios fit Bdim7 {}{} E7"),
    )
]


def _totals(row: Inputs) -> Mapping[str, Column]:
    """Lesson 5's, of the chords in one prompt."""
    question, asked = Question(CHORD_SCALE.name, row["prompt"]), prompts.asked(row["prompt"])
    written = [name.spelled.name for name in asked.chords] if asked else []
    return {
        "written": lambda ask: str(len(written)),
        "read": lambda ask: str(len(ask(question, "chords") or ())),
        "whole": lambda ask: str(len({*written} & {*(ask(question, "chords") or ())})),
    }


_KIND = TableKind({"prompt": TEXT}, _totals)
PACK = kit.pack(CHORD_SCALE, spaces=_SPACES, kinds={"chord-scale-totals": _KIND})
