"use strict";

// Each verdict and state has a sign, so that colour is never the only cue.
const SIGNS = {
  pass: "✓", same: "✓", known: "!", present: "!", fixed: "★", explained: "★", "partly-fixed": "½",
  regressed: "✗", unexplained: "✗", changed: "✗", error: "⚠", skipped: "–", unknown: "?", theory: "·",
};

// Strings become text nodes, never markup.
function el(tag, attributes, ...children) {
  const node = document.createElement(tag);
  for (const [name, value] of Object.entries(attributes)) {
    if (typeof value === "function") node.addEventListener(name, value);
    else node.setAttribute(name, value);
  }
  for (const child of children.flat(Infinity)) if (child) node.append(child);
  return node;
}

const badge = (word, text = word, extra = "") =>
  el("span", { class: `badge v-${word} ${extra}` }, `${SIGNS[word]} ${text}`);

const facts = (pairs) =>
  el("dl", {}, pairs.map(([name, value]) => [el("dt", {}, name), el("dd", {}, value)]));

const options = (values) => values.map((value) => el("option", { value }, value));

const number = (value) => value.toLocaleString("en-US");

async function unpack(base64) {
  const bytes = Uint8Array.from(atob(base64), (character) => character.charCodeAt(0));
  return new Response(new Blob([bytes]).stream().pipeThrough(new DecompressionStream("gzip"))).json();
}
