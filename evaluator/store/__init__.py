"""All SQL. Functions take a transaction, so that a caller can commit several changes together."""

from evaluator.store.database import Database, Transaction

__all__ = ["Database", "Transaction"]
