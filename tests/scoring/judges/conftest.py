import json
import string

import numpy as np
import pytest
from safetensors.numpy import save_file

from evaluator.settings import JudgeSettings

SIZE = 32
NLI_LABELS = ("entailment", "neutral", "contradiction")
CHARACTERS = string.ascii_lowercase + string.digits + string.punctuation
VOCABULARY = ["[UNK]", "[CLS]", "[SEP]", *CHARACTERS, *(f"##{each}" for each in CHARACTERS)]
TOKENIZER = {
    "version": "1.0",
    "added_tokens": [],
    "normalizer": {"type": "Lowercase"},
    "pre_tokenizer": {"type": "BertPreTokenizer"},
    "post_processor": {"type": "BertProcessing", "cls": ["[CLS]", 1], "sep": ["[SEP]", 2]},
    "model": {
        "type": "WordPiece",
        "unk_token": "[UNK]",
        "continuing_subword_prefix": "##",
        "max_input_chars_per_word": 1000,
        "vocab": {token: index for index, token in enumerate(VOCABULARY)},
    },
}
DEBERTA = {
    "relative_attention": True,
    "share_att_key": True,
    "position_biased_input": False,
    "norm_rel_ebd": "layer_norm",
    "pos_att_type": ["p2c", "c2p"],
    "position_buckets": 16,
}


def _shapes(model_type, label_count):
    is_bert = model_type == "bert"
    root = "bert" if is_bert else "deberta"
    layer = f"{root}.encoder.layer.0"
    tables = {f"{root}.embeddings.word_embeddings": len(VOCABULARY)}
    norms = [f"{root}.embeddings", f"{layer}.attention.output", f"{layer}.output"]
    dense = [
        f"{layer}.attention.self.{part}{'' if is_bert else '_proj'}" for part in ("query", "key", "value")
    ]
    dense += [f"{layer}.{part}.dense" for part in ("attention.output", "intermediate", "output")]
    if is_bert:
        tables |= {"bert.embeddings.position_embeddings": 128, "bert.embeddings.token_type_embeddings": 2}
        dense.append("bert.pooler.dense")
    else:
        tables["deberta.encoder.rel_embeddings"] = 32
        norms.append("deberta.encoder")
        dense.append("pooler.dense")
    linear = dict.fromkeys(dense, SIZE) | {"classifier": label_count}
    return (
        {f"{name}.weight": (rows, SIZE) for name, rows in (tables | linear).items()}
        | {f"{name}.bias": (rows,) for name, rows in linear.items()}
        | {f"{name}.LayerNorm.{part}": (SIZE,) for name in norms for part in ("weight", "bias")}
    )


@pytest.fixture
def write_model(tmp_path):
    """Writes a one-layer model with random weights, and a token per character."""

    def write(name, model_type="deberta-v2", labels=NLI_LABELS, seed=0):
        folder = tmp_path / name
        folder.mkdir(parents=True)
        config = {
            "model_type": model_type,
            "hidden_act": "gelu",
            "hidden_size": SIZE,
            "num_attention_heads": 2,
            "num_hidden_layers": 1,
            "layer_norm_eps": 1e-7,
            "max_position_embeddings": 128,
            "id2label": dict(enumerate(labels)),
        }
        (folder / "config.json").write_text(json.dumps(config if model_type == "bert" else config | DEBERTA))
        (folder / "tokenizer.json").write_text(json.dumps(TOKENIZER))
        random = np.random.default_rng(seed)
        shapes = _shapes(model_type, len(labels))
        tensors = {key: random.normal(0, 0.3, shape).astype(np.float32) for key, shape in shapes.items()}
        save_file(tensors, folder / "model.safetensors")
        return folder

    return write


@pytest.fixture
def tiny_settings(write_model, tmp_path):
    models = {
        "model": str(write_model("nli")),
        "relevance_model": str(write_model("reranker", "bert", ["score"])),
        "embedding_model": str(write_model("embedder", "bert", seed=2)),
    }
    return JudgeSettings(
        **models,
        **{f"multilingual_{setting}": folder for setting, folder in models.items()},
        cache_dir=tmp_path / "cache",
        workers=2,
    )
