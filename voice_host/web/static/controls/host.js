// What the controls know and are in the middle of, and how a tap is sent and answered.
import { deliver } from "../common/connection.js";
import { remark } from "../common/dialog.js";
import { h } from "../common/dom.js";
import { text } from "../common/words.js";
import { button } from "./buttons.js";

const ANSWER_MS = 4000;
const SECRET_MS = 6000;
const ECHO_MS = 300; // A state that comes this soon after an answer is that tap's doing.
const AWAITED_VERDICT_MS = 15000; // By then the host is watching the table again.

/** @param {Values} args @param {Values} wanted */
const fits = (args, wanted) => Object.entries(wanted).every(([name, value]) => args[name] === value);

export class Host {
  /** `isPrivate`: no player can see this screen. */
  constructor(/** @type {{draw: Work, drawUnasked: Work, isPrivate: boolean, deal?: Work}} */ { draw, drawUnasked, isPrivate, deal }) {
    this.deal = deal;
    this.draw = draw;
    this.drawUnasked = drawUnasked;
    this.isPrivate = isPrivate;
    /** @type {HostState} */
    this.state = null;
    this.isOnline = false;
    this.stepSeenAt = -Infinity;
    /** @type {() => Sheet} It is made anew for each state, and closes by giving nothing. */
    this.sheet = null;
    /** @type {Picker} While seats are being chosen. */
    this.picker = null;
    this.message = null;
    this.peeked = null;
    this.showsSecret = false;
    this.answeredAt = -Infinity;
    this.unanswered = new Set();
    this.inDoubt = 0;
  }

  take(/** @type {HostState} */ state) {
    const before = this.state;
    this.state = state;
    this.isOnline = true;
    if (before && before.step !== state.step) this.stepSeenAt = performance.now();
    if (before && before.phase !== state.phase) this.leavePhase(before.phase);
    // On a laptop, whoever wakes next must not read whom the one before has chosen.
    else if (before?.step !== state.step && !this.isPrivate && this.offer("miss")) this.sheet = this.message = null;
    const handsAreDue = before?.step !== state.step && ["count", "lift"].includes(state.stage);
    if (handsAreDue || !this.sheet?.()) this.sheet = null;
    if (this.picker?.hasLapsed?.()) this.picker = null;
    const wasAsked = !before || this.unanswered.size > 0 || performance.now() - this.answeredAt < ECHO_MS;
    if (wasAsked) this.draw();
    else this.drawUnasked();
  }

  /** Nothing of the night may stay on show in the morning's light. Picked roles are kept, hidden. */
  leavePhase(/** @type {string} */ phase) {
    const keepsPicks = this.picker?.isSecret && this.state.stage !== "setup";
    const wasCutShort = phase === "night" && !keepsPicks && (this.sheet || this.picker);
    this.sheet = this.message = null;
    this.showsSecret = false;
    if (!keepsPicks) this.picker = null;
    if (wasCutShort) this.keepMessage(text("page.night_is_over"), AWAITED_VERDICT_MS);
  }

  /** Until the host has left it alone for a few seconds. */
  showSecret() {
    this.showsSecret = true;
    clearTimeout(this.secretTimer);
    this.secretTimer = setTimeout(() => {
      this.showsSecret = false;
      if (this.sheet?.()?.isSecret) this.sheet = null;
      this.drawUnasked();
    }, SECRET_MS);
  }

  get secondsInStep() {
    return (performance.now() - this.stepSeenAt) / 1000;
  }

  offers(/** @type {string} */ name, wanted = {}) {
    return this.state.offers.filter((offer) => offer.name === name && fits(offer.args, wanted));
  }

  /** @param {string} name @param {Values} [wanted] */
  offer(name, wanted) {
    return this.offers(name, wanted)[0];
  }

  keepMessage(/** @type {Child} */ content, /** @type {number} */ ms) {
    this.message = [content].flat();
    clearTimeout(this.messageTimer);
    this.messageTimer = setTimeout(() => ((this.message = null), this.draw()), ms);
  }

  say(/** @type {Child} */ content, ms = ANSWER_MS) {
    this.keepMessage(content, ms);
    this.draw();
  }

  open(/** @type {Sheet | (() => Sheet)} */ sheet) {
    this.sheet = typeof sheet === "function" ? sheet : sheet && (() => sheet);
    this.draw();
  }

  pick(/** @type {Picker} */ picker) {
    [this.picker, this.sheet] = [picker, null];
    this.draw();
  }

  /** A sheet's button, which closes it. @param {Child} name @param {Work} act @param {string} [className] */
  choice(name, act, className) {
    return button(name, () => (this.open(null), act()), className);
  }

  /** @param {string} title @param {string} note @param {Work} act */
  confirm(title, note, act, { isSecret = false } = {}) {
    if (isSecret) this.showSecret();
    this.open({ title, note, isSecret, buttons: [this.choice(text("page.do.yes"), act, "big")], close: text("page.do.no") });
  }

  /** `seen` is the state that the host was looking at. Resolves to the reply, if it was taken or `asks`. */
  tap(/** @type {string} */ command, args = {}, seen = this.state, replaces = true) {
    return this.deliver("tap", { command, args, replaces }, { step: seen.step, revision: seen.revision });
  }

  async deliver(/** @type {string} */ path, /** @type {Values} */ request, moment = {}) {
    const what = JSON.stringify(request);
    if (!this.isOnline) return this.refuse(text("page.not_sent"));
    if (this.unanswered.has(what)) return (remark(text("page.still_sending")), null);
    this.unanswered.add(what);
    this.message = null;
    this.draw();
    let doubted = false;
    const reply = await deliver(path, { ...request, ...moment }, () => {
      doubted = true;
      this.inDoubt++;
      this.draw();
    });
    this.inDoubt -= Number(doubted);
    this.unanswered.delete(what);
    this.answeredAt = performance.now();
    const ms = doubted ? AWAITED_VERDICT_MS : ANSWER_MS;
    if (!reply.taken && !reply.asks) {
      return this.refuse(reply.reason ?? text(reply.unknown ? "page.unknown" : reply.stale ? "page.stale" : "page.not_taken"), ms);
    }
    if (doubted && reply.taken) this.say(text("page.taken"), ms);
    else this.draw();
    return reply;
  }

  /** Why the last tap has had no effect, as far as is known. */
  get trouble() {
    if (this.inDoubt) return text("page.finding_out");
    const first = this.message?.[0];
    return first instanceof Element && first.className === "refusal" && first.textContent;
  }

  /** @param {string} reason @param {number} [ms] @returns {null} */
  refuse(reason, ms) {
    this.say(h("span.refusal", reason), ms);
    return null;
  }

  /** Like `tap`, but it asks first if the game warns of this command. */
  send(/** @type {string} */ command, /** @type {Values} */ args = {}, /** @type {{title?: string, seen?: HostState}} */ { title, seen } = {}) {
    const { caution } = this.offer(command, args) ?? this.offer(command, { seat: args.seat }) ?? {};
    const go = () => this.tap(command, args, seen);
    const question = text(`page.ask.${command}`, args) || `${title ?? text(`page.do.${command}`)}?`;
    if (caution) this.confirm(question, text(`page.caution.${caution}`), go);
    else go();
  }
}
