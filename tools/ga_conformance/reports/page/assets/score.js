const GRADE_FILTERS = ["mark", "of", "spoilt", "words"];

const gradesLink = (filters, attributes, ...children) =>
  link({ ...Object.fromEntries(GRADE_FILTERS.map((key) => [key, ""])), ...filters, at: "answers" }, attributes, children);

// The bar is for the eye; the figures beside it are the same links, for the keyboard.
function skillBar({ marks }, [skill, counts, shares]) {
  const parts = marks.filter((mark) => counts[mark]);
  const part = (mark, attributes, ...children) => gradesLink({ mark, of: skill }, attributes, children);
  return el("div", { class: "scored" },
    gradesLink({ of: skill }, { class: "asked" }, skill),
    el("span", { class: "bar", "aria-hidden": "true" }, parts.map((mark) =>
      part(mark, { class: `v-${mark}`, style: `flex-grow: ${counts[mark]}`, tabindex: -1, title: `${number(counts[mark])} ${mark}` }))),
    el("span", { class: "tally" }, parts.map((mark) => part(mark, { class: `badge v-${mark}` }, `${number(counts[mark])} ${mark}, ${shares[mark]}`))));
}

function rankedCard({ ranking }, defect, place) {
  const spoilt = (attributes, ...children) => gradesLink({ spoilt: defect.id }, attributes, children);
  return el("article", { class: "card item v-wrong", id: `defect-${defect.id}` },
    el("div", { class: "heading" },
      el("h3", {}, `${place + 1}. ${defect.title} `, el("span", { class: "soft" }, `${defect.id}, ${defect.tickets}`)),
      spoilt({ class: "button" }, `Spoils ${count(defect.spoils, "answer")}`)),
    el("span", { class: "bar thin", "aria-hidden": "true" },
      spoilt({ class: "v-wrong", tabindex: -1, style: `width: ${(100 * defect.spoils) / ranking[0].spoils}%` })),
    facts(defect.facts));
}

function gradeRow(score, answer) {
  const [skill, mark, defects] = score.kinds[score.kind[answer]];
  const [got, right] = score.said[answer].map((at) => score.texts[at]);
  return el("div", { class: "row" },
    el("p", { class: "row-title" }, badge(mark), " ", el("span", { class: "asked" }, score.prompts[answer]), " ",
      el("span", { class: "soft" }, [skill, ...defects].join(", "))),
    mark !== "unjudged" && facts([["got", got], ["right", right]].filter(([, text]) => text)));
}

function gradeBrowser(score) {
  const ticketsOf = new Map(score.ranking.map((defect) => [defect.id, defect.tickets]));
  const prompts = searchable(() => score.prompts.map((prompt, answer) => `${score.kinds[score.kind[answer]][0]}: ${prompt}`));
  const kinds = searchable(() => score.kinds.map(([skill, mark, defects]) => [skill, mark, ...defects, ...defects.map((id) => ticketsOf.get(id))].join(" | ")));
  const texts = searchable(() => score.texts);
  function tester(pattern) {
    const [prompt, kind, text] = [prompts, kinds, texts].map((list) => list.hits(pattern));
    return (answer) => prompt[answer] || kind[score.kind[answer]] || score.said[answer].some((at) => text[at]);
  }
  const places = score.ranking.map((defect) => ({ name: defect.id, view: { at: `defect-${defect.id}` }, says: defect }));
  const elsewhere = el("span", {});
  const [status, results] = [el("span", { id: "matches", role: "status" }), el("div", { id: "results" })];
  address.watch(GRADE_FILTERS, (mark, of, spoilt, words) => {
    const fits = score.kinds.map((kind) => (!of || kind[0] === of) && (!mark || kind[1] === mark) && (!spoilt || kind[2].includes(spoilt)));
    const found = search([...score.prompts.keys()].filter((answer) => fits[score.kind[answer]]), words, tester);
    fill(status, count(found.length, "answer"));
    fill(elsewhere, placesFound(places, words));
    fill(results, found.length > 0 && el("div", { class: "card" }, paged(found, 20, (answer) => gradeRow(score, answer), "answer")));
  });
  return [
    el("div", { class: "controls", role: "search" },
      searchBox("words", "answers", "a prompt, a defect, #776"),
      choice("mark", "answers", "Answer", score.marks),
      choice("of", "answers", "Skill", score.skills.map(([skill]) => skill).sort()),
      choice("spoilt", "answers", "Defect", score.ranking.map(({ id }) => id).sort())),
    el("p", { class: "status" }, status, elsewhere), results,
  ];
}

function rankedCards(score) {
  const list = paged(score.ranking, 5, (defect, place) => rankedCard(score, defect, place), "defect");
  address.watch(["at"], (at) => list.reveal(score.ranking.findIndex(({ id }) => at === `defect-${id}`)));
  return list;
}

const scoreSections = (score) => [
  score.skills.length > 0 && { id: "score", short: "Score", title: "Each skill's questions",
    build: () => [soft(score.caveat), el("div", { class: "card" }, score.skills.map((skill) => skillBar(score, skill)))] },
  score.ranking.length > 0 && { id: "first", short: "What first", title: "What to fix first", build: () => rankedCards(score) },
  score.prompts.length > 0 && { id: "answers", title: "Answers", build: () => gradeBrowser(score) },
];
