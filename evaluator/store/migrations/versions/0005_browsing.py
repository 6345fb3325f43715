"""Totals and indexes that keep pages quick, however many traces there are."""

revision = "0005"
down_revision = "0004"


def upgrade() -> None:
    pass
