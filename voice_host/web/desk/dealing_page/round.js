// One screen goes round the table. Each player holds the button, and sees their card once.
import { element } from "/static/dom.js";
import { sleep } from "/static/feed.js";
import { text } from "/static/words.js";
import { paintCards } from "./cards.js";

const HOLD_MS = 500; // A brush of the hand, while the screen is passed on, uses up no card.
const LEAST_SHOWN_MS = 2000;
const PASSING_MS = 1200;

const say = (key, details) => text(`desk.deal.${key}`, details);
const freshAttempt = () => crypto.getRandomValues(new Uint32Array(3)).join("-");

/** `ask(action, args)` calls the desk, and throws a message for the host if it fails. */
export function mountDealing(root, ask) {
  const [heading, name, note] = [element("h1", ""), element("p", "who"), element("p", "note")];
  const [hold, face] = [element("button", "hold"), element("div", "face")];
  root.classList.add("dealing");
  root.replaceChildren(heading, name, hold, note, face);
  face.hidden = hold.hidden = true;
  let turn = null;
  let attempt = freshAttempt();
  let release = null;
  let isBusy = false;

  function show(next, problem = "") {
    turn = next;
    heading.textContent = turn?.seat ? say("seat", turn) : say(turn ? "all_seen" : "over");
    name.textContent = turn?.seat ? turn.name : "";
    hold.textContent = say(turn?.seat ? "hold" : "finish");
    hold.hidden = !turn;
    note.textContent = problem || (turn ? say(turn.seat ? "hold_note" : "hand_back") : "");
  }

  async function reveal(released) {
    // All four are painted before the role is known, so that each takes the same time.
    const cards = await paintCards(innerWidth, innerHeight);
    if (await Promise.race([released.then(() => true), sleep(HOLD_MS)])) return;
    const { role, next } = await ask("card", { seat: turn.seat, attempt });
    attempt = freshAttempt();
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
    const released = new Promise((resolve) => (release = resolve));
    released.then(() => hold.classList.remove("held"));
    try {
      if (turn.seat) await reveal(released);
      else show(await released.then(() => ask("finish_dealing")));
    } catch (problem) {
      show(await ask("whose_card").catch(() => turn), problem.message);
    }
    isBusy = hold.disabled = false;
  }

  const listening = new AbortController();
  const on = (target, event, act) => target.addEventListener(event, act, { signal: listening.signal });
  const isSpace = (event) => event.key === " " && !document.querySelector("dialog[open]");
  on(hold, "pointerdown", press);
  on(root, "contextmenu", (event) => event.preventDefault());
  on(window, "keydown", (event) => isSpace(event) && (event.preventDefault(), event.repeat || press()));
  for (const event of ["pointerup", "pointercancel", "keyup", "blur"]) on(window, event, () => release?.());
  on(document, "visibilitychange", () => release?.());
  ask("whose_card").then(show, (problem) => (note.textContent = problem.message));
  paintCards(innerWidth, innerHeight);
  return { stop: () => listening.abort() };
}
