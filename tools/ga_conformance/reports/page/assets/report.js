function readPage(data) {
  const maps = data.maps.map(readMap);
  const edits = data.edits.map((edit) => ({ ...edit, answers: summed(edit.answers) }));
  const editOf = [];
  edits.forEach((edit, at) => edit.answers.forEach((answer) => { editOf[answer] ??= at; }));
  return {
    ...data, maps, edits, editOf,
    editsOf: grouped(edits.keys(), (at) => edits[at].cause),
    cells: readCells(data.cells, data.tickets),
    answers: readAnswers(data.answers),
    colours: defectColours(maps.flatMap((map) => map.defects)),
  };
}

// The sections in the order of a reader's questions. One with nothing to say is left out.
function sections(page) {
  const kindOf = (item) => (item.stale.length ? "stale" : item.excuse || item.isOld ? "pass" : item.verdict);
  const causesOf = (...kinds) => [...page.causes.keys()].filter((cause) => kinds.includes(kindOf(page.causes[cause])));
  const sizeOf = (causes) => causes.reduce((total, cause) => total + page.causes[cause].size, 0);
  const [broken, open, fixed, accepted, skipped] = [
    causesOf("error", "regressed", "unexplained", "stale"), causesOf("review"), causesOf("fixed", "explained"), causesOf("pass"), causesOf("skipped"),
  ];
  const { isDiff, moved } = page;
  const section = (id, short, title, total, build, tone) => ({ id, short, title, total, build, tone });
  const tickets = section("tickets", "Tickets", isDiff ? `Tickets in ${page.subject}` : "Tickets",
    page.tickets.length, () => ticketSection(page));
  const broke = section("broke", "Broke", "What broke", sizeOf(broken) + page.problems.length,
    () => [listCard("error", "The run was not sound", page.problems, "problem"), causeCards(page, broken)], "regressed");
  const unseen = section("unseen", "Not looked at", "What was not looked at", page.notLookedAt.length + skipped.length,
    () => [listCard("skipped", "", page.notLookedAt, "line"), causeCards(page, skipped)]);
  if (page.score) return [broke, ...scoreSections(page.score, section), unseen].filter(({ total }) => total > 0);
  const news = [
    broke,
    section("review", "To review", "What needs review", sizeOf(open),
      () => [page.edits.length > 0 && page.notGated && soft(page.notGated), causeCards(page, open)], "review"),
    section("fixed", isDiff ? "Explained" : "Fixed", isDiff ? "What is explained" : "What was fixed", sizeOf(fixed), () => [
      causeCards(page, fixed),
      moved.length > 0 && el("div", { class: "card" }, el("h3", {}, `Defects that moved in ${page.subject}`),
        el("div", { class: "columns" }, moved.map((defect) => defectLine(...defect)))),
    ], "fixed"),
    section("accepted", "Allowed", "Changes that do not fail the run", sizeOf(accepted), () => causeCards(page, accepted)),
    unseen,
    ...overviewSections(page, section),
    section("skills", "Skills", "Each skill", page.skills.length, () => skillSection(page)),
  ];
  return [
    ...(page.gates ? [...news, tickets] : [tickets, ...news]),
    section("maps", "Maps", "Maps", page.maps.length, () => mapSection(page)),
    section("cells", "Cells", "Cells", page.cells.all.length + page.edits.length, () => cellBrowser(page)),
  ].filter(({ total }) => total > 0);
}

function build(page) {
  const all = sections(page);
  const entries = all.map(({ id, short, total, tone }) =>
    link({ at: id }, {}, short, tone && [" ", el("span", { class: `total v-${tone}` }, number(total))]));
  document.getElementById("in-short").replaceWith(
    ...(all.length > 1 ? [el("nav", { "aria-label": "Sections" }, entries)] : []),
    ...all.map(({ id, title, build: contents }) => el("section", { id }, el("h2", {}, title), contents())),
    el("footer", {}, paged(page.footnotes, 12, (text) => soft(multiline(text)), "note")));
}

addEventListener("DOMContentLoaded", async () => {
  for (const command of document.querySelectorAll(".command")) command.append(copyButton(command.firstChild));
  let data;
  try {
    data = await unpack(document.getElementById("data").textContent);
  } catch {
    fill(document.getElementById("unbuilt"), "DecompressionStream" in window
      ? "The rest cannot be shown: this file is cut short or damaged."
      : "The rest needs a browser from 2023 or later.");
    return;
  }
  history.scrollRestoration = "manual";
  build(readPage(data));
  returnToPlace(() => {
    keepPlace();
    document.getElementById("report").dataset.ready = "";
  });
});
