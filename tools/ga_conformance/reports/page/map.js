
const POINT = 3;
const MARGIN = 44;
// A colour and a shape (which of a point's nine pixels are inked) for each verdict.
const MARKS = {
  same: ["#f1f4f1", "111111111"],
  explained: ["#2f7ed8", "111111000"],
  unexplained: ["#8f0f0a", "111111111"],
  error: ["#7a2a9c", "101010101"],
};
const MOVES = { ArrowLeft: [0, -1], ArrowRight: [0, 1], ArrowUp: [-1, 0], ArrowDown: [1, 0] };
const DEFECT_COLOURS = ["#9ec5ea", "#0b6bb5", "#e69f00", "#008a66", "#cc5fa0", "#4d4d4d"];

// An explained point takes the colour of its rarest defect, so that a common one hides no other.
function classify(map) {
  const totals = new Map();
  const lists = map.causes.map((causes) => (causes ? causes.split(", ") : []));
  for (const name of lists.flat()) totals.set(name, (totals.get(name) ?? 0) + 1);
  const defects = [...totals.keys()].sort((a, b) => totals.get(b) - totals.get(a));
  const marks = { ...MARKS };
  defects.forEach((name, at) => { marks[name] = [DEFECT_COLOURS[at % DEFECT_COLOURS.length], MARKS.explained[1]]; });
  const kindAt = (at, only) => {
    if (only) return lists[at].includes(only) ? only : "same";
    return map.verdicts[at] === "explained" ? defects.findLast((name) => lists[at].includes(name)) : map.verdicts[at];
  };
  const legend = ["same", "unexplained", "error"].map((v) => [v, map.verdicts.filter((found) => found === v).length]);
  return { defects, marks, kindAt, legend: [...legend, ...defects.map((name) => [name, totals.get(name)])] };
}

function drawPoint(pen, [colour, pixels], x, y) {
  pen.fillStyle = colour;
  for (let at = 0; at < 9; at++) {
    if (pixels[at] === "1") pen.fillRect(x + (at % 3), y + Math.floor(at / 3), 1, 1);
  }
}

function legendEntry(name, mark, total) {
  const swatch = el("canvas", { width: 9, height: 9 });
  for (let at = 0; at < 9; at++) drawPoint(swatch.getContext("2d"), mark, (at % 3) * 3, Math.floor(at / 3) * 3);
  return el("span", {}, swatch, `${name}: ${number(total)}`);
}

function drawMap(data, { marks, kindAt }, only) {
  const size = data.chords.length;
  const edge = MARGIN + size * POINT;
  const canvas = el("canvas", { width: edge, height: edge });
  const pen = canvas.getContext("2d");
  for (let at = 0; at < size * size; at++) {
    const [x, y] = [MARGIN + (at % size) * POINT, MARGIN + Math.floor(at / size) * POINT];
    drawPoint(pen, marks[kindAt(at, only)], x, y);
  }
  pen.font = "11px system-ui, sans-serif";
  data.qualities.forEach((quality, block) => {
    const start = MARGIN + block * 12 * POINT;
    pen.fillStyle = "#00000030";
    pen.fillRect(start, MARGIN, 1, edge);
    pen.fillRect(MARGIN, start, edge, 1);
    pen.fillStyle = "#57606a";
    pen.textAlign = "right";
    pen.fillText(quality || "major", MARGIN - 5, start + 22);
    pen.textAlign = "center";
    pen.fillText(quality || "major", start + 18, MARGIN - 7);
  });
  pen.fillText("second chord: each quality on C to B", (edge + MARGIN) / 2, 14);
  return canvas;
}

function bothAnswers(data, map, from, to) {
  const at = from * data.chords.length + to;
  const prompt = map.prompt.replace("{}", data.chords[from]).replace("{}", data.chords[to]);
  const rows = Object.keys(map.sides[0]).map((cell) => {
    const values = map.sides.map((side) => map.values[side[cell][at]]);
    const differs = values[0] !== values[1];
    return el("tr", {}, el("td", { class: "short" }, cell + (differs ? " ≠" : "")),
      values.map((value) => el("td", { class: differs ? `v-${map.verdicts[at]}` : "" }, value)));
  });
  const titles = ["cell", ...data.implementations.map((side) => side.name)];
  return [
    el("p", {}, el("code", {}, prompt), " ", badge(map.verdicts[at]), ` ${map.causes[at]}`),
    el("div", { class: "scroll" }, el("table", {},
      el("thead", {}, el("tr", {}, titles.map((title) => el("th", { scope: "col" }, title)))),
      el("tbody", {}, rows))),
  ];
}

function mapCard(data, map) {
  const size = data.chords.length;
  const edge = MARGIN + size * POINT;
  const kinds = classify(map);
  let picture = drawMap(data, kinds, "");
  const canvas = el("canvas", {
    width: edge, height: edge, tabindex: 0, role: "application",
    "aria-label": `Map of ${map.skill} answers. Arrow keys move; with Shift, by a quality.`,
  });
  const answers = el("div", { class: "answers", "aria-live": "polite" });
  const [from, to] = [0, 1].map(() => el("select", { change: show }, options(data.chords)));
  const only = el("select", {
    change() { picture = drawMap(data, kinds, only.value); show(); },
  }, el("option", { value: "" }, "every defect"), options(kinds.defects));

  function show() {
    const pen = canvas.getContext("2d");
    pen.clearRect(0, 0, edge, edge);
    pen.drawImage(picture, 0, 0);
    pen.lineWidth = 2;
    pen.strokeRect(MARGIN + to.selectedIndex * POINT - 3, MARGIN + from.selectedIndex * POINT - 3, 9, 9);
    answers.replaceChildren(...bothAnswers(data, map, from.selectedIndex, to.selectedIndex));
  }
  function choose(row, column) {
    [from.selectedIndex, to.selectedIndex] = [row, column].map((at) => Math.min(size - 1, Math.max(0, at)));
    show();
  }
  canvas.addEventListener("click", (event) => {
    const index = (offset) => Math.floor(((offset * edge) / canvas.clientWidth - MARGIN) / POINT);
    choose(index(event.offsetY), index(event.offsetX));
  });
  canvas.addEventListener("keydown", (event) => {
    if (!(event.key in MOVES)) return;
    event.preventDefault();
    const [down, right] = MOVES[event.key].map((step) => step * (event.shiftKey ? 12 : 1));
    choose(from.selectedIndex + down, to.selectedIndex + right);
  });
  const first = Math.max(0, map.verdicts.findIndex((verdict) => verdict !== "same"));
  choose(Math.floor(first / size), first % size);
  return el("section", { class: "card map", id: `map-${map.skill}` },
    el("h3", {}, `The ${map.skill} skill`),
    el("div", { class: "legend" }, kinds.legend.map(([name, total]) => legendEntry(name, kinds.marks[name], total))),
    canvas,
    el("div", { class: "controls" },
      el("label", {}, "From ", from), el("label", {}, "To ", to), el("label", {}, "Mark only ", only)),
    answers);
}
