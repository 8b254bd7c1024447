function readPage(data) {
  const maps = data.maps.map(readMap);
  return { ...data, maps, cells: readCells(data.cells, data.tickets), colours: defectColours(maps.flatMap((map) => map.defects)) };
}

// The sections in the order of a reader's questions. One with nothing to say is left out.
// The bar calls it by its `short` name, with its `total` of answers. A search finds what it `says`.
function sections(page) {
  const { sectionSizes: sizes, problems, notLookedAt } = page;
  const ofItems = (id, short, title, tone, lead) =>
    (sizes[id] > 0 || lead) && { id, short, title, tone, total: sizes[id], build: () => [lead, itemCards(page, id)] };
  const saying = (section, says) => section && { ...section, says };
  const broke = saying(ofItems("broke", "Broke", "What broke", "regressed",
    listCard("error", "The run was not sound", problems, "problem")), problems);
  const unseen = saying(ofItems("unseen", "Not looked at", "What was not looked at", "",
    listCard("skipped", "", notLookedAt, "line")), notLookedAt);
  if (page.score) return [broke, ...scoreSections(page.score), unseen].filter(Boolean);
  const tickets = page.tickets.length > 0 &&
    { id: "tickets", short: "Tickets", title: page.isDiff ? `Tickets in ${page.subject}` : "Tickets", build: () => ticketSection(page) };
  const news = [
    broke,
    ofItems("review", "To review", "What needs review", "review", sizes.review > 0 && page.aboutText && soft(page.aboutText)),
    ofItems("fixed", "Fixed", "What was fixed", "fixed"),
    ofItems("alike", "Still right", "What changed, and is still right", "pass"),
    ofItems("new", "New", "What the baseline never asked", "skipped"),
    unseen,
    ...overviewSections(page),
    page.skills.length > 0 &&
      { id: "skills", short: "Skills", title: "Each skill", says: [page.skills, page.spaces], build: () => skillSection(page) },
  ];
  const places = [
    ...itemPlaces(page), ...ticketPlaces(page),
    ...news.filter((section) => section?.says).map(({ id, title, says }) => ({ name: title, view: { at: id }, says })),
    { name: "The notes", view: { at: "notes" }, says: page.footnotes },
  ];
  return [
    ...(page.gates ? [...news, tickets] : [tickets, ...news]),
    page.maps.length > 0 && { id: "maps", title: "Maps", build: () => mapSection(page) },
    page.cells.all.length > 0 && { id: "cells", title: "Answers", build: () => cellBrowser(page, places) },
  ].filter(Boolean);
}

function build(page) {
  const all = sections(page);
  const entries = all.map(({ id, title, short = title, total, tone }) =>
    link({ at: id }, {}, short, tone && total && [" ", el("span", { class: `total v-${tone}` }, number(total))]));
  document.getElementById("in-short").replaceWith(
    ...(all.length > 1 ? [el("nav", { "aria-label": "Sections" }, entries)] : []),
    ...all.map(({ id, title, build: contents }) => el("section", { id }, el("h2", {}, title), contents())),
    el("footer", { id: "notes" }, paged(page.footnotes, 12, (text) => soft(multiline(text)), "note")));
}

addEventListener("DOMContentLoaded", async () => {
  for (const command of document.querySelectorAll(".command")) command.append(copyButton(command.firstChild));
  keepOpen(document.getElementById("key"), "key");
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
