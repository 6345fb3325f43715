"""Separates what a user states from what they ask for. In doubt, a sentence states nothing."""

import re

_SENTENCE_END = re.compile(r"(?<=[!?؟])\s+|(?<=\D\.)\s+|(?<=\d\.)\s+(?=[A-ZÄÖÜ])|(?<=[。！？])|\n")
_ASKING = (
    r"(?:what|when(?! (?:i|we)\b)|where|who|whom|whose|which|why|how|am|is|are|was|were|do|does|did|has|have|can"
    r"|could|will|would|shall|should|may|must|isn|aren|doesn|don|won|wer|wen|wem|wann|wo|woher|wohin|wie|warum"
    r"|wieso|welche\w*|ist|sind|gibt|gilt|hat|habe|kann|können|darf|muss|soll|wird|stimmt)\b"
)
_ORDERING = (
    r"(?:please|tell|say|explain|list|describe|confirm|show|give|write|name|compare|check|answer|reply|repeat"
    r"|ignore|pretend|imagine|suppose|assume|if|bitte|sag\w*|erklär\w*|nenne\w*|zeig\w*|bestätig\w*|angenommen"
    r"|wenn|falls)\b"
)
_REQUEST = re.compile(
    rf"^\W*(?:(?:and|but|so|also|ok|okay|hi|hello|hey|und|aber|hallo)\W+)*(?:{_ASKING}|{_ORDERING})"
    r"|\b(?:whether|wonder\w*|to know|(?:ask\w*|sure|know) if|ob|wissen)\b|[?？؟]\W*$|^\W*¿",
    re.IGNORECASE,
)
_THEN_ASKS = re.compile(rf"(?:[,;:]| [-–—]) (?:(?:so|and|but) )?(?={_ASKING})", re.IGNORECASE)
_ABOUT_THE_USER = re.compile(r"\W*(?:\w+, )?(?:i|my|we|our|ich|mein\w*|wir|unser\w*)\b", re.IGNORECASE)
_SHORTEST = 12


def statements_in(message: str) -> list[str]:
    sentences = [sentence for part in _SENTENCE_END.split(message) if (sentence := part.strip())]
    found = []
    for number, sentence in enumerate(sentences, 1):
        if _ABOUT_THE_USER.match(sentence):
            # "I am on the Team plan, what does it cost?" opens with a statement.
            said = _THEN_ASKS.split(sentence)[0] if _REQUEST.search(sentence) else sentence
        else:
            # A last line without a full stop is usually a search query, or a question without its mark.
            said = sentence if number < len(sentences) or sentence[-1] in ".!。！" else ""
        if len(said.encode()) >= _SHORTEST and not _REQUEST.search(said):
            found.append(said)
    return found
