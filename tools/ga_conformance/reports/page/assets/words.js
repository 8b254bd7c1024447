// Word-level differences, worked out only for the answers and values that are on show.
const MOST_PAIRS = 4e6;
const TOKEN = /[\p{L}\p{N}](?:[\p{L}\p{N}#♯♭°]|\.(?=\d))*| +|[^]/gu;

// Runs of [same, removed, added] items that make up two lists. Blanks alone anchor nothing.
function aligned(old, now) {
  const width = now.length + 1;
  if (old.length * now.length > MOST_PAIRS) return [[[], old, now]];
  const longest = new Uint16Array((old.length + 1) * width);
  const match = (i, j) => old[i] === now[j] && old[i].trim() !== "";
  for (let i = old.length - 1; i >= 0; i--) {
    for (let j = now.length - 1; j >= 0; j--) {
      const at = i * width + j;
      longest[at] = match(i, j) ? longest[at + width + 1] + 1 : Math.max(longest[at + width], longest[at + 1]);
    }
  }
  const runs = [[[], [], []]];
  for (let i = 0, j = 0; i < old.length || j < now.length;) {
    const [same, removed, added] = runs.at(-1);
    if (i < old.length && match(i, j)) {
      if (removed.length || added.length) runs.push([[old[i]], [], []]);
      else same.push(old[i]);
      i++, j++;
    } else if (j === now.length || (i < old.length && longest[(i + 1) * width + j] >= longest[i * width + j + 1])) {
      removed.push(old[i++]);
    } else added.push(now[j++]);
  }
  return runs;
}

// A replacement, less the items that its two sides begin and end with alike.
function trimmed(removed, added) {
  const most = Math.min(removed.length, added.length);
  let head = 0, tail = 0;
  while (head < most && removed[head] === added[head]) head++;
  while (tail < most - head && removed.at(-1 - tail) === added.at(-1 - tail)) tail++;
  return [
    ["same", removed.slice(0, head)], ["removed", removed.slice(head, removed.length - tail)],
    ["added", added.slice(head, added.length - tail)], ["same", removed.slice(removed.length - tail)],
  ].map(([kind, items]) => [kind, items.join("")]);
}

function wordDiff(old, now) {
  const lines = (text) => text.split(/(?<=\n)/);
  const tokens = (some) => some.join("").match(TOKEN) ?? [];
  return aligned(lines(old), lines(now)).flatMap(([sameLines, oldLines, newLines]) => [
    ["same", sameLines.join("")],
    ...aligned(tokens(oldLines), tokens(newLines))
      .flatMap(([same, removed, added]) => [["same", same.join("")], ...trimmed(removed, added)]),
  ]).filter(([, text]) => text);
}

// A line break that changed gets a sign, for it would not show.
const changedWords = (kind, text) => el(kind === "removed" ? "del" : "ins", {},
  text.split(/(?=\n)/).map((part) => [part[0] === "\n" && el("span", { class: "break" }), multiline(part)]));

// One side of a difference: what both have, and the pieces of one kind.
const marked = (pieces, wanted) =>
  pieces.map(([kind, text]) => (kind === "same" ? multiline(text) : kind === wanted && changedWords(kind, text)));

// In lists of one length, such as vectors, an item's place is its meaning.
function placeByPlace(old, now) {
  const [before, after] = [old, now].map((text) => text.split(/([[\], ]+)/));
  if (!old.startsWith("[") || before.length !== after.length) return null;
  return before.flatMap((item, at) => (item === after[at] ? [["same", item]] : [["removed", item], ["added", after[at]]]));
}

// Two values, with their differing words marked if they have enough in common for that to help.
function contrasted(old, now) {
  const pieces = placeByPlace(old, now) ?? wordDiff(old, now);
  const shared = pieces.filter(([kind]) => kind === "same").map(([, text]) => text).join("");
  return 2 * shared.length > Math.min(old.length, now.length) ? [marked(pieces, "removed"), marked(pieces, "added")] : [old, now];
}
