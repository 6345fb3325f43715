"""DeBERTa-v3 in torch, with low-rank adapters on its top layers.

A batch is its sequences laid end to end, so no time goes to padding.
"""

import json
import re

import torch
from safetensors.torch import load_file
from torch import Tensor, nn
from torch.nn import functional

from evaluator.scoring.judges.local.models.architectures import bucket_by_distance
from evaluator.scoring.judges.local.models.files import ModelFiles

TUNED_LAYERS = 6
RANK = 12
_SCALE = 2.0
_MATRICES = (
    *(f"attention.self.{part}_proj" for part in ("query", "key", "value")),
    *(f"{part}.dense" for part in ("attention.output", "intermediate", "output")),
)


class Deberta(nn.Module):
    def __init__(self, files: ModelFiles) -> None:
        super().__init__()
        self.config = json.loads(files.config.read_bytes())
        self.base = {
            re.sub(r"^deberta\.", "", name): tensor if "word_embeddings" in name else tensor.float()
            for name, tensor in load_file(files.weights).items()
        }
        self.layers = [f"encoder.layer.{index}" for index in range(self.config["num_hidden_layers"])]
        self.tuned = [f"{layer}.{matrix}" for layer in self.layers[-TUNED_LAYERS:] for matrix in _MATRICES]
        self.tuned += ["pooler.dense", "classifier"]
        shapes = [self.base[f"{name}.weight"].shape for name in self.tuned]
        self.down = nn.ParameterList(torch.randn(RANK, inner) / inner**0.5 for _, inner in shapes)
        self.up = nn.ParameterList(torch.zeros(outer, RANK) for outer, _ in shapes)
        self._buckets = torch.from_numpy(bucket_by_distance(self.config))
        self._relative = self._norm("encoder", self.base["encoder.rel_embeddings.weight"])
        self._frozen_positions = {layer: self._positions(layer) for layer in self.layers[:-TUNED_LAYERS]}

    @torch.no_grad()
    def lower(self, sequences: list[list[int]]) -> list[Tensor]:
        """The states below the tuned layers. They never change, so they are computed once."""
        lengths = [len(ids) for ids in sequences]
        ids = torch.tensor([token for ids in sequences for token in ids])
        x = self._norm("embeddings", self.base["embeddings.word_embeddings.weight"][ids].float())
        for layer in self.layers[:-TUNED_LAYERS]:
            x = self._layer(layer, x, lengths)
        return [states.half() for states in x.split(lengths)]

    def forward(self, states: list[Tensor]) -> Tensor:
        x, lengths = torch.cat(states).float(), [len(each) for each in states]
        for layer in self.layers[-TUNED_LAYERS:]:
            x = self._layer(layer, x, lengths)
        return self._linear("classifier", functional.gelu(self._linear("pooler.dense", x)))

    def adapter(self) -> dict[str, Tensor]:
        """A tuned matrix is its base plus `up @ down`."""
        return {
            f"{name}.weight.{part}": tensor.detach().half()
            for name, down, up in zip(self.tuned, self.down, self.up, strict=True)
            for part, tensor in (("down", down), ("up", up * _SCALE))
        }

    @torch.no_grad()
    def load_adapter(self, adapter: dict[str, Tensor]) -> None:
        for name, down, up in zip(self.tuned, self.down, self.up, strict=True):
            down.copy_(adapter[f"{name}.weight.down"])
            up.copy_(adapter[f"{name}.weight.up"] / _SCALE)

    def _layer(self, layer: str, x: Tensor, lengths: list[int]) -> Tensor:
        keys, values = (
            self._by_head(self._linear(f"{layer}.attention.self.{part}_proj", x)).split(lengths, 1)
            for part in ("key", "value")
        )
        if layer == self.layers[-1]:
            # The classifier reads only each sequence's first token.
            x, lengths = torch.stack([each[0] for each in x.split(lengths)]), [1] * len(lengths)
        queries = self._by_head(self._linear(f"{layer}.attention.self.query_proj", x)).split(lengths, 1)
        positions = self._frozen_positions.get(layer) or self._positions(layer)
        mixed = torch.cat(
            [self._attend(*each, *positions) for each in zip(queries, keys, values, strict=True)]
        )
        x = self._norm(
            f"{layer}.attention.output", x + self._linear(f"{layer}.attention.output.dense", mixed)
        )
        inner = functional.gelu(self._linear(f"{layer}.intermediate.dense", x))
        return self._norm(f"{layer}.output", x + self._linear(f"{layer}.output.dense", inner))

    def _attend(self, query: Tensor, key: Tensor, value: Tensor, as_query: Tensor, as_key: Tensor) -> Tensor:
        buckets = self._buckets[torch.arange(query.shape[1])[:, None] - torch.arange(key.shape[1])]
        used = slice(int(buckets.min()), int(buckets.max()) + 1)
        index = (buckets - used.start).expand(len(query), -1, -1)
        scores = (
            query @ key.mT
            + (query @ as_key[:, used].mT).gather(2, index)
            + (as_query[:, used] @ key.mT).gather(1, index)
        )
        return ((scores * (3 * query.shape[2]) ** -0.5).softmax(-1) @ value).transpose(0, 1).flatten(1)

    def _positions(self, layer: str) -> tuple[Tensor, ...]:
        return tuple(
            self._by_head(self._linear(f"{layer}.attention.self.{part}_proj", self._relative)).contiguous()
            for part in ("query", "key")
        )

    def _by_head(self, x: Tensor) -> Tensor:
        return x.unflatten(1, (self.config["num_attention_heads"], -1)).transpose(0, 1)

    def _linear(self, name: str, x: Tensor) -> Tensor:
        result = functional.linear(x, self.base[f"{name}.weight"], self.base[f"{name}.bias"])
        if name not in self.tuned:
            return result
        index = self.tuned.index(name)
        return torch.addmm(result, x @ self.down[index].T, self.up[index].T, alpha=_SCALE)

    def _norm(self, name: str, x: Tensor) -> Tensor:
        scale, bias = (self.base[f"{name}.LayerNorm.{part}"] for part in ("weight", "bias"))
        return functional.layer_norm(x, scale.shape, scale, bias, self.config["layer_norm_eps"])
