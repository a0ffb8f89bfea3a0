"""Why a native library does not load."""

import ctypes
import re
import sys

from voice_host.errors import HostError, cause

# Windows' ERROR_SYSTEM_INTEGRITY_ codes with which Smart App Control refuses a file.
_BLOCKING_CODES = (4551, 4556, 4557, 4558, 4559, 4580, 4581, 4582)
_IN_ENGLISH = "Application Control policy has blocked"


def unloadable(error: BaseException, otherwise: str = "system.no_library") -> HostError:
    key = "system.blocked" if is_blocked(error) else otherwise
    return HostError(key, cause=cause(error))


def is_blocked(error: BaseException | None) -> bool:
    """An import gives only Windows' words, in its own language; ctypes and cffi give the code."""
    signs = [rf"WinError {code}\b|error {code:#x}\b" for code in _BLOCKING_CODES] + [_IN_ENGLISH]
    if sys.platform == "win32":
        texts = (ctypes.FormatError(code).rstrip(". \r\n") for code in _BLOCKING_CODES)
        # A code that this Windows does not know gives "<no description>".
        signs += [re.escape(text) for text in texts if not text.startswith("<")]
    while error:
        if re.search("|".join(signs), str(error)):
            return True
        error = error.__cause__ or error.__context__
    return False
