const DEPTHS = "At the depth of text, a change can only be reviewed. With theory it can be proved fixed or regressed, "
  + "and with a model, for any prompt.";

// For each skill, links to its cells that moved.
function movesBySkill(page) {
  const { cells } = page;
  const moves = new Map(page.skills.map((skill) => [skill.name, []]));
  for (const skill of page.skills) if (!moves.has(skill.ga_class)) moves.set(skill.ga_class, moves.get(skill.name));
  const moved = cells.all.filter((cell) => !QUIET.includes(cells.kindOf(cell).verdict));
  for (const [skill, some] of grouped(moved, (cell) => cells.kindOf(cell).skill)) {
    for (const [verdict, own] of grouped(some, (cell) => cells.kindOf(cell).verdict)) {
      moves.get(skill)?.push(cellsLink({ skill, verdict }, { class: `badge v-${verdict}` }, `${number(cells.answersIn(own) || own.length)} ${verdict}`));
    }
  }
  return moves;
}

function skillLine(skill, moves) {
  const cell = (label, text, kind = "") => el("td", { "data-label": label, class: kind }, text);
  const name = el("th", { scope: "row" }, skill.name, " ",
    skill.ga_class !== skill.name && el("span", { class: "soft" }, skill.ga_class));
  if (skill.left_out || skill.untested) {
    const why = skill.untested ? "Untested: there is no question to ask it" : `Not run: ${skill.left_out}`;
    return el("tr", {}, name, cell("depth", skill.depth), el("td", { colspan: 3, class: "soft rest" }, why));
  }
  return el("tr", {}, name, cell("depth", skill.depth), cell("asked", number(skill.questions), "figure"), cell("text", skill.text),
    el("td", { class: "rest" }, el("span", { class: "tally" }, moves.length ? moves : el("span", { class: "soft" }, ["compared", "not given"].includes(skill.text) ? "nothing" : "no cell"))));
}

function skillSection(page) {
  const moves = movesBySkill(page);
  const rank = (skill) => (skill.left_out ? 2 : moves.get(skill.name).length ? 0 : 1);
  const titles = [["Skill"], ["Depth"], ["Questions", "figure"], ["Text"], ["What moved"]];
  return [
    soft(DEPTHS),
    el("div", { class: "card" }, el("table", { class: "skills" },
      el("thead", {}, el("tr", {}, titles.map(([title, kind = ""]) => el("th", { scope: "col", class: kind }, title)))),
      el("tbody", {}, [...page.skills].sort((a, b) => rank(a) - rank(b)).map((skill) => skillLine(skill, moves.get(skill.name)))))),
    page.spaces.length > 0 && el("div", { class: "card drawers" }, drawer("spaces", "open", "spaces",
      el("span", { class: "grow" }, count(page.spaces.length, "question set")),
      () => page.spaces.map(([name, about, counts]) => el("p", { class: "line" },
        el("span", { class: "grow" }, el("b", {}, name), " ", el("span", { class: "soft" }, about)),
        el("span", { class: "tally" }, page.verdicts.filter((v) => counts[v]).map((v) => badge(v, `${number(counts[v])} ${v}`))))))),
  ];
}
