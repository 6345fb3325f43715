"""TLS, and what the log looks like."""

from pathlib import Path
from typing import Annotated, Literal, Self

from pydantic import BeforeValidator, model_validator

from evaluator.settings.fields import Section

_AnyCase = BeforeValidator(lambda value: value.lower() if isinstance(value, str) else value)


class TlsSettings(Section):
    cert_file: Path | None = None
    key_file: Path | None = None
    client_ca_file: Path | None = None
    """Set, only clients with a certificate from this CA can connect."""
    ca_file: Path | None = None
    """Trusted beside the system's CAs, in every call to another service."""

    @model_validator(mode="after")
    def _complete(self) -> Self:
        needed = {"EVALUATOR_TLS__CERT_FILE": self.cert_file, "EVALUATOR_TLS__KEY_FILE": self.key_file}
        missing = [name for name, path in needed.items() if path is None]
        if missing and (self.cert_file or self.key_file or self.client_ca_file):
            raise ValueError(f"also set {' and '.join(missing)}")
        return self


class LogSettings(Section):
    format: Annotated[Literal["auto", "json", "text"], _AnyCase] = "auto"
    level: Annotated[Literal["debug", "info", "warning", "error"] | None, _AnyCase] = None
    """Unset, each command has its own."""
    trace_text: bool = False
    """Whether to keep the parts of errors that may repeat a trace's text."""
