"""Change values in config.yaml, keeping the host's comments."""

import io
from collections.abc import Mapping
from pathlib import Path

from ruamel.yaml import YAML
from ruamel.yaml.comments import CommentedMap
from ruamel.yaml.error import YAMLError

from voice_host.config.loading import settings_from
from voice_host.config.typed_yaml import SIZE_LIMIT, TypedYaml, read_yaml_text
from voice_host.errors import HostError
from voice_host.files.writing import make_private_folder, write_whole


def set_values(path: Path, values: Mapping[str, object]) -> None:
    """Keys are dotted, and None restores a default. A bad value leaves the file as it was."""
    text = read_yaml_text(path) if path.exists() else ""
    editor = YAML()
    editor.preserve_quotes, editor.width = True, SIZE_LIMIT
    try:
        document = editor.load(text)
    except YAMLError as error:
        raise HostError("config.set_by_hand", path=path, keys=", ".join(values)) from error
    edited = io.StringIO()
    if document is None:  # It has nothing but comments, which the library would drop.
        document = CommentedMap()
        edited.write(f"{text.rstrip()}\n".lstrip())
    for key, value in values.items():
        _set(document, key.split("."), value)
    editor.dump(document, edited)
    settings_from(TypedYaml(path, edited.getvalue()))
    make_private_folder(path.parent)
    write_whole(path, edited.getvalue().encode())


def _set(section: CommentedMap, keys: list[str], value: object) -> None:
    key, *inner = keys
    if not inner:
        if value is not None or key in section:
            section[key] = value  # An empty value is a default, and its comment stays.
        return
    if not isinstance(section.get(key), CommentedMap):
        if value is None:
            return
        section[key] = CommentedMap()
    _set(section[key], inner, value)
