// The club's players, and joining two spellings of one name.
import { ask } from "../common/connection.js";
import { h, put } from "../common/dom.js";
import { text } from "../common/words.js";
import { keepLoaded } from "./status.js";
import { button, form, labelled, modal, panel } from "./ui.js";

function openPlayer(/** @type {Player} */ { name, merged, alike }, /** @type {Player[]} */ everyone) {
  const into = h("input", { value: alike[0] ?? "" });
  into.setAttribute("list", "everyone");
  /** @param {string} action @param {() => Values} args */
  const change = (action, args) => async () => (await ask(action, args()), opened.close());
  const separate = (/** @type {string} */ spelling) => button(text("desk.club.separate", { name: spelling }), change("separate_player", () => ({ name: spelling })));
  const opened = modal(
    name,
    h("p.lead", text("desk.club.merge_note")),
    form(".row.fields", button(text("desk.club.merge"), change("merge_players", () => ({ name, into: into.value })), ".chief"), labelled(text("desk.club.into"), into)),
    h("datalist", { id: "everyone" }, everyone.filter((other) => other.name !== name).map((other) => h("option", { value: other.name }))),
    h(".row", merged.map(separate)),
  );
}

export function clubPlayers() {
  const body = h(".paper");
  const made = panel("section.page", h("h2", text("desk.results.players")), body);
  function show(/** @type {Player[]} */ players) {
    const tile = (/** @type {Player} */ player) => {
      const about = player.alike.length ? h("span.advice", text("desk.club.alike", { names: player.alike })) : h("span", text("desk.club.games", player));
      return button([h("b", player.name), about], () => openPlayer(player, players), ".tile");
    };
    put(body, players.length ? h(".tiles.small", players.map(tile)) : h("p.hint.empty", text("desk.club.empty")));
  }
  keepLoaded(made, () => ask("club_players"), show, (problem) => put(body, h("p.advice", problem.message)));
  return made;
}
