/** @typedef {{position: Position, before?: Visit, moves: Move[]}} Visit */

/** @param {Position} position */
function keyOf(position) {
  return String.fromCharCode(...position);
}

/** Finds ways to the goal, and remembers them so that one hint follows on from the last. */
class Guide {
  /** @param {Rules} rules */
  constructor(rules) {
    this.rules = rules;
    /** @type {Map<string, Move[]>} */
    this.known = new Map();
    /** @type {Map<string, Move[]>} What is shortest depends on the last move too, which can go on for free. */
    this.shortest = new Map();
    this.learn(rules.start, undefined, rules.solution());
  }

  /**
   * @param {Position} position
   * @param {Move | undefined} last
   * @param {Move[]} moves
   */
  learn(position, last, moves) {
    moves.forEach((move, i) => {
      this.known.set(keyOf(position), moves.slice(i));
      this.shortest.set(keyOf(position) + this.rules.turnOf(moves[i - 1] ?? last), moves.slice(i));
      position = this.rules.apply(position, move);
    });
    return moves;
  }

  /**
   * Lists what counts as one move: in runs, any slides of one piece.
   * @param {Visit} before
   */
  turns(before) {
    const { rules } = this;
    const turns = rules.moves(before.position).map((move) => ({ position: rules.apply(before.position, move), before, moves: [move] }));
    if (rules.level.metric !== "runs") return turns;
    const seen = new Set(turns.map((turn) => keyOf(turn.position)));
    for (const turn of turns) {
      for (const move of rules.moves(turn.position)) {
        const position = rules.apply(turn.position, move);
        if (move.piece !== turn.moves[0].piece || seen.has(keyOf(position))) continue;
        seen.add(keyOf(position));
        turns.push({ position, before, moves: [...turn.moves, move] });
      }
    }
    return turns;
  }

  /**
   * Searches breadth first, with pauses for the page. At the limit it settles for
   * the nearest way back to a known solution.
   * @param {Position} position
   * @param {Move | undefined} last
   * @param {number} limit
   * @param {() => boolean} wanted Whether to go on.
   * @returns {Promise<Move[] | "dead end" | "unknown">}
   */
  async route(position, last, limit, wanted) {
    const { rules } = this;
    const shortest = this.shortest.get(keyOf(position) + rules.turnOf(last));
    if (shortest) return shortest;
    /** @type {Visit[]} */
    const visits = [{ position, moves: [] }];
    visits.push(...this.turns(visits[0]).filter(({ moves }) => rules.goesOn(last, moves[0])));
    const won = visits.find((visit) => rules.solved(visit.position));
    if (won) return this.learn(position, last, won.moves);
    const seen = new Set(visits.map((visit) => keyOf(visit.position)));
    let detour = this.known.get(keyOf(position));
    for (let i = 0; i < visits.length; i++) {
      if (i % 300 === 299) await new Promise((resume) => setTimeout(resume));
      if (visits.length > limit || !wanted()) return detour ?? "unknown";
      for (const visit of this.turns(visits[i])) {
        const key = keyOf(visit.position);
        if (seen.has(key)) continue;
        if (rules.solved(visit.position)) return this.learn(position, last, movesTo(visit));
        const rest = this.known.get(key);
        if (rest) detour ??= [...movesTo(visit), ...rest];
        seen.add(key);
        visits.push(visit);
      }
    }
    return "dead end";
  }
}

/** @param {Visit | undefined} visit */
function movesTo(visit) {
  /** @type {Move[]} */
  const moves = [];
  for (; visit; visit = visit.before) moves.unshift(...visit.moves);
  return moves;
}
