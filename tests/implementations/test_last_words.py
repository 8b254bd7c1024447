"""What is said of a child that ended."""

import pytest

from ga_conformance.implementations.last_words import LastWords, how_it_ended

OVERFLOW = (
    b"chatter\r\nStack overflow.\r\nRepeated 9 times:\r\n----\r\n   at System.Int32.ToString()\r\n"
    + b"   at Tuner.Retune(Int32)\r\n----\r\n"
    + b"   at Tuner.Start()\r\n" * 5000
)


@pytest.mark.parametrize("size", [1, 7, 65536])
def test_the_cause_outlasts_a_long_trace_however_it_arrives(size):
    words = LastWords()
    for start in range(0, min(len(OVERFLOW), size * 2000), size):
        words.add(OVERFLOW[start : start + size])
    assert words.crash == "Stack overflow, in Tuner.Retune"


def test_other_programs_words_are_no_crash_of_dotnet():
    words = LastWords()
    words.add(b"Fatal error. No strings left\n")
    assert (words.crash, words.tail) == (None, "Fatal error. No strings left")


def test_the_status_that_windows_gives_a_stack_overflow_is_named():
    assert how_it_ended(3221225725) == "was ended by a stack overflow"
