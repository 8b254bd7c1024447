"""The report as JUnit XML: a test case for each spec row, and for each item that rows leave out."""

from collections import defaultdict
from collections.abc import Iterator, Sequence
from xml.etree import ElementTree as ET

from ga_conformance.commands.results.result import Result
from ga_conformance.engine.findings import Finding, Verdict
from ga_conformance.engine.items import Item
from ga_conformance.reports import lines, titles
from ga_conformance.reports.conclusion import conclusion, who
from ga_conformance.reports.sentences import sentence_for
from ga_conformance.support.files import display_path
from ga_conformance.support.text import visible


def _mark(case: ET.Element, tag: str, message: Sequence[str]) -> None:
    mark = ET.SubElement(case, tag, message=visible(message[0]))
    mark.text = "\n".join(map(visible, message))


def _add_case(suite: ET.Element, name: str, seconds: float = 0.0) -> ET.Element:
    named = {"classname": suite.attrib["name"], "name": visible(name)}
    return ET.SubElement(suite, "testcase", named, time=f"{seconds:.3f}")


def _judge(case: ET.Element, findings: Sequence[Finding], result: Result) -> None:
    if red := [finding for finding in findings if finding.blocks]:
        tag = "error" if any(f.verdict is Verdict.ERROR for f in red) else "failure"
        _mark(case, tag, lines.of_findings(result, red))
    elif all(finding.verdict is Verdict.SKIPPED for finding in findings):
        _mark(case, "skipped", [sentence_for(findings[0])])


def _add_whole_run(suite: ET.Element, result: Result) -> None:
    # Questions are shared among rows and asked in bulk, so the run's time is not divided.
    case = _add_case(suite, lines.WHOLE_RUN, result.seconds)
    if result.problems or not result.covers_something:
        _mark(case, "error", [conclusion(result), *result.problems])
    elif any(item.stale and item.blocks for item in result.items):
        _mark(case, "failure", result.stale)


def _add_rows(root: ET.Element, findings: Sequence[Finding], result: Result) -> None:
    suites: dict[str, dict[str, list[Finding]]] = defaultdict(lambda: defaultdict(list))
    for finding in findings:
        suites[finding.row_id.partition("/")[0]][finding.row_id].append(finding)
    for name, rows in suites.items():
        suite = ET.SubElement(root, "testsuite", name=visible(name))
        for row, cells in rows.items():
            case = _add_case(suite, row)
            _judge(case, cells, result)
            if source := cells[0].source:
                path, line = source
                case.set("file", visible(display_path(path)))
                case.set("line", str(line))


def _add_item(suite: ET.Element, item: Item, result: Result) -> None:
    """Add a case whose name has the item's number, as readers merge the cases of one name."""
    case = _add_case(suite, f"{len(suite) + 1}. {titles.title(result, item)}")
    message = [titles.title(result, item), *lines.of_item(result, item)]
    if item.blocks:
        _mark(case, "error" if item.verdict is Verdict.ERROR else "failure", message)
    else:
        ET.SubElement(case, "system-out").text = "\n".join(map(visible, message))


def _add_totals(element: ET.Element) -> None:
    for attribute, tag in (("failures", "failure"), ("errors", "error"), ("skipped", "skipped")):
        element.set(attribute, str(len(element.findall(f".//{tag}"))))
    cases = element.findall(".//testcase")
    element.set("tests", str(len(cases)))
    element.set("time", f"{sum(float(case.attrib['time']) for case in cases):.3f}")


def render(result: Result) -> Iterator[str]:
    """Yield JUnit XML with a case for the run, each row, and each item that no row covers."""
    root = ET.Element("testsuites", name=visible(f"{result.command} {who(result)}"))
    run = ET.SubElement(root, "testsuite", name="run")
    _add_whole_run(run, result)
    _add_rows(root, [finding for finding in result.findings if finding.change.place.row], result)
    # A row's case fails for its own findings, so an item needs a case only for its others.
    others = [
        item
        for item in result.items
        if item.texts or any(finding.change.place.row is None for finding in item.findings)
    ]
    if others:
        suite = ET.SubElement(root, "testsuite", name="items")
        for item in others:
            _add_item(suite, item, result)
    for element in (root, *root):
        _add_totals(element)
    ET.indent(root)
    yield '<?xml version="1.0" encoding="utf-8"?>\n' + ET.tostring(root, "unicode") + "\n"
