/** @type {Data} */
const data = JSON.parse(byId("data").textContent ?? "");
const progress = new Progress(data);
const menu = new Menu(progress);
/** @type {Game | undefined} */
let game;

const prefersDark = matchMedia("(prefers-color-scheme: dark)");
const isDark = () => progress.saved.dark ?? prefersDark.matches;

/** The address names the level, so that a reload and the Back button do what is expected. */
function route() {
  const left = game?.index;
  game?.close();
  const index = Number(location.hash.slice(1)) - 1;
  const playing = index in data.levels;
  byId("menu").hidden = playing;
  byId("game").hidden = !playing;
  game = playing ? new Game(progress, index) : undefined;
  if (playing) return;
  if (left === undefined) menu.show();
  else menu.reveal(left)?.focus({ preventScroll: true });
  // After the last level, what is left to do is to hand the results in.
  if (left === data.levels.length - 1 && !data.final) byId("menu").scrollTop = byId("menu").scrollHeight;
}

/** Shows what other tabs have stored. */
function catchUp() {
  if (!progress.read()) return;
  paint(data.art, isDark());
  if (game) game.follow();
  else menu.show();
}

/** A tap this soon after another, and this near to it, is the second of a double tap. */
const DOUBLE_TAP = { milliseconds: 500, pixels: 40 };
/** @type {MouseEvent | undefined} The last tap on a control that puts other controls in its place. */
let firstTap;

/** @param {MouseEvent} tap */
function ignoreSecondTap(tap) {
  const target = /** @type {Element} */ (tap.target);
  if (firstTap && tap.timeStamp - firstTap.timeStamp < DOUBLE_TAP.milliseconds) {
    const byKey = tap.detail === 0;
    if (byKey ? target === firstTap.target : Math.hypot(tap.x - firstTap.x, tap.y - firstTap.y) < DOUBLE_TAP.pixels) {
      tap.preventDefault();
      tap.stopPropagation();
      return;
    }
  }
  firstTap = target.closest("a, dialog button, #continue, #skip, #read, #results, #earlier, #later") ? tap : undefined;
}

byId("theme").onclick = () => {
  progress.write((saved) => (saved.dark = !isDark()));
  paint(data.art, isDark());
};
prefersDark.onchange = () => paint(data.art, isDark());
addEventListener("hashchange", route);
addEventListener("resize", offerWholeCaption);
addEventListener("click", ignoreSecondTap, { capture: true });
addEventListener("pointerdown", () => game?.clock.touch());
// Otherwise a flick becomes a fling, and the next tap is spent on stopping it.
byId("board").addEventListener("touchmove", (event) => event.preventDefault(), { passive: false });
addEventListener("keydown", (event) => {
  if (!game || document.querySelector("dialog[open]") || game.view.drag) return;
  game.clock.touch();
  const command = event.ctrlKey || event.metaKey || event.altKey;
  if (command ? event.key === "z" && game.type("Backspace") : game.type(event.key)) event.preventDefault();
});
document.addEventListener("visibilitychange", () => {
  game?.clock.tick(document.hidden); // it was shown until now
  if (document.hidden) game?.record();
  else catchUp(); // a sleeping tab hears of no change
});
addEventListener("storage", () => document.hidden || catchUp());

paint(data.art, isDark());
if (!data.final) offerResults(progress);
route();
