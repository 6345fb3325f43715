"""What `--format`, `--output`, `--min` and `--max` do, for the commands that share them."""

import sys
from collections.abc import Callable, Iterable, Sequence
from contextlib import ExitStack
from pathlib import Path
from typing import TextIO

import typer
from rich.console import Console

from evaluator.cli.console import json_line
from evaluator.cli.tables import print_checks
from evaluator.errors import PermanentError
from evaluator.experiments.runs.gate import parse_limits, require_known
from evaluator.experiments.runs.results import Results
from evaluator.experiments.runs.run import Run, Trial
from evaluator.files.results import ResultCsv
from evaluator.model import Result
from evaluator.scoring.metrics import Metric

_REPORT_FORMATS = {".json": "json", ".md": "markdown", ".xml": "junit"}


class Limits:
    def __init__(self, minimums: list[str] | None, maximums: list[str] | None, max_missing: float) -> None:
        self._limits, self._max_missing = parse_limits(minimums, maximums), max_missing

    def require_among(self, metrics: Sequence[Metric]) -> None:
        """Called before the work starts, so that a misspelt score costs nothing."""
        require_known([limit.metric for limit in self._limits], [metric.name for metric in metrics])

    def enforce(self, console: Console, results: Results) -> None:
        checks = [limit.check(results, self._max_missing) for limit in self._limits]
        print_checks(console, checks)
        if not all(check.passed for check in checks):
            raise typer.Exit(1)


def check_output(output: Path | None, source: Path) -> None:
    if output and output.suffix.lower() not in (".csv", ".jsonl"):
        raise PermanentError(f"--output {output} must end in .csv or .jsonl.")
    if output and output.exists() and source.exists() and output.samefile(source):
        raise PermanentError(f"--output {output} is the file being read. Choose another name.")
    if output and not output.parent.is_dir():
        raise PermanentError(f"Cannot write {output}: there is no folder {output.parent}.")


def open_output(path: Path) -> TextIO:
    try:
        # Excel takes a CSV file for UTF-8 only if it has a byte order mark.
        return path.open("w", encoding="utf-8-sig" if path.suffix.lower() == ".csv" else "utf-8", newline="")
    except OSError as error:
        raise PermanentError(f"Cannot write {path}: {error.strerror}.") from None


def write_trials(run: Run, trials: list[Trial], form: str, output: Path | None) -> None:
    with ExitStack() as stack:
        streams = [] if form == "table" else [(form, sys.stdout)]
        if output:
            streams.append((output.suffix.lower()[1:], stack.enter_context(open_output(output))))
        has_synthetic = any(trial.item.synthetic for trial in trials)
        for kind, stream in streams:
            extra_columns = ["standing"] if has_synthetic else []
            table = ResultCsv(stream, list(run.versions.metrics), extra_columns) if kind == "csv" else None
            for trial in trials:
                if table:
                    result = trial.result or _no_result(run, trial)
                    extra = [trial.item.standing] if has_synthetic else []
                    table.write(trial.sample(), result, *extra)
                else:
                    print(json_line(trial.line(), stream), file=stream)


def _no_result(run: Run, trial: Trial) -> Result:
    return Result(id=trial.item.id, scores={}, unscored={"all": trial.line()["error"]}, versions=run.versions)


def check_report_files(outputs: Iterable[Path], inputs: Sequence[Path], verb: str = "read") -> None:
    """Called before the work starts, so that a wrong path does not waste it."""
    for path in outputs:
        if path.suffix.lower() not in _REPORT_FORMATS:
            raise PermanentError(f"--output {path} must end in .json, .md or .xml.")
        if path.resolve() in [each.resolve() for each in inputs]:
            raise PermanentError(f"--output {path} is one of the files being {verb}. Choose another name.")
        if not path.parent.is_dir():
            raise PermanentError(f"Cannot write {path}: there is no folder {path.parent}.")


def write_report_files(outputs: Iterable[Path], render: Callable[[str], str]) -> None:
    for path in outputs:
        try:
            path.write_text(render(_REPORT_FORMATS[path.suffix.lower()]), encoding="utf-8")
        except OSError as error:
            raise PermanentError(f"Cannot write {path}: {error.strerror}.") from None
