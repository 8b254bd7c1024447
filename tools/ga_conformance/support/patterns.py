"""A user's regular expressions: Python's syntax, with a time limit.

Python's `re` cannot be interrupted on Windows or off the main thread. So `re` says what is a valid
pattern, and the `regex` package, which takes a timeout, runs it.
"""

import re
import warnings

import regex

#: An escape, a repeat such as {2,3}, or a brace that is neither.
_BRACE = re.compile(r"\\N\{[^}]*\}|\\.|\{[0-9]*,?[0-9]*\}|(?P<plain>\{)", re.DOTALL)


def compile_pattern(text: str) -> regex.Pattern[str]:
    """Compile a pattern, or raise ValueError with the cause. Give each search a `timeout`.

    A plain brace is escaped, as `regex` would take `{e}` or `{d}` for leave to match inexactly.
    """
    escaped = _BRACE.sub(lambda brace: r"\{" if brace["plain"] else brace[0], text)
    try:
        with warnings.catch_warnings(action="error"):  # such as of [[:alpha:]], which re lacks
            re.compile(text)
        return regex.compile(escaped, regex.VERSION0)
    except (re.error, regex.error, Warning, OverflowError, RecursionError) as error:
        raise ValueError(str(error)) from None
