"""Field types that the sections share."""

import json
import re
from typing import Annotated, Any, Literal

import jsonpath
from pydantic import (
    AfterValidator,
    AnyHttpUrl,
    BaseModel,
    BeforeValidator,
    ConfigDict,
    FiniteFloat,
    SecretStr,
    StringConstraints,
    TypeAdapter,
    ValidationError,
)
from pydantic_settings import NoDecode


class Section(BaseModel):
    # A misspelt key must fail, or the user would believe that the setting applies.
    model_config = ConfigDict(extra="forbid", frozen=True, allow_inf_nan=False)


def split_names(value: Any) -> Any:
    if not isinstance(value, str):
        return value
    if value.lstrip().startswith("["):
        return json.loads(value)
    return [name.strip() for name in value.split(",") if name.strip()]


def _check_url(value: str) -> str:
    try:
        TypeAdapter(AnyHttpUrl).validate_python(value := value.strip())
    except ValidationError:
        pass
    else:
        if value.isprintable() and value.lower().startswith(("http://", "https://")):
            return value
    raise ValueError("must be a URL that starts with http:// or https://")


def _check_headers(headers: dict[str, SecretStr]) -> dict[str, SecretStr]:
    for name, value in headers.items():
        line = f"{name}: {value.get_secret_value()}"
        if not (re.fullmatch(r"[\w-]+: \S(.*\S)?", line) and line.isascii() and line.isprintable()):
            raise ValueError(f"the header {name!r} must be one line of ASCII")
    return headers


def _check_ends(ends: tuple[float, float]) -> tuple[float, float]:
    if ends[0] >= ends[1]:
        raise ValueError("must give the lowest number and then the highest, as in [1, 5]")
    return ends


def _check_path(path: str) -> str:
    try:
        jsonpath.compile(path)
    except jsonpath.JSONPathError as error:
        raise ValueError(f"{path!r} is not a JSONPath: {error.args[0]}") from None
    return path


JsonPath = Annotated[str, AfterValidator(_check_path)]
Ends = Annotated[tuple[FiniteFloat, FiniteFloat], AfterValidator(_check_ends)]
Names = Annotated[list[str], NoDecode, BeforeValidator(split_names)]
Headers = Annotated[dict[str, SecretStr], AfterValidator(_check_headers)]
Url = Annotated[str, AfterValidator(_check_url)]
# A secret that was made with `echo` ends in a line break.
Secret = Annotated[SecretStr, AfterValidator(lambda secret: SecretStr(secret.get_secret_value().strip()))]
NonEmpty = Annotated[str, StringConstraints(strip_whitespace=True, min_length=1)]
Severity = Literal["info", "warning", "critical"]
