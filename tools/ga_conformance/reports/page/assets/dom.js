"use strict";

// What would draw nothing, or reorder its neighbours. The same as `visible` in text.py.
const INVISIBLE = /(?! )[\p{C}\p{Z}\u034f\u115f\u1160\u17b4\u17b5\u180b-\u180f\u2800\u3164\ufe00-\ufe0f\uffa0]/gu;
const NAMED = { "\n": "\\n", "\r": "\\r", "\t": "\\t" };

const visible = (text) => text.replace(INVISIBLE, (character) => {
  const code = character.codePointAt(0).toString(16);
  return NAMED[character] ?? (code.length > 4 ? `\\U${code.padStart(8, "0")}` : `\\u${code.padStart(4, "0")}`);
});

// Text that keeps its line breaks.
const multiline = (text) => document.createTextNode(text.split("\n").map(visible).join("\n"));

// Strings become text nodes, never markup. Children that are empty or false are left out.
function fill(node, ...children) {
  node.replaceChildren();
  for (const child of children.flat(Infinity)) {
    if (child) node.append(typeof child === "string" ? visible(child) : child);
  }
  return node;
}

function el(tag, attributes, ...children) {
  const node = document.createElement(tag);
  for (const [name, value] of Object.entries(attributes)) {
    if (typeof value === "function") node.addEventListener(name, value);
    else if (value !== false) node.setAttribute(name, value === true ? "" : value);
  }
  return fill(node, children);
}

const number = (value) => value.toLocaleString("en-US");
const count = (value, noun) => `${number(value)} ${noun}${value === 1 ? "" : "s"}`;
const clamp = (value, most) => Math.max(0, Math.min(most, value));
const badge = (word, text = word) => el("span", { class: `badge v-${word}` }, text);
const soft = (...children) => el("p", { class: "soft" }, children);
const option = (value, text = value) => el("option", { value }, text);
const facts = (pairs) => el("dl", { class: "facts" },
  pairs.map(([name, value]) => [el("dt", {}, name), el("dd", {}, value)]));

// Numbers that were stored as steps from the one before.
function summed(steps) {
  let last = 0;
  return steps.map((step) => (last += step));
}

function grouped(items, keyOf) {
  const found = new Map();
  for (const item of items) {
    const key = keyOf(item);
    if (!found.has(key)) found.set(key, []);
    found.get(key).push(item);
  }
  return found;
}

function once(make) {
  let made;
  return () => (made ??= make());
}

// What the address does not hold of the reader's place. It outlasts Back and a reload.
const remember = (more) => history.replaceState({ ...history.state, ...more }, "");

function keepOpen(details, key) {
  details.open = Boolean(history.state?.[key]);
  details.addEventListener("toggle", () => remember({ [key]: details.open }));
}

// Fills `list` a page at a time. It gives the button for more, and `reveal`, which fills it as far as one item.
function pager(list, items, first, render, noun, key = count(items.length, noun)) {
  const more = el("button", { class: "more", click() {
    reveal(list.childElementCount + 99);
    remember({ [key]: list.childElementCount });
  } });
  function reveal(position) {
    for (let at = list.childElementCount; at <= position && at < items.length; at++) list.append(render(items[at], at));
    const rest = items.length - list.childElementCount;
    more.hidden = rest === 0;
    fill(more, rest > 100 ? `Show 100 more of ${count(rest, noun)}` : `Show ${count(rest, `more ${noun}`)}`);
  }
  reveal((history.state?.[key] ?? first) - 1);
  return { more, reveal };
}

function paged(items, first, render, noun) {
  const list = el("div", { class: "stack" });
  const { more, reveal } = pager(list, items, first, render, noun);
  return Object.assign(el("div", {}, list, more), { reveal });
}

function copyButton(source) {
  const button = el("button", { "aria-live": "polite", async click() {
    getSelection().selectAllChildren(source);
    const copied = await navigator.clipboard?.writeText(source.textContent).then(() => true, () => false);
    fill(button, copied || document.execCommand("copy") ? "Copied" : "Selected");
    setTimeout(() => fill(button, "Copy"), 1500);
  } }, "Copy");
  return button;
}

async function unpack(base64) {
  const text = atob(base64);
  const bytes = new Uint8Array(text.length);
  for (let at = 0; at < text.length; at++) bytes[at] = text.charCodeAt(at);
  const reader = new Blob([bytes]).stream().pipeThrough(new DecompressionStream("gzip"));
  return new Response(reader).json();
}
