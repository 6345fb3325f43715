"""Reads what a form posted."""

from typing import TypeVar
from urllib.parse import parse_qsl

from fastapi import Request
from fastapi.exceptions import RequestValidationError
from pydantic import BaseModel, ValidationError

from evaluator.errors import PermanentError
from evaluator.model.sample import storable

Form = TypeVar("Form", bound=BaseModel)

_LARGEST = 64 * 1024


async def read_form(request: Request, model: type[Form]) -> Form:
    body = b""
    async for piece in request.stream():
        body += piece
        if len(body) > _LARGEST:
            raise PermanentError("The form holds more than 64 kB.", status=413)
    fields = parse_qsl(body.decode(errors="replace"))
    try:
        return model.model_validate({name: storable(value) for name, value in fields})
    except ValidationError as error:
        raise RequestValidationError(error.errors()) from None
