const QUIET = ["pass", "same", "known", "theory"];
const FILTERS = ["q", "verdict", "defect", "skill", "cause", "row", "loosely"];

// A link to the cells that these filters, and no others, let through.
const cellsLink = (filters, attributes, ...children) =>
  link({ ...Object.fromEntries(FILTERS.map((key) => [key, ""])), ...filters, at: "cells" }, attributes, children);

// A cell is a number; this looks up the rest.
function readCells(columns) {
  const kinds = columns.kinds.map(([column, verdict, defects, skill, cause, note]) => ({ column, verdict, defects, skill, cause, note }));
  const rows = summed(columns.row);
  const all = rows.map((_, cell) => cell);
  const kindOf = (cell) => kinds[columns.kind[cell]];
  const words = (kind) => [kind.column, kind.verdict, ...kind.defects, kind.skill, kind.note].join(" | ");
  const texts = {
    kinds: searchable(() => kinds.map(words)),
    ...Object.fromEntries(["values", "places", "rowIds", "rowLabels"].map((name) => [name, searchable(() => columns[name])])),
  };
  return {
    ...columns, all, kinds, kindOf,
    rowOf: (cell) => rows[cell],
    placeOf: (cell) => columns.places[columns.place[cell]],
    valuesOf: (cell) => [columns.expected[cell], columns.actual[cell]].map((at) => columns.values[at]),
    counted: all.filter((cell) => kindOf(cell).verdict !== "theory"),
    ofCause: grouped(all, (cell) => kindOf(cell).cause),
    tester(pattern) {
      const [kind, value, place, id, label] = Object.values(texts).map((list) => list.hits(pattern));
      return (cell) => id[rows[cell]] || label[rows[cell]] || kind[columns.kind[cell]] || place[columns.place[cell]]
        || value[columns.expected[cell]] || value[columns.actual[cell]];
    },
  };
}

function cellDetail(page, cell, { named = true } = {}) {
  const { cells } = page;
  const { column, verdict, defects, note } = cells.kindOf(cell);
  const [sides, [expected, actual]] = [page.sides[verdict], cells.valuesOf(cell)];
  const differs = expected !== actual;
  return el("div", { class: `cell v-${verdict}${`${expected}${actual}${note}`.length > 56 ? " long" : ""}`, "data-cell": cell },
    el("div", { class: "about" },
      el("span", {}, el("b", {}, column), " ", badge(verdict)),
      named && defects.length > 0 && el("span", { class: "soft" }, defects.join(", ")),
      el("span", { class: "soft place" }, cells.placeOf(cell))),
    el("div", { class: "said" },
      actual !== undefined && facts(differs
        ? contrasted(expected, actual).map((value, side) => [sides[side], value])
        : [[sides[0] === "A" ? "both" : sides[1], actual]]),
      note && el("p", { class: "note" }, multiline(note))));
}

function rowLink({ cells }, row) {
  const [id, label] = [cells.rowIds[row], cells.rowLabels[row]];
  return cellsLink({ row: id }, { class: "asked" }, label || id);
}

// Some cells of one row, under what the row asks.
function rowDetail(page, row, some, options) {
  return el("div", { class: "row" },
    el("p", { class: "row-title" }, rowLink(page, row), " ",
      page.cells.rowLabels[row] && el("span", { class: "soft" }, page.cells.rowIds[row])),
    some.map((cell) => cellDetail(page, cell, options)));
}

const rowList = (page, some) =>
  paged([...grouped(some, page.cells.rowOf)], 40, ([row, ofRow]) => rowDetail(page, row, ofRow), "row");

function causeCard(page, cause, position) {
  const group = page.groups[cause];
  const mine = page.cells.ofCause.get(cause);
  const isNews = group.red && position < 2 && ["regressed", "unexplained"].includes(group.verdict);
  const examples = group.examples.slice(0, isNews ? 2 : 1).map((id) => page.cells.rowIds.indexOf(id))
    .map((row) => [row, mine.filter((cell) => page.cells.rowOf(cell) === row)]);
  const skills = group.skills.length === 1 && group.cause.startsWith(group.skills[0]) ? [] : group.skills;
  const where = skills.length > 3 ? count(skills.length, "skill") : skills.join(", ");
  return el("article", { class: `card cause v-${group.verdict}` },
    el("div", { class: "heading" },
      el("h3", {}, badge(group.verdict, group.status), " ", group.cause, " ", where && el("span", { class: "soft" }, `in ${where}`)),
      cellsLink({ cause }, { class: "button" }, mine.length > 1 ? `Show the ${count(mine.length, "cell")}` : "Show the cell")),
    group.about && el("p", {}, group.about),
    examples.map(([row, some]) => rowDetail(page, row, some.slice(0, 2), { named: false })));
}

function matching({ cells }, { q, verdict, defect, skill, cause, row }, loosely) {
  const fits = cells.kinds.map((kind) => (!verdict || kind.verdict === verdict) && (!defect || kind.defects.includes(defect))
    && (!skill || kind.skill === skill) && (!cause || `${kind.cause}` === cause));
  const wanted = cells.rowIds.indexOf(row);
  const some = (row ? cells.all : cells.counted).filter((cell) => fits[cells.kind[cell]] && (!row || cells.rowOf(cell) === wanted));
  return search(some, q, cells.tester, { loosely });
}

function filterControls(page) {
  const { kinds } = page.cells;
  const named = (list) => [...new Set(list)].filter(Boolean).sort();
  const choice = (key, label, values) => {
    const select = el("select", { id: key, change: () => address.set({ [key]: select.value, at: "cells" }) },
      option("", "any"), values.map((value) => option(value)));
    address.watch([key], (value) => { select.value = value; });
    return el("label", {}, label, select);
  };
  const text = el("input", {
    id: "text", type: "search", placeholder: "a prompt, a value, a verdict, file.yaml:67", autocomplete: "off",
    input: onPause(() => address.set({ q: text.value, loosely: "", at: "cells" }, { replace: Boolean(address.get("q")) })),
  });
  address.watch(["q"], (query) => { if (text.value !== query) text.value = query; });
  return el("div", { class: "controls", role: "search" },
    el("label", { class: "wide" }, "Search", text),
    choice("verdict", "Verdict", page.verdicts),
    choice("defect", "Defect", named(kinds.flatMap((kind) => kind.defects))),
    choice("skill", "Skill", named(kinds.map((kind) => kind.skill))));
}

function cellBrowser(page) {
  const status = el("span", { id: "matches", role: "status" });
  const extras = el("span", { class: "chips" });
  const [results, tables] = [el("div", { id: "results" }), tableDrawers(page)];
  const chip = (key, text) => link({ [key]: "", at: "cells" }, { class: "chip", "aria-label": `Remove the filter ${text}` }, text, " ✕");
  address.watch(FILTERS, (q, verdict, defect, skill, cause, row, loosely) => {
    const filters = { q: q.trim(), verdict, defect, skill, cause, row };
    const isFiltered = Object.values(filters).some(Boolean);
    const found = isFiltered ? matching(page, filters, Boolean(loosely)) : page.cells.counted;
    const looser = filters.q && !loosely ? matching(page, filters, true).length - found.length : 0;
    const group = page.groups[cause];
    fill(status, `${count(found.length, "cell")} ${!isFiltered ? "listed" : found.length === 1 ? "matches" : "match"}`);
    fill(extras,
      cause && chip("cause", group ? `${group.status}: ${group.cause}` : "an unknown cause"),
      row && chip("row", row),
      looser > 0 && link({ loosely: "1", at: "cells" }, {}, `Add ${number(looser)} looser`),
      isFiltered && cellsLink({}, {}, "Clear the filters"));
    tables.hidden = isFiltered;
    fill(results,
      isFiltered && found.length > 0 && el("div", { class: "card" }, rowList(page, found)),
      filters.q && answersFound(page, filters.q));
  });
  return [
    soft("Every value that a spec expects, and each example's outcome. Of all other cells, only those that moved."),
    filterControls(page), el("p", { class: "status" }, status, extras), results, tables,
  ];
}
