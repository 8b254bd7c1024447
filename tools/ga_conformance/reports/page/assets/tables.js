// Neighbouring rows share a grid while one's columns include the other's.
function grids({ cells }, some) {
  const within = (few, all) => few.every((column) => all.includes(column));
  const found = [];
  for (const [row, ofRow] of grouped(some, cells.rowOf)) {
    const columns = [...new Set(ofRow.map((cell) => cells.kindOf(cell).name))];
    const last = found.at(-1);
    if (last && last.rows.length < 100 && (within(columns, last.columns) || within(last.columns, columns))) {
      if (columns.length > last.columns.length) last.columns = columns;
      last.rows.push([row, ofRow]);
    } else found.push({ columns, rows: [[row, ofRow]] });
  }
  return found;
}

function gridCell({ cells }, cell, column) {
  if (cell === undefined) return el("td", { class: "empty" });
  const { verdict, defects } = cells.kindOf(cell);
  const { right, ...given } = Object.fromEntries(cells.valuesOf(cell));
  const value = Object.values(given).at(-1);
  return el("td", { class: `v-${verdict}${QUIET.includes(verdict) ? "" : " moved"}`, "data-label": visible(column) },
    el("span", { class: "sign", role: "img", "aria-label": verdict }),
    el("span", { class: value?.length <= 20 ? "value short" : "value" }, value ?? verdict),
    verdict === "known" && right && el("span", { class: "defects" }, `right: ${right}`),
    verdict === "known" && el("span", { class: "defects" }, defects.join(", ")));
}

// A cell that moved is spelt out below its row, where it has the whole width.
function gridRow(page, columns, [row, some]) {
  const { cells } = page;
  const moved = some.filter((cell) => !QUIET.includes(cells.kindOf(cell).verdict));
  return el("tbody", {},
    el("tr", {},
      el("th", { scope: "row" }, rowLink(page, row), el("span", { class: "soft place" }, cells.placeOf(some[0]).split(/[\\/]/).at(-1))),
      columns.map((column) => gridCell(page, some.find((cell) => cells.kindOf(cell).name === column), column))),
    moved.length > 0 && el("tr", { class: "detail" },
      el("td", { colspan: columns.length + 1 }, el("div", { class: "tiles" }, moved.map((cell) => cellDetail(page, cell))))));
}

// A grid too wide for its frame becomes a stack of rows, so that nothing is off to the side.
const fitter = new ResizeObserver((entries) => requestAnimationFrame(() => {
  for (const { target: frame } of entries) {
    frame.classList.remove("stacked");
    frame.classList.toggle("stacked", frame.scrollWidth > frame.clientWidth || frame.clientWidth < 560);
  }
}));

function grid(page, { columns, rows }) {
  const frame = el("div", { class: "frame" }, el("table", { class: "grid" },
    el("thead", {}, el("tr", {}, ["asked", ...columns].map((title) => el("th", { scope: "col" }, title)))),
    rows.map((row) => gridRow(page, columns, row))));
  fitter.observe(frame);
  return frame;
}

function tableDrawers(page) {
  const { cells } = page;
  const tables = [...grouped(cells.all, (cell) => cells.rowTables[cells.rowOf(cell)])];
  const isQuiet = ([, some]) => some.every((cell) => QUIET.includes(cells.kindOf(cell).verdict));
  tables.sort((one, other) => isQuiet(one) - isQuiet(other));
  const titleOf = (table) => cells.tables[table] || "Other cells";
  const list = paged(tables, Math.max(12, tables.filter((table) => !isQuiet(table)).length), ([table, some]) => {
    const title = titleOf(table);
    const verdicts = grouped(some, (cell) => cells.kindOf(cell).verdict);
    const tally = page.verdicts.filter((verdict) => verdicts.has(verdict))
      .map((verdict) => badge(verdict, `${number(verdicts.get(verdict).length)} ${verdict}`));
    return drawer("table", title, `table-${table}`, [el("span", { class: "grow" }, title), el("span", { class: "tally" }, tally)], () => [
      verdicts.has("theory") && soft("A value marked · is worked out from theory alone, and is not counted."),
      QUIET.some((verdict) => verdicts.has(verdict))
        ? paged(grids(page, some), 30, (part) => grid(page, part), "table") : rowList(page, some),
    ]);
  }, "table");
  list.id = "tables";
  list.firstChild.className = "card drawers";
  address.watch(["table"], (open) => list.reveal(tables.findIndex(([table]) => titleOf(table) === open)));
  return list;
}
