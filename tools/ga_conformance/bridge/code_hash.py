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
FOR_THE_COMPILER = re.compile(r"FSharp(?:Signature|Optimization)(?:Compressed)?DataB?\..*")
#: The name of a type that is local to its file, as a generated regex is, hashes that file's path.
_HASH_OF_A_PATH = re.compile(rb"(?<=>F)[0-9A-F]{64}(?=__)")
_LOAD_STRING = re.compile(rb"\x72(...)\x70", re.DOTALL)
_CLI_HEADER_BYTES = 72
_NUMBER = struct.Struct("<I")


def _streams(block: bytes) -> dict[bytes, bytes]:
    """Split the metadata into its tables and heaps, by the names in its header."""
    at = 20 + _NUMBER.unpack_from(block, 12)[0]
    streams = {}
    for _ in range(int.from_bytes(block[at - 2 : at], "little")):
        start, size = struct.unpack_from("<II", block, at)
        name = block[at + 8 : block.index(0, at + 8)]
        streams[name] = block[start : start + size]
        at += 8 + (len(name) // 4 + 1) * 4
    return streams


def _length_prefix(heap: bytes, at: int) -> tuple[int, int]:
    """Read a compressed length, and return how many bytes it takes up, and its value."""
    if heap[at] < 0x80:
        return 1, heap[at]
    if heap[at] < 0xC0:
        return 2, int.from_bytes(heap[at : at + 2]) & 0x3FFF
    return 4, int.from_bytes(heap[at : at + 4]) & 0x1FFFFFFF


def _literals(heap: bytes) -> Iterator[tuple[int, str]]:
    """Yield each string of the code, with its place in the heap."""
    at = 0
    while at < len(heap):
        width, length = _length_prefix(heap, at)
        end = at + width + length
        if length:  # its last byte is a flag
            yield at, heap[at + width : end - 1].decode("utf-16-le", "surrogatepass")
        at = end


class _Assembly:
    """An assembly's file, which is laid out as in ECMA-335, partition II."""

    def __init__(self, content: bytes, headers: Any, reader: Any) -> None:
        self._content, self._headers, self._reader = content, headers, reader
        self._start: int = headers.MetadataStartOffset

    def _offset(self, address: int) -> int:
        """Turn an address in the loaded image into a place in the file."""
        section = self._headers.SectionHeaders[self._headers.GetContainingSectionIndex(address)]
        return int(address - section.VirtualAddress + section.PointerToRawData)

    def _addresses(self, table_name: str) -> dict[int, int]:
        """Return the addresses in a table's first column, each by its place in the metadata."""
        from System.Reflection.Metadata.Ecma335 import MetadataReaderExtensions as Tables
        from System.Reflection.Metadata.Ecma335 import TableIndex

        table = self._reader, getattr(TableIndex, table_name)
        first, size = Tables.GetTableMetadataOffset(*table), Tables.GetTableRowSize(*table)
        places = (first + row * size for row in range(Tables.GetTableRowCount(*table)))
        return {at: _NUMBER.unpack_from(self._content, self._start + at)[0] for at in places}

    def _instructions(self) -> bytes:
        """Return the bodies of all methods, which lie between the CLI header and the metadata."""
        start = self._headers.CorHeaderStartOffset + _CLI_HEADER_BYTES
        bodies = sorted(filter(None, self._addresses("MethodDef").values()))
        if not all(start <= self._offset(body) < self._start for body in bodies[:1] + bodies[-1:]):
            raise LookupError("its methods do not lie before its metadata")
        return self._content[start : self._start]

    def _metadata(self) -> bytes:
        """Return the metadata without what differs between two builds of the same sources.

        That is the module's id, the commit, the hashes of paths, and the addresses that a longer or
        shorter stamp moves.
        """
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
        """Return the instructions, the strings and the metadata, without the checkout's path.

        The instructions refer to each string by its number, as the length of that path moves their
        places.
        """
        project = re.escape(self._reader.GetString(self._reader.GetAssemblyDefinition().Name))
        above_project = re.compile(rf"\A(?:[A-Za-z]:|[/\\]).*(?=[/\\]{project}(?:[/\\]|\Z))")
        streams = _streams(self._metadata())
        literals = dict(_literals(streams.pop(b"#US", b"")))
        numbers = {at.to_bytes(3, "little"): b"<string %d>" % n for n, at in enumerate(literals)}
        instructions = _LOAD_STRING.sub(lambda m: numbers.get(m[1], m[0]), self._instructions())
        texts = [above_project.sub("<checkout>", text) for text in literals.values()]
        return [instructions, ascii(texts).encode(), *streams.values()]

    def _array_data(self) -> bytes:
        """Return the initial contents of arrays.

        They run to the end of their section or, from the F# compiler, up to the imports.
        """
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
            if not FOR_THE_COMPILER.fullmatch(self._reader.GetString(resource.Name)):
                start = self._offset(base + resource.Offset)
                [size] = _NUMBER.unpack_from(self._content, start)
                yield self._content[start : start + _NUMBER.size + size]

    def parts(self) -> list[bytes]:
        """Return all that decides what the assembly does. Raise LookupError for an odd layout."""
        from System.Reflection.PortableExecutable import CorFlags

        if not self._headers.CorHeader.Flags.HasFlag(CorFlags.ILOnly):
            raise LookupError("it holds native code")
        end = max(s.PointerToRawData + s.SizeOfRawData for s in self._headers.SectionHeaders)
        return [*self._code(), self._array_data(), *self._resources(), self._content[end:]]


def code_hash(path: Path) -> str:
    """Hash what an assembly does. If its layout is not the usual one, hash every byte."""
    content = path.read_bytes()
    try:
        with metadata.opened(path) as (file, reader):
            parts = _Assembly(content, file.PEHeaders, reader).parts()
    except Exception:
        parts = [content]
    return hashlib.sha256(b"".join(hashlib.sha256(part).digest() for part in parts)).hexdigest()
