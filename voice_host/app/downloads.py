"""Files made for the host to keep, as bytes."""

from typing import Literal, NamedTuple

Form = Literal["pdf", "csv", "xlsx"]
FORMS: dict[str, Form] = {".pdf": "pdf", ".csv": "csv", ".xlsx": "xlsx"}


class Download(NamedTuple):
    name: str
    """To suggest when saving."""
    content: bytes
