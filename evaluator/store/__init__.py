"""The database, its schema and the pipeline's queries.

Functions take a transaction, so that a caller can commit several changes together. Where a query adds 0 or an
empty string to a column, it does so to keep the planner from using that column's index.
"""

from evaluator.store.database import Database, Transaction

__all__ = ["Database", "Transaction"]
