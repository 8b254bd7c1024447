// What a pack says of a whole run: some sentences, then its tables.
function overviewTable([title, columns, rows]) {
  const kindOf = (at) => (typeof rows[0][at] === "number" ? "figure" : "");
  const line = (row) => el("tr", {}, row.map((value, at) =>
    el("td", { "data-label": columns[at], class: kindOf(at) }, kindOf(at) ? number(value) : value)));
  const body = el("tbody", {});
  const { more } = pager(body, rows, 15, line, "row", title);
  const head = el("tr", {}, columns.map((column, at) => el("th", { scope: "col", class: kindOf(at) }, column)));
  return el("div", { class: "card" }, el("h3", {}, title), el("table", { class: "skills" }, el("thead", {}, head), body), more);
}

const overviewSections = (page) => page.overviews.map(([title, sentences, tables]) => ({
  id: title.toLowerCase(), title, says: [sentences, tables],
  build: () => [sentences.map((text) => soft(text)), tables.map(overviewTable)],
}));
