"""An import contract says who may hold a game. This says which of them may look at its secrets."""

import ast
from pathlib import Path

import voice_host

PACKAGE = Path(voice_host.__file__).parent


def test_only_the_rules_the_views_and_a_protocol_read_them():
    readers = {
        path.relative_to(PACKAGE).as_posix()
        for path in PACKAGE.rglob("*.py")
        for node in ast.walk(ast.parse(path.read_bytes()))
        if isinstance(node, ast.Attribute) and node.attr == "secrets"
    }
    outside = {name for name in readers if not name.startswith(("engine/", "conductor/"))}
    assert outside == {"paper/protocol.py"}
