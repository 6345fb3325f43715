import os
import platform
import subprocess
import sys

import pytest

# Four threads allocate while all are alive, so none can inherit another's heap.
PROGRAM = """
import ctypes, threading
from evaluator.cli.serve import use_one_heap

use_one_heap()
together = threading.Barrier(4)
threads = [threading.Thread(target=lambda: (bytearray(50_000), together.wait())) for _ in range(4)]
[thread.start() for thread in threads]
[thread.join() for thread in threads]
ctypes.CDLL(None).malloc_stats()
"""


@pytest.mark.skipif(platform.libc_ver()[0] != "glibc", reason="Only glibc has these heaps.")
@pytest.mark.parametrize(("chosen", "heaps"), [({}, 1), ({"MALLOC_ARENA_MAX": "3"}, 3)])
def test_threads_share_one_heap_unless_the_user_chooses_more(chosen, heaps):
    others = {name: value for name, value in os.environ.items() if name != "MALLOC_ARENA_MAX"}
    done = subprocess.run(
        [sys.executable, "-c", PROGRAM], env=others | chosen, capture_output=True, text=True, check=True
    )
    assert done.stderr.count("Arena ") == heaps
