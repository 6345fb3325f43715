import ast
import json
import re
from pathlib import Path

import pytest
from hypothesis import given
from hypothesis import strategies as st

from evaluator.connectors.trace_files import read_traces
from evaluator.errors import PermanentError
from evaluator.pipeline.admission import admit
from evaluator.pipeline.redaction import redact_text, redactor
from evaluator.scoring.extract import extract
from evaluator.settings import Settings, load_settings
from evaluator.settings.service import RedactionSettings
from tests.support import cases
from tests.support.llm import judge_settings
from tests.support.properties import seeded
from tests.support.service import eventually, langfuse_settings, running
from tests.support.target import WordForWordJudge, evaluator_here, lines_of, write_lines
from tests.support.traces import rag_trace

ALL = RedactionSettings(presets="email,phone,card,iban,ssn,ip,secret", key="k")
ADDRESS = "zoë.quux@example.com"
QUESTION, ANSWER = f"Who is {ADDRESS}?", f"The buyer is {ADDRESS} today."


def hidden(text, settings=ALL):
    return re.sub(r"(?<=[A-Z])_[a-z]{12}", "", redact_text(text, settings))


@pytest.mark.parametrize(
    ("name", "spellings"),
    [
        ("EMAIL", ["o'brien+x@mail.example.co.uk", "O'Brien+X@Mail.Example.co.uk"]),
        ("PHONE", ["+49 30 1234567", "+49 (30) 123-4567", "+49301234567"]),
        ("PHONE", ["(415) 555-0132", "415.555.0132"]),
        ("PHONE", ["020 7946 0958", "(020) 79460958"]),
        ("CARD", ["4111 1111 1111 1111", "4111-1111-1111-1111", "4111111111111111"]),
        ("CARD", ["3782 822463 10005"]),
        ("IBAN", ["DE89 3704 0044 0532 0130 00", "DE89370400440532013000"]),
        ("SSN", ["078-05-1120"]),
        ("IP", ["192.0.2.17"]),
        ("IP", ["2001:db8::1", "2001:0DB8:0:0:0:0:0:1"]),
        ("SECRET", ["sk-proj-" + "a1" * 12]),
    ],
)
def test_presets_give_every_spelling_one_placeholder(name, spellings):
    for around in ("See {}.", "連絡は{}まで", "({})"):
        assert {hidden(around.format(text)) for text in spellings} == {around.format(name)}
    assert len({redact_text(text, ALL) for text in spellings}) == 1


def test_presets_leave_ordinary_numbers_alone():
    text = (
        "On 2026-01-02 10:30:00, or 01-02-2026 10:30, v1.2.3 cost 1,234,567.89 at 0.4111111111111111; see "
        "ISBN 978-3-16-148410-0, 01234567-0123-4567-8901-234567890123, 4111111111111112, 1767225600000 and std::map."
    )
    assert redact_text(text, ALL) == text


def test_other_values_and_other_keys_give_other_placeholders():
    other_key = RedactionSettings(presets="email", key="other")
    assert (
        len({redact_text("a@b.de", ALL), redact_text("c@b.de", ALL), redact_text("a@b.de", other_key)}) == 3
    )


@seeded(60)
@given(
    st.text("ab \n\t\"'\\{}[]:,é😀", max_size=8),
    st.lists(st.sampled_from([(json.dumps, json.loads), (repr, ast.literal_eval)]), max_size=3),
)
def test_quoting_hides_no_match_and_stays_valid(noise, layers):
    settings = RedactionSettings(presets="email", patterns={"pin": r"PIN \K\S+"}, key="k")
    text = plain = f"Note {noise} \n{ADDRESS} PIN 1é😀"
    for write, _ in layers:
        text = write([{"text": text, "next": "kept"}])
    text = redact_text(text, settings)
    assert redact_text(text, settings) == text
    for _, read in reversed(layers):
        [fields] = read(text)
        assert fields["next"] == "kept"
        text = fields["text"]
    assert text == redact_text(plain, settings)
    assert hidden(text, settings) == f"Note {noise} \nEMAIL PIN PIN"


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        ('{"card": 4111111111111111, "a@b.de": 1}', '{"card": "CARD", "EMAIL": 1}'),
        (r'[{"text": "to\nann\u0040b.de and th', r'[{"text": "to\nEMAIL and th'),
        (r'Context: {"text": "to\nzo\u00eb@b.de"}', r'Context: {"text": "to\nEMAIL"}'),
        ("[1] It's o'brien@b.de's", "[1] It's EMAIL's"),
        ("[4111 1111 1111 1111]", "[CARD]"),
        ('"+49 30 1234567": call', '"PHONE": call'),
    ],
)
def test_numbers_keys_cut_json_and_prose_that_looks_like_it(text, expected):
    assert hidden(text) == expected


def test_a_pattern_that_takes_too_long_hides_everything(monkeypatch):
    monkeypatch.setattr(redactor, "_SECONDS_PER_MILLION_CHARACTERS", 0.01)
    settings = RedactionSettings(patterns={"slow": r"(a|aa)+\1$"})
    assert redact_text("a" * 80 + "!", settings) == redactor.TIMED_OUT


@pytest.mark.parametrize(
    ("variable", "value", "cause"),
    [
        ("PRESETS", "mail", "'email'"),
        ("PATTERNS__X", "(", "regular expression"),
        ("PATTERNS__X", "a*", "empty"),
    ],
)
def test_bad_settings_are_refused(monkeypatch, variable, value, cause):
    monkeypatch.setenv(f"EVALUATOR_REDACTION__{variable}", value)
    with pytest.raises(PermanentError, match=cause):
        load_settings()


@pytest.mark.parametrize(
    ("case", "form"),
    [
        *((case, form) for case, form in cases.RECORDINGS if form == "otlp"),
        *(pytest.param(case, "langfuse-v4", marks=pytest.mark.slow) for case in cases.CASES),
    ],
)
def test_recorded_traces_give_the_same_sample_with_placeholders(case, form):
    [spans] = read_traces(cases.files(case, form)).values()
    before = extract(spans).report()
    words = re.findall(r"[a-z]{6,}", before["response"] or "") or ["absent"]
    settings = Settings(redaction=RedactionSettings(patterns={"word": rf"\b{words[0]}\b"}, key="k"))
    after = extract(admit(spans, settings)).report()
    for key in ("skip_reason", "question", "response", "contexts", "background", "warnings"):
        assert json.dumps(after[key]) == redact_text(json.dumps(before[key]), settings.redaction)


@pytest.mark.slow
@pytest.mark.parametrize("source", ["otlp", "langfuse"])
def test_no_match_reaches_the_database_the_judge_or_a_sink(source, llm, v4_langfuse, endpoint):
    asked, chat = [], llm.chat
    llm.chat = lambda body: asked.append(body) or chat(body)
    truth = write_lines("truth.jsonl", [{"id": "q", "user_input": QUESTION, "reference": ANSWER}])
    labels = {"user.id": ADDRESS, "langfuse.trace.tags": [ADDRESS], f"metadata.{ADDRESS}": "1"}
    with running(
        judge_settings(llm),
        redaction={"presets": "email", "key": "k"},
        ground_truth={"file": truth},
        langfuse=langfuse_settings(v4_langfuse, poll=source == "langfuse"),
        otlp_export={"endpoint": endpoint.url},
    ) as service:
        trace = rag_trace(
            f"{ANSWER} Mail quux@example.org too.", [ANSWER], QUESTION, f"ask {ADDRESS}", **labels
        )
        if source == "otlp":
            service.send(trace.body())
        v4_langfuse.ingest(trace.body())
        found = service.outcome(trace.id, "scored")
        eventually(lambda: v4_langfuse.scores() and endpoint.accepted)
        service.delivered(1)
        stored = b"".join(path.read_bytes() for path in Path().glob("evaluator.db*"))
    assert (found["scores"]["faithfulness"], found["scores"]["context_recall"]) == (0.5, 1)
    assert found["user_id"] == redact_text(ADDRESS, ALL)
    ours = [row for row in v4_langfuse.observations(trace.id) if row["type"] == "EVALUATOR"]
    events = [request.body for request in endpoint.accepted]
    for place in (stored, asked, v4_langfuse.scores(), ours, events):
        assert "EMAIL_" in str(place) and "quux" not in str(place)


def test_files_are_redacted_and_keep_their_ids():
    record = {"user_input": QUESTION, "response": ANSWER, "retrieved_contexts": [ANSWER], "reference": ANSWER}
    ids = {"id": "a@b.de", "retrieved_context_ids": [ADDRESS], "reference_context_ids": {ADDRESS: 1}}
    file, judge = write_lines("records.jsonl", [record | ids]), WordForWordJudge()
    done = evaluator_here(
        "score", file, "--format", "jsonl", judge=judge, EVALUATOR_REDACTION__PRESETS="email"
    )
    [result] = lines_of(done)
    assert (result["id"], result["scores"]["faithfulness"], result["scores"]["recall_at_k"]) == (
        "a@b.de",
        1,
        1,
    )
    assert "quux" not in done.stdout + str(judge.examined)
