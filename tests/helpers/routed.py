"""A checkout of the stand-in that has a router, whose words a test can edit."""

import json
import shutil

from standin_build import variant

EVALUATION = "Tests/Common/GA.Business.ML.Tests/Data/routing-eval-prompts.json"
CORPUS = "Tests/Apps/GaChatbot.Api.Tests/Corpus/prompts.yaml"


def skill(name, description, *examples, handles="^$", refuses="^$"):
    words = {"name": name, "description": description, "examples": list(examples)}
    return words | {"handles": handles, "refuses": refuses}


WORDS = {
    "StringsSkill": skill(
        "Strings", "gauges and brands", "which strings should I buy", "replace rusty wires"
    ),
    "PegsSkill": skill(
        "Pegs", "machine heads", "my tuning pegs slip", "oil stiff gears", refuses="banjo"
    ),
    "LyricsSkill": skill("Lyrics", "verses and rhymes", "write some sad words"),
    "GreedySkill": skill("Greedy", "", handles=""),
    "hints": {"skill.pegs": "headstock"},
    "wiring": {
        **dict.fromkeys(("left out", "no intent", "written out", "asks first", "drops data"), ""),
        **dict.fromkeys(("dropped on the way in", "dropped on the way back"), ""),
        "dropped by the sanitiser": "~",
    },
}
LABELLED = {
    "which strings should I buy today": "skill.strings",
    "my banjo tuning pegs slip": "skill.pegs",
    "My tuning pegs slip?": "skill.pegs",
    "a chorus about rain": "skill.lyrics",
    "weather forecast tomorrow": "__none__",
}


def routed_checkout(standin, folder, *symbols, **edits):
    """Gives the implementation's name. An edit is merged into the words under its key."""
    build = variant(standin, "GA.Business.ML", "ROUTING", *symbols)
    shutil.copytree(build, folder / "bin")
    (folder / ".git").mkdir()
    prompts = [{"prompt": p, "expectedIntentId": intent} for p, intent in LABELLED.items()]
    files = {
        "bin/routing.json": json.dumps({k: v | edits.get(k, {}) for k, v in WORDS.items()}),
        EVALUATION: json.dumps({"prompts": prompts}),
        CORPUS: "prompts:\n"
        "  - {prompt: oil stiff gears now, routes_to: skill.pegs, contains: [oil]}\n"
        "  - {prompt: hello there}\n"
        "  - {prompt: never asked, routes_to: skill.pegs, skip: true}\n",
    }
    for name, text in files.items():
        (folder / name).parent.mkdir(parents=True, exist_ok=True)
        (folder / name).write_text(text)
    return f"ga:{folder / 'bin'}"
