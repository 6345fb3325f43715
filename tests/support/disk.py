"""A disk that can fill up: a small tmpfs, or without the right to mount one, a limit on the size of files."""

import errno
import shutil
import subprocess
import tempfile
from contextlib import contextmanager, suppress
from pathlib import Path

from tests.support.needs import need


class Disk:
    def __enter__(self):
        # Not in pytest's folder, which PostgreSQL's user may not enter.
        self.folder = Path(tempfile.mkdtemp(prefix="disk-"))
        self.folder.chmod(0o755)
        mount = ["mount", "-t", "tmpfs", "-o", "size=160m", "tmpfs", self.folder]
        self.is_mounted = subprocess.run(mount, capture_output=True).returncode == 0
        need(self.is_mounted or shutil.which("prlimit"), "A full disk needs the right to mount, or prlimit")
        return self

    def __exit__(self, *_):
        if self.is_mounted:
            subprocess.run(["umount", "--lazy", self.folder], check=True)
        shutil.rmtree(self.folder)

    def full(self, pids):
        """`pids` are the processes that write to it."""
        return self._filled() if self.is_mounted else _unable_to_write(pids)

    @contextmanager
    def _filled(self):
        filler = self.folder / "filler"
        with filler.open("wb", buffering=0) as file:
            try:
                while True:
                    file.write(bytes(1 << 20))
            except OSError as error:
                assert error.errno == errno.ENOSPC
        try:
            yield
        finally:
            filler.unlink()


@contextmanager
def _unable_to_write(pids):
    def limit(size):
        for pid in pids:
            # It may have ended. The limit is set as its own user, which for PostgreSQL is never root.
            with suppress(FileNotFoundError):
                owner = Path(f"/proc/{pid}/task").stat().st_uid
                subprocess.run(["prlimit", f"--pid={pid}", f"--fsize={size}:"], user=owner)

    limit(0)
    try:
        yield
    finally:
        limit("unlimited")
