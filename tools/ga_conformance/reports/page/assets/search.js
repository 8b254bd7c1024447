// Arrows, accidentals, quotation marks, case and spacing are typed in several ways, and mean the same.
const fold = (text) => text.toLowerCase().replace(/->|→/g, " to ").replaceAll("♯", "#").replaceAll("♭", "b")
  .replace(/["'`“”„‘’«»]/g, "").replace(/\s+/g, " ").trim();

// A list of texts to search. `hits` tells of each whether it has the pattern.
function searchable(list) {
  const folded = once(() => list().map((text) => fold(visible(text))));
  return { hits: (pattern) => folded().map((text) => pattern.test(text)) };
}

// The ways to read a query, the strictest first: as a phrase, as whole words, as parts of words.
// Each is a list of patterns that must all be found.
function readings(query) {
  const phrase = fold(query);
  const escaped = (text) => text.replace(/[\\^$.*+?()[\]{}|/]/g, "\\$&");
  const whole = (text) => new RegExp(`(?<![\\p{L}\\p{N}#])${escaped(text)}(?![\\p{L}\\p{N}#])`, "u");
  const words = phrase.split(" ");
  return [[whole(phrase)], words.map(whole), words.map((word) => new RegExp(escaped(word), "u"))];
}

// "C to G" should not bury its rows under those of "Cm to G#": the strictest reading that finds
// anything wins. `tester` makes a test of one item from a pattern.
function search(items, query, tester, { loosely = false } = {}) {
  if (!fold(query)) return items;
  let found = [];
  for (const patterns of readings(query).slice(loosely ? -1 : 0)) {
    found = patterns.reduce((left, pattern) => (left.length ? left.filter(tester(pattern)) : left), items);
    if (found.length) break;
  }
  return found;
}

// Every string and number in some data, however deep.
const wordsIn = (data) => (data && typeof data === "object" ? Object.values(data).map(wordsIn).join(" ") : `${data || ""}`);

// Links to the places that print the query. Each has a `name`, a `view`, and the data that it `says`.
function placesFound(places, query) {
  const found = fold(query) ? places.filter(({ name, says }) => fold(visible(wordsIn([name, says]))).includes(fold(query))) : [];
  return found.length > 0 && el("span", { class: "chips", id: "elsewhere" },
    el("span", { class: "soft" }, "Found in"), found.map(({ name, view }) => link(view, {}, name)));
}

// Calls `act` once typing pauses.
function onPause(act) {
  let timer;
  return () => {
    clearTimeout(timer);
    timer = setTimeout(act, 120);
  };
}

// These two keep their value in the address under `key`, and belong to the section `at`.
function choice(key, at, label, values) {
  const select = el("select", { id: key, change: () => address.set({ [key]: select.value, at }) },
    option("", "any"), values.map((value) => option(value)));
  address.watch([key], (value) => { select.value = value; });
  return el("label", {}, label, select);
}

function searchBox(key, at, placeholder) {
  const text = el("input", {
    id: "text", type: "search", placeholder, autocomplete: "off",
    input: onPause(() => address.set({ [key]: text.value, loosely: "", at }, { replace: Boolean(address.get(key)) })),
  });
  address.watch([key], (query) => { if (text.value !== query) text.value = query; });
  return el("label", { class: "wide" }, "Search", text);
}
