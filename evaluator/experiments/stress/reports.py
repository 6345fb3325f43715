"""A stress test as rows, Markdown and JUnit XML. The target's text stays text in each."""

from collections.abc import Iterator
from itertools import chain, zip_longest

from junitparser import Error, Failure, Skipped, TestCase, TestSuite

from evaluator.experiments.runs.reports import (
    STANDINGS,
    junit_document,
    junit_suite,
    markdown_code,
    markdown_details,
    markdown_table,
)
from evaluator.experiments.stress.outcome import CaseCounts, CaseResult, StressReport, SuiteResult
from evaluator.text import one_line

# A comment on a pull request has room for about this many from each suite.
_MOST_IN_MARKDOWN = 10


def headline(report: StressReport) -> str:
    if failed := sum(not check.passed for check in report.checks):
        return f"Failed {failed} of {len(report.checks)} checks"
    total = CaseCounts.of([case for suite in report.suites for case in suite.cases])
    cases = f"{total.passed} of {total.cases} cases passed"
    return f"Passed every check, and {cases}" if report.checks else cases


def suite_rows(report: StressReport) -> list[list[str]]:
    """Returns a table with its headings first. A suite also has a row for each kind of case and each standing."""
    rows = [["suite", "pass rate", "passed", "failed", "errors", "observed"]]
    for suite in report.suites:
        rows.append([suite.name, "not run", *"---", ""] if suite.not_run else _row(suite.name, suite.total))
        if len(kinds := suite.kinds) > 1:
            rows += [_row(f"{suite.name}.{kind}", counts) for kind, counts in kinds.items()]
        rows += [_row(f"{suite.name}, {STANDINGS[each]}", counts) for each, counts in suite.standings.items()]
    return rows


def note_lines(report: StressReport) -> Iterator[str]:
    for suite in report.suites:
        if suite.not_run:
            yield f"{suite.name} did not run. {suite.not_run}"
        yield from (f"{suite.name}: {note}" for note in suite.notes)


def varied_faults(suite: SuiteResult, most: int) -> list[CaseResult]:
    """Picks failed cases, alternating between the kinds so that a short list shows each."""
    by_kind = [[case for case in suite.faults if case.kind == kind] for kind in suite.kinds]
    return list(filter(None, chain.from_iterable(zip_longest(*by_kind))))[:most]


def exchange_lines(case: CaseResult) -> Iterator[tuple[str, str]]:
    for turn in case.exchanges:
        yield "Asked", turn.user_input
        if turn.response:
            yield "Answer", turn.response


def markdown(report: StressReport) -> str:
    failed = [
        f"- **{markdown_code(check.name)}**: {markdown_code(check.detail)}"
        for check in report.checks
        if not check.passed
    ]
    blocks = [
        f"### {headline(report)}: stress test of {markdown_code(report.target)}",
        markdown_table(suite_rows(report)),
        *(["Failed checks:", "\n".join(failed)] if failed else []),
        *map(markdown_code, note_lines(report)),
        *map(_faults_in_markdown, report.suites),
    ]
    return "\n\n".join(filter(None, blocks)) + "\n"


def junit_xml(report: StressReport) -> str:
    """The checks as `compare` writes them, and then a test for every case."""
    checks = [junit_suite("stress", report.checks)] if report.checks else []
    return junit_document([*checks, *map(_junit_cases, report.suites)])


def _row(name: str, counts: CaseCounts) -> list[str]:
    observed = ", ".join(
        f"{fact.replace('_', ' ')} {f'{held} of {known}' if known else 'unknown'}"
        for fact, (held, known) in counts.observed.items()
    )
    return [
        name,
        f"{counts.pass_rate or 0:.3f}",
        *map(str, (counts.passed, counts.failed, counts.errors)),
        observed,
    ]


def _faults_in_markdown(suite: SuiteResult) -> str:
    shown = varied_faults(suite, _MOST_IN_MARKDOWN)
    entries = [
        "\n".join(
            [
                f"- **{case.state}** {markdown_code(case.id, 100)}: {markdown_code(case.detail, 250)}",
                *(f"  - {label}: {markdown_code(text, 250)}" for label, text in exchange_lines(case)),
            ]
        )
        for case in shown
    ]
    return markdown_details(
        f"{suite.name}: {len(shown)} of {len(suite.faults)} cases that did not pass", entries
    )


def _junit_cases(suite: SuiteResult) -> TestSuite:
    tests = TestSuite(suite.name)
    if suite.not_run:
        tests.append(test := TestCase(suite.name, f"stress.{suite.name}"))
        test.result = [Skipped(suite.not_run)]
    for case in suite.cases:
        tests.append(test := TestCase(one_line(case.id), f"stress.{suite.name}.{case.kind}"))
        if case.state != "passed":
            test.result = [fault := (Failure if case.state == "failed" else Error)(one_line(case.detail))]
            fault.text = "\n".join(f"{label}: {one_line(text)}" for label, text in exchange_lines(case))
    return tests
