"""Which metadata to ask for in full. Langfuse 4 may cut the values of all other keys."""

from collections.abc import Iterable, Iterator

from evaluator.connectors.langfuse.observations import Row

_CUT_AT = 200
# With 100 trace ids, this keeps a URL under the 8 kB that proxies commonly allow.
_MOST_CHARACTERS = 2500

# A span's attributes are metadata too, with a prefix.
_ALWAYS = [
    *(
        f"{prefix}{key}"
        for prefix in ("", "attributes.")
        for key in (
            "evaluator",
            "evaluator.reference",
            "evaluator.reference_context_ids",
            "metadata",
            "tools",
        )
    ),
    "attributes.gen_ai.retrieval.documents",
    "attributes.gen_ai.system_instructions",
    "attributes.gen_ai.tool.definitions",
    "attributes.haystack.component.input",
    "attributes.haystack.component.output",
    "attributes.llm.invocation_parameters",
]


class WholeKeys:
    """No fixed list can hold them all, as conventions number their keys and users map their own.

    So a key that comes back cut is asked for again, and named from then on.
    """

    def __init__(self) -> None:
        self.named = list(_ALWAYS)

    def learn(self, keys: Iterable[str]) -> None:
        self.named = next(in_groups(dict.fromkeys([*self.named, *keys])))


def cut_keys(row: Row, named: list[str]) -> list[str]:
    metadata = row.get("metadata")
    return [
        key
        for key, value in (metadata.items() if isinstance(metadata, dict) else ())
        if isinstance(value, str) and len(value) == _CUT_AT and key not in named and _is_worth_naming(key)
    ]


def in_groups(keys: Iterable[str]) -> Iterator[list[str]]:
    """As many keys at a time as one request can name."""
    group: list[str] = []
    for key in keys:
        if len(",".join([*group, key])) > _MOST_CHARACTERS:
            yield group
            group = []
        group.append(key)
    if group:
        yield group


def _is_worth_naming(key: str) -> bool:
    """Embeddings are never read, and the list of names has no way to hold a comma."""
    return len(key) < _CUT_AT and "," not in key and not key.endswith(".vector")
