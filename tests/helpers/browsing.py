"""Steps in the HTML report, as a reader takes them."""

#: Text that overflows its box, is cut off by one, or lies beyond the window.
SPILLS = """() => {
  const walker = document.createTreeWalker(document.querySelector("main"), NodeFilter.SHOW_TEXT);
  const [range, spilt] = [document.createRange(), []];
  for (let text; (text = walker.nextNode());) {
    if (!text.parentElement.checkVisibility() || text.parentElement.closest(".axis")) continue;
    const box = text.parentElement.closest("td, th, dd, dt, .about, .said, .side, .card, main");
    const edge = Math.min(innerWidth, ...[box, box.closest(".frame, .card") ?? box]
      .map((node) => node.getBoundingClientRect().right));
    for (const word of text.data.matchAll(/\\S+/g)) {
      range.setStart(text, word.index);
      range.setEnd(text, word.index + word[0].length);
      const isBroken = /^[a-z]{2,14}$/.test(word[0]) && range.getClientRects().length > 1;
      if (isBroken || range.getBoundingClientRect().right > edge + 1) spilt.push(word[0]);
    }
  }
  return document.documentElement.scrollWidth > innerWidth ? ["the page", ...spilt] : spilt;
}"""


def go(page, view):
    page.evaluate("view => { location.hash = view }", view)
    settle(page)


def settle(page):
    page.evaluate("async () => { for (const _ of '123') await new Promise(requestAnimationFrame) }")


def reload(page):
    page.reload()
    page.wait_for_selector("[data-ready]")


def said(page, selector):
    """The words in a part of the page, however they are laid out."""
    return " ".join(page.inner_text(selector).split())


def listed(page):
    """What each row of the results asks."""
    while (more := page.locator("#results .more:visible")).count():
        more.first.click()
    return page.locator("#results .row-title .asked").all_inner_texts()


def search(page, query):
    page.fill("#text", query)
    page.wait_for_function(
        "q => new URLSearchParams(location.hash.slice(1)).get('q') === q", arg=query
    )
    return listed(page)
