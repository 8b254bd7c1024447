// The first rows of a cause, each with some of its cells.
function causeExamples(page, cause, many) {
  const mine = page.cells.ofCause.get(cause) ?? [];
  return page.causes[cause].examples.slice(0, many).map((id) => page.cells.rowIds.indexOf(id)).map((row) =>
    rowDetail(page, row, mine.filter((cell) => page.cells.rowOf(cell) === row).slice(0, 2), { named: false }));
}

function causeCard(page, cause, position) {
  const item = page.causes[cause];
  const edits = page.editsOf.get(cause) ?? [];
  const isNews = item.red && position < 2 && ["regressed", "unexplained"].includes(item.verdict);
  const skills = item.skills.length === 1 && item.cause.startsWith(item.skills[0]) ? [] : item.skills;
  const where = skills.length > 3 ? count(skills.length, "skill") : skills.join(", ");
  const [tone, isOdd] = [item.stale.length ? "regressed" : item.verdict, item.isEdit && page.edits[edits[0]].standsOut];
  const title = item.stale.length ? "Entries of the baseline that are no longer true" : item.isEdit ? `An edit in ${item.amount}` : item.cause;
  return el("article", { class: `card cause v-${tone}${item.isEdit ? " edit" : ""}${isOdd ? " odd" : ""}` },
    el("div", { class: "heading" },
      el("h3", {}, item.number > 0 && el("span", { class: "item" }, `[${item.number}] `),
        badge(tone, item.status.replace(", stands out", "")), " ", isOdd && [badge("odd", "stands out"), " "], title, " ",
        el("span", { class: "soft" }, [where && `in ${where}`, item.trait].filter(Boolean).join(", "))),
      page.cells.ofCause.has(cause) && cellsLink({ cause }, { class: "button" }, `Show ${item.amount}`)),
    item.about && el("p", {}, item.about),
    item.warnings.map((text) => el("p", { class: "warning" }, text)),
    item.stale.length > 0 && entryList(item.stale, "line"),
    causeExamples(page, cause, isNews ? 2 : 1),
    edits.length > 0 && causeEdits(page, edits, item.isEdit ? 1 : 0));
}

// The cells or the first edit say what happened, so the other edits wait behind a fold.
function causeEdits(page, edits, shown) {
  const blocks = edits.map((edit) => editBlock(page, edit));
  if (edits.length === shown) return blocks;
  const title = `${count(edits.length - shown, shown ? "other edit" : "edit")} in the text of these answers`;
  const rest = el("details", {}, el("summary", {}, title), blocks.slice(shown));
  address.watch(["edit"], (open) => { rest.open ||= edits.indexOf(open - 1) >= shown; });
  return [blocks.slice(0, shown), rest];
}

function causeCards(page, causes) {
  if (!causes.length) return false;
  const list = paged(causes, 8, (cause, at) => causeCard(page, cause, at), "cause");
  address.watch(["edit"], (open) => list.reveal(causes.indexOf(page.edits[open - 1]?.cause)));
  return list;
}

const entryList = (entries, noun) => paged(entries, 8, (text) => el("p", { class: "entry" }, multiline(text)), noun);

const listCard = (verdict, title, entries, noun) =>
  entries.length > 0 && el("article", { class: `card cause v-${verdict}` }, title && el("h3", {}, title), entryList(entries, noun));
