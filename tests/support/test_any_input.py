"""Whatever the readers are given, they give a result or a clear error."""

import json
from functools import partial

from hypothesis import given
from hypothesis import strategies as st

from common import ROOT, SUITE, seeded
from ga_conformance.baseline.read import read_baseline
from ga_conformance.implementations import protocol
from ga_conformance.pack_api.questions import Answer, Failure
from ga_conformance.pack_api.skill import Response
from ga_conformance.suite.loading import load_spec
from ga_conformance.support.errors import UserError
from icv_texts import TEXTS
from samples import BASELINE, SPEC

SKILLS = SUITE.packs.skills
SPECS = [
    SPEC,
    *(
        (ROOT / "specs" / name).read_text("utf-8")
        for name in ("defects/zero-delta.yaml", "defects/tickets.yaml", "lesson-23/2-chords.yaml")
    ),
]
PIECES = st.text(max_size=6) | st.sampled_from(
    [*"[]{}:-|*&!#'\"\n\t<>,", "&a ", "*a", "null", "9" * 5000, "? ", "%YAML"]
)


@st.composite
def damaged(draw, texts):
    text = draw(st.sampled_from(texts))
    for _ in range(draw(st.integers(1, 3))):
        at = draw(st.integers(0, len(text)))
        text = text[:at] + draw(PIECES) + text[at + draw(st.integers(0, 30)) :]
    return text


def read_or_name_the_file(read, file, content):
    file.write_bytes(content)
    try:
        assert read(file)
    except UserError as error:
        assert str(error).startswith(f"{file}:")


@seeded
@given(damaged(SPECS).map(str.encode) | st.binary())
def test_the_spec_loader(tmp_path, content):
    read_or_name_the_file(partial(load_spec, packs=SUITE.packs), tmp_path / "s.yaml", content)


@seeded
@given(damaged([BASELINE]).map(str.encode) | st.binary())
def test_the_baseline_reader(tmp_path, content):
    read_or_name_the_file(partial(read_baseline, SUITE), tmp_path / "b.yaml", content)


KEYS = st.sampled_from(
    [
        "protocol",
        "skills",
        "meta",
        "error",
        "raw",
        "skill",
        "prompt",
        "sets",
        "radius",
        "intents",
        *SKILLS,
        *SKILLS["path"].cells,
    ]
)
VALUES = st.recursive(
    st.none() | st.booleans() | st.integers(-1, 12) | st.floats() | KEYS | st.just("answered"),
    lambda inner: st.lists(inner, max_size=3) | st.dictionaries(KEYS, inner, max_size=4),
    max_leaves=12,
)
OBJECTS = st.dictionaries(KEYS, VALUES, max_size=5)
MESSAGES = st.builds(lambda rest, cells: {"protocol": 1, "cells": cells, **rest}, OBJECTS, OBJECTS)


@seeded
@given(
    MESSAGES.map(lambda m: json.dumps(m).encode()) | st.binary() | st.just(b"[" * 100_000),
    st.sampled_from(sorted(SKILLS)),
)
def test_the_protocol_reader(line, skill):
    def as_reply(message, packs):
        declared = [cell for cell in SKILLS[skill].cells if cell in message.get("cells", ())]
        reply = protocol.read_reply(message, packs, skill, tuple(declared))
        assert isinstance(reply, Failure) or all(
            SKILLS[skill].cells[n].fits(v) for n, v in reply.cells.items()
        )
        return reply

    for read in (protocol.read_greeting, protocol.read_question, as_reply):
        try:
            assert read(protocol.decode(line), SUITE.packs)
        except protocol.ProtocolError as error:
            assert str(error) or b"error" in line


@seeded
@given(damaged(list(TEXTS.values())) | st.text(), st.sampled_from([0.1, 1.0]))
def test_every_reader_of_answers(text, confidence):
    for name, skill in SKILLS.items():
        if skill.read:
            cells = skill.read(Response("shortest path from Am to D7", text, confidence))
            assert protocol.read_reply({"cells": cells}, SUITE.packs, name, tuple(cells)) == Answer(
                cells
            )
