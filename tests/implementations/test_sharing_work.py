"""How questions are spread over copies of a program, and what is done while they answer."""

import sys
from collections import defaultdict

from common import Edited
from ga_conformance.implementations.names import searches_together
from ga_conformance.implementations.process import Process
from ga_conformance.implementations.team import Team, in_turn
from ga_conformance.pack_api.questions import Question
from ga_conformance.support.limits import MB
from trials import wait_until

SLOW = {"path", "IcvShortestPathSkill"}


def questions(skill, number):
    return [Question(skill, f"harmonic distance from C to G {n}") for n in range(number)]


def test_only_a_large_skill_that_does_not_search_is_spread():
    sizes = {
        "neighbors": 40,
        "CapoSkill": 10,
        "path": 3000,
        "IcvShortestPathSkill": 9,
        "delta": 3000,
    }
    asked = [question for skill, size in sizes.items() for question in questions(skill, size)]
    copies = defaultdict(set)
    for question, copy in zip(asked, searches_together(3, SLOW)(asked), strict=True):
        copies[question.skill].add(copy)
    assert copies["delta"] == {0, 1, 2}
    assert copies["path"] == copies["IcvShortestPathSkill"] == {0}
    assert (copies["neighbors"], copies["CapoSkill"]) == ({1}, {2})
    assert set(searches_together(1, SLOW)(asked)) == {0}


def test_the_first_copy_answers_before_the_second_is_started():
    started = []

    def start():
        started.append(Edited())
        return started[-1]

    replies = Team(start, in_turn(2)).ask(questions("delta", 4))
    assert (next(replies).cells["chords"], len(started)) == (["C", "G"], 1)
    assert (len(list(replies)), len(started)) == (3, 2)


def test_a_child_runs_ahead_only_so_far(tmp_path):
    lines, mark = 40 * MB // 1000, tmp_path / "written"
    script = (
        f"import os\nfor n in range({lines}):\n"
        "    os.write(1, b'%0999d\\n' % n)\n"
        f"    if n % 1000 == 0: open({str(mark)!r}, 'ab').write(b'.')"
    )
    process = Process([sys.executable, "-c", script])
    try:
        wait_until(lambda: mark.exists() and mark.stat().st_size > 4)
        for number in range(lines):
            assert int(process.receive(30)) == number
            if number % 500 == 0:
                assert mark.stat().st_size - number // 1000 < 12
    finally:
        process.kill()


def test_one_further_copy_answers_all_that_is_asked_again():
    started = []

    def start():
        started.append(Edited())
        return started[-1]

    team = Team(start, in_turn(1))
    assert [len(team.ask_again(questions("delta", 3))) for _ in range(2)] == [3, 3]
    assert len(started) == 2


def test_a_spare_that_is_running_takes_every_other_skill_but_no_search():
    started = []

    def start():
        started.append(copy := Edited(edit=lambda question, cells: asked.append(question.skill)))
        asked = copy.asked = []
        return copy

    team = Team(start, in_turn(1), SLOW, starts_the_spare=True)
    few = [question for skill in ("delta", "neighbors", "path") for question in questions(skill, 2)]
    assert team.ask_a_few_of_each(few) == list(Edited().ask(few))
    assert sorted(sorted({*copy.asked}) for copy in started) == [["delta"], ["neighbors", "path"]]
