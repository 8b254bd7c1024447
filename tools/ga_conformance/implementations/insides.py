"""How the bridge tells its parent what is inside a build. This is no part of the protocol."""

import json
from collections.abc import Iterable, Mapping
from typing import Any

from ga_conformance.pack_api.code import BuildCode, Fingerprint, Pattern, Terms

#: The keys of a request: what to look for, in which skill, and how much of the text has come.
LOOK, SKILL, RECEIVED = "look", "skill", "received"
CODE, TERMS = "code", "terms"
#: The cells of its reply: the next part of the text, and the length of the whole.
PART, LENGTH = "part", "length"
#: A part of this length fits in a line, even if each of its characters is escaped.
PART_CHARACTERS = 400_000


def pack_members(tables: Iterable[Mapping[str, str]]) -> list[Any]:
    """Return each member once, and the numbers of each table's own, as skills share most."""
    numbers: dict[tuple[str, str], int] = {}
    rows = [[numbers.setdefault(pair, len(numbers)) for pair in one.items()] for one in tables]
    return [list(numbers), rows]


def unpack_members(packed: list[Any]) -> list[dict[str, str]]:
    pairs, rows = packed
    return [dict(map(pairs.__getitem__, row)) for row in rows]


def write_code(code: BuildCode) -> str:
    distinct = {one.digest: one.members for one in (*code.skills.values(), *code.not_run.values())}
    named = [{name: one.digest for name, one in t.items()} for t in (code.skills, code.not_run)]
    return json.dumps([code.platform, *named, list(distinct), pack_members(distinct.values())])


def read_code(text: str) -> BuildCode:
    platform, skills, not_run, digests, packed = json.loads(text)
    members = dict(zip(digests, unpack_members(packed), strict=True))

    def fingerprints(named: Mapping[str, str]) -> dict[str, Fingerprint]:
        return {name: Fingerprint(digest, members[digest]) for name, digest in named.items()}

    return BuildCode(platform, fingerprints(skills), fingerprints(not_run))


def read_terms(text: str) -> Terms:
    patterns, keywords, numbers = json.loads(text)
    return Terms(tuple(map(Pattern._make, patterns)), tuple(keywords), tuple(numbers))
