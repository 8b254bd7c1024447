"""From the text after `cmd:` to a running program."""

import json
import os
import sys

import pytest

from common import SUITE, TESTS
from ga_conformance.implementations.commands import split_command
from ga_conformance.implementations.names import Options, open_implementation
from ga_conformance.support.errors import UserError
from trials import windows_only

ECHO = TESTS / "programs/echo.py"


@pytest.mark.parametrize(
    ("command", "words"),
    [
        (r"C:\tools\impl.exe --fast", [r"C:\tools\impl.exe", "--fast"]),
        (r'"C:\Program Files\é\a.exe" x', [r"C:\Program Files\é\a.exe", "x"]),
        ("node 'my impl.js' --name='a b' \"\"", ["node", "my impl.js", "--name=a b", ""]),
        ("/home/o'neil/impl $HOME; ls | wc", ["/home/o'neil/impl", "$HOME;", "ls", "|", "wc"]),
    ],
)
def test_a_command_is_split_into_words_with_no_shell(command, words):
    assert split_command(command) == words


@pytest.mark.parametrize("command", ["", '"unclosed', "a 'b"])
def test_a_malformed_command_is_refused(command):
    with pytest.raises(UserError, match="cmd:"):
        split_command(command)


def install_as_npm_does(write, folder):
    write(f"{folder}/tool", f'#!/bin/sh\nexec "{sys.executable}" "{ECHO}" "$@"\n').chmod(0o755)
    write(f"{folder}/tool.cmd", f'@"{sys.executable}" "{ECHO}" %*\r\n')


def arguments_seen(name):
    with open_implementation(SUITE, name, Options()) as implementation:
        return json.loads(implementation.greeting.name)


@pytest.mark.parametrize("folder", ["node_modules/.bin", "./my tools/bin"])
def test_a_program_is_found_by_a_path_with_forward_slashes(write, tmp_path, monkeypatch, folder):
    monkeypatch.chdir(tmp_path)
    install_as_npm_does(write, folder)
    assert arguments_seen(f'cmd:"{folder}/tool" a/b "c d"') == ["a/b", "c d"]


def test_no_shell_obeys_a_scripts_arguments(write, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    monkeypatch.setenv("PATH", f"{tmp_path / 'bin'}{os.pathsep}{os.environ['PATH']}")
    install_as_npm_does(write, "bin")
    assert arguments_seen("cmd:tool a&b c>d e|f") == ["a&b", "c>d", "e|f"]
    assert [file.name for file in tmp_path.iterdir()] == ["bin"]


@windows_only
def test_an_earlier_folder_outranks_an_earlier_suffix(write, tmp_path, monkeypatch):
    install_as_npm_does(write, "first")
    write("second/tool.exe", "not a program")
    monkeypatch.setenv("PATH", f"{tmp_path / 'first'};{tmp_path / 'second'};{os.environ['PATH']}")
    assert arguments_seen("cmd:tool x") == ["x"]
