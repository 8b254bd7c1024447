import re

import pytest

from common import SUITE, Edited, check
from ga_conformance.packs.keys import PACK
from ga_conformance.packs.keys.signatures import claim_in_words
from ga_conformance.suite.selection import Selection
from ga_conformance.theory.keys import standard_keys
from theory_packs import (
    assert_recorded_and_fixable,
    assert_recorded_faults_are_blamed,
    blamed,
    music21_name,
    read,
    right,
    wrong_cells,
)

ANSWER = {"outcome": "answered", "misstatements": []}
REFUSAL = {"outcome": "declined"}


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


@pytest.mark.parametrize(
    ("prompt", "spelling"),
    [
        ("spell the e♭ minor scale", "Eb F Gb Ab Bb Cb Db"),
        ("what notes are in a flat major", "Ab Bb C Db Eb F G"),
        ("notes in the a minor scale", "A B C D E F G"),
        ("Give me a list of the notes in F-sharp min.", "F# G# A B C# D E"),
        ("Which notes belong to the key of F#", "F# G# A# B C# D# E#"),
        ("Bm scale", "B C# D E F# G A"),
        ("minor scale starting on G", "G A Bb C D Eb F"),
        ("A natural minor, please", "A B C D E F G"),
        ("notes of G# harmonic minor", "G# A# B C# D# E F##"),
        ("C melodic minor scale", "C D Eb F G A B"),
        ("notes in D dorian", None),
        ("A minor pentatonic scale", None),
        ("notes in a C major chord", None),
        ("notes in Am", "A B C D E F G"),
        ("notes in Am7", None),
        ("what notes are in a minor scale", None),
    ],
)
def test_scale_phrasings(prompt, spelling):
    answer = right("scale", prompt)
    assert (answer and " ".join(answer.cells["spelling"])) == spelling


@pytest.mark.parametrize(
    ("prompt", "cell", "value"),
    [
        ("relative minor of f♯", "relative", "D# minor"),
        ("relative major of c", "relative", "Eb major"),
        ("What's B flat major's relative minor?", "relative", "G minor"),
        ("relative key of C#m", "relative", "E major"),
        ("E minor is the relative minor of which key?", "relative", "G major"),
        ("Which minor key shares a key signature with A major?", "relative", "F# minor"),
        ("parallel major of E-flat minor", "parallel", "Eb major"),
        ("How many flats does a flat major have?", "signature", -4),
        ("key signature for Gm", "signature", -2),
        ("I am wondering how many sharps are in the key of C#", "signature", 7),
        ("relative minor of A minor", "relative", None),
        ("relative minor of a major key", "relative", None),
        ("how many flats in the parallel minor of C", "signature", None),
        ("key signature of D dorian", "signature", None),
    ],
)
def test_key_phrasings(prompt, cell, value):
    answer = right("key", prompt)
    assert (answer and answer.cells[cell]) == value


@pytest.mark.parametrize(
    ("key", "got", "wrong"),
    [
        ("D# major", ANSWER | {"key": "D# major", "signature": 9}, []),
        ("D# major", ANSWER | {"key": "Eb major", "signature": -3}, []),
        ("D# major", REFUSAL, []),
        ("D# major", ANSWER | {"signature": None}, ["signature"]),
        ("C# major", ANSWER | {"key": "Db major", "signature": -5}, ["key", "signature"]),
        ("Cb major", REFUSAL, ["outcome"]),
        ("G major", ANSWER | {"relative": "E minor", "parallel": "E minor"}, ["parallel"]),
    ],
)
def test_only_a_theoretical_key_may_be_respelt_or_refused(key, got, wrong):
    assert wrong_cells("key", f"How many sharps in {key}?", got) == wrong


@pytest.mark.parametrize(
    ("skill", "prompt", "cell", "value", "defects"),
    [
        ("scale", "notes in B major", "relative", "Ab minor", {"scale-relative-in-flats"}),
        ("scale", "notes in B major", "relative", "G minor", set()),
        ("scale", "notes in E major", "relative", "Db minor", set()),
        ("scale", "notes in Cb major", "relative", "G# minor", set()),
        ("key", "sharps in D# major", "signature", 0, {"key-theoretical-as-natural"}),
        ("key", "sharps in D# major", "signature", 7, set()),
        ("key", "sharps in D major", "signature", 0, set()),
        ("key", "sharps in Bm", "signature", 5, {"key-name-cut-short"}),
        ("key", "sharps in B minor", "signature", 5, set()),
    ],
)
def test_only_a_defects_own_symptom_is_blamed_on_it(skill, prompt, cell, value, defects):
    assert blamed(skill, prompt, ANSWER | {cell: value}, cell) == defects


@pytest.mark.parametrize(
    "text",
    [
        "**A major** runs A, B, C♯, D, E, F♯ and G♯. Its relative minor is F♯m.",
        "# A major\n\nA B C# D E F# G# A\n\nF sharp minor is its relative minor.",
        "A major:\n\n1. A\n2. B\n3. C#\n4. D\n5. E\n6. F#\n7. G#\n\nRelative key: F# minor",
        "A major (3 sharps): `A-B-C#-D-E-F#-G#`. The relative minor of A is F#.",
    ],
)
def test_reads_other_wordings_of_a_scale(text):
    notes = "A B C# D E F# G#".split()
    expected = {"key": "A major", "spelling": notes, "relative": "F# minor", "steps": None}
    assert read("scale", "notes in A major", text) == ANSWER | expected


def test_a_scales_evidence_is_checked():
    cells = read("scale", "notes in G major", "G major", evidence=("Signature: 1 flat",))
    assert cells["misstatements"] == ["1 flat for G major"]
    assert "spelling" not in cells


@pytest.mark.parametrize(
    ("evidence", "false"),
    [
        ("Notes: G A B C D E F#", []),
        ("Notes: G A B C D E Gb", ["the evidence lists other notes"]),
        ("Relative minor: E minor", []),
        ("Relative minor: Fb minor", ["the evidence gives the relative key as Fb minor"]),
    ],
)
def test_a_scales_evidence_must_agree_with_its_text(evidence, false):
    text = "G major has G A B C D E F#. Its relative minor is E minor."
    assert read("scale", "notes in G major", text, evidence=(evidence,))["misstatements"] == false


@pytest.mark.parametrize("steps", ["W-H-W-W-H-W+H-H", "1 2 ♭3 4 5 ♭6 7", "2, 1, 2, 2, 1, 3, 1"])
def test_reads_a_formula(steps):
    cells = read("scale", "harmonic minor formula", f"It goes **{steps}**.")
    assert cells == right("scale", "harmonic minor formula").cells


@pytest.mark.parametrize(
    ("text", "key", "signature", "relative", "parallel"),
    [
        ("There are two flats in B♭ major.", "Bb major", -2, None, None),
        ("D major uses 0 flats and 2 sharps.", "D major", 2, None, None),
        ("The signature of A minor is no accidentals.", "A minor", 0, None, None),
        ("G# major needs 6 sharps and 1 double sharp.", "G# major", 8, None, None),
        ("D# major is written as Eb major, which has 3 flats.", "D# major", -3, None, None),
        ("D# major carries 9 sharps; Eb major (3 flats) is easier.", "D# major", 9, None, None),
        ("Em is the relative minor of G major. Both have 1 sharp.", "G major", 1, "E minor", None),
        ("C minor's relative major: **E♭**", "C minor", None, "Eb major", None),
        ("Parallel minor of D: Dm. D major has 2 sharps.", "D major", 2, None, "D minor"),
    ],
)
def test_reads_other_wordings_about_a_key(text, key, signature, relative, parallel):
    expected = {"key": key, "signature": signature, "relative": relative, "parallel": parallel}
    assert read("key", "", text) == ANSWER | expected


@pytest.mark.parametrize(
    ("text", "unread"),
    [
        ("Parallel minor of C major: C minor, which adds 3 flats.", "signature"),
        ("Parallel minor of C major: C minor. Its signature is 3 flats.", "signature"),
        ("D# major has 7 sharps, two of them doubled.", "signature"),
        ("D major has no flats.", "signature"),
        ("Try E minor: it goes with G major.", "relative"),
        ("E minor, the relative, goes with G major.", "key"),
    ],
)
def test_what_is_in_doubt_is_unread(text, unread):
    assert unread not in read("key", "", text)


def test_a_false_signature_for_another_key_is_a_misstatement():
    cells = read("key", "", "Parallel minor of E major: E minor. E minor takes 2 flats.")
    assert cells["misstatements"] == ["2 flats for E minor"]


def test_the_recording_gives_the_lessons_totals(cli):
    totals = (
        "notes right 30, relative key right: ScaleInfoSkill "
        "24, RelativeKeySkill 30; signature right 29"
    )
    assert totals in cli("tables", "recording", "--suite", "lesson-9").words


@pytest.mark.slow
def test_every_recorded_fault_has_a_defect_that_the_right_answers_fix(cli):
    assert_recorded_faults_are_blamed(PACK)
    assert_recorded_and_fixable(cli, "keys", defects=6)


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
    assert result.state_of(defect) == "fixed"
    assert {finding.verdict for finding in result.findings} == {"pass", "fixed"}


def test_a_scale_may_close_with_its_tonic():
    for last, wrong in [("G", []), ("A", ["spelling"])]:
        got = ANSWER | {"spelling": [*"GABCDE", "F#", last]}
        assert wrong_cells("scale", "notes in G major", got) == wrong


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
