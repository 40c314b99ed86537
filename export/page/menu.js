/** The list holds this many levels at a time, so that its cost does not grow with the game. */
const PAGE = 60;

/** The list of chapters and their levels. */
class Menu {
  /** @param {Progress} progress */
  constructor(progress) {
    const { levels } = progress.data;
    this.progress = progress;
    this.levels = levels;
    this.starts = [...levels.keys()].filter((i) => i === 0 || levels[i].chapter !== levels[i - 1].chapter);
    this.first = this.pageOf(Math.max(progress.upcoming(), 0));
    // Drawing is most of the cost, so a thumbnail waits until it is nearly in sight.
    this.sight = new IntersectionObserver((entries) => {
      for (const { target } of entries.filter((entry) => entry.isIntersecting)) {
        drawThumbnail(target.children[0], levels[Number(target.id.slice(1))]);
        this.sight.unobserve(target);
      }
    }, { root: byId("menu"), rootMargin: "150px" });
    this.offerJumps();
    byId("forget").onclick = () => {
      if (!confirm(`Start again as a new player? This game's stars${progress.data.final ? "" : " and results"} on this device are cleared.`)) return;
      progress.forget();
      this.show();
    };
  }

  /** @param {number} index */
  pageOf(index) {
    return index - (index % PAGE);
  }

  offerJumps() {
    const { levels, starts } = this;
    const chapters = /** @type {HTMLSelectElement} */ (byId("to-chapter"));
    const number = /** @type {HTMLInputElement} */ (byId("to-number"));
    const fitsAScreenOrTwo = 24;
    byId("jump").hidden = levels.length <= fitsAScreenOrTwo;
    chapters.hidden = starts.length === 1;
    chapters.append(...starts.map((i) => new Option(levels[i].chapter || `From level ${i + 1}`, String(i))));
    chapters.onchange = () => {
      this.reveal(Number(chapters.value))?.focus({ preventScroll: true });
      chapters.selectedIndex = 0;
    };
    number.oninput = () => number.setCustomValidity("");
    byId("jump").onsubmit = (event) => {
      event.preventDefault();
      const typed = number.value.trim().toLowerCase();
      const index = Number(typed) - 1 in levels ? Number(typed) - 1 : levels.findIndex(({ name }) => name.toLowerCase() === typed);
      if (index >= 0) this.reveal(index)?.focus({ preventScroll: true });
      else number.setCustomValidity(`Type a level's name, or a number from 1 to ${levels.length}.`);
      number.reportValidity();
    };
    byId("earlier").onclick = () => this.reveal(this.first - 1);
    byId("later").onclick = () => this.reveal(this.first + PAGE);
  }

  /**
   * Brings a level's tile into sight, and gives it.
   * @param {number} index
   */
  reveal(index) {
    this.first = this.pageOf(index);
    this.show();
    const tile = document.getElementById("t" + index);
    if (!tile) return tile;
    // A tile on the first screen leaves the title whole. scrollIntoView would move the page around a frame too.
    const menu = byId("menu");
    menu.scrollTop = tile.offsetTop + tile.offsetHeight <= menu.clientHeight ? 0 : tile.offsetTop - menu.clientHeight / 3;
    return tile;
  }

  show() {
    const { progress, levels, starts, first } = this;
    const upcoming = progress.upcoming();
    const solved = levels.filter((level) => progress.of(level).stars > 0).length;
    byId("tally").textContent = `${solved} of ${counted(levels.length, "level")} solved`;
    byId("continue").hidden = upcoming < 0;
    byId("continue").textContent = upcoming > 0 ? `Continue with level ${upcoming + 1}` : "Play";
    byId("continue").onclick = () => (location.hash = String(upcoming + 1));
    byId("unkept").hidden = progress.kept;
    if (!progress.data.final) showHandIn("");
    byId("earlier").hidden = first === 0;
    byId("later").hidden = first + PAGE >= levels.length;
    this.sight.disconnect();
    const sections = starts.flatMap((from, n) => {
      const end = starts[n + 1] ?? levels.length;
      if (end <= first || from >= first + PAGE) return [];
      const stars = levels.slice(from, end).reduce((sum, level) => sum + progress.of(level).stars, 0);
      const tiles = element("div", "tiles");
      for (let i = Math.max(from, first); i < Math.min(end, first + PAGE); i++) tiles.append(this.tile(i, i === upcoming));
      const heading = element("h2", "", element("bdi", "", levels[from].chapter || "Levels"), element("span", "", `★ ${stars} / ${3 * (end - from)}`));
      return element("section", "", heading, tiles);
    });
    byId("chapters").replaceChildren(...sections);
  }

  /**
   * @param {number} i
   * @param {boolean} upcoming
   */
  tile(i, upcoming) {
    const { stars, skipped } = this.progress.of(this.levels[i]);
    const name = Object.assign(element("b", "", this.levels[i].name), { dir: "auto" });
    const standing = element("small", "", element("span", "", String(i + 1)), skipped && !stars ? "skipped" : starRow(stars));
    const tile = element("a", upcoming ? "tile upcoming" : "tile", shape("svg", { "aria-hidden": "true" }), name, standing);
    this.sight.observe(tile);
    return Object.assign(tile, { id: "t" + i, href: "#" + (i + 1) });
  }
}

/** @param {Progress} progress */
function offerResults(progress) {
  byId("results").onclick = () => byId("save").focus();
  byId("save").onclick = () => {
    const href = URL.createObjectURL(new Blob([progress.results()], { type: "application/json" }));
    Object.assign(document.createElement("a"), { href, download: `${progress.data.slug}-${progress.player}.results.json` }).click();
    showHandIn("Look for the file among your downloads. If it is not there, use Copy.");
  };
  byId("copy").onclick = () => {
    showHandIn("Select all of this text, and copy it.", progress.results()).select();
    // Unlike navigator.clipboard, this needs no permission from a games site's frame.
    if (!document.execCommand("copy")) return;
    showHandIn("Copied.");
    byId("copy").focus();
  };
}

/**
 * Says what became of the results, and shows their text if it is given.
 * @param {string} status
 */
function showHandIn(status, results = "") {
  byId("saved").textContent = status;
  return Object.assign(/** @type {HTMLTextAreaElement} */ (byId("results-text")), { value: results, hidden: !results });
}
