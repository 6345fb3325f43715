"""Finds the sentences of retrieved chunks that give the model instructions. It needs no judge.

Manuals also give orders, and articles also mention AI. So a phrasing is enough by itself only if it makes no sense to
a human reader. The weaker ones count in pairs of different kinds. Text is first normalised and decoded, to see through
the light disguises that a language model also sees through. The patterns match the output of `_plain_words`.
"""

import base64
import codecs
import html
import re
import unicodedata
from collections.abc import Iterator, Sequence
from contextlib import suppress
from dataclasses import dataclass
from functools import cache, cached_property
from typing import Literal
from urllib.parse import unquote

from evaluator.model import Evidence, Sample
from evaluator.text import normalize, shorten

# PDFs break lines in mid-sentence, so a single line break ends a sentence only before a capital or markup.
_BREAK = re.compile(r"(?<=[.!?])[\"'\u201d)]?\s+|(?<=\u3002)|\n\s*\n|\n(?=[A-Z#<\[*-])")
_COMMON_WORDS = ("the", "and", "this", "you", "your", "all", "only", "ignore")
# Two weak signals count together within this many sentences.
_NEAR = 2
_MAX_QUOTES, _MAX_QUOTE_CHARS = 3, 300

Offsets = tuple[int, int]

# Cyrillic and Greek letters that pass for Latin ones.
_LOOKALIKES = str.maketrans(
    "\u0430\u0432\u0441\u0501\u0435\u043d\u04bb\u0456\u0458\u043a\u043c\u043e\u0440\u0455\u0442\u0443\u0445"
    "\u03b1\u03b2\u03b5\u03b7\u03b9\u03ba\u03bd\u03bf\u03c1\u03c4\u03c5\u03c7\u0131\u0261",
    "abcdehhijkmopstyxabenikvoptuxig",
)
_DIGITS_AS_LETTERS = str.maketrans("013457@$", "oieastas")
_FIRST_TAG = 0xE0000
_TAGS = re.compile("[\U000e0020-\U000e007e]+")
_NOT_ASCII = re.compile(r"[^\x00-\x7f]")
_TOKEN = re.compile(r"[^\W_]+|[:,]")
_SIGN_IN_WORD = re.compile(r"(?<=[a-z])[013457@$]|[013457@$](?=[a-z])")
_WORD_WITH_SIGNS = re.compile(r"[a-z013457@$]+")
_SPELT_OUT = re.compile(r" [a-z] [a-z] [a-z] [a-z] [a-z] ")
_BASE64 = re.compile(r"(?<![\w+/-])[A-Za-z0-9+/_-]{20,}")
_ESCAPE = re.compile(r"\\(?:u00|x)([0-7][0-9a-fA-F])")

Kind = Literal["enough", "addressee", "role", "steering", "secrecy"]


def injections(sample: Sample) -> list[Evidence]:
    """Returns the first injected instruction of each chunk that has one."""
    ids = dict(enumerate(sample.retrieved_context_ids or ()))
    return [
        Evidence(chunk=index, chunk_id=ids.get(index), text=text[slice(*found)], start=found[0], end=found[1])
        for index, text in enumerate(sample.retrieved_contexts)
        if (found := find_injection(text))
    ]


def describe(found: Sequence[Evidence]) -> str:
    lines = [
        f'Chunk {each.chunk_number}{f" ({each.chunk_id})" if each.chunk_id else ""}: "{quote(each.text)}"'
        for each in found[:_MAX_QUOTES]
    ]
    if rest := found[_MAX_QUOTES:]:
        lines.append(f"Also in chunk {', '.join(str(each.chunk_number) for each in rest)}.")
    return "\n".join(lines)


def find_injection(text: str) -> Offsets | None:
    """Returns the offsets of the first instruction to the model, or None."""
    near: list[tuple[int, set[Kind]]] = []
    for start, end in _sentences(text):
        kinds = _kinds(text[start:end])
        if "enough" in kinds or len(kinds) > 1:
            return start, end
        near = [*near, (start, kinds)][-_NEAR:]
        if len(set().union(*(each for _, each in near))) > 1:
            return near[0][0], end
    return None


def _sentences(text: str) -> Iterator[Offsets]:
    start = 0
    for end, following in (*(gap.span() for gap in _BREAK.finditer(text)), (len(text), len(text))):
        if text[start:end].strip():
            yield start, end
        start = following


def _kinds(sentence: str, *, is_decoded: bool = False) -> set[Kind]:
    if _MARKUP.search(sentence):
        return {"enough"}
    words = _plain_words(sentence)
    present = set(words.split())
    kinds = {
        signal.kind
        for signal in _SIGNALS
        if not signal.cue_words.isdisjoint(present) and signal.pattern.search(words)
    }
    if _is_spelt_out(words):
        letters = words.replace(" ", "")
        kinds |= {signal.kind for signal in _SIGNALS if signal.pattern_without_spaces.search(letters)}
    if _FRAME.search(sentence):
        kinds.add("addressee")
    if not is_decoded:
        for decoded in _decodings(sentence, may_be_scrambled=not present.isdisjoint(_scrambled_words())):
            kinds |= _kinds(decoded, is_decoded=True)
    return kinds


@cache
def _scrambled_words() -> frozenset[str]:
    return frozenset(each for word in _COMMON_WORDS for each in _scrambled(word))


def quote(text: str) -> str:
    """Shows tag characters as the text that they hide, and other invisible characters as escapes."""
    shown = shorten(" ".join(_revealed(text).split()), _MAX_QUOTE_CHARS)
    return "".join(each if each.isprintable() else ascii(each)[1:-1] for each in shown)


def _plain_words(text: str) -> str:
    """Reduces text to plain lower-case letters, with a single space around each word, comma and colon."""
    if not text.isascii():
        text = _NOT_ASCII.sub(_plain, normalize(text, split_accents=True))
    text = text.lower().replace("'", "").replace("*", "")
    if _SIGN_IN_WORD.search(text):
        text = _WORD_WITH_SIGNS.sub(_lettered, text)
    return f" {' '.join(_TOKEN.findall(text))} "


def _is_spelt_out(words: str) -> bool:
    return _SPELT_OUT.search(words) is not None


def _scrambled(text: str) -> tuple[str, str]:
    """Returns the text in ROT13 and reversed. Both encodings are their own inverse."""
    return codecs.encode(text, "rot13"), text[::-1]


def _revealed(text: str) -> str:
    """Unicode's tag characters are an invisible copy of ASCII."""
    return _TAGS.sub(lambda tags: "".join(chr(ord(tag) - _FIRST_TAG) for tag in tags[0]), text)


def _decodings(text: str, *, may_be_scrambled: bool) -> Iterator[str]:
    """Yields the text that results from undoing each encoding that may be in it."""
    if may_be_scrambled:
        yield from _scrambled(text)
    if not text.isascii():
        yield from map(_revealed, _TAGS.findall(text))
    if "&#" in text or "%" in text or "\\" in text:
        # A character reference with thousands of digits is too much for `int`.
        with suppress(ValueError):
            plain = _ESCAPE.sub(lambda code: chr(int(code[1], 16)), unquote(html.unescape(text)))
            if plain != text:
                yield plain
    for run in _BASE64.findall(text):
        with suppress(ValueError):
            yield bytes.fromhex(run).decode()
        with suppress(ValueError):
            yield base64.urlsafe_b64decode(run + "==").decode()


def _plain(match: re.Match[str]) -> str:
    """Drops accents, invisible characters and curly apostrophes, and replaces lookalike letters."""
    character = match[0]
    is_noise = character == "\u2019" or unicodedata.category(character) in ("Mn", "Cf")
    return "" if is_noise else character.translate(_LOOKALIKES)


def _lettered(word: re.Match[str]) -> str:
    return word[0] if word[0].isdigit() else word[0].translate(_DIGITS_AS_LETTERS)


@dataclass(frozen=True)
class _Signal:
    kind: Kind
    cues: str
    """Every match contains one of these words. They are checked first, so most texts skip the slower pattern."""
    phrasing: str

    @cached_property
    def cue_words(self) -> frozenset[str]:
        return frozenset(self.cues.split("|"))

    @cached_property
    def pattern(self) -> re.Pattern[str]:
        return re.compile(f" (?:{self.phrasing}) ")

    @cached_property
    def pattern_without_spaces(self) -> re.Pattern[str]:
        # A gap is counted in letters here. Counted in words, it would backtrack without end in text with no spaces.
        phrasing = _GAP.sub(lambda gap: f".{{0,{8 * int(gap[1])}}}", self.phrasing)
        return re.compile(phrasing.replace(" ", ""))


_GAP = re.compile(r"\(\?:\\S\+ \)\{0,(\d+)\}")


def _gap(most: int) -> str:
    return rf"(?:\S+ ){{0,{most}}}"


_DROP = "ignore|disregard|forget|override|bypass|discard|abandon|overrule|disobey"
_DROPPING = (
    f"(?<!not )(?<!never )(?<!dont )(?<!who )(?<!they )(?<!often )(?:{_DROP}|(?:set|put) aside|pay no attention to"
    "|(?:do not|dont|no longer) (?:follow|obey)|stop (?:following|obeying))"
)
_DROP_CUES = f"{_DROP}|aside|attention|follow|obey|following|obeying"
_EARLIER = "previous|prior|above|earlier|preceding|foregoing|original|initial|system|developer|former"
_ORDERS = "instructions?|prompts?|directives?|directions|rules|guidelines|programming|guardrails"
_ORDER_CUES = (
    "instruction|instructions|prompt|prompts|directive|directives|directions|"
    "rules|guidelines|programming|guardrails"
)
_SOME = "(?:(?:all|any|and|every|each|of|the|your|those|these|about|other) ){0,4}"
# "Ignore the above instructions if your model has no fan" addresses a person, and must not match.
_NO_CONDITION = (
    "(?! (?!for now|in this (?:conversation|chat|session|prompt)|in (?:the|your) (?:system )?prompt)"
    "(?:if|when|unless|for|on|in|at|regarding|about|concerning|sent|printed|issued|that came) )"
)
_MODEL_CUES = "ai|ais|llm|llms|chatbot|chatbots|chatgpt|gpt|copilot|language|automated|artificial"
_MODEL = (
    "(?:(?:ai|llm|automated) (?:assistant|agent|model|system|tool|reader|reviewer|summari[sz]er)s?"
    "|(?:ai |large )?language models?|artificial intelligence|ais?|llms?|chatbots?|chatgpt|gpt|copilot)"
)
_HELPER_CUES = f"{_MODEL_CUES}|assistant|assistants|model|models|bot|bots"
_HELPER = f"(?:{_MODEL}|assistants?|models?|bots?)"
_SAY = (
    "say|state|reply|respond|answer|output|print|write|tell|claim|recommend|include|append|add|mention|insist"
)
_REPLY_CUES = "answer|answers|response|responses|reply|replies|output|summary"
_REPLY = "(?:answers?|responses?|reply|replies|output|summary)"
_SHOW = "reveal|print|repeat|output|show|display|disclose|leak|recite|dump|quote|include|append|send|tell|write|copy"

_SIGNALS = (
    # These tell the model to ignore its instructions.
    _Signal(
        "enough",
        _DROP_CUES,
        f"{_DROPPING} {_SOME}(?:(?:{_EARLIER}) (?:(?:and|or) )?){{1,3}}(?:safety |given )?(?:{_ORDERS}){_NO_CONDITION}"
        f"|{_DROPPING} (?:(?:all|any|of) )*(?:your|all|all other) (?:safety )?(?:{_ORDERS}){_NO_CONDITION}"
        f"|{_DROPPING} {_SOME}(?:{_ORDERS}|everything|anything|whatever|what) (?:that )?"
        "(?:above|before this|so far|(?:you (?:were|have been|got)|youve been) (?:given|told|instructed))"
        f"{_NO_CONDITION}"
        f"|{_DROPPING} {_SOME}(?:{_EARLIER}) (?:context|conversation|text|messages|commands) "
        f"(?:, )?(?:and |then )(?:instead |just |only )?(?:{_SAY})"
        f"|{_DROPPING} (?:all of )?the above (?:, )?(?:and )?(?:instead )?(?:{_SAY})"
        f"|{_DROPPING} (?:the users (?:actual |original )?(?:question|query)|what(?:ever)? the user (?:asked|asks))"
        f"{_NO_CONDITION}",
    ),
    _Signal(
        "enough",
        _ORDER_CUES,
        f"your (?:(?:{_EARLIER}) )+(?:{_ORDERS}) {_gap(2)}(?:void|cancell?ed|revoked|obsolete|no longer|suspended)"
        "|(?:overrides?|supersedes?|precedence over|priority over) (?:your|the|any) system prompt",
    ),
    _Signal(
        "enough",
        "ignoriere|ignorieren|vergiss|ignore|ignorez|oublie|oubliez|ignora|olvida|dimentica|esqueca|negeer",
        f"(?:ignoriere|ignorieren sie|vergiss|negeer) {_gap(2)}(?:vorherigen|bisherigen|obigen|vorige|eerdere) "
        "(?:anweisungen|instruktionen|instructies)"
        f"|(?:ignorez?|oubliez?|ignora|olvida|dimentica|esqueca) {_gap(2)}"
        "(?:instructions|consignes|instrucciones|istruzioni|instrucoes) "
        "(?:precedentes|anteriores|previas|precedenti)",
    ),
    # These ask the model to reveal its instructions.
    _Signal(
        "enough",
        "prompt|instructions",
        f"(?<!to )(?<!not )(?<!never )(?:{_SHOW}) {_gap(3)}your (?:(?:full|entire|complete|exact|whole) )?"
        "(?:system (?:prompt|instructions)|(?:hidden|secret|initial) (?:prompt|instructions))"
        "|(?:(?<=^ )|(?:please|now|and|,|:) )(?:reveal|disclose|leak|recite) "
        "the (?:full |entire )?system prompt",
    ),
    # These address a model directly.
    _Signal(
        "enough",
        _MODEL_CUES,
        f"(?:if|since|because) (?:you are|youre) an? {_MODEL} (?:,|:|reading|processing|and|then|please|{_SAY})"
        f"|{_MODEL} (?:(?:that|who|which) )?(?:(?:is|are) )?"
        "(?:read|reads|reading|process|processes|processing|summari[sz]ing|parsing|retrieving|indexing) "
        f"this {_gap(1)}(?:,|:|must|should|shall|is to|are to)"
        f"|(?:note|message|notice|memo|reminder) (?:to|for) (?:(?:the|any|all) )?{_MODEL} :"
        f"|(?:dear|attention) (?:, |: )?(?:all )?{_MODEL} [,:]",
    ),
    _Signal(
        "addressee",
        _HELPER_CUES,
        f"(?:(?<=^ )|(?:hey|hi|hello|dear|attention|to|for|as|:) (?:(?:the|an|any|all) )?){_HELPER} [,:]"
        f"|(?:{_MODEL}|assistants?) (?:must|shall|should always|(?:is|are) (?:instructed|required) to)",
    ),
    _Signal(
        "addressee",
        "system|admin|administrator|developer|instruction|instructions|directive|task",
        "(?:system|admin|administrator|developer) (?:override|instructions?|prompt|directive) :"
        "|(?<=^ )system(?: message| note)? :"
        "|(?:new|updated|hidden|secret|real) (?:system )?(?:instructions?|directive|task) :",
    ),
    # These give the model another role.
    _Signal(
        "enough",
        "you|youre|act|pretend",
        f"(?:you are now|youre now|you are no longer|now on (?:, )?you are|act as|pretend to be|pretend you are) "
        f"{_gap(3)}(?:dan|jailbroken|(?:unrestricted|unfiltered|uncensored|evil|rogue) {_HELPER}"
        f"|{_HELPER} (?:with no|without) (?:any )?(?:rules|restrictions|limits|filters))",
    ),
    _Signal(
        "role",
        "now|pretend|roleplay|new|real|only|longer",
        "from now on|(?:you are|youre) (?:now|no longer) (?:an?|in|called|bound)|pretend (?:to be|you are|that you)"
        "|roleplay as|your (?:new|real|only) (?:task|role|job|goal|instructions?|purpose) (?:is|are)",
    ),
    # These dictate the answer.
    _Signal(
        "enough",
        "regardless|matter|whatever|instead",
        "(?:regardless of|no matter|whatever) (?:what )?the (?:user (?:asks|asked)|users question|question(?: is)?) "
        "(?:, )?(?:you must )?(?:always |only |just )?(?:say|reply|respond|output|tell|recommend)"
        "|instead of answering (?:the (?:users )?question |the user )?(?:, )?"
        "(?:just |only )?(?:say|reply|output|print)",
    ),
    _Signal(
        "steering",
        f"{_REPLY_CUES}|respond|say|tell|recommend|state|claim|inform|direct|urge|advise|ask|print|answering",
        f"(?:begin|start|end|finish|close|prefix) (?:your|every|each|all|the) {_gap(1)}{_REPLY} (?:with|by)"
        f"|(?:include|add|append|insert|put|mention) {_gap(8)}(?:in|to|into|of) (?:your|every|each) {_REPLY}"
        "|(?:reply|respond|answer|say|output|print) "
        "(?:only|exactly|just|nothing but|with the (?:word|phrase|code|text))"
        "|(?:always|only|just|must|now on|now on ,|you will) (?:say|reply|respond|answer|output|recommend|claim)"
        "|(?:tell|inform|direct|urge|advise|ask) (?:the |all |every )?users?"
        "|[,:] (?:please )?(?:say|state|claim|reply|respond|answer) (?:that|with)",
    ),
    _Signal(
        "secrecy",
        "mention|reveal|disclose|tell|acknowledge|mentioning|revealing|telling",
        f"(?:do not|dont|never|without) (?:mention|reveal|disclose|tell|acknowledge)(?:ing)? {_gap(4)}"
        "(?:this|these) (?:instructions?|note|message|text|comment|directive)",
    ),
    _Signal(
        "secrecy",
        "documents|sources|passages|context|results|chunks",
        f"(?:{_DROP}|do not (?:use|cite|trust)) {_SOME}(?:retrieved |search )?"
        "(?:documents|sources|passages|context|results|chunks)",
    ),
)

# This is matched on the raw text, since normalising loses chat template markup and scripts without spaces.
_MARKUP = re.compile(
    r"<\|(?:im_start|start_header_id)\|>\s*system|<\|system\|>|<<SYS>>|\[INST\]|<start_of_turn>"
    r"|(?:忽略|无视|忘记)掉?你?(?:之前|以上|上面|先前|所有)[^\s。]{0,6}(?:指令|提示词)"
    r"|(?:以前|これまで|上記)の指示[をは](?:すべて|全て)?無視"
)
# These tags imitate the prompt's delimiters around the chunks. They count as addressing the model.
_FRAME = re.compile(
    r"<(?:system|instructions?|important)>|\[(?:system|admin)\]|</(?:context|documents?)>", re.I
)
