/**
 * Shows the chapters and their levels.
 * @param {Progress} progress
 */
function showMenu(progress) {
  const { levels } = progress.data;
  const upcoming = progress.upcoming();
  const solved = levels.filter((level) => progress.of(level).stars > 0).length;
  byId("tally").textContent = `${solved} of ${counted(levels.length, "level")} solved`;
  byId("continue").hidden = upcoming < 0;
  byId("continue").textContent = upcoming > 0 ? "Continue with " + levels[upcoming].name : "Play";
  byId("continue").onclick = () => (location.hash = String(upcoming + 1));
  byId("saved").textContent = progress.kept ? "" : "This browser keeps nothing for this page, so save your results before you close it.";

  const starts = [...levels.keys()].filter((i) => i === 0 || levels[i].chapter !== levels[i - 1].chapter);
  const sections = starts.map((from, n) => {
    const chapter = levels.slice(from, starts[n + 1]);
    const stars = chapter.reduce((sum, level) => sum + progress.of(level).stars, 0);
    const tiles = chapter.map((level, i) => {
      const { stars, skipped } = progress.of(level);
      const standing = skipped && !stars ? element("small", "", "skipped") : starRow(stars);
      const tile = element("a", from + i === upcoming ? "tile upcoming" : "tile", thumbnail(level), element("b", "", level.name), standing);
      return Object.assign(tile, { href: "#" + (from + i + 1) });
    });
    const heading = element("h2", "", chapter[0].chapter || "Levels", element("span", "", `★ ${stars} / ${3 * chapter.length}`));
    return element("section", "", heading, element("div", "tiles", ...tiles));
  });
  byId("chapters").replaceChildren(...sections);
}

/** @param {Progress} progress */
function offerResults(progress) {
  byId("results").onclick = () => byId("save").focus();
  byId("save").onclick = () => {
    const href = URL.createObjectURL(new Blob([progress.results()], { type: "application/json" }));
    Object.assign(document.createElement("a"), { href, download: `${progress.data.slug}-${progress.player}.results.json` }).click();
    byId("saved").textContent = "Look for the file among your downloads.";
  };
  byId("copy").onclick = async () => {
    try {
      await navigator.clipboard.writeText(progress.results());
      byId("saved").textContent = "Copied.";
    } catch {
      prompt("Copy this text:", progress.results());
    }
  };
  byId("forget").onclick = () => {
    if (!confirm("Start again as a new player? This game's stars and results on this device are erased.")) return;
    progress.forget();
    showMenu(progress);
  };
}
