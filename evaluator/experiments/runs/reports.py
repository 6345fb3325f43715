"""A comparison as Markdown, and any gate's checks as JUnit XML. Users' text stays text in both."""

import io
import re
from collections.abc import Sequence

from junitparser import Failure, JUnitXml, SystemOut, TestCase, TestSuite

from evaluator.experiments.runs.gate import Check
from evaluator.experiments.runs.outcome import Change, Comparison, Group, Mover
from evaluator.experiments.runs.run import Trial
from evaluator.model.item import Standing
from evaluator.text import one_line

STANDINGS: dict[Standing, str] = {
    "approved": "approved",
    "synthetic": "synthetic (model-labelled)",
    "other": "not generated",
}
MOVERS = 5
_MOST_UNPAIRED = 10


def headline(comparison: Comparison) -> str:
    failed = sum(not check.passed for check in comparison.checks)
    return f"Failed {failed} of {len(comparison.checks)} checks" if failed else "Passed"


def metric_rows(comparison: Comparison) -> list[list[str]]:
    """Returns the table of changes, with its headings as the first row."""
    return _change_rows("score", comparison.metrics, comparison.confidence)


def standing_tables(comparison: Comparison) -> list[list[list[str]]]:
    """Returns a table of changes without verdicts for each standing, or no table if all items have the same one."""
    groups = comparison.standings if len(comparison.standings) > 1 else []
    return [
        [row[:-1] for row in _change_rows(standing_title(group), group.metrics, comparison.confidence)]
        for group in groups
    ]


def standing_title(group: Group) -> str:
    return f"{group.pairs} {STANDINGS[group.standing]}"


def standing_line(comparison: Comparison) -> str:
    return f"Items: {', '.join(map(standing_title, comparison.standings))}." if comparison.standings else ""


def standing_sentences(comparison: Comparison) -> list[str]:
    return [
        " ".join([f"{standing_title(group)}:", *(change.sentence() for change in group.metrics)])
        for group in comparison.standings
    ]


def _change_rows(title: str, changes: list[Change], confidence: float) -> list[list[str]]:
    rows = [
        [
            title,
            "base",
            "candidate",
            "change",
            f"{confidence * 100:g}% interval",
            "items",
            "verdict",
        ]
    ]
    for change in changes:
        means = ["-" if mean is None else f"{mean:.3f}" for mean in (change.base, change.candidate)]
        difference = "-" if change.difference is None else f"{change.difference:+.3f}"
        span = f"{change.interval[0]:+.3f} to {change.interval[1]:+.3f}" if change.interval else "-"
        rows.append([change.metric, *means, difference, span, str(change.pairs), change.verdict])
    return rows


def category_rows(comparison: Comparison) -> list[list[str]]:
    if not (categories := comparison.categories):
        return []
    rows = [
        [each.category, f"{each.base:.3f}", f"{each.candidate:.3f}", str(each.pairs)] for each in categories
    ]
    return [[f"{categories[0].metric} by category", "base", "candidate", "items"], *rows]


def movers(change: Change, most: int = MOVERS) -> list[Mover]:
    """The items that changed most. If the metric changed significantly, only those that changed in its direction."""
    either = sorted(
        [*change.worsened, *change.improved], key=lambda mover: -abs(mover.candidate - mover.base)
    )
    return {"worse": change.worsened, "better": change.improved}.get(change.verdict, either)[:most]


def mover_rows(change: Change) -> list[list[str]]:
    rows = [
        [mover.id, f"{mover.base:.2f}", f"{mover.candidate:.2f}", mover.user_input or ""]
        for mover in movers(change)
    ]
    return [[change.metric, "base", "candidate", "question"], *rows] if rows else []


def regression_line(comparison: Comparison) -> str:
    if not (count := len(comparison.regressions)):
        return ""
    return (
        f"Items that got worse on some score: {count}. The dashboard and --format json show each, "
        "with the chunks and claims of both sides."
    )


def unpaired_lines(comparison: Comparison) -> list[str]:
    lines = [f"{key}: {why}" for key, why in comparison.unpaired.items()]
    rest = len(lines) - _MOST_UNPAIRED
    return lines[:_MOST_UNPAIRED] + [f"{rest} more items are not compared."] * (rest > 0)


def markdown(comparison: Comparison) -> str:
    failed = [
        f"- **{markdown_code(check.name)}**: {markdown_code(check.detail)}"
        for check in comparison.checks
        if not check.passed
    ]
    moved = [
        markdown_table(mover_rows(change))
        for change in comparison.metrics
        if change.worsened or change.improved
    ]
    blocks = [
        f"### {headline(comparison)}: {markdown_code(comparison.candidate)} against {markdown_code(comparison.base)}",
        comparison.advice,
        standing_line(comparison),
        markdown_table(metric_rows(comparison)),
        *(["Failed checks:", "\n".join(failed)] if failed else []),
        *map(markdown_table, standing_tables(comparison)),
        markdown_table(category_rows(comparison)),
        markdown_details("Items that moved most", moved),
        markdown_details(
            "Items that are not compared", [f"- {markdown_code(line)}" for line in unpaired_lines(comparison)]
        ),
        regression_line(comparison),
        *map(markdown_code, comparison.notes),
    ]
    return "\n\n".join(filter(None, blocks)) + "\n"


def junit(suite: str, checks: Sequence[Check], advice: str | None = None, remarks: Sequence[str] = ()) -> str:
    tests = junit_suite(suite, checks, advice)
    if remarks:
        tests.append(SystemOut("\n".join(map(one_line, remarks))))
    return junit_document([tests])


def junit_suite(name: str, checks: Sequence[Check], advice: str | None = None) -> TestSuite:
    suite = TestSuite(one_line(name))
    for check in checks:
        case = TestCase(one_line(check.name), "evaluator")
        if check.passed:
            case.system_out = one_line(check.detail)
        else:
            case.result = [failure := Failure(one_line(check.detail))]
            failure.text = one_line(f"{check.detail} {advice or ''}")
        suite.append(case)
    return suite


def junit_document(suites: Sequence[TestSuite]) -> str:
    document = JUnitXml()
    document.extend(suites)
    document.update_statistics()
    document.write(stream := io.BytesIO(), pretty=True)
    # As ASCII, the document stays valid whatever encoding it is printed in.
    return stream.getvalue().decode().encode("ascii", "xmlcharrefreplace").decode()


def markdown_table(rows: list[list[str]]) -> str:
    if not rows:
        return ""
    lines = [
        "| " + " | ".join(markdown_code(cell, 160).replace("|", "\\|") for cell in row) + " |" for row in rows
    ]
    return "\n".join([lines[0], "|---" * len(rows[0]) + "|", *lines[1:]])


def markdown_details(summary: str, blocks: list[str]) -> str:
    return "\n\n".join([f"<details><summary>{summary}</summary>", *blocks, "</details>"]) if blocks else ""


def markdown_code(text: str, width: int = 1000) -> str:
    """Puts text that is not plain into a code span.

    With mere escaping, a code host would still link URLs and notify @names.
    """
    text = one_line(text, width)
    if re.fullmatch(r"(?:[^\W_]|(?<=[^\W_])_(?=[^\W_])|[ ,%()?'+-]|[.:](?![^\s\d]))*", text):
        return text
    # Some renderers would take a backslash for an escape of the bar after it.
    text = text.replace("\\|", "\\ |").replace("<", "‹").replace(">", "›")
    fence = "`" * (max(map(len, re.findall("`+", text)), default=0) + 1)
    return f"{fence} {text} {fence}"


def chunk_id_warning(trials: list[Trial]) -> str | None:
    """If the dataset and the retriever name chunks differently, ranking scores of 0 look like broken retrieval."""
    samples = [trial.sample() for trial in trials if not trial.item.should_refuse]
    wanted = [key for sample in samples for key in sample.reference_context_ids or ()]
    retrieved = [key for sample in samples for key in sample.retrieved_context_ids or () if key]
    if not (wanted and retrieved and set(wanted).isdisjoint(retrieved)):
        return None
    return (
        "Warning: no relevant chunk was retrieved for any item, so the ranking scores are 0. Unless retrieval is "
        f"broken, the set and the retriever name chunks differently: {wanted[0][:60]!r} and {retrieved[0][:60]!r}."
    )
