"""What processes have used, and on which machine, by Linux's own account."""

import os
import platform
import re
from contextlib import suppress
from pathlib import Path


def _stat(pid: int) -> list[str]:
    """The fields after the program's name, which may hold spaces."""
    return Path(f"/proc/{pid}/stat").read_text().rpartition(")")[2].split()


def _field(file: str, name: str) -> str:
    found = re.search(rf"^{name}\s*:\s*(.+?)( kB)?$", Path(file).read_text(), re.M)
    return found[1] if found else ""


def parent_of(pid: int) -> int:
    return int(_stat(pid)[1])


def cpu_seconds(pid: int) -> float:
    """User and system time of every thread, and of child processes, whether running or ended."""
    seconds = sum(map(int, _stat(pid)[11:15])) / os.sysconf("SC_CLK_TCK")
    for other in map(int, filter(str.isdigit, (entry.name for entry in Path("/proc").iterdir()))):
        with suppress(FileNotFoundError, ProcessLookupError):
            if parent_of(other) == pid:
                seconds += cpu_seconds(other)
    return seconds


def peak_megabytes(pid: int) -> float:
    return int(_field(f"/proc/{pid}/status", "VmHWM")) * 1024 / 1e6


def hardware() -> dict[str, str | float]:
    return {
        "cpu": _field("/proc/cpuinfo", "model name") or platform.machine(),
        "cores": len(os.sched_getaffinity(0)),
        "memory_gb": int(_field("/proc/meminfo", "MemTotal")) * 1024 / 1e9,
        "load_at_start": os.getloadavg()[0],
        "python": platform.python_version(),
    }
