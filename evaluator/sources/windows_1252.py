"""Recognises Windows-1252, in which Excel saves CSV in Western Europe and the Americas.

Almost any bytes decode in it, so the text has to read like a Western language.
"""

import re

_LETTER = r"[^\W\d_ªº²³¹¼½¾]"
_SIGNS_OF_ANOTHER_ENCODING = re.compile(
    "|".join(
        [
            # Undefined bytes, and what Mac Roman, DOS, Turkish and Central European letters turn into.
            r"[\ufffd\x00ŠšŽžŸýÝþÞðÐƒˆ˜¤¦¨¬¯¸]",
            r"[ìù][a-z]|õ(?!e)|[a-zß-ÿ][À-ÖØ-Þ]",
            rf"{_LETTER}[‚„†‡‰‹›”¡¢£¥§©±³¹¼½¾¿]{_LETTER}|[a-z]{{2}}[‚¹]|[a-z][a-ln-z]³",
            # Other scripts come out as runs of accented letters and symbols.
            r"[À-ÿ]{3}|[¡-ÿ]{4}",
            # UTF-8 that was joined with something else, or cut off.
            r"[ÂÃ][^\x00-\x7fÀ-ÿ]|â€|â‚|ï»¿|[ÂÃâ]\Z",
        ]
    )
)


def western_text(data: bytes) -> str | None:
    text = data.decode("cp1252", "replace")
    return None if _SIGNS_OF_ANOTHER_ENCODING.search(text) else text
