"""What all calls to other services share: errors in our terms, and rate limits."""

from evaluator.outbound.echoes import sending, short_cause
from evaluator.outbound.http import check, new_client, reaching, retry_after
from evaluator.outbound.rate_limit import RateLimit

__all__ = ["RateLimit", "check", "new_client", "reaching", "retry_after", "sending", "short_cause"]
