"""A method's body: its instructions, its locals and its exception regions (ECMA-335, III)."""

import struct
from typing import NamedTuple

from ga_conformance.bridge.inside.image import Image

#: For each opcode or span of them: the bytes of its operand, and how many values it pops and
#: pushes. Calls and returns depend on a signature. A long opcode is 0x100 and its second byte.
_OPCODES = """
    00-01 0 0 0   02-09 0 0 1   0A-0D 0 1 0   0E-0F 1 0 1   10 1 1 0      11-12 1 0 1   13 1 1 0
    14-1E 0 0 1   1F 1 0 1      20 4 0 1      21 8 0 1      22 4 0 1      23 8 0 1      25 0 1 2
    26 0 1 0      27-29 4 0 0   2A 0 0 0      2B 1 0 0      2C-2D 1 1 0   2E-37 1 2 0   38 4 0 0
    39-3A 4 1 0   3B-44 4 2 0   45 4 1 0      46-50 0 1 1   51-57 0 2 0   58-64 0 2 1   65-6E 0 1 1
    6F 4 0 0      70 4 2 0      71 4 1 1      72 4 0 1      73 4 0 0      74-75 4 1 1   76 0 1 1
    79 4 1 1      7A 0 1 0      7B-7C 4 1 1   7D 4 2 0      7E-7F 4 0 1   80 4 1 0      81 4 2 0
    82-8B 0 1 1   8C-8D 4 1 1   8E 0 1 1      8F 4 2 1      90-9A 0 2 1   9B-A2 0 3 0   A3 4 2 1
    A4 4 3 0      A5 4 1 1      B3-BA 0 1 1   C2 4 1 1      C3 0 1 1      C6 4 1 1      D0 4 0 1
    D1-D5 0 1 1   D6-DB 0 2 1   DC 0 0 0      DD 4 0 0      DE 1 0 0      DF 0 2 0      E0 0 1 1
    100 0 0 1       101-105 0 2 1   106 4 0 1   107 4 1 1   109-10A 2 0 1   10B 2 1 0
    10C-10D 2 0 1   10E 2 1 0       10F 0 1 1   111 0 1 0   112 1 0 0       113-114 0 0 0
    115 4 1 0       116 4 0 0       117-118 0 3 0           119 1 0 0       11A 0 0 0
    11C 4 0 1       11D 0 1 1       11E 0 0 0
"""


def span(first: int, last: int) -> frozenset[int]:
    return frozenset(range(first, last + 1))


def _read_opcodes() -> dict[int, tuple[int, int, int]]:
    words, opcodes = iter(_OPCODES.split()), {}
    for codes, size, pops, pushes in zip(words, words, words, words, strict=True):
        first, _, last = codes.partition("-")
        for code in span(int(first, 16), int(last or first, 16)):
            opcodes[code] = int(size), int(pops), int(pushes)
    return opcodes


OPCODES = _read_opcodes()
_SIZES = {code: size for code, (size, _, _) in OPCODES.items()}

JUMP, CALL, CALL_POINTER, RETURN, CALL_VIRTUAL, NEW = 0x27, 0x28, 0x29, 0x2A, 0x6F, 0x73
SWITCH, LOAD_STRING, NEW_ARRAY, LOAD_TOKEN = 0x45, 0x72, 0x8D, 0xD0
LOAD_FIELD, FIELD_ADDRESS, STORE_FIELD = 0x7B, 0x7C, 0x7D
LOAD_STATIC, STATIC_ADDRESS, STORE_STATIC = 0x7E, 0x7F, 0x80
LOAD_FUNCTION = frozenset({0x106, 0x107})
STORE_ELEMENT = span(0x9B, 0xA2) | {0xA4}
STORE_THROUGH = span(0x51, 0x57) | {0x81, 0xDF}
ELEMENT_ADDRESS, BLANK = 0x8F, 0x115
BRANCHES = span(0x2B, 0x44) | {0xDD, 0xDE}
#: The operand of each of these is a token.
WITH_TOKEN = frozenset(code for code, size in _SIZES.items() if size == 4) - BRANCHES
WITH_TOKEN -= {0x20, 0x22, SWITCH}

_LONG_OPCODE = 0xFE
_TINY, _MORE_SECTIONS, _FAT_SECTION, _ANOTHER_SECTION = 2, 8, 0x40, 0x80

#: Where it starts, its opcode, its operand as a signed number, and where the next one starts.
Instruction = tuple[int, int, int, int]


class Region(NamedTuple):
    """A `try` block with one handler."""

    kind: int
    start: int
    length: int
    handler: int
    handler_length: int
    #: The token of the type that is caught, or where the filter starts.
    catches: int


CATCH, FILTER = 0, 1


class Body(NamedTuple):
    code: bytes
    instructions: list[Instruction]
    #: The token of their signature, or 0.
    locals: int
    zeroes_locals: bool
    regions: list[Region]

    def switch_targets(self, instruction: Instruction) -> list[int]:
        start, _, count, end = instruction
        return [end + jump for jump in struct.unpack_from(f"<{count}i", self.code, start + 5)]


def _instructions(code: bytes) -> list[Instruction]:
    instructions, start, length = [], 0, len(code)
    while start < length:
        opcode, at = code[start], start + 1
        if opcode == _LONG_OPCODE:
            opcode, at = 0x100 + code[at], at + 1
        end = at + _SIZES[opcode]
        operand = int.from_bytes(code[at:end], "little", signed=True) if end > at else 0
        if opcode == SWITCH:
            end += 4 * operand
        instructions.append((start, opcode, operand, end))
        start = end
    return instructions


def _regions(image: Image, at: int) -> list[Region]:
    regions: list[Region] = []
    while True:
        at += -at % 4
        kind = image.content[at]
        if kind & _FAT_SECTION:
            size, layout = image.number(at) >> 8, "<6I"
        else:
            size, layout = image.content[at + 1], "<HHBHBI"
        count = size // struct.calcsize(layout)
        clauses = image.content[at + 4 : at + 4 + count * struct.calcsize(layout)]
        regions += map(Region._make, struct.iter_unpack(layout, clauses))
        if not kind & _ANOTHER_SECTION:
            return regions
        at += size


def read_body(image: Image, address: int) -> Body:
    """Read the body at an address. That of an abstract method is 0, and its body is empty."""
    if not address:
        return Body(b"", [], 0, False, [])
    at = image.offset(address)
    if image.content[at] & 3 == _TINY:
        code = image.content[at + 1 : at + 1 + (image.content[at] >> 2)]
        return Body(code, _instructions(code), 0, False, [])
    flags, size, locals_token = struct.unpack_from("<H2xII", image.content, at)
    start = at + 4 * (flags >> 12)
    code = image.content[start : start + size]
    regions = _regions(image, start + size) if flags & _MORE_SECTIONS else []
    return Body(code, _instructions(code), locals_token, bool(flags & 0x10), regions)
