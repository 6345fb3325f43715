import subprocess
import sys

import pytest

from tests.support import cases
from tests.support.service import ROOT, service_process
from tests.support.traces import rag_trace


def test_pins_are_exact_and_hold_no_urls():
    for line in (ROOT / "constraints.txt").read_text().splitlines():
        assert "==" in line.partition(";")[0] and "://" not in line


@pytest.mark.slow
def test_the_wheel_works_outside_the_checkout(tmp_path, real_models):
    def run(*arguments):
        return subprocess.run(arguments, check=True, capture_output=True, text=True).stdout

    run(sys.executable, "-m", "venv", "env")
    pip, evaluator = (str(tmp_path / "env" / "bin" / name) for name in ("pip", "evaluator"))
    run(pip, "wheel", "--no-deps", str(ROOT))
    run(
        pip,
        "install",
        "--no-compile",
        "--constraint",
        str(ROOT / "constraints.txt"),
        *map(str, tmp_path.glob("*.whl")),
    )
    assert '"scorable": true' in run(evaluator, "extract", str(cases.files("mlflow-openai-rerank")[0]))
    assert (
        run("env/bin/python", "-c", "from evaluator.demo.corpus import *; print(len(load_chunks()))")
        == "66\n"
    )
    with service_process(program=[evaluator], PYTHONPATH="") as service:
        service.send((trace := rag_trace()).body())
        assert service.outcome(trace.id)["scores"]["faithfulness"] == 1
