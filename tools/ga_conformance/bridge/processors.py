"""Which processor Python runs as, and which one a native library is for, in .NET's names."""

import platform
import struct
import sys
import sysconfig
from pathlib import Path

_NAMES = {"x86_64": "x64", "amd64": "x64", "aarch64": "arm64", "win32": "x86", "i686": "x86"}
_ELF = {0x03: "x86", 0x28: "arm", 0x3E: "x64", 0xB7: "arm64"}
_PE = {0x14C: "x86", 0x8664: "x64", 0xAA64: "arm64"}
_MACH_O = {0x01000007: "x64", 0x0100000C: "arm64"}


def own_processor() -> str:
    # On Windows, platform.machine() names the hardware even when Python is emulated.
    name = sysconfig.get_platform() if sys.platform == "win32" else platform.machine()
    name = name.removeprefix("win-").lower()
    return _NAMES.get(name, name)


def processor_of(library: Path) -> str | None:
    """Return the processor that a native library is for, or None if its header does not tell."""
    try:
        with library.open("rb") as file:
            head = file.read(4096)
        if head.startswith(b"\x7fELF"):
            return _ELF.get(struct.unpack_from("<H", head, 18)[0])
        if head.startswith(b"MZ"):
            [start] = struct.unpack_from("<I", head, 60)
            return _PE.get(struct.unpack_from("<H", head, start + 4)[0])
        if head.startswith(b"\xcf\xfa\xed\xfe"):
            return _MACH_O.get(struct.unpack_from("<I", head, 4)[0])
    except (OSError, struct.error):
        pass
    return None
