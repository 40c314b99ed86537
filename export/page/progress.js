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
 * Other tabs, and other games, may use the same record. So each change is made to the record as it
 * is now, and touches only this page's boards.
 */
class Progress {
  /** @param {Data} data */
  constructor(data) {
    this.data = data;
    this.levels = [...new Map(data.levels.map((level) => [level.id, level])).values()];
    this.untitled = DEFAULT_TITLES.includes(data.title) ? new UntitledGame(this.levels) : undefined;
    this.kept = true;
    /** @type {string | null} */
    this.text = null;
    this.saved = newRecord();
    this.read();
    if (this.untitled) this.carryOver();
  }

  get key() {
    return this.untitled?.key ?? titleKey(this.data.title);
  }

  /**
   * Once the browser has refused to store, progress lasts only as long as the page.
   * @param {() => void} action
   */
  useStorage(action) {
    try {
      if (this.kept) action();
    } catch {
      this.kept = false;
    }
  }

  /** Reports whether somebody else had changed the record. */
  read() {
    const before = this.text;
    this.useStorage(() => {
      this.text = localStorage.getItem(this.key);
      if (this.text !== before) this.saved = this.text ? JSON.parse(this.text) : newRecord();
    });
    return this.text !== before;
  }

  /** @param {(saved: Saved) => void} change */
  write(change) {
    this.read();
    change(this.saved);
    this.text = JSON.stringify(this.saved);
    this.useStorage(() => localStorage.setItem(this.key, String(this.text)));
  }

  /** Releases 1.1 and 1.2 kept an untitled game's progress under its default title. The furthest play of each board counts. */
  carryOver() {
    /** @type {Saved[]} */
    let records = [];
    this.useStorage(() => {
      if (this.key === FIRST_UNTITLED_KEY) records = DEFAULT_TITLES.flatMap((title) => JSON.parse(localStorage.getItem(titleKey(title)) ?? "[]"));
      this.untitled?.register();
    });
    for (const old of records) {
      this.write((saved) => {
        saved.dark ??= old.dark;
        for (const { id } of this.levels.filter(({ id }) => id in old.levels)) {
          const [theirs, ours] = [old.levels[id], saved.levels[id]];
          if (!ours || (theirs.stars - ours.stars || theirs.play.seconds - ours.play.seconds) > 0) saved.levels[id] = theirs;
        }
      });
    }
  }

  /** Whoever began these levels, even if another game in this record has had a new player since. */
  get player() {
    const begun = this.levels.find(({ id }) => id in this.saved.levels);
    return begun ? this.of(begun).play.player : this.saved.player;
  }

  forget() {
    const { dark } = this.saved;
    this.useStorage(() => this.untitled?.startNewRecord());
    this.write((saved) => {
      for (const { id } of this.levels) delete saved.levels[id];
      Object.assign(saved, { dark, player: newRecord().player });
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
        const { play, stars, skipped } = this.of(level);
        const par = play.moves < play.par ? level.par : play.par; // a 1.1 page kept the par of an earlier edition
        const gave_up = play.gave_up || Boolean(skipped && !stars); // 1.1 and 1.2 left a quick skip out of the play
        return { ...play, par, gave_up, seconds: Math.max(Math.round(play.seconds * 10), 1) / 10 };
      })
      .filter((play) => play.moves + play.restarts + play.hints > 0 || play.gave_up);
    const lines = plays.map((play) => JSON.stringify(play));
    return `{"gridlock_results": 1, "title": ${JSON.stringify(this.data.title)}, "plays": [\n${lines.join(",\n")}\n]}\n`;
  }
}

/** @param {string} title */
function titleKey(title) {
  return "gridlock " + title;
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
