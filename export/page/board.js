/** Draws a level, and turns drags and taps into moves. */
class BoardView {
  /**
   * @param {Rules} rules
   * @param {(move: Move) => void} onMove
   * @param {(reason: string) => void} onRefusal
   */
  constructor(rules, onMove, onRefusal) {
    this.onRefusal = onRefusal;
    this.rules = rules;
    this.onMove = onMove;
    this.position = rules.start;
    this.chosen = -1;
    /** @type {{from: DOMPoint, pointer: number} | undefined} */
    this.drag = undefined;
    this.svg = /** @type {SVGSVGElement} */ (document.querySelector("svg#board"));
    this.sprites = rules.pieces.map((piece, i) => this.sprite(piece, i));
    this.dots = shape("g", { class: "dots" });
    this.arrow = shape("path", { class: "arrow" });
    this.svg.setAttribute("viewBox", viewBox(rules));
    this.svg.replaceChildren(shape("use", { href: "#s" + rules.level.sprites[0] }), this.dots, ...this.sprites, this.arrow);
    this.svg.onpointerdown = (event) => this.press(event);
    this.svg.onpointermove = (event) => this.follow(event);
    this.svg.onpointerup = this.svg.onpointercancel = (event) => this.release(event);
  }

  /**
   * @param {Piece} piece
   * @param {number} i
   */
  sprite(piece, i) {
    const picture = shape("use", { href: "#s" + this.rules.level.sprites[i + 1] });
    if (piece.role === "wall") return shape("g", { role: "img" }, picture);
    const [width, height] = piece.vertical ? [1, piece.length] : [piece.length, 1];
    const outline = shape("rect", { x: 25, y: 25, width: width * UNIT - 50, height: height * UNIT - 50, rx: 190 });
    const sprite = shape("g", { class: "piece", role: "button", tabindex: 0 }, picture, outline);
    sprite.onfocus = () => this.choose(i);
    return sprite;
  }

  /** @param {number} i */
  name(i) {
    const { letter, role, length } = this.rules.pieces[i];
    const nouns = { lunar: { player: "Pod", helper: "Bot", wall: "Gap" }, rush: { player: "Your car", helper: length > 2 ? "Truck" : "Car", wall: "Wall" } };
    return nouns[this.rules.level.game][role] + (role === "wall" ? "" : " " + letter);
  }

  /** @param {number} i */
  describe(i) {
    if (this.position[i] === GONE) return this.name(i) + " has left";
    const { length, vertical } = this.rules.pieces[i];
    const [row, col] = this.rules.rowAndCol(this.position[i]).map((n) => n + 1);
    const rows = vertical ? `rows ${row} to ${row + length - 1}` : `row ${row}`;
    const cols = !vertical && length > 1 ? `columns ${col} to ${col + length - 1}` : `column ${col}`;
    return `${this.name(i)}, ${rows}, ${cols}`;
  }

  /** @param {Position} position */
  show(position) {
    this.position = position;
    this.arrow.removeAttribute("d");
    this.sprites.forEach((sprite, i) => {
      sprite.classList.remove("held", "leaving");
      sprite.classList.toggle("gone", position[i] === GONE);
      sprite.setAttribute("aria-label", this.describe(i));
      if (sprite.hasAttribute("tabindex")) sprite.setAttribute("tabindex", position[i] === GONE ? "-1" : "0");
      this.place(i, "u", 0);
    });
    this.showDots();
  }

  /** Marks each square that the chosen piece's leading end can go to. */
  showDots() {
    const { rules, position, chosen } = this;
    const dots = ALL_WAYS.flatMap((way) => {
      const reach = chosen < 0 ? 0 : rules.reach(position, chosen, way);
      const distances = Array.from({ length: reach }, (_, n) => n + 1).slice(rules.level.game === "lunar" ? -1 : 0);
      return distances.map((distance) => {
        const [row, col] = rules.rowAndCol(position[chosen]);
        const ahead = distance + ("dr".includes(way) ? rules.pieces[chosen].length - 1 : 0);
        return shape("circle", { cx: (col + 0.5 + WAYS[way].col * ahead) * UNIT, cy: (row + 0.5 + WAYS[way].row * ahead) * UNIT, r: 90 });
      });
    });
    this.dots.replaceChildren(...dots);
  }

  /**
   * Draws a piece some way from where it stands.
   * @param {number} i
   * @param {Way} way
   * @param {number} distance
   */
  place(i, way, distance) {
    const [row, col] = this.rules.rowAndCol(this.position[i] === GONE ? this.rules.goal : this.position[i]);
    this.sprites[i].style.transform = `translate(${(col + WAYS[way].col * distance) * UNIT}px, ${(row + WAYS[way].row * distance) * UNIT}px)`;
  }

  /** @param {number} i */
  choose(i) {
    this.chosen = i;
    this.sprites.forEach((sprite, n) => sprite.classList.toggle("chosen", n === i));
    this.sprites[i].focus({ preventScroll: true });
    this.showDots();
  }

  /** @param {Move} move */
  point({ piece, way, distance }) {
    this.choose(piece);
    const { length, vertical } = this.rules.pieces[piece];
    const { row: dy, col: dx } = WAYS[way];
    const [row, col] = this.rules.rowAndCol(this.position[piece]);
    const x = col + (vertical ? 1 : length) / 2 + dx * (length / 2 - 0.1);
    const y = row + (vertical ? length : 1) / 2 + dy * (length / 2 - 0.1);
    const [tipX, tipY] = [x + dx * (distance - 0.2), y + dy * (distance - 0.2)];
    const points = [[x, y], [tipX, tipY], [tipX - (dx + dy) / 4, tipY - (dy + dx) / 4], [tipX, tipY], [tipX - (dx - dy) / 4, tipY - (dy - dx) / 4]];
    this.arrow.setAttribute("d", "M" + points.map((point) => point.map((n) => n * UNIT)).join("L"));
  }

  /** @param {Move} last */
  finish({ piece, way }) {
    this.dots.replaceChildren();
    if (this.rules.level.game !== "rush") return;
    this.sprites[piece].classList.add("leaving");
    this.place(piece, way, this.rules.pieces[piece].length);
  }

  /**
   * The pointer's place, in squares.
   * @param {PointerEvent} event
   */
  pointOf(event) {
    const { x, y } = new DOMPoint(event.clientX, event.clientY).matrixTransform(this.svg.getScreenCTM()?.inverse());
    return new DOMPoint(x / UNIT, y / UNIT);
  }

  /** @param {PointerEvent} event */
  press(event) {
    const from = this.pointOf(event);
    const [row, col] = [Math.floor(from.y), Math.floor(from.x)];
    if (this.drag || event.button !== 0 || row < 0 || col < 0 || row >= this.rules.rows || col >= this.rules.cols) return;
    event.preventDefault();
    const i = this.rules.grid(this.position)[row * this.rules.cols + col];
    if (i < 0) {
      this.send(row, col);
    } else if (this.rules.pieces[i].role === "wall") {
      this.onRefusal(this.rules.level.game === "lunar" ? "This is a gap. Nothing crosses it, and it stops nobody." : "This is a wall. It never moves.");
    } else {
      this.choose(i);
      this.drag = { from, pointer: event.pointerId };
      this.svg.setPointerCapture(event.pointerId);
    }
  }

  /**
   * Moves the chosen piece towards an empty square in line with it.
   * @param {number} row
   * @param {number} col
   */
  send(row, col) {
    if (this.chosen < 0 || this.position[this.chosen] === GONE) return;
    const { length, vertical } = this.rules.pieces[this.chosen];
    const [top, left] = this.rules.rowAndCol(this.position[this.chosen]);
    const dy = row - Math.min(Math.max(row, top), top + (vertical ? length - 1 : 0));
    const dx = col - Math.min(Math.max(col, left), left + (vertical ? 0 : length - 1));
    if (dx === 0 || dy === 0) this.slide(wayOf(dx, dy), Math.abs(dx + dy));
  }

  /**
   * Moves the chosen piece as near to a distance as the rules allow.
   * @param {Way} way
   * @param {number} wanted
   */
  slide(way, wanted) {
    const reach = this.rules.reach(this.position, this.chosen, way);
    const distance = this.rules.level.game === "lunar" ? reach : Math.min(reach, wanted);
    if (distance > 0) this.onMove({ piece: this.chosen, way, distance });
    else if (this.position[this.chosen] === GONE) this.onRefusal(this.describe(this.chosen) + ".");
    else this.onRefusal(`${this.name(this.chosen)} cannot go ${WAYS[way].name}: ${this.obstacle(way)}.`);
  }

  /**
   * Says why the chosen piece cannot go one way.
   * @param {Way} way
   */
  obstacle(way) {
    const { rules, position, chosen } = this;
    if (rules.sideways(chosen, way)) return "it goes only forwards and backwards";
    const { room, met } = rules.ahead(position, chosen, way);
    if (met < 0) return room > 0 ? "no piece would stop it" : "it is at the edge";
    if (rules.pieces[met].role === "wall") return rules.level.game === "lunar" ? "it would fall into a gap" : "a wall is in the way";
    return `it is already against ${rules.pieces[met].letter}`;
  }

  /** Answers a tap on a piece that has no move at all. */
  explainIfStuck() {
    const { rules, position, chosen } = this;
    if (ALL_WAYS.some((way) => rules.reach(position, chosen, way) > 0)) return;
    this.onRefusal(this.name(chosen) + (rules.level.game === "lunar" ? " cannot move. It needs room to slide, and a piece to stop it." : " is blocked both ways."));
  }

  /** @param {PointerEvent} event */
  pull(event) {
    if (this.drag?.pointer !== event.pointerId) return undefined;
    const to = this.pointOf(event);
    let [dx, dy] = [to.x - this.drag.from.x, to.y - this.drag.from.y];
    const { vertical } = this.rules.pieces[this.chosen];
    const [along, across] = (vertical ? [dy, dx] : [dx, dy]).map(Math.abs);
    // A drag that goes only across a vehicle keeps its way, to be refused in words.
    if (this.rules.level.game === "rush" && (along > 0.3 || across < 0.7)) [dx, dy] = vertical ? [0, dy] : [dx, 0];
    return { way: wayOf(dx, dy), distance: Math.max(Math.abs(dx), Math.abs(dy)) };
  }

  /** @param {PointerEvent} event */
  follow(event) {
    const pull = this.pull(event);
    if (!pull) return;
    const give = 0.05; // shows that a piece which cannot move has been heard
    this.sprites[this.chosen].classList.add("held");
    this.place(this.chosen, pull.way, Math.min(pull.distance, this.rules.reach(this.position, this.chosen, pull.way) + give));
  }

  /** @param {PointerEvent} event */
  release(event) {
    const pull = this.pull(event);
    if (!pull) return;
    this.drag = undefined;
    this.sprites[this.chosen].classList.remove("held");
    this.place(this.chosen, pull.way, 0);
    const squares = Math.floor(pull.distance + 0.65);
    if (event.type !== "pointerup") return;
    if (squares > 0) this.slide(pull.way, squares);
    else this.explainIfStuck();
  }
}

/**
 * @param {number} dx
 * @param {number} dy
 * @returns {Way}
 */
function wayOf(dx, dy) {
  if (Math.abs(dx) > Math.abs(dy)) return dx > 0 ? "r" : "l";
  return dy > 0 ? "d" : "u";
}
