"""What the job that groups topics remembers. Pages read it too, and must not load the models' libraries."""

from pydantic import BaseModel

from evaluator.store import Transaction, checkpoints

_CHECKPOINT = "topics"


class ServiceState(BaseModel):
    model: str = ""
    """The version of the model that made its stored vectors."""
    foreign: list[bool] = []
    is_multilingual: bool = False
    changes: int = 0
    """Since it was last clustered."""
    due_at: float = 0
    questions: int = 0


class State(BaseModel):
    services: dict[str, ServiceState] = {}
    problem: str | None = None
    """A missing model is shown on the topics' page. It is no failure of the job, which would page somebody."""


def load_state(tx: Transaction) -> State:
    return checkpoints.load(tx, _CHECKPOINT, State) or State()


def save_state(tx: Transaction, state: State) -> None:
    checkpoints.save(tx, _CHECKPOINT, state)
