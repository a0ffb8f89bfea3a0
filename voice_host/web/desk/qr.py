"""A code for the page to draw."""


def qr_rows(link: str) -> list[str]:
    """A dark square is 1. The quiet border is included."""
    import qrcode

    code = qrcode.QRCode(border=3)
    code.add_data(link)
    return ["".join("01"[dark] for dark in row) for row in code.get_matrix()]
