"""What a server accepts. It is learned from its errors, since a model's name does not tell."""

import json
import re
from dataclasses import dataclass, replace
from typing import Any, Literal, Self

from evaluator.model import JUDGE_MARKER


@dataclass(frozen=True)
class Prompt:
    instructions: str
    data: str
    schema: dict[str, Any]
    room: int
    """The most tokens that the reply may take."""
    strict: bool = True
    """Whether the schema keeps to the subset that strict decoding needs."""
    logprobs: bool = False


def estimate_tokens(text: str) -> int:
    """On the high side in most languages. A real tokenizer would have to be downloaded."""
    return len(text.encode(errors="replace")) * 2 // 7 + 1


@dataclass(frozen=True)
class Dialect:
    temperature: bool = True
    room_key: Literal["max_tokens", "max_completion_tokens"] | None = "max_tokens"
    most_room: int = 32_768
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
        if self.room_key:
            body[self.room_key] = min(prompt.room, self.most_room)
        if self.output == "json_schema":
            schema = {"name": "reply", "strict": prompt.strict, "schema": prompt.schema}
            body["response_format"] = {"type": "json_schema", "json_schema": schema}
        elif self.output == "json_object":
            body["response_format"] = {"type": "json_object"}
        if prompt.logprobs and self.logprobs:
            body |= {"logprobs": True, "top_logprobs": 5}
        return body

    def corrected(self, prompt: Prompt, error: Any) -> Self | None:
        """This dialect without what an error objects to, or None if it objects to nothing that we can change."""
        text = json.dumps(error, default=str).lower()
        room = min(prompt.room, self.most_room)
        if "temperature" in text and self.temperature:
            return replace(self, temperature=False)
        if "logprobs" in text and prompt.logprobs and self.logprobs:
            return replace(self, logprobs=False)
        if re.search(r"max_(completion_|new_|output_)?tokens", text) and self.room_key:
            if re.search(r"too (large|high)|at most|less than|<=|exceed|maximum|range", text):
                return replace(self, most_room=room // 2) if room > 256 else None
            return replace(self, room_key="max_completion_tokens" if self.room_key == "max_tokens" else None)
        if re.search(r"response.?format|json.?(schema|object|mode)|schema|structured|grammar|guided", text):
            simpler: Any = {"json_schema": "json_object", "json_object": "text"}.get(self.output)
            return replace(self, output=simpler) if simpler else None
        if self.system_role and re.search(
            r"system.{0,20}(role|message|prompt|instruction)|role.{0,60}(system|alternate)|developer instruction",
            text,
        ):
            return replace(self, system_role=False)
        return None
