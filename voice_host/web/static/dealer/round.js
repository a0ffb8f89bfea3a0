// One screen goes round the table. Each player takes it, holds the button, and sees their card once.
import { sleep } from "../common/following.js";
import { isModalOpen } from "../common/dialog.js";
import { h } from "../common/dom.js";
import { joined, text } from "../common/words.js";
import { paintCards } from "./cards.js";
import { cardOf, lastCardShown, noteShown } from "./memory.js";

const HOLD_MS = 500; // A brush of the hand, while the screen is passed on, uses up no card.
const LEAST_SHOWN_MS = 2000;
const PASSING_MS = 1200;
const RETRY_MS = 1000;

/** `askDesk(action, args)` calls the desk, and throws a message for the host if it fails.
 * @param {HTMLElement} root @param {(action: string, args?: Values) => Promise<any>} askDesk */
export function mountDealing(root, askDesk) {
  const [lead, heading, name, note] = [h("p.lead-in"), h("h1"), h("p.who"), h("p.note")];
  const [hold, take, face] = [h("button.hold", text("desk.deal.hold")), h("button.take"), h(".face")];
  root.classList.add("dealing");
  root.replaceChildren(lead, heading, name, h(".place", hold), note, h(".foot", take), face);
  face.hidden = hold.hidden = take.hidden = true;
  const listening = new AbortController();
  /** @type {Dealing} */
  let turn = null;
  let release = () => {};
  let isBusy = false;

  /** Every turn begins by naming who is to take the screen. */
  function showPassing(/** @type {Dealing} */ next) {
    turn = next;
    const seat = turn?.seat;
    lead.textContent = seat ? text("desk.deal.pass_on") : "";
    heading.textContent = seat ? text("desk.deal.seat", turn) : text(turn ? "desk.deal.all_seen" : "desk.deal.over");
    name.textContent = seat ? turn.name : "";
    note.textContent = seat ? "" : text("desk.deal.hand_back");
    take.textContent = seat ? text("desk.deal.take", { who: joined(seat, turn.name) }) : "";
    [hold.hidden, take.hidden] = [true, !seat];
  }

  function showHold() {
    lead.textContent = "";
    note.textContent = text("desk.deal.hold_note");
    [hold.hidden, take.hidden] = [false, true];
  }

  /** Asks until the desk answers. Only for what is safe to send twice.
   * @param {string} action @param {Values} [args] @returns {Promise<Dealing>} */
  async function insist(action, args) {
    while (!listening.signal.aborted) {
      try {
        return await askDesk(action, args);
      } catch (problem) {
        note.textContent = problem.message;
        await sleep(RETRY_MS);
      }
    }
    return null;
  }

  async function findTurn() {
    const due = await insist("whose_card");
    showPassing(due && cardOf(due) === lastCardShown() ? await insist("card_seen", { seat: due.seat }) : due);
  }

  /** The card shows only if the finger that asked for it is still down. */
  async function reveal(/** @type {Promise<null>} */ released) {
    // All four are painted before the role is known, so that each takes the same time.
    const cards = await paintCards(innerWidth, innerHeight);
    const isHeld = await Promise.race([released, sleep(HOLD_MS).then(() => true)]);
    const role = isHeld && (await Promise.race([released, askDesk("card", { seat: turn.seat })]));
    if (!role) {
      note.textContent = text("desk.deal.hold_longer");
      return;
    }
    noteShown(turn);
    face.replaceChildren(cards[role]);
    face.hidden = false;
    const next = insist("card_seen", { seat: turn.seat });
    await Promise.all([released, sleep(LEAST_SHOWN_MS)]);
    face.hidden = hold.hidden = true;
    face.replaceChildren();
    showPassing(await next);
    take.disabled = true;
    await sleep(PASSING_MS);
    take.disabled = false;
  }

  async function press() {
    if (isBusy || hold.hidden) return;
    isBusy = true;
    hold.classList.add("held");
    /** @type {Promise<null>} */
    const released = new Promise((resolve) => (release = () => resolve(null)));
    released.then(() => hold.classList.remove("held"));
    try {
      await reveal(released);
    } catch (problem) {
      if (problem.status === 200) await findTurn(); // The deal has gone on without this page.
      note.textContent = problem.message;
    }
    isBusy = false;
  }

  /** @param {EventTarget} target @param {string} event @param {(event: any) => unknown} act */
  const on = (target, event, act) => target.addEventListener(event, act, { signal: listening.signal });
  /** Space holds, and Enter takes the screen: one key, pressed twice, must not do both. */
  function onKey(/** @type {KeyboardEvent} */ event) {
    if (![" ", "Enter"].includes(event.key) || isModalOpen()) return;
    event.preventDefault();
    if (event.repeat) return;
    if (event.key === " ") press();
    else if (!take.hidden) take.click();
  }
  on(take, "click", showHold);
  on(hold, "pointerdown", press);
  on(root, "contextmenu", (event) => event.preventDefault());
  on(window, "keydown", onKey);
  for (const event of ["pointerup", "pointercancel", "keyup", "blur"]) on(window, event, () => release());
  on(document, "visibilitychange", () => release());
  findTurn();
  paintCards(innerWidth, innerHeight);
  return { stop: () => listening.abort() };
}
