"""The laptop's own certificate, by which the phones' traffic is encrypted."""

import ssl
from contextlib import suppress
from datetime import UTC, datetime, timedelta
from pathlib import Path

from voice_host.errors import HostError
from voice_host.files import dot_files
from voice_host.files.folders import data_folder

_NAME = ".certificate.pem"
_RENEWED_AFTER = timedelta(days=365)


def certificate() -> Path:
    """With its key. It is kept, since a browser warns again of each new one."""
    now = datetime.now(UTC)
    if path := dot_files.find(_NAME):
        with suppress(OSError):
            ssl.SSLContext(ssl.PROTOCOL_TLS_SERVER).load_cert_chain(path)
            if now.timestamp() - path.stat().st_mtime < _RENEWED_AFTER.total_seconds():
                return path
    import trustme

    # The authority's key is thrown away, so this can never vouch for another site.
    made = trustme.CA(organization_name="voice-host").issue_cert(
        "voice-host.invalid",
        organization_name="voice-host",
        not_before=now - timedelta(days=2),
        not_after=now + _RENEWED_AFTER + timedelta(days=30),
    )
    if path := dot_files.keep(_NAME, made.private_key_and_cert_chain_pem.bytes()):
        return path
    raise HostError("screen.no_certificate", folder=data_folder())
