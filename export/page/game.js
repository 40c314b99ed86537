/** Positions that a search may meet: after every move, and for a hint. */
const DEAD_END_LIMIT = 20_000;
const HINT_LIMIT = 250_000;

/** To skip a level sooner, and untouched, is to browse rather than to give up. */
const GLANCE_SECONDS = 15;

/** @type {Record<string, Way | undefined>} */
const ARROW_KEYS = { ArrowUp: "u", ArrowDown: "d", ArrowLeft: "l", ArrowRight: "r" };

/** One level being played. */
class Game {
  /**
   * @param {Progress} progress
   * @param {number} index
   */
  constructor(progress, index) {
    this.progress = progress;
    this.index = index;
    this.level = progress.data.levels[index];
    this.rules = new Rules(this.level);
    this.guide = new Guide(this.rules);
    this.clock = new Clock();
    this.view = new BoardView(this.rules, (move) => this.make(move), (text) => this.say(text));
    this.dialog = /** @type {HTMLDialogElement} */ (byId("won"));
    this.moves = [...progress.of(this.level).moves];
    this.position = this.rules.start;
    this.open = true;
    byId("name").textContent = this.level.name;
    byId("chapter").textContent = this.level.chapter || `Level ${index + 1} of ${progress.data.levels.length}`;
    byId("caption").textContent = this.level.caption ?? "";
    byId("par").textContent = "Par " + counted(this.level.par, this.level.unit);
    byId("undo").onclick = () => this.undo();
    byId("restart").onclick = byId("again").onclick = () => this.restart();
    byId("hint").onclick = () => this.hint();
    byId("skip").onclick = () => this.skip();
    byId("next").onclick = () => this.goOn();
    this.dialog.oncancel = () => (location.hash = "");
    this.show();
  }

  close() {
    this.open = false;
    this.clock.tick(true);
    this.dialog.close();
    this.record();
  }

  /**
   * Stores the time so far, and a change.
   * @param {(standing: Standing, play: Play) => void} [change]
   */
  record(change) {
    this.progress.update(this.level, (standing, play) => {
      play.seconds += this.clock.take();
      change?.(standing, play);
    });
  }

  /** Takes up what another tab has done to this level. */
  follow() {
    const { moves } = this.progress.of(this.level);
    if (JSON.stringify(moves) === JSON.stringify(this.solved ? [] : this.moves)) return;
    this.dialog.close();
    this.moves = [...moves];
    this.show();
  }

  get solved() {
    return this.rules.solved(this.position);
  }

  /** @param {string} text */
  say(text, bad = false) {
    byId("message").textContent = text;
    byId("message").classList.toggle("bad", bad);
  }

  show() {
    this.position = this.rules.after(this.moves);
    this.view.show(this.position);
    byId("moves").textContent = String(this.rules.count(this.moves));
    for (const id of ["undo", "restart"]) byId(id).toggleAttribute("disabled", this.moves.length === 0);
    this.say(this.moves.length === 0 ? this.progress.data.rules[this.level.rules] + " Drag a piece, or tap it and then a dot." : "");
    // A vehicle can always go back, so only Lunar Lockout has dead ends.
    if (this.level.game === "lunar" && !this.solved) this.look(DEAD_END_LIMIT);
  }

  /**
   * Searches from the present position, and gives nothing if the player moves meanwhile.
   * @param {number} limit
   */
  async look(limit) {
    const { position } = this;
    const wanted = () => this.open && position === this.position;
    const route = await this.guide.route(position, limit, wanted);
    if (wanted() && route === "dead end") this.say("Dead end: there is no solution from here. Undo or restart.", true);
    return wanted() ? route : undefined;
  }

  /** @param {Move} move */
  make(move) {
    if (this.solved) return;
    this.clock.touch();
    this.moves.push(move);
    this.show();
    this.record((standing, play) => {
      standing.moves = this.solved ? [] : [...this.moves];
      // An earlier edition may have counted another way.
      Object.assign(play, { moves: this.rules.count(this.moves), par: this.level.par });
    });
    byId("spoken").textContent = this.view.describe(move.piece);
    if (this.solved) this.win(move);
  }

  undo() {
    if (this.solved) return;
    const move = this.moves.pop();
    this.record((standing) => (standing.moves = [...this.moves]));
    this.show();
    if (move) byId("spoken").textContent = this.view.describe(move.piece);
  }

  restart() {
    this.record((standing, play) => {
      standing.moves = [];
      if (this.moves.length > 0) play.restarts++;
    });
    this.dialog.close();
    this.moves = [];
    this.show();
    byId("spoken").textContent = "Restarted.";
  }

  async hint() {
    if (this.solved || this.view.arrow.hasAttribute("d")) return;
    this.say("Thinking…");
    const route = await this.look(HINT_LIMIT);
    if (route === "unknown") this.say("This position is too hard for a hint. Undo some moves, or restart.");
    if (!Array.isArray(route)) return;
    this.record((standing, play) => {
      standing.hinted = true;
      play.hints++;
    });
    const move = { ...route[0] };
    for (let i = 1; route[i]?.piece === move.piece && route[i].way === move.way; i++) move.distance += route[i].distance;
    this.view.point(move);
    this.say(`${this.view.name(move.piece)} goes ${WAYS[move.way].name} ${counted(move.distance, "square")}.`);
  }

  skip() {
    this.record((standing, play) => {
      standing.skipped = true;
      play.gave_up = play.moves + play.restarts + play.hints > 0 || play.seconds > GLANCE_SECONDS;
    });
    this.goOn();
  }

  get last() {
    return this.index + 1 === this.progress.data.levels.length;
  }

  goOn() {
    location.replace(this.last ? "#" : "#" + (this.index + 2));
  }

  /** @param {Move} last */
  win(last) {
    const { level } = this;
    const { hinted } = this.progress.of(level);
    const count = this.rules.count(this.moves);
    const stars = count <= level.par && !hinted ? 3 : count <= Math.ceil(level.par * 1.5) ? 2 : 1;
    byId("stars").replaceChildren(starRow(stars));
    byId("verdict").textContent = stars === 3 ? "Perfect!" : "Solved!";
    const remark = count > level.par ? `Par is ${level.par}.` : hinted ? "Do it without a hint for three stars." : "Nobody can do better.";
    byId("detail").textContent = `${counted(count, level.unit)}. ${remark}`;
    byId("next").textContent = this.last ? "All levels" : "Next level";
    this.record((standing, play) => {
      Object.assign(standing, { stars: Math.max(standing.stars, stars), hinted: false });
      Object.assign(play, { solved: true, gave_up: false });
    });
    this.view.finish(last);
    setTimeout(() => this.open && this.solved && this.dialog.showModal(), matchMedia("(prefers-reduced-motion: reduce)").matches ? 0 : 500);
  }

  /**
   * Reports whether the key meant something.
   * @param {string} key
   */
  type(key) {
    const { view, rules } = this;
    const way = ARROW_KEYS[key];
    const letters = rules.pieces.map(({ letter, role }) => (role === "wall" ? "" : letter));
    const named = letters.indexOf([key, key.toLowerCase(), key.toUpperCase()].find((letter) => letters.includes(letter)) ?? key);
    if (way) {
      if (view.chosen < 0 || this.position[view.chosen] === GONE) view.choose(rules.pieces.findIndex(({ role }, i) => role === "player" && this.position[i] !== GONE));
      view.slide(way, 1);
    } else if (named >= 0) view.choose(named);
    else if (key === "Backspace") this.undo();
    else if (key === "Home") this.restart();
    else if (key === "?") this.hint();
    else if (key === "Escape") location.hash = "";
    else return false;
    return true;
  }
}
