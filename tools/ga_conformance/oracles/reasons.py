"""What can become of a cell, and why. `reports/sentences.py` puts each reason into words."""

from enum import Enum, auto


class ChangeKind(Enum):
    """What became of one cell since `before`: the pin, the baseline or the other side of a diff."""

    SAME = auto()
    #: It is the same, and wrong through a known defect.
    KNOWN = auto()
    #: A wrong value became right.
    FIXED = auto()
    #: A right value became another right one.
    ALTERNATIVE = auto()
    #: It got worse, for certain.
    WRONG = auto()
    #: It changed, or can no longer be read, and we can prove neither a fix nor a fault.
    UNPROVED = auto()
    #: The implementation does not show it, so it could not be compared.
    MISSING = auto()
    #: There was no answer at all.
    FAILED = auto()


class Reason(Enum):
    """Why a change or a finding is what it is, where its two values do not say.

    Some reasons come with a `detail`, which their comment names.
    """

    # Why a change is UNPROVED.
    #: It reads as wrong, but in a wording that we do not know, so we may have misread it.
    NEW_WORDING = auto()
    #: The cell cannot be read from the text. The detail names the cells.
    UNREADABLE = auto()
    #: It looks fixed, but the point of the answer is not proved right. The detail names that cell.
    POINT_NOT_PROVED = auto()
    #: It looks fixed, but another cell is newly wrong, so it may be right by accident.
    BESIDE_A_FAULT = auto()
    #: A refusal became an answer in which nothing could be checked.
    NOTHING_TO_CHECK = auto()
    #: A refusal became an answer that a known defect spoils.
    ANSWERED_WITH_KNOWN_DEFECT = auto()
    #: The value changed, and a known defect spoils the new one.
    CHANGED_WITH_KNOWN_DEFECT = auto()
    #: A refusal took the place of an answer that was wrong, or that we could not judge.
    NO_RIGHT_ANSWER_LOST = auto()
    #: The whole skill is new. Its value is the outcome of each of its examples.
    NEW_SKILL = auto()
    #: Words of the text changed that no cell accounts for. The detail is the text as it would be
    #: without those changes.
    TEXT_CHANGED = auto()
    #: A refusal became an answer, or the reverse, and no cell explains all of its text. The detail
    #: is the text without its lines in a new wording, and the topic is the new outcome.
    TEXT_REPLACED = auto()

    # Why a spec's value is WRONG, where the spec alone says what is right.
    NOT_AS_EXPECTED = auto()
    #: The pin has this value too. The detail names any defects whose fix would give the right one.
    WRONG_AT_THE_PIN_TOO = auto()
    #: `contains`, `lacks` or `matches` failed. The detail has the phrases.
    TEXT_NOT_AS_EXPECTED = auto()
    #: A case of a user's open bug has a third value. The detail is the ticket.
    NEITHER_RIGHT_NOR_KNOWN = auto()

    # Why a cell is MISSING or FAILED. The detail names the implementation, and any cause.
    NO_ANSWER = auto()
    CELL_NOT_SHOWN = auto()
    SKILL_NOT_OFFERED = auto()
    TEXT_NOT_GIVEN = auto()
    TEXT_NOT_HELD = auto()
    NOT_RECORDED = auto()
    #: The other side is `reference:fixed`, which knows no right value for it.
    NO_RIGHT_VALUE = auto()

    #: A pack judged it as part of a survey. The detail is the pack's own account.
    SURVEYED = auto()
    #: A survey shows that a skill's `can_handle` has changed. The topic is that skill.
    CAN_HANDLE_MOVED = auto()

    # What a rule adds.
    #: The finding has the entry that accepts it.
    ACCEPTED = auto()
    EQUALLY_RIGHT = auto()
    FIX_UNDONE = auto()
    #: An accepted fix had put it right, and it is now refused, or wrong through another defect.
    FIXED_ANSWER_LOST = auto()
    #: The detail is the id of the control.
    CONTROL_BROKE = auto()
    LACKS_THE_FIX = auto()
    NOT_AS_ACCEPTED = auto()
    EXAMPLE_NOW_REFUSED = auto()
    EXAMPLE_STILL_REFUSED = auto()
