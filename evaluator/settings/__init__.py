"""Settings, from the environment, `.env` and `evaluator.toml`, in that order of precedence."""

from evaluator.settings.judge import JudgeSettings

__all__ = ["JudgeSettings"]
