// An item's card says what the terminal says of it.
function exampleBlock({ asked, source, cells, text, linesLeftOut, notes }) {
  const pieces = (some) => some.map(([kind, words]) => (kind === "same" ? multiline(words) : changedWords(kind, words)));
  return el("div", { class: "example" },
    facts([
      asked && ["asked", el("span", { class: "asked" }, asked)],
      source && ["in", source],
      ...cells.map(([name, labelled]) => [name, labelledValues(labelled)]),
    ].filter(Boolean)),
    text.length > 0 && el("div", { class: "sides" }, text.map(([label, some]) => side(label, pieces(some)))),
    linesLeftOut > 0 && soft(`... and ${count(linesLeftOut, "more line")}`),
    notes.map((note) => el("p", { class: "entry" }, multiline(note))));
}

const entryList = (entries, noun) => paged(entries, 12, (text) => el("p", { class: "entry" }, multiline(text)), noun);

function itemCard(page, position) {
  const item = page.items[position];
  const hasAnswers = item.amount && page.cells.kinds.some((kind) => kind.item === position);
  return el("article", { class: `card item v-${item.verdict}`, id: `item-${position}` },
    el("div", { class: "heading" },
      el("h3", {}, item.number > 0 && el("span", { class: "ordinal" }, `[${item.number}] `),
        item.status && [badge(item.verdict, item.status), " "], item.title),
      hasAnswers && cellsLink({ item: position }, { class: "button" }, `Show ${item.amount}`)),
    item.remarks.length > 0 && entryList(item.remarks, "line"),
    item.examples.map(exampleBlock),
    item.warnings.map((text) => el("p", { class: "warning" }, text)));
}

const itemCards = (page, section) =>
  page.items.map((item, position) => item.section === section && itemCard(page, position));

// The cards, as places that a search can find.
const itemPlaces = (page) => page.items.map(({ number: ordinal, status, title, remarks, examples, warnings }, position) => ({
  name: `${ordinal ? `[${ordinal}] ` : ""}${title}`,
  view: { at: `item-${position}` },
  says: [status, remarks, warnings, examples.map(({ asked, source, cells, text, notes }) =>
    ["asked", asked, source, cells, text.map(([label, pieces]) => [label, pieces.map(([, words]) => words).join("")]), notes])],
}));

const listCard = (verdict, title, entries, noun) =>
  entries.length > 0 && el("article", { class: `card item v-${verdict}` }, title && el("h3", {}, title), entryList(entries, noun));
