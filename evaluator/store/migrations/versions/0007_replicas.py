"""Replicas, and what they need to know about a trace."""

revision = "0007"
down_revision = "0006"


def upgrade() -> None:
    pass
