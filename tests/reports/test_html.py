"""The HTML report, driven in headless Chromium."""

import random
from dataclasses import replace
from pathlib import Path

import pytest
from axe_playwright_python.sync_playwright import Axe
from ga_conformance.commands.results.findings import Verdict
from ga_conformance.reports.items import items_of

from browsing import SPILLS, go, listed, search, settle
from common import HOSTILE, hostile_run
from ga_conformance.commands.results.result import SpaceMap
from ga_conformance.commands.results.tickets import State, Witness
from ga_conformance.engine.text.changes import Edit, Piece, TextChange
from ga_conformance.pack_api.questions import Question
from ga_conformance.pack_api.space import Grid, Space
from ga_conformance.reports import html_report
from ga_conformance.reports.conclusion import conclusion
from ga_conformance.suite.model import SideEffect
from results import defect, edit, finding, item, result, skill, ticket

CHORDS = ["C", "Cm", "Cmaj7", "F#m7", "F#m7b5", "G"]
PAIRS = [(a, b) for a in CHORDS for b in CHORDS]
TRACE = "It crashed: Boom\n   at " + "Deep." * 60 + "Method()\n   at Main()"


def pair_map(name, moved):
    """`moved` gives a pair's verdict and defects; on the others the sides agree."""
    questions = [Question(name, f"{name} from {a} to {b}") for a, b in PAIRS]
    space = Space(name, "each pair", name, lambda: questions, "pairs", grid=Grid(CHORDS, CHORDS))
    points = [moved.get(pair, ("same", "")) for pair in PAIRS]
    sides = {"cost": [0] * len(PAIRS)}, {"cost": [int(pair in moved) for pair in PAIRS]}
    verdicts, causes = [Verdict(v) for v, _ in points], [names for _, names in points]
    return SpaceMap(space, verdicts, causes, {"old cost": 0, "new cost": 1}, sides)


def busy_diff():
    """Something for each part of the page."""
    cells = [
        finding("explained", f"delta: from {a} to {b}", "slip", column=column, table="pairs")
        for a, b in PAIRS
        for column in ("cost", "size")
    ]
    cells += [
        finding("explained", "both", "slip", "lapse"),
        finding("explained", "other", "lapse", skill="path"),
        finding("explained", "equal", topic="equally short", gating="CLEAN"),
        finding("unexplained", "wrong", label="C → Bb", path=Path("my.yaml"), line=12),
        finding("unexplained", "worse", topic="size", path=Path("my.yaml"), line=120),
        finding("review", "unread", has_value=False, note="cannot be read"),
        finding("error", "crash", topic="Boom", note=TRACE),
        finding("skipped", "hidden", topic="delta: notes"),
        finding("same", "wrong", column="notes", expected=[0, 4], actual=[0, 4]),
    ]
    warned = defect(side_effect=SideEffect("Another tool lists nothing.", "apart", ()))
    witness = Witness("from C to G", "cost", got=0, should_be=0, was=1)
    return result(
        *cells,
        command="diff",
        space="pairs",
        edits=[edit("two", "three", stands_out=True), edit(answers=30)],
        skills=[skill("delta"), skill("CapoSkill"), skill("Far", left_out="it needs a model")],
        states={"slip": {"delta": State.FIXED}},
        stale=["an old entry"],
        tickets=[
            ticket(1, item("fixed", witness, warned, side_effects=[witness], vouched="I read it")),
            ticket(2, obstacles=("A cell regressed.",)),
        ],
        maps=[
            pair_map("delta", {("C", "G"): ("explained", "slip"), ("G", "C"): ("error", "")}),
            pair_map(
                "path", {("C", "C"): ("explained", "lapse"), ("C", "G"): ("explained", "slip")}
            ),
        ],
        next_steps=[("To see it:", "ga-conformance ask new delta 'from C to G'")],
    )


def colour_at(page, name, pair):
    script = """(canvas, [row, column]) => {
      const size = canvas.width / 6;
      const at = [(column + 0.5) * size, (row + 0.5) * size];
      const pen = new OffscreenCanvas(1, 1).getContext("2d");
      pen.drawImage(canvas, ...at, 1, 1, 0, 0, 1, 1);
      return pen.getImageData(0, 0, 1, 1).data.join();
    }"""
    page.wait_for_function(
        "name => document.querySelector(`#map-${name} canvas`).width > 6", arg=name
    )
    return page.locator(f"#map-{name} canvas").evaluate(script, list(map(CHORDS.index, pair)))


@pytest.mark.slow
@pytest.mark.browser
def test_it_answers_in_the_readers_order(show):
    made = busy_diff()
    page = show(made, permissions=["clipboard-read", "clipboard-write"])
    assert conclusion(made) in page.inner_text("h1")
    order = page.locator("main > section").evaluate_all("all => all.map((one) => one.id)")
    assert order == "broke review fixed unseen skills tickets maps cells".split()
    assert TRACE in page.inner_text("#broke")
    assert "Not run: it needs a model" in page.inner_text("#skills")
    assert "text of 31 answers" in page.locator("#skills tr", has_text="CapoSkill").inner_text()
    row = page.locator("#broke .row", has_text="C → Bb").inner_text()
    assert "my.yaml:12" in row
    page.get_by_role("button", name="Copy").click()
    assert page.evaluate("navigator.clipboard.readText()") == made.next_steps[0][1]
    page.click("#key summary")
    assert page.locator("#key dt").all_inner_texts() == [*made.verdicts, "cell"]


@pytest.mark.browser
def test_the_two_values_are_named_as_on_a_terminal(show):
    page = show(
        result(finding("fixed", "mended", "slip"), finding("regressed", "broken", spec=True))
    )
    for section, names in {"fixed": ["was", "now"], "broke": ["expected", "got"]}.items():
        assert page.locator(f"#{section} .cell dt").all_inner_texts() == names


@pytest.mark.slow
@pytest.mark.browser
def test_no_value_leaves_its_cell(cli, show):
    cli("check", "reference:fix=zero-delta", "--only", "lesson-2", "--html", "r.html")
    real = show()
    tables = real.locator("#tables summary .grow").all_inner_texts()
    assert len(tables) >= 7
    busy = show(busy_diff(), "#edit=2&ticket=1&verdict=error")
    for width in (390, 1280, 2560):
        for page in (real, busy):
            page.set_viewport_size({"width": width, "height": 900})
        settle(busy)
        assert busy.evaluate(SPILLS) == []
        for number, title in enumerate(tables):
            real.locator("#tables summary").nth(number).click()
            settle(real)
            assert real.locator("#tables .grid:visible").count()
            assert real.evaluate(SPILLS) == [], (width, title)


@pytest.mark.slow
@pytest.mark.browser
def test_each_causes_button_lists_exactly_its_cells(show):
    made = busy_diff()
    page, groups = show(made), [item for item in items_of(made) if item.findings]
    buttons = page.locator(".cause .heading a")
    assert buttons.count() == len(groups) == 8
    seen = []
    for button in buttons.all():
        button.click()
        seen.append(listed(page))
        assert page.inner_text("#matches").startswith(f"{len(seen[-1])} cell")
    numbers = {id(found): number for number, found in enumerate(made.findings)}
    assert sorted(seen) == sorted(
        sorted(numbers[id(f)] for f in group.findings) for group in groups
    )


@pytest.mark.slow
@pytest.mark.browser
def test_search(show):
    made = busy_diff()
    page = show(made)
    for query, rows in {
        "Cmaj7 to F#m7": ["delta: from Cmaj7 to F#m7"] * 2,
        "c to g ": ["delta: from C to G"] * 2,
        "C -> G": ["delta: from C to G"] * 2,
        "C->B♭": ["wrong"] * 2,
        "lapse path": ["other"],
        "unexplained": ["wrong", "worse"],
        "my.yaml:12": ["wrong"],
        "cannot be rea": ["unread"],
        "[0, 4]": ["wrong"],
        "no such thing": [],
    }.items():
        assert [made.findings[cell].row for cell in search(page, query)] == rows, query
    search(page, "song 17")
    page.get_by_role("link", name="CapoSkill: song 17 in fret").click()
    assert "Song 17." in page.inner_text("#edit-2 .whole")


@pytest.mark.browser
def test_search_finds_new_words_a_ticket_and_a_quoted_prompt(show):
    made = busy_diff()
    page = show(made)
    search(page, "position")
    assert page.inner_text("#matches") == "30 answers with changed text"
    assert {made.findings[cell].row for cell in search(page, "#1")} > {"both", "delta: from C to G"}
    assert len(search(page, "“Cmaj7 to F#m7”")) == len(search(page, '"Cmaj7 to F#m7"')) == 2


@pytest.mark.browser
def test_the_filter_for_review_lists_the_answers_whose_text_changed(show):
    page = show(result(edits=[edit(answers=444)]), "#verdict=review")
    assert "444 review" in page.inner_text("header")
    assert page.inner_text("#matches") == "444 answers with changed text"


@pytest.mark.slow
@pytest.mark.browser
@pytest.mark.parametrize("width", [390, 1280])
def test_a_linked_points_values_are_in_view(show, width):
    page = show(busy_diff(), width=width)
    page.locator("#map-delta canvas").click()
    for seen in (page, show(view="#" + page.url.partition("#")[2], width=width)):
        box = seen.locator("#map-delta .answers").bounding_box()
        assert 0 <= box["y"] < box["y"] + box["height"] <= 900


@pytest.mark.slow
@pytest.mark.browser
def test_back_and_reload_keep_the_readers_place(show):
    page = show(busy_diff())
    button = page.locator("#fixed .heading a").first
    button.scroll_into_view_if_needed()
    place = page.evaluate("scrollY")
    button.click()
    assert page.evaluate("scrollY") > place > 0
    page.go_back()
    settle(page)
    assert page.evaluate("scrollY") == place
    page.reload()
    page.wait_for_selector("[data-ready]")
    assert page.evaluate("scrollY") == place


@pytest.mark.slow
@pytest.mark.browser
def test_links_reloads_and_back_restore_the_view(show):
    page = show(busy_diff())

    def view(of):
        of.mouse.move(0, 0)
        chosen = "all => all.map((one) => one.value)"
        return of.inner_text("main"), of.locator("#cells input, select").evaluate_all(chosen)

    views = [view(page)]
    for step in (
        lambda: page.select_option("#verdict", "explained"),
        lambda: search(page, "Cm to G"),
        lambda: page.locator("#broke a.asked", has_text="C → Bb").click(),
        lambda: page.locator("#edit-2 .heading button").click(),
        lambda: page.locator("#ticket-2 summary").click(),
        lambda: page.locator("#map-path [data-mark=lapse]").click(),
        lambda: page.locator("#map-path canvas").click(),
    ):
        step()
        assert view(page) not in views
        views.append(view(page))
    copy = show(view="#" + page.url.partition("#")[2])
    assert view(copy) == views[-1]
    assert 0 <= copy.locator("#map-path").bounding_box()["y"] < 100
    page.reload()
    page.wait_for_selector("[data-ready]")
    while views:
        assert view(page) == views.pop()
        if views:
            page.go_back()


@pytest.mark.browser
def test_an_address_that_means_nothing_here_breaks_nothing(show):
    page = show(busy_diff(), "#cause=99&row=x&edit=2&answer=999&delta.row=H&only=x&q=(&at=no")
    assert page.inner_text("#matches") == "Nothing matches"
    assert "30 of 30" in page.inner_text("#edit-2")


@pytest.mark.browser
def test_maps_share_their_selection_and_their_colours(show):
    page = show(busy_diff())
    slip, same = colour_at(page, "delta", ("C", "G")), colour_at(page, "delta", ("G", "G"))
    error = colour_at(page, "delta", ("G", "C"))
    assert colour_at(page, "path", ("C", "G")) == slip != colour_at(page, "path", ("C", "C"))
    page.click("#map-path [data-mark=lapse]")
    assert colour_at(page, "delta", ("C", "G")) not in (slip, same)
    assert colour_at(page, "delta", ("G", "C")) == error != same
    canvas = page.locator("#map-delta canvas")
    size = canvas.bounding_box()["width"] / len(CHORDS)
    canvas.hover(position={"x": 5.5 * size, "y": 0.5 * size})
    assert page.inner_text("#map-delta .readout") == "delta from C to G explained, slip"
    canvas.click(position={"x": 5.5 * size, "y": 0.5 * size})
    for part in ("path from C to G", "slip", "old cost", "new cost"):
        assert part in page.inner_text("#map-path .answers")
    page.keyboard.press("ArrowDown")
    assert "path from Cm to G" in page.inner_text("#map-path .answers")


@pytest.mark.slow
@pytest.mark.browser
@pytest.mark.parametrize("theme", ["light", pytest.param("dark", marks=pytest.mark.slow)])
def test_axe_finds_no_serious_fault(show, theme):
    page = show(busy_diff(), "#edit=2&ticket=1&table=Other+cells", color_scheme=theme)
    page.click("#key summary")
    ground = page.evaluate("getComputedStyle(document.body).backgroundColor")
    assert (int(ground[4:].partition(",")[0]) < 128) == (theme == "dark")
    for width, view in ((1280, None), (390, "ticket=2&row=wrong&only=slip")):
        page.set_viewport_size({"width": width, "height": 900})
        if view:
            go(page, view)
        found = Axe().run(page).response["violations"]
        serious = [fault for fault in found if fault["impact"] in ("serious", "critical")]
        assert [(fault["id"], fault["nodes"][0]["html"]) for fault in serious] == []


@pytest.mark.slow
@pytest.mark.browser
def test_it_gives_the_reason_without_a_script_or_its_end(show, tmp_path):
    made = replace(busy_diff(), findings=busy_diff().findings[:-3])
    made.counts[Verdict.ERROR] = 0
    pages = [show(made, is_whole=False, java_script_enabled=False)]
    whole = (tmp_path / "r.html").read_bytes()
    for length in (whole.index(b"<script>") + 100, len(whole) - 200):
        (tmp_path / "r.html").write_bytes(whole[:length])
        pages.append(show(is_whole=False))
    pages[-1].get_by_text("this file is cut short or damaged").wait_for()
    for page in pages:
        for part in (
            "Why it is red",
            "--allow-fixed",
            "unexplained: wrong",
            "30 answers",
            "cut short",
        ):
            assert part in page.inner_text("main")


@pytest.mark.browser
def test_text_stays_text(cli, write, show):
    hostile_run(cli, write, "--html", "r.html")
    odd = [*HOSTILE, "\ud800 \uf700 {style} $& \r"]
    made = result(
        *(finding("regressed", t, t, label=t, note=t, table=t, skill=t, actual=t) for t in odd),
        edits=[edit(text, "x", skill=text) for text in odd],
        skills=[skill(text, "varies") for text in odd],
        tickets=[ticket(1, item(of=defect(odd[0]), vouched=odd[1]), url="javascript:alert(1)")],
        next_steps=[(odd[0], odd[0])],
        problems=odd,
    )
    for page in (show(view="#q=e"), show(made, "#verdict=regressed&ticket=1&edit=4")):
        assert page.locator("main :is(script, img, [href^=javascript])").count() == 0
        assert HOSTILE[0] in page.inner_text("#cells")
        assert "\\u001b[31m\\u0007\\u0000\\u202e\\u200b" in page.inner_text("#cells")
    assert "at \\ud800 \\uf700 {style} $& \\r two." in page.inner_text("#edit-4 .whole .removed")


@pytest.fixture(scope="module")
def reworded():
    """36,864 answers of 900 characters, which name their chords and give figures of their own."""
    chance = random.Random(13)
    roots = "C C# D Eb E F F# G Ab A Bb B".split()
    qualities = ["", *"m dim aug 7 m7 maj7 m7b5 dim7 sus2 sus4 6 m6 9 maj9 m9".split()]
    chords = [root + quality for quality in qualities for root in roots]
    counts = {chord: [chance.randrange(4) for _ in range(6)] for chord in chords}
    padding = " ".join(f"word{chance.randrange(9999)}" for _ in range(70))
    changes = []
    for a in chords:
        for b in chords:
            steps = [y - x for x, y in zip(counts[a], counts[b], strict=True)]
            size = sum(map(abs, steps))
            old = (
                f"**From {a} to {b}**\n\n- {a} counts {counts[a]}\n- {b} counts {counts[b]}\n"
                f"- Steps: {steps}\n- In all: {size}\n- Price: {size * 0.6:.2f}\n\n"
                f"Going from {a} to {b} is roughly that far. {padding}\n"
                f"Evidence: {a} and {b} are {size} apart, which is worked out from their two lists "
                "of counts, one place at a time, and from nothing else at all."
            )
            question = Question("delta", f"how far is {a} from {b}")
            changes.append(TextChange(question, old, old.replace("roughly", "about")))
    assert len(changes) == 36_864
    assert min(len(change.old) for change in changes) >= 900
    return result(edits=[Edit([Piece("removed", "roughly"), Piece("added", "about")], changes)])


@pytest.mark.slow
def test_36864_reworded_answers_are_under_3_mb(reworded):
    assert len("".join(html_report.render(reworded)).encode()) < 3_000_000


@pytest.mark.slow
@pytest.mark.browser
def test_any_of_36864_answers_can_be_read_whole(show, reworded):
    page, changes = show(reworded), reworded.edits[0].changes
    for number in (1, 2, 193, 20_000, 36_864):
        go(page, f"edit=1&answer={number}")
        change = changes[number - 1]
        assert page.locator(".whole pre").all_text_contents() == [change.old, change.new]
        assert page.locator(".whole :is(del, ins)").all_inner_texts() == ["roughly", "about"]
    page.get_by_label("Find an answer").fill("Cmaj7 from F#m7")
    page.get_by_text("delta: how far is Cmaj7 from F#m7", exact=True).wait_for()
    assert "**From Cmaj7 to F#m7**" in page.inner_text(".whole")
