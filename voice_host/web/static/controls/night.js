// The shooting night: its result, and the checks.
import { h } from "../common/dom.js";
import { playerName, text } from "../common/words.js";
import { entryName } from "./entries.js";
import { button, enabledIf } from "./buttons.js";
import { pickOne } from "./pickers.js";

const SETTLED_SECONDS = 4;
/** @type {Record<string, string[]>} */
const ANSWERS = { don_check: ["sheriff", "not_sheriff"], sheriff_check: ["black", "red"] };
/** @type {Record<string, string>} */
const CHECK_AT = { don: "don_check", sheriff: "sheriff_check" };

/** The check that a tap on a seat can only mean. Early in a step it may be for the one before. */
export function checkDue(/** @type {Host} */ host) {
  const { stage, running, paused } = host.state;
  return running && !paused && host.secondsInStep >= SETTLED_SECONDS && CHECK_AT[stage];
}

/** A tap on a seat, when that check has been entered: it may as well be the victim.
 * @param {Host} host @param {string} command @param {number} seat @param {number} night */
function askWhatItMeans(host, command, seat, night) {
  host.open(() => ({
    title: playerName(host.state.seats[seat - 1]),
    note: text(`page.check_is_entered.${command}`),
    buttons: [
      host.choice(text("page.replace_check"), () => check(host, command, seat, night), "tall"),
      enabledIf(host.offer("shot", { seat }), host.choice(text("page.do.shot"), () => enterResult(host, seat), "tall")),
    ],
  }));
}

/** Both answers are shown and one is underlined, so that the light is the same for either.
 * @param {Host} host @param {string} command @param {number} seat @param {number} night */
export async function check(host, command, seat, night, replaces = true) {
  const reply = await host.tap(command, { seat, night }, host.state, replaces);
  if (reply?.asks) askWhatItMeans(host, command, seat, night);
  if (!reply?.taken) return;
  const option = (/** @type {string} */ answer) =>
    h(answer === reply.answer ? "span.option.chosen" : "span.option", text(`page.answer.${answer}`));
  const answers = reply.answer ? ANSWERS[command].map(option) : [h("span.option", text("page.answer.unknown"))];
  host.say([h("span.asked", text(`page.checked.${command}`, { seat })), h("span.options", ...answers)]);
}

export function enterCheck(/** @type {Host} */ host, /** @type {string} */ command) {
  const title = text(`page.do.${command}`);
  const nightName = (/** @type {number} */ number) => text("night", { number });
  const forNight = (/** @type {number} */ night) =>
    pickOne(host, text("page.pick_for", { action: `${title}, ${nightName(night).toLowerCase()}` }), (seat) =>
      check(host, command, seat, night));
  const nights = host.offers(command).map(({ args }) => args.night);
  if (nights.length === 1) return forNight(nights[0]);
  return host.open({ title, buttons: nights.map((night) => host.choice(nightName(night), () => forNight(night))) });
}

/** A laptop does not name the victim while the Don or the Sheriff is awake. */
const mayName = (/** @type {Host} */ { state, isPrivate }) => isPrivate || !CHECK_AT[state.stage];

export const heldResultName = (/** @type {Host} */ host) => (mayName(host) ? entryName(host.state.held_result) : text("page.held_result"));

export const heldResultNote = (/** @type {Host} */ host) =>
  mayName(host) ? text("page.kept", { result: heldResultName(host) }) : text("page.result_is_kept");

/** Before it is asked for, the result is kept in silence. Another replaces it only after a question.
 * @param {Host} host @param {number} [seat] */
export function enterResult(host, seat) {
  const enter = () => (seat ? host.tap("shot", { seat }) : host.tap("miss"));
  const held = host.state.held_result;
  if (!held || held.args.seat === seat) return enter();
  const [old, fresh] = [held.args.seat, seat].map((victim) => victim ?? text("page.a_miss"));
  return host.confirm(text("page.replace_result", { old, fresh }), "", enter, { isSecret: !host.isPrivate });
}

export function pickVictim(/** @type {Host} */ host) {
  const may = (/** @type {number} */ seat) => Boolean(host.offer("shot", { seat }));
  const buttons = () => [button(text("page.do.miss"), () => (host.pick(null), enterResult(host)))];
  pickOne(host, text("page.pick_victim"), (seat) => enterResult(host, seat), { may, buttons });
}

/** What a tap on a seat may mean. Each has one place and one size all night. */
export function nightChoices(/** @type {Host} */ host, /** @type {number} */ seat) {
  const { number: night, stage } = host.state;
  /** @type {Record<string, boolean>} */
  const hasBegun = { don_check: stage !== "call", sheriff_check: stage !== "call" && stage !== "don" };
  const checkChoice = (/** @type {string} */ name) =>
    enabledIf(hasBegun[name], host.choice(text(`page.do.${name}`), () => check(host, name, seat, night), "half tall"));
  const shot = host.choice(text("page.do.shot"), () => enterResult(host, seat), "tall");
  return [enabledIf(host.offer("shot", { seat }), shot), ...Object.keys(ANSWERS).map(checkChoice)];
}
