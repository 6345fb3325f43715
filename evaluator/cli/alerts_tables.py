"""Baselines as a table for a terminal."""

from collections.abc import Sequence

from rich.table import Table

from evaluator.cli.console import out
from evaluator.model import BaselineStatus
from evaluator.model.text import one_line


def print_baselines(baselines: Sequence[BaselineStatus], *, with_ids: bool = True) -> None:
    if not baselines:
        out.print("There is no baseline yet. A drop rule starts one with its first score.")
        return
    table = Table(box=None, pad_edge=False)
    if with_ids:
        table.add_column("baseline", no_wrap=True)
    for heading in ("rule and metric", "stage", "mean", "bound"):
        table.add_column(heading, overflow="fold")
    for each in baselines:
        name = " ".join(
            [each.name, each.metric, *(f"{label}={value}" for label, value in each.group.items())]
        )
        stage = each.stage if each.stage == "learned" else f"{each.stage} {each.count}/{each.needed}"
        levels = ("-" if level is None else f"{level:.2f}" for level in (each.mean, each.bound))
        table.add_row(*[each.series] * with_ids, one_line(name), stage, *levels)
    out.print(table)
