import gc
import importlib.util
import json
import os
import shutil
import sys
from typing import NamedTuple

import pytest

from common import SUITE, examined
from ga_conformance.baseline.read import read_baseline
from ga_conformance.baseline.write import write_baseline
from ga_conformance.cli import run as run_command
from ga_conformance.commands.accept.new_baseline import Decision, accepted_baseline
from ga_conformance.engine.gate import Gate
from ga_conformance.implementations.base import Implementation
from ga_conformance.implementations.names import open_implementation
from ga_conformance.reports import html_report
from ollama_mock import serving
from standin_build import build_standin, dotnet_compiler
from toy import TOY

# The command turns collection off; the default would double the time of each run made in-process.
gc.set_threshold(200_000, 50, 100)


def chromium():
    names = (os.environ.get("CHROMIUM", "chromium"), "chromium-browser", "google-chrome")
    return next(filter(None, map(shutil.which, names)), None)


TOOLS = {
    "bridge": lambda: importlib.util.find_spec("pythonnet") and dotnet_compiler(),
    "router": lambda: importlib.util.find_spec("onnxruntime"),
    "browser": chromium,
    "actionlint": lambda: shutil.which("actionlint"),
}


def pytest_collection_modifyitems(config, items):
    """Slow tests and those for another system are deselected: a skip means a missing tool."""

    def is_wanted(item):
        is_here = all(sys.platform in mark.args for mark in item.iter_markers("platforms"))
        return is_here and (config.getoption("slow") or not item.get_closest_marker("slow"))

    config.hook.pytest_deselected(items=[item for item in items if not is_wanted(item)])
    items[:] = filter(is_wanted, items)


def pytest_runtest_setup(item):
    for mark, find in TOOLS.items():
        if item.get_closest_marker(mark) and not find():
            required = mark in item.config.getoption("require").split(",")
            (pytest.fail if required else pytest.skip)(f"the tools for '{mark}' are not installed")


@pytest.fixture(autouse=True)
def plain_environment(monkeypatch):
    for name in ("GITHUB_ACTIONS", "GITHUB_WORKSPACE", "FORCE_COLOR", "PYTEST_ADDOPTS"):
        monkeypatch.delenv(name, raising=False)
    monkeypatch.setenv("COLUMNS", "80")
    monkeypatch.setenv("GA_CONFORMANCE_TRACEBACK", "1")


class Run(NamedTuple):
    status: int
    out: str
    err: str
    report: dict | None

    @property
    def words(self):
        """Everything printed, unwrapped."""
        return " ".join((self.out + self.err).split())


@pytest.fixture
def cli(capsys, tmp_path, monkeypatch, offered):
    """Run the command in an empty folder; with `report`, read its JSON report too."""
    monkeypatch.chdir(tmp_path)

    def opener(suite, name, options):
        return offered.get(name) or open_implementation(suite, name, options)

    def run(*arguments, report=False, suite=SUITE):
        file = tmp_path / "last-report.json"
        status = run_command([*map(str, arguments), *["--json", str(file)] * report], suite, opener)
        out, err = capsys.readouterr()
        return Run(status, out, err, json.loads(file.read_bytes()) if report else None)

    return run


@pytest.fixture
def offered():
    return {}


@pytest.fixture
def offer(offered):
    """Make implementations of this process known to the command, each under a name."""

    def offer_them(**implementations):
        for name, implementation in implementations.items():
            implementation.name = name
        offered.update(implementations)

    return offer_them


@pytest.fixture
def toy(cli, offer, offered):
    """Run the command on the toy suite. An implementation may stand in place of its name."""

    def named(word):
        if isinstance(word, Implementation):
            offer(**{f"toy{len(offered)}": word})
            return word.name
        return word

    def run(command, *arguments, suite=TOY):
        return cli(
            command,
            *map(named, arguments),
            report=command in ("check", "diff", "tickets"),
            suite=suite,
        )

    return run


@pytest.fixture
def accepted(tmp_path):
    """The gate after accepting an implementation, by way of the files."""

    def accept(implementation, reason="", gate=None, chosen=None, vouch=()):
        found = examined(implementation, gate, chosen)
        write_baseline(
            tmp_path / "accepted.yaml", accepted_baseline(found, Decision(reason, vouch))
        )
        suite = found.gate.suite
        return Gate(suite, read_baseline(suite, tmp_path / "accepted.yaml"))

    return accept


@pytest.fixture
def write(tmp_path):
    def write_file(name, content):
        path = tmp_path / name
        path.parent.mkdir(parents=True, exist_ok=True)
        path.write_bytes(content if isinstance(content, bytes) else content.encode())
        return path

    return write_file


@pytest.fixture
def ollama(monkeypatch):
    with serving() as server:
        monkeypatch.setenv("OLLAMA_HOST", server.address)
        yield server


@pytest.fixture(scope="session")
def standin(tmp_path_factory):
    return build_standin(tmp_path_factory.mktemp("stand-in é"))


@pytest.fixture(scope="session")
def browser():
    from playwright.sync_api import sync_playwright

    with sync_playwright() as playwright:
        flags = ["--disable-background-networking", "--disable-component-update", "--disable-quic"]
        yield playwright.chromium.launch(executable_path=chromium(), args=flags)


@pytest.fixture
def show(browser, tmp_path):
    """Open a result, or the r.html that a command wrote. The page may not complain or call out."""
    contexts, trouble, file = [], [], tmp_path / "r.html"

    def open_page(made=None, view="", width=1280, is_whole=True, **options):
        if made:
            file.write_bytes("".join(html_report.render(made)).encode(errors="backslashreplace"))
        contexts.append(browser.new_context(viewport={"width": width, "height": 900}, **options))
        page = contexts[-1].new_page()
        page.on("console", lambda message: trouble.append(message.text))
        page.on("pageerror", lambda error: trouble.append(error))
        page.on("dialog", lambda dialog: trouble.append(dialog))
        page.on("request", lambda r: r.url.startswith(("file:", "data:")) or trouble.append(r.url))
        page.goto(file.as_uri() + view)
        if is_whole:
            page.wait_for_selector("[data-ready]")
        return page

    yield open_page
    for context in contexts:
        context.close()
    assert not trouble
