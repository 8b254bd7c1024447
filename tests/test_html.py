"""The HTML report, driven in headless Chromium."""

import pytest

from support import HOSTILE, hostile_run

pytestmark = pytest.mark.browser


@pytest.fixture
def opened(browser, tmp_path):
    page, trouble = browser.new_page(viewport={"width": 1360, "height": 900}), []
    page.on("console", lambda message: trouble.append(message.text))
    page.on("pageerror", trouble.append)
    page.on("dialog", trouble.append)
    page.on(
        "request", lambda r: r.url.startswith(("file:", "data:", "blob:")) or trouble.append(r.url)
    )

    def open_report():
        page.goto((tmp_path / "r.html").as_uri())
        page.wait_for_selector("[data-ready]")
        return page

    yield open_report
    page.close()
    assert not trouble


def test_it_opens_on_the_conclusion_and_filters_cells(cli, opened):
    report = cli(
        "check", "reference:fix=zero-delta,garbled-arrow", "--html", "r.html", report=True
    ).report
    page = opened()
    assert report["conclusion"] in page.inner_text("h1")
    assert "can be closed" in page.locator("h3", has_text="#776").inner_text()

    def matching():
        return int(page.inner_text("#matches").split()[0].replace(",", ""))

    assert matching() == report["compared"]
    page.select_option("#verdict", "fixed")
    assert matching() == report["counts"]["fixed"]
    page.select_option("#defect", "garbled-arrow")
    assert matching() == sum(
        c["verdict"] == "fixed" and "garbled-arrow" in c["defects"] for c in report["cells"]
    )
    page.focus("#text")
    page.keyboard.type("DELTAS/dm7-g7")
    [cell] = page.locator("#cells td.v-fixed:visible").all_inner_texts()
    assert all(part in cell for part in ("â†’ increased", "→ increased", "fixed", "garbled-arrow"))


def test_a_point_on_the_map_shows_both_answers(cli, opened, tmp_path):
    cli("diff", "reference", "reference:fixed", "--over", "pairs", "--html", "r.html")
    assert (tmp_path / "r.html").stat().st_size < 3_000_000
    page = opened()
    canvas, answers = page.locator("#map-path > canvas"), page.locator("#map-path .answers")
    scale = canvas.bounding_box()["width"] / 620
    canvas.click(position={"x": (44 + 6.5 * 3) * scale, "y": (44 + 1.5) * scale})
    for part in ("shortest path from C to F#", "symbol-cut-short", '["C", "F"]', '["C", "F#"]'):
        assert part in answers.inner_text()
    for key in ("ArrowRight", "Shift+ArrowDown"):
        page.keyboard.press(key)
    assert "shortest path from Cm to G " in answers.inner_text()
    assert page.locator("#map-delta > canvas").count() == 1


def test_text_stays_text(cli, write, opened):
    hostile_run(cli, write, "--html", "r.html")
    page = opened()
    assert page.locator("main script, main img").count() == 0
    assert HOSTILE[0] in page.inner_text("#cells")
    assert "\\u001b[31m\\u0007" in page.inner_text("#cells")
