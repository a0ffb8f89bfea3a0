"""Files made for the host to keep, as bytes."""

from typing import Literal, NamedTuple, get_args

Form = Literal["pdf", "csv", "xlsx", "png", "txt"]
FORMS: tuple[Form, ...] = get_args(Form)


class Download(NamedTuple):
    name: str
    """To suggest when saving."""
    content: bytes
