"""A variable with `_FILE` after its name gives the file that holds its value."""

from collections.abc import Callable, Mapping
from pathlib import Path

from evaluator.errors import PermanentError

SUFFIX = "_FILE"
_MOST_BYTES = 2**20


def with_files_read(variables: Mapping[str, str], is_wanted: Callable[[str], bool]) -> dict[str, str]:
    """The wanted variables that have a value. One that is itself wanted, suffix and all, stays as it is."""
    given = {name.upper(): value for name, value in variables.items() if value}
    found = {name: value for name, value in given.items() if is_wanted(name)}
    for name, path in given.items():
        if name.endswith(SUFFIX) and not is_wanted(name) and is_wanted(plain := name.removesuffix(SUFFIX)):
            if plain in found:
                raise PermanentError(f"Both {plain} and {name} are set. Keep one.")
            found[plain] = _read(name, path)
    return found


def _read(name: str, path: str) -> str:
    # The secret itself is sometimes put here by mistake.
    shown = f" ({path})" if path.startswith(("/", "./", "../")) else ""
    try:
        with Path(path).open("rb") as file:
            content = file.read(_MOST_BYTES + 1)
        # Windows PowerShell writes UTF-16.
        text = content.decode("utf-16" if content[:2] in (b"\xff\xfe", b"\xfe\xff") else "utf-8-sig").strip()
    except OSError as error:
        cause = error.strerror
    except ValueError:
        cause = "it is not UTF-8 text"
    else:
        if len(content) > _MOST_BYTES:
            cause = "it is over 1 MiB"
        elif "\0" in text:
            cause = "it is not UTF-8 text"
        elif not text:
            cause = "it is empty"
        else:
            return text
    raise PermanentError(f"Cannot use the file in {name}{shown}: {cause}.")
