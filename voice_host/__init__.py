"""An offline voice assistant for the host of ten-player Mafia.

The public interface is the `voice-host` command. No Python name in this package is public.
"""

import os

__version__ = "2.0.0"

# These libraries report usage to their makers unless told not to before they are imported.
os.environ["ORT_DISABLE_TELEMETRY"] = os.environ["HF_HUB_DISABLE_TELEMETRY"] = "1"
