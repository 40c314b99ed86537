/**
 * @typedef {object} Level
 * @property {string} id
 * @property {string} name
 * @property {string} chapter
 * @property {string} [caption]
 * @property {"lunar" | "rush"} game
 * @property {string[]} board
 * @property {[number, number]} goal The port, or the square beside the exit.
 * @property {"steps" | "slides" | "runs"} metric
 * @property {string} unit
 * @property {number} par
 * @property {number} rules
 * @property {number[]} sprites
 * @property {string} letters
 * @property {string} solution
 *
 * @typedef {{paths: string[], colours: string[], sprites: string[]}} Art
 * @typedef {{title: string, slug: string, final: boolean, levels: Level[], rules: string[], art: Art}} Data
 * @typedef {{letter: string, role: "player" | "helper" | "wall", length: number, vertical: boolean}} Piece
 * @typedef {"u" | "d" | "l" | "r"} Way
 * @typedef {{piece: number, way: Way, distance: number}} Move
 * @typedef {number[]} Position The number of each piece's top or left square, or GONE.
 */

const GONE = -1;

const WAYS = {
  u: { row: -1, col: 0, name: "up" },
  d: { row: 1, col: 0, name: "down" },
  l: { row: 0, col: -1, name: "left" },
  r: { row: 0, col: 1, name: "right" },
};
const ALL_WAYS = /** @type {Way[]} */ (Object.keys(WAYS));

/** The rules of one level, as package model states them. */
class Rules {
  /** @param {Level} level */
  constructor(level) {
    this.level = level;
    this.rows = level.board.length;
    this.cols = level.board[0].length;
    this.goal = level.goal[0] * this.cols + level.goal[1];
    /** @type {Position} */
    this.start = [];
    const squares = level.board.join("");
    const players = level.game === "lunar" ? "XYZW" : "x";
    let wall = -1;
    /** @type {Piece[]} */
    this.pieces = [...level.letters].map((letter) => {
      if (letter === "#") {
        wall = squares.indexOf(letter, wall + 1);
        this.start.push(wall);
        return { letter, role: "wall", length: 1, vertical: false };
      }
      const first = squares.indexOf(letter);
      this.start.push(first);
      const role = players.includes(letter) ? "player" : "helper";
      return { letter, role, length: squares.split(letter).length - 1, vertical: squares[first + this.cols] === letter };
    });
  }

  /** @param {number} square */
  rowAndCol(square) {
    return [Math.floor(square / this.cols), square % this.cols];
  }

  /**
   * Gives for each square the piece on it, or -1.
   * @param {Position} position
   */
  grid(position) {
    const grid = new Int8Array(this.rows * this.cols).fill(-1);
    this.pieces.forEach(({ length, vertical }, i) => {
      for (let n = 0; n < length && position[i] !== GONE; n++) grid[position[i] + n * (vertical ? this.cols : 1)] = i;
    });
    return grid;
  }

  /**
   * The empty squares ahead of a piece, and the piece beyond them or -1 for the edge.
   * @param {Position} position
   * @param {number} i
   * @param {Way} way
   */
  ahead(position, i, way, grid = this.grid(position)) {
    let [row, col] = this.rowAndCol(position[i]);
    for (let room = 0; ; ) {
      row += WAYS[way].row;
      col += WAYS[way].col;
      if (row < 0 || col < 0 || row >= this.rows || col >= this.cols) return { room, met: -1 };
      const met = grid[row * this.cols + col];
      if (met < 0) room++;
      else if (met !== i) return { room, met };
    }
  }

  /**
   * @param {number} i
   * @param {Way} way
   */
  sideways(i, way) {
    return this.level.game === "rush" && this.pieces[i].vertical === (WAYS[way].row === 0);
  }

  /**
   * The farthest that a piece can go one way, which for a pod or bot is also the least.
   * @param {Position} position
   * @param {number} i
   * @param {Way} way
   */
  reach(position, i, way, grid = this.grid(position)) {
    if (this.pieces[i].role === "wall" || position[i] === GONE || this.sideways(i, way)) return 0;
    const { room, met } = this.ahead(position, i, way, grid);
    return this.level.game === "lunar" && (met < 0 || this.pieces[met].role === "wall") ? 0 : room;
  }

  /**
   * Lists single steps where the level counts them, and otherwise every slide.
   * @param {Position} position
   */
  moves(position) {
    const grid = this.grid(position);
    /** @type {Move[]} */
    const moves = [];
    for (let piece = 0; piece < position.length; piece++) {
      for (const way of ALL_WAYS) {
        const reach = this.reach(position, piece, way, grid);
        const most = this.level.metric === "steps" ? Math.min(reach, 1) : reach;
        for (let distance = this.level.game === "lunar" ? Math.max(reach, 1) : 1; distance <= most; distance++) moves.push({ piece, way, distance });
      }
    }
    return moves;
  }

  /**
   * @param {Position} position
   * @param {Move} move A legal one.
   */
  apply(position, { piece, way, distance }) {
    const next = position.slice();
    next[piece] += distance * (WAYS[way].row * this.cols + WAYS[way].col);
    const onPort = this.level.game === "lunar" && this.pieces[piece].role === "player" && next[piece] === this.goal;
    if (onPort && this.pieces.some((other, i) => other.role === "player" && i !== piece && next[i] !== GONE)) next[piece] = GONE;
    return next;
  }

  /** @param {Move[]} moves */
  after(moves, position = this.start) {
    return moves.reduce((before, move) => this.apply(before, move), position);
  }

  /** @param {Position} position */
  solved(position) {
    return this.pieces.some(({ role, length, vertical }, i) => {
      const last = position[i] + (length - 1) * (vertical ? this.cols : 1);
      return role === "player" && (position[i] === this.goal || last === this.goal);
    });
  }

  /**
   * Names what two moves in a row share if they count as one. Steps never do.
   * @param {Move | undefined} move
   */
  turnOf(move) {
    const { metric } = this.level;
    return !move || metric === "steps" ? "" : move.piece + (metric === "runs" ? "" : move.way);
  }

  /**
   * @param {Move | undefined} last
   * @param {Move} move
   */
  goesOn(last, move) {
    return this.turnOf(last) !== "" && this.turnOf(last) === this.turnOf(move);
  }

  /** @param {Move[]} moves */
  count(moves) {
    return moves.reduce((count, move, i) => count + (this.level.metric === "steps" ? move.distance : Number(!this.goesOn(moves[i - 1], move))), 0);
  }

  /** @returns {Move[]} */
  solution() {
    return [...this.level.solution.matchAll(/(.)(.)(\d+)/g)].map(([, letter, way, distance]) => ({
      piece: this.level.letters.indexOf(letter),
      way: /** @type {Way} */ (way),
      distance: Number(distance),
    }));
  }
}
