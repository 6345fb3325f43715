"""The options with which a command becomes a gate."""

from typing import Annotated

import typer

Minimums = Annotated[
    list[str] | None,
    typer.Option(
        "--min", metavar="SCORE=X", help="Exit 1 if the mean is lower, as in faithfulness=0.85. Repeatable."
    ),
]
Maximums = Annotated[
    list[str] | None,
    typer.Option(
        "--max", metavar="SCORE=X", help="The same for hallucination and refusal, where lower is better."
    ),
]
MaxMissing = Annotated[
    float, typer.Option(min=0, max=1, help="The share of items that may be missing or unscored in a gate.")
]
MetricNames = Annotated[str | None, typer.Option(help="Names, separated by commas.", show_default="all")]


ApprovedOnly = Annotated[
    bool, typer.Option("--approved-only", help="Leave out synthetic items that no person has approved.")
]


def split_names(names: str | None) -> list[str]:
    return [name.strip() for name in (names or "").split(",") if name.strip()]
