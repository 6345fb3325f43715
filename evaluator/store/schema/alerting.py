"""What the alert rules remember."""

import sqlalchemy as sa

from evaluator.store.schema.core import metadata

series = sa.Table(
    "series",
    metadata,
    sa.Column("key", sa.Text, primary_key=True),
    sa.Column("state", sa.Text, nullable=False),
    # The little that readers want, so that they need not parse the state.
    sa.Column("baseline", sa.JSON(none_as_null=True)),
)

silences = sa.Table(
    "silences",
    metadata,
    sa.Column("id", sa.Text, primary_key=True),
    sa.Column("until", sa.Double, nullable=False),
    sa.Column("silence", sa.JSON, nullable=False),
)
