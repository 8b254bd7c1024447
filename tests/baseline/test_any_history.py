"""Whatever has happened to a baseline, an answer that is not the accepted one is never green."""

import errno
import shutil
import subprocess
from contextlib import suppress

import pytest
from hypothesis import Phase, settings
from hypothesis import strategies as st
from hypothesis.stateful import RuleBasedStateMachine, invariant, rule, run_state_machine_as_test

from common import BASELINE, seeded
from keeping import ALL, MINE, PROMPTS, Killed, Speaker, failing, files_of
from toy import TOY

#: The options of an `accept`, and the prompts that it asks.
SCOPES = [
    (ALL, set(PROMPTS)),
    ((), set(PROMPTS) - {"mine"}),
    (("--specs", "mine.yaml"), {"mine"}),
    *(
        ((*ALL, "--skill", skill), {prompt for prompt in PROMPTS if PROMPTS[prompt] == skill})
        for skill in sorted(set(PROMPTS.values()))
    ),
]
WORDS = ("Yes.", "No.", "Maybe.")
ACCEPTS = st.tuples(st.sampled_from(SCOPES), st.sampled_from(WORDS))
DAMAGES = {
    "deleted": lambda data, first: None,
    "cut short": lambda data, first: data[: len(data) // 2],
    "conflicted": lambda data, first: b"<<<<<<< a\n" + data + b"=======\n>>>>>>> b\n",
    "without its last block": lambda data, first: data.rpartition(b"\nquestion:")[0] + b"\nend\n",
    "as it first was": lambda data, first: first,
    "with CRLF": lambda data, first: data.replace(b"\n", b"\r\n"),
}


class History(RuleBasedStateMachine):
    def __init__(self, cli, offer, folder):
        super().__init__()
        self.cli, self.offer, self.folder = cli, offer, folder
        self.put({})
        #: The words that the baseline may rightly hold for each prompt.
        self.held = {}
        assert self.accept((SCOPES[0], WORDS[0])) == 0
        self.first = files_of(folder)

    def put(self, files):
        shutil.rmtree(self.folder / "b.answers", ignore_errors=True)
        (self.folder / "b.answers").mkdir()
        (self.folder / "b.yaml").unlink(missing_ok=True)
        for name, data in files.items():
            if data is not None:
                (self.folder / name).parent.mkdir(exist_ok=True)
                (self.folder / name).write_bytes(data)

    def run(self, command, words, *options):
        self.offer(ga=Speaker(words))
        return self.cli(command, "ga", *BASELINE, *options, suite=TOY).status

    @rule(what=ACCEPTS)
    def accepted(self, what):
        self.accept(what)

    def accept(self, what, meanwhile=None):
        (options, prompts), word = what
        waiting = [meanwhile] if meanwhile else []

        def say():
            while waiting:
                self.accept(waiting.pop())
            return word

        if (status := self.run("accept", dict.fromkeys(PROMPTS, say), *options)) == 0:
            self.held |= {prompt: {word} for prompt in prompts}
        return status

    @rule(first=ACCEPTS, second=ACCEPTS)
    def two_at_once(self, first, second):
        self.accept(first, meanwhile=second)

    @rule(what=ACCEPTS, after=st.integers(0, 20), is_killed=st.booleans())
    def cut_off(self, what, after, is_killed):
        for prompt in what[0][1]:
            self.held[prompt] = {*self.held[prompt], what[1]}
        error = Killed if is_killed else OSError(errno.ENOSPC, "No space left on device")
        with suppress(Killed), failing(after, error):
            self.accept(what)

    @rule(ours=ACCEPTS, theirs=ACCEPTS, winner=st.sampled_from([None, 0, 2]))
    def merged(self, ours, theirs, winner):
        """A file that conflicts is left so, or is taken from one side."""
        base, held = files_of(self.folder), dict(self.held)
        self.accept(theirs)
        other, held, self.held = files_of(self.folder), self.held, held
        self.put(base)
        self.accept(ours)
        own = files_of(self.folder)
        versions = {name: [side.get(name) for side in (own, base, other)] for name in own | other}
        self.put({name: self.merge(three, winner) for name, three in versions.items()})
        self.held = {prompt: words | held[prompt] for prompt, words in self.held.items()}

    def merge(self, three, winner):
        ours, base, theirs = three
        if base in (ours, theirs):
            return theirs if ours == base else ours
        for name, data in zip("xyz", three, strict=True):
            (self.folder / name).write_bytes(data or b"")
        done = subprocess.run(["git", "merge-file", "-p", *"xyz"], capture_output=True)
        return three[winner] if done.returncode and winner is not None else done.stdout or ours

    @rule(damage=st.sampled_from(sorted(DAMAGES)), which=st.sets(st.integers(0, 3), min_size=1))
    def damaged(self, damage, which):
        files, names = files_of(self.folder), sorted(n for n in self.first if ".answers." in n)
        for name in (names[number] for number in which):
            files[name] = DAMAGES[damage](files.get(name, b""), self.first[name])
        self.put(files)

    @invariant()
    def another_answer_is_not_green(self):
        usual = {prompt: min(words) for prompt, words in self.held.items()}
        for prompt, skill in PROMPTS.items():
            word = next(word for word in (*WORDS, "Never.") if word not in self.held[prompt])
            assert self.run("check", usual | {prompt: word}, *ALL, "--skill", skill), prompt


@pytest.mark.parametrize(
    ("histories", "steps"), [(3, 4), pytest.param(40, 10, marks=pytest.mark.slow)]
)
def test_a_changed_answer_is_never_green(cli, offer, write, tmp_path, histories, steps):
    if not shutil.which("git"):
        pytest.skip("git is not installed")
    write("mine.yaml", MINE)
    run_state_machine_as_test(
        lambda: History(cli, offer, tmp_path),
        settings=settings(
            seeded, max_examples=histories, stateful_step_count=steps, phases=[Phase.generate]
        ),
    )
