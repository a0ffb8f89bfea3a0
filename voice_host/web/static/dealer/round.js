// One screen goes round the table. Each player holds the button, and sees their card once.
import { freshId, sleep } from "../common/connection.js";
import { isModalOpen } from "../common/dialog.js";
import { h } from "../common/dom.js";
import { text } from "../common/words.js";
import { paintCards } from "./cards.js";

const HOLD_MS = 500; // A brush of the hand, while the screen is passed on, uses up no card.
const LEAST_SHOWN_MS = 2000;
const PASSING_MS = 1200;

/** `askDesk(action, args)` calls the desk, and throws a message for the host if it fails.
 * @param {HTMLElement} root @param {(action: string, args?: Values) => Promise<any>} askDesk */
export function mountDealing(root, askDesk) {
  const [heading, name, note] = [h("h1"), h("p.who"), h("p.note")];
  const [hold, face] = [h("button.hold"), h(".face")];
  root.classList.add("dealing");
  root.replaceChildren(heading, name, hold, note, face);
  face.hidden = hold.hidden = true;
  /** @type {Dealing} */
  let turn = null;
  let attempt = freshId();
  let release = () => {};
  let isBusy = false;

  function show(/** @type {Dealing} */ next, problem = "") {
    turn = next;
    heading.textContent = turn?.seat ? text("desk.deal.seat", turn) : text(turn ? "desk.deal.all_seen" : "desk.deal.over");
    name.textContent = turn?.seat ? turn.name : "";
    hold.textContent = text(turn?.seat ? "desk.deal.hold" : "desk.deal.finish");
    hold.hidden = !turn;
    note.textContent = problem || (turn ? text(turn.seat ? "desk.deal.hold_note" : "desk.deal.hand_back") : "");
  }

  async function reveal(/** @type {Promise<void>} */ released) {
    // All four are painted before the role is known, so that each takes the same time.
    const cards = await paintCards(innerWidth, innerHeight);
    if (await Promise.race([released.then(() => true), sleep(HOLD_MS)])) return;
    const { role, next } = await askDesk("card", { seat: turn.seat, attempt });
    attempt = freshId();
    face.replaceChildren(cards[role]);
    face.hidden = false;
    await Promise.all([released, sleep(LEAST_SHOWN_MS)]);
    face.hidden = true;
    face.replaceChildren();
    show(next);
    hold.disabled = true;
    await sleep(PASSING_MS);
  }

  async function press() {
    if (isBusy || !turn) return;
    isBusy = true;
    hold.classList.add("held");
    /** @type {Promise<void>} */
    const released = new Promise((resolve) => (release = () => resolve()));
    released.then(() => hold.classList.remove("held"));
    try {
      if (turn.seat) await reveal(released);
      else show(await released.then(() => askDesk("finish_dealing")));
    } catch (problem) {
      show(await askDesk("whose_card").catch(() => turn), problem.message);
    }
    isBusy = hold.disabled = false;
  }

  const listening = new AbortController();
  /** @param {EventTarget} target @param {string} event @param {(event: any) => unknown} act */
  const on = (target, event, act) => target.addEventListener(event, act, { signal: listening.signal });
  const isSpace = (/** @type {KeyboardEvent} */ event) => event.key === " " && !isModalOpen();
  on(hold, "pointerdown", press);
  on(root, "contextmenu", (event) => event.preventDefault());
  on(window, "keydown", (event) => isSpace(event) && (event.preventDefault(), event.repeat || press()));
  for (const event of ["pointerup", "pointercancel", "keyup", "blur"]) on(window, event, () => release());
  on(document, "visibilitychange", () => release());
  askDesk("whose_card").then(show, (problem) => (note.textContent = problem.message));
  paintCards(innerWidth, innerHeight);
  return { stop: () => listening.abort() };
}
