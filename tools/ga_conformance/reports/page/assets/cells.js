const QUIET = ["pass", "same", "known", "theory"];
const FILTERS = ["q", "verdict", "defect", "skill", "item", "row", "loosely"];

// A link to the cells that these filters, and no others, let through.
const cellsLink = (filters, attributes, ...children) =>
  link({ ...Object.fromEntries(FILTERS.map((key) => [key, ""])), ...filters, at: "cells" }, attributes, children);

// A cell is a number; this looks up the rest.
function readCells(columns, tickets) {
  const kinds = columns.kinds.map(([name, verdict, defects, skill, item, note, labels]) => ({ name, verdict, defects, skill, item, note, labels }));
  const [rows, answers, texts] = [columns.row, columns.answer, columns.text].map(summed);
  const covers = (ticket, kind) => ticket.key !== "none" && ticket.items.some(({ id, skills }) => kind.defects.includes(id) && kind.skill in skills);
  const all = rows.map((_, cell) => cell);
  const kindOf = (cell) => kinds[columns.kind[cell]];
  const versionsOf = readTexts(columns.texts);
  const words = (kind) => [kind.name, kind.verdict, ...kind.defects, kind.skill, kind.note,
    ...tickets.filter((ticket) => covers(ticket, kind)).map(({ name }) => name)].join(" | ");
  const lists = [
    () => kinds.map(words),
    () => columns.texts.subjects.map((_, text) => versionsOf(text).join(" | ").replaceAll("\n", " ")),
    ...["values", "places", "tables", "rowIds", "rowLabels"].map((name) => () => columns[name]),
  ].map(searchable);
  return {
    ...columns, all, kinds, kindOf,
    totals: new Set(columns.totals),
    rowOf: (cell) => rows[cell],
    placeOf: (cell) => columns.places[columns.place[cell]],
    valuesOf: (cell) => kindOf(cell).labels.map((label, at) => [label, columns.values[columns.value[at][cell]]]),
    textsOf: (cell) => texts[cell] >= 0 && versionsOf(texts[cell]),
    answersIn: (some) => new Set(some.map((cell) => answers[cell]).filter((answer) => answer >= 0)).size,
    counted: all.filter((cell) => kindOf(cell).verdict !== "theory"),
    tester(pattern) {
      const [kind, text, value, place, table, id, label] = lists.map((list) => list.hits(pattern));
      return (cell) => id[rows[cell]] || label[rows[cell]] || table[columns.rowTables[rows[cell]]] || kind[columns.kind[cell]]
        || place[columns.place[cell]] || text[texts[cell]] || columns.value.some((column) => value[column[cell]]);
    },
  };
}

// A cell's values under their labels. The words in which the first two differ are marked.
function labelledValues(labelled) {
  const [first, second] = labelled.map(([, value]) => value);
  if (labelled.length === 2 && first === second) return facts([["both", first]]);
  const marks = second === undefined ? [] : contrasted(first, second);
  return facts(labelled.map(([label, value], at) => [label, marks[at] ?? value]));
}

function cellDetail(page, cell) {
  const { cells } = page;
  const { name, verdict, defects, note } = cells.kindOf(cell);
  const [values, texts] = [cells.valuesOf(cell), cells.textsOf(cell)];
  return el("div", { class: `cell v-${verdict}${texts || `${values}${note}`.length > 64 ? " long" : ""}`, "data-cell": cell },
    el("div", { class: "about" },
      el("span", {}, el("b", {}, name), " ", badge(verdict)),
      defects.length > 0 && el("span", { class: "soft" }, defects.join(", ")),
      el("span", { class: "soft place" }, cells.placeOf(cell))),
    el("div", { class: "said" },
      values.length > 0 && labelledValues(values),
      texts && textDetail(page, cell, texts),
      note && el("p", { class: "note" }, multiline(note))));
}

function rowLink({ cells }, row) {
  const [id, label] = [cells.rowIds[row], cells.rowLabels[row]];
  return cellsLink({ row: id }, { class: "asked" }, label || id);
}

// Some cells of one row, under what the row asks.
function rowDetail(page, row, some) {
  return el("div", { class: "row" },
    el("p", { class: "row-title" }, rowLink(page, row), " ",
      page.cells.rowLabels[row] && el("span", { class: "soft" }, page.cells.rowIds[row])),
    some.map((cell) => cellDetail(page, cell)));
}

// Answers come before the totals that are worked out from them.
function rowList(page, some) {
  const { rowOf, totals } = page.cells;
  const rows = [...grouped(some, rowOf)].sort(([one], [other]) => totals.has(one) - totals.has(other));
  return paged(rows, 40, ([row, ofRow]) => rowDetail(page, row, ofRow), "row");
}

function matching({ cells }, { q, verdict, defect, skill, item, row }, loosely) {
  const fits = cells.kinds.map((kind) => (!verdict || kind.verdict === verdict) && (!defect || kind.defects.includes(defect))
    && (!skill || kind.skill === skill) && (!item || `${kind.item}` === item));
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
    choice("skill", "cells", "Skill", named(kinds.map((kind) => kind.skill))));
}

function matchesInWords({ cells }, found) {
  const answers = cells.answersIn(found);
  if (!found.length) return "No cell matches";
  return answers ? `${count(answers, "answer")}, ${count(found.length, "cell")}` : count(found.length, "cell");
}

// `places` are the other parts of the page, which its search finds too.
function cellBrowser(page, places) {
  const status = el("span", { id: "matches", role: "status" });
  const extras = el("span", { class: "chips" });
  const [results, tables] = [el("div", { id: "results" }), tableDrawers(page)];
  const chip = (key, text) => link({ [key]: "", at: "cells" }, { class: "chip", "aria-label": `Remove the filter ${text}` }, text, " ✕");
  address.watch(FILTERS, (q, verdict, defect, skill, item, row, loosely) => {
    const filters = { q: q.trim(), verdict, defect, skill, item, row };
    const isFiltered = Object.values(filters).some(Boolean);
    const found = isFiltered ? matching(page, filters, Boolean(loosely)) : page.cells.counted;
    const looser = filters.q && !loosely ? matching(page, filters, true).length - found.length : 0;
    fill(status, matchesInWords(page, found));
    fill(extras,
      item && chip("item", page.items[item]?.title ?? "an unknown item"),
      row && chip("row", row),
      placesFound(places, filters.q),
      looser > 0 && link({ loosely: "1", at: "cells" }, {}, `Add ${number(looser)} near matches`),
      isFiltered && cellsLink({}, {}, "Clear the filters"));
    tables.hidden = isFiltered;
    fill(results, isFiltered && found.length > 0 && el("div", { class: "card" }, rowList(page, found)));
  });
  return [
    soft("A cell is one value of an answer. Here are all that changed, and all that a spec expects."),
    filterControls(page), el("p", { class: "status" }, status, extras), results, tables,
  ];
}
