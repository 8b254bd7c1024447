function readPage(data) {
  const maps = data.maps.map(readMap);
  return {
    ...data, maps,
    cells: readCells(data.cells),
    answers: readAnswers(data.answers),
    edits: data.edits.map((edit) => ({ ...edit, answers: summed(edit.answers) })),
    colours: defectColours(maps.flatMap((map) => map.defects)),
  };
}

function listCard(verdict, title, entries, noun) {
  return entries.length > 0 && el("article", { class: `card cause v-${verdict}` }, title && el("h3", {}, title),
    paged(entries, 8, (text) => el("p", { class: "entry" }, multiline(text)), noun));
}

// The sections in the order of a reader's questions. One with nothing to say is left out.
function sections(page) {
  const causesOf = (...kinds) => page.groups.flatMap((group, cause) => (kinds.includes(group.excuse ? "excused" : group.verdict) ? [cause] : []));
  const cellsIn = (causes) => causes.reduce((total, cause) => total + page.cells.ofCause.get(cause).length, 0);
  const cards = (causes) => causes.length > 0 && paged(causes, 4, (cause, at) => causeCard(page, cause, at), "cause");
  const [broken, open, fixed, accepted, skipped] = [
    causesOf("error", "regressed", "unexplained"), causesOf("review"), causesOf("fixed", "explained"), causesOf("pass", "excused"), causesOf("skipped"),
  ];
  const moved = page.states.filter(([, state]) => ["fixed", "partly-fixed", "changed"].includes(state));
  const { isDiff } = page;
  const section = (id, short, title, total, build, tone) => ({ id, short, title, total, build, tone });
  const tickets = section("tickets", "Tickets", isDiff ? `Tickets in ${page.subject}` : "Tickets",
    page.tickets.length, () => ticketSection(page));
  const news = [
    section("broke", "Broke", "What broke", cellsIn(broken) + page.problems.length + page.stale.length, () => [
      listCard("error", "The run was not sound", page.problems, "problem"), cards(broken),
      listCard("regressed", "Stale in the baseline", page.stale, "line"),
    ], "regressed"),
    section("review", "To review", "What needs review", cellsIn(open) + page.answers.all.length, () => [
      page.edits.length > 0 && page.notGated && soft(page.notGated), cards(open), page.edits.length > 0 && editCards(page),
    ], "review"),
    section("fixed", isDiff ? "Explained" : "Fixed", isDiff ? "What is explained" : "What was fixed", cellsIn(fixed), () => [
      cards(fixed),
      moved.length > 0 && el("div", { class: "card" }, el("h3", {}, `Defects that moved in ${page.subject}`),
        el("div", { class: "columns" }, moved.map((defect) => defectLine(...defect)))),
    ], "fixed"),
    section("accepted", "Allowed", "Changes that do not fail the run", cellsIn(accepted), () => cards(accepted)),
    section("unseen", "Not looked at", "What was not looked at", page.notLookedAt.length + skipped.length, () => [
      listCard("skipped", "", page.notLookedAt, "line"), cards(skipped),
    ]),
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
  // Grids take their shape in the next frame, and only then is there a place to scroll to.
  requestAnimationFrame(() => requestAnimationFrame(() => {
    address.arrive({ focus: false });
    document.getElementById("report").dataset.ready = "";
  }));
});
