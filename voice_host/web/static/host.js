// What the controls know and are in the middle of, and how a tap is sent and answered.
import { button } from "./buttons.js";
import { element } from "./dom.js";
import { text } from "./words.js";

const ANSWER_MS = 4000;
const SECRET_MS = 6000;
const ECHO_MS = 300; // A state that comes this soon after an answer is that tap's doing.
const AWAITED_VERDICT_MS = 15000; // By then the host is watching the table again.

export const label = (key, details) => text(`page.${key}`, details);

const fits = (args, wanted) => Object.entries(wanted).every(([name, value]) => args[name] === value);

export class Host {
  /** `isPrivate`: no player can see this screen. */
  constructor(link, { draw, drawUnasked, isPrivate }) {
    Object.assign(this, { link, draw, drawUnasked, isPrivate });
    this.state = null;
    this.isOnline = false;
    this.stepSeenAt = -Infinity;
    /** A function that gives {title, note, buttons, layout, close, isSecret, keys}. */
    this.sheet = null;
    /** While seats are being chosen: {prompt(), tagOf(seat), onSeat(seat), may(seat), buttons(), hasLapsed(), isSecret}. */
    this.picker = null;
    this.message = null;
    this.peeked = null;
    this.showsSecret = false;
    this.answeredAt = -Infinity;
    this.unanswered = new Set();
    this.inDoubt = 0;
  }

  take(state) {
    const before = this.state;
    this.state = state;
    this.isOnline = true;
    if (before && before.step !== state.step) this.stepSeenAt = performance.now();
    if (before && before.phase !== state.phase) this.leavePhase(before.phase);
    // On a laptop, whoever wakes next must not read whom the one before has chosen.
    else if (before?.step !== state.step && !this.isPrivate && this.offer("miss")) this.sheet = this.message = null;
    if (this.picker?.hasLapsed?.()) this.picker = null;
    const wasAsked = !before || this.unanswered.size > 0 || performance.now() - this.answeredAt < ECHO_MS;
    if (wasAsked) this.draw();
    else this.drawUnasked();
  }

  /** Nothing of the night may stay on show in the morning's light. Picked roles are kept, hidden. */
  leavePhase(phase) {
    const keepsPicks = this.picker?.isSecret && this.state.stage !== "setup";
    const wasCutShort = phase === "night" && !keepsPicks && (this.sheet || this.picker);
    this.sheet = this.message = null;
    this.showsSecret = false;
    if (!keepsPicks) this.picker = null;
    if (wasCutShort) this.keepMessage(label("night_is_over"), AWAITED_VERDICT_MS);
  }

  /** Until the host has left it alone for a few seconds. */
  showSecret() {
    this.showsSecret = true;
    clearTimeout(this.secretTimer);
    this.secretTimer = setTimeout(() => {
      this.showsSecret = false;
      if (this.sheet?.().isSecret) this.sheet = null;
      this.drawUnasked();
    }, SECRET_MS);
  }

  get secondsInStep() {
    return (performance.now() - this.stepSeenAt) / 1000;
  }

  /** What may be tapped now: {name, args, caution} and the command's traits. */
  offers(name, wanted = {}) {
    return this.state.offers.filter((offer) => offer.name === name && fits(offer.args, wanted));
  }

  offer(name, wanted) {
    return this.offers(name, wanted)[0];
  }

  keepMessage(content, ms) {
    this.message = [content].flat();
    clearTimeout(this.messageTimer);
    this.messageTimer = setTimeout(() => ((this.message = null), this.draw()), ms);
  }

  say(content, ms = ANSWER_MS) {
    this.keepMessage(content, ms);
    this.draw();
  }

  open(sheet) {
    this.sheet = typeof sheet === "function" || !sheet ? sheet : () => sheet;
    this.draw();
  }

  pick(picker) {
    [this.picker, this.sheet] = [picker, null];
    this.draw();
  }

  /** A sheet's button, which closes it. */
  choice(name, act, className) {
    return button(name, () => (this.open(null), act()), className);
  }

  confirm(title, note, act, { isSecret } = {}) {
    if (isSecret) this.showSecret();
    this.open({ title, note, isSecret, buttons: [this.choice(label("do.yes"), act, "big")], close: label("do.no") });
  }

  /** `seen` is the state that the host was looking at. Resolves to the reply, if it was taken. */
  tap(command, args = {}, seen = this.state) {
    return this.deliver("tap", { command, args }, { step: seen.step, revision: seen.revision });
  }

  async deliver(path, request, moment = {}) {
    const what = JSON.stringify(request);
    if (!this.isOnline) return this.refuse(label("not_sent"));
    if (this.unanswered.has(what)) return null;
    this.unanswered.add(what);
    this.message = null;
    this.draw();
    let doubted = false;
    const reply = await this.link.deliver(path, { ...request, ...moment }, () => {
      doubted = true;
      this.inDoubt++;
      this.draw();
    });
    this.inDoubt -= doubted;
    this.unanswered.delete(what);
    this.answeredAt = performance.now();
    const ms = doubted ? AWAITED_VERDICT_MS : ANSWER_MS;
    if (!reply.taken) {
      return this.refuse(reply.reason ?? label(reply.unknown ? "unknown" : reply.stale ? "stale" : "not_taken"), ms);
    }
    if (doubted) this.say(label("taken"), ms);
    else this.draw();
    return reply;
  }

  /** Why the last tap has had no effect, as far as is known. */
  get trouble() {
    if (this.inDoubt) return label("finding_out");
    return this.message?.[0].className === "refusal" && this.message[0].textContent;
  }

  refuse(reason, ms) {
    this.say(element("span", "refusal", reason), ms);
    return null;
  }

  /** Like `tap`, but it asks first if the game warns of this command. */
  send(command, args = {}, { title, seen } = {}) {
    const { caution } = this.offer(command, args) ?? this.offer(command, { seat: args.seat }) ?? {};
    const go = () => this.tap(command, args, seen);
    const question = label(`ask.${command}`, args) || `${title ?? label(`do.${command}`)}?`;
    if (caution) this.confirm(question, label(`caution.${caution}`), go);
    else go();
  }
}
