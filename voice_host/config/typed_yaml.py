"""Read YAML that a person typed: every value as text, every key with its line."""

import re
from pathlib import Path
from typing import Any

import yaml

from voice_host.errors import HostError, at_line
from voice_host.files.reading import KILOBYTE, read_text

SIZE_LIMIT = 256 * KILOBYTE
_MOST_VALUES = 5000
_DEEPEST = 10

_COPIED_WINDOWS_PATH = re.compile(r'(?<=:) +"([A-Za-z]:\\(?!\\)[^"\n]*)"')

Keys = tuple[str, ...]


def read_yaml_text(path: Path) -> str:
    """Windows copies a path in double quotes, in which YAML takes a backslash for an escape."""
    text = read_text(path, SIZE_LIMIT)
    return _COPIED_WINDOWS_PATH.sub(lambda found: " '{}'".format(found[1].replace("'", "''")), text)


class TypedYaml:
    def __init__(self, path: Path, text: str | None = None) -> None:
        """`text` is what the file is about to hold, if that is not what it holds."""
        self.path = path
        self._lines: dict[Keys, int] = {}
        self._values_read = 0
        text = read_yaml_text(path) if text is None else text
        try:
            self._require_modest(text)
            root = yaml.compose(text, yaml.SafeLoader)
        except yaml.YAMLError as error:
            raise self._syntax_error(error, text) from error
        content = self._value(root, ()) if root else None
        if not isinstance(content, dict | None):
            raise at_line(path, root.start_mark.line + 1 if root else 1, HostError("file.not_keys"))
        self.content: dict[str, Any] = content or {}

    def blame(self, keys: Keys, problem: HostError) -> HostError:
        while keys and keys not in self._lines:
            keys = keys[:-1]
        return at_line(self.path, self._lines.get(keys, 1), problem)

    def keys_of(self, dotted: str) -> Keys:
        return next((keys for keys in self._lines if ".".join(keys) == dotted), ())

    def _require_modest(self, text: str) -> None:
        """Before composing, which recurses and slows down on deep nesting."""
        depth = 0
        for count, event in enumerate(yaml.parse(text, yaml.SafeLoader)):
            depth += isinstance(event, yaml.CollectionStartEvent)
            depth -= isinstance(event, yaml.CollectionEndEvent)
            if depth > _DEEPEST or count > 2 * _MOST_VALUES:
                raise HostError("file.too_complex", path=self.path, most=_MOST_VALUES)

    def _value(self, node: yaml.Node, keys: Keys) -> Any:
        self._values_read += 1  # Aliases count each time that they are used.
        if self._values_read > _MOST_VALUES or len(keys) > _DEEPEST:
            raise HostError("file.too_complex", path=self.path, most=_MOST_VALUES)
        if isinstance(node, yaml.MappingNode):
            return self._mapping(node, keys)
        if isinstance(node, yaml.SequenceNode):
            for n, item in enumerate(node.value):
                self._lines[*keys, str(n)] = item.start_mark.line + 1
            return [self._value(item, (*keys, str(n))) for n, item in enumerate(node.value)]
        return None if node.tag.endswith(":null") else node.value.strip()

    def _mapping(self, node: yaml.MappingNode, keys: Keys) -> dict[str, Any]:
        found: dict[str, Any] = {}
        last_key, last_end = "", -1
        for key_node, value_node in node.value:
            key, line = str(key_node.value).strip(), key_node.start_mark.line + 1
            value = self._value(value_node, (*keys, key))
            if key.isdigit() and value is None and key_node.start_mark.index == last_end + 1:
                found[last_key] = f"{found[last_key]},{key}"  # {call_beat: 1,5}
                continue
            if key in found:
                first = self._lines[*keys, key]
                raise at_line(
                    self.path, line, HostError("file.duplicate_key", key=key, first=first)
                )
            found[key], self._lines[*keys, key] = value, line
            last_key, last_end = key, value_node.end_mark.index
        return {key: value for key, value in found.items() if value is not None}

    def _syntax_error(self, error: yaml.YAMLError, text: str) -> HostError:
        mark = getattr(error, "problem_mark", None)
        lines = text.split("\n")
        line = mark.line if mark else text[: getattr(error, "position", 0)].count("\n")
        has_tab = "\t" in lines[min(line, len(lines) - 1)]
        return at_line(self.path, line + 1, HostError("file.tab" if has_tab else "file.syntax"))
