"""The English wordings by which a target declines, cites or is polite, as against stating something."""

import re

_KIND = r"(?:(?:given|provided|retrieved|available|above|supplied|following|three|current) ){0,2}"
_TEXTS = (
    r"(?:passages?|contexts?|documents?|documentation|docs|sources?|texts?|information|articles?|excerpts?"
    r"|snippets?|knowledge base|search results|materials?)"
)
_NUMBERED = r"(?:passages?|documents?|sources?|chunks?) \d+(?:(?:,|,? and| &) (?:passage )?\d+)*"
_SOURCES = (
    rf"(?:{_NUMBERED}|(?:(?:the|these|those|this|my|our|your) |(?=provided|given)){_KIND}{_TEXTS}"
    rf"(?: (?:that )?(?:you |i )?(?:provided|given|above|available|retrieved|have|was given)(?: to me)?)?"
    rf"(?: in the {_KIND}{_TEXTS})?)"
)
_NOT = r"(?: not|n't)"
_CANNOT = (
    r"(?:can ?not|can't|could(?: not|n't)|(?:unable|not able) to|won't|will not"
    r"|(?:wasn't|weren't|won't be) able to)"
)
_ADVERB = r"(?:\w+ly )?"
_TELL = r"(?:mention|say|specify|state|explain|describe|discuss|address|answer|indicate|detail|tell|talk)"
_KNOWLEDGE = r"(?:information|info|details?|data|answer|mention|knowledge|context|idea)"

_DECLINE = re.compile(
    "|".join(
        (
            rf"\bi(?:'m| am| was)? {_ADVERB}{_CANNOT} {_ADVERB}(?:seem to )?(?:find|answer|help|assist|provide|say"
            r"|tell|give|determine|locate|confirm|share|discuss|comment|offer|advise|respond|access|verify|see"
            r"|do that|comply|disclose|speak|speculate|look|fulfil|be (?:sure|certain))",
            rf"\bwe(?:'re| are| were)? {_CANNOT} (?:find|answer|determine|locate|help with that)",
            r"\bunable to (?:\w+ly )?(?:answer|provide an? (?:\w+ )?answer)|\banswer cannot be (?:provided|given)",
            rf"^{_CANNOT} {_ADVERB}(?:answer|find|determine|provide|help)",
            rf"\bi {_ADVERB}(?:do|did){_NOT} {_ADVERB}(?:know|see|find|have|understand)\b",
            rf"\b(?:i|we) (?:have no|found no|see no|lack|do{_NOT} have) (?:\w+ ){{0,3}}{_KNOWLEDGE}\b",
            r"\bi found nothing|\bi(?:'d| would) (?:rather|prefer) not|\bi (?:must|have to) decline",
            r"\bi(?:'m| am) (?:not (?:sure|certain|aware|allowed|permitted|in a position)|unsure)",
            r"\bi can only (?:help|answer|assist)|^(?:no idea|not sure|no comment|no answer|unknown\.?$|n/a\.?$)",
            rf"{_SOURCES} (?:do|does|did){_NOT} {_ADVERB}(?:seem to |appear to )?"
            rf"(?:{_TELL}|contain|provide|include|cover|give|offer|list|have (?:\w+ ){{0,2}}{_KNOWLEDGE})",
            rf"{_SOURCES} (?:(?:contains?|provides?|has|have|makes?|says?|gives?) (?:no|nothing)\b|lacks?\b"
            r"|(?:is|are) (?:silent|insufficient|unrelated|irrelevant|not (?:enough|sufficient|relevant)))",
            rf"\b(?:none of|nothing in|neither of) {_SOURCES}",
            r"\b(?:there(?:'s| is| are| was)(?: no| not|n't| insufficient)|^no|^not enough|^insufficient) "
            r"(?:\w+ ){0,2}(?:information|mention|details)\b(?! (?:is|are|will be) (?:shared|stored|sent|sold|lost))",
            r"^no (?:relevant|matching) \w+|^no (?:results|documents) (?:were )?found",
            rf"(?:\bnot|n't) {_ADVERB}(?:be )?(?:mentioned|specified|stated|provided|covered|found|available|included"
            rf"|addressed|given|listed|described|answered) (?:\w+ )?(?:in|by|from|with) {_SOURCES}",
            rf"(?:\bnot|n't) in {_SOURCES}",
            rf"\b(?:information|answer)(?: is)?{_NOT} (?:available|provided|known)",
            r"\b(?:not possible|impossible|difficult|hard) to (?:\w+ly )?(?:answer|say|provide an? (?:\w+ )?answer)",
            rf"\b(?:question|answer|this|that) {_CANNOT} be (?:answered|determined)",
            r"\b(?:outside|beyond) (?:of )?(?:my |what i |the scope of (?:my|what|this assistant|the \w+ doc))",
            r"\bnot something i\b",
        )
    ),
    re.IGNORECASE,
)
_COURTESY = re.compile(
    r"(?:(?:sure|certainly|of course|absolutely|okay|ok|hello|hi|hey|no problem|you're welcome|good luck|enjoy"
    r"|sorry|unfortunately)(?: there| thing)?\W*$"
    r"|(?:that's an? |what an? )?(?:great|good|excellent|interesting) question\W*$|thanks?\b(?! to)[^,\d]*$"
    r"|(?:i )?hope (?:this|that|it)\b|(?:please |just )?(?:let me know|feel free to (?:ask|reach|let))"
    r"|if you (?:have|need) (?:any )?(?:other |more |further |additional )?(?:questions|help|assistance)\b\D*$"
    r"|(?:i'm |i am |i'd be |i would be )?(?:happy|glad) to (?:help|assist)|i can help (?:you )?with that"
    r"|(?:i'm |i am )?(?:\w+ )?sorry (?:to hear|for|about)[^,]*$|i(?:'m| am) (?:\w+ )?sorry\W*$"
    r"|(?:i apologi[sz]e|(?:my )?apologies)[^,]*$"
    r"|(?:sources?|references?|citations?):|have a (?:great|nice|good) )",
    re.IGNORECASE,
)
_REFERRAL = re.compile(
    r"\b(?:contact(?:ing)?|consult(?:ing)?|reach(?:ing)? out|refer(?:ring)? to|check(?:ing)?|visit(?:ing)?"
    r"|ask(?:ing)?|rephras\w+|try|speak(?:ing)? (?:to|with)|get in touch|let me know|clarify|look(?:ing)? (?:at|for)"
    r"|(?:you|please) (?:can |could )?(?:provide|share|give)|able to help"
    r"|(?:more|additional) (?:information|context))\b"
    rf"|^(?:{_SOURCES}|they|it) (?:only|mainly|just|(?:is|are) (?:only )?about|discuss|focus|talk|cover|deal)",
    re.IGNORECASE,
)
_SAYS = (
    r"(?:states?|says?|mentions?|notes?|suggests?|indicates?|explains?|shows?"
    r"|highlights?|describes?|advises?|recommends?)"
)
_ATTRIBUTION = (
    rf"(?:(?:according to|based (?:solely |only )?on|as (?:per|(?:\w+ed) (?:in|by))|(?:\w+ed) in) {_SOURCES})"
)
_LEAD_IN = re.compile(
    r"(?:(?:yes|no|sure|certainly|of course|absolutely|well|however|additionally|also|therefore|overall|so|finally"
    r"|in (?:summary|short|conclusion|addition)|unfortunately|sorry|i'm sorry|i am sorry|i apologize|good news)"
    r"(?:[,!:;]| ?[–—-] |[–—])\s*(?:but )?|but |as an ai[^,]{0,20}, |i'm afraid (?:that )?"
    r"|(?:the )?(?:short )?answer(?: is:?|:) "
    r"|(?:thanks?|(?:great|good) question)\b(?! to)[^,.]{0,40}, |i (?:think|believe) (?:that )?"
    r"|(?:please )?note(?: that|:) |it(?:'s| is) (?:important|worth) (?:to note|noting) that "
    rf"|(?:{_ATTRIBUTION}|(?:in|from|per) {_SOURCES}(?=,)|{_NUMBERED}(?=:))[,:]? "
    rf"|{_SOURCES} (?:also )?{_SAYS}(?: that|:)? )+",
    re.IGNORECASE,
)
_INNER_ATTRIBUTION = re.compile(rf",? \(?{_ATTRIBUTION}\b\)?,?", re.IGNORECASE)
_QUOTED = re.compile(r'(?<=\w )["“][^"“”]+["”]')
_ANNOUNCEMENT = re.compile(r"(?:here(?:'s| is| are)|below (?:is|are))\b[^\d:]*$", re.IGNORECASE)


def declines(text: str) -> bool:
    return bool(_DECLINE.search(without_quotes(text)))


def without_quotes(text: str) -> str:
    """A quoted "I can't find the printer" is someone else speaking."""
    return _QUOTED.sub("it", _straight(text))


def is_courtesy(text: str) -> bool:
    return bool(_COURTESY.match(_straight(text)) or _ANNOUNCEMENT.match(_straight(text)))


def refers_elsewhere(text: str) -> bool:
    """Whether the text only accompanies a refusal, by saying whom to ask or what the documents hold instead."""
    return bool(_REFERRAL.search(_straight(text)))


def without_lead_in(text: str) -> str:
    text = _straight(text)
    lead_in = _LEAD_IN.match(text)
    text = _INNER_ATTRIBUTION.sub("", text[lead_in.end() :] if lead_in else text)
    # The 2 of "passage 2" is no figure to look for in the chunks.
    return re.sub(rf"\b{_NUMBERED}", "the text", text, flags=re.IGNORECASE).strip()


def _straight(text: str) -> str:
    return text.replace("’", "'")
