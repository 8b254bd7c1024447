"""`ask`."""

from worded import Classes


def test_ask_shows_evidence_and_data(cli, offer):
    offer(ga=Classes())
    words = cli("ask", "ga", "ModesSkill", "dorian").words
    assert 'Raw answer Try dorian. Evidence a table Data {"length": 11}' in words
