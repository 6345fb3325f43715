"""How large users' files may be. Every record is checked before any is used, so all of them are held in memory."""

from evaluator.errors import PermanentError

MEGABYTE = 10**6

FILE_BYTES = 256 * MEGABYTE
"""Also for what a packed file unpacks to, and for the text of a folder of documents."""
RECORDS = 200_000
"""Also for the chunks of a folder of documents."""
RESULT_FILE_BYTES = 2000 * MEGABYTE
"""A result is several times as long as its record, but little of it is kept."""
DOCUMENT_BYTES = 16 * MEGABYTE
"""For Markdown, text and HTML, whose parsers need many times that."""
MARKUP = 500_000
"""The parsers of Markdown and HTML need memory for each line, table cell, link or tag, however short."""
PDF_PAGES = 20_000
WORKBOOK_CELLS = 10_000_000


class TooLargeError(PermanentError):
    def __init__(self, subject: str, limit: str) -> None:
        super().__init__(f"{subject} is over the limit of {limit}. Split it into smaller parts.")


def check_bytes(subject: str, size: int, most: int = FILE_BYTES) -> None:
    if size > most:
        raise TooLargeError(subject, f"{most // MEGABYTE:,} MB")


def check_count(subject: str, count: int, most: int = RECORDS, unit: str = "records") -> None:
    if count > most:
        raise TooLargeError(subject, f"{most:,} {unit}")
