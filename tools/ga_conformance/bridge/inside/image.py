"""The tables and heaps of an assembly's file, which is laid out as in ECMA-335, partition II."""

import operator
import struct
from collections import defaultdict
from collections.abc import Callable, Iterator
from enum import IntEnum
from functools import partial
from typing import Any


class Table(IntEnum):
    MODULE = 0x00
    TYPE_REF = 0x01
    TYPE = 0x02
    FIELD = 0x04
    METHOD = 0x06
    PARAMETER = 0x08
    INTERFACE = 0x09
    MEMBER_REF = 0x0A
    CONSTANT = 0x0B
    ATTRIBUTE = 0x0C
    MARSHALLING = 0x0D
    SECURITY = 0x0E
    CLASS_LAYOUT = 0x0F
    FIELD_LAYOUT = 0x10
    SIGNATURE = 0x11
    EVENT_MAP = 0x12
    EVENT = 0x14
    PROPERTY_MAP = 0x15
    PROPERTY = 0x17
    ACCESSOR = 0x18
    OVERRIDE = 0x19
    MODULE_REF = 0x1A
    TYPE_SPEC = 0x1B
    IMPORT = 0x1C
    FIELD_DATA = 0x1D
    ASSEMBLY = 0x20
    ASSEMBLY_REF = 0x23
    FILE = 0x26
    EXPORTED_TYPE = 0x27
    RESOURCE = 0x28
    NESTING = 0x29
    GENERIC_PARAMETER = 0x2A
    METHOD_SPEC = 0x2B
    CONSTRAINT = 0x2C


T = Table
#: A column that points into one of several tables, which its lowest bits choose from.
Choice = tuple[Table | None, ...]
ANY_TYPE: Choice = (T.TYPE, T.TYPE_REF, T.TYPE_SPEC)
_ANY_METHOD: Choice = (T.METHOD, T.MEMBER_REF)
_SCOPE: Choice = (T.MODULE, T.MODULE_REF, T.ASSEMBLY_REF, T.TYPE_REF)
_PARENT: Choice = (T.TYPE, T.TYPE_REF, T.MODULE_REF, T.METHOD, T.TYPE_SPEC)
_PLACE: Choice = (T.FILE, T.ASSEMBLY_REF, T.EXPORTED_TYPE)
_HAS_ATTRIBUTE: Choice = (
    *(T.METHOD, T.FIELD, T.TYPE_REF, T.TYPE, T.PARAMETER, T.INTERFACE, T.MEMBER_REF, T.MODULE),
    *(T.SECURITY, T.PROPERTY, T.EVENT, T.SIGNATURE, T.MODULE_REF, T.TYPE_SPEC, T.ASSEMBLY),
    *(T.ASSEMBLY_REF, T.FILE, T.EXPORTED_TYPE, T.RESOURCE, T.GENERIC_PARAMETER, T.CONSTRAINT),
    T.METHOD_SPEC,
)
_SHORT, _LONG, _TEXT, _GUID, _BLOB = "H", "I", "text", "guid", "blob"

Column = str | Table | Choice
_COLUMNS: dict[Table, tuple[Column, ...]] = {
    T.MODULE: (_SHORT, _TEXT, _GUID, _GUID, _GUID),
    T.TYPE_REF: (_SCOPE, _TEXT, _TEXT),
    T.TYPE: (_LONG, _TEXT, _TEXT, ANY_TYPE, T.FIELD, T.METHOD),
    T.FIELD: (_SHORT, _TEXT, _BLOB),
    T.METHOD: (_LONG, _SHORT, _SHORT, _TEXT, _BLOB, T.PARAMETER),
    T.PARAMETER: (_SHORT, _SHORT, _TEXT),
    T.INTERFACE: (T.TYPE, ANY_TYPE),
    T.MEMBER_REF: (_PARENT, _TEXT, _BLOB),
    T.CONSTANT: (_SHORT, (T.FIELD, T.PARAMETER, T.PROPERTY), _BLOB),
    T.ATTRIBUTE: (_HAS_ATTRIBUTE, (None, None, T.METHOD, T.MEMBER_REF, None), _BLOB),
    T.MARSHALLING: ((T.FIELD, T.PARAMETER), _BLOB),
    T.SECURITY: (_SHORT, (T.TYPE, T.METHOD, T.ASSEMBLY), _BLOB),
    T.CLASS_LAYOUT: (_SHORT, _LONG, T.TYPE),
    T.FIELD_LAYOUT: (_LONG, T.FIELD),
    T.SIGNATURE: (_BLOB,),
    T.EVENT_MAP: (T.TYPE, T.EVENT),
    T.EVENT: (_SHORT, _TEXT, ANY_TYPE),
    T.PROPERTY_MAP: (T.TYPE, T.PROPERTY),
    T.PROPERTY: (_SHORT, _TEXT, _BLOB),
    T.ACCESSOR: (_SHORT, T.METHOD, (T.EVENT, T.PROPERTY)),
    T.OVERRIDE: (T.TYPE, _ANY_METHOD, _ANY_METHOD),
    T.MODULE_REF: (_TEXT,),
    T.TYPE_SPEC: (_BLOB,),
    T.IMPORT: (_SHORT, (T.FIELD, T.METHOD), _TEXT, T.MODULE_REF),
    T.FIELD_DATA: (_LONG, T.FIELD),
    T.ASSEMBLY: (_LONG, _SHORT, _SHORT, _SHORT, _SHORT, _LONG, _BLOB, _TEXT, _TEXT),
    T.ASSEMBLY_REF: (_SHORT, _SHORT, _SHORT, _SHORT, _LONG, _BLOB, _TEXT, _TEXT, _BLOB),
    T.FILE: (_LONG, _TEXT, _BLOB),
    T.EXPORTED_TYPE: (_LONG, _LONG, _TEXT, _TEXT, _PLACE),
    T.RESOURCE: (_LONG, _LONG, _TEXT, _PLACE),
    T.NESTING: (T.TYPE, T.TYPE),
    T.GENERIC_PARAMETER: (_SHORT, _SHORT, (T.TYPE, T.METHOD), _TEXT),
    T.METHOD_SPEC: (_ANY_METHOD, _BLOB),
    T.CONSTRAINT: (T.GENERIC_PARAMETER, ANY_TYPE),
}
_WIDE_HEAP_FLAGS = {_TEXT: 1, _GUID: 2, _BLOB: 4}
_CLI_DIRECTORY = 14
_ROW_BITS = 24

Row = tuple[Any, ...]


def token_of(table: int, number: int) -> int:
    """Return the number by which instructions name a row. Rows are counted from 1."""
    return table << _ROW_BITS | number


def table_of(token: int) -> int:
    return token >> _ROW_BITS


def row_of(token: int) -> int:
    return token & (1 << _ROW_BITS) - 1


def _tag_bits(choice: Choice) -> int:
    return (len(choice) - 1).bit_length()


def chosen(choice: Choice, value: int) -> int:
    """Turn the value of a column that points into one of several tables into a token."""
    number, tag = divmod(value, 1 << _tag_bits(choice))
    return (choice[tag] or 0) << _ROW_BITS | number


def compressed(data: bytes, at: int) -> tuple[int, int]:
    """Read a number of one, two or four bytes. Return it, and the place after it."""
    if data[at] < 0x80:
        return data[at], at + 1
    if data[at] < 0xC0:
        return int.from_bytes(data[at : at + 2]) & 0x3FFF, at + 2
    return int.from_bytes(data[at : at + 4]) & 0x1FFFFFFF, at + 4


class Image:
    """One assembly's file. A row is decoded only when it is asked for, as few of them are."""

    def __init__(self, content: bytes) -> None:
        self.content = content
        header = self.number(0x3C) + 4
        sections, optional_size = struct.unpack_from("<2xH12xH", content, header)
        optional = header + 20
        self._sections = [
            struct.unpack_from("<12xIII", content, optional + optional_size + 40 * index)
            for index in range(sections)
        ]
        is_64_bit = content[optional : optional + 2] == b"\x0b\x02"
        directories = optional + (112 if is_64_bit else 96)
        cli = self.offset(self.number(directories + 8 * _CLI_DIRECTORY))
        self._resources = self.number(cli + 24)
        self._streams = dict(self._find_streams(self.offset(self.number(cli + 8))))
        self._lay_out_tables(self._streams[b"#~"].start)
        self._readers: dict[int, list[Callable[[int], Any]]] = {
            table: list(map(self._reader, kinds)) for table, kinds in _COLUMNS.items()
        }
        self._indexes: dict[tuple[Table, int], dict[int, list[int]]] = {}

    def number(self, at: int) -> int:
        return int.from_bytes(self.content[at : at + 4], "little")

    def offset(self, address: int) -> int:
        """Turn an address in the loaded image into a place in the file."""
        for start, size, place in self._sections:
            if start <= address < start + size:
                return int(address - start + place)
        raise ValueError("an address lies outside the file")

    def _find_streams(self, root: int) -> Iterator[tuple[bytes, range]]:
        at = root + 20 + self.number(root + 12)
        for _ in range(self.content[at - 2]):
            name = self.content[at + 8 : self.content.index(0, at + 8)]
            start = root + self.number(at)
            yield name, range(start, start + self.number(at + 4))
            at += 8 + (len(name) // 4 + 1) * 4

    def _lay_out_tables(self, start: int) -> None:
        wide_heaps, present = struct.unpack_from("<6xBxQ", self.content, start)
        tables = [Table(number) for number in range(64) if present >> number & 1]
        counts = struct.unpack_from(f"<{len(tables)}I", self.content, start + 24)
        self.counts: dict[int, int] = defaultdict(int, zip(tables, counts, strict=True))

        def width(column: Column) -> str:
            if isinstance(column, Table):
                is_wide = self.counts[column] >= 1 << 16
            elif isinstance(column, tuple):
                most = max(self.counts[table] for table in column if table is not None)
                is_wide = most >= 1 << 16 - _tag_bits(column)
            else:
                is_wide = column == _LONG or bool(wide_heaps & _WIDE_HEAP_FLAGS.get(column, 0))
            return _LONG if is_wide else _SHORT

        self._layouts: dict[int, tuple[int, struct.Struct]] = {}
        at = start + 24 + 4 * len(tables)
        for table, columns in _COLUMNS.items():
            layout = struct.Struct("<" + "".join(map(width, columns)))
            self._layouts[table] = at, layout
            at += layout.size * self.counts[table]

    def _reader(self, column: Column) -> Callable[[int], Any]:
        """Return the function that gives the meaning of a column's values."""
        if isinstance(column, tuple):
            return partial(chosen, column)
        if isinstance(column, Table):
            return token_of(column, 0).__or__
        return self._name if column == _TEXT else self._blob if column == _BLOB else int

    def _name(self, place: int) -> str:
        start = self._streams[b"#Strings"].start + place
        return self.content[start : self.content.index(0, start)].decode(errors="replace")

    def _blob(self, place: int) -> bytes:
        return self._sized(self._streams[b"#Blob"].start + place)

    def _sized(self, at: int) -> bytes:
        size, start = compressed(self.content, at)
        return self.content[start : start + size]

    def row(self, token: int) -> Row:
        """Return a row, with its texts and blobs read, and a token for each row that it names."""
        table, number = divmod(token, 1 << _ROW_BITS)
        start, layout = self._layouts[table]
        values = layout.unpack_from(self.content, start + layout.size * (number - 1))
        return tuple(map(operator.call, self._readers[table], values))

    def tokens(self, table: Table) -> range:
        return range(token_of(table, 1), token_of(table, self.counts[table] + 1))

    def column(self, table: Table, column: int) -> list[Any]:
        start, layout = self._layouts[table]
        rows = layout.iter_unpack(self.content[start : start + layout.size * self.counts[table]])
        return list(map(self._readers[table][column], map(operator.itemgetter(column), rows)))

    def naming(self, token: int, table: Table, column: int) -> list[int]:
        """Return the tokens of a table's rows that have this token in a column."""
        if (table, column) not in self._indexes:
            index = self._indexes[table, column] = {}
            for row, named in zip(self.tokens(table), self.column(table, column), strict=True):
                index.setdefault(named, []).append(row)
        return self._indexes[table, column].get(token, [])

    def rows_naming(self, token: int, table: Table, column: int) -> list[Row]:
        return [self.row(row) for row in self.naming(token, table, column)]

    def run(self, token: int, column: int) -> range:
        """Return the rows that a row owns: from the one that it names, up to the next row's."""
        first = self.row(token)[column]
        if row_of(token) < self.counts[table_of(token)]:
            return range(first, self.row(token + 1)[column])
        return range(first, self.tokens(Table(table_of(first))).stop)

    def literal(self, token: int) -> str:
        """Return a string of the code. Its last byte is a flag."""
        text = self._sized(self._streams[b"#US"].start + row_of(token))[:-1]
        return text.decode("utf-16-le", "surrogatepass")

    def literals(self) -> Iterator[str]:
        heap = self._streams.get(b"#US", range(0))
        at = heap.start
        while at < heap.stop:
            yield self.literal(at - heap.start)
            at = sum(compressed(self.content, at))

    def data(self, address: int, size: int) -> bytes:
        start = self.offset(address)
        return self.content[start : start + size]

    def resources(self) -> Iterator[tuple[str, bytes]]:
        for place, _, name, elsewhere in map(self.row, self.tokens(T.RESOURCE)):
            if not row_of(elsewhere):
                start = self.offset(self._resources + place)
                yield name, self.content[start + 4 : start + 4 + self.number(start)]
