"""The errors that cross a boundary. Their messages are written for the user."""

from evaluator.secrecy import hide_secrets


class EvaluatorError(Exception):
    """A failure with a known cause, shown as a message and never as a traceback."""

    def __init__(self, message: str) -> None:
        # Here, because a message goes on to the log, the database, the API and alerts.
        super().__init__(hide_secrets(message))


class RetryableError(EvaluatorError):
    """The same call may work later: a service is down, busy or wrongly set up."""

    def __init__(self, message: str, *, retry_after: float | None = None, status: int | None = None) -> None:
        super().__init__(message)
        self.retry_after = retry_after
        self.status = status


class PermanentError(EvaluatorError):
    """The same call will fail again: the input or a setting has to change."""

    def __init__(self, message: str, *, status: int | None = None) -> None:
        super().__init__(message)
        self.status = status


class JudgeError(PermanentError):
    """The judge cannot deal with this one sample, and will not if asked again."""

    def __init__(self, reason: str, message: str) -> None:
        super().__init__(message)
        self.reason = reason


class BudgetSpentError(RetryableError):
    """The judge may spend no more today."""
