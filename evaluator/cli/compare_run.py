"""Finds the two runs, and writes their comparison in each form that is wanted."""

import asyncio
import sys
from contextlib import closing
from pathlib import Path

from evaluator.cli.compare_tables import print_checks, print_comparison
from evaluator.cli.console import err, json_line, out
from evaluator.errors import PermanentError
from evaluator.experiments import reports
from evaluator.experiments.comparison import Gate, compare
from evaluator.experiments.lines import Results, read_results
from evaluator.experiments.outcome import Comparison
from evaluator.experiments.stored import stored_results
from evaluator.settings import load_settings
from evaluator.store import Database

_FORMS = {".json": "json", ".md": "markdown", ".xml": "junit"}


def run_compare(
    base: str, candidate: str, gate: Gate, form: str, outputs: list[Path], config: Path | None
) -> bool:
    for path in outputs:
        if path.suffix.lower() not in _FORMS:
            raise PermanentError(f"--output {path} must end in .json, .md or .xml.")
        if path.resolve() in (Path(base).resolve(), Path(candidate).resolve()):
            raise PermanentError(f"--output {path} is one of the files being compared. Choose another name.")
    comparison = compare(_results(base, config), _results(candidate, config), gate)
    for path in outputs:
        try:
            path.write_text(_rendered(comparison, _FORMS[path.suffix.lower()]), encoding="utf-8")
        except OSError as error:
            raise PermanentError(f"Cannot write {path}: {error.strerror}.") from None
    if form == "table":
        print_comparison(out, comparison)
    else:
        sys.stdout.write(_rendered(comparison, form))
        print_checks(err, [check for check in comparison.checks if not check.passed])
    return comparison.passed


def _results(given: str, config: Path | None) -> Results:
    path = Path(given)
    if given == "-" or (path.exists() and not path.is_dir()):
        return read_results(path)
    with closing(Database(load_settings(config).database_url)) as db:
        try:
            return asyncio.run(db.read(stored_results, given))
        except PermanentError:
            raise PermanentError(
                f"{given} is neither a file nor a run in {db.location}. `evaluator dataset runs` lists the runs."
            ) from None


def _rendered(comparison: Comparison, form: str) -> str:
    if form == "markdown":
        return reports.markdown(comparison)
    if form == "junit":
        suite = f"{comparison.candidate} against {comparison.base}"
        return reports.junit(
            suite, comparison.checks, comparison.advice, reports.standing_sentences(comparison)
        )
    return json_line(comparison.model_dump(mode="json"), sys.stdout) + "\n"
