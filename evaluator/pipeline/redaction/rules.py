"""What counts as private: the presets, and the user's own patterns."""

import ipaddress
from collections.abc import Callable
from dataclasses import dataclass
from typing import Any

import regex  # type: ignore[import-untyped]

from evaluator.settings.service import Preset, RedactionSettings


@dataclass(frozen=True)
class Rule:
    name: str
    pattern: Any
    value: Callable[[str], str | None] = str
    """Normalises a match, so that two spellings get one placeholder. It returns None for a false match."""
    sign: str = ""
    """A prefilter: a pattern that every match contains, and that is much quicker to search for."""


def rules_of(settings: RedactionSettings) -> list[Rule]:
    """Returns the rules in a fixed order, so that reordering the settings changes no placeholder."""
    own = sorted((name.upper(), pattern) for name, pattern in settings.patterns.items())
    return [
        *(Rule(name, regex.compile(pattern)) for name, pattern in own),
        *(
            Rule(name.upper(), regex.compile(pattern, regex.VERBOSE), value, sign)
            for name, (pattern, value, sign) in _PRESETS.items()
            if name in settings.presets
        ),
    ]


def _digits(text: str) -> str:
    return "".join(str(int(character)) for character in text if character.isdecimal())


def _phone(text: str) -> str | None:
    is_date = regex.match(r"\d\d([./-])\d\d\1\d{4}\b", text)
    return digits if len(digits := _digits(text)) >= 9 and not is_date else None


def _card(text: str) -> str | None:
    digits = _digits(text)
    luhn = sum(sum(divmod(int(digit) * (1 + at % 2), 10)) for at, digit in enumerate(reversed(digits)))
    return digits if luhn % 10 == 0 else None


def _iban(text: str) -> str | None:
    groups = text.split()
    # A short capitalised word after an IBAN looks like its last group, so both readings are tried.
    for plain in ("".join(groups), "".join(groups[:-1])):
        if plain and int("".join(str(int(each, 36)) for each in plain[4:] + plain[:4])) % 97 == 1:
            return plain
    return None


def _ip(text: str) -> str | None:
    try:
        return str(ipaddress.ip_address(text))
    except ValueError:
        return None


# Not \b: Chinese and Japanese put no space before a number. Decimals and UUIDs hold runs of digits too.
_START, _END = r"(?<![A-Za-z\d]|\d\.|[\da-fA-F]{4}-)", r"(?![A-Za-z\d]|\.\d|-[\da-fA-F]{4})"
_LETTER = r"\p{Latin}\p{Cyrillic}\p{Greek}"
_GAP = r"[\p{Zs}\p{Pd}]"

_PRESETS: dict[Preset, tuple[str, Callable[[str], str | None], str]] = {
    "email": (
        rf"""(?<![{_LETTER}\d_]) [{_LETTER}\d_][{_LETTER}\d_.+'-]{{0,63}}+ (?:@|%40)
        (?:[{_LETTER}\d-]{{1,63}}+\.){{1,8}} [{_LETTER}]{{2,24}}""",
        lambda text: text.casefold().replace("%40", "@"),
        "@|%40",
    ),
    "secret": (
        r"""(?<![A-Za-z\d]) (?:
            [spr]k[-_](?=[\w-]{0,40}\d)[A-Za-z\d_-]{20,}
          | (?:gh[opsur]_|github_pat_|glpat-|hf_|xox[abprs]-|AIza)[A-Za-z\d_-]{20,}
          | A[KS]IA[A-Z\d]{16}
          | eyJ[A-Za-z\d_-]{8,1000}+\.[A-Za-z\d_-]{8,}+\.[A-Za-z\d_-]*
          | Bearer\ \K[A-Za-z\d_.~+/-]{20,}=*
          | -----BEGIN[A-Z\ ]{1,20}PRIVATE\ KEY-----(?s:.*?)(?:-----END[A-Z\ ]{1,20}KEY-----|\Z))""",
        str,
        "k[-_]|gh[opsur]_|github_pat_|glpat-|hf_|xox|AIza|A[KS]IA|eyJ|Bearer|-----BEGIN",
    ),
    "iban": (
        rf"{_START} [A-Z]{{2}}\d\d (?:\p{{Zs}}?[A-Z\d]{{4}}){{2,7}} (?:\p{{Zs}}?[A-Z\d]{{1,3}})? {_END}",
        _iban,
        r"[A-Z][A-Z]\d\d",
    ),
    "card": (
        rf"""{_START} (?=[2-6２-６]) (?:
            \d{{13,19}} | \d{{4}}({_GAP}) (?:\d{{4}}\1\d{{4}}\1\d{{1,4}} | \d{{6}}\1\d{{4,5}})) {_END}""",
        _card,
        r"\d\d\d\d\W?\d",
    ),
    "ssn": (rf"{_START} \d{{3}}-\d\d-\d{{4}} {_END}", _digits, r"-\d\d-"),
    "ip": (
        rf"""{_START} (?: \d{{1,3}}(?:\.\d{{1,3}}){{3}}
          | [\da-fA-F]{{4}}(?::[\da-fA-F]{{0,4}}){{1,6}}:[\da-fA-F]{{1,4}} ) {_END}""",
        _ip,
        r"\.\d+\.\d|:[\da-fA-F]*:",
    ),
    "phone": (
        rf"""{_START} (?:
            \+\d (?:(?:{_GAP}|[.()/]){{0,2}}\d){{7,14}}
          | (?:1(?:{_GAP}|\.))? (?:\(\d{{3}}\){_GAP}?|\d{{3}}(?:{_GAP}|\.)) \d{{3}}(?:{_GAP}|\.)\d{{4}}
          | (?:\(0\d{{1,4}}\){_GAP}?|0\d{{1,4}}(?:{_GAP}|/)) \d(?:{_GAP}?\d){{5,8}} ) {_END}""",
        _phone,
        r"\d(?:\W{0,3}\d){7}",
    ),
}
