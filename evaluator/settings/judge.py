"""Which judge runs, and on which models."""

from pathlib import Path
from typing import Literal

from platformdirs import user_cache_path
from pydantic import Field, PositiveInt

from evaluator.settings.llm import LlmSettings


class JudgeSettings(LlmSettings):
    kind: Literal["local", "llm", "ragas"] = "local"
    model: str | None = None
    """The endpoint's model; for the local judge, the entailment model's name on huggingface.co or folder."""
    relevance_model: str | None = None
    """The reranker behind `context_sufficiency`, named in the same way."""
    cache_dir: Path = Field(default_factory=lambda: user_cache_path("online-rag-evaluator"))
    """Where models are kept once they are converted to ONNX."""
    workers: PositiveInt | None = None
    """Samples judged at once, each on one core. Unset, the cores this process may use, up to 8."""
    max_claims: PositiveInt = 40
    """Claims judged per answer or reference. Of more, this many are picked evenly, and a note says so."""
    max_chunks: PositiveInt = 1000
    max_characters: PositiveInt = 4_000_000
    """Of all of a sample's texts together: about a million tokens."""
    embedding_model: str | None = None
    """The local model that embeds texts: a name on huggingface.co or a folder. Unset, the default."""
