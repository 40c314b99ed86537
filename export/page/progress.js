/**
 * A Play is model.Play: it stops changing once the level has been solved.
 * @typedef {object} Play
 * @property {string} board
 * @property {string} player
 * @property {boolean} solved
 * @property {boolean} gave_up
 * @property {number} moves
 * @property {number} par
 * @property {number} seconds
 * @property {number} restarts
 * @property {number} hints
 *
 * @typedef {{play: Play, stars: number, moves: Move[], hinted: boolean, skipped?: boolean}} Standing
 * @typedef {{player: string, dark?: boolean, levels: Record<string, Standing>}} Saved
 */

/** What the browser keeps between visits, by board, so that it outlasts a new edition of the page. */
class Progress {
  /** @param {Data} data */
  constructor(data) {
    this.data = data;
    this.key = "gridlock " + data.title;
    this.kept = true;
    this.saved = newPlayer();
    try {
      this.saved = JSON.parse(localStorage.getItem(this.key) ?? "null") ?? this.saved;
    } catch {
      this.kept = false;
    }
  }

  save() {
    try {
      localStorage.setItem(this.key, JSON.stringify(this.saved));
    } catch {
      this.kept = false;
    }
  }

  forget() {
    this.saved = { ...newPlayer(), dark: this.saved.dark };
    this.save();
  }

  /** @param {Level} level */
  of(level) {
    const { player, levels } = this.saved;
    const play = { board: level.id, player, solved: false, gave_up: false, moves: 0, par: level.par, seconds: 0, restarts: 0, hints: 0 };
    levels[level.id] ??= { play, stars: 0, moves: [], hinted: false };
    return levels[level.id];
  }

  /** @param {Level} level */
  stars(level) {
    return this.saved.levels[level.id]?.stars ?? 0;
  }

  /** The first level that is neither solved nor skipped, or else the first that is not solved, or -1. */
  upcoming() {
    const { levels } = this.data;
    const fresh = levels.findIndex((level) => !this.stars(level) && !this.saved.levels[level.id]?.skipped);
    return fresh >= 0 ? fresh : levels.findIndex((level) => !this.stars(level));
  }

  /** Leaves out the levels that were only looked at. */
  results() {
    const plays = Object.values(this.saved.levels)
      .map(({ play }) => ({ ...play, seconds: Math.max(Math.round(play.seconds * 10), 1) / 10 }))
      .filter((play) => play.moves + play.restarts + play.hints > 0 || play.gave_up);
    const lines = plays.map((play) => JSON.stringify(play));
    return `{"gridlock_results": 1, "title": ${JSON.stringify(this.data.title)}, "plays": [\n${lines.join(",\n")}\n]}\n`;
  }
}

/** @returns {Saved} */
function newPlayer() {
  return { player: Math.random().toString(36).slice(2, 10), levels: {} };
}

/** Counts the time in which a level is on show and its player is about. */
class Clock {
  static IDLE_MS = 90_000;

  /** @param {Play} play */
  constructor(play) {
    this.play = play;
    this.read = this.touched = performance.now();
  }

  /** @param {boolean} shown Whether the page was, since the last tick. */
  tick(shown) {
    const now = performance.now();
    const active = Math.min(now, this.touched + Clock.IDLE_MS) - this.read;
    if (shown && active > 0 && !this.play.solved) this.play.seconds += active / 1000;
    this.read = now;
  }

  touch() {
    this.tick(true);
    this.touched = this.read;
  }
}
