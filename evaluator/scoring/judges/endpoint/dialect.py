"""Builds chat requests with the options that a server accepts. These are learned from the server's errors."""

import json
import re
from dataclasses import dataclass, replace
from functools import cached_property
from typing import Any, Literal, Self

from evaluator.model import JUDGE_MARKER


@dataclass(frozen=True)
class Prompt:
    instructions: str
    data: str
    schema: dict[str, Any]
    max_tokens: int
    strict: bool = True
    """Whether the schema keeps to the subset that strict decoding needs."""
    logprobs: bool = False

    @cached_property
    def tokens(self) -> int:
        return estimate_tokens(self.instructions + self.data)


# The smallest request of the usual form. It shows whether the endpoint works at all.
CONTROL = Prompt(
    "Reply with this JSON object.",
    '{"ok":true}',
    {
        "type": "object",
        "properties": {"ok": {"type": "boolean"}},
        "required": ["ok"],
        "additionalProperties": False,
    },
    max_tokens=16,
)


def estimate_tokens(text: str) -> int:
    """Overestimates in most languages. A real tokenizer would have to be downloaded."""
    return len(text.encode(errors="replace")) * 2 // 7 + 1


@dataclass(frozen=True)
class Dialect:
    temperature: bool = True
    max_tokens_key: Literal["max_tokens", "max_completion_tokens"] | None = "max_tokens"
    max_tokens_cap: int = 32_768
    output: Literal["json_schema", "json_object", "text"] = "json_schema"
    logprobs: bool = True
    system_role: bool = True

    def body(self, prompt: Prompt) -> dict[str, Any]:
        instructions = f"{JUDGE_MARKER} {prompt.instructions}"
        messages = [{"role": "system", "content": instructions}, {"role": "user", "content": prompt.data}]
        body: dict[str, Any] = {
            "messages": messages
            if self.system_role
            else [{"role": "user", "content": f"{instructions}\n\n{prompt.data}"}]
        }
        if self.temperature:
            body["temperature"] = 0
        if self.max_tokens_key:
            body[self.max_tokens_key] = min(prompt.max_tokens, self.max_tokens_cap)
        if self.output == "json_schema":
            schema = {"name": "reply", "strict": prompt.strict, "schema": prompt.schema}
            body["response_format"] = {"type": "json_schema", "json_schema": schema}
        elif self.output == "json_object":
            body["response_format"] = {"type": "json_object"}
        if prompt.logprobs and self.logprobs:
            body |= {"logprobs": True, "top_logprobs": 5}
        return body

    def corrected(self, prompt: Prompt, error: Any) -> Self | None:
        """Returns the dialect without the option that the error rejects, or None if no such option is found."""
        text = json.dumps(error, default=str).lower()
        max_tokens = min(prompt.max_tokens, self.max_tokens_cap)
        if "temperature" in text and self.temperature:
            return replace(self, temperature=False)
        if re.search(r"log.?prob", text) and prompt.logprobs and self.logprobs:
            return replace(self, logprobs=False)
        if re.search(r"max_(completion_|new_|output_)?tokens", text) and self.max_tokens_key:
            if re.search(r"too (large|high)|at most|less than|<=|exceed|maximum|range", text):
                return replace(self, max_tokens_cap=max_tokens // 2) if max_tokens > 256 else None
            return replace(
                self, max_tokens_key="max_completion_tokens" if self.max_tokens_key == "max_tokens" else None
            )
        if re.search(r"response.?format|json.?(schema|object|mode)|schema|structured|grammar|guided", text):
            simpler: Any = {"json_schema": "json_object", "json_object": "text"}.get(self.output)
            return replace(self, output=simpler) if simpler else None
        if self.system_role and re.search(
            r"system.{0,20}(role|message|prompt|instruction)|role.{0,60}(system|alternate)|developer instruction",
            text,
        ):
            return replace(self, system_role=False)
        return None
