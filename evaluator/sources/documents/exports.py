"""Reads the chunks of a user's own index, with their ids, in every format that records come in."""

from pathlib import Path

from evaluator.errors import PermanentError
from evaluator.model.corpus import Chunk
from evaluator.model.sample import storable
from evaluator.sources.documents.cutting import given_chunks
from evaluator.sources.records import fields
from evaluator.sources.records.files import read_rows
from evaluator.sources.records.rows import Columns
from evaluator.sources.records.samples import with_whole_ids

_COLUMNS = Columns(
    required=("text",),
    optional=("id", "source"),
    aliases={"content": "text", "page_content": "text", "chunk_id": "id"},
)


def read_export(path: Path) -> list[Chunk]:
    given = []
    for row in with_whole_ids(read_rows(path, _COLUMNS)):
        values = {}
        for name, reader in (
            ("id", fields.identifier),
            ("text", fields.optional_text),
            ("source", fields.identifier),
        ):
            try:
                values[name] = storable(reader(row.values.get(name)) or "")
            except PermanentError as error:
                raise PermanentError(f"{path}: {row.place}: {name} {error}.") from None
        given.append((values["id"] or None, values["text"], values["source"] or None))
    if not (chunks := given_chunks(given)):
        raise PermanentError(f"{path} holds no chunks. Each needs its words in a field named text.")
    return chunks
