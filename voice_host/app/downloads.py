"""Files made for the host to keep, as bytes."""

from typing import Literal, NamedTuple

Form = Literal["pdf", "csv", "xlsx"]
FORMS: dict[str, Form] = {".pdf": "pdf", ".csv": "csv", ".xlsx": "xlsx"}
_MEDIA_TYPES = {
    "pdf": "application/pdf",
    "csv": "text/csv; charset=utf-8",
    "xlsx": "application/vnd.openxmlformats-officedocument.spreadsheetml.sheet",
    "json": "application/json",
    "zip": "application/zip",
}


class Download(NamedTuple):
    name: str
    """To suggest when saving."""
    content: bytes

    @property
    def media_type(self) -> str:
        return _MEDIA_TYPES[self.name.rpartition(".")[2]]
