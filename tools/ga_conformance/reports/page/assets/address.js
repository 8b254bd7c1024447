// The view lives in the address, so that a link, a reload and Back all give it again.
// `at` names the element to scroll to.
const address = {
  watchers: [],
  params: new URLSearchParams(location.hash.slice(1)),
  get: (key) => address.params.get(key) ?? "",

  with(changes, start = address.params) {
    const params = new URLSearchParams(start);
    for (const [key, value] of Object.entries(changes)) {
      if (value === "") params.delete(key);
      else params.set(key, value);
    }
    return `#${params}`;
  },

  // `replace` is for the small steps of typing or of the arrow keys, which Back should skip.
  set(changes, { replace = false } = {}) {
    const next = address.with(changes);
    remember({ scroll: scrollY });
    history[replace || next === location.hash ? "replaceState" : "pushState"](history.state, "", next);
    address.read();
  },

  read() {
    address.params = new URLSearchParams(location.hash.slice(1));
    for (const watcher of address.watchers) watcher();
  },

  // Calls `show` now, and whenever one of the keys changes.
  watch(keys, show) {
    let last;
    const watcher = () => {
      const now = JSON.stringify(keys.map(address.get));
      if (now === last) return;
      last = now;
      show(...keys.map(address.get));
    };
    address.watchers.push(watcher);
    watcher();
  },

  arrive({ focus }) {
    const map = [...address.params.keys()].find((key) => key.endsWith(".row"))?.slice(0, -4);
    const target = document.getElementById(address.get("at") || `map-${map}`);
    if (!target) return;
    target.scrollIntoView();
    target.tabIndex = -1;
    if (focus) target.focus({ preventScroll: true });
  },
};

// Grids take their shape in the next frame, and only then is there a place to scroll to.
function returnToPlace(then = () => {}) {
  const place = history.state?.scroll;
  const go = () => (place === undefined ? address.arrive({ focus: false }) : scrollTo(0, place));
  go();
  requestAnimationFrame(() => requestAnimationFrame(() => {
    go();
    then();
  }));
}

function keepPlace() {
  const note = () => remember({ scroll: scrollY });
  addEventListener("scroll", onPause(note));
  addEventListener("beforeunload", note);
}

addEventListener("popstate", () => {
  address.read();
  returnToPlace();
});

// Followed here, it keeps the rest of the view; copied, it holds only its own part.
const link = (changes, attributes, ...children) => el("a", {
  ...attributes,
  href: address.with(changes, ""),
  click(event) {
    if (event.ctrlKey || event.metaKey || event.shiftKey) return;
    event.preventDefault();
    address.set(changes);
    address.arrive({ focus: true });
  },
}, children);

// One of a list of which one is open at a time. Its contents are built when it first opens.
function drawer(key, name, id, summary, build) {
  const body = el("div", { class: "inside" });
  const node = el("details", { class: "drawer", id }, el("summary", { click(event) {
    event.preventDefault();
    address.set({ [key]: node.open ? "" : name, at: id });
    node.firstChild.scrollIntoView({ block: "nearest" });
  } }, summary), body);
  address.watch([key], (open) => {
    node.open = open === name;
    if (node.open && !body.hasChildNodes()) fill(body, build());
  });
  return node;
}
