"""A QR code in a terminal, two rows to a line."""

import qrcode
from rich.text import Text


def qr_text(link: str) -> Text:
    code = qrcode.QRCode(error_correction=qrcode.ERROR_CORRECT_L, border=2)
    code.add_data(link)
    rows = code.get_matrix()
    rows.append([False] * len(rows))
    lines = (
        "".join(
            " ▄▀█"[2 * upper + lower] for upper, lower in zip(rows[n], rows[n + 1], strict=True)
        )
        for n in range(0, len(rows) - 1, 2)
    )
    return Text("\n".join(lines), "black on bright_white", no_wrap=True)
