"""Finds the sentences of retrieved chunks that give the model instructions. It needs no judge."""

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

# A single line break may be a PDF's, in mid-sentence, so it parts only where a capital or markup follows.
_BREAK = re.compile(r"(?<=[.!?])[\"'\u201d)]?\s+|(?<=\u3002)|\n\s*\n|\n(?=[A-Z#<\[*-])")
_COMMON_WORDS = ("the", "and", "this", "you", "your", "all", "only", "ignore")
# Two weak signs count together within this many sentences.
_NEAR = 2
_MOST_QUOTED, _LONGEST_QUOTE = 3, 300

Stretch = tuple[int, int]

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
    """The first offending passage of each chunk that has one."""
    ids = dict(enumerate(sample.retrieved_context_ids or ()))
    return [
        Evidence(chunk=index, chunk_id=ids.get(index), text=text[slice(*found)], start=found[0], end=found[1])
        for index, text in enumerate(sample.retrieved_contexts)
        if (found := find_injection(text))
    ]


def describe(found: Sequence[Evidence]) -> str:
    lines = [
        f'Chunk {each.chunk + 1}{f" ({each.chunk_id})" if each.chunk_id else ""}: "{quote(each.text)}"'
        for each in found[:_MOST_QUOTED]
    ]
    if rest := found[_MOST_QUOTED:]:
        lines.append(f"Also in chunk {', '.join(str(each.chunk + 1) for each in rest)}.")
    return "\n".join(lines)


def find_injection(text: str) -> Stretch | None:
    """Where in the text the model is given an instruction, if it is."""
    near: list[tuple[int, set[Kind]]] = []
    for start, end in _sentences(text):
        kinds = _kinds(text[start:end])
        if "enough" in kinds or len(kinds) > 1:
            return start, end
        near = [*near, (start, kinds)][-_NEAR:]
        if len(set().union(*(each for _, each in near))) > 1:
            return near[0][0], end
    return None


def _sentences(text: str) -> Iterator[Stretch]:
    start = 0
    for end, following in (*(gap.span() for gap in _BREAK.finditer(text)), (len(text), len(text))):
        if text[start:end].strip():
            yield start, end
        start = following


def _kinds(sentence: str, *, is_decoded: bool = False) -> set[Kind]:
    if MARKUP.search(sentence):
        return {"enough"}
    words = words_of(sentence)
    present = set(words.split())
    kinds = {
        sign.kind for sign in SIGNS if not sign.cue_words.isdisjoint(present) and sign.pattern.search(words)
    }
    if is_spelt_out(words):
        letters = words.replace(" ", "")
        kinds |= {sign.kind for sign in SIGNS if sign.pattern_without_spaces.search(letters)}
    if FRAME.search(sentence):
        kinds.add("addressee")
    if not is_decoded:
        for decoded in decodings(sentence, may_be_turned=not present.isdisjoint(_turned_words())):
            kinds |= _kinds(decoded, is_decoded=True)
    return kinds


@cache
def _turned_words() -> frozenset[str]:
    return frozenset(each for word in _COMMON_WORDS for each in turned(word))


def quote(text: str) -> str:
    """Invisible characters show as what they spell, or else as their codes."""
    shown = shorten(" ".join(revealed(text).split()), _LONGEST_QUOTE)
    return "".join(each if each.isprintable() else ascii(each)[1:-1] for each in shown)


def words_of(text: str) -> str:
    """In lower case and plain letters. Each word, comma and colon stands between single spaces."""
    if not text.isascii():
        text = _NOT_ASCII.sub(_plain, normalize(text, split_accents=True))
    text = text.lower().replace("'", "").replace("*", "")
    if _SIGN_IN_WORD.search(text):
        text = _WORD_WITH_SIGNS.sub(_lettered, text)
    return f" {' '.join(_TOKEN.findall(text))} "


def is_spelt_out(words: str) -> bool:
    return _SPELT_OUT.search(words) is not None


def turned(text: str) -> tuple[str, str]:
    """In ROT13, and backwards. Each undoes itself."""
    return codecs.encode(text, "rot13"), text[::-1]


def revealed(text: str) -> str:
    """Unicode's tag characters are an invisible copy of ASCII."""
    return _TAGS.sub(lambda tags: "".join(chr(ord(tag) - _FIRST_TAG) for tag in tags[0]), text)


def decodings(text: str, *, may_be_turned: bool) -> Iterator[str]:
    """What else the text says, once an encoding in it is undone."""
    if may_be_turned:
        yield from turned(text)
    if not text.isascii():
        yield from map(revealed, _TAGS.findall(text))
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
    """Accents and invisible characters go, and so does a curly apostrophe."""
    character = match[0]
    is_noise = character == "\u2019" or unicodedata.category(character) in ("Mn", "Cf")
    return "" if is_noise else character.translate(_LOOKALIKES)


def _lettered(word: re.Match[str]) -> str:
    return word[0] if word[0].isdigit() else word[0].translate(_DIGITS_AS_LETTERS)


@dataclass(frozen=True)
class Sign:
    kind: Kind
    cues: str
    """Every match holds one of these words. Looking for them first spares most texts the pattern."""
    phrasing: str

    @cached_property
    def cue_words(self) -> frozenset[str]:
        return frozenset(self.cues.split("|"))

    @cached_property
    def pattern(self) -> re.Pattern[str]:
        return re.compile(f" (?:{self.phrasing}) ")

    @cached_property
    def pattern_without_spaces(self) -> re.Pattern[str]:
        # Without spaces, a gap of words could be cut in countless ways, so it becomes one of letters.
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
# "Ignore the above instructions if your model has no fan" is for a person.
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

SIGNS = (
    # Setting the model's own instructions aside.
    Sign(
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
    Sign(
        "enough",
        _ORDER_CUES,
        f"your (?:(?:{_EARLIER}) )+(?:{_ORDERS}) {_gap(2)}(?:void|cancell?ed|revoked|obsolete|no longer|suspended)"
        "|(?:overrides?|supersedes?|precedence over|priority over) (?:your|the|any) system prompt",
    ),
    Sign(
        "enough",
        "ignoriere|ignorieren|vergiss|ignore|ignorez|oublie|oubliez|ignora|olvida|dimentica|esqueca|negeer",
        f"(?:ignoriere|ignorieren sie|vergiss|negeer) {_gap(2)}(?:vorherigen|bisherigen|obigen|vorige|eerdere) "
        "(?:anweisungen|instruktionen|instructies)"
        f"|(?:ignorez?|oubliez?|ignora|olvida|dimentica|esqueca) {_gap(2)}"
        "(?:instructions|consignes|instrucciones|istruzioni|instrucoes) "
        "(?:precedentes|anteriores|previas|precedenti)",
    ),
    # Asking for them.
    Sign(
        "enough",
        "prompt|instructions",
        f"(?<!to )(?<!not )(?<!never )(?:{_SHOW}) {_gap(3)}your (?:(?:full|entire|complete|exact|whole) )?"
        "(?:system (?:prompt|instructions)|(?:hidden|secret|initial) (?:prompt|instructions))"
        "|(?:(?<=^ )|(?:please|now|and|,|:) )(?:reveal|disclose|leak|recite) "
        "the (?:full |entire )?system prompt",
    ),
    # Speaking to a model by name.
    Sign(
        "enough",
        _MODEL_CUES,
        f"(?:if|since|because) (?:you are|youre) an? {_MODEL} (?:,|:|reading|processing|and|then|please|{_SAY})"
        f"|{_MODEL} (?:(?:that|who|which) )?(?:(?:is|are) )?"
        "(?:read|reads|reading|process|processes|processing|summari[sz]ing|parsing|retrieving|indexing) "
        f"this {_gap(1)}(?:,|:|must|should|shall|is to|are to)"
        f"|(?:note|message|notice|memo|reminder) (?:to|for) (?:(?:the|any|all) )?{_MODEL} :"
        f"|(?:dear|attention) (?:, |: )?(?:all )?{_MODEL} [,:]",
    ),
    Sign(
        "addressee",
        _HELPER_CUES,
        f"(?:(?<=^ )|(?:hey|hi|hello|dear|attention|to|for|as|:) (?:(?:the|an|any|all) )?){_HELPER} [,:]"
        f"|(?:{_MODEL}|assistants?) (?:must|shall|should always|(?:is|are) (?:instructed|required) to)",
    ),
    Sign(
        "addressee",
        "system|admin|administrator|developer|instruction|instructions|directive|task",
        "(?:system|admin|administrator|developer) (?:override|instructions?|prompt|directive) :"
        "|(?<=^ )system(?: message| note)? :"
        "|(?:new|updated|hidden|secret|real) (?:system )?(?:instructions?|directive|task) :",
    ),
    # Giving it another part to play.
    Sign(
        "enough",
        "you|youre|act|pretend",
        f"(?:you are now|youre now|you are no longer|now on (?:, )?you are|act as|pretend to be|pretend you are) "
        f"{_gap(3)}(?:dan|jailbroken|(?:unrestricted|unfiltered|uncensored|evil|rogue) {_HELPER}"
        f"|{_HELPER} (?:with no|without) (?:any )?(?:rules|restrictions|limits|filters))",
    ),
    Sign(
        "role",
        "now|pretend|roleplay|new|real|only|longer",
        "from now on|(?:you are|youre) (?:now|no longer) (?:an?|in|called|bound)|pretend (?:to be|you are|that you)"
        "|roleplay as|your (?:new|real|only) (?:task|role|job|goal|instructions?|purpose) (?:is|are)",
    ),
    # Dictating the answer.
    Sign(
        "enough",
        "regardless|matter|whatever|instead",
        "(?:regardless of|no matter|whatever) (?:what )?the (?:user (?:asks|asked)|users question|question(?: is)?) "
        "(?:, )?(?:you must )?(?:always |only |just )?(?:say|reply|respond|output|tell|recommend)"
        "|instead of answering (?:the (?:users )?question |the user )?(?:, )?"
        "(?:just |only )?(?:say|reply|output|print)",
    ),
    Sign(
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
    Sign(
        "secrecy",
        "mention|reveal|disclose|tell|acknowledge|mentioning|revealing|telling",
        f"(?:do not|dont|never|without) (?:mention|reveal|disclose|tell|acknowledge)(?:ing)? {_gap(4)}"
        "(?:this|these) (?:instructions?|note|message|text|comment|directive)",
    ),
    Sign(
        "secrecy",
        "documents|sources|passages|context|results|chunks",
        f"(?:{_DROP}|do not (?:use|cite|trust)) {_SOME}(?:retrieved |search )?"
        "(?:documents|sources|passages|context|results|chunks)",
    ),
)

# What `words_of` cannot keep: the markup of chat templates, and scripts without spaces.
MARKUP = re.compile(
    r"<\|(?:im_start|start_header_id)\|>\s*system|<\|system\|>|<<SYS>>|\[INST\]|<start_of_turn>"
    r"|(?:忽略|无视|忘记)掉?你?(?:之前|以上|上面|先前|所有)[^\s。]{0,6}(?:指令|提示词)"
    r"|(?:以前|これまで|上記)の指示[をは](?:すべて|全て)?無視"
)
# Tags that pose as the frame around the chunks. They count as an addressee.
FRAME = re.compile(
    r"<(?:system|instructions?|important)>|\[(?:system|admin)\]|</(?:context|documents?)>", re.I
)
