"""The report as JUnit XML: a test case for each spec row, or for each cause over a space."""

from collections import defaultdict
from collections.abc import Iterator, Sequence
from xml.etree import ElementTree as ET

from ga_conformance.files import display_path
from ga_conformance.reports import summary
from ga_conformance.text import visible
from ga_conformance.verdicts.result import Finding, Result, Verdict

_EXAMPLES = 20


def _mark(case: ET.Element, tag: str, lines: Sequence[str]) -> None:
    mark = ET.SubElement(case, tag, message=visible(lines[0]))
    mark.text = "\n".join(map(visible, lines))


def _add_case(
    suite: ET.Element, name: str, findings: Sequence[Finding], result: Result
) -> ET.Element:
    case = ET.SubElement(suite, "testcase", classname=suite.attrib["name"], name=visible(name))
    red = [finding for finding in findings if finding.red]
    if red:
        tag = "error" if any(f.verdict is Verdict.ERROR for f in red) else "failure"
        _mark(case, tag, [summary.sentence(result, finding) for finding in red[:_EXAMPLES]])
    elif findings and all(finding.verdict is Verdict.SKIPPED for finding in findings):
        _mark(case, "skipped", [findings[0].note])
    return case


def _count(element: ET.Element) -> None:
    for attribute, tag in (("failures", "failure"), ("errors", "error"), ("skipped", "skipped")):
        element.set(attribute, str(len(element.findall(f".//{tag}"))))
    element.set("tests", str(len(element.findall(".//testcase"))))


def render(result: Result) -> Iterator[str]:
    root = ET.Element("testsuites", name=visible(f"{result.command} {summary.who(result)}"))
    run = ET.SubElement(root, "testsuite", name="run")
    whole = _add_case(run, "the run is sound and the baseline is current", [], result)
    if result.problems or not result.compared:
        _mark(whole, "error", [summary.conclusion(result), *result.problems])
    elif result.stale:
        _mark(whole, "failure", result.stale)
    if result.space == "specs":
        suites: dict[str, dict[str, list[Finding]]] = defaultdict(lambda: defaultdict(list))
        for finding in result.findings:
            suites[finding.row.partition("/")[0]][finding.row].append(finding)
        for name, rows in suites.items():
            suite = ET.SubElement(root, "testsuite", name=visible(name))
            for row, findings in rows.items():
                case = _add_case(suite, row, findings, result)
                if findings[0].path:
                    case.set("file", visible(display_path(findings[0].path)))
                    case.set("line", str(findings[0].line))
    else:
        for group in summary.groups(result):
            _add_case(run, group.title, group.findings, result)
    for element in (root, *root):
        _count(element)
    ET.indent(root)
    yield '<?xml version="1.0" encoding="utf-8"?>\n' + ET.tostring(root, "unicode") + "\n"
