"""A file that holds one record about a skill, in xz.

Its first line names the format and the skill, and its second is the record, as JSON.
"""

from collections.abc import Mapping
from typing import Any

from ga_conformance.baseline.store import packed_file, stored


def render(skill: str, record: Mapping[str, Any]) -> list[bytes]:
    return [packed_file.head(skill), packed_file.json_line(record)]


def parse(skill: str, packed: bytes) -> Any:
    head, _, record = packed_file.unpacked(packed).partition(b"\n")
    packed_file.check_head(head, skill, stored.FORMAT)
    stored.check_limit(stored.most_values(record), stored.VALUES, "values")
    return packed_file.loaded(record)
