"""An oracle reads a question to its last word, however it is typed, or says nothing of it."""

import re

import pytest

from ga_conformance.pack_api.knowledge import NO_FIXES
from ga_conformance.pack_api.questions import Question
from ga_conformance.packs.icv import model
from ga_conformance.packs.icv.model.variants import ALL_FIXES
from ga_conformance.theory.scanner import MentionKind, replaced, scan
from theory_packs import PACKS, right

UNDECIDED = {
    "scale": """notes of the A jazz minor scale
        notes in the C major scale a fifth higher
        notes of the dominant of C major
        notes that are not in C major
        notes outside the G major scale
        notes in C major without the leading tone
        what are the black notes in E major
        the odd notes of the D major scale
        notes in the C major scale, backwards
        C major scale for a trumpet
        notes in the enharmonic equivalent of F# major
        what notes are in C major? and what is the key?
        notes in the minor of C
        formula for the Persian minor scale
        what is the subdominant""",
    "key": """key signature of the dominant of C major
        key signature of the key a fifth above G major
        relative minor of the subdominant of F major
        relative major of the relative minor of C
        parallel minor of C major and its key signature
        how many sharps does D major lack
        how many sharps in D major for alto sax
        how many more sharps than G major
        how many sharps in E major transposed up
        key signature of the minor key on C
        key signature of A phrygian
        what is not the relative minor of C major""",
    "capo": """song in A aeolian with capo 5
        song in E with capo 2 in drop D
        song in E, capo 2, on a baritone
        song in G, capo 2, on ukulele
        song in G, capo 2, but a fifth higher
        song in G with capo 2, what shape for the dominant
        song in G, capo 2, what shape for the relative minor
        song is not in G, capo 2, what shape
        what does a G shape sound like two frets above capo 2
        what does a rootless C shape sound like with capo 2
        what does a C shape sound like with capo 2 or 3
        what does a C shape sound like with capo -1
        I tune to D, capo 2, what shape
        song in E, capo 4, what shape, and how does it sound""",
    "chord": """notes in a rootless Cmaj9
        notes in a shell Cmaj7
        notes in the dominant of C major
        notes in Cmaj7 a fifth higher
        notes in C7 without the fifth
        what notes are not in C7
        notes in the upper structure of C13
        notes in the triad of G7
        notes in C7 with an F#
        notes in Dm7 in drop D
        top note of Cmaj7
        notes in the negative of G7
        what chords are in C major
        what chord has a C
        what chord is C E G with a seventh
        what chord is C E G flattened
        what chord comes from C E G by lowering each note
        what is C7 and how is it spelled backwards""",
    "interval": """interval from C to E a fifth higher
        interval from C to E two octaves up
        interval from C to the third of E
        interval from C to E doubled
        half the interval from C to E
        complement of the interval from C to G
        interval from C to E in cents
        how many whole steps from C to E
        interval from C up to E and down
        two fifths above C
        a major third above the dominant of C
        what is a perfect fifth reduced by a comma
        what is the opposite of a major third""",
    "set-relation": """are {0,4,7} and {2,6,9} equivalent under transposition by a fifth
        are 0,4,7 and 2,6,9 equivalent under transposition by a tritone
        are 0,4,7 and 2,6,9 not equivalent
        are 0,4,7 and 0,3,7 inequivalent under transposition
        are 0,4,7 and 0,3,7 related by inversion about zero
        are 0,4,7 and 0,3,7 equivalent as ordered sets
        are 0,4,7 and 0,3,7 equivalent under diatonic transposition
        is 0,4,7 a transposition of the inversion of 0,3,7
        is 0,4,7 an inversion of the inversion of 0,3,7
        are 0,4,7 and 0,3,7 equivalent? is it a transposition?""",
}


@pytest.mark.parametrize(
    ("skill", "prompt"),
    [(skill, line.strip()) for skill, lines in UNDECIDED.items() for line in lines.splitlines()],
)
def test_an_unknown_word_leaves_a_question_undecided(skill, prompt):
    assert right(skill, prompt) is None


@pytest.mark.parametrize(
    ("skill", "plain", "qualified"),
    [
        (
            "delta",
            "harmonic distance from Cmaj9 to G7",
            "harmonic distance from rootless Cmaj9 to G7",
        ),
        (
            "delta",
            "harmonic distance from C to G7",
            "harmonic distance from the dominant of C to G7",
        ),
        ("path", "shortest path from C7 to G7", "shortest path from C7 to G7, each a fifth higher"),
        ("neighbors", "ICV neighbors of Dm7", "ICV neighbors of Dm7 once its root is gone"),
    ],
)
def test_the_model_proves_nothing_of_a_chord_beside_unknown_words(skill, plain, qualified):
    def is_disproved(prompt):
        question = Question(skill, prompt)
        cells = model.answer(question, NO_FIXES)
        other = {**cells, "notes": [[0, 1, 2], *cells["notes"][1:]]}
        refusal = {"outcome": "declined"}
        return model.disproves(question, other, "notes"), model.disproves(
            question, refusal, "outcome"
        )

    assert is_disproved(plain) == (True, True)
    assert is_disproved(qualified) == (False, False)


def test_the_careful_reading_corrects_only_what_it_has_read_whole():
    def chords(prompt):
        return model.answer(Question("delta", prompt), ALL_FIXES)["chords"]

    assert chords("Hi! harmonic distance from C to A minor, thanks") == ["C", "A minor"]
    assert chords("harmonic distance from rootless C to A minor") == ["C", "A"]


#: Their questions run chords together, or put one beside "a".
LATER_PACKS = "chord-scale mode outside-note substitution tuning vector voice-leading".split()


def retyped(prompt):
    """Each way of typing a prompt. Some of those that change its case change its meaning too."""

    def each_name(change):
        names = [name for name in scan(prompt) if name.root]
        return replaced(prompt, names, change)

    def with_signs(sharp, flat):
        def change(name):
            if abs(name.note.accidental) != 1:
                return name.text
            sign, quality = sharp if name.note.accidental > 0 else flat, name.written(name.quality)
            gap = " " if len(sign) > 1 and quality[:1].strip() else ""
            return name.text[0] + sign + gap + quality

        return each_name(change)

    def with_minor(word):
        return each_name(
            lambda n: f"{n.root}{word}" if (n.kind, n.value) == (MentionKind.KEY, "m") else n.text
        )

    bare = prompt.rstrip("?.")
    yield from (
        bare + end for end in ("", "?", ".", "!", " ?", "?!", "...", " please", ". Thanks!")
    )
    yield from (f"Hi, {prompt}", f"Hello! {bare}? Thank you.", f"  {prompt.replace(' ', '  ')} ")
    yield from (f"({prompt})", f'"{prompt}"')
    yield from (with_signs("♯", "♭"), with_signs(" sharp", " flat"), with_signs("-Sharp", "-FLAT"))
    yield from map(with_minor, ("m", "min", "Min", " min", " minor", " Minor", " MINOR"))
    titled = " ".join(word[0].upper() + word[1:] for word in prompt.split())
    cased = [
        prompt.lower(),
        titled,
        prompt.upper(),
        each_name(lambda n: n.text[0].lower() + n.text[1:]),
    ]
    for text in cased:
        # "BM7" in capitals, "cm9" for CM9 and "a minor chord" mean something else.
        loses_m = re.search(r"\b[A-Ga-g][#b♯♭]?[mM](?![aAiI])", prompt) and text in cased[::2]
        is_article = re.search(r"(?i)(?<!the )(?<!an )\ba (?:major|minor) (?:chord|scale)", text)
        if not loses_m and not is_article:
            yield text


@pytest.mark.parametrize(
    ("skill", "prompt"),
    [
        ("scale", "What notes are in A minor?"),
        ("scale", "Show me the F# minor scale"),
        ("scale", "List the notes in Bb major"),
        ("scale", "What is C# minor?"),
        ("scale", "What's the formula for harmonic minor"),
        ("key", "What is the relative major of Ab minor?"),
        ("key", "How many sharps in A major?"),
        ("key", "What's the parallel major of A minor"),
        ("capo", "Song is in Eb minor, what shape with capo 2"),
        ("capo", "Capo on 5, song in A"),
        ("capo", "What does a G shape sound like with capo 2"),
        ("capo", "What does an Am shape sound like with capo 4"),
        ("capo", "what does a C#maj7 shape sound like with capo 2"),
        ("chord", "What is a C major chord?"),
        ("chord", "What notes are in F#m7b5?"),
        ("chord", "What notes are in a C augmented chord?"),
        ("chord", "Spell a Bb7 chord"),
        ("chord", "What chord is Eb G Bb"),
        ("chord", "What chord is F# A C#"),
        ("chord", "What chord is A C# E"),
        ("chord", "Which chord has a C, an E and a G?"),
        ("chord", "what makes a chord a major seventh"),
        ("interval", "What is the interval from A to C#?"),
        ("interval", "What is the interval between Ab and Bb?"),
        ("interval", "What is a major sixth?"),
        ("interval", "Minor third up from A"),
        ("set-relation", "Is 0 1 3 a transposition of 0,2,t"),
        ("set-relation", "are pitch classes 0,1,A and 01B equivalent"),
        ("set-relation", "are Eb G Bb and F# A C# the same set class"),
    ],
)
def test_every_way_of_typing_has_the_same_right_answer(skill, prompt):
    expected = right(skill, prompt).cells
    answers = {text: right(skill, text) for text in retyped(prompt)}
    assert [text for text, got in answers.items() if not got or got.cells != expected] == []


@pytest.mark.slow
@pytest.mark.parametrize("pack", PACKS, ids=lambda pack: pack.name)
def test_so_has_a_sample_of_each_space(pack):
    """Some ways leave a question undecided, as "E flat 7" does, but none gives another answer."""
    spaces = [space.questions for space in pack.spaces if space.in_check]
    sample = [q for questions in spaces for q in questions[:: len(questions) // 40 | 1]]
    same, other, undecided = [], [], []
    for question in sample:
        expected = right(question.skill, question.prompt).cells
        for text in retyped(question.prompt):
            got = right(question.skill, text)
            if got and got.cells == expected:
                same.append(text)
            else:
                (other if got and "outcome" in got.cells else undecided).append(text)
    # "A dorian" is no longer "a dorian".
    assert [text for text in other if not re.search("(?i) of a ", text)] == []
    assert len(undecided + other) <= len(same) * (0.05 if pack.name in LATER_PACKS else 0)
