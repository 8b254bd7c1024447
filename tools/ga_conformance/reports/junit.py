"""The report as JUnit XML: a test case for each spec row, each other cause, and each edit."""

from collections import defaultdict
from collections.abc import Iterator, Sequence
from dataclasses import replace
from xml.etree import ElementTree as ET

from ga_conformance.reports import lines
from ga_conformance.reports.conclusion import conclusion, who
from ga_conformance.reports.items import Item, items_of
from ga_conformance.results.findings import Finding, Verdict
from ga_conformance.results.runs import Result
from ga_conformance.support.files import display_path
from ga_conformance.support.text import visible


def _mark(case: ET.Element, tag: str, message: Sequence[str]) -> None:
    mark = ET.SubElement(case, tag, message=visible(message[0]))
    mark.text = "\n".join(map(visible, message))


def _add_case(suite: ET.Element, name: str, seconds: float = 0.0) -> ET.Element:
    named = {"classname": suite.attrib["name"], "name": visible(name)}
    return ET.SubElement(suite, "testcase", named, time=f"{seconds:.3f}")


def _judge(case: ET.Element, findings: Sequence[Finding], result: Result) -> None:
    if red := [finding for finding in findings if finding.red]:
        tag = "error" if any(f.verdict is Verdict.ERROR for f in red) else "failure"
        _mark(case, tag, lines.of_findings(result, red))
    elif all(finding.verdict is Verdict.SKIPPED for finding in findings):
        _mark(case, "skipped", [findings[0].note])


def _add_whole_run(suite: ET.Element, result: Result) -> None:
    # Questions are shared among rows and asked in bulk, so the run's time is not divided.
    case = _add_case(suite, lines.WHOLE_RUN, result.seconds)
    if result.problems or not result.compared:
        _mark(case, "error", [conclusion(result), *result.problems])
    elif result.stale:
        _mark(case, "failure", result.stale)


def _add_rows(root: ET.Element, findings: Sequence[Finding], result: Result) -> None:
    suites: dict[str, dict[str, list[Finding]]] = defaultdict(lambda: defaultdict(list))
    for finding in findings:
        suites[finding.row.partition("/")[0]][finding.row].append(finding)
    for name, rows in suites.items():
        suite = ET.SubElement(root, "testsuite", name=visible(name))
        for row, cells in rows.items():
            case = _add_case(suite, row)
            _judge(case, cells, result)
            if cells[0].path:
                case.set("file", visible(display_path(cells[0].path)))
                case.set("line", str(cells[0].line))


def _add_edits(root: ET.Element, items: Sequence[Item]) -> None:
    suite = ET.SubElement(root, "testsuite", name="text")
    for number, item in enumerate(items, 1):  # readers merge cases of one name
        case = _add_case(suite, f"{number}. {item.title}")
        said = [line for edit in item.edits for line in lines.of_edit(edit)]
        if item.red:
            _mark(case, "failure", [item.title, *said])
        else:
            ET.SubElement(case, "system-out").text = "\n".join(map(visible, said))


def _add_totals(element: ET.Element) -> None:
    for attribute, tag in (("failures", "failure"), ("errors", "error"), ("skipped", "skipped")):
        element.set(attribute, str(len(element.findall(f".//{tag}"))))
    cases = element.findall(".//testcase")
    element.set("tests", str(len(cases)))
    element.set("time", f"{sum(float(case.attrib['time']) for case in cases):.3f}")


def render(result: Result) -> Iterator[str]:
    root = ET.Element("testsuites", name=visible(f"{result.command} {who(result)}"))
    run = ET.SubElement(root, "testsuite", name="run")
    _add_whole_run(run, result)
    of_rows: list[Finding] = []
    others: list[Finding] = []
    for finding in result.findings:
        (of_rows if finding.path and result.space == "specs" else others).append(finding)
    items = items_of(replace(result, findings=others))
    for item in (item for item in items if item.findings and not item.is_old):
        _judge(_add_case(run, item.title), item.findings, result)
    _add_rows(root, of_rows, result)
    if edited := [item for item in items if item.is_an_edit]:
        _add_edits(root, edited)
    for element in (root, *root):
        _add_totals(element)
    ET.indent(root)
    yield '<?xml version="1.0" encoding="utf-8"?>\n' + ET.tostring(root, "unicode") + "\n"
