"""An OpenAI-compatible endpoint, as the `llm` and `ragas` judges both use it."""

from evaluator.scoring.judges.endpoint.client import Endpoint
from evaluator.scoring.judges.endpoint.connection import Session
from evaluator.scoring.judges.endpoint.dialect import Prompt, estimate_tokens
from evaluator.scoring.judges.endpoint.errors import ContextTooLongError
from evaluator.scoring.judges.endpoint.replies import Reply

__all__ = ["ContextTooLongError", "Endpoint", "Prompt", "Reply", "Session", "estimate_tokens"]
