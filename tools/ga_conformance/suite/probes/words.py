"""Words that a skill may come to react to, though its code does not have them yet.

A baseline that holds the answers to them shows a word that is added later. The lists are ours.
"""

from collections.abc import Collection

#: Each has words that can stand in one another's place.
FAMILIES = [
    family.split("|")
    for family in (
        "A|B|C|D|E|F|G|H",
        "#|b|♯|♭|♮|x|##|bb|s",
        "-|_|/|.|–",
        "in|of|on|at|for|to|from|with|over|by|into|under|against|about",
        "and|or|vs|versus|then|not|but|&|,|→|->|>",
        "a|an|the|my|this|that|no",
        "is|are|was|has|have|contains|uses|does",
        "what|which|how|why|where|when",
        "major|minor|diminished|augmented|dominant|suspended|dorian|lydian|blues|pentatonic",
        "m|M|maj|min|mi|ma|dim|aug|sus|add|dom|alt|no|o|°|ø|+|Δ|5|6|7|9|m6|m7|maj7|dim7|sus4",
        "chord|triad|shape|key|scale|mode|note|arpeggio|voicing|tuning|fret|string|position",
        "same|equal|equivalent|related|similar|different|opposite|identical",
        "near|close|nearby|adjacent|around|next|far|between",
        "up|down|above|below|higher|lower",
        "like|love|prefer|hate|want|need|use|never",
        "explain|describe|show|list|play|name|find|compare|spell|give",
    )
]

#: Words of musicians' questions, for a skill that looks for one anywhere in a prompt.
_ANYWHERE = """
    guitar bass piano ukulele banjo acoustic electric string strings fret frets neck capo barre
    chord chords triad arpeggio voicing inversion shape position fingering tab diagram root
    scale scales mode modes key keys note notes interval degree tone semitone step octave pitch
    major minor diminished augmented dominant suspended seventh ninth third fifth fourth sixth
    sharp flat natural double harmonic melodic pentatonic blues chromatic diatonic modal tonal
    relative parallel enharmonic signature circle progression cadence sequence melody harmony
    song solo riff lick rhythm tempo tuning tune standard drop open half whole lower higher up down
    jazz rock metal pop folk funk country classical sad happy dark bright mellow tense moody
    easy hard simple beginner advanced quick best better good bad wrong smooth common other
    play practice learn write use change move transpose convert substitute replace resolve end
    show list tell explain describe compare find name spell give help need want know remember
    not no never without except only instead also all every each both first last next more less
    why how when where which who what should could can please thanks again today now
    difference distance between versus same like sound sounds set class vector path formula theory
""".split()
_IN_A_HANDFUL = 8
#: One question carries a handful, as most words change nothing.
HANDFULS = [
    " ".join(_ANYWHERE[start :: len(_ANYWHERE) // _IN_A_HANDFUL])
    for start in range(len(_ANYWHERE) // _IN_A_HANDFUL)
]


def families_of(words: Collection[str]) -> list[list[str]]:
    """Return the family that has most of these words, and any other that has a long one.

    A letter or a sign, such as b, says too little of its family by itself.
    """
    own = [family for family in FAMILIES if any(word in words for word in family)]
    own.sort(key=lambda family: -sum(word in words for word in family))
    long_words = {word for word in words if len(word) > 2}
    return own[:1] + [family for family in own[1:] if long_words.intersection(family)]
