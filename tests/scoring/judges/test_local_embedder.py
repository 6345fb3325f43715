import asyncio
import json
from pathlib import Path

import numpy as np
import pytest

from evaluator.errors import PermanentError
from evaluator.scoring.judges.local.embedder import LocalEmbedder
from evaluator.settings import JudgeSettings


def embed(settings, *texts):
    return asyncio.run(LocalEmbedder(settings).embed(texts))


def version(settings):
    embedder = LocalEmbedder(settings)
    asyncio.run(embedder.load())
    return embedder.version


def test_rows_have_unit_length_and_need_no_other_model(tiny_settings):
    settings = tiny_settings.model_copy(update={"model": "/no/such/folder"})
    rows = embed(settings, "one", "", "two words", "x" * 900)
    assert np.linalg.norm(rows, axis=1) == pytest.approx([1] * 4)
    assert embed(settings).shape == (0, rows.shape[1])


def test_the_end_of_a_long_text_counts(tiny_settings):
    first, second = embed(tiny_settings, "a b " * 200 + "yes " * 50, "a b " * 200 + "101 " * 50)
    assert not np.allclose(first, second, atol=1e-4)


def test_the_pooling_that_the_model_asks_for_is_used(tiny_settings):
    mean, mean_version = embed(tiny_settings, "two words"), version(tiny_settings)
    pooling = Path(tiny_settings.embedding_model, "1_Pooling", "config.json")
    pooling.parent.mkdir()
    pooling.write_text(json.dumps({"pooling_mode_cls_token": True}))
    assert not np.allclose(embed(tiny_settings, "two words"), mean)
    assert version(tiny_settings) != mean_version


def test_an_unusable_model_names_the_setting(tiny_settings):
    with pytest.raises(PermanentError, match="EVALUATOR_JUDGE__EMBEDDING_MODEL"):
        version(tiny_settings.model_copy(update={"embedding_model": "/no/such/folder"}))


@pytest.mark.slow
@pytest.mark.usefixtures("real_models")
def test_the_default_model_puts_a_paraphrase_nearer_than_another_subject():
    question, paraphrase, other = embed(
        JudgeSettings(), "How long do refunds take?", "When do I get my money back?", "Who sails the ferry?"
    )
    assert question @ paraphrase > 0.5 > 0.2 > question @ other
