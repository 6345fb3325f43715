"""What pruning and forgetting need to find their rows."""

revision = "0008"
down_revision = "0007"


def upgrade() -> None:
    pass
