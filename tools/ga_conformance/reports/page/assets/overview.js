// What a pack says of a whole run: some sentences, then its tables.
function overviewTable([title, columns, rows]) {
  const kindOf = (at) => (typeof rows[0][at] === "number" ? "figure" : "");
  const line = (row) => el("tr", {}, row.map((value, at) =>
    el("td", { "data-label": columns[at], class: kindOf(at) }, kindOf(at) ? number(value) : value)));
  const body = el("tbody", {}, rows.slice(0, FIRST_ROWS).map(line));
  const more = rows.length > FIRST_ROWS && el("button", { class: "more", click() {
    fill(body, rows.map(line));
    more.remove();
  } }, `Show ${count(rows.length - FIRST_ROWS, "more row")}`);
  const head = el("tr", {}, columns.map((column, at) => el("th", { scope: "col", class: kindOf(at) }, column)));
  return el("div", { class: "card" }, el("h3", {}, title), el("table", { class: "skills" }, el("thead", {}, head), body), more);
}

const FIRST_ROWS = 15;

const overviewSections = (page, section) => page.overviews.map(([title, sentences, tables]) =>
  section(title.toLowerCase(), title, title, 1, () => [sentences.map((text) => soft(text)), tables.map(overviewTable)]));
