def forget() -> None:
    raise NotImplementedError
