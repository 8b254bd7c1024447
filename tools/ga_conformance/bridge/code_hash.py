"""A hash of what an assembly does, which outlasts a rebuild of the same sources.

A file's own hash does not. The SDK stamps each assembly with the commit, and one that refers to
an F# project gets a new module id at every clean build. The compilers also write the checkout's
path into it.
"""

import hashlib
import re
import struct
from collections.abc import Iterator
from pathlib import Path
from typing import Any

from ga_conformance.bridge import metadata

#: The value of an attribute whose text ends in a commit, as an informational version does.
_ENDS_IN_A_COMMIT = re.compile(rb"(.*[+.])(?:[0-9a-f]{40}|[0-9a-f]{64})\0\0", re.DOTALL)
#: Only the F# compiler reads these resources. They hold the commit too, compressed.
_FOR_THE_COMPILER = re.compile(r"FSharp(?:Signature|Optimization)(?:Compressed)?DataB?\..*")
#: The name of a type that is local to its file, as a generated regex is, hashes that file's path.
_HASH_OF_A_PATH = re.compile(rb"(?<=>F)[0-9A-F]{64}(?=__)")
_LOAD_STRING = re.compile(rb"\x72(...)\x70", re.DOTALL)
_CLI_HEADER_BYTES = 72
_NUMBER = struct.Struct("<I")
_LONGEST = 4, 0x1FFFFFFF


def _streams(block: bytes) -> dict[bytes, bytes]:
    """The metadata's tables and heaps, by name."""
    at = 20 + _NUMBER.unpack_from(block, 12)[0]
    streams = {}
    for _ in range(int.from_bytes(block[at - 2 : at], "little")):
        start, size = struct.unpack_from("<II", block, at)
        name = block[at + 8 : block.index(0, at + 8)]
        streams[name] = block[start : start + size]
        at += 8 + (len(name) // 4 + 1) * 4
    return streams


def _literals(heap: bytes) -> Iterator[tuple[int, str]]:
    """Each string of the code, with its place in the heap."""
    at = 0
    while at < len(heap):
        width, mask = (1, 0x7F) if heap[at] < 0x80 else (2, 0x3FFF) if heap[at] < 0xC0 else _LONGEST
        end = at + width + (int.from_bytes(heap[at : at + width]) & mask)
        if end > at + width:
            yield at, heap[at + width : end - 1].decode("utf-16-le", "surrogatepass")
        at = end


class _Assembly:
    """The layout of the file is that of ECMA-335, partition II."""

    def __init__(self, content: bytes, headers: Any, reader: Any) -> None:
        self._content, self._headers, self._reader = content, headers, reader
        self._start: int = headers.MetadataStartOffset

    def _offset(self, address: int) -> int:
        section = self._headers.SectionHeaders[self._headers.GetContainingSectionIndex(address)]
        return int(address - section.VirtualAddress + section.PointerToRawData)

    def _addresses(self, table_name: str) -> dict[int, int]:
        """A table's first column, by each value's place in the metadata."""
        from System.Reflection.Metadata.Ecma335 import MetadataReaderExtensions as Tables
        from System.Reflection.Metadata.Ecma335 import TableIndex

        table = self._reader, getattr(TableIndex, table_name)
        first, size = Tables.GetTableMetadataOffset(*table), Tables.GetTableRowSize(*table)
        places = (first + row * size for row in range(Tables.GetTableRowCount(*table)))
        return {at: _NUMBER.unpack_from(self._content, self._start + at)[0] for at in places}

    def _instructions(self) -> bytes:
        start = self._headers.CorHeaderStartOffset + _CLI_HEADER_BYTES
        bodies = sorted(filter(None, self._addresses("MethodDef").values()))
        if not all(start <= self._offset(body) < self._start for body in bodies[:1] + bodies[-1:]):
            raise LookupError("its methods do not lie before its metadata")
        return self._content[start : self._start]

    def _metadata(self) -> bytes:
        """Without the stamps, and the addresses that a longer or shorter stamp moves."""
        reader, fields = self._reader, self._addresses("FieldRva")
        block = bytearray(self._content[self._start : self._start + self._headers.MetadataSize])
        lowest = min(fields.values(), default=0)
        for place, address in fields.items():
            _NUMBER.pack_into(block, place, address - lowest)
        for place in self._addresses("ManifestResource"):
            _NUMBER.pack_into(block, place, 0)
        module_id = bytes(reader.GetGuid(reader.GetModuleDefinition().Mvid).ToByteArray())
        block = block.replace(module_id, bytes(len(module_id)))
        for handle in reader.GetAssemblyDefinition().GetCustomAttributes():
            value = bytes(reader.GetBlobBytes(reader.GetCustomAttribute(handle).Value))
            if stamped := _ENDS_IN_A_COMMIT.fullmatch(value):
                block = block.replace(value, stamped[1].ljust(len(value), b"\0"))
        return _HASH_OF_A_PATH.sub(b"0" * 64, block)

    def _code(self) -> list[bytes]:
        """A path to the sources is cut. Strings go by number, as that path's length moves them."""
        project = re.escape(self._reader.GetString(self._reader.GetAssemblyDefinition().Name))
        above_project = re.compile(rf"\A(?:[A-Za-z]:|[/\\]).*(?=[/\\]{project}(?:[/\\]|\Z))")
        streams = _streams(self._metadata())
        literals = dict(_literals(streams.pop(b"#US", b"")))
        numbers = {at.to_bytes(3, "little"): b"<string %d>" % n for n, at in enumerate(literals)}
        instructions = _LOAD_STRING.sub(lambda m: numbers.get(m[1], m[0]), self._instructions())
        texts = [above_project.sub("<checkout>", text) for text in literals.values()]
        return [instructions, ascii(texts).encode(), *streams.values()]

    def _array_data(self) -> bytes:
        """It runs to the end of its section or, from the F# compiler, up to the imports."""
        addresses = self._addresses("FieldRva").values()
        if not addresses:
            return b""
        headers, last = self._headers, max(addresses)
        section = headers.SectionHeaders[headers.GetContainingSectionIndex(last)]
        imports = headers.PEHeader.ImportTableDirectory.RelativeVirtualAddress
        end = imports if imports > last else section.VirtualAddress + section.VirtualSize
        return self._content[self._offset(min(addresses)) : self._offset(end - 1) + 1]

    def _resources(self) -> Iterator[bytes]:
        base = self._headers.CorHeader.ResourcesDirectory.RelativeVirtualAddress
        for resource in map(self._reader.GetManifestResource, self._reader.ManifestResources):
            if not _FOR_THE_COMPILER.fullmatch(self._reader.GetString(resource.Name)):
                start = self._offset(base + resource.Offset)
                [size] = _NUMBER.unpack_from(self._content, start)
                yield self._content[start : start + _NUMBER.size + size]

    def parts(self) -> list[bytes]:
        from System.Reflection.PortableExecutable import CorFlags

        if not self._headers.CorHeader.Flags.HasFlag(CorFlags.ILOnly):
            raise LookupError("it holds native code")
        end = max(s.PointerToRawData + s.SizeOfRawData for s in self._headers.SectionHeaders)
        return [*self._code(), self._array_data(), *self._resources(), self._content[end:]]


def code_hash(path: Path) -> str:
    """Of a file that is laid out in any other way, every byte counts."""
    content = path.read_bytes()
    try:
        with metadata.opened(path) as (file, reader):
            parts = _Assembly(content, file.PEHeaders, reader).parts()
    except Exception:
        parts = [content]
    return hashlib.sha256(b"".join(hashlib.sha256(part).digest() for part in parts)).hexdigest()
