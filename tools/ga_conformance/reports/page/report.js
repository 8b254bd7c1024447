
const SHORT_VALUE = 26;
const CAUSES_SHOWN_OPEN = 4;

function header(data) {
  const tally = Object.entries(data.counts).map(([verdict, total]) =>
    badge(verdict, `${number(total)} ${verdict}`, total ? "" : "zero"));
  const sides = data.command === "diff"
    ? data.implementations.map((side, at) => `${data.sides[at]} is ${side.name}`) : [];
  return el("header", { class: `card exit-${data.exit_status}` },
    el("h1", {}, el("span", { class: "light" }, data.light), " ", data.conclusion),
    el("div", { class: "tally" }, tally),
    data.problems.map((text) => el("p", {}, badge("error", "problem"), " ", text)),
    data.stale.map((text) => el("p", {}, badge("regressed", "stale"), " ", text)),
    data.next_steps.map((step) => el("p", {}, step.why, " ", el("code", {}, step.command))),
    [...sides, ...data.footnotes].map((text) => el("p", { class: "soft" }, text)));
}

function ticketCard(ticket) {
  const fixed = ticket.defects.filter((defect) => defect.state === "fixed").length;
  const status = ticket.can_be_closed ? badge("fixed", "can be closed") : badge("present", "stays open");
  const title = ticket.number ? [el("a", { href: ticket.url }, `#${ticket.number}`), " ", status] : "No ticket";
  return el("section", { class: "card" },
    el("h3", {}, title),
    el("p", { class: "soft" }, `${ticket.title ?? "Defects that no ticket covers"}. `,
      `${fixed} of ${ticket.defects.length} fixed.`),
    ticket.defects.map(({ id, title: about, state, skills, witness, side_effects: effects }) =>
      el("details", {},
        el("summary", {}, id, badge(state)),
        el("p", {}, about),
        facts([
          ...Object.entries(skills),
          ...(witness ? [["asked", witness.asked], ["cell", witness.cell], ["got", witness.got],
            ["should be", witness.should_be]] : []),
          ...effects.map((e) => ["callers", `${e.asked}: ${e.got} now, ${e.should_be} after the fix`]),
        ]))));
}

const sideBySide = (data, cell) => facts([[data.sides[0], cell.expected], [data.sides[1], cell.actual]]);

function causeCard(data, group, filterTo) {
  return el("section", { class: `card cause v-${group.verdict}` },
    el("h3", {}, `${SIGNS[group.verdict]} ${group.title}`),
    el("p", { class: "soft" }, group.about),
    group.examples.map((cell) => [
      el("p", {}, el("code", {}, `${cell.row}, column ${cell.column}`)),
      el("p", { class: "soft" }, cell.place),
      cell.actual !== null && sideBySide(data, cell),
      el("p", { class: "soft" }, cell.note),
    ]),
    el("button", { click: () => filterTo(group.verdict, group.defects[0] ?? "") }, "Show the cells"));
}

function causes(data, filterTo) {
  const cards = data.groups.map((group) => causeCard(data, group, filterTo));
  const rest = cards.splice(CAUSES_SHOWN_OPEN);
  return cards.length > 0 && [
    el("h2", {}, "What moved"),
    el("div", { class: "cards pairs" }, cards),
    rest.length > 0 && el("details", {}, el("summary", {}, `${rest.length} more causes`),
      el("div", { class: "cards pairs" }, rest)),
  ];
}

function tableCell(data, cell) {
  if (!cell) return el("td", {});
  const isQuiet = ["pass", "same", "theory"].includes(cell.verdict);
  const why = [isQuiet ? "" : cell.verdict, cell.defects.join(", "), cell.note].filter(Boolean);
  const isShort = Math.max(cell.expected?.length ?? 0, cell.actual?.length ?? 0) <= SHORT_VALUE;
  const sign = el("span", { class: "sign", role: "img", "aria-label": cell.verdict }, SIGNS[cell.verdict]);
  const agrees = cell.expected === cell.actual;
  cell.node = el("td", { class: `v-${cell.verdict}${isShort ? " short" : ""}`, title: cell.place },
    agrees ? [sign, cell.actual] : sideBySide(data, cell),
    why.length > 0 && el("span", { class: "why" }, !agrees && sign, why.join(": ")));
  return cell.node;
}

// Neighbouring rows share a grid while one's columns include the other's.
function grids(rows) {
  const found = [];
  for (const row of rows) {
    const columns = row.cells.map((cell) => cell.column);
    const last = found.at(-1);
    const within = (some, all) => some.every((column) => all.includes(column));
    const family = row.id.split("/", 2).join();
    if (last && (!row.id.includes("/") || last.family === family) && (within(columns, last.columns) || within(last.columns, columns))) {
      if (columns.length > last.columns.length) last.columns = columns;
      last.rows.push(row);
    } else found.push({ family, columns, rows: [row] });
  }
  return found;
}

function grid(data, part) {
  const titles = ["asked", ...part.columns].map((title) => el("th", { scope: "col" }, title));
  for (const row of part.rows) {
    row.node = el("tr", {}, el("th", { scope: "row", title: row.id }, row.label),
      part.columns.map((column) => tableCell(data, row.cells.find((cell) => cell.column === column))));
  }
  part.node = el("div", { class: "scroll", tabindex: 0 },
    el("table", {}, el("thead", {}, el("tr", {}, titles)), el("tbody", {}, part.rows.map((row) => row.node))));
  return part.node;
}

function cellBrowser(data) {
  const tables = data.tables.map((table) => {
    const parts = grids(table.rows);
    const node = el("section", { class: "card wide" }, el("h3", {}, table.title), parts.map((p) => grid(data, p)));
    return { parts, node };
  });
  const any = () => el("option", { value: "" }, "any");
  const verdict = el("select", { id: "verdict", change: apply }, any(), options(Object.keys(data.counts)));
  const defect = el("select", { id: "defect", change: apply }, any(), options(Object.keys(data.defects).sort()));
  const text = el("input", { id: "text", type: "search", input: apply });
  const status = el("span", { id: "matches", class: "soft", role: "status" });

  function matches(row, cell) {
    const words = [row.id, row.label, cell.column, cell.expected, cell.actual, cell.note];
    return (!verdict.value || cell.verdict === verdict.value)
      && (!defect.value || cell.defects.includes(defect.value))
      && words.join("\n").toLowerCase().includes(text.value.toLowerCase());
  }
  function apply() {
    let total = 0;
    for (const table of tables) {
      for (const part of table.parts) {
        for (const row of part.rows) {
          const hits = row.cells.filter((cell) => matches(row, cell));
          for (const cell of row.cells) cell.node.classList.toggle("faded", !hits.includes(cell));
          total += hits.filter((cell) => cell.verdict !== "theory").length;
          row.node.hidden = hits.length === 0;
        }
        part.node.hidden = part.rows.every((row) => row.node.hidden);
      }
      table.node.hidden = table.parts.every((part) => part.node.hidden);
    }
    status.textContent = `${number(total)} ${total === 1 ? "cell matches" : "cells match"}`;
  }
  apply();
  const about = data.space === "specs"
    ? "A cell marked · is worked out from theory alone, and is not counted."
    : `Up to ${data.listed_per_cause} cells of each cause. The JSON report has them all.`;
  const node = el("section", { id: "cells" },
    el("h2", {}, "Cells"), el("p", { class: "soft" }, about),
    el("div", { class: "controls filters" }, el("label", {}, "Verdict ", verdict),
      el("label", {}, "Defect ", defect), el("label", {}, "Text ", text), status),
    tables.map((table) => table.node));
  function filterTo(wantedVerdict, wantedDefect) {
    [verdict.value, defect.value, text.value] = [wantedVerdict, wantedDefect, ""];
    apply();
    verdict.focus();
    node.scrollIntoView();
  }
  return { node, filterTo };
}

unpack(document.getElementById("data").textContent).then((data) => {
  const cells = cellBrowser(data);
  document.getElementById("report").replaceWith(el("main", { id: "report", "data-ready": "" },
    header(data),
    data.tickets.length > 0 && [
      el("h2", {}, data.command === "diff" ? `Tickets in ${data.subject}` : "Tickets"),
      el("div", { class: "cards" }, data.tickets.map(ticketCard)),
    ],
    data.maps.length > 0 && [
      el("h2", {}, "Every pair of chords"),
      el("p", { class: "soft" }, "A row is the first chord, and the legend counts pairs. Click a point, or use the arrow keys, to see both answers."),
      el("div", { class: "cards pairs" }, data.maps.map((map) => mapCard(data, map))),
    ],
    causes(data, cells.filterTo),
    data.tables.length > 0 && cells.node));
});
