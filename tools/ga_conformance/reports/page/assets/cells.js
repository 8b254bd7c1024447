const QUIET = ["pass", "same", "known", "theory"];
const FILTERS = ["q", "verdict", "defect", "skill", "cause", "row", "loosely"];

// A link to the cells that these filters, and no others, let through.
const cellsLink = (filters, attributes, ...children) =>
  link({ ...Object.fromEntries(FILTERS.map((key) => [key, ""])), ...filters, at: "cells" }, attributes, children);

// A cell is a number; this looks up the rest.
function readCells(columns, tickets) {
  const kinds = columns.kinds.map(([column, verdict, defects, skill, cause, note, labels]) => ({ column, verdict, defects, skill, cause, note, labels }));
  const [rows, answers] = [columns.row, columns.answer].map(summed);
  const covers = (ticket, kind) => ticket.key !== "none" && ticket.items.some(({ id, skills }) => kind.defects.includes(id) && kind.skill in skills);
  const all = rows.map((_, cell) => cell);
  const kindOf = (cell) => kinds[columns.kind[cell]];
  const words = (kind) => [kind.column, kind.verdict, ...kind.defects, kind.skill, kind.note,
    ...tickets.filter((ticket) => covers(ticket, kind)).map(({ name }) => name)].join(" | ");
  const texts = {
    kinds: searchable(() => kinds.map(words)),
    ...Object.fromEntries(["values", "places", "rowIds", "rowLabels"].map((name) => [name, searchable(() => columns[name])])),
  };
  return {
    ...columns, all, kinds, kindOf,
    rowOf: (cell) => rows[cell],
    placeOf: (cell) => columns.places[columns.place[cell]],
    valuesOf: (cell) => [columns.expected, columns.actual, columns.right].map((column) => columns.values[column[cell]]),
    answersIn: (some) => new Set(some.map((cell) => answers[cell]).filter((answer) => answer >= 0)).size,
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
  const { column, verdict, defects, note, labels } = cells.kindOf(cell);
  const [expected, actual, right] = cells.valuesOf(cell);
  const [old, now] = actual === undefined || !labels[0] ? [expected, actual] : contrasted(expected, actual);
  const values = expected === actual && labels[0]
    ? [[page.isDiff ? "both" : labels[1], actual]] : [[labels[0], old], [labels[1], now]];
  return el("div", { class: `cell v-${verdict}${`${expected}${actual}${note}`.length > 56 ? " long" : ""}`, "data-cell": cell },
    el("div", { class: "about" },
      el("span", {}, el("b", {}, column), " ", badge(verdict)),
      named && defects.length > 0 && el("span", { class: "soft" }, defects.join(", ")),
      el("span", { class: "soft place" }, cells.placeOf(cell))),
    el("div", { class: "said" },
      actual !== undefined && facts([...values, [labels[2], right]].filter(([label]) => label)),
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
  return el("div", { class: "controls", role: "search" },
    searchBox("q", "cells", "a prompt, a value, new words, #776, file.yaml:67"),
    choice("verdict", "cells", "Verdict", page.verdicts),
    choice("defect", "cells", "Defect", named(kinds.flatMap((kind) => kind.defects))),
    choice("skill", "cells", "Skill", named([...kinds.map((kind) => kind.skill), ...page.answers.all.map(page.answers.skillOf)])));
}

function matchesInWords({ cells }, found, edited) {
  const answers = cells.answersIn(found);
  const parts = [
    found.length > 0 && `${count(found.length, "cell")}${answers ? ` of ${count(answers, "answer")}` : ""}`,
    edited.length > 0 && `${count(edited.length, "answer")} with changed text`,
  ];
  return parts.filter(Boolean).join(", and ") || "Nothing matches";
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
    const edited = isFiltered ? editedAnswers(page, filters) : [];
    const looser = filters.q && !loosely ? matching(page, filters, true).length - found.length : 0;
    const item = page.causes[cause];
    fill(status, matchesInWords(page, found, edited));
    fill(extras,
      cause && chip("cause", item ? `${item.status}: ${item.cause}` : "an unknown cause"),
      row && chip("row", row),
      ticketsFound(page, filters.q),
      looser > 0 && link({ loosely: "1", at: "cells" }, {}, `Add ${number(looser)} looser`),
      isFiltered && cellsLink({}, {}, "Clear the filters"));
    tables.hidden = isFiltered;
    fill(results,
      edited.length > 0 && editedList(page, edited),
      isFiltered && found.length > 0 && el("div", { class: "card" }, rowList(page, found)));
  });
  return [
    soft("Every value that a spec expects, and each example's outcome. Of all other cells, only those that moved."),
    filterControls(page), el("p", { class: "status" }, status, extras), results, tables,
  ];
}
