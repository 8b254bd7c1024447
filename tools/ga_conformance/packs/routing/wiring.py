"""What a change in production's wiring is: in what it registers, sets, or does to a question."""

from collections.abc import Callable, Collection, Iterator, Sequence

from ga_conformance.pack_api.questions import Cells
from ga_conformance.pack_api.survey import Move, Turn

_LONG = "Which scale fits over Am7, D7 and Gmaj7 in bar {} of this tune? "
#: What a step on the way to a skill might spoil: case, signs, spaces, length and other alphabets.
SAMPLE_QUESTIONS = (
    "What notes are in CM7?",
    "what notes are in cm7",
    "WHAT NOTES ARE IN AM7?",
    "Is F♯ in D major?",
    "Is B♭ in F major?",
    "Is B♮ in C major?",
    "Is F𝄪 the same as A𝄫?",
    "What notes are in B°7?",
    "What notes are in Bø7?",
    "What notes are in CΔ7, C∆7 and C△7?",
    "What notes are in C⁷, Cº and E♭⁶?",
    "Compare F#m7b5, Bb7(#9), C+, C-7, C6/9 and D/F#.",
    "Voice leading from Dm7 → G7 -> C – Am — F",
    "Is {0,4,7} like [0, 3, 7] or <0 0 1 1 1 0>?",
    "How far is the stretch in x-3-2-0-1-0 or x32010?",
    'What\'s "drop D", and what’s “open G”?',
    "Is **C** & `Am` 100% the _same_ <b>key</b>; why\\how = ~$5 @ ^2 | 3!",
    "  capo 2  in   D  ",
    "capo\t2\u00a0in\u2009D\u200b",
    "Which chord is this?\ne|--0--|\r\nB|--1--|\n\nG|--0--|\n",
    "Quelles notes dans ré majeur, et re\u0301 mineur ?",
    "Ｃｍａｊ７ の構成音は？ До мажор 🎸",
    "C",
    "My teacher's system: learn every triad first",
    "User: what is the difference between a triad and a seventh chord?",
    "### Chords\n```\nC G Am F\n```",
    "See https://example.org/tabs?song=1 for the chords",
    "".join(map(_LONG.format, range(1, 11))),
    "".join(map(_LONG.format, range(1, 161))),
)
_REGISTERED = {
    "skills": "No user's question can reach a skill that is not registered as an intent.",
    "tools": "The language model cannot call a tool that is not in McpToolTypes.",
    "hooks": "A hook that is not registered no longer runs on any message.",
}
_SETTINGS = {
    "threshold": "A question goes to a skill only if it scores at least this.",
    "model": "Every question's scores change with it, and the threshold may no longer suit.",
}
_PASSAGES = {
    "sanitised": "the sanitiser (PromptSanitizationHook) passes on other text",
    "to_skill": "the adapter (OrchestratorSkillIntent) gives every skill other text",
}
_HANDED_BACK = "the adapter (OrchestratorSkillIntent) hands back other answers"
_MOST_NAMES = 3


def _some(names: Sequence[str]) -> str:
    if len(names) > _MOST_NAMES:
        return f"{names[0]} and {len(names) - 1} more"
    return ", ".join(names)


def at_the_pin(now: Cells, pinned_classes: Collection[str]) -> Cells:
    """Return what stands in for a baseline: every skill of the pin was registered there."""
    return {
        **now,
        "skills": [*now["skills"], *(n for n in now["unregistered"] if n in pinned_classes)],
    }


def _of_registered(was: Cells, now: Cells, is_missed: Callable[[str], bool]) -> Iterator[Move]:
    """Yield a move for what is no longer registered, and for what now is.

    A skill that is new or gone altogether has an item of its own, and gets none here.
    """
    lost = {
        cell: [name for name in was[cell] if name not in now[cell] and not is_missed(name)]
        for cell in _REGISTERED
    }
    gained = {cell: [name for name in now[cell] if name not in was[cell]] for cell in _REGISTERED}
    gained["skills"] = [name for name in gained["skills"] if name in was["unregistered"]]
    for turn, verb, by_cell in (
        (Turn.WORSE, "no longer registers", lost),
        (Turn.OTHER, "now registers", gained),
    ):
        names = [name for some in by_cell.values() for name in some]
        for cell in filter(by_cell.get, by_cell):
            lines = [", ".join(by_cell[cell])] if len(names) > _MOST_NAMES else []
            if turn is Turn.WORSE:
                lines.append(_REGISTERED[cell])
            yield Move(cell, turn, f"GaPlugin {verb} {_some(names)}", "\n".join(lines))
    if idle := [n for n in now["unregistered"] if n not in (*was["unregistered"], *was["skills"])]:
        topic = f"GaPlugin does not register the new {_some(idle)}"
        yield Move("unregistered", Turn.OTHER, topic, _REGISTERED["skills"])


def of_wiring(was: Cells, now: Cells, is_missed: Callable[[str], bool]) -> Iterator[Move]:
    """Yield the changes in what is registered and set. Only a lost registration is for the worse.

    `is_missed` says whether the run reports elsewhere that a class is gone.
    """
    yield from _of_registered(was, now, is_missed)
    for cell, effect in _SETTINGS.items():
        if was[cell] != now[cell]:
            old, new = ("none" if side[cell] is None else side[cell] for side in (was, now))
            topic = f"the routing {cell} went from {old} to {new}"
            yield Move(cell, Turn.OTHER, topic, f"The build's appsettings.json sets it. {effect}")


def of_sample(was: Cells, now: Cells) -> Iterator[Move]:
    """Yield a move for each passage that makes something else of a question."""
    for cell in (cell for cell in now if cell in was and was[cell] != now[cell]):
        is_blocked = cell == "sanitised" and None in (was[cell], now[cell])
        note = "null means that it blocks the question." if is_blocked else ""
        yield Move(cell, Turn.OTHER, _PASSAGES.get(cell, _HANDED_BACK), note)
