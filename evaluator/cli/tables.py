"""Results as tables for a terminal."""

from collections import Counter
from collections.abc import Iterable
from statistics import fmean, median

from rich.console import Console
from rich.table import Table
from rich.text import Text

from evaluator.experiments.runs import reports
from evaluator.experiments.runs.gate import Check
from evaluator.experiments.runs.results import Results
from evaluator.experiments.runs.run import Run, Trial
from evaluator.model import Result, Usage
from evaluator.scoring.metrics.diagnosis import ADVICE
from evaluator.text import one_line

# When there are too many scores for one table, it shows these. The summary has them all.
_LEADING = (
    "faithfulness",
    "context_sufficiency",
    "context_recall",
    "answer_correctness",
    "answer_relevancy",
    "overall",
)
_MOST_COLUMNS = 6
_MOST_RECORDS = 40

_STYLES = {"worse": "bold red", "better": "bold green"}
_NUMBERS = {"base", "candidate", "change", "items", "scored", "failed"}


def print_records(console: Console, results: list[Result], names: list[str]) -> None:
    given = [name for name in names if any(name in result.scores for result in results)]
    shown = given if len(given) <= _MOST_COLUMNS else [name for name in _LEADING if name in given]
    listed = results
    if len(results) > _MOST_RECORDS:
        unhealthy = (result for result in results if result.diagnosis != ["healthy"])
        listed = sorted(unhealthy, key=lambda result: result.diagnosis == ["unclear"])[:_MOST_RECORDS]
    table = Table(box=None, pad_edge=False, padding=(0, 1, 0, 0))
    table.add_column("id", overflow="fold")
    for name in shown:
        table.add_column(one_line(name).replace("_", "\n", 1), justify="right", no_wrap=True)
    table.add_column("diagnosis", overflow="fold")
    for result in listed:
        cells = (f"{result.scores[name]:.2f}" if name in result.scores else "-" for name in shown)
        table.add_row(
            one_line(result.id, 40),
            *cells,
            "\n".join(result.diagnosis) or ("failed" if result.has_failed else ""),
        )
    console.print(table)
    if len(listed) < len(results):
        console.print(
            f"{len(results) - len(listed)} records are not listed, the healthy ones first. --output has them all."
        )
    console.print()
    failed = [(result.id, claim) for result in listed for claim in result.claims if claim.has_failed]
    for record_id, claim in failed:
        console.print(
            f"{one_line(record_id, 40)}: {claim.verdict}: {one_line(claim.text, 200)}", soft_wrap=True
        )
    flagged = [result for result in results if result.scores.get("context_injection")]
    for result in flagged[:_MOST_RECORDS]:
        for line in result.explanations["context_injection"].splitlines():
            console.print(f"{one_line(result.id, 40)}: injection: {one_line(line, 400)}", soft_wrap=True)
    if failed or flagged:
        console.print()


def print_summary(console: Console, results: list[Result], names: list[str]) -> None:
    table = Table(box=None, pad_edge=False)
    table.add_column("score", no_wrap=True)
    for heading in ("mean", "scored", "failed"):
        table.add_column(heading, justify="right")
    table.add_column("unscored", overflow="fold")
    experimental = {name for result in results for name in result.experimental}
    for name in names:
        values = [result.scores[name] for result in results if name in result.scores]
        reasons = Counter(result.unscored[name] for result in results if name in result.unscored)
        if not (values or reasons):
            continue
        table.add_row(
            f"{name}*" if name in experimental else name,
            f"{fmean(values):.2f}" if values else "-",
            str(len(values)),
            str(sum(name in result.errors for result in results)),
            ", ".join(f"{count} {reason}" for reason, count in reasons.most_common()),
        )
    console.print(table)
    lines = ["* experimental with this judge"] if experimental else []
    diagnoses = Counter(label for result in results for label in result.diagnosis)
    lines += [f"{count} {label}: {ADVICE[label]}" for label, count in diagnoses.most_common()]
    verdicts = Counter(claim.verdict for result in results for claim in result.claims)
    if uncertain := verdicts["uncertain"]:
        lines.append(f"The judge decided {verdicts.total() - uncertain} of {verdicts.total()} claims.")
    errors = Counter(error for result in results for error in set(result.errors.values()))
    lines += [f"{count} failed: {one_line(error)}" for error, count in errors.most_common(3)]
    usage = Usage()
    for result in results:
        usage.add(result.usage)
    if usage.calls or usage.saved_replies:
        cost = f", cost {usage.cost:.4f}" if usage.cost else ""
        tokens = usage.prompt_tokens + usage.completion_tokens
        lines.append(
            f"{usage.calls} calls, {tokens:,} tokens{cost}; {usage.saved_replies} saved replies reused."
        )
    console.print("\n" + "\n".join(lines), soft_wrap=True)


def print_run(console: Console, run: Run, trials: list[Trial]) -> None:
    exchanges = [trial.exchange for trial in trials if trial.exchange]
    answered = [exchange for exchange in exchanges if exchange.error is None]
    pace = f", in {median(exchange.seconds for exchange in answered):.2f} s at the median" if answered else ""
    console.print(f"{run.name}: {len(answered)} of {run.items} items answered{pace}.\n", soft_wrap=True)
    if results := [trial.result for trial in trials if trial.result]:
        print_summary(console, results, list(run.versions.metrics))
    _print_standings(console, Results.of_trials(run.name, trials))
    if warning := reports.chunk_id_warning(trials):
        console.print(one_line(warning), soft_wrap=True)
    for error, count in Counter(exchange.error for exchange in exchanges if exchange.error).most_common(3):
        console.print(f"{count} not answered: {one_line(error)}", soft_wrap=True)
    if unknown := sum(exchange.retrieved is None for exchange in answered):
        console.print(
            f"{unknown} without known chunks: neither the reply nor a trace gave them. Return them as "
            "`retrieved_contexts`, set --contexts-path, or have the app export its traces here or to Langfuse.",
            soft_wrap=True,
        )


def _print_standings(console: Console, results: Results) -> None:
    parts = results.standings()
    titles = [f"{part.items} {reports.STANDINGS[standing]}" for standing, part in parts.items()]
    if len(parts) == 1:
        console.print(f"Items: {titles[0]}.")
    elif parts:
        rows = [
            [name, *(f"{part.means[name]:.2f}" if name in part.means else "-" for part in parts.values())]
            for name in results.metrics
        ]
        console.print()
        print_rows(console, [["score", *titles], *rows])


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
