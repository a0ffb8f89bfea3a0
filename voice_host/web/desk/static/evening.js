// The evening: the players, the roles, and the screens.
import { ask, request } from "./api.js";
import { openCodes, openTablePage } from "./codes.js";
import { openDealing } from "./dealing.js";
import { openDecks } from "./decks.js";
import { switchOn } from "./game.js";
import { listReader } from "./list.js";
import { seatingChart } from "./seating.js";
import { desk, keepLoaded } from "./status.js";
import { button, h, panel, put, report, t } from "./ui.js";

function roles({ deck, lineup }) {
  const printed = button(t("decks.open"), openDecks);
  if (lineup.moment !== "before_game") return [h("p.hint", t(`evening.${lineup.moment}`)), printed];
  const chosen = deck ? h("p.good", t("evening.deck", { deck })) : h("p.hint", t("evening.no_deck"));
  return [chosen, button(t("deal.open"), openDealing), printed];
}

function unfinishedGame(game) {
  const goBack = async () => (await ask("go_back_into", { game }), desk.go("game"));
  return h(".offer", h("span", t("evening.unfinished")), button(t("evening.go_back"), goBack, ".chief"));
}

export function eveningScreen() {
  const [offer, players, dealt] = [h("div"), h(".grow", h("p.hint", t("sound.wait"))), h(".stack")];
  const playersPanel = panel("section.players", offer, players);
  let evening;
  let reader = null;
  const chart = seatingChart(() => showReader(true));

  function showReader(isAskedFor) {
    reader = listReader(evening, isAskedFor && (() => ((reader = null), draw())));
    reader.isAskedFor = isAskedFor;
    put(players, reader);
  }
  function draw() {
    put(offer, evening.unfinished && unfinishedGame(evening.unfinished));
    put(dealt, roles(evening));
    if (reader?.isAskedFor) return;
    if (evening.lineup.present.length) {
      reader = null;
      chart.show(evening);
      if (!chart.isConnected) put(players, chart);
    } else if (!reader) showReader(false);
  }

  const screens = h(".stack", button(t("codes.open"), openCodes), button(t("codes.window"), openTablePage));
  const made = h(
    ".evening.ui",
    playersPanel,
    h(
      "aside",
      panel("section", h("h2", t("evening.roles")), dealt),
      panel("section", h("h2", t("evening.screens")), screens),
      button(t("evening.to_game"), () => desk.go("game"), ".chief.large"),
    ),
  );
  function show({ result, notes }) {
    evening = result;
    draw();
    if (notes.length) report(dealt, notes, true);
  }
  keepLoaded(made, () => request("evening"), show, (problem) => report(playersPanel, [problem.message], true));
  switchOn();
  return made;
}
