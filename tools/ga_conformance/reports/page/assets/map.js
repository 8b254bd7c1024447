const MOVES = { ArrowLeft: [0, -1], ArrowRight: [0, 1], ArrowUp: [-1, 0], ArrowDown: [1, 0] };
const ALARMING = ["regressed", "unexplained", "error", "review"];
const MOST_LABELS = 32;
// So few alarming points would be overlooked without a ring.
const MOST_RINGS = 40;
const OTHER = "other differences";

function readMap(map) {
  const kinds = map.kinds.map(([verdict, causes]) => ({ verdict, defects: causes ? causes.split(", ") : [], total: 0 }));
  for (const point of map.points) kinds[point].total++;
  const totals = new Map();
  for (const kind of kinds) {
    kind.names = ["fixed", "explained"].includes(kind.verdict) && kind.defects.length ? kind.defects : [kind.verdict];
    for (const name of kind.names) totals.set(name, (totals.get(name) ?? 0) + kind.total);
  }
  const defects = kinds.filter((kind) => kind.names === kind.defects).flatMap((kind) => kind.defects);
  return { ...map, ...map.grid, kinds, totals, defects };
}

// A point takes the colour of its rarest defect, so that a common one hides no other.
// With one cause picked, the rest turn grey, but what is wrong keeps its colour.
function markOf(map, kind, only) {
  if (kind.names.includes(only)) return only;
  if (only && !["same", "pass", ...ALARMING].includes(kind.verdict)) return OTHER;
  return kind.names.reduce((rarest, name) => (map.totals.get(name) < map.totals.get(rarest) ? name : rarest));
}

const colourOf = (page, mark) => page.colours.get(mark) ?? themeColour(`map-${mark === OTHER ? "other" : mark}`);

function paint(page, map, canvas, only) {
  const [across, down] = [map.columns.length, map.rows.length];
  const size = Math.max(1, Math.ceil((canvas.clientWidth * devicePixelRatio) / across));
  [canvas.width, canvas.height] = [across * size, down * size];
  const pen = canvas.getContext("2d");
  const colours = map.kinds.map((kind) => colourOf(page, markOf(map, kind, only)));
  const corner = (at) => [(at % across) * size, Math.floor(at / across) * size];
  const gap = size >= 12 ? Math.round(devicePixelRatio) : 0;
  const alarming = [];
  map.points.forEach((kind, at) => {
    if (kind !== map.points[at - 1]) pen.fillStyle = colours[kind];
    pen.fillRect(...corner(at), size - gap, size - gap);
    if (ALARMING.includes(map.kinds[kind].verdict)) alarming.push(at);
  });
  pen.fillStyle = themeColour("paper");
  map.column_bands.forEach((_, band, all) => band && pen.fillRect((band * canvas.width) / all.length - 0.5, 0, 1, canvas.height));
  map.row_bands.forEach((_, band, all) => band && pen.fillRect(0, (band * canvas.height) / all.length - 0.5, canvas.width, 1));
  if (gap || alarming.length > MOST_RINGS) return;
  pen.lineWidth = 2 * devicePixelRatio;
  for (const at of alarming) {
    pen.strokeStyle = colours[map.points[at]];
    pen.beginPath();
    pen.arc(...corner(at).map((edge) => edge + size / 2), 8 * devicePixelRatio, 0, 2 * Math.PI);
    pen.stroke();
  }
}

function axis(names, bands, side) {
  const every = Math.ceil(names.length / (names.length > MOST_LABELS ? MOST_LABELS / 3 : MOST_LABELS));
  const labels = bands.length ? bands.map((band) => [band, 1])
    : names.flatMap((name, at) => (at % every ? [] : [[name, Math.min(every, names.length - at)]]));
  const isUpright = labels.length <= 12 && labels.every(([label]) => label.length <= 2);
  return el("div", { class: `axis ${side}${isUpright ? " upright" : ""}${!bands.length && every > 1 ? " sampled" : ""}`, "aria-hidden": "true" },
    labels.map(([label, share]) => el("span", { style: `flex-grow: ${share}` }, label)));
}

function pointAnswers(page, map, at) {
  const { verdict, defects } = map.kinds[map.points[at]];
  const rows = Object.entries(map.cells).map(([name, [first, second]]) => {
    const [a, b] = [map.values[first[at]], map.values[second[at]]];
    if (b === undefined && a === "null") return null;
    const value = b === undefined ? a : facts(contrasted(a, b).map((side, which) => ["AB"[which], side]));
    return [b !== undefined, el("div", { class: b === undefined ? "" : `moved v-${verdict}` }, el("dt", {}, name), el("dd", {}, value))];
  }).filter(Boolean);
  return [
    el("p", { class: "row-title" }, el("span", { class: "asked" }, map.subjects[at]), " ", badge(verdict), " ",
      el("span", { class: "soft" }, defects.join(", "))),
    el("dl", { class: "point" }, rows.sort((one, other) => other[0] - one[0]).map(([, node]) => node)),
  ];
}

function legend(page, map, only) {
  const swatch = (mark) => el("span", { class: "swatch", style: `background: ${colourOf(page, mark)}` });
  const rank = (name) => (ALARMING.includes(name) ? 0 : page.colours.has(name) ? 1 : 2);
  const entries = [...map.totals].sort(([a, many], [b, more]) => rank(a) - rank(b) || more - many);
  const isGrey = (name) => only && name !== only && !["same", "pass", ...ALARMING].includes(name);
  return [
    entries.map(([name, total]) => el(["same", "pass"].includes(name) ? "span" : "button", ["same", "pass"].includes(name) ? {} : {
      "aria-pressed": `${name === only}`, "data-mark": name,
      click: () => address.set({ only: name === only ? "" : name, at: `map-${map.name}` }),
    }, swatch(isGrey(name) ? OTHER : name), `${name} ${number(total)}`)),
    only && el("span", {}, swatch(OTHER), OTHER),
  ];
}

function mapCard(page, map, selection) {
  const [across, down] = [map.columns.length, map.rows.length];
  const [cursor, readout, key] = [el("span", { class: "cursor" }), el("p", { class: "readout" }), el("div", { class: "legend" })];
  const answers = el("div", { class: "answers", "aria-live": "polite" });
  const hint = "Point at the map to read it; click to see the answers.";
  const under = (event) => [
    clamp(Math.floor((event.offsetY * down) / canvas.clientHeight), down - 1),
    clamp(Math.floor((event.offsetX * across) / canvas.clientWidth), across - 1),
  ];
  const canvas = el("canvas", {
    tabindex: 0, role: "application", style: `aspect-ratio: ${across} / ${down}`,
    "aria-label": `Map of ${map.skill} answers. Arrow keys move; with Shift, by a band.`,
    click: (event) => selection.choose(under(event), map),
    pointerleave: () => fill(readout, hint),
    pointermove(event) {
      const [row, column] = under(event);
      const { verdict, defects } = map.kinds[map.points[row * across + column]];
      fill(readout, el("b", {}, map.subjects[row * across + column]), ` ${[verdict, ...defects].join(", ")}`);
    },
    keydown(event) {
      if (!Object.hasOwn(MOVES, event.key) || event.altKey) return;
      event.preventDefault();
      const bands = [down / (map.row_bands.length || down), across / (map.column_bands.length || across)];
      const moved = selection.point().map((at, side) => at + MOVES[event.key][side] * (event.shiftKey ? bands[side] : 1));
      selection.choose([clamp(moved[0], down - 1), clamp(moved[1], across - 1)], map, { replace: true });
    },
  });
  function draw() {
    const hadFocus = key.contains(document.activeElement) && document.activeElement.dataset.mark;
    fill(key, legend(page, map, address.get("only")));
    [...key.children].find((entry) => entry.dataset.mark === hadFocus)?.focus();
    paint(page, map, canvas, address.get("only"));
  }
  address.watch(["only"], draw);
  new ResizeObserver(onPause(draw)).observe(canvas);
  matchMedia("(prefers-color-scheme: dark)").addEventListener("change", draw);
  address.watch(selection.keys, () => {
    const [row, column] = selection.point();
    cursor.style.cssText = `top: ${(100 * row) / down}%; left: ${(100 * column) / across}%; width: ${100 / across}%; height: ${100 / down}%`;
    fill(answers, pointAnswers(page, map, row * across + column));
  });
  return el("article", { class: "card map", id: `map-${map.name}` },
    el("h3", {}, map.skill, " ", el("span", { class: "soft" }, map.about)),
    el("div", { class: "picture" },
      el("div", { class: "plot", style: `max-width: min(${Math.min(760, 70 + across * 30)}px, 70px + var(--tallest) * ${Math.max(1, across / down)})` },
        axis(map.columns, map.column_bands, "top"), axis(map.rows, map.row_bands, "left"), el("div", { class: "field" }, canvas, cursor)),
      fill(readout, hint)),
    el("div", { class: "reading" }, answers, key));
}

// Maps with the same axes share one selected point. It starts on the most alarming one.
function mapFamily(page, maps) {
  const [{ name, rows, columns }] = maps;
  const axes = [rows, columns];
  const keys = [`${name}.row`, `${name}.column`];
  const first = (wanted) => maps.map((map) => map.points.findIndex((kind) => wanted(map.kinds[kind].verdict))).find((at) => at >= 0);
  const start = first((verdict) => ALARMING.includes(verdict)) ?? first((verdict) => !QUIET.includes(verdict)) ?? 0;
  const usual = [Math.floor(start / columns.length), start % columns.length];
  const selection = {
    keys,
    point: () => axes.map((names, side) => (address.params.has(keys[side]) ? Math.max(0, names.indexOf(address.get(keys[side]))) : usual[side])),
    choose: ([row, column], map, options) =>
      address.set({ [keys[0]]: rows[row], [keys[1]]: columns[column], at: `map-${map.name}` }, options),
  };
  const selects = axes.map((names) => el("select", {
    change: () => selection.choose(selects.map((select) => select.selectedIndex), maps[0]),
  }, names.map((label) => option(label))));
  address.watch(keys, () => selection.point().forEach((at, side) => { selects[side].selectedIndex = at; }));
  return el("div", { class: "family" },
    el("div", { class: "controls" }, el("label", {}, "Row", selects[0]), el("label", {}, "Column", selects[1])),
    el("div", { class: "maps" }, maps.map((map) => mapCard(page, map, selection))));
}

const mapSection = (page) => [
  soft("Each point is one question. Press a name in a legend to mark only that."),
  [...grouped(page.maps, (map) => JSON.stringify([map.rows, map.columns])).values()].map((maps) => mapFamily(page, maps)),
];
