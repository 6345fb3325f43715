"""`--min` and `--max`, for the commands that score."""

from collections.abc import Sequence

import typer
from rich.console import Console

from evaluator.cli.compare_tables import print_checks
from evaluator.experiments.checks import parse_limits, require_known
from evaluator.experiments.lines import Results
from evaluator.metrics import Metric


class Limits:
    def __init__(self, minimums: list[str] | None, maximums: list[str] | None, max_missing: float) -> None:
        self._limits, self._max_missing = parse_limits(minimums, maximums), max_missing

    def require_among(self, metrics: Sequence[Metric]) -> None:
        """Before any work is paid for."""
        require_known([limit.metric for limit in self._limits], [metric.name for metric in metrics])

    def enforce(self, console: Console, results: Results) -> None:
        checks = [limit.check(results, self._max_missing) for limit in self._limits]
        print_checks(console, checks)
        if not all(check.passed for check in checks):
            raise typer.Exit(1)
