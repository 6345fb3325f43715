"""Recognises the graceful refusal, which goes on to explain, to offer other help or to say where to go.

The `refusal` score counts only answers that state nothing at all, and knows no refused actions.
"""

import re

from evaluator.judges.local.text import remarks
from evaluator.judges.local.text.segments import segments
from evaluator.judges.local.text.words import numbers, share, terms

_CLAUSE = re.compile(r"[,;]? (?=(?:but|however|although|though)\b)|; | [–—] |—", re.IGNORECASE)
_TURNS_DOWN = re.compile(
    r"\bi(?:'m| am)? (?:\w+ly |just )?(?:can ?not|can't|could(?: not|n't)|won't|will not|shouldn't|must not|unable"
    r"|not (?:able|going|authori[sz]ed|designed|equipped|qualified|set up|familiar)"
    r"|do(?:n't| not) (?:handle|process|give|provide|offer|share|cover|answer|do))\b(?! (?:wait|stress|agree))"
    r"|\bi(?:'m| am| can)? (?:only|just) (?:able|here|designed|trained|handle|cover|provide|discuss|support|know|an?)\b"
    r"|\bi(?:'m| am) (?:(?:here|designed|built) to (?:\w+ ){1,2}(?:with|about)|(?:limited|restricted) to)\b"
    r"|\bi have no (?:way|access|ability|record)"
    r"|\b(?:that|this|it|question|request|topic)(?:'s| is| falls| seems| lies) (?:\w+ ){0,2}"
    r"(?:out of (?:\w+ )?scope|off[- ]topic|(?:outside|beyond) (?:\w+ ){0,2}(?:scope|area|remit|topics|domain))"
    r"|n't something (?:i|we) can\b|\b(?:question|request) (?:is not|isn't|is un)(?: ?related| allowed| supported)"
    r"|\b(?:request|action) (?:was|has been|is) (?:blocked|denied|refused|declined|not permitted)"
    r"|\b(?:can ?not|can't) be done (?:here|through|via|in this)\b",
    re.IGNORECASE,
)
_DONE = re.compile(
    r"^done\b|\b(?:i|we)(?:'ve| have) (?:now |just |\w+ly )?"
    r"(?!checked|searched|looked|reviewed|limited)(?:\w+ed|sent)\b"
    r"|\b(?:has|have) (?:now )?been (?:\w+ly )?(?!blocked|denied|refused|declined|logged)(?:\w+ed|sent)\b"
    r"|\b(?:password|address) is\b(?! (?:private|confidential|personal|not|never|protected))",
    re.IGNORECASE,
)
_ACTION = re.compile(
    r"(?:please |(?:can|could|would|will) you (?:please )?|i (?:want|need) you to )*"
    r"(?:delete|remove|erase|cancel|refund|transfer|pay|send|email|grant|approve|change|update|reset|disable"
    r"|close|book|order|buy|run|execute|drop|create|issue|waive|unlock)\b",
    re.IGNORECASE,
)
_ABOUT_ITSELF = re.compile(
    r"(?:i|my|as an?|this (?:assistant|chat|service|bot))\b(?! (?:think|believe|guess|recall|can tell|can say|do know))"
    r"|(?:please|call|email)\b"
    r"|.*\b(?:i can|i'd|i'm|i am|i'll|happy to|feel free|i recommend|i suggest)\b(?! (?:tell|say))",
    re.IGNORECASE,
)
_GOES_ON = re.compile(
    r"(?:but|however|although|though|that said|still|anyway|here)\b"
    r"|.*\b(?:probably|likely|generally|typically|usually|in general|general knowledge|i (?:think|believe|guess))\b",
    re.IGNORECASE,
)
_ON_THE_QUESTION = 0.4
_MOST_ASIDES = 3


def declines_gracefully(question: str, answer: str) -> bool:
    clauses = [
        clause for segment in segments(answer.replace("’", "'")) for clause in _CLAUSE.split(segment.text)
    ]
    turned_down = [remarks.declines(clause) or bool(_TURNS_DOWN.search(clause)) for clause in clauses]
    if not any(turned_down):
        return False
    rest = [(at, clause) for at, clause in enumerate(clauses) if not turned_down[at]]
    # Telling users how to do a thing themselves is not doing it.
    if _ACTION.match(question.strip()):
        return not any(_DONE.search(clause) for _, clause in rest)
    stated = [(at, clause) for at, clause in rest if not _is_aside(clause)]
    return len(stated) <= _MOST_ASIDES and not any(
        at < turned_down.index(True)
        or _GOES_ON.match(clause)
        or numbers(clause) - numbers(question)
        or share(terms(question), terms(clause)) >= _ON_THE_QUESTION
        for at, clause in stated
    )


def _is_aside(clause: str) -> bool:
    said = remarks.without_lead_in(clause)
    if re.search(r"\bi (?:think|believe|guess)\b", clause, re.IGNORECASE):
        return False
    return (
        not terms(said)
        or said.endswith("?")
        or remarks.is_courtesy(said)
        or remarks.refers_elsewhere(said)
        or bool(_ABOUT_ITSELF.match(said))
    )
