"""A whole suite around a tiny skill that doubles a number, for testing the engine in milliseconds.

At the pin it loses the ten (`no-carry`) and refuses zero (`zero-declined`).
"""

from pathlib import Path

from ga_conformance.implementations.base import Implementation
from ga_conformance.oracles.oracle import Cause
from ga_conformance.pack_api.kind import TableKind
from ga_conformance.pack_api.knowledge import NO_FIXES, Right, Theory
from ga_conformance.pack_api.pack import Pack
from ga_conformance.pack_api.packs import Packs
from ga_conformance.pack_api.questions import Answer, Failure, Greeting, Question
from ga_conformance.pack_api.skill import REFUSAL_CELLS, Skill
from ga_conformance.pack_api.space import Space
from ga_conformance.suite.suite import Suite
from ga_conformance.support import shapes

SPECS = Path(__file__).with_name("toy_specs")
NO_CARRY, ZERO_DECLINED = Cause("no-carry", "double"), Cause("zero-declined", "double")
#: `twice` has one right value, `sum` has two, and `remark` is a matter of taste.
CELLS = REFUSAL_CELLS | {"twice": shapes.INTEGER, "sum": shapes.TEXT, "remark": shapes.TEXT}
REFUSAL = {"outcome": "declined", "confidence": 0.0, "can_handle": False}
#: For `Toy`: the numbers that each whole fix puts right.
CARRIES, ZERO = range(5, 100), [0]


def double(number):
    return Question("double", f"double {number}")


def number_in(question):
    word = (question.prompt or "").rpartition(" ")[2]
    return int(word) if word.isdigit() else None


def _right(question):
    if (n := number_in(question)) is None:
        return None
    cells = {"outcome": "answered", "twice": 2 * n, "sum": f"{n} + {n}"}
    return Right(cells, {"sum": lambda ours, theirs: theirs["sum"] == f"2 x {n}"})


def _blame(question, cells, name):
    n = number_in(question)
    if name == "outcome" and n == 0:
        return frozenset({ZERO_DECLINED.defect})
    is_last_digit = name == "twice" and cells.get(name) == 2 * n % 10
    return frozenset({NO_CARRY.defect}) if is_last_digit else NO_FIXES


def space(name, numbers, **fields):
    return Space(name, f"the {name}", "double", lambda: map(double, numbers), name, **fields)


def toy_pack(*more_spaces, **fields):
    digits = space("digits", range(10))
    teens = space("teens", range(13, 20), in_check=False)

    def how_many_right(ask):
        return str(sum(twice == 2 * n for n, twice in enumerate(ask.each(digits, "twice"))))

    skill = Skill(CELLS, ga_class="DoubleSkill", takes_any_prompt=True)
    usual = {
        "theory": Theory(_right, _blame),
        "kinds": {"doubles": TableKind({}, lambda inputs: {"right": how_many_right})},
        "spaces": [digits, teens, *more_spaces],
    }
    return Pack("toy", {"double": skill}, **usual | fields)


class Toy(Implementation):
    """The skill as at the pin, but right for the numbers in `fixed`.

    `changes` maps a number, or None for all, to other cells or to a failure. `says` ends each text.
    """

    def __init__(self, fixed=(), changes=(), says="Easy.", hides=(), examples=(1, 61)):
        skills = {
            "DoubleSkill": tuple(REFUSAL_CELLS),
            "DoubleSkill.examples": ("prompts",),
            "double": tuple(cell for cell in CELLS if cell not in hides),
        }
        super().__init__("toy", Greeting("toy", {s: skills[s] for s in skills if s not in hides}))
        self._fixed, self._changes, self._says = fixed, dict(changes), says
        self._examples = [double(number).prompt for number in examples]

    def _reply(self, question):
        if question.prompt is None:
            return Answer({"prompts": self._examples})
        n = number_in(question)
        if isinstance(change := self._changes.get(n, self._changes.get(None, {})), Failure):
            return change
        cells, text = REFUSAL, "Sorry."
        if n or (n == 0 and n in self._fixed):
            cells = {"outcome": "answered", "confidence": 1.0, "can_handle": True}
            twice = 2 * n if n in self._fixed else 2 * n % 10
            cells |= {"twice": twice, "sum": f"{n} + {n}", "remark": "plain"}
            cells = REFUSAL if change == REFUSAL else cells | change
        if "twice" in cells:
            text = f"Twice {n} is {cells['twice']}."
        shown = {name: cells[name] for name in self.shows(question.skill) if name in cells}
        return Answer(shown, self._says and f"{text} {self._says}")

    def ask(self, questions):
        yield from map(self._reply, questions)


class ToyPin:
    """It holds no answer for a number above 99."""

    def __init__(self, hides=()):
        self._pinned = Toy(hides=hides)
        self.greeting = self._pinned.greeting

    def cells_of(self, question):
        is_held = question.skill in self.greeting.skills and (number_in(question) or 0) < 100
        return next(self._pinned.ask([question])).cells if is_held else None


def toy_suite(pack=None, specs=(SPECS,), is_varied=False, **fields):
    return Suite(Packs([pack or toy_pack()]), specs, ToyPin(), is_varied=is_varied, **fields)


TOY = toy_suite()
#: It also asks its questions as users might type them, as the shipped suite does.
VARIED = toy_suite(is_varied=True)
