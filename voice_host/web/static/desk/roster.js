// Changing who is present and who sits where.
import { ask } from "../common/connection.js";
import { text } from "../common/words.js";
import { confirm } from "./ui.js";

/** The program may answer with a question, and then with another. `send` is given those that got a yes.
 * @param {(agreed: string[]) => Promise<unknown>} send @param {string[]} agreed */
export async function askingFirst(send, agreed = []) {
  try {
    await send(agreed);
  } catch (problem) {
    if (!problem.asks) throw problem;
    const title = text(problem.key.startsWith("tournament.") ? "desk.seating.ask_title" : "page.roles_are_out");
    confirm(title, problem.message, text("desk.seating.dealt_yes"), () => askingFirst(send, [...agreed, problem.key]));
  }
}

/** `kind` is as evening/changes.py names it; `then` follows the change.
 * @param {string} kind @param {Values} [fields] @param {Work} [then] */
export const changeRoster = (kind, fields, then) =>
  askingFirst(async (agreed) => (await ask("change_roster", { kind, ...fields, confirmed: agreed.length > 0 }), then?.()));
