"""Make a run's items from its findings, so that a report is as short as the change."""

from collections import defaultdict
from collections.abc import Collection, Iterable, Mapping, Sequence
from itertools import chain

from ga_conformance.engine.findings import FAULTS, WORST_FIRST, Finding, Gating, Verdict
from ga_conformance.engine.gate import FailOn, Gate
from ga_conformance.engine.ideas import Idea, Theme, by_idea, changed_words
from ga_conformance.engine.items import Item
from ga_conformance.engine.standings import Standings, State
from ga_conformance.engine.text.changes import TextChange
from ga_conformance.engine.text_items import add_texts
from ga_conformance.oracles.reasons import Reason
from ga_conformance.pack_api.questions import Question

#: An item with one of these themes may only repeat what a fault has done to other answers.
_MAY_REPEAT = (Theme.VALUES, Theme.SPOILT, Theme.SURVEY, Theme.TEXT)
#: If a skill has more partial fixes than this, one change has made them all.
_FEW_PARTIAL_FIXES = 2


def _is_news(finding: Finding) -> bool:
    """Whether a report should tell of a finding, though it may not block."""
    if finding.gating is Gating.CLEAN:
        return finding.reason is Reason.EQUALLY_RIGHT
    return finding.gating is not Gating.ACCEPTED


def _is_a_whole_fix(finding: Finding, standings: Standings) -> bool:
    """Whether each of a fix's defects is gone from all that the run asked."""
    own = (standings.get(cause) for cause in finding.causes)
    return all(one and (one.state is State.FIXED or one.is_fixed_as_far_as_asked) for one in own)


def _without_accidents(items: list[Item], standings: Standings) -> list[Item]:
    """Hand each partial or seeming fix in a skill that has regressed to that skill's largest fault.

    A fault often puts a few wrong answers right, and they are no reason to keep it.
    """
    faults = [item for item in items if item.verdict in FAULTS and item.needs_accepting]
    faults.sort(key=lambda item: len(item.findings))
    largest = {skill: item for item in faults for skill in item.skills}
    for item in items:
        if item.idea.theme in (Theme.FIX, Theme.CONTROL_BROKE) and item.needs_accepting:
            fixes, item.findings = item.findings, []
            for fix in fixes:
                is_sound = item.idea.theme is Theme.FIX and _is_a_whole_fix(fix, standings)
                is_accident = fix.skill in largest and not is_sound
                (largest[fix.skill].accidents if is_accident else item.findings).append(fix)
    return [item for item in items if item.findings]


def _with_partial_fixes_pooled(items: list[Item], standings: Standings) -> list[Item]:
    """Make one item of a skill's partial fixes, if it has many."""
    partial: dict[tuple[object, ...], list[Item]] = defaultdict(list)
    for item in (item for item in items if item.idea.theme is Theme.FIX):
        if not any(_is_a_whole_fix(finding, standings) for finding in item.findings):
            partial[item.idea.gating, *item.skills].append(item)
    for alike in (alike for alike in partial.values() if len(alike) > _FEW_PARTIAL_FIXES):
        largest = max(alike, key=lambda item: len(item.findings))
        pooled = Item(largest.idea, [finding for item in alike for finding in item.findings])
        items = [pooled, *(item for item in items if item not in alike)]
    return items


def _repeats(item: Item, fault: Item, texts: Mapping[Question, TextChange]) -> bool:
    """Whether an item's answers have no change but those that a fault's example shows."""
    is_alike = item.idea._replace(about="") == fault.idea._replace(about="")
    if item.verdict is not Verdict.REVIEW and not (is_alike and item.idea.theme is Theme.VALUES):
        return False
    shown = {words for finding in fault.examples(1)[0] for words in changed_words(finding, texts)}
    own = [finding for finding in chain(item.findings, item.texts) if finding.question]
    changes = (changed_words(finding, texts) for finding in own)
    return bool(own) and all(words and words <= shown for words in changes)


def _with_repeats_folded_in(
    items: Iterable[Item], texts: Mapping[Question, TextChange]
) -> list[Item]:
    """Fold into each skill's largest fault the items that repeat it. The worst must come first.

    One slip in a table shows in several cells, and also in answers that we cannot judge. Apart,
    those would look like other changes, and could be accepted without a reason.
    """
    kept: list[Item] = []
    #: For each skill, the position in `kept` of its largest fault.
    largest: dict[str, int] = {}
    for item in items:
        may_repeat = item.needs_accepting and item.idea.theme in _MAY_REPEAT
        positions = largest.values() if may_repeat else ()
        position = next((at for at in positions if _repeats(item, kept[at], texts)), None)
        if position is None:
            if may_repeat and item.verdict in FAULTS:
                largest.setdefault(item.idea.skill, len(kept))
            kept.append(item)
        elif item.verdict is Verdict.REVIEW:
            kept[position].echoes.append(item)
        else:
            kept[position] = kept[position].joined_with(item)
    return kept


def stale_item(entries: Sequence[str], gate: Gate) -> Item:
    """Make the item of a baseline's entries that are no longer true. It is one for review."""
    gating = Gating.BLOCKS if gate.fail_on is FailOn.REVIEW else Gating.ADVISORY
    return Item(Idea(Theme.STALE, Verdict.REVIEW, gating), stale=entries)


def urgency(item: Item) -> tuple[object, ...]:
    """The worst come first. Among reviews the rarest do, as they are the likeliest slips."""
    size = len(item.answers) if item.verdict is Verdict.REVIEW else -len(item.answers)
    is_stale = item.idea.theme is Theme.STALE
    return not item.needs_accepting, is_stale, WORST_FIRST.index(item.verdict), size


def items_of(
    findings: Iterable[Finding],
    text_findings: Collection[Finding],
    texts: Mapping[Question, TextChange],
    standings: Standings,
    others: Iterable[Item] = (),
) -> list[Item]:
    """Make a run's items, the most urgent first, and number those that need accepting.

    `texts` has both versions of each answer whose text differs. `others` are items that have no
    finding, such as that of stale entries.
    """
    ideas = by_idea(filter(_is_news, findings), texts)
    items = _without_accidents([Item(idea, own) for idea, own in ideas.items()], standings)
    items = _with_partial_fixes_pooled(items, standings)
    add_texts(items, text_findings)
    return numbered(_with_repeats_folded_in(sorted([*items, *others], key=urgency), texts))


def numbered(items: list[Item]) -> list[Item]:
    """Number the items that need accepting, in this order."""
    for number, item in enumerate((item for item in items if item.needs_accepting), 1):
        item.number = number
    return items
