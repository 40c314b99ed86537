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
    this.solver = new Solver(this.rules);
    this.clock = new Clock();
    this.view = new BoardView(this.rules, (move) => this.make(move), (text) => this.say(text));
    this.dialog = /** @type {HTMLDialogElement} */ (byId("won"));
    this.moves = [...progress.of(this.level).moves];
    this.position = this.rules.start;
    this.open = true;
    this.deadEnd = false;
    /** @type {Position | undefined} Where a hint was last counted. */
    this.hintedAt = undefined;
    byId("name").textContent = this.level.name;
    const place = `Level ${index + 1} of ${progress.data.levels.length}`;
    byId("place").textContent = this.level.chapter ? place + " ·\u00a0" : place;
    byId("chapter").textContent = this.level.chapter;
    byId("rules").textContent = progress.data.rules[this.level.rules];
    byId("help").scrollTop = 0;
    showCaption(this.level.caption ?? "");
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
    for (const dialog of document.querySelectorAll("dialog")) dialog.close();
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

  /**
   * A dead end stays on show beside whatever else is said.
   * @param {string} text
   */
  say(text) {
    const warning = text ? " Dead end: undo or restart." : "Dead end: there is no solution from here. Undo or restart.";
    byId("message").replaceChildren(text, element("b", "bad", this.deadEnd ? warning : ""));
  }

  show() {
    this.position = this.rules.after(this.moves);
    this.view.show(this.position);
    byId("moves").textContent = String(this.rules.count(this.moves));
    for (const id of ["undo", "restart"]) byId(id).toggleAttribute("disabled", this.moves.length === 0);
    this.deadEnd = false;
    this.say(this.moves.length === 0 ? "Drag a piece, or tap it and then a dot." : "");
    // A vehicle can always go back, so only Lunar Lockout has dead ends.
    if (this.level.game === "lunar" && !this.solved) this.warnOfDeadEnd();
  }

  /** Gives a test of whether the present position is still on show, for a search to stop by. */
  unchanged() {
    const { position } = this;
    return () => this.open && position === this.position;
  }

  async warnOfDeadEnd() {
    const wanted = this.unchanged();
    if (!(await this.solver.isDeadEnd([...this.moves], wanted)) || !wanted()) return;
    this.deadEnd = true;
    this.say("");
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
    else if (this.position[move.piece] === GONE) {
      this.view.choose(this.pods[0]);
      this.say(`${this.view.describe(move.piece)}. ${counted(this.pods.length, "pod")} to go.`);
    }
  }

  /** The pods that have not left, or the player's car. */
  get pods() {
    return [...this.position.keys()].filter((i) => this.rules.pieces[i].role === "player" && this.position[i] !== GONE);
  }

  undo() {
    if (this.solved) return;
    const move = this.moves.pop();
    // The keys make one slide a square at a time.
    while (move && this.level.metric === "slides" && this.rules.goesOn(this.moves[this.moves.length - 1], move)) this.moves.pop();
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
    if (this.solved) return;
    this.say("Thinking…");
    const wanted = this.unchanged();
    const route = await this.solver.route([...this.moves], wanted);
    if (!wanted()) return;
    this.deadEnd = route === "dead end";
    if (typeof route === "string") return this.say(this.deadEnd ? "" : "This position is too hard for a hint. Undo some moves, or restart.");
    const fresh = this.hintedAt !== this.position;
    this.hintedAt = this.position;
    this.record((standing, play) => {
      standing.hinted = true;
      play.hints += Number(fresh);
    });
    const { moves, shortest } = route;
    const move = { ...moves[0] };
    for (let i = 1; moves[i]?.piece === move.piece && moves[i].way === move.way; i++) move.distance += moves[i].distance;
    this.view.point(move);
    const doubt = shortest ? "" : " There may be a shorter way.";
    this.say(`${this.view.name(move.piece)} goes ${WAYS[move.way].name} ${counted(move.distance, "square")}.${doubt}`);
  }

  skip() {
    this.record((standing, play) => (standing.skipped = play.gave_up = true));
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
    const stars = count <= level.par && !hinted ? 3 : count <= level.par * 1.5 ? 2 : 1;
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
      if (view.chosen < 0) view.choose(this.pods[0]);
      view.slide(way, 1);
    } else if (named >= 0) {
      view.choose(named);
      if (this.position[named] === GONE) this.say(view.describe(named) + ".");
    } else if (key === "Backspace") this.undo();
    else if (key === "Home") this.restart();
    else if (key === "?") this.hint();
    else if (key === "Escape") location.hash = "";
    else return false;
    return true;
  }
}

/**
 * A caption that is too long for its place ends in a button that shows all of it.
 * @param {string} text
 */
function showCaption(text) {
  byId("caption").textContent = byId("whole-caption").textContent = text;
  byId("read").onclick = () => {
    /** @type {HTMLDialogElement} */ (byId("reading")).showModal();
    byId("whole-caption").scrollTop = 0;
  };
  offerWholeCaption();
}

function offerWholeCaption() {
  const { scrollHeight, clientHeight } = byId("caption");
  const overhang = 8; // tall letters exceed their line by a few pixels
  byId("read").hidden = scrollHeight <= clientHeight + overhang;
}
