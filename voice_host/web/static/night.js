// The shooting night: its result, and the checks.
import { button, enabledIf } from "./buttons.js";
import { element } from "./dom.js";
import { label } from "./host.js";
import { pickOne } from "./pickers.js";
import { entryName, text } from "./words.js";

const SETTLED_SECONDS = 4;
const ANSWERS = { don_check: ["sheriff", "not_sheriff"], sheriff_check: ["black", "red"] };
const CHECK_AT = { don: "don_check", sheriff: "sheriff_check" };

/** The check that a tap on a seat can only mean. Early in a step it may be for the one before. */
export function checkDue(host) {
  const { stage, running, paused } = host.state;
  return running && !paused && host.secondsInStep >= SETTLED_SECONDS && CHECK_AT[stage];
}

/** Both answers are shown and one is underlined, so that the light is the same for either. */
export async function check(host, command, seat, night) {
  const reply = await host.tap(command, { seat, night });
  if (!reply) return;
  const option = (answer) =>
    element("span", answer === reply.answer ? "option chosen" : "option", label(`answer.${answer}`));
  const answers = reply.answer ? ANSWERS[command].map(option) : [element("span", "option", label("answer.unknown"))];
  host.say([element("span", "asked", label(`checked.${command}`, { seat })), element("span", "options", ...answers)]);
}

export function enterCheck(host, command) {
  const title = label(`do.${command}`);
  const nightName = (number) => text("night", { number });
  const forNight = (night) =>
    pickOne(host, label("pick_for", { action: `${title}, ${nightName(night).toLowerCase()}` }), (seat) =>
      check(host, command, seat, night));
  const nights = host.offers(command).map(({ args }) => args.night);
  if (nights.length === 1) return forNight(nights[0]);
  return host.open({ title, buttons: nights.map((night) => host.choice(nightName(night), () => forNight(night))) });
}

/** A laptop does not name the victim while the Don or the Sheriff is awake. */
const mayName = ({ state, isPrivate }) => isPrivate || !CHECK_AT[state.stage];

export const heldResultName = (host) => (mayName(host) ? entryName(host.state.held_result) : label("held_result"));

export const heldResultNote = (host) =>
  mayName(host) ? label("kept", { result: heldResultName(host) }) : label("result_is_kept");

/** Before it is asked for, the result is kept in silence. Another replaces it only after a question. */
export function enterResult(host, seat) {
  const enter = () => (seat ? host.tap("shot", { seat }) : host.tap("miss"));
  const held = host.state.held_result;
  if (!held || held.args.seat === seat) return enter();
  const [old, fresh] = [held.args.seat, seat].map((victim) => victim ?? label("a_miss"));
  return host.confirm(label("replace_result", { old, fresh }), "", enter, { isSecret: !host.isPrivate });
}

export function pickVictim(host) {
  const may = (seat) => Boolean(host.offer("shot", { seat }));
  const buttons = () => [button(label("do.miss"), () => (host.pick(null), enterResult(host)))];
  pickOne(host, label("pick_victim"), (seat) => enterResult(host, seat), { may, buttons });
}

/** What a tap on a seat may mean. Each has one place and one size all night. */
export function nightChoices(host, seat) {
  const { number: night, stage } = host.state;
  const hasBegun = { don_check: stage !== "call", sheriff_check: stage !== "call" && stage !== "don" };
  const checkChoice = (name) =>
    enabledIf(hasBegun[name], host.choice(label(`do.${name}`), () => check(host, name, seat, night), "half tall"));
  const shot = host.choice(label("do.shot"), () => enterResult(host, seat), "tall");
  return [enabledIf(host.offer("shot", { seat }), shot), ...Object.keys(ANSWERS).map(checkChoice)];
}
