// The club's players, and joining two spellings of one name.
import { ask } from "./api.js";
import { keepLoaded } from "./status.js";
import { button, dialog, form, h, labelled, panel, put, t } from "./ui.js";

function openPlayer({ name, merged, alike }, everyone) {
  const into = h("input", { value: alike[0] ?? "" });
  into.setAttribute("list", "everyone");
  const change = (action, args) => async () => (await ask(action, args()), opened.close());
  const separate = (spelling) => button(t("club.separate", { name: spelling }), change("separate_player", () => ({ name: spelling })));
  const opened = dialog(
    name,
    h("p.lead", t("club.merge_note")),
    form(".row.fields", button(t("club.merge"), change("merge_players", () => ({ name, into: into.value })), ".chief"), labelled(t("club.into"), into)),
    h("datalist", { id: "everyone" }, everyone.filter((other) => other.name !== name).map((other) => h("option", { value: other.name }))),
    h(".row", merged.map(separate)),
  );
}

export function clubPlayers() {
  const body = h(".paper");
  const made = panel("section.page", h("h2", t("results.players")), body);
  function show(players) {
    const tile = (player) => {
      const about = player.alike.length ? h("span.advice", t("club.alike", { names: player.alike })) : h("span", t("club.games", player));
      return button([h("b", player.name), about], () => openPlayer(player, players), ".tile");
    };
    put(body, players.length ? h(".tiles.small", players.map(tile)) : h("p.hint.empty", t("club.empty")));
  }
  keepLoaded(made, () => ask("known_players"), show, (problem) => put(body, h("p.advice", problem.message)));
  return made;
}
