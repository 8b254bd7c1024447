"""Put each reason into words. No other code does, and no code reads these sentences back."""

from ga_conformance.engine.findings import Finding, Gating
from ga_conformance.oracles.reasons import Reason
from ga_conformance.reports.wording import listed

#: A sentence may name the finding's `{detail}`, its `{defects}` and its `{skill}`.
SENTENCES = {
    Reason.NEW_WORDING: "It reads as wrong, but the wording is new, so we may have misread it.",
    Reason.UNREADABLE: "We cannot read these from the text: {detail}.",
    Reason.POINT_NOT_PROVED: "It looks like a fix, but its {detail} is not proved right.",
    Reason.BESIDE_A_FAULT: "It looks like a fix, but the rest of the answer is not sound.",
    Reason.NOTHING_TO_CHECK: "It is no longer a refusal, but no part of it could be checked.",
    Reason.ANSWERED_WITH_KNOWN_DEFECT: (
        "It is now answered, and wrong through the known defect {defects}."
    ),
    Reason.CHANGED_WITH_KNOWN_DEFECT: "The new answer is wrong through the known defect {defects}.",
    Reason.NO_RIGHT_ANSWER_LOST: "The answer that it gave before was wrong, or we cannot judge it.",
    Reason.NEW_SKILL: "",
    Reason.TEXT_CHANGED: "",
    Reason.TEXT_REPLACED: "",
    Reason.NOT_AS_EXPECTED: "",
    Reason.WRONG_AT_THE_PIN_TOO: "GA gives this at the pin too.",
    Reason.TEXT_NOT_AS_EXPECTED: "The text {detail}.",
    Reason.NEITHER_RIGHT_NOR_KNOWN: "It is neither right, nor as the case records it for {detail}.",
    Reason.NO_ANSWER: "{detail}",
    Reason.CELL_NOT_SHOWN: "{detail} does not show this cell.",
    Reason.SKILL_NOT_OFFERED: "{skill} cannot be asked: {detail}.",
    Reason.TEXT_NOT_GIVEN: "The baseline holds its text, but it gives none now.",
    Reason.TEXT_NOT_HELD: "The baseline says that its text is kept, but holds none.",
    Reason.NOT_RECORDED: "The question is newer than the recording.",
    Reason.NO_RIGHT_VALUE: "We know no right value for it, so it is not compared.",
    Reason.SURVEYED: "{detail}",
    Reason.CAN_HANDLE_MOVED: "Its CanHandle {detail}.",
    Reason.ACCEPTED: "The baseline accepts it.",
    Reason.EQUALLY_RIGHT: "It has changed, and is equally right.",
    Reason.FIX_UNDONE: "The accepted fix of {defects} is undone.",
    Reason.FIXED_ANSWER_LOST: "It was wrong at the pin, but right when the baseline was accepted.",
    Reason.CONTROL_BROKE: "It looks like a fix of {defects}, but its control {detail} broke.",
    Reason.LACKS_THE_FIX: "The side under test lacks this fix.",
    Reason.NOT_AS_ACCEPTED: "It is not as it was accepted.",
    Reason.EXAMPLE_NOW_REFUSED: "This is one of the skill's own examples.",
    Reason.EXAMPLE_STILL_REFUSED: "The skill refuses its own example.",
}
_IS_NEW = "The baseline never asked this, so it does not gate until the next accept."


def sentence_for(finding: Finding) -> str:
    """Say why a finding has its verdict. It is empty where the values speak for themselves."""
    reason = finding.reason
    if reason is Reason.EQUALLY_RIGHT and finding.change.reason:
        reason = finding.change.reason  # a survey has its own account of a tie
    sentences = []
    if reason:
        defects = listed(finding.defects, most=None)
        sentences.append(
            SENTENCES[reason].format(detail=finding.detail, defects=defects, skill=finding.skill)
        )
    if reason is Reason.ACCEPTED and finding.entry and finding.entry.reason:
        sentences.append(f"The reason given is: {finding.entry.reason}")
    if reason is Reason.WRONG_AT_THE_PIN_TOO and finding.detail:
        sentences.append(f"Fixing {finding.detail} would give the expected value.")
    if finding.gating is Gating.NEW:
        sentences.append(_IS_NEW)
    return " ".join(filter(None, sentences))
