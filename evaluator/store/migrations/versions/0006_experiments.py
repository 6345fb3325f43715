"""Ground truth, and the runs that put it to a live system."""

revision = "0006"
down_revision = "0005"


def upgrade() -> None:
    pass
