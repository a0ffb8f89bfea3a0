// Afterwards: the list of games, and beside it a protocol, the rating or the club's players.
import { request } from "../common/connection.js";
import { h, put } from "../common/dom.js";
import { text } from "../common/words.js";
import { clubPlayers } from "./club.js";
import { download, upload } from "./files.js";
import { protocolView, whereAndWhen } from "./protocol.js";
import { ratingView } from "./rating.js";
import { keepLoaded } from "./status.js";
import { button, fileButton, panel, report } from "./ui.js";

const GAMES_AT_ONCE = 50;

function gameLabel(/** @type {ListedGame} */ game) {
  const { number, winner, state } = game;
  const outcome = winner ? text(`winner.${winner}`) : text(`desk.results.${state}`);
  return [h("b", text("desk.results.game", { number })), h(`span.outcome.${winner ?? "none"}`, outcome), ...whereAndWhen(game).map((line) => h("small", line))];
}

/** `wanted` is "last" to open on the latest game, and otherwise the rating. */
export function resultsScreen(/** @type {string} */ wanted) {
  const [list, view] = [h("nav.rail"), h(".view")];
  const pages = { rating: ratingView, players: clubPlayers };
  let chosen = wanted === "last" ? null : "rating";
  /** @type {ListedGame[]} */
  let games = [];
  let listed = GAMES_AT_ONCE;

  function choose(/** @type {string} */ name, /** @type {() => HTMLElement} */ make) {
    chosen = name;
    put(view, make());
    drawList();
  }
  function drawList() {
    /** @param {string} name @param {Child} label @param {() => HTMLElement} make */
    const item = (name, label, make, kind = "") =>
      h(`button${kind}`, { type: "button", ariaCurrent: name === chosen ? "page" : null, onclick: () => choose(name, make) }, label);
    put(
      list,
      Object.entries(pages).map(([name, make]) => item(name, text(`desk.results.${name}`), make)),
      games.length > 0 && h("h3", text("desk.results.games")),
      games.slice(0, listed).map((game) => item(game.game, gameLabel(game), () => protocolView(game), ".listed")),
      games.length > listed && button(text("desk.results.earlier"), () => ((listed += GAMES_AT_ONCE), drawList()), ".plain"),
    );
  }
  function show(/** @type {{result: ListedGame[], notes: string[]}} */ { result, notes }) {
    games = result.reverse();
    if (notes.length) report(side, notes, true);
    if (chosen) drawList();
    else if (games.length) choose(games[0].game, () => protocolView(games[0]));
    else choose("rating", ratingView);
  }

  const bringIn = async (/** @type {File} */ file) => request("import_games", await upload(file));
  const side = panel(
    "aside.bare",
    list,
    h(".stack.minor", button(text("desk.results.export"), () => download("export_games"), ".plain"), fileButton(text("desk.results.import"), ".zip,.jsonl", bringIn, ".plain")),
  );
  const made = h(".split.ui", side, view);
  if (chosen) choose(chosen, ratingView);
  keepLoaded(made, () => request("list_games"), show, (problem) => report(side, [problem.message], true));
  return made;
}
