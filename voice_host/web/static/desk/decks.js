// Printed decks: making them, seeing which are used, and giving one to the game.
import { ask, request } from "../common/connection.js";
import { h, put } from "../common/dom.js";
import { text } from "../common/words.js";
import { download, upload } from "./files.js";
import { desk, keepLoaded } from "./status.js";
import { button, fileButton, form, labelled, modal, report, select } from "./ui.js";

const GAMES = [1, 2, 3, 4, 5, 6, 8, 10, 15, 20, 30];
const USUAL_GAMES = 5;
const PLAYED_SHOWN = 40;

export function openDecks() {
  const games = select(GAMES.map((count) => [count, count]), USUAL_GAMES);
  const paper = select([["a4", "A4"], ["letter", "Letter"]], "a4");
  const list = h(".decks", h("p.hint", text("desk.sound.wait")));
  async function print(/** @type {string} */ action, /** @type {Values} */ args) {
    const { notes } = await download(action, { ...args, paper: paper.value });
    return { notes: [...notes, text("desk.decks.how_to_print")] };
  }
  async function use(/** @type {number} */ number) {
    await ask("use_deck", { number });
    opened.close();
    desk.go("game");
  }
  function show(/** @type {[Evening, {result: Values[], notes: string[]}]} */ [{ deck: current, moment }, { result: decks, notes }]) {
    if (notes.length) report(list, notes, true);
    const mayUse = (/** @type {number} */ number) => moment === "before_game" && number !== current;
    const fresh = (/** @type {Values} */ { number }) =>
      h(
        ".deck",
        h("b", text("desk.decks.number", { number })),
        h("span.hint.grow", text(number === current ? "desk.decks.in_game" : "desk.decks.unused")),
        button(text("desk.decks.reprint"), () => print("print_decks", { numbers: [number] }), ".plain"),
        mayUse(number) && button(text("desk.decks.use"), () => use(number)),
      );
    const played = decks.filter((each) => each.played && each.number !== current).map(({ number }) => number).slice(-PLAYED_SHOWN);
    put(list, decks.filter((each) => !each.played || each.number === current).map(fresh), played.length > 0 && h("p.hint", text("desk.decks.played", { played })));
  }
  async function bringIn(/** @type {File} */ file) {
    const { result: count, notes } = await request("import_decks", await upload(file));
    return { notes: [...notes, text("desk.decks.imported", { count })] };
  }

  const make = button(text("desk.decks.make"), () => print("make_decks", { games: games.value }), ".chief");
  const opened = modal(
    text("desk.decks.title"),
    h("p.lead", text("desk.decks.how")),
    form(".row.fields", make, labelled(text("desk.decks.games"), games), labelled(text("desk.decks.paper"), paper)),
    list,
    h(".row.minor", button(text("desk.decks.export"), () => download("export_decks"), ".plain"), fileButton(text("desk.decks.import"), ".json", bringIn, ".plain")),
  );
  keepLoaded(list, () => Promise.all([ask("evening"), request("decks")]), show, (problem) => report(list, [problem.message], true));
}
