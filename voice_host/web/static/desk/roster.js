// Changing who is present and who sits where.
import { ask } from "../common/connection.js";
import { text } from "../common/words.js";
import { confirm } from "./ui.js";

/** `kind` is as evening/changes.py names it. The evening may ask first; `then` follows the change.
 * @param {string} kind @param {Values} [fields] @param {Work} [then] */
export async function changeRoster(kind, fields, then) {
  const change = async (/** @type {boolean} */ confirmed) => (await ask("change_roster", { kind, ...fields, confirmed }), then?.());
  try {
    await change(false);
  } catch (problem) {
    if (!problem.asks) throw problem;
    const title = text(problem.key === "tournament.elsewhere" ? "desk.seating.ask_title" : "page.roles_are_out");
    confirm(title, problem.message, text("desk.seating.dealt_yes"), () => change(true));
  }
}
