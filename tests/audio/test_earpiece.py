"""Which output may be the earpiece."""

import pytest

from voice_host.audio.earpiece import earpiece_among, tables_outputs
from voice_host.audio.fixed_output import Output
from voice_host.errors import HostError

NAMES = ("Speakers (Realtek)", "JBL Flip", "Galaxy Buds", "Galaxy Buds Hands-Free", "PulseEffects")


def chosen(wanted, speaker, default, names=NAMES):
    outputs = [Output(name, bytes([n]), name == default) for n, name in enumerate(names)]
    tables = [each.identity for each in tables_outputs(outputs, speaker)]
    try:
        return earpiece_among(outputs, wanted, tables).name
    except HostError as problem:
        return problem.key.removeprefix("earpiece.")


@pytest.mark.parametrize(
    ("wanted", "speaker", "default", "outcome"),
    [
        ("galaxy buds", None, "JBL Flip", "Galaxy Buds"),
        ("Galaxy Buds", "JBL", "Galaxy Buds", "Galaxy Buds"),
        ("Buds", None, "JBL Flip", "ambiguous"),
        ("AirPods", None, "JBL Flip", "missing"),
        ("default", None, "JBL Flip", "missing"),
        ("Flip", "JBL", "Speakers (Realtek)", "is_the_speaker"),
        ("Flip", "JBL Flip #2", "Speakers (Realtek)", "is_the_speaker"),
        ("Flip", None, "JBL Flip", "is_the_speaker"),
        ("Flip", "default", "JBL Flip", "is_the_speaker"),
        ("Flip", "pulse", "JBL Flip", "is_the_speaker"),
        ("Flip", "Microsoft Sound Mapper - Output", "JBL Flip", "is_the_speaker"),
        ("Flip", None, None, "is_the_speaker"),
    ],
)
def test_only_one_output_that_is_surely_not_the_tables(wanted, speaker, default, outcome):
    assert chosen(wanted, speaker, default) == outcome


def test_twins_are_not_told_apart_by_their_order():
    assert chosen("USB Audio", "USB Audio #2", None, ["USB Audio"] * 2) == "ambiguous"
    assert chosen("USB Audio", "USB Audio #2", None, ["USB Audio"]) == "is_the_speaker"
