"""Fits the classifiers of what a user's message is: small talk, or a follow-up."""

from collections.abc import Sequence
from itertools import cycle

from benchmarks.corpus import Case
from benchmarks.retrieval.classifiers import by_words, phrases
from evaluator.scoring.judges.local.scales import WordClassifier


def fit_small_talk(cases: Sequence[Case]) -> WordClassifier:
    chats = phrases("chats") + [
        case.variants[0].sample.user_input for case in cases if case.kind == "small_talk"
    ]
    questions = phrases("asks") + [wording for case in cases for wording in case.rewordings]
    questions += [case.variants[0].sample.user_input for case in cases if case.kind != "small_talk"]
    # A question still asks something without its mark, and after a greeting or thanks.
    bare = [question.rstrip("?") for question in questions]
    polite = [f"{chat} {question}" for chat, question in zip(cycle(chats), bare[::8])]
    # The parts of a chunk's id stand for searches of a word or two.
    keywords = {part for case in cases for key in case.answered_by for part in key.split("#")}
    return by_words(chats, questions + bare + polite + sorted(keywords), rarest=1)


def fit_follow_up(cases: Sequence[Case]) -> WordClassifier:
    wordings: dict[bool, list[str]] = {True: [], False: []}
    for case in cases:
        if case.kind != "small_talk":
            sample = case.variants[0].sample
            wordings[bool(sample.history)] += [sample.user_input, *case.rewordings]
    return by_words(wordings[True], wordings[False])
