"""A comparison, and any gate's checks, for a terminal."""

from collections.abc import Iterable

from rich.console import Console
from rich.table import Table
from rich.text import Text

from evaluator.experiments import reports
from evaluator.experiments.checks import Check
from evaluator.experiments.outcome import Change, Comparison
from evaluator.model.text import one_line

_STYLES = {"worse": "bold red", "better": "bold green"}
_NUMBERS = {"base", "candidate", "change", "items", "scored", "failed"}


def print_comparison(console: Console, comparison: Comparison) -> None:
    title = f"{comparison.candidate} against {comparison.base}: {comparison.paired} of {comparison.items} items paired"
    console.print(
        one_line(f"{title}. {reports.standing_line(comparison)}" if comparison.standings else title) + "\n",
        soft_wrap=True,
    )
    print_rows(console, reports.metric_rows(comparison))
    for rows in reports.standing_tables(comparison):
        print_rows(console, rows)
    print_rows(console, reports.category_rows(comparison))
    if moved := [change for change in comparison.metrics if reports.movers(change)]:
        # One score gets its items' questions. All of them would fill several screens.
        lead = min(moved, key=lambda change: (change.verdict != "worse", change.metric != "overall"))
        print_rows(console, reports.mover_rows(lead))
        rows = [[change.metric, *_briefly(change)] for change in moved if change is not lead]
        print_rows(console, [["score", "moved most", "", ""], *rows] if rows else [])
    for line in (*reports.unpaired_lines(comparison), *comparison.notes):
        console.print(one_line(line), soft_wrap=True)
    print_checks(console, [check for check in comparison.checks if not check.passed])
    verdict = Text(reports.headline(comparison) + ".", "bold green" if comparison.passed else "bold red")
    console.print(verdict, comparison.advice or "", soft_wrap=True)


def _briefly(change: Change) -> list[str]:
    return [
        f"{mover.candidate - mover.base:+.2f} {one_line(mover.id, 28)}" for mover in reports.movers(change, 3)
    ]


def print_checks(console: Console, checks: Iterable[Check]) -> None:
    for check in checks:
        mark = Text("ok  ", "green") if check.passed else Text("FAIL", "bold red")
        console.print(mark, one_line(f"{check.name}: {check.detail}"), soft_wrap=True)


def print_rows(console: Console, rows: list[list[str]]) -> None:
    """The first row holds the headings. A CI log has no width, so nothing is cut to fit one."""
    if not rows:
        return
    table = Table(box=None, pad_edge=False)
    for heading in rows[0]:
        table.add_column(
            one_line(heading), justify="right" if heading in _NUMBERS else "left", overflow="fold"
        )
    for row in rows[1:]:
        table.add_row(*(Text(one_line(cell, 70), _STYLES.get(cell, "")) for cell in row))
    if not console.is_terminal:
        console = Console(file=console.file, width=240, markup=False, highlight=False, emoji=False)
    console.print(table)
    console.print()
