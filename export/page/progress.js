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

/**
 * What the browser keeps between visits, by board, so that it outlasts a new edition of the page.
 * Other tabs, and other games with this title, use the same record. So each change is made to the
 * record as it is now, and touches only this page's boards.
 */
class Progress {
  /** @param {Data} data */
  constructor(data) {
    this.data = data;
    this.key = "gridlock " + data.title;
    this.levels = [...new Map(data.levels.map((level) => [level.id, level])).values()];
    this.kept = true;
    /** @type {string | null} */
    this.text = null;
    this.saved = newRecord();
    this.read();
  }

  /** Reports whether somebody else had changed the record. */
  read() {
    try {
      const text = this.kept ? localStorage.getItem(this.key) : this.text;
      if (text === this.text) return false;
      this.saved = text ? JSON.parse(text) : newRecord();
      this.text = text;
    } catch {
      this.kept = false;
    }
    return true;
  }

  /** @param {(saved: Saved) => void} change */
  write(change) {
    this.read();
    change(this.saved);
    this.text = JSON.stringify(this.saved);
    try {
      localStorage.setItem(this.key, this.text);
    } catch {
      this.kept = false;
    }
  }

  /** Whoever began these levels, even if another game of this title has had a new player since. */
  get player() {
    const begun = this.levels.find(({ id }) => id in this.saved.levels);
    return begun ? this.of(begun).play.player : this.saved.player;
  }

  forget() {
    this.write((saved) => {
      for (const { id } of this.levels) delete saved.levels[id];
      saved.player = newRecord().player;
    });
  }

  /**
   * @param {Level} level
   * @returns {Readonly<Standing>}
   */
  of(level) {
    if (level.id in this.saved.levels) return this.saved.levels[level.id];
    const play = { board: level.id, player: "", solved: false, gave_up: false, moves: 0, par: level.par, seconds: 0, restarts: 0, hints: 0 };
    return { play, stars: 0, moves: [], hinted: false };
  }

  /**
   * @param {Level} level
   * @param {(standing: Standing, play: Play) => void} change What it does to a play is dropped once that is solved, and in a final page.
   */
  update(level, change) {
    this.write((saved) => {
      const standing = this.of(level);
      standing.play.player ||= this.player;
      saved.levels[level.id] = standing;
      change(standing, standing.play.solved || this.data.final ? { ...standing.play } : standing.play);
    });
  }

  /** The first level that is neither solved nor skipped, or else the first that is not solved, or -1. */
  upcoming() {
    const standings = this.data.levels.map((level) => this.of(level));
    const fresh = standings.findIndex(({ stars, skipped }) => !stars && !skipped);
    return fresh >= 0 ? fresh : standings.findIndex(({ stars }) => !stars);
  }

  /** Leaves out the levels that were only looked at. */
  results() {
    this.read();
    const plays = this.levels
      .map((level) => {
        const { play } = this.of(level);
        const par = play.moves < play.par ? level.par : play.par; // a 1.1 page kept the par of an earlier edition
        return { ...play, par, seconds: Math.max(Math.round(play.seconds * 10), 1) / 10 };
      })
      .filter((play) => play.moves + play.restarts + play.hints > 0 || play.gave_up);
    const lines = plays.map((play) => JSON.stringify(play));
    return `{"gridlock_results": 1, "title": ${JSON.stringify(this.data.title)}, "plays": [\n${lines.join(",\n")}\n]}\n`;
  }
}

/** @returns {Saved} */
function newRecord() {
  return { player: Math.random().toString(36).slice(2, 10), levels: {} };
}

/** Counts the time in which a level is on show and its player is about. */
class Clock {
  static IDLE_MS = 90_000;

  constructor() {
    this.seconds = 0;
    this.read = this.touched = performance.now();
  }

  /** @param {boolean} shown Whether the page was, since the last tick. */
  tick(shown) {
    const now = performance.now();
    const active = Math.min(now, this.touched + Clock.IDLE_MS) - this.read;
    if (shown && active > 0) this.seconds += active / 1000;
    this.read = now;
  }

  /** Gives the seconds that have not been taken yet. */
  take() {
    const { seconds } = this;
    this.seconds = 0;
    return seconds;
  }

  touch() {
    this.tick(true);
    this.touched = this.read;
  }
}
