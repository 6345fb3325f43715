"""The LLM calls for one sample, and what each call may see.

1. The first call reads only the answer, and lists its claims and the questions that it answers. It must not see the
   real question.
2. The second checks the claims and the cited sentences against the question, the chunks and the background. It must
   not see the reference. It also says which of the pool's candidates have what the chunks lack.
3. If there is a reference, a third call compares it with the chunks and the claims, in parallel with the second.
   It must not see the background.
"""

import asyncio
from collections.abc import Awaitable, Callable, Mapping, Sequence, Set
from typing import Any, TypeVar

from evaluator.model import Agreement, Claim, Finding, Relevancy, Sample, Unscored
from evaluator.model.findings import NO_QUESTION
from evaluator.scoring.judges.endpoint import Session, estimate_tokens
from evaluator.scoring.judges.llm import prompts
from evaluator.scoring.judges.llm.candidates import Candidates
from evaluator.scoring.judges.llm.form import Answers, Field, fill
from evaluator.scoring.judges.llm.passages import Passage, passage_groups, split_text
from evaluator.scoring.judges.llm.prompts import ClaimVerdict, ReferenceFact
from evaluator.scoring.judges.llm.quotes import Quotes, locate_claims
from evaluator.scoring.judges.llm.shortening import shortened, shortening_note, with_short_conversation

T = TypeVar("T")

# The cosine of each later text with the first.
Similarity = Callable[[Sequence[str]], Awaitable[list[float] | Unscored]]

_FOR_INSTRUCTIONS, _SMALLEST_GROUP = 900, 250
_MOST_ANSWER_PARTS = 8
_STRENGTH = {"unsupported": 0, "contradicted": 1, "supported": 2}


class Examination:
    def __init__(
        self,
        session: Session,
        sample: Sample,
        wanted: Set[Finding],
        similarity: Similarity,
        context_tokens: int,
        cited: Sequence[str] = (),
    ) -> None:
        sample, self.notes = with_short_conversation(sample, context_tokens)
        self._session, self._sample, self._wanted, self._similarity = session, sample, wanted, similarity
        self._context_tokens = context_tokens
        # The answer is read whole for its claims. Other calls show it only beside the evidence.
        self._short_answer = shortened(sample.response, context_tokens // 5)
        self._asked = conversation(sample)
        # Tokens are always reserved for the claims and the reference, so the groups are the same without them.
        others = 3 * estimate_tokens(sample.response)
        self._candidates = Candidates(sample, is_wanted="missed" in wanted)
        others += estimate_tokens(" ".join([*cited, *self._candidates.texts]))
        self._room = context_tokens - _FOR_INSTRUCTIONS - estimate_tokens(str(self._asked))
        self._groups = self._grouped(sample, min(others, self._room // 2))
        self._question, self._quotes = sample.user_input, Quotes(sample)
        self.found: dict[str, Any] = {}
        self.backing: dict[str, set[int] | Unscored] = {sentence: set() for sentence in cited}
        """For each cited sentence, the chunks that back it."""
        self.overflows: list[int] = []
        """The size in tokens of each prompt that was too long for the endpoint."""

    async def run(self) -> None:
        if len(self._groups) > 1 and self._wanted - {"refusal", "relevancy"}:
            # Part of the evidence would make true claims look invented, so nothing is paid unless all can be read.
            read = sum(estimate_tokens(passage.text) for group in self._groups for passage in group)
            self._session.require_room(len(self._groups) + 1, read)
        answer = await self._read_answer()
        claims = answer["claims"] or []
        claims = claims if isinstance(claims, Unscored) else self._capped(claims, "claims")
        declines = answer["declines"]
        await gather_all(
            self._check_against_chunks(claims, declines is True), self._check_against_reference(claims)
        )
        if "refusal" in self._wanted:
            self.found["refusal"] = declines
        if "relevancy" in self._wanted:
            self.found["relevancy"] = await self._relevancy(answer["questions"], declines)
        if len(self._groups) > 1:
            self.notes.append(
                f"The chunks were judged in {len(self._groups)} parts, to fit the judge's context."
            )

    async def _read_answer(self) -> Answers:
        response = self._sample.response
        if not response.strip():
            return Answers({"claims": []}, Unscored("empty_response"))
        parts = split_text(response, self._context_tokens // 3)
        parts = self._capped(parts, "parts of the answer", _MOST_ANSWER_PARTS)
        asked = [prompts.claims(parts[0])] if self._wanted & {"claims", "agreement"} else []
        asked += [prompts.QUESTIONS] * ("relevancy" in self._wanted)
        asked += [prompts.DECLINES] * bool(self._wanted & {"relevancy", "refusal"})
        answers = await self._ask(asked, {"answer": parts[0]})
        for part in parts[1:]:
            if isinstance(claims := answers.values.get("claims"), list):
                more = (await self._ask([prompts.claims(part)], {"answer": part}))["claims"]
                answers.values["claims"] = (
                    more if isinstance(more, Unscored) else list(dict.fromkeys(claims + more))
                )
        if len(parts) > 1:
            self.notes.append(f"The answer was read in {len(parts)} parts, to fit the judge's context.")
        return answers

    def _grouped(self, sample: Sample, reserved: int) -> list[list[Passage]]:
        return passage_groups(sample, max(self._room - reserved, _SMALLEST_GROUP))

    async def _ask(self, asked: list[Field], material: Mapping[str, Any]) -> Answers:
        answers = await fill(self._session, asked, material, context_tokens=self._context_tokens)
        if answers.overflow:
            self.overflows.append(answers.overflow)
        return answers

    async def _fill(self, asked: list[Field], material: Mapping[str, Any], group: list[Passage]) -> Answers:
        evidence: dict[str, Any] = {"passages": {passage.key: passage.text for passage in _chunks(group)}}
        if background := [passage.text for passage in group if passage.is_background]:
            evidence["background"] = background
        return await self._ask(asked, {**self._asked, **material, **evidence})

    def _capped(self, items: list[T], name: str, most: int | None = None) -> list[T]:
        most = most or self._session.endpoint.settings.max_claims
        if len(items) <= most:
            return items
        self.notes.append(f"Of {len(items)} {name}, {most} were judged, evenly spread.")
        return [items[index * len(items) // most] for index in range(most)]

    async def _check_against_chunks(self, claims: list[str] | Unscored, declines: bool) -> None:
        sample, wanted = self._sample, self._wanted
        # Even without chunks, a reply that neither states nor declines anything raises the question what was asked.
        may_be_small_talk = (
            claims == [] and not declines and "claims" in wanted and bool(sample.response.strip())
        )
        question_needs = prompts.needs(sample.user_input)
        verdicts = _Verdicts(claims if "claims" in wanted else [], self._quotes)
        relevant: list[bool] | Unscored = [False] * len(sample.retrieved_contexts)
        needs: dict[str, bool] | Unscored = {}
        for number, group in enumerate(self._groups):
            chunks = _chunks(group)
            once = [*self._asked_once(), *self._candidates.fields] if number == 0 else []
            if number == 0 and "sufficiency" in wanted and (chunks or may_be_small_talk):
                once.append(question_needs)
            if number == 0 and group and claims and not declines and {"claims", "relevancy"} <= wanted:
                once.append(prompts.on_topic(self._short_answer))
            if group and declines and "sufficiency" in wanted and not self.found.get("answering_passage"):
                once.append(prompts.answering(self._quotes))
            cited = {f"s{index}": text for index, text in enumerate(self.backing, 1) if chunks}
            lacking = (
                [] if isinstance(needs, Unscored) else [need for need, found in needs.items() if not found]
            )
            open_needs = {f"n{index}": need for index, need in enumerate(lacking, 1) if chunks}
            ranked = chunks if "chunk_relevance" in wanted and isinstance(relevant, list) else []
            asked = [*once, *map(prompts.relevance, ranked), *(verdicts.fields() if group else [])]
            asked += [prompts.need_found(key, need) for key, need in open_needs.items()]
            asked += [prompts.COVERED] * (chunks != group and "sufficiency" in wanted)
            asked += [prompts.sources_of(key, text) for key, text in cited.items()]
            rewrite = {"search_query": sample.rephrased_query} if prompts.REWRITE in once else {}
            answers = await self._fill(asked, rewrite, group)
            if number == 0:
                self._candidates.take(answers)
            verdicts.take(answers)
            self._take_rulings(answers)
            for key, text in cited.items():
                self._take_backing(text, answers[key], chunks)
            relevant = _merged(relevant, [(passage.chunk, answers[passage.key]) for passage in ranked])
            if question_needs in once:
                needs = NO_QUESTION if answers["needs"] == {} else answers["needs"]
            needs = _merged(needs, [(need, answers[key]) for key, need in open_needs.items()])
            if prompts.REWRITE in once:
                self.found["rephrase_fidelity"] = answers["rewrite"]
            self._question = answers.values.get("standalone", self._question)
        self.found.setdefault(
            "rephrase_fidelity", Unscored("not_requested" if sample.rephrased_query else "no_rewrite")
        )
        if "claims" in wanted:
            self.found["claims"] = verdicts.claims(sample.response)
            self._note_bad_quotes(verdicts)
        if "chunk_relevance" in wanted:
            self.found["chunk_relevance"] = relevant
        if "sufficiency" in wanted:
            self.found["sufficiency"] = (
                needs
                if isinstance(needs, Unscored)
                else sum(needs.values()) / max(len(needs), 1) * bool(sample.retrieved_contexts)
            )
            lacking = [need for need, found in needs.items() if not found] if isinstance(needs, dict) else []
            if lacking and not self._candidates.may_have_shaped(listed := "; ".join(lacking)):
                self.found["explanations"] = {"context_sufficiency": f"The chunks lack: {listed}."}
        if "missed" in wanted:
            self.found["missed"] = self._candidates.missed(self.found.get("sufficiency"))

    def _take_rulings(self, answers: Answers) -> None:
        if answers.values.get("covered"):
            self.found["evidence_sufficiency"] = 1.0
        if "on_topic" in answers.values:
            self.found["is_on_topic"] = "yes" if answers["on_topic"] else "no"
        if passage := answers.values.get("answering"):
            self.found["answering_passage"] = passage

    def _take_backing(self, sentence: str, keys: list[str] | Unscored, chunks: list[Passage]) -> None:
        if isinstance(keys, Unscored):
            self.backing[sentence] = keys
        elif isinstance(so_far := self.backing[sentence], set):
            so_far.update(passage.chunk for passage in chunks if passage.key in keys)

    def _asked_once(self) -> list[Field]:
        sample, wanted = self._sample, self._wanted
        conditions = (
            (prompts.STANDALONE, sample.history and "relevancy" in wanted),
            (prompts.REWRITE, sample.rephrased_query and "rephrase_fidelity" in wanted),
        )
        return [field for field, applies in conditions if applies]

    async def _check_against_reference(self, claims: list[str] | Unscored) -> None:
        sample = self._sample.model_copy(update={"background": []})
        wanted = self._wanted & {"reference_claims", "agreement"}
        if not (sample.reference and sample.reference.strip()) or sample.should_refuse:
            self.found |= dict.fromkeys(
                wanted, Unscored("should_refuse" if sample.should_refuse else "no_reference")
            )
        if not wanted or not wanted.isdisjoint(self.found) or sample.reference is None:
            return
        compared = claims if "agreement" in wanted and isinstance(claims, list) else []
        checks = [prompts.in_reference(f"c{number}", claim) for number, claim in enumerate(compared, 1)]
        reference = shortened(sample.reference, self._context_tokens // 5)
        self.notes += shortening_note("reference", sample.reference, reference)
        self.notes += shortening_note("answer beside the reference", sample.response, self._short_answer)
        material = {"reference": reference, "answer": self._short_answer}
        reserved = estimate_tokens(reference) + 2 * estimate_tokens(self._short_answer)
        groups = (
            await asyncio.to_thread(self._grouped, sample, reserved) if "reference_claims" in wanted else [[]]
        )
        quotes = Quotes(sample, known=self._quotes)
        answers = await self._fill([prompts.statements(quotes), *checks], material, groups[0])
        if isinstance(answers["facts"], Unscored):
            self.found |= dict.fromkeys(wanted, answers["facts"])
            return
        facts: list[ReferenceFact] = self._capped(answers["facts"], "claims of the reference")
        if "reference_claims" in wanted:
            verdicts = _Verdicts([fact.text for fact in facts], quotes, [fact.in_passages for fact in facts])
            for group in groups[1:]:
                verdicts.take(await self._fill(verdicts.fields(), {}, group))
            self.found["reference_claims"] = verdicts.claims(sample.reference)
            self._note_bad_quotes(verdicts)
        if "agreement" in wanted:
            agreed = [answers[check.key] for check in checks]
            failure = next((value for value in (claims, *agreed) if isinstance(value, Unscored)), None)
            self.found["agreement"] = failure or await self._agreement(agreed, facts, reference)

    async def _agreement(
        self, agreed: list[bool], facts: list[ReferenceFact], reference: str
    ) -> Agreement | Unscored:
        response = self._short_answer
        cosines = await self._similarity([reference, response]) if response.strip() else [0.0]
        if isinstance(cosines, Unscored):
            return cosines
        return Agreement(
            sum(agreed), len(agreed) - sum(agreed), sum(not fact.in_answer for fact in facts), cosines[0]
        )

    async def _relevancy(
        self, questions: list[str] | Unscored, declines: bool | Unscored
    ) -> Relevancy | Unscored:
        if isinstance(declines, Unscored):
            return declines
        if declines:
            return Relevancy((), noncommittal=True)
        if isinstance(questions, Unscored):
            return questions
        if not self._question.strip():
            return Unscored("empty_question")
        cosines = await self._similarity([self._question, *questions])
        return cosines if isinstance(cosines, Unscored) else Relevancy(tuple(cosines))

    def _note_bad_quotes(self, verdicts: "_Verdicts") -> None:
        if count := verdicts.bad_quotes:
            self.notes.append(
                f"{count} supported verdict(s) quoted text that is in no chunk, and count as unsupported."
            )


class _Verdicts:
    """The strongest verdict on each claim, over the groups of chunks."""

    def __init__(
        self, texts: list[str] | Unscored, quotes: Quotes, so_far: list[ClaimVerdict] | None = None
    ) -> None:
        self._quotes = quotes
        self._failure = texts if isinstance(texts, Unscored) else None
        self._texts = (
            {}
            if isinstance(texts, Unscored)
            else {f"c{number}": text for number, text in enumerate(texts, 1)}
        )
        self._best = dict(
            zip(self._texts, so_far or [ClaimVerdict("unsupported")] * len(self._texts), strict=True)
        )
        self._asked: list[str] = []

    def fields(self) -> list[Field]:
        self._asked = [
            key for key, judged in self._best.items() if judged.verdict != "supported" and not self._failure
        ]
        return [prompts.verdict(key, self._texts[key], self._quotes) for key in self._asked]

    def take(self, answers: Answers) -> None:
        for key in self._asked:
            if isinstance(judged := answers[key], Unscored):
                self._failure = judged
            elif _STRENGTH[judged.verdict] >= _STRENGTH[self._best[key].verdict]:
                self._best[key] = judged

    @property
    def bad_quotes(self) -> int:
        return sum(judged.has_bad_quote for judged in self._best.values())

    def claims(self, source: str) -> list[Claim] | Unscored:
        """Returns all claims or none, because a missing verdict would distort the supported share."""
        claims = []
        for (key, judged), place in zip(
            self._best.items(), locate_claims(self._texts.values(), source), strict=True
        ):
            start, end = place or (None, None)
            claims.append(
                Claim(
                    text=self._texts[key],
                    start=start,
                    end=end,
                    verdict=judged.verdict,
                    evidence=judged.evidence,
                )
            )
        return self._failure or claims


def _chunks(group: list[Passage]) -> list[Passage]:
    return [passage for passage in group if not passage.is_background]


def conversation(sample: Sample) -> dict[str, Any]:
    history = [[message.role, message.content] for message in sample.history]
    return ({"history": history} if history else {}) | {"question": sample.user_input}


async def gather_all(*work: Awaitable[None]) -> None:
    """Waits for every call, so that all paid replies are saved, and then raises the first error."""
    for outcome in await asyncio.gather(*work, return_exceptions=True):
        if isinstance(outcome, BaseException):
            raise outcome


def _merged(flags: Any, updates: list[tuple[Any, bool | Unscored]]) -> Any:
    """Sets the flags that any group found true. One missing answer makes the whole result unscored."""
    for key, value in updates:
        if isinstance(flags, Unscored) or isinstance(value, Unscored):
            return flags if isinstance(flags, Unscored) else value
        flags[key] = flags[key] or value
    return flags
