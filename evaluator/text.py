"""Other people's text, made safe to show."""


def one_line(text: str, width: int | None = None) -> str:
    """Without control characters: a terminal would obey them, and XML cannot hold them."""
    flat = " ".join("".join(char if char.isprintable() else " " for char in text).split())
    return flat if width is None or len(flat) <= width else flat[: width - 1] + "…"
