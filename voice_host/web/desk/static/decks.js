// Printed decks: making them, seeing which are used, and giving one to the game.
import { ask, request, upload } from "./api.js";
import { desk, keepLoaded } from "./status.js";
import { button, dialog, fileButton, form, h, labelled, put, report, select, t } from "./ui.js";

const GAMES = [1, 2, 3, 4, 5, 6, 8, 10, 15, 20, 30];
const USUAL_GAMES = 5;
const PLAYED_SHOWN = 40;

export function openDecks() {
  const games = select(GAMES.map((count) => [count, count]), USUAL_GAMES);
  const paper = select([["a4", "A4"], ["letter", "Letter"]], "a4");
  const list = h(".decks", h("p.hint", t("sound.wait")));
  async function print(action, args) {
    const { notes } = await request(action, { ...args, paper: paper.value });
    return { notes: [...notes, t("decks.how_to_print")] };
  }
  async function use(number) {
    await ask("use_deck", { number });
    opened.close();
    desk.go("game");
  }
  function show([{ deck: current, lineup }, { result: decks, notes }]) {
    if (notes.length) report(list, notes, true);
    const mayUse = (number) => lineup.moment === "before_game" && number !== current;
    const fresh = ({ number }) =>
      h(
        ".deck",
        h("b", t("decks.number", { number })),
        h("span.hint.grow", t(number === current ? "decks.in_game" : "decks.unused")),
        button(t("decks.reprint"), () => print("print_decks", { numbers: [number] }), ".plain"),
        mayUse(number) && button(t("decks.use"), () => use(number)),
      );
    const played = decks.filter((each) => each.played).map(({ number }) => number).slice(-PLAYED_SHOWN);
    put(list, decks.filter((each) => !each.played).map(fresh), played.length > 0 && h("p.hint", t("decks.played", { played })));
  }
  async function bringIn(file) {
    const { result: count, notes } = await request("import_decks", await upload(file));
    return { notes: [...notes, t("decks.imported", { count })] };
  }

  const make = button(t("decks.make"), () => print("make_decks", { games: games.value }), ".chief");
  const opened = dialog(
    t("decks.title"),
    h("p.lead", t("decks.how")),
    form(".row.fields", make, labelled(t("decks.games"), games), labelled(t("decks.paper"), paper)),
    list,
    h(".row.minor", button(t("decks.export"), () => request("export_decks"), ".plain"), fileButton(t("decks.import"), ".json", bringIn, ".plain")),
  );
  keepLoaded(list, () => Promise.all([ask("evening"), request("decks")]), show, (problem) => report(list, [problem.message], true));
}
