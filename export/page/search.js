/**
 * @typedef {{position: Position, before?: Visit, moves: Move[]}} Visit
 * @typedef {{moves: Move[], shortest: boolean}} Route A way to the goal, and whether it is proven to be a shortest one.
 * @typedef {Route | "dead end" | "unknown"} Outcome
 */

/** Positions that a full search may meet: a quick one, which can follow every move, and a long one for a hint. */
const QUICK_LIMIT = 20_000;
const LONG_LIMIT = 250_000;

/** Positions that a beam search keeps at each depth. */
const BEAM_WIDTH = 1000;

/** @param {Position} position */
function keyOf(position) {
  return String.fromCharCode(...position);
}

/** Finds ways to the goal, and remembers them so that one hint follows on from the last. */
class Solver {
  /** @param {Rules} rules */
  constructor(rules) {
    this.rules = rules;
    /** @type {Map<string, Route>} */
    this.routes = new Map();
    const moves = rules.solution();
    /** Every position of the level's solution. A beam search that reaches one keeps it, and so cannot lose its way. */
    this.waypoints = moves.map((_, i) => rules.after(moves.slice(0, i)));
    this.remember([], { moves, shortest: true });
  }

  /**
   * What is shortest depends on the last move too, which can go on for free.
   * @param {Move[]} made
   */
  keyAfter(made) {
    return keyOf(this.rules.after(made)) + this.rules.turnOf(made[made.length - 1]);
  }

  /**
   * @param {Move[]} made
   * @param {Route} route
   */
  remember(made, { moves, shortest }) {
    moves.forEach((_, i) => {
      const key = this.keyAfter([...made, ...moves.slice(0, i)]);
      if (!this.routes.get(key)?.shortest) this.routes.set(key, { moves: moves.slice(i), shortest });
    });
  }

  /**
   * Finds a route after some moves. A large board has too many positions for a full search, but a
   * beam search near the level's own solution often ends on par, which proves it shortest.
   * @param {Move[]} made
   * @param {() => boolean} wanted Whether to go on.
   * @returns {Promise<Outcome>}
   */
  async route(made, wanted) {
    const { rules } = this;
    let best = this.routes.get(this.keyAfter(made));
    // A second beam search could disagree with the first, and lead the player in a circle.
    const searches = best ? [[Infinity, QUICK_LIMIT]] : [[Infinity, QUICK_LIMIT], [BEAM_WIDTH, LONG_LIMIT], [Infinity, LONG_LIMIT]];
    for (const [width, limit] of searches) {
      if (best?.shortest) break;
      const found = await this.search(made, width, limit, wanted);
      if (found === "dead end") return found;
      if (found !== "unknown") best = { moves: found.moves, shortest: found.shortest || rules.count([...made, ...found.moves]) === rules.level.par };
    }
    if (best) this.remember(made, best);
    return best ?? "unknown";
  }

  /**
   * @param {Move[]} made
   * @param {() => boolean} wanted
   */
  async isDeadEnd(made, wanted) {
    return !this.routes.has(this.keyAfter(made)) && (await this.search(made, Infinity, QUICK_LIMIT, wanted)) === "dead end";
  }

  /**
   * Searches breadth first, with pauses for the page. With a finite width it is a beam search,
   * which proves nothing once it has dropped a position.
   * @param {Move[]} made
   * @param {number} width
   * @param {number} limit How many positions it may keep in all.
   * @param {() => boolean} wanted
   * @returns {Promise<Outcome>}
   */
  async search(made, width, limit, wanted) {
    const { rules } = this;
    /** @type {Visit} */
    const start = { position: rules.after(made), moves: [] };
    let layer = [start, ...this.turns(start).filter(({ moves }) => rules.goesOn(made[made.length - 1], moves[0]))];
    const won = layer.find((visit) => rules.solved(visit.position));
    if (won) return { moves: won.moves, shortest: true };
    const seen = new Set(layer.map((visit) => keyOf(visit.position)));
    // Taking back every move and starting again is no longer than this.
    const longest = rules.count(made) + rules.level.par;
    let complete = true;
    for (let depth = 0, expanded = 0; layer.length > 0; depth++) {
      /** @type {Visit[]} */
      const next = [];
      for (const before of layer) {
        if (++expanded % 200 === 0) await new Promise((resume) => setTimeout(resume));
        if (seen.size > limit || !wanted() || (!complete && depth > longest)) return "unknown";
        for (const visit of this.turns(before)) {
          const key = keyOf(visit.position);
          if (seen.has(key)) continue;
          if (rules.solved(visit.position)) return { moves: movesTo(visit), shortest: complete };
          seen.add(key);
          next.push(visit);
        }
      }
      const dropped = new Set(next.length > width ? this.farthest(next, width) : []);
      for (const { position } of dropped) seen.delete(keyOf(position));
      layer = next.filter((visit) => !dropped.has(visit));
      complete &&= dropped.size === 0;
    }
    return complete ? "dead end" : "unknown";
  }

  /**
   * Groups visits by their nearest waypoint, and gives all but the nearest of each group. The
   * groups share the width, so that no stage of the solution crowds out another.
   * @param {Visit[]} visits
   * @param {number} width
   */
  farthest(visits, width) {
    /** @type {{visit: Visit, distance: number}[][]} */
    const groups = this.waypoints.map(() => []);
    for (const visit of visits) {
      const distances = this.waypoints.map((waypoint) => this.distance(visit.position, waypoint));
      const distance = Math.min(...distances);
      groups[distances.lastIndexOf(distance)].push({ visit, distance });
    }
    const share = Math.ceil(width / groups.filter((group) => group.length > 0).length);
    return groups.flatMap((group) => group.sort((a, b) => a.distance - b.distance).slice(share)).map(({ visit }) => visit);
  }

  /**
   * Counts the moves between two positions, as if no piece were in the way.
   * @param {Position} from
   * @param {Position} to
   */
  distance(from, to) {
    const { level, pieces, cols } = this.rules;
    let count = 0;
    for (let i = 0; i < from.length; i++) {
      if (from[i] !== to[i]) count += level.metric === "steps" ? Math.abs(from[i] - to[i]) / (pieces[i].vertical ? cols : 1) : 1;
    }
    return count;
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
}

/** @param {Visit | undefined} visit */
function movesTo(visit) {
  /** @type {Move[]} */
  const moves = [];
  for (; visit; visit = visit.before) moves.unshift(...visit.moves);
  return moves;
}
