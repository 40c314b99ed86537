/** What an untitled pack's page is called. It changes with the pack's levels, so it cannot be a storage key. */
const DEFAULT_TITLES = ["Lunar Lockout", "Rush Hour", "Lunar Lockout and Rush Hour"];

const UNTITLED_INDEX_KEY = "gridlock:index";
const FIRST_UNTITLED_KEY = "gridlock:untitled";

/**
 * A record of progress, with the editions that use it and all of their boards.
 * @typedef {{key: string, editions: number[], boards: string[]}} IndexEntry
 */

/**
 * Chooses the record of a game that has only its boards to be known by. All untitled games share
 * the first record. New player moves one to a record of its own, so that no other game loses the
 * stars of a board that they share. A new edition uses the record that has most of its boards.
 */
class UntitledGame {
  /** @param {Level[]} levels */
  constructor(levels) {
    this.boards = new Set(levels.map(({ id }) => id));
    /** Identifies the set of boards, whose ids are 48-bit hashes. */
    this.edition = levels.reduce((sum, { id }) => (sum + parseInt(id, 16)) % 2 ** 48, 0);
  }

  /** @returns {IndexEntry[]} The oldest first. */
  index() {
    return JSON.parse(localStorage.getItem(UNTITLED_INDEX_KEY) ?? "null") ?? [{ key: FIRST_UNTITLED_KEY, editions: [], boards: [] }];
  }

  /** @param {IndexEntry[]} index */
  entryIn(index) {
    const shared = (/** @type {IndexEntry} */ entry) => entry.boards.filter((id) => this.boards.has(id)).length;
    const sameGame = (/** @type {IndexEntry} */ entry) => shared(entry) > Math.min(this.boards.size, entry.boards.length) / 2;
    const own = index.find(({ editions }) => editions.includes(this.edition));
    return own ?? index.filter(sameGame).reduce((best, entry) => (shared(entry) >= shared(best) ? entry : best), index[0]);
  }

  get key() {
    return this.entryIn(this.index()).key;
  }

  /** Ties this edition to its record, whatever other games do later. */
  register() {
    const index = this.index();
    const entry = this.entryIn(index);
    entry.editions = [...new Set([...entry.editions, this.edition])];
    entry.boards = [...new Set([...entry.boards, ...this.boards])];
    localStorage.setItem(UNTITLED_INDEX_KEY, JSON.stringify(index));
  }

  /** Removes the old record if no other edition can use it. */
  startNewRecord() {
    const index = this.index();
    const old = this.entryIn(index);
    old.editions = old.editions.filter((edition) => edition !== this.edition);
    if (old !== index[0] && old.editions.length === 0) {
      index.splice(index.indexOf(old), 1);
      localStorage.removeItem(old.key);
    }
    index.push({ key: `${FIRST_UNTITLED_KEY} ${newRecord().player}`, editions: [this.edition], boards: [...this.boards] });
    localStorage.setItem(UNTITLED_INDEX_KEY, JSON.stringify(index));
  }
}
