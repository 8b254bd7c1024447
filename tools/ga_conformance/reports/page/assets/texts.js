const FIRST_SLOT = 0xf700;
const SLOTS = /[\uf700-\uf71f]/g;

// Undoes `packed` in answers.py. It gives a function from a text's number to its two versions.
function readTexts({ subjects, lines, old, new: now }) {
  const freshBefore = once(() => {
    const fresh = (numbers) => numbers.filter((line) => line === 0).length;
    return [0, ...summed(old.map((numbers, text) => fresh(numbers) + fresh(now[text])))];
  });
  return (text) => {
    let next = freshBefore()[text];
    const line = (at) => lines[at ? at - 1 : next++];
    const before = old[text].map(line);
    const after = now[text].map((at) => (at < 0 ? before[-at - 1] : line(at)));
    const words = subjects[text].split(" ");
    return [before, after].map((some) => some.join("\n").replace(SLOTS, (slot) => words[slot.charCodeAt(0) - FIRST_SLOT]));
  };
}

const side = (label, contents) => el("div", { class: "side" }, el("span", { class: "soft" }, label), el("pre", {}, contents));

function oldAndNew(page, [old, now], layout) {
  const pieces = wordDiff(old, now);
  return el("div", { class: `sides ${layout}` }, ["removed", "added"].map((kind, at) => side(page.sides[at], marked(pieces, kind))));
}

// The lines that only one of two answers has, and both answers whole behind a fold.
function textDetail(page, cell, texts) {
  const lines = texts.map((text) => text.split("\n"));
  const changed = lines.map((own, at) => own.filter((line) => !lines[1 - at].includes(line)).join("\n"));
  const whole = el("details", { toggle() {
    if (whole.childElementCount === 1) whole.append(oldAndNew(page, texts, "beside whole"));
  } }, el("summary", {}, "The whole answers"));
  keepOpen(whole, `text-${cell}`);
  return [changed.some(Boolean) && oldAndNew(page, changed, ""), whole];
}
