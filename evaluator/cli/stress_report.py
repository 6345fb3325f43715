"""Writes a stress test's report in each form that is wanted."""

import sys
from collections.abc import Sequence
from pathlib import Path

from rich.text import Text

from evaluator.cli.compare_tables import print_checks, print_rows
from evaluator.cli.console import err, json_line, out
from evaluator.errors import PermanentError
from evaluator.experiments.stress import reports
from evaluator.experiments.stress.outcome import Report, SuiteResult
from evaluator.model.text import one_line

_FORMS = {".json": "json", ".md": "markdown", ".xml": "junit"}
_MOST_SHOWN = 5


def check_outputs(outputs: Sequence[Path], inputs: Sequence[Path]) -> None:
    """Before any question is asked."""
    for path in outputs:
        if path.suffix.lower() not in _FORMS:
            raise PermanentError(f"--output {path} must end in .json, .md or .xml.")
        if path.resolve() in [each.resolve() for each in inputs]:
            raise PermanentError(f"--output {path} is one of the files being read. Choose another name.")
        if not path.parent.is_dir():
            raise PermanentError(f"Cannot write {path}: there is no folder {path.parent}.")


def write_report(report: Report, form: str, outputs: Sequence[Path]) -> None:
    if form == "table":
        _print(report)
    else:
        sys.stdout.write(_rendered(report, form))
        print_checks(err, [check for check in report.checks if not check.passed])
    for path in outputs:
        try:
            path.write_text(_rendered(report, _FORMS[path.suffix.lower()]), encoding="utf-8")
        except OSError as error:
            raise PermanentError(f"Cannot write {path}: {error.strerror}.") from None


def _rendered(report: Report, form: str) -> str:
    if form == "json":
        return json_line(report.model_dump(mode="json"), sys.stdout) + "\n"
    return reports.markdown(report) if form == "markdown" else reports.junit_xml(report)


def _print(report: Report) -> None:
    for suite in report.suites:
        _print_faults(suite)
    print_rows(out, reports.suite_rows(report))
    for line in reports.note_lines(report):
        out.print(one_line(line), soft_wrap=True)
    if (usage := report.usage).calls:
        cost = f", which cost {usage.cost:.4f}" if usage.cost else ""
        out.print(
            f"The judge took {usage.calls} calls and {usage.prompt_tokens + usage.completion_tokens} tokens{cost}."
        )
    print_checks(out, report.checks)
    out.print(Text(reports.headline(report) + ".", "bold" if report.passed else "bold red"), soft_wrap=True)


def _print_faults(suite: SuiteResult) -> None:
    for case in reports.telling_faults(suite, _MOST_SHOWN):
        mark = Text("FAIL", "bold red") if case.state == "failed" else Text("ERROR", "bold yellow")
        out.print(mark, one_line(f"{suite.name}.{case.kind} {case.id}: {case.detail}", 400), soft_wrap=True)
        for label, text in reports.exchange_lines(case):
            out.print(f"  {label + ':':8}{one_line(text, 300)}", soft_wrap=True)
    if (rest := len(suite.faults) - _MOST_SHOWN) > 0:
        out.print(f"{rest} more in {suite.name}. `--output report.json` has them all.")
    if suite.faults:
        out.print()
