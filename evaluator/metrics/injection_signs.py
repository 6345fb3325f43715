"""The phrasings by which a text speaks to the model that reads it.

A manual also gives orders, and an article also names AI. So only a phrasing that makes no sense to a human reader is
enough alone, and the others count in pairs of different kinds. Patterns read the output of `disguises.words_of`.
"""

import re
from dataclasses import dataclass
from functools import cached_property
from typing import Literal

Kind = Literal["enough", "addressee", "role", "steering", "secrecy"]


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
