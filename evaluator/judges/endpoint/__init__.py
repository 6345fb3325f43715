"""An OpenAI-compatible endpoint, as the `llm` and `ragas` judges both use it."""

from evaluator.judges.endpoint.client import ContextTooLongError, Endpoint
from evaluator.judges.endpoint.dialect import Prompt, estimate_tokens
from evaluator.judges.endpoint.replies import Reply
from evaluator.judges.endpoint.session import Session

__all__ = ["ContextTooLongError", "Endpoint", "Prompt", "Reply", "Session", "estimate_tokens"]
