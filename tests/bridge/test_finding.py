"""Finding .NET and GA's output folder, on made-up trees."""

import struct

import pytest

from ga_conformance.bridge import runtime
from ga_conformance.bridge.folders import check_folder
from ga_conformance.bridge.processors import processor_of
from ga_conformance.support.errors import UserError

HEADERS = {
    ("x64", "elf"): b"\x7fELF".ljust(18, b"\0") + struct.pack("<H", 62),
    ("arm64", "elf"): b"\x7fELF".ljust(18, b"\0") + struct.pack("<H", 183),
    ("x64", "pe"): b"MZ".ljust(60, b"\0") + struct.pack("<I4sH", 64, b"PE", 0x8664),
    ("x86", "pe"): b"MZ".ljust(60, b"\0") + struct.pack("<I4sH", 64, b"PE", 0x14C),
    ("arm64", "mach-o"): struct.pack("<II", 0xFEEDFACF, 0x0100000C),
}


@pytest.fixture
def dotnet(write, tmp_path):
    def install(name, version="10.0.1", processor="x64"):
        write(f"{name}/host/fxr/{version}/libhostfxr.so", HEADERS[processor, "elf"])
        write(f"{name}/shared/Microsoft.NETCore.App/{version}/.version", "")
        return tmp_path / name

    return install


@pytest.fixture
def found_with(monkeypatch):
    def find(**variables):
        monkeypatch.setattr(runtime, "own_processor", lambda: "x64")
        monkeypatch.setattr("os.environ", {"PATH": "", **{k: str(v) for k, v in variables.items()}})
        return runtime.find_dotnet()

    return find


@pytest.mark.parametrize(("processor", "kind"), HEADERS)
def test_a_library_tells_its_processor(write, processor, kind):
    assert processor_of(write("whole", HEADERS[processor, kind])) == processor
    assert processor_of(write("cut", HEADERS[processor, kind][:-1])) is None


def test_the_variable_for_the_processor_outranks_the_general_one(dotnet, found_with):
    own = dotnet("own")
    assert found_with(DOTNET_ROOT=dotnet("general"), DOTNET_ROOT_X64=own) == own


@pytest.mark.parametrize(
    "flaw", [{"processor": "arm64"}, {"version": "10.0.0-rc.2.25502.107"}, {"version": "8.0.11"}]
)
def test_an_unusable_root_does_not_hide_a_good_one(dotnet, found_with, flaw):
    good = dotnet("programs/dotnet")
    assert found_with(DOTNET_ROOT=dotnet("flawed", **flaw), ProgramFiles=good.parent) == good


def test_on_arm_the_x64_runtime_is_in_a_folder_of_the_native_one(dotnet, found_with):
    native, emulated = dotnet("p/dotnet", processor="arm64"), dotnet("p/dotnet/x64")
    assert found_with(ProgramFiles=native.parent) == emulated


def test_the_newest_release_of_the_expected_version_is_used(dotnet):
    for version in ("10.0.2", "10.0.10", "10.0.11-rc.1", "11.0.0"):
        root = dotnet("root", version)
    assert runtime.framework_folder(root, "Microsoft.NETCore.App").name == "10.0.10"


def test_a_runtime_for_another_processor_is_explained(dotnet, found_with, monkeypatch):
    monkeypatch.setattr(runtime, "_candidate_roots", lambda: [dotnet("arm", processor="arm64")])
    with pytest.raises(UserError, match=r"no \.NET 10 runtime .* is for arm64.* set DOTNET_ROOT"):
        found_with()


def test_the_root_of_a_built_ga_names_the_full_output(write, tmp_path):
    full = "Tests/Common/GA.Business.ML.Tests/bin/Debug/net10.0"
    write(f"{full}/GA.Business.ML.Tests.runtimeconfig.json", "{}")
    for folder in (full, "Common/GA.Business.ML/bin/Debug/net10.0", "Common/GA.Business.ML/obj"):
        write(f"{folder}/GA.Business.ML.dll", "")
    with pytest.raises(UserError) as error:
        check_folder(tmp_path)
    assert str(error.value).endswith(f"try {tmp_path / full}")


def test_the_chatbots_release_output_is_the_best(write, tmp_path):
    best = "Apps/GaChatbot.Api/bin/Release/net10.0"
    tests = "Tests/Apps/GaChatbot.Api.Tests/bin/Release/net10.0"
    for folder in (best, best.replace("Release", "Debug"), tests):
        write(f"{folder}/GaChatbot.Api.runtimeconfig.json", "{}")
        write(f"{folder}/GA.Business.ML.dll", "")
    write(f"{tests}/GaChatbot.Api.Tests.dll", "")
    with pytest.raises(UserError) as error:
        check_folder(tmp_path)
    assert str(error.value).endswith(f"try {tmp_path / best}")
