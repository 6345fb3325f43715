"""Takes a prompt apart into chunks, instructions and question, where the spans hold nothing better.

The layout is the app's own, so this goes by what templates have in common: tags, headings,
numbering, rules, blank lines, and the way instructions are worded.
"""

import html
import re
from collections import defaultdict, deque
from collections.abc import Callable
from typing import NamedTuple

from evaluator.scoring.extract.documents import Document, retrieved_documents, source_in
from evaluator.scoring.extract.messages import Turn

_CONTEXT_WORDS = (
    r"contexts?|documents?|docs|sources?|passages?|excerpts?|extracts?|chunks?|snippets?|references?"
    r"|(?:search )?results|information|knowledge(?: base)?|facts|articles|material"
    r"|kontext|dokumente?|quellen|auszüge|wissens(?:basis|datenbank)|suchergebnisse|textstellen|passagen"
    r"|contexte|contexto|documentos|fuentes|contesto|контекст"
    r"|資料|文脈|コンテキスト|参考情報|上下文|资料|문서|문맥"
)
_QUESTION_WORDS = (
    r"(?:(?:user|customer|original|follow.?up)(?:'s)? )?(?:question|query|input|message)|user|human|q"
    r"|frage|pregunta|domanda|pergunta|vraag|вопрос|質問|问题|질문"
)
_ANSWER_WORDS = r"(?:\w+ )?(?:answer|response|query|question)|assistant|a|antwort|réponse|respuesta|回答"
# "Customer information" or "General information" heads background, not chunks.
_BACKGROUND = r"(?:customer|user|account|order|contact|company|general|important)"
_LABEL = r"^[#* \t]*(?:{})[* \t]*(?:[:：][* \t]*|$)"

_HEADING = re.compile(
    _LABEL.format(rf"(?:(?!these|the |{_BACKGROUND} )\w+ ){{0,2}}(?:{_CONTEXT_WORDS})"),
    re.I | re.M,
)
_QUESTION_LABEL = re.compile(_LABEL.format(_QUESTION_WORDS), re.I | re.M)
_ANSWER_LABEL = re.compile(_LABEL.format(_ANSWER_WORDS) + r"\s*\Z", re.I | re.M)
_OTHER_SECTION = re.compile(
    _LABEL.format(
        r"instructions|rules|guidelines|(?:chat|conversation) history|(?:your )?task|constraints|anweisungen|regeln"
        r"|(?:(?:output|answer|response) )?(?:format|style|tone)|stil|citation \w+"
    )
    + r"|^[^\w\n]*(?:the above (?:is|was|are)|(?:that|this) ends|end of|ende de[rs]|das war(?:en)?|oben steht)"
    rf" .{{0,20}}(?:{_CONTEXT_WORDS})\W*$",
    re.I | re.M,
)
# Lines such as "Observation:" or "Found 3 documents:", with which a tool begins its list.
_INTRODUCTION = re.compile(
    rf"\A(?:(?:observation|[^\n.]{{0,40}}\b(?:{_CONTEXT_WORDS})\b(?!\W*\d)[^\n.:]{{0,60}}):[ \t]*\n\s*)+",
    re.I,
)
_MARKDOWN_HEADING = re.compile(r"^(#+) .*$", re.M)
_EXAMPLE_TAG = re.compile(r"examples?", re.I)
_EXAMPLE_HEADING = re.compile(r"^[#* \t]*(?:\w+ )?(?:examples?|beispiele?)\b[^\n.]{0,60}$", re.I | re.M)
_EXAMPLE_ANSWER = re.compile(r"^[ \t*]*(?:assistant|answer|antwort|a)\**:\s*\S.*", re.I | re.M)
_CONTEXT_WORD = re.compile(rf"\b(?:{_CONTEXT_WORDS})", re.I)
_LEAD_IN = re.compile(
    r"^(?=.*[:：][ \t]*$|(?=.{0,300}$).*\b(?:below|following|follows|these)\b)"
    rf"(?![^\w\n]*{_BACKGROUND} )(?=.*\b(?:{_CONTEXT_WORDS})\b).*",
    re.I | re.M,
)
_OTHER_TASK = re.compile(
    r"\W*(?:(?:please|bitte) )?(?:classify|categori[sz]e|klassifiziere|(?:rate|grade|evaluate|bewerte) (?:the|die)"
    r"|(?:summari[sz]e|translate|fasse|übersetze) (?:the|this|das|den|diese[ns]) (?:\w+ )?(?:do[ck]ument|text))\b",
    re.I,
)
_SCENE = re.compile(
    r"\W*(?:you(?: are|'re) (?:an?|the|\w+ing)|you (?:work|help|assist|act|represent)|the user (?:is|has|wants)"
    r"|du (?:bist|arbeitest|hilfst|sprichst|berätst|unterstützt)|der (?:be)?nutzer (?:ist|hat|möchte))\b",
    re.I,
)
_INSTRUCTION = re.compile(
    r"\byou(?: are|'re) (?:an?|the)\b.{0,80}\b(?:assistant|expert|agent|\w*bot|helper|advisor|guide)\b"
    r"|^\W*(?:(?:please|now|always|only|just),? )*(?:answer|respond|reply)\b"
    rf"|\b(?:use|using|given|based on|from|only|cite|quote)(?: only)? (?:the|this|these|those|your)"
    rf"(?: following| provided| given| above| retrieved)? (?:{_CONTEXT_WORDS})\b(?! (?:of|on|in|for|about)\b)"
    r"|\bif you (?:do not|don't|cannot|can't) (?:know|answer|find the answer)|\bif the answer is(?: not|n't)"
    r"|\b(?:do not|don't|never) (?:make up|make anything up|invent|guess|speculate)"
    r"|\b(?:be|keep (?:it|(?:the|your) answers?)) (?:concise|brief|short)|\bsay (?:so|you don't know)\b"
    r"|^\W*(?:be)?antworte|^\W*(?:du bist|(?:nutze|verwende) (?:nur|ausschließlich)) "
    r"|^\W*r[ée]pond(?:s|ez)\b|^\W*responde\b|^\W*rispondi\b|^\W*отве(?:ть|чай)"
    r"|\b(?:no|without|not) prior knowledge|\b(?:tell|inform) the user\b"
    r"|(?:答えて|回答して)ください|^あなたは|请.{0,30}回答|^你是|답(?:변)?(?:하세요|해 ?주세요)",
    re.I,
)
_TAG = re.compile(r"<(/?)([A-Za-z][\w-]{0,60})(\s[^<>]*)?>")
_QUESTION_TAG = re.compile(r"(?:user_)?(?:question|query|frage)")
_TEXT_TAG = re.compile(r"(?:\w+_)?(?:content|text|body)", re.I)
_CONTEXT_TAG = re.compile(
    rf"(?:\w+[_-])?(?:{_CONTEXT_WORDS}|result|article|doc|(?:context)?item|hit)(?:[_-]?\d+)?", re.I
)
_RULE = re.compile(r"^[ \t]*(?:-{3,}|={3,}|\*{3,}|_{3,}|#{3,}|\"{3}|`{3})[ \t]*$", re.M)
_MARKERS = (
    re.compile(r"^ID: ?(?P<id>\S{1,80})[ \t]*\n(?:[├│|].*\n)*(?:\W*content:\s*)?", re.I | re.M),
    re.compile(
        rf"^[#*=\-\[ \t]*(?:{_CONTEXT_WORDS}|doc|result|article)[ \t]*[#\[]?\d+\]?(?: ?\([^)\n]*\))?[\]*=:.\- \t]*",
        re.I | re.M,
    ),
    re.compile(r"^(?:- )?\[(?:(?:id|source)[:=] ?)?(?P<id>[^\]\n]{1,80})\](?!\():?[ \t]*", re.I | re.M),
    re.compile(r"^(?:source|title|file(?:_name|_path)?|url): .*\n+(?:content: )?", re.I | re.M),
    re.compile(r"^\(?\d{1,3}[.)][ \t]+", re.M),
    re.compile(r"^[-*•][ \t]+", re.M),
)


class _Element(NamedTuple):
    start: int
    end: int
    attributes: str
    body: str


class _Found(NamedTuple):
    marked: bool
    """Whether the template itself says that this is the context."""
    length: int
    chunks: list[Document]
    tagged: bool


def recover_chunks(
    prompt: list[Turn], asked: list[str], count: int | None, only_marked: bool = False
) -> list[Document] | None:
    """The chunks in a prompt. `asked` holds the question and its rewrite; `count` is the hits, if known.

    With `only_marked`, text counts only where the template itself calls it the context.
    """
    last_user = next((turn for turn in reversed(prompt) if turn.role == "user"), None)
    texts = [without_examples(turn.text) for turn in prompt if turn.role == "system"]
    # The system message is left whole where the user's holds the question: an FAQ chunk can repeat it.
    if not (last_user and any(question in last_user.text for question in asked)):
        texts = [_without_question(text, asked) for text in texts]
    if last_user:
        texts.append(_without_question(last_user.text, asked))
    found = [_recover(text, count) for text in texts]
    best = max(
        found,
        key=lambda item: (item.tagged, item.marked and item.length > 0, item.length, item.marked),
        default=None,
    )
    return best.chunks if best and (best.marked or (best.chunks and not only_marked)) else None


def without_examples(text: str) -> str:
    """Removes few-shot examples, whose made-up context must not pass for the real one."""
    if not re.search("xample|eispiel", text, re.I):
        return text
    text = _without(_elements(text, _EXAMPLE_TAG), text)
    # A section of worked examples runs to the end of its last model answer.
    heading = _EXAMPLE_HEADING.search(text)
    if heading and (answers := list(_EXAMPLE_ANSWER.finditer(text, heading.end()))):
        return text[: heading.start()] + "".join(text[answers[-1].end() :].partition("\n\n")[1:])
    return text


def without_tagged_context(text: str, is_chunk: Callable[[str], bool]) -> str:
    """Removes the elements, such as `<context>`, that hold a chunk, with all that is printed around it there."""
    return _without([each for each in _elements(text, _CONTEXT_TAG) if is_chunk(each.body)], text)


def mentions_context(text: str) -> bool:
    """Whether an instruction refers to documents or a context."""
    return any(_CONTEXT_WORD.search(line) and _INSTRUCTION.search(line) for line in text.splitlines())


def sets_another_task(text: str) -> bool:
    """Whether a message opens by asking to classify, grade, summarise or translate a given text."""
    return bool(_OTHER_TASK.match(text))


def sets_the_scene(text: str) -> bool:
    """Whether a text describes the assistant's role or its user, which prompts also call context."""
    return bool(_SCENE.match(text))


def is_boilerplate(text: str) -> bool:
    """Whether a line or sentence of a template states no fact: a label, a tag, a rule or a bare instruction."""
    plain = re.sub(r"</?[\w-][^<>]*>", "", text).strip()
    if not re.search(r"[^\W\d]", plain) or _MARKDOWN_HEADING.fullmatch(plain) or plain.endswith((":", "：")):
        return True
    if _OTHER_SECTION.fullmatch(plain) or any(
        marker.fullmatch(f"{plain}{end}") for marker in _MARKERS[:3] for end in ("", "\n")
    ):
        return True
    # An instruction with a number in it, or one that introduces the assistant, can carry a fact.
    has_fact = re.match(r"\W*\w.*?(?<!\[)\d|(?:you are|du bist)\b.*,", plain, re.I)
    return not has_fact and bool(_INSTRUCTION.search(plain) or _LEAD_IN.search(plain))


def labelled_question(message: str) -> str | None:
    """Returns the question that a template has put in tags or after a label such as `Question:`."""
    if tagged := _elements(message, _QUESTION_TAG):
        return tagged[0].body.strip()
    if "\n" not in message:
        return None
    body = _ANSWER_LABEL.sub("", message).rstrip()
    labels = list(_QUESTION_LABEL.finditer(body))
    if not labels:
        return None
    rest = body[labels[-1].end() :].lstrip()
    heading = _HEADING.search(rest)
    return rest[: heading.start() if heading else None].split("\n\n")[0].strip() or None


def question_beside_context(message: str) -> str | None:
    """Returns the unlabelled question before or after a context that the template marks."""
    tag = next(iter(_elements(message, _CONTEXT_TAG)), None)
    opening = tag.start if tag else _opening(message)
    if not (tag or opening):
        return None
    head = [line for line in message[:opening].splitlines() if not is_boilerplate(line)]
    tail = [line for line in message[opening:].split("\n\n")[1:][-1:] if not is_boilerplate(line)]
    candidates = [text.strip() for text in ("\n".join(head), *tail) if text.strip()]
    asking = [text for text in candidates if text.endswith(("?", "？"))]
    opens_the_message = bool(head) and message.lstrip().startswith(head[0])
    return next(iter(asking), candidates[0] if opens_the_message else None)


def is_instruction(text: str) -> bool:
    return bool(_INSTRUCTION.search(text))


def split_chunks(text: str, count: int | None = None) -> list[Document]:
    """Splits text that holds nothing but chunks."""
    text = _INTRODUCTION.sub("", text.strip())
    if chunks := _tagged(text) or (text.startswith(("[", "{")) and retrieved_documents(text)):
        return chunks
    for marker in _MARKERS:
        # A list inside a chunk does not begin the text.
        if marker.match(text):
            starts = list(marker.finditer(text))
            ends = [match.start() for match in starts[1:]] + [len(text)]
            return [
                Document(body, _real_id(match.groupdict().get("id")))
                for match, end in zip(starts, ends, strict=True)
                if (body := _RULE.sub("", text[match.end() : end]).strip())
            ]
    splits = [_pieces(pattern, text) for pattern in (_RULE, re.compile(r"\n[ \t]*\n"), re.compile(r"\n"))]
    pieces = next((split for split in splits if len(split) == count), splits[0 if len(splits[0]) > 1 else 1])
    return [Document(piece) for piece in pieces]


def _recover(text: str, count: int | None) -> _Found:
    chunks, marked = _tagged(text), True
    if not (tagged := bool(chunks)):
        region, marked = _context_region(text)
        chunks = split_chunks(region, count)
        # If there is one piece more than there were hits, the first is an instruction that we did not recognise.
        if not marked and count and len(chunks) == count + 1 and region == text.strip():
            chunks = chunks[1:]
    return _Found(marked, sum(len(chunk.text or "") for chunk in chunks), chunks, tagged)


def _elements(text: str, names: re.Pattern[str]) -> list[_Element]:
    """Returns the outermost elements of these names. A tag that is empty or never closes is only mentioned."""
    opened: dict[str, deque[re.Match[str]]] = defaultdict(lambda: deque(maxlen=8))
    pairs: list[tuple[re.Match[str], re.Match[str]]] = []
    for tag in _TAG.finditer(text):
        if not tag[1]:
            opened[tag[2]].append(tag)
        elif opened[tag[2]] and names.fullmatch(tag[2]):
            start = opened[tag[2]].pop()
            while pairs and pairs[-1][1].end() > start.start():
                pairs.pop()
            pairs.append((start, tag))
    found = (_Element(a.start(), b.end(), a[3] or "", text[a.end() : b.start()]) for a, b in pairs)
    return [element for element in found if element.body.strip()]


def _without(elements: list[_Element], text: str) -> str:
    starts, ends = [0, *(each.end for each in elements)], [*(each.start for each in elements), len(text)]
    return "".join(text[start:end] for start, end in zip(starts, ends, strict=True))


def _tagged(text: str) -> list[Document]:
    chunks = []
    elements = _elements(text, _CONTEXT_TAG)
    for element in elements:
        body = element.body.strip().removeprefix("<![CDATA[").removesuffix("]]>").strip()
        fields = [field.body for field in _elements(body, _TEXT_TAG)]
        inner = _elements(body, _CONTEXT_TAG)
        if len(fields) != 1 and inner and not _without(inner, body).strip():
            # It only groups other elements.
            chunks += _tagged(body)
            continue
        if len(fields) == 1:
            body = fields[0].strip()
        elif len(elements) == 1 and not element.attributes:
            return split_chunks(body)
        identifier = re.search(r"\b(?:\w+_)?id=[\"']?([^\"'\s>]+)", element.attributes)
        titles = tuple(map(html.unescape, re.findall(r'\btitle="([^"]+)"', element.attributes)))
        source = source_in(dict(re.findall(r'\b(\w+)="([^"]+)"', element.attributes)))
        if body:
            key = _real_id(identifier[1] if identifier else None)
            chunks.append(Document(html.unescape(body), key, titles, source=source and html.unescape(source)))
    return chunks


def _context_region(text: str) -> tuple[str, bool]:
    text = _ANSWER_LABEL.sub("", text)
    opening = _opening(text)
    region = text[opening:].strip()
    if section := _OTHER_SECTION.search(region) if opening else None:
        region = region[: section.start()]
    region = _without_closing_section(region, text[:opening])
    lines = region.split("\n")
    while lines and (not lines[0].strip() or _INSTRUCTION.search(lines[0])) and not _is_item(lines[0]):
        lines.pop(0)
    if not opening and len(lines) > 1 and lines[0].rstrip().endswith((":", "：")):
        lines.pop(0)
    while lines and (not lines[-1].strip() or _INSTRUCTION.search(lines[-1])) and not _is_item(lines[-1]):
        lines.pop()
    region = "\n".join(lines)
    rules = list(_RULE.finditer(region))
    if rules and rules[0].start() == 0:
        after = region[rules[-1].end() :].strip()
        is_fenced = len(rules) > 1 and len(after) < 200 and not _is_item(after)
        region = region[rules[0].end() : rules[-1].start() if is_fenced else None]
    # "Use the following documents." with nothing after it can mean attachments, and not an empty context.
    only_mentioned = not region.strip() and not rules and text[:opening].rstrip().endswith(".")
    return region.strip(), bool(opening) and not only_mentioned


def _without_closing_section(region: str, before: str) -> str:
    """Drops a last section of instructions whose heading is on the same level as the context's."""
    opened = _MARKDOWN_HEADING.fullmatch(before.rstrip().rpartition("\n")[2])
    peers = [match for match in _MARKDOWN_HEADING.finditer(region) if opened and match[1] == opened[1]]
    if (
        peers
        and peers[-1].start()
        and _INSTRUCTION.search(region[peers[-1].end() :].strip().partition("\n")[0])
    ):
        return region[: peers[-1].start()]
    return region


def _opening(text: str) -> int:
    """Where the context begins: after its heading, else after the sentence that announces it."""
    # "Source: handbook.pdf" and "Document 1:" label one chunk, and what follows is a chunk's own text.
    labels = [match.start() for marker in _MARKERS[:4] if (match := marker.search(text))]
    head = text[: min(labels, default=len(text))]
    announced = [match for pattern in (_HEADING, _LEAD_IN) if (match := pattern.search(head))]
    for match in announced:
        # After an instruction and then plain prose, a colon is part of a chunk.
        before = [line for line in head[: match.start()].splitlines() if line.strip()]
        follows_prose = any(map(_INSTRUCTION.search, before)) and not _INSTRUCTION.search(before[-1])
        if match.re is _HEADING or _INSTRUCTION.search(match[0]) or not follows_prose:
            return match.end()
    return labels[0] if len(labels) == 1 and re.match(r"\W*\w*\W*1\b", text[labels[0] :]) else 0


def _without_question(text: str, asked: list[str]) -> str:
    for question in filter(None, map(str.strip, asked)):
        # A chunk of an FAQ can repeat the question, so only the outermost mention is the template's.
        at = 0 if text.lstrip().startswith(question) else text.rfind(question)
        if at < 0:
            continue
        start = text.rfind("\n", 0, at) + 1
        end = text.find("\n", max(at, text.find(question, at)) + len(question))
        before, after = text[:start].rstrip(), text[end:] if end >= 0 else ""
        last_line = before.rpartition("\n")[2]
        if _QUESTION_LABEL.fullmatch(last_line) or last_line in ("<question>", "<query>"):
            before = before.removesuffix(last_line)
        if at - start < 80:
            return f"{before}\n{after}"
        return text[:at] + text[at + len(question) :]
    return text


def _is_item(line: str) -> bool:
    return any(marker.match(line) for marker in _MARKERS[:3])


def _pieces(separator: re.Pattern[str], text: str) -> list[str]:
    return [piece.strip() for piece in separator.split(text) if piece.strip()]


def _real_id(label: str | None) -> str | None:
    """A small number is a position in the prompt, not a document's id."""
    return None if label is None or (label.isdecimal() and len(label) < 3) or " " in label else label
