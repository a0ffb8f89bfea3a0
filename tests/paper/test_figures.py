import pytest

from voice_host.paper.sheets import Wording


@pytest.mark.parametrize(
    ("share", "shown"), [(1 / 8, "13%"), (5 / 8, "63%"), (29 / 200, "15%"), (1 / 3, "33%")]
)
def test_a_share_is_rounded_as_in_excel(share, shown):
    assert Wording("en").percent(share) == shown


@pytest.mark.parametrize(
    ("value", "shown"),
    [(0.125, "0,13"), (1.005, "1,01"), (-0.125, "-0,13"), (-0.004, "0,00"), (0.1249, "0,12")],
)
def test_points_are_rounded_as_in_excel(value, shown):
    assert Wording("ru").hundredths(value) == shown


def test_a_cell_keeps_up_to_four_decimals():
    cells = [Wording("en").cell(value) for value in (1 / 32, 0.1 + 0.2, 100, -0.0)]
    assert cells == ["0.0313", "0.3", "100", "0"]
