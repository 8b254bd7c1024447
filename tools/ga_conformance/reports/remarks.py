"""What every format says of an item in sentences, before and after its examples."""

from collections import Counter
from collections.abc import Iterator

from ga_conformance.commands.results.result import Result
from ga_conformance.engine.ideas import Theme
from ga_conformance.engine.items import Item
from ga_conformance.oracles.reasons import Reason
from ga_conformance.pack_api.questions import is_refusal
from ga_conformance.reports import examples, findings, passages, titles
from ga_conformance.reports.wording import cut, listed
from ga_conformance.suite.plainness import some_answers
from ga_conformance.support.text import clip, count, quoted

_MOST_NAMES = 4
#: An item that pools several edits has a line for each of those that have no example.
_MOST_OTHER_EDITS, _LONGEST_EDIT = 12, 200
#: For the versions of an edit: how many passages are compared, and how much is listed.
_MOST_PASSAGES, _MOST_VERSIONS, _LONGEST_VERSION = 2000, 20, 100


def _other_edits(result: Result, item: Item) -> Iterator[str]:
    """Yield a line for each kind of edit that the item's examples lack, so that none is hidden."""
    others = item.examples_beyond([own[0].question for own in examples.answers_to_show(item)])
    for own in others[:_MOST_OTHER_EDITS]:
        if text := examples.text_to_show(result, item, own, in_full=False):
            words = "".join(piece.text for piece in text.new or text.old).replace("\n", " ")
            verb = "has" if text.new else "lacks"
            asked = clip(examples.question_in_words(result, item, own), 60)
            yield f"Also, '{asked}' now {verb}: {clip(words, _LONGEST_EDIT)}"
    if rest := others[_MOST_OTHER_EDITS:]:
        yield f"There are {count(len(rest), 'more kind')} of edit. Read them with --all."


def _versions(item: Item) -> list[str]:
    """List the versions of an edit whose new words vary, as its example shows only one of them."""
    if item.idea.theme is not Theme.TEXT or len(item.kinds_of_edit) != 1:
        return []
    # In an answer that replaces a refusal every word is new, so its lines are no versions.
    marks = item.edits[0].marks
    reworded = [f.question for f in item.texts if f.reason is not Reason.TEXT_REPLACED]
    answers = [question for question in reworded if question in marks] or marks
    changed = list(dict.fromkeys(mark.passage for one in answers for mark in marks[one]))
    sample = changed[:: 1 + len(changed) // _MOST_PASSAGES]
    versions = Counter(filter(None, map(passages.new_phrase, sample)))
    if len(versions) < 2:
        return []
    commonest = sorted(version for version, _ in versions.most_common(_MOST_VERSIONS))
    listing = "; ".join(quoted(clip(version, _LONGEST_VERSION)) for version in commonest)
    rest = "; and more, which --all shows" if len(versions) > _MOST_VERSIONS else ""
    return [f"The new words vary. Among their versions are {listing}{rest}."]


def _of_a_new_skill(item: Item) -> list[str]:
    """List a new skill's examples by what it does with each, the refused ones first."""
    outcomes = item.findings[0].change.now
    refused = [prompt for prompt, outcome in outcomes.items() if is_refusal({"outcome": outcome})]
    unknown = [prompt for prompt, outcome in outcomes.items() if outcome is None]
    return [
        f"It refuses {len(refused)} of its {count(len(outcomes), 'example')}.",
        *(f"refuses  {prompt}" for prompt in refused),
        *(f"unknown  {prompt}" for prompt in unknown),
        *(f"answers  {prompt}" for prompt in outcomes if prompt not in (*refused, *unknown)),
    ]


def _whose_questions(item: Item) -> list[str]:
    """Say whose questions a skill's `CanHandle` has taken or given up, the commonest first."""
    moves = Counter(f.detail for f in item.findings if f.reason is Reason.CAN_HANDLE_MOVED)
    phrases = [f"{move} ({number:,})" for move, number in moves.most_common()]
    shown, rest = cut(phrases, _MOST_NAMES)
    lines = [f"Its CanHandle {phrase}." for phrase in shown]
    return [*lines, f"The questions of {rest} more skills have moved too."] if rest else lines


def _defects_of(result: Result, item: Item) -> list[str]:
    """Name the defects that an item's title is about."""
    if item.idea.theme is Theme.FIX:
        return titles.fixed_defects(result, item)
    if item.idea.theme in (Theme.FIX_UNDONE, Theme.LACKED_FIX):
        return [item.idea.about]
    return item.defects if item.idea.theme is Theme.SPOILT else []


def before_examples(result: Result, item: Item) -> list[str]:
    """Return the lines that come before an item's example: what it is about, in full."""
    theme = item.idea.theme
    if theme is Theme.STALE:
        return list(item.stale)
    if theme is Theme.NEW_SKILL:
        return _of_a_new_skill(item)
    if theme in (Theme.LOST_SKILL, Theme.GAP):
        lines = [findings.note(item.findings[0])]
        is_a_class = any(run.ga_class for run in result.skills if run.name == item.idea.skill)
        is_ga = result.participants[result.subject].name.startswith("ga:")
        if theme is Theme.LOST_SKILL and is_ga and is_a_class:
            lines.append(f"If its class was renamed, give --renamed NEW={item.idea.skill}.")
        return lines
    if theme is Theme.CAN_HANDLE:
        return _whose_questions(item)
    if titles.is_of_the_whole_build(item):
        return [line for finding in item.findings for line in findings.note(finding).splitlines()]
    names = _defects_of(result, item)
    if len(names) > titles.NAMED_DEFECTS:
        return [f"They are {listed(names, _MOST_NAMES, 'defect')}."]
    known = [result.defects[name] for name in names if name in result.defects]
    verb = " was" if theme is Theme.FIX else ""
    if len(names) == 1:
        return [f"The defect{verb}: {defect.title}." for defect in known]
    return [f"The defect {defect.id}{verb}: {defect.title}." for defect in known]


def after_examples(result: Result, item: Item) -> list[str]:
    """Return the lines that follow an item's examples: what a reader must know besides."""
    if item.idea.theme is Theme.FIX:
        return [*_what_a_fix_leaves(result, item), *_probes_beside(item)]
    lines = [*_other_edits(result, item), *_versions(item)]
    repeats = {
        question for echo in item.echoes if not echo.is_of_probes for question in echo.answers
    }
    if echoes := repeats.difference(item.answers):
        others = some_answers(echoes, result.details.called)
        lines.append(f"The same change, though not proved wrong, is also in {others}.")
    return [*lines, *_probes_beside(item)]


def _probes_beside(item: Item) -> list[str]:
    """Count the probes that are accepted with an item, so that none is accepted unsaid."""
    probes = {question for echo in item.echoes if echo.is_of_probes for question in echo.answers}
    noun = "more probe" if item.is_of_probes else "probe"
    return [f"It also moves {count(len(probes), noun)}, which --all shows."] if probes else []


def _what_a_fix_leaves(result: Result, item: Item) -> list[str]:
    """Say what a fix leaves undone, and what it does to GA's other callers."""
    lines, names = [], titles.fixed_defects(result, item)
    # Of many defects that share an item, the first stands for all.
    told = names if len(names) <= titles.NAMED_DEFECTS else names[:1]
    for name in names:
        if name in told and titles.how_far_fixed(result, name) == titles.PARTLY_FIXED:
            own = (
                one for status in result.tickets for one in status.items if one.defect.id == name
            )
            lines += [sentence for one in own for sentence in one.unfinished][:1]
        if (defect := result.defects.get(name)) and defect.side_effect:
            lines.append(defect.side_effect.description)
    return lines
