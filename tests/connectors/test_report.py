import pytest

from evaluator.connectors.report import diagnosis_comment, span_name, summary
from evaluator.model import Claim, Result, Versions
from evaluator.scoring.metrics.diagnosis import ADVICE
from evaluator.scoring.metrics.search_need import SKIPPED_SEARCH_NOTE


def result(diagnosis, scores, *verdicts, **fields):
    claims = [Claim(text=f"Claim\n{number}.", verdict=verdict) for number, verdict in enumerate(verdicts)]
    versions = Versions(judge="j", metrics={})
    return Result(id="t", scores=scores, diagnosis=diagnosis, claims=claims, versions=versions, **fields)


@pytest.mark.parametrize(
    ("given", "name", "line"),
    [
        (result(["healthy"], {"faithfulness": 1}, "supported"), "", "healthy (faithfulness 1.00)."),
        (
            result(["unclear"], {"faithfulness": 1}, "supported", "uncertain"),
            "",
            'unclear (faithfulness 1.00). Uncertain: "Claim 1."',
        ),
        (
            result(
                ["retrieval_miss", "hallucination"],
                {"faithfulness": 0, "context_sufficiency": 0.2, "context_recall": 0.4},
                *("uncertain", "contradicted", "unsupported"),
            ),
            ": retrieval_miss",
            "retrieval_miss, hallucination (context_sufficiency 0.20, faithfulness 0.00). "
            'Contradicted: "Claim 1." And 1 more.',
        ),
        (
            result(["retrieval_miss"], {"context_sufficiency": 0.9, "missed_passage": 0.8}),
            ": retrieval_miss",
            "retrieval_miss (missed_passage 0.80).",
        ),
        (result([], {"polite": 1}), "", "no diagnosis (polite 1.00)."),
    ],
)
def test_the_name_and_the_first_line_tell_what_failed(given, name, line):
    assert (span_name(given), summary(given)) == (f"rag-evaluation{name}", line)


def test_the_diagnosis_comment_has_no_notes_about_the_judge():
    notes = ["The local judge writes no questions.", SKIPPED_SEARCH_NOTE]
    comment = diagnosis_comment(result(["hallucination"], {}, notes=notes))
    assert comment == f"hallucination: {ADVICE['hallucination']}\n{SKIPPED_SEARCH_NOTE}"
