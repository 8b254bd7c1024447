const FIRST_SLOT = 0xf700;
const SLOTS = /[\uf700-\uf71f]/g;

// Undoes `packed` in answers.py.
function readAnswers({ skills, subjects, lines, old, new: now }) {
  const freshBefore = once(() => {
    const fresh = (numbers) => numbers.filter((line) => line === 0).length;
    return [0, ...summed(old.map((numbers, answer) => fresh(numbers) + fresh(now[answer])))];
  });
  const asked = (answer) => (subjects[answer] ? `${skills[answer]}: ${subjects[answer]}` : skills[answer]);
  const [questions, texts] = [searchable(() => subjects.map((_, answer) => asked(answer))), searchable(() => lines)];
  // The places among `lines` of its old and its new text.
  function linesOf(answer) {
    let next = freshBefore()[answer];
    const place = (at) => (at ? at - 1 : next++);
    const before = old[answer].map(place);
    return [before, now[answer].map((at) => (at < 0 ? before[-at - 1] : place(at)))];
  }
  return {
    asked,
    all: subjects.map((_, answer) => answer),
    skillOf: (answer) => skills[answer].split(".")[0],
    tester(pattern) {
      const hits = questions.hits(pattern);
      return (answer) => hits[answer];
    },
    textTester(pattern) {
      const hits = texts.hits(pattern);
      return (answer) => linesOf(answer).some((some) => some.some((at) => hits[at]));
    },
    textsOf(answer) {
      const words = subjects[answer].split(" ");
      return linesOf(answer).map((some) =>
        some.map((at) => lines[at]).join("\n").replace(SLOTS, (slot) => words[slot.charCodeAt(0) - FIRST_SLOT]));
    },
  };
}

const answerLink = (edit, position, attributes, ...children) =>
  link({ edit: edit + 1, answer: position + 1, at: `edit-${edit + 1}` }, attributes, children);

function oldAndNew(page, pieces, kind) {
  const titles = page.isDiff ? ["old (A)", "new (B)"] : ["old", "new"];
  return el("div", { class: `sides ${kind}` }, ["removed", "added"].map((side, at) =>
    el("div", { class: `side ${side}` }, el("span", { class: "soft" }, titles[at]), el("pre", {}, marked(pieces, side)))));
}

// Any one of an edit's answers, whole.
function answerViewer(page, edit, id) {
  const { answers } = page;
  const total = edit.answers.length;
  let position = 0;
  const go = (to, options) => address.set({ answer: ((to + total) % total) + 1, at: id }, options);
  const [title, texts, missing] = [el("p", { class: "row-title", "aria-live": "polite" }), el("div", {}), el("span", { class: "soft", role: "status" })];
  const finder = el("input", { type: "search", placeholder: "words of its prompt", autocomplete: "off", input: onPause(() => {
    const found = search(edit.answers, finder.value, answers.tester);
    fill(missing, finder.value.trim() && `${number(found.length)} found`);
    if (found.length) go(edit.answers.indexOf(found[0]), { replace: true });
  }) });
  function step(by) {
    const found = search(edit.answers, finder.value, answers.tester);
    const at = found.indexOf(edit.answers[position]);
    go(at < 0 ? position + by : edit.answers.indexOf(found.at((at + by) % found.length)), { replace: true });
  }
  const node = el("div", { class: "viewer" },
    total > 1 && el("div", { class: "controls" },
      el("label", { class: "wide" }, "Find an answer", finder), missing,
      el("button", { click: () => step(-1) }, "← Previous"), el("button", { click: () => step(1) }, "Next →")),
    title, texts);
  function show(wanted) {
    position = clamp((parseInt(wanted, 10) || 1) - 1, total - 1);
    const answer = edit.answers[position];
    fill(title, el("span", { class: "asked" }, answers.asked(answer)), " ",
      el("span", { class: "soft" }, `${number(position + 1)} of ${number(total)}`));
    fill(texts, oldAndNew(page, wordDiff(...answers.textsOf(answer)), "beside whole"));
  }
  return { node, show };
}

function editBlock(page, position) {
  const edit = page.edits[position];
  const [name, id] = [`${position + 1}`, `edit-${position + 1}`];
  const viewer = once(() => answerViewer(page, edit, id));
  const holder = el("div", {});
  const toggle = el("button", { click: () => address.set({ edit: address.get("edit") === name ? "" : name, answer: "", at: id }) });
  const example = soft("in ", el("span", { class: "asked" }, page.answers.asked(edit.answers[0])),
    edit.answers.length > 1 && ` and ${number(edit.answers.length - 1)} more`);
  address.watch(["edit", "answer"], (open, answer) => {
    const isOpen = open === name;
    toggle.setAttribute("aria-expanded", isOpen);
    fill(toggle, `${isOpen ? "Hide" : "Read"} the whole answer${edit.answers.length > 1 ? "s" : ""}`);
    holder.hidden = !isOpen;
    example.hidden = isOpen;
    if (!isOpen) return;
    if (!holder.hasChildNodes()) holder.append(viewer().node);
    viewer().show(answer);
  });
  return el("div", { class: "edited", id },
    edit.remarks.map((text) => el("p", {}, text)),
    oldAndNew(page, edit.pieces, edit.pieces.some(([, text]) => text.includes("\n")) ? "beside" : "above"),
    el("div", { class: "heading" }, example, toggle), holder);
}

// For the filters of cells: an answer whose text alone changed has none.
function editedAnswers(page, { q, verdict, defect, skill, cause, row }) {
  const { answers, edits, editOf } = page;
  const fits = edits.map((edit) => !(defect || row) && (!cause || `${edit.cause}` === cause)
    && (!verdict || page.causes[edit.cause].verdict === verdict));
  const some = answers.all.filter((answer) => fits[editOf[answer]] && (!skill || answers.skillOf(answer) === skill));
  // The lines of `answers` lack the words of their prompts, which a phrase may span.
  const shown = searchable(() => edits.map(({ pieces }) => pieces.map(([kind, text]) => (kind === "removed" ? "" : text)).join("")));
  return search(some, q, (pattern) => {
    const [inPrompt, inText, inEdit] = [answers.tester(pattern), answers.textTester(pattern), shown.hits(pattern)];
    return (answer) => inPrompt(answer) || inEdit[editOf[answer]] || inText(answer);
  });
}

function editedList(page, found) {
  const line = (answer) => {
    const edit = page.editOf[answer];
    return el("p", {}, answerLink(edit, page.edits[edit].answers.indexOf(answer), { class: "asked" }, page.answers.asked(answer)));
  };
  return el("div", { class: "card", id: "answers-found" },
    el("h3", {}, `${count(found.length, "answer")} with changed text`), paged(found, 5, line, "answer"));
}
