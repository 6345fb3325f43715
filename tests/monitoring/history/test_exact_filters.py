"""Lists by facet against a plain selection from the same traces, by each of the two plans."""

import random
import re
from contextlib import closing
from dataclasses import replace
from itertools import product
from pathlib import Path

import pytest

from evaluator.model.trace import REASONS
from evaluator.monitoring.history import listing
from evaluator.monitoring.history.facets import Facet
from evaluator.monitoring.history.listing import TraceQuery
from evaluator.store import Database
from tests.support.stored import pending, roll_up, scored, skipped

START = 20_000 * 86400
WANTED = [
    [("user_id", "ann")],
    [("tag", "a"), ("tag", "b")],
    [("metadata.plan", "gold"), ("model", "m1")],
    [("document", "x.pdf")],
    [("user_id", "an")],
    [],
]


def traffic(tx):
    chance, known = random.Random(5), []
    for number in range(70):
        at, document = START + number * 3000, chance.choice(["x.pdf", "y.pdf"])
        labels = {
            "user_id": chance.choice(["ann", "Ann", "anna"]),
            "model": chance.choice(["m1", "m2"]),
            "tags": chance.sample(["a", "b", "A"], 2),
            "metadata": {"plan": chance.choice(["gold", "golden"])},
        }
        has = {(name, labels[name]) for name in ("user_id", "model")} | {
            ("tag", tag) for tag in labels["tags"]
        }
        trace = {
            "at": at,
            "score": None,
            "word": None,
            "has": has | {("metadata.plan", labels["metadata"]["plan"])},
        }
        if (store := chance.choice([scored, scored, scored, skipped, pending])) is scored:
            trace |= {"score": chance.choice([None, 0, 0.5, 1]), "word": chance.choice(["apple", "pear"])}
            trace["has"].add(("document", document))
            sample = {
                "user_input": trace["word"],
                "retrieved_contexts": ["C"],
                "retrieved_context_sources": [document],
            }
            scores = {"refusal": 1} if trace["score"] is None else {"faithfulness": trace["score"]}
            trace["id"] = scored(tx, at, scores, sample=sample, **labels)
        else:
            trace["id"] = store(tx, at, **labels)
        known.append(trace | {"is_pending": store is pending})
    roll_up(tx)
    return known


def all_pages(tx, query):
    places = []
    while (found := listing.find(tx, replace(query, after=places[-1] if places else None))).has_more:
        places += found.places
    return [place.trace_id for place in places + found.places]


@pytest.mark.parametrize("are_common", [False, pytest.param(True, marks=pytest.mark.slow)])
def test_a_list_holds_exactly_the_traces_of_its_facets(any_database, monkeypatch, are_common):
    if are_common:
        monkeypatch.setattr(listing, "_rare_facet", lambda *_: None)
    with closing(Database(any_database)) as db, db.transaction() as tx:
        known, since = traffic(tx), START + 20_000
        for wanted, word, order in product(WANTED, [None, "pear"], ["newest", "worst", "all by score"]):
            query = TraceQuery(facets=tuple(Facet(*pair) for pair in wanted), text=word, since=since, limit=7)
            chosen = [
                trace
                for trace in reversed(known)
                if trace["has"] >= set(wanted) and word in (None, trace["word"]) and trace["at"] >= since
            ]
            if order != "newest":
                query = replace(query, metric="faithfulness", order="worst", keeps_unscored=order != "worst")
                chosen = [trace for trace in chosen if query.keeps_unscored or trace["score"] is not None]
                chosen.sort(key=lambda trace: 2 if trace["score"] is None else trace["score"])
            assert all_pages(tx, query) == [trace["id"] for trace in chosen], (wanted, word, order)


def test_every_reason_in_the_manual_can_be_filtered_by():
    manual = (Path(__file__).parents[3] / "docs/reference/traces.md").read_text("utf-8")
    cells = re.findall(r"^\| (?:skipped|pending|failed)[^|]*\| ([^|]*)\|", manual, re.MULTILINE)
    documented = set(re.findall(r"`(\w+)`", " ".join(cells)))
    assert {"shed", "no_retrieval"} <= documented <= REASONS
