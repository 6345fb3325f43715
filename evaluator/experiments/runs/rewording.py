"""Tells the differences between two runs that come from other words alone."""

from collections.abc import Sequence

from scipy.special import bdtrc

from evaluator.experiments.runs.results import ItemResult
from evaluator.scoring.judges.local.error_rates import RIGHT_ANSWERS_FAILED, is_local

FROM_CLAIMS = ("faithfulness", "hallucination", "overall")
# These hold a cosine, which the same facts in other words can move by about this much.
_WITH_COSINES, _REWORDING = ("answer_relevancy", "answer_correctness", "overall"), 0.125

Pair = tuple[ItemResult, ItemResult]


def is_wording(pair: Pair, metric: str, difference: float) -> bool:
    """Whether other words alone explain a difference. It is then small, but a new style repeats it on every item."""
    old, new = pair
    if old.response == new.response:
        return False
    if metric == "hallucination":
        # A judge is less sure of a paraphrase than of a quote, even where no claim fails.
        return all(line.scores.get("faithfulness") == 1 or line.is_undecided for line in pair)
    return metric in _WITH_COSINES and abs(difference) < _REWORDING


def excused(pairs: Sequence[Pair], level: float) -> set[str]:
    """The items that failed once they stopped quoting, if they are no more than the local judge blames by mistake."""
    reworded = [
        new for old, new in pairs if is_local(new.versions.judge or "") and _quotes(old) and not _quotes(new)
    ]
    failed = {line.id for line in reworded if line.scores.get("faithfulness", 1) < 1}
    return failed if failed and bdtrc(len(failed) - 1, len(reworded), RIGHT_ANSWERS_FAILED) > level else set()


def _quotes(line: ItemResult) -> bool:
    """The local judge gives full support only to a copied sentence."""
    return bool(line.claims) and all(claim.support == 1 for claim in line.claims or ())
