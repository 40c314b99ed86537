/** A square is this wide in the drawings, which have a frame around the squares. */
const UNIT = 1000;
const FRAME = 300;

/** @param {string} id */
function byId(id) {
  return /** @type {HTMLElement} */ (document.getElementById(id));
}

/**
 * @param {string} tag
 * @param {Record<string, string | number>} attributes
 * @param {Element[]} children
 */
function shape(tag, attributes, ...children) {
  const element = document.createElementNS("http://www.w3.org/2000/svg", tag);
  for (const [name, value] of Object.entries(attributes)) element.setAttribute(name, String(value));
  element.append(...children);
  return element;
}

/**
 * Strings among the children stay text.
 * @param {string} tag
 * @param {string} className
 * @param {(Node | string)[]} children
 */
function element(tag, className, ...children) {
  const made = Object.assign(document.createElement(tag), { className });
  made.append(...children);
  return made;
}

/**
 * Draws each sprite once, for every board to refer to.
 * @param {Art} art
 * @param {boolean} dark
 */
function paint(art, dark) {
  document.documentElement.classList.toggle("dark", dark);
  const sprites = art.sprites.map((sprite, n) => {
    const shapes = sprite.split("/")[Number(dark)].split(",").map((pair) => pair.split(" ").map(Number));
    return shape("g", { id: "s" + n }, ...shapes.map(([path, colour]) => shape("path", { d: art.paths[path], fill: art.colours[colour] })));
  });
  byId("sprites").replaceChildren(...sprites);
}

/** @param {Rules} rules */
function viewBox({ rows, cols }) {
  return `${-FRAME} ${-FRAME} ${cols * UNIT + 2 * FRAME} ${rows * UNIT + 2 * FRAME}`;
}

/**
 * @param {Element} svg
 * @param {Level} level
 */
function drawThumbnail(svg, level) {
  const rules = new Rules(level);
  const sprites = [0, ...rules.start].map((square, i) => {
    const [row, col] = rules.rowAndCol(square);
    return shape("use", { href: "#s" + level.sprites[i], x: col * UNIT, y: row * UNIT });
  });
  svg.setAttribute("viewBox", viewBox(rules));
  svg.replaceChildren(...sprites);
}

/** @param {number} won */
function starRow(won) {
  const row = element("span", "stars", ...[1, 2, 3].map((n) => element("i", n <= won ? "won" : "", n <= won ? "★" : "☆")));
  row.setAttribute("role", "img");
  row.setAttribute("aria-label", `${won} of 3 stars`);
  return row;
}

/**
 * @param {number} n
 * @param {string} noun
 */
function counted(n, noun) {
  return `${n} ${noun}${n === 1 ? "" : "s"}`;
}
