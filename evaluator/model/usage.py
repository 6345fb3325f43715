"""What judging one sample cost."""

from pydantic import BaseModel


class Usage(BaseModel):
    seconds: float = 0
    calls: int = 0
    """Requests that the endpoint answered. Saved replies are not among them."""
    saved_replies: int = 0
    prompt_tokens: int = 0
    completion_tokens: int = 0
    cost: float = 0
    """In the currency of the prices in the settings."""

    def add(self, other: "Usage") -> None:
        for name, amount in other:
            setattr(self, name, getattr(self, name) + amount)
