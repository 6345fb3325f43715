"""A calibration report for a terminal."""

from rich.console import Console
from rich.table import Table

from evaluator.model.text import one_line
from evaluator.pipeline.calibration.report import Report
from evaluator.stats.bias import Bias
from evaluator.stats.interval import CONFIDENCE, Interval

_INTERVAL = f"{CONFIDENCE:.0%} interval"


def print_report(console: Console, report: Report) -> None:
    counts = f"{report.scores:,} scores, {report.labels:,} with a label"
    console.print(one_line(f"{report.metric}: {counts}. Version: {report.version or 'none'}"), soft_wrap=True)
    blocks = [
        *_means(report),
        *_agreement(report),
        *_bias("answer length", report.bias_by_length, report),
        *_bias("position of the evidence", report.bias_by_position, report),
        "\n".join(f"Warning: {one_line(warning)}" for warning in report.warnings),
    ]
    for block in filter(None, blocks):
        console.print()
        console.print(block, soft_wrap=isinstance(block, str))


def _means(report: Report) -> list[Table]:
    if report.raw_mean is None:
        return []
    table = _table("Mean", "", _INTERVAL)
    table.add_row("the judge's scores", f"{report.raw_mean:.3f}")
    if report.estimate:
        table.add_row("calibrated (PPI++)", *_cells(report.estimate.calibrated))
        table.add_row("labels alone", *_cells(report.estimate.labels_only))
    return [table]


def _agreement(report: Report) -> list[Table | str]:
    if report.leniency is None:
        return []
    table, lines = _table("Agreement", "", _INTERVAL), []
    if found := report.agreement:
        table.add_row("accuracy", *_cells(found.accuracy))
        table.add_row("balanced accuracy", *_cells(found.balanced_accuracy))
        table.add_row("kappa", *_cells(found.kappa))
        table.add_row("AUROC", *_cells(found.auroc))
        cells = found.confusion
        lines.append(
            f"With yes from {report.threshold:g} on, the judge agrees with {cells.both_yes:,} of people's "
            f"{cells.both_yes + cells.only_people_yes:,} yeses, and {cells.both_no:,} of their "
            f"{cells.both_no + cells.only_judge_yes:,} noes."
        )
    table.add_row("leniency", *_cells(report.leniency, "+"))
    if report.leniency.low > 0 or report.leniency.high < 0:
        lines.append(f"The judge is {'more lenient' if report.leniency.low > 0 else 'stricter'} than people.")
    if (annotators := report.annotators).shared:
        lines.append(
            f"Annotators agree on {annotators.unanimous:,} of the {annotators.shared:,} traces that several labelled."
        )
    return [table, "\n".join(lines)]


def _bias(trait: str, bias: Bias | None, report: Report) -> list[Table | str]:
    if bias is None:
        return [f"By {trait}: there are no groups to compare."] if report.estimate else []
    table = _table(f"By {trait}", "labels", "judge", "people", "leniency", _INTERVAL)
    for group in bias.groups:
        means = (f"{group.judge:.3f}", f"{group.people:.3f}")
        table.add_row(group.name, f"{group.labels:,}", *means, *_cells(group.leniency, "+"))
    finding = "differs" if bias.p_value < 1 - CONFIDENCE else "shows no clear difference"
    table.caption = f"Leniency {finding} by {trait} (p = {bias.p_value:.2g})."
    return [table]


def _table(title: str, *headings: str) -> Table:
    table = Table(box=None, pad_edge=False, caption_justify="left", caption_style="none")
    table.add_column(title, min_width=18, overflow="fold")
    for heading in headings:
        table.add_column(heading, justify="right", no_wrap=True)
    return table


def _cells(interval: Interval | None, sign: str = "") -> tuple[str, str]:
    if interval is None:
        return "-", ""
    value, low, high = (f"{number:{sign}z.3f}" for number in (interval.value, interval.low, interval.high))
    return value, f"{low} to {high}"
