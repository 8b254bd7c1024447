"""Markdown read by its structure, and the cache of skeletons against the parser itself."""

import random
import subprocess
import sys

import pytest

from ga_conformance.packs.kit import documents
from ga_conformance.packs.kit.documents import MarkdownTable, parse, skeleton

SAMPLE = """\
## Tuning of *a* `lute`

Six **courses**, mostly
doubled.

1. **Lowest** (pitch: sounding): G2
   - ratio 3:2
2. Vector : <0 1 2>

| Course | Note |
|---|---|
| Top | `G4` |
| Second | D4 \\| d' |

```
keep **this**
```
"""


def parts(document):
    names = "title blocks tables bold code text labelled".split()
    return {name: getattr(document, name) for name in names}


def test_each_part_is_plain_text():
    document = parse(SAMPLE)
    assert document.title == "Tuning of a lute"
    assert document.paragraphs == ["Six courses, mostly\ndoubled."]
    assert document.items == ["Lowest (pitch: sounding): G2", "ratio 3:2", "Vector : <0 1 2>"]
    assert document.tables == [
        MarkdownTable(("Course", "Note"), (("Top", "G4"), ("Second", "D4 | d'")))
    ]
    assert (document.bold, document.code) == (("courses", "Lowest"), ("lute", "G4"))
    assert document.text.endswith("Course | Note\nTop | G4\nSecond | D4 | d'\nkeep **this**")
    assert [label for label, _ in document.labelled] == [
        "Lowest (pitch: sounding)", "Vector", "Top", "Second",
    ]  # fmt: skip
    assert parts(parse(SAMPLE.replace("\n", "\r\n"))) == parts(document)


@pytest.mark.parametrize(
    ("text", "title"),
    [
        ("**C# → F#** (two chords):", "C# → F#"),
        ("🎸 __Lute__ and **viol**", "Lute"),
        ("### Key of F#", "Key of F#"),
        ("Lute\n====", "Lute"),
        ("> **Lute**", "Lute"),
        ("A **lute**", None),
        ("- **Lute**", None),
        ("Hello.\n\n# Lute", None),
        ("", None),
    ],
)
def test_title(text, title):
    assert parse(text).title == title


@pytest.mark.parametrize(
    "text",
    [
        "- **Frets**: 8",
        "**Frets:** `8`",
        "Strings: 11\nfrets : 8",
        "| | |\n|-|-|\n| Strings | 11 |\n| Frets: | **8** |",
        "| Strings | Frets | Pegs |\n|-|-|-|\n| 11 | 8 | 11 |",
        "Frets: 8\n\nFrets: 8",
    ],
)
def test_a_labelled_value_in_any_layout(text):
    assert parse(text).value("frets?") == "8"


def test_two_values_under_one_label_are_no_value():
    document = parse("- Frets: 8\n- Frets: 9\n- Tied frets: 7")
    assert (document.values("frets"), document.value("frets")) == (["8", "9"], None)


PIECES = [
    *"a|r|r1r|Bb7|word two|é|0|1|12|1234567890|1.|2)|1. |10) |1.5|amp|http://x.y|a@b.c".split("|"),
    *"*_`|\\#>-+=~[]()<!&;:%.,\t\0\r\xa0\u2028→°",
    *["**", "__", "```", "~~~", "# ", "- ", "> ", "%s", "&#35;", "&amp;", "](", "]: ", "    "],
    *[" ", "\n"] * 8,
    *["\n\n", "\r\n", "\n|-|-|\n", "\n---\n", "| a | 1 |\n"],
]


def test_the_cached_parse_is_the_full_parse():
    chance = random.Random(22)
    for _ in range(4000):
        made = "".join(chance.choices(PIECES, k=chance.randint(0, 25)))
        cut = chance.randrange(len(SAMPLE))
        text = made if chance.random() < 0.85 else SAMPLE[:cut] + made + SAMPLE[cut:]
        assert parts(parse(text)) == parts(skeleton.parse_in_full(text)), repr(text)


def test_texts_that_differ_in_words_alone_are_parsed_once(monkeypatch):
    parse("**Am to D7** is `<1, 2>` far")
    monkeypatch.setattr(skeleton, "lay_out", None)
    assert parse("**F#m7b5 → C** was `<10 0>` off").bold == ("F#m7b5 → C",)


def test_markdown_it_is_imported_only_to_parse():
    program = f"import sys, {documents.__name__}; sys.exit('markdown_it' in sys.modules)"
    assert subprocess.run([sys.executable, "-c", program], check=False).returncode == 0
