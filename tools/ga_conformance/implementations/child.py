"""An implementation in a child process: asked through the protocol, restarted when it fails."""

from collections.abc import Sequence
from pathlib import Path

from ga_conformance.implementations import insides, protocol
from ga_conformance.implementations.base import Implementation, KnownAnswers, Replies
from ga_conformance.implementations.process import Process, ProcessFault
from ga_conformance.implementations.protocol import ProtocolError
from ga_conformance.pack_api.code import BuildCode, Terms
from ga_conformance.pack_api.packs import Packs
from ga_conformance.pack_api.questions import Failure, Greeting, Question, Reply
from ga_conformance.support import limits
from ga_conformance.support.errors import UserError
from ga_conformance.support.shapes import TEXTS
from ga_conformance.support.text import clip

_SECONDS_TO_LEAVE = 2.0


class Child(Implementation):
    """One running copy of a program. A crash or a hang costs only the question concerned."""

    def __init__(
        self,
        name: str,
        command: Sequence[str],
        timeout: float,
        packs: Packs,
        folder: Path | None = None,
    ) -> None:
        self._command, self._timeout, self._packs = command, timeout, packs
        self._folder = folder
        self._process: Process | None = None
        self._last_id = 0
        self._faults: list[str] = []
        try:
            greeting = self._start()
        except (ProcessFault, ProtocolError) as fault:
            raise UserError(f"{name} did not start: {fault}") from None
        super().__init__(name, greeting)
        self._noticed = set(self.notices)

    def _start(self) -> Greeting:
        """Start the program, and return its greeting."""
        try:
            self._process = Process(self._command, self._folder)
        except OSError as error:
            raise ProcessFault(f"cannot run '{self._command[0]}': {error.strerror}") from None
        try:
            line = self._process.receive(self._timeout)
            return protocol.read_greeting(protocol.decode(line), self._packs)
        except BaseException:
            self._stop()
            raise

    def _stop(self) -> None:
        if self._process is not None:
            self._process.kill()
            self._process = None

    def _running(self) -> Process:
        """Return the program, after restarting it if it was stopped."""
        if self._process is None and self._start().skills != self.greeting.skills:
            raise ProtocolError("its greeting changed after a restart")
        assert self._process is not None
        return self._process

    def _send(self, questions: Sequence[Question], known: KnownAnswers | None) -> Process:
        """Queue a request for each question."""
        process, numbered = self._running(), enumerate(questions, self._last_id + 1)
        process.send(
            protocol.request(n, q, known.digest_of(q) if known else b"") for n, q in numbered
        )
        return process

    def _next_message(self, process: Process) -> protocol.Message:
        """Read the next reply, which must have the next id, and keep any new notices in it."""
        self._last_id += 1
        message = protocol.decode(process.receive(self._timeout))
        reply_id = message.get("id")
        if type(reply_id) is not int or reply_id != self._last_id:
            got = clip(repr(reply_id), 40) if isinstance(reply_id, int | str) else "no id"
            raise ProtocolError(f"wrong id: the reply to request {self._last_id} has {got}")
        if (notices := message.get("notices")) and TEXTS.fits(notices):
            new = [notice for notice in dict.fromkeys(notices) if notice not in self._noticed]
            self._noticed.update(new)
            self.notices += new
        return message

    def _receive(self, process: Process, question: Question, known: KnownAnswers | None) -> Reply:
        message = self._next_message(process)
        # The bridge sends no text if it is the one whose digest the request gave.
        if known and "raw" not in message and "cells" in message and known.digest_of(question):
            return known.answer(question, message["cells"])
        return protocol.read_reply(message, self._packs, question.skill, self.shows(question.skill))

    def ask(self, questions: Sequence[Question]) -> Replies:
        return self._ask(questions, None)

    def _ask(self, questions: Sequence[Question], known: KnownAnswers | None) -> Replies:
        """Yield a reply for each question. After a fault, restart the program and ask the rest.

        The question on which it failed gets a Failure, as do all that are left after too many
        restarts.
        """
        replied = 0
        try:
            while replied < len(questions) and len(self._faults) <= limits.RESTARTS:
                try:
                    process = self._send(questions[replied:], known)
                    while replied < len(questions):
                        reply = self._receive(process, questions[replied], known)
                        replied += 1
                        yield reply
                except (ProcessFault, ProtocolError) as fault:
                    self._stop()
                    self._faults.append(str(fault))
                    replied += 1
                    yield Failure(str(fault))
        finally:
            if replied < len(questions):  # replies that nobody reads would answer the next batch
                self._stop()
        for _ in questions[replied:]:
            yield Failure(f"not asked: gave up after {limits.RESTARTS} restarts of the program")

    def close(self, at_once: bool = False) -> None:
        """Stop the program. Unless `at_once`, let it leave, and report a line that it adds."""
        try:
            if self._process and not at_once and (extra := self._process.finish(_SECONDS_TO_LEAVE)):
                junk = clip(extra.decode(errors="replace").strip(), 200)
                self.problems.append(f"{self.name} printed a line after its last reply: {junk}")
        finally:
            self._stop()


class Bridge(Child):
    """Our own bridge. It can look inside its build, and it sends no text that is known."""

    #: Whether looking inside has brought the bridge down, as it would again.
    _looking_is_fatal = False

    def ask_knowing(self, questions: Sequence[Question], known: KnownAnswers | None) -> Replies:
        return self._ask(questions, known)

    def _text_of(self, wanted: str, skill: str) -> str:
        """Fetch a text part by part, as it may be longer than a line can be."""
        process, text = self._running(), ""
        while True:
            request = {insides.LOOK: wanted, insides.SKILL: skill, insides.RECEIVED: len(text)}
            process.send([protocol.encode({"id": self._last_id + 1, **request})])
            message = self._next_message(process)
            if "error" in message:
                raise UserError(message["error"])
            text += str(message["cells"][insides.PART])
            if len(text) == message["cells"][insides.LENGTH]:
                return text

    def _look(self, wanted: str, skill: str, loss: str) -> str | None:
        """Return what the bridge finds. If it cannot look, say what is lost, and return None."""
        if self._looking_is_fatal:
            return None
        try:
            return self._text_of(wanted, skill)
        except (ProcessFault, ProtocolError) as fault:
            self._stop()
            self._looking_is_fatal = True
            cause, loss = str(fault), "nothing is skipped and no new probes are made"
        except UserError as error:
            cause = str(error)
        self.notices.append(f"The code of {self.name} could not be read, so {loss}: {cause}")
        return None

    def code(self) -> BuildCode | None:
        text = self._look(insides.CODE, "", "no skill is skipped")
        return None if text is None else insides.read_code(text)

    def terms(self, skill: str) -> Terms | None:
        if skill not in self.greeting.skills:
            return None
        text = self._look(insides.TERMS, skill, f"no new probes are made for {skill}")
        return None if text is None else insides.read_terms(text)
