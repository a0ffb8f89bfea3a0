// The evening: the players, the roles, and the screens.
import { request } from "../common/connection.js";
import { h, put } from "../common/dom.js";
import { text } from "../common/words.js";
import { openCodes, openTablePage } from "./codes.js";
import { openDealing } from "./dealing.js";
import { openDecks } from "./decks.js";
import { goBackButton, switchOn } from "./game.js";
import { listReader } from "./list.js";
import { seatingChart } from "./seating.js";
import { desk, keepLoaded } from "./status.js";
import { button, panel, report } from "./ui.js";

function roles(/** @type {Evening} */ { deck, moment, knows_roles: areOut }) {
  const printed = button(text("desk.decks.open"), openDecks);
  if (moment !== "before_game") return [h("p.hint", text(`desk.evening.${moment}`)), printed];
  if (!areOut) return [h("p.hint", text("desk.evening.no_deck")), button(text("desk.deal.open"), openDealing, ".chief"), printed];
  const state = text(deck ? "desk.evening.deck" : "desk.evening.has_roles", { deck });
  return [h("p.good", state), button(text("desk.deal.again"), () => openDealing(true)), printed];
}

function unfinishedGame(/** @type {Evening} */ { unfinished, unfinished_title: title }) {
  return h(".offer", h("span", text("desk.evening.unfinished"), " ", h("small", title)), goBackButton(unfinished));
}

export function eveningScreen() {
  const [offer, players, dealt] = [h("div"), h(".grow", h("p.hint", text("desk.sound.wait"))), h(".stack")];
  const playersPanel = panel("section.players", offer, players);
  /** @type {Evening} */
  let evening;
  /** @type {HTMLElement & {isAskedFor: boolean}} */
  let reader = null;
  const toGame = button(text("desk.evening.to_game"), () => desk.go("game"), ".large");
  const chart = seatingChart(() => showReader(true));

  function showReader(/** @type {boolean} */ isAskedFor) {
    reader = Object.assign(listReader(evening, isAskedFor && (() => ((reader = null), draw()))), { isAskedFor });
    put(players, reader);
  }
  function draw() {
    put(offer, evening.unfinished && unfinishedGame(evening));
    put(dealt, roles(evening));
    toGame.classList.toggle("chief", evening.knows_roles || evening.moment !== "before_game");
    if (reader?.isAskedFor) return;
    if (evening.present.length) {
      reader = null;
      chart.show(evening);
      if (!chart.isConnected) put(players, chart);
    } else if (!reader) showReader(false);
  }

  const screens = h(".stack", button(text("desk.codes.open"), openCodes), button(text("desk.codes.window"), openTablePage));
  const made = h(
    ".evening.ui",
    playersPanel,
    h(
      "aside",
      panel("section", h("h2", text("desk.evening.roles")), dealt),
      panel("section", h("h2", text("desk.evening.screens")), screens),
      toGame,
    ),
  );
  function show(/** @type {{result: Evening, notes: string[]}} */ { result, notes }) {
    evening = result;
    draw();
    if (notes.length) report(dealt, notes, true);
  }
  keepLoaded(made, () => request("evening"), show, (problem) => report(playersPanel, [problem.message], true));
  switchOn(true); // Another tab may be checking the sound.
  return made;
}
