import re

import pytest

from common import SUITE, Edited, check
from ga_conformance.packs.keys import PACK
from ga_conformance.packs.keys.signatures import claim_in_words
from ga_conformance.suite.selection import Selection
from ga_conformance.theory.keys import standard_keys
from theory_packs import (
    music21_name,
    read,
    wrong_cells,
)


def test_every_key_agrees_with_music21():
    music21 = pytest.importorskip("music21")

    def name(key):
        return f"{key.tonic.name.replace('-', 'b')} {key.mode}"

    questions = [question for space in PACK.spaces for question in space.questions]
    assert len(set(questions)) == 4 * 42
    for question in questions:
        tonic, mode = re.search(r"(\S+) (\w+)\?", question.prompt).groups()
        key = music21.key.Key(music21_name(tonic), mode)
        theirs = {"key": name(key)}
        if question.skill == "scale":
            notes = [pitch.name.replace("-", "b") for pitch in key.pitches[:7]]
            theirs |= {"spelling": notes, "relative": name(key.relative)}
        else:
            theirs["signature"] = key.sharps
            for cell in ("relative", "parallel"):
                theirs[cell] = name(getattr(key, cell)) if cell in question.prompt else None
        ours = PACK.theory.right(question).cells
        assert {cell: ours[cell] for cell in theirs} == theirs


def test_the_recording_gives_the_lessons_totals(cli):
    totals = (
        "notes right 30, relative key right: ScaleInfoSkill "
        "24, RelativeKeySkill 30; signature right 29"
    )
    assert totals in cli("tables", "recording", "--suite", "lesson-9").words


def test_declining_a_theoretical_key_fixes_its_false_signature():
    def decline(question, cells):
        is_theoretical = abs(cells.get("signature") or 0) > 7
        return (
            {"outcome": "declined", "confidence": 0.3, "can_handle": False}
            if is_theoretical
            else None
        )

    defect = "key-theoretical-as-natural"
    rows = SUITE.evidence({defect})
    result = check(Edited(defect, edit=decline), chosen=Selection(list(rows)))
    assert result.standings[defect]["key"].is_fixed_as_far_as_asked
    assert {finding.verdict for finding in result.findings} == {"pass", "fixed"}


@pytest.mark.parametrize(
    ("skill", "ask", "wording"),
    [
        (
            "key",
            "relative {other} of",
            "{key} has {relative} as its relative {other}, so that is the key you want.",
        ),
        ("key", "relative {other} of", "You want {relative}: it is the relative {other} of {key}."),
        (
            "key",
            "relative {other} of",
            "Not {parallel}! The relative {other} of {key} is {relative}.",
        ),
        ("key", "relative {other} of", "{relative} has {key} as its relative, so that is the one."),
        ("key", "relative {other} of", "Try {relative}. Its relative key is {key}."),
        ("key", "parallel {other} of", "The parallel key of {parallel} is {key}."),
        ("key", "key signature of", "Unlike {parallel}, {key} has {signature}."),
        ("scale", "notes in", "Going down, {key} is {down}."),
        ("scale", "notes in", "{key} runs {up} and back, {down}."),
        ("scale", "notes in", "With its octave, {key} has 8 notes: {up}."),
    ],
)
def test_a_true_rewording_is_never_read_as_wrong(skill, ask, wording):
    for key in standard_keys(minor=False) + standard_keys(minor=True):
        notes = list(map(str, [*key.scale, key.tonic]))
        parts = {
            "other": "major" if key.minor else "minor",
            "signature": claim_in_words(key, key.signature).partition(" for")[0],
            "up": " ".join(notes),
            "down": " ".join(notes[::-1]),
        }
        prompt = f"{ask.format(**parts)} {key}"
        text = wording.format(key=key, relative=key.relative, parallel=key.parallel, **parts)
        cells = read(skill, prompt, text)
        assert wrong_cells(skill, prompt, cells) == [], text
        assert " as its " not in text or cells["relative"] == str(key.relative)
