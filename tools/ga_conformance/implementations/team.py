"""Several copies of one program, sharing the questions."""

from collections.abc import Callable, Collection, Sequence
from concurrent.futures import ThreadPoolExecutor
from contextlib import ExitStack, closing

from ga_conformance.implementations.base import Implementation, KnownAnswers, Replies
from ga_conformance.pack_api.code import BuildCode, Terms
from ga_conformance.pack_api.questions import Question, Reply

#: For each question, the number of the copy that answers it.
Deal = Callable[[Sequence[Question]], list[int]]
#: The number of the spare copy.
_SPARE = -1


def in_turn(copies: int) -> Deal:
    return lambda questions: [position % copies for position in range(len(questions))]


class Team(Implementation):
    """Copies of one program, each of which answers the questions that are dealt to it.

    A copy is started when its first reply is due, so the others are at work meanwhile. A spare
    copy gets no share of a run's questions, so that it can be asked again what another has
    answered. It also helps with the examples. If a further copy is needed, the spare becomes that.
    """

    def __init__(
        self,
        start: Callable[[], Implementation],
        deal: Deal,
        slow: Collection[str] = (),
        starts_the_spare: bool = False,
    ) -> None:
        """With `starts_the_spare`, the spare is started at the same time as the first copy."""
        self._start, self._deal, self._slow = start, deal, slow
        with ThreadPoolExecutor() as starting:
            spare = starting.submit(start) if starts_the_spare else None
            try:
                self._copies = {0: start()}
            except BaseException:
                if spare and not spare.exception():
                    spare.result().close(at_once=True)
                raise
        if spare and not spare.exception():
            self._copies[_SPARE] = spare.result()
        super().__init__(self._copies[0].name, self._copies[0].greeting)

    def _ask_copy(
        self, number: int, hand: Sequence[Question], known: KnownAnswers | None
    ) -> Replies:
        if number not in self._copies:
            has_a_spare = _SPARE in self._copies
            self._copies[number] = self._copies.pop(_SPARE) if has_a_spare else self._start()
        yield from self._copies[number].ask_knowing(hand, known)

    def ask(self, questions: Sequence[Question]) -> Replies:
        return self.ask_knowing(questions, None)

    def ask_knowing(self, questions: Sequence[Question], known: KnownAnswers | None) -> Replies:
        """Deal the questions to the copies, and yield their replies in the questions' order."""
        return self._ask_as_dealt(questions, self._deal(questions), known)

    def ask_a_few_of_each(self, questions: Sequence[Question]) -> list[Reply]:
        """Give the spare every other skill, if it is running.

        The time of a few questions goes into compiling their skill, so two copies halve it.
        """
        quick = dict.fromkeys(q.skill for q in questions if q.skill not in self._slow)
        for_the_spare = set(list(quick)[::2]) if _SPARE in self._copies else set()
        dealt = [_SPARE if question.skill in for_the_spare else 0 for question in questions]
        return list(self._ask_as_dealt(questions, dealt))

    def _ask_as_dealt(
        self, questions: Sequence[Question], dealt: Sequence[int], known: KnownAnswers | None = None
    ) -> Replies:
        hands: dict[int, list[Question]] = {}
        for question, number in zip(questions, dealt, strict=True):
            hands.setdefault(number, []).append(question)
        with ExitStack() as streams:
            replies = {
                number: streams.enter_context(closing(self._ask_copy(number, hand, known)))
                for number, hand in hands.items()
            }
            for number in dealt:
                yield next(replies[number])

    def ask_again(self, questions: Sequence[Question]) -> list[Reply]:
        """Ask the spare copy, as hash order differs between processes.

        Slow skills are asked of the running copies instead, as they need a warm cache.
        """
        slow = [question for question in questions if question.skill in self._slow]
        quick = [question for question in questions if question.skill not in self._slow]
        slow_replies = list(self.ask(slow))
        if not quick:
            return slow_replies
        quick_replies = list(self._ask_copy(_SPARE, quick, None))
        from_slow, from_quick = iter(slow_replies), iter(quick_replies)
        return [next(from_slow if q.skill in self._slow else from_quick) for q in questions]

    def code(self) -> BuildCode | None:
        return self._copies[0].code()

    def terms(self, skill: str) -> Terms | None:
        return self._copies[0].terms(skill)

    def close(self, at_once: bool = False) -> None:
        """Close every copy, and gather their problems and notices."""
        with ExitStack() as copies:
            for copy in self._copies.values():
                copies.callback(copy.close, at_once)
        for copy in self._copies.values():
            self.problems += copy.problems
            self.notices[:] = dict.fromkeys([*self.notices, *copy.notices])
