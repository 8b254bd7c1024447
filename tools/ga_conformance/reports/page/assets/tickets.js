const inSkills = (skills) => Object.entries(skills)
  .map(([skill, state], _, all) => (all.every(([, other]) => other === state) ? skill : `${skill} ${state}`)).join(", ");

const defectLine = (name, state, skills) =>
  el("p", { class: "row-title" }, badge(state), " ", el("b", {}, name), " ", el("span", { class: "soft" }, inSkills(skills)));

const ticketItem = (item) => el("div", { class: "row" },
  defectLine(item.id, item.state, item.skills),
  el("p", {}, item.title),
  item.coverage && soft(item.coverage),
  item.vouched && el("p", { class: "warning" }, el("b", {}, "On the maintainer's word, not proved: "), item.vouched),
  item.facts.length > 0 && facts(item.facts),
  item.warning && el("div", { class: "warning" }, el("p", {}, item.warning), item.callers.length > 0 && el("ul", {}, item.callers.map((text) => el("li", {}, text)))));

function ticketDrawer(ticket) {
  const summary = [
    el("b", { class: "number" }, ticket.name),
    el("span", { class: "grow" }, ticket.title),
    el("span", { class: "tally" }, el("span", { class: "soft" }, ticket.progress),
      ticket.standing && badge(ticket.state, ticket.standing)),
  ];
  return drawer("ticket", ticket.key, `ticket-${ticket.key}`, summary, () => [
    /^https?:\/\//.test(ticket.url) && el("p", {}, el("a", { href: ticket.url }, ticket.url)),
    ticket.caveat && el("p", { class: "warning" }, ticket.caveat),
    ticket.obstacles.length > 0 && el("div", { class: "warning" }, el("b", {}, "In the way"),
      el("ul", {}, ticket.obstacles.map((text) => el("li", {}, text)))),
    ticket.items.map(ticketItem),
  ]);
}

function ticketSection(page) {
  if (page.tickets.length === 1 && !location.hash) address.set({ ticket: page.tickets[0].key }, { replace: true });
  // Those that the run did not look at wait behind the button.
  const unasked = page.tickets.filter(({ state }) => state === "unknown");
  const tickets = [...page.tickets.filter((ticket) => !unasked.includes(ticket)), ...unasked];
  const list = el("div", { class: "card drawers" });
  const { more, reveal } = pager(list, tickets, tickets.length - unasked.length, ticketDrawer, "ticket");
  address.watch(["ticket"], (open) => reveal(tickets.findIndex(({ key }) => key === open)));
  return [list, more];
}

const ticketPlaces = (page) => page.tickets.map((ticket) =>
  ({ name: ticket.name, view: { ticket: ticket.key, at: `ticket-${ticket.key}` }, says: ticket }));
