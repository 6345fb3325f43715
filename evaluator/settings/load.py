"""Reads the settings, and explains those that are wrong."""

import logging
import os
import tomllib
from collections.abc import Callable, Mapping, Sequence
from difflib import get_close_matches
from functools import cache
from pathlib import Path
from typing import Any

from dotenv import dotenv_values
from pydantic import BaseModel, ValidationError
from pydantic_core import ErrorDetails
from pydantic_settings import BaseSettings, PydanticBaseSettingsSource, SettingsConfigDict, SettingsError
from pydantic_settings.sources import EnvSettingsSource, InitSettingsSource

from evaluator.errors import PermanentError
from evaluator.secrecy import set_secrets
from evaluator.settings.secrets import SUFFIX, secret_values, with_files_read
from evaluator.settings.service import Settings
from evaluator.settings.trust import trust

log = logging.getLogger(__name__)

_PREFIX = "EVALUATOR_"
_DEFAULT_FILE = Path("evaluator.toml")
_DOTENV = Path(".env")
# The names that the Langfuse SDKs read. The first of each that is set applies.
_LANGFUSE_VARIABLES = {
    "public_key": ("LANGFUSE_PUBLIC_KEY",),
    "secret_key": ("LANGFUSE_SECRET_KEY",),
    "base_url": ("LANGFUSE_BASE_URL", "LANGFUSE_HOST"),
}
_OPENAI_VARIABLES = {"base_url": ("OPENAI_BASE_URL",), "api_key": ("OPENAI_API_KEY",)}

# The log registers here, since it is set up before the settings are read.
after_loading: set[Callable[[Settings], None]] = set()


def load_settings(config: Path | None = None, **overrides: Any) -> Settings:
    """`overrides` come from the command line; those that are None were not given."""
    file = _read_toml(config or _DEFAULT_FILE, required=config is not None)
    named_files = _take_named_files(file)
    places = (os.environ, _read_dotenv())
    shared = {"langfuse": _from_variables(_LANGFUSE_VARIABLES, places)}
    fallback: dict[str, Any] = {}

    class Loaded(BaseSettings, Settings):
        model_config = SettingsConfigDict(
            env_prefix=_PREFIX, env_nested_delimiter="__", env_ignore_empty=True, extra="forbid"
        )

        @classmethod
        def settings_customise_sources(
            cls,
            settings_cls: type[BaseSettings],
            init_settings: PydanticBaseSettingsSource,
            env_settings: PydanticBaseSettingsSource,
            dotenv_settings: PydanticBaseSettingsSource,
            file_secret_settings: PydanticBaseSettingsSource,
        ) -> tuple[PydanticBaseSettingsSource, ...]:
            return (
                init_settings,
                *(_source(settings_cls, place) for place in places),
                InitSettingsSource(settings_cls, shared),
                _source(settings_cls, named_files),
                InitSettingsSource(settings_cls, file),
                InitSettingsSource(settings_cls, fallback),
            )

    given = {name: value for name, value in overrides.items() if value is not None}
    try:
        loaded = Loaded(**given)
        # OpenAI's variables are read only for a judge that the user chose, and never choose it.
        if loaded.judge.spec.uses_endpoint:
            fallback["judge"] = _from_variables(_OPENAI_VARIABLES, places)
            loaded = Loaded(**given)
    except ValidationError as error:
        _warn_of_unknown(*places)
        raise PermanentError("\n".join(map(_explain, error.errors()))) from None
    except SettingsError as error:
        raise PermanentError(f"Bad setting: {error}. A section or a map must be given as JSON.") from None
    settings = Settings(**dict(loaded))
    _apply_to_process(settings)
    _warn_of_unknown(*places)
    return settings


def _apply_to_process(settings: Settings) -> None:
    """Applies the settings that hold for the whole process: secrets to hide, the log and the trusted CAs."""
    set_secrets(secret_values(settings))
    for apply in after_loading:
        apply(settings)
    if settings.tls.ca_file:
        trust(settings.tls.ca_file)


def _source(settings: type[BaseSettings], variables: Mapping[str, str]) -> EnvSettingsSource:
    source = EnvSettingsSource(settings)
    source.env_vars = {name.lower(): value for name, value in with_files_read(variables, _is_ours).items()}
    return source


def _is_ours(name: str) -> bool:
    """Also holds for an unknown name with our prefix, which is refused later with a hint."""
    return name.startswith(_PREFIX) and not _names_a_file(name)


def _names_a_file(name: str) -> bool:
    """Whether the variable is a setting's name with `_FILE` added."""
    plain = name.removesuffix(SUFFIX)
    parent = plain.rpartition("__")[0]
    is_a_setting = plain in _known() or (parent in _known() and parent.endswith("HEADERS"))
    return plain != name and name not in _known() and is_a_setting


def _take_named_files(table: dict[str, Any], prefix: str = _PREFIX) -> dict[str, str]:
    """Removes keys such as `auth_token_file` from the TOML table, and gives them as variables."""
    found: dict[str, str] = {}
    for key, value in list(table.items()):
        if isinstance(value, dict):
            found |= _take_named_files(value, f"{prefix}{key.upper()}__")
        elif _names_a_file(name := prefix + key.upper()):
            found[name] = str(table.pop(key))
    return found


def _from_variables(
    variables: Mapping[str, Sequence[str]], places: Sequence[Mapping[str, str]]
) -> dict[str, str]:
    wanted = {name for names in variables.values() for name in names}
    places = [with_files_read(place, wanted.__contains__) for place in places]
    return {
        key: value.strip()
        for key, names in variables.items()
        if (value := next((place[name] for place in places for name in names if name in place), None))
    }


def _read_toml(path: Path, *, required: bool) -> dict[str, Any]:
    if not required and not path.exists():
        return {}
    try:
        return tomllib.loads(path.read_text(encoding="utf-8-sig"))
    except OSError as error:
        raise PermanentError(f"Cannot read {path}: {error.strerror}.") from None
    except UnicodeDecodeError:
        raise PermanentError(f"{path} is not UTF-8 text. Save it as UTF-8.") from None
    except tomllib.TOMLDecodeError as error:
        raise PermanentError(f"{path} is not valid TOML: {error}.") from None


def _read_dotenv() -> dict[str, str]:
    try:
        return {name: value for name, value in dotenv_values(_DOTENV, encoding="utf-8-sig").items() if value}
    except (OSError, UnicodeDecodeError) as error:
        raise PermanentError(f"Cannot read {_DOTENV} as UTF-8 text: {error}.") from None


def variable_names(section: type[BaseModel] = Settings, prefix: str = _PREFIX) -> list[str]:
    names = []
    for key, field in section.model_fields.items():
        name, kind = prefix + key.upper(), field.annotation
        if isinstance(kind, type) and issubclass(kind, BaseModel):
            names += variable_names(kind, name + "__")
        else:
            names.append(name)
    return names


@cache
def _known() -> frozenset[str]:
    return frozenset(variable_names())


def _warn_of_unknown(*places: Mapping[str, str]) -> None:
    # This is only a warning, because Kubernetes sets variables with our prefix for a service named "evaluator".
    for name in sorted({name for place in places for name in place}):
        key = name.upper().removeprefix(_PREFIX).partition("__")[0].lower()
        if _is_ours(name.upper()) and key not in Settings.model_fields and (hint := _hint(name)):
            log.warning("%s is not a setting, and is ignored.%s", name, hint)


def _hint(name: str) -> str:
    known = {variable.removeprefix(_PREFIX): variable for variable in variable_names()}
    close = get_close_matches(name.upper().removeprefix(_PREFIX), known, n=1, cutoff=0.75)
    return f" Did you mean {known[close[0]]}?" if close else ""


def _explain(error: ErrorDetails) -> str:
    """Names the setting's key and variable, but never its value, which may be a secret."""
    keys = [str(key) for key in error["loc"]]
    variable = _PREFIX + "__".join(keys).upper()
    if error["type"] == "extra_forbidden":
        return f"Unknown setting {'.'.join(keys)} ({variable}).{_hint(variable)}"
    return f"Bad setting {'.'.join(keys)} ({variable}): {error['msg'].removeprefix('Value error, ')}."
