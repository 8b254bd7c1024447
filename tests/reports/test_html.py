"""The HTML report, driven in headless Chromium."""

import random
import re
from dataclasses import replace

import pytest
from axe_playwright_python.sync_playwright import Axe

from browsing import SPILLS, go, listed, reload, said, search, settle
from common import BASELINE, HOSTILE, check, hostile_run
from ga_conformance.engine.change import WHOLE_TEXT, Change, Place
from ga_conformance.engine.findings import Finding, Gating, Verdict
from ga_conformance.engine.ideas import Idea, Theme
from ga_conformance.engine.items import Item
from ga_conformance.engine.text.changes import TextChange
from ga_conformance.oracles.reasons import ChangeKind, Reason
from ga_conformance.pack_api.questions import Failure, Question
from ga_conformance.pack_api.space import Grid
from ga_conformance.pack_api.survey import Overview, OverviewTable
from ga_conformance.reports import html_report
from keeping import Speaker
from toy import CARRIES, ZERO, Toy, space, toy_pack, toy_suite

PAGE = ("--html", "r.html")
SIDE = list("012345")
#: The numbers from 0 to 35 as a map, and 30 more for long lists.
SQUARE = space("square", range(36), grid=Grid(SIDE, SIDE), in_check=False)
SUITE = toy_suite(toy_pack(SQUARE, space("more", range(40, 70))))
MINE = """cases:
- {id: mine, skill: double, prompt: C → Bb 3, expect: {twice: 6}}
"""


@pytest.fixture
def busy(toy, write):
    """A check with a regression, new words in two skills, and two fixes."""
    write("my.yaml", MINE)
    options = (*BASELINE, "--bundled", "--specs", "my.yaml")
    toy("accept", Speaker(), *options, suite=SUITE)
    words = {"high": "Mind the gap.", "low": "Look down."}
    build = Speaker(words, fixed=[*ZERO, *CARRIES], changes={3: {"twice": 77}})
    return toy("check", build, *options, *PAGE, suite=SUITE)


@pytest.fixture
def mapped(toy):
    """A diff with a map, on which 0 and 5 have fixes of their own, and 30 has failed."""
    build = Toy([*ZERO, *CARRIES], changes={30: Failure("it threw Boom")})
    return toy("diff", Toy(), build, "--over", "square", *PAGE, suite=SUITE)


def colour_at(page, number):
    script = """(canvas, [row, column]) => {
      const size = canvas.width / 6;
      const at = [(column + 0.5) * size, (row + 0.5) * size];
      const pen = new OffscreenCanvas(1, 1).getContext("2d");
      pen.drawImage(canvas, ...at, 1, 1, 0, 0, 1, 1);
      return pen.getImageData(0, 0, 1, 1).data.join();
    }"""
    page.wait_for_function("() => document.querySelector('#map-square canvas').width > 6")
    return page.locator("#map-square canvas").evaluate(script, list(divmod(number, 6)))


def words_of(text):
    return re.findall(r"\w+", text)


@pytest.mark.slow
@pytest.mark.browser
def test_it_answers_in_the_readers_order(busy, show):
    page = show(permissions=["clipboard-read", "clipboard-write"])
    assert busy.report["conclusion"] in said(page, "h1")
    order = page.locator("main > section").evaluate_all("all => all.map((one) => one.id)")
    assert [name for name in order if name != "unseen"] == (
        "broke review fixed skills tickets cells".split()
    )
    assert "1 review" in page.locator("#skills tr", has_text="HighSkill").inner_text()
    page.get_by_role("button", name="Copy").first.click()
    copied = page.evaluate("navigator.clipboard.readText()")
    assert copied == busy.report["next_steps"][0]["command"]
    page.click("#key summary")
    assert page.locator("#key dt").all_inner_texts() == list(busy.report["counts"])


@pytest.mark.browser
@pytest.mark.slow
def test_each_card_says_what_the_terminal_says_of_its_item(busy, show):
    on_terminal = re.findall(r"^\[\d+\] .*?\n\n", busy.out, re.MULTILINE | re.DOTALL)
    cards = show().locator(".item[id]").all_inner_texts()
    assert len(cards) == len(on_terminal) >= 5
    for card, item in zip(cards, on_terminal, strict=True):
        assert words_of(card.replace("Show ", "", 1)) == words_of(item)


@pytest.mark.slow
@pytest.mark.browser
def test_no_value_leaves_its_cell(cli, busy, show):
    red = show(view="#ticket=1&verdict=review")
    red.locator("#results summary").first.click()
    cli("check", "reference:fix=zero-delta", "--only", "lesson-2", *PAGE)
    real = show()
    tables = real.locator("#tables summary .grow").all_inner_texts()
    assert len(tables) >= 7
    for width in (390, 1280, 2560):
        for page in (real, red):
            page.set_viewport_size({"width": width, "height": 900})
        settle(red)
        assert red.evaluate(SPILLS) == []
        for number, title in enumerate(tables):
            real.locator("#tables summary").nth(number).click()
            settle(real)
            assert real.locator("#tables .grid:visible").count()
            assert real.evaluate(SPILLS) == [], (width, title)


@pytest.mark.slow
@pytest.mark.browser
@pytest.mark.parametrize("width", [390, 1280])
def test_each_items_button_opens_on_its_answers(busy, show, width):
    page = show(width=width)
    buttons = page.locator(".item .heading a").all()
    for button, item in zip(buttons, busy.report["items"], strict=True):
        button.click()
        assert page.inner_text("#matches").startswith(f"{item['answers']} answer")
        first = page.locator("#results .row").first.bounding_box()
        assert 0 < first["y"] < 600
        assert len([row for row in listed(page) if "totals" not in row]) >= item["answers"]


@pytest.mark.browser
def test_the_bar_counts_an_answer_once_that_is_in_two_items(toy, show):
    run = toy("check", Toy(changes={3: {"can_handle": False, "remark": "odd"}}), *PAGE)
    assert [item["answers"] for item in run.report["items"]] == [1, 1]
    assert show().inner_text("nav .total.v-review") == "1"


@pytest.mark.browser
def test_an_answer_that_regressed_is_not_also_called_right(toy, show):
    toy("check", Toy(changes={3: {"twice": 7, "sum": "2 x 3"}, 4: {"sum": "2 x 4"}}), *PAGE)
    page = show()
    page.locator("#alike .heading a").click()
    assert listed(page) == ["double: double 4"]


@pytest.mark.slow
@pytest.mark.browser
def test_search_reads_a_query_as_it_is_meant(busy, show):
    page = show()
    for query, prompts in {
        "double 5": ["double 5"],
        "“double 51”": ["double 51"],
        "C->B♭": ["C → Bb 3"],
        "my.yaml:2": ["C → Bb 3"],
        "zero-declined fixed outcome": ["double 0"],
        "mind the ga": ["high"],
        "no such thing": [],
    }.items():
        assert {row.rpartition(": ")[2] for row in search(page, query)} == {*prompts}, query
    assert any("double 51" in row for row in search(page, "#1"))


@pytest.mark.slow
@pytest.mark.browser
def test_search_finds_whatever_a_card_or_a_ticket_prints(busy, show):
    page = show(view="#ticket=1")
    for part in ("#item-0", "#item-1", "#item-3", "#ticket-1 .inside"):
        lines = page.locator(f"{part} :is(dd:not(:has(dl)), pre, .entry, .row > p:not([class]))")
        assert lines.count() >= 2
        for line in filter(None, lines.all_inner_texts()):
            search(page, " ".join(line.split()))
            targets = page.locator("#elsewhere a").evaluate_all("all => all.map((a) => a.hash)")
            assert any(target.endswith(part.split()[0][1:]) for target in targets), line


@pytest.mark.slow
@pytest.mark.browser
@pytest.mark.parametrize("width", [390, 1280])
def test_a_linked_points_values_are_in_view(mapped, show, width):
    page = show(width=width)
    page.locator("#map-square canvas").click()
    for opened in (page, show(view="#" + page.url.partition("#")[2], width=width)):
        box = opened.locator("#map-square .answers").bounding_box()
        assert 0 <= box["y"] < box["y"] + box["height"] <= 900


@pytest.mark.slow
@pytest.mark.browser
def test_back_and_reload_keep_the_readers_place(busy, show):
    page = show()
    button = page.locator("#fixed .heading a").first
    button.scroll_into_view_if_needed()
    place = page.evaluate("scrollY")
    button.click()
    assert page.evaluate("scrollY") > place > 0
    page.go_back()
    settle(page)
    assert page.evaluate("scrollY") == place
    reload(page)
    assert page.evaluate("scrollY") == place


@pytest.mark.browser
@pytest.mark.slow
def test_reload_keeps_the_place_in_a_long_table_of_routes(show):
    rows = [(f"prompt {number}", number) for number in range(80)]
    routing = Overview("Routing", [], [OverviewTable("Misrouted", ("prompt", "score"), rows)])
    page = show(replace(check(Toy()), overviews=[routing]))
    page.get_by_role("button", name="Show 65 more rows").click()
    row = page.get_by_text("prompt 60")
    row.scroll_into_view_if_needed()
    place = row.bounding_box()
    reload(page)
    assert row.bounding_box() == place
    search(page, "prompt 79")
    assert said(page, "#elsewhere") == "Found in Routing"


@pytest.mark.slow
@pytest.mark.browser
def test_links_reloads_and_back_restore_the_view(mapped, show):
    page = show()

    def view(of):
        of.mouse.move(0, 0)
        chosen = "all => all.map((one) => one.value)"
        return of.inner_text("main"), of.locator("#cells input, select").evaluate_all(chosen)

    views = [view(page)]
    for step in (
        lambda: page.select_option("#verdict", "explained"),
        lambda: search(page, "double 7"),
        lambda: page.locator("#results a.asked").first.click(),
        lambda: page.locator("#broke .heading a").click(),
        lambda: page.locator("#ticket-1 summary").click(),
        lambda: page.locator("#map-square [data-mark=no-carry]").click(),
        lambda: page.locator("#map-square canvas").click(),
    ):
        step()
        assert view(page) not in views
        views.append(view(page))
    copy = show(view="#" + page.url.partition("#")[2])
    assert view(copy) == views[-1]
    assert 0 <= copy.locator("#map-square").bounding_box()["y"] < 100
    reload(page)
    while views:
        assert view(page) == views.pop()
        if views:
            page.go_back()


@pytest.mark.browser
def test_an_address_that_means_nothing_here_breaks_nothing(mapped, show):
    page = show(view="#item=99&row=x&square.row=H&only=x&q=(&at=no")
    assert page.inner_text("#matches") == "No cell matches"


@pytest.mark.browser
@pytest.mark.slow
def test_a_map_gives_each_defect_a_colour_and_each_point_its_values(mapped, show):
    page = show()
    zero, same, carry, error = (colour_at(page, number) for number in (0, 1, 5, 30))
    assert len({zero, same, carry, error}) == 4
    page.click("#map-square [data-mark=zero-declined]")
    assert colour_at(page, 5) not in (carry, same)
    assert (colour_at(page, 0), colour_at(page, 30)) == (zero, error)
    canvas = page.locator("#map-square canvas")
    size = canvas.bounding_box()["width"] / len(SIDE)
    canvas.hover(position={"x": 5.5 * size, "y": 0.5 * size})
    assert page.inner_text("#map-square .readout") == "double 5 explained, no-carry"
    canvas.click(position={"x": 5.5 * size, "y": 0.5 * size})
    assert "twice A 0 B 10" in said(page, "#map-square .answers")
    page.keyboard.press("ArrowDown")
    assert "double 11" in page.inner_text("#map-square .answers")


@pytest.mark.slow
@pytest.mark.browser
def test_maps_with_the_same_axes_share_their_point(toy, show):
    other = space("square", range(50, 86), grid=Grid(SIDE, SIDE), in_check=False)
    suite = toy_suite(toy_pack(SQUARE, replace(other, name="other")))
    toy("diff", Toy(), Toy(CARRIES), "--over", "square", *PAGE, suite=suite)
    page = show()
    page.locator("#map-square canvas").click(position={"x": 2, "y": 2})
    assert "double 50" in page.inner_text("#map-other .answers")


@pytest.mark.slow
@pytest.mark.browser
@pytest.mark.parametrize("theme", ["light", "dark"])
@pytest.mark.parametrize("run", ["busy", "mapped"])
def test_axe_finds_no_serious_fault(request, show, run, theme):
    request.getfixturevalue(run)
    page = show(view="#ticket=1&table=Changed+text", color_scheme=theme)
    page.click("#key summary")
    ground = page.evaluate("getComputedStyle(document.body).backgroundColor")
    assert (int(ground[4:].partition(",")[0]) < 128) == (theme == "dark")
    for width, view in ((1280, None), (390, "item=0&q=double&only=no-carry")):
        page.set_viewport_size({"width": width, "height": 900})
        if view:
            go(page, view)
        found = Axe().run(page).response["violations"]
        serious = [fault for fault in found if fault["impact"] in ("serious", "critical")]
        assert [(fault["id"], fault["nodes"][0]["html"]) for fault in serious] == []


@pytest.mark.slow
@pytest.mark.browser
def test_it_gives_the_reason_without_a_script_or_its_end(busy, show, tmp_path):
    pages = [show(is_whole=False, java_script_enabled=False)]
    whole = (tmp_path / "r.html").read_bytes()
    for length in (whole.index(b"<script>") + 100, len(whole) - 200):
        (tmp_path / "r.html").write_bytes(whole[:length])
        pages.append(show(is_whole=False))
    pages[-1].get_by_text("this file is cut short or damaged").wait_for()
    for page in pages:
        for part in ("Why it is red", "--last", "[1] regressed", "Mind the gap", "cut short"):
            assert part in page.inner_text("main")


@pytest.mark.browser
def test_text_stays_text(cli, write, show):
    hostile_run(cli, write, *PAGE)
    pages = [show(view="#q=e")]
    odd = [*HOSTILE, "\ud800 \uf700 {style} $& \r"]
    made = with_texts([TextChange(Question(text, text), f"at {text} two", "x") for text in odd])
    ticket = made.tickets[0].ticket._replace(title=odd[0], url="javascript:alert(1)")
    made.tickets[0] = made.tickets[0]._replace(ticket=ticket)
    made.problems, made.next_steps = odd, [(odd[0], odd[0])]
    pages.append(show(made, "#verdict=review&ticket=1"))
    for page in pages:
        assert page.locator("main :is(script, img, [href^=javascript])").count() == 0
        assert HOSTILE[0] in page.inner_text("#cells")
        assert "\\u001b[31m\\u0007\\u0000\\u202e\\u200b" in page.inner_text("#cells")
    assert "at \\ud800 \\uf700 {style} $& \\r two" in page.inner_text("#results")


def with_texts(texts):
    """The toy's result, with an item of these changes of text."""
    kind, reason = ChangeKind.UNPROVED, Reason.TEXT_CHANGED
    changes = (
        Change(Place(question.skill, WHOLE_TEXT, question), kind, old, new, reason=reason)
        for question, old, new in texts
    )
    findings = [Finding(c, c.place.skill, Verdict.REVIEW, Gating.BLOCKS, reason) for c in changes]
    item = Item(Idea(Theme.TEXT, Verdict.REVIEW, Gating.BLOCKS), texts=findings, number=1)
    by_question = {text.question: text for text in texts}
    return replace(check(Toy()), items=[item], text_findings=findings, texts=by_question)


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
    return with_texts(changes)


@pytest.mark.slow
def test_36864_reworded_answers_are_under_3_mb(reworded):
    assert len("".join(html_report.render(reworded)).encode()) < 3_000_000


@pytest.mark.slow
@pytest.mark.browser
def test_any_of_36864_answers_can_be_read_whole(show, reworded):
    page, changes = show(reworded), list(reworded.texts.values())
    for change in (changes[number] for number in (0, 1, 192, 20_000, -1)):
        assert search(page, change.question.prompt) == [str(change.question)]
        assert page.locator("#results :is(del, ins)").all_inner_texts()[:2] == ["roughly", "about"]
        page.locator("#results summary").click()
        page.wait_for_selector(".whole")
        assert page.locator(".whole pre").all_text_contents() == [change.old, change.new]
