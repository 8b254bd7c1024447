"""Speak the protocol on behalf of an implementation."""

from collections.abc import Callable
from typing import BinaryIO

from ga_conformance.implementations import protocol
from ga_conformance.implementations.base import Implementation
from ga_conformance.pack_api.packs import Packs
from ga_conformance.pack_api.questions import Failure, Reply
from ga_conformance.support import limits
from ga_conformance.support.errors import unknown


def reply_to(implementation: Implementation, packs: Packs, request: protocol.Message) -> Reply:
    question = protocol.read_question(request, packs)
    if question.skill not in implementation.greeting.skills:
        return Failure(unknown("skill", question.skill, implementation.greeting.skills))
    [reply] = implementation.ask([question])
    return reply


def serve(
    implementation: Implementation,
    requests: BinaryIO,
    replies: BinaryIO,
    answer: Callable[[protocol.Message], Reply],
) -> None:
    """Write the greeting, and then a reply to each request until the requests end."""
    replies.write(protocol.encode(protocol.greeting_message(implementation.greeting)))
    replies.flush()
    notices_sent = len(implementation.notices)
    while line := requests.readline(limits.REPLY_BYTES + 2):
        # The rest of a line that is too long is dropped, and `decode` refuses its start.
        rest = line
        while rest and not rest.endswith(b"\n") and len(line) > limits.REPLY_BYTES:
            rest = requests.readline(limits.REPLY_BYTES)
        if not line.strip():
            continue
        request: protocol.Message = {}
        try:
            request = protocol.decode(line)
            reply = answer(request)
        except protocol.ProtocolError as error:
            reply = Failure(f"bad request: {error}")
        message = {"id": request.get("id"), **protocol.reply_message(reply)}
        if notices := implementation.notices[notices_sent:]:
            message["notices"] = notices
            notices_sent += len(notices)
        replies.write(protocol.encode(message))
        # Were replies held back, a crash or a hang would be blamed on an earlier question.
        replies.flush()
