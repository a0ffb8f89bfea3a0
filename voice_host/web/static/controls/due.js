// What the game waits for: the prompt, and the large buttons under the thumb.
import { stepName, text } from "../common/words.js";
import { act, actionName } from "./actions.js";
import { button, meaning, twoLines } from "./buttons.js";
import { heldResultNote, pickVictim } from "./night.js";
import { pickVoters } from "./pickers.js";

const REACTION_SECONDS = 1.5;
const STEPS_WITH_A_COMMAND = ["resume", "new_game"];

export function prompt(/** @type {Host} */ host) {
  const { state, picker } = host;
  if (picker) return picker.prompt();
  const held = state.held_result && heldResultNote(host);
  return [held, question(state)].filter(Boolean).join("\n");
}

function question(/** @type {HostState} */ state) {
  if (state.paused) return "";
  if (["don", "sheriff"].includes(state.stage)) return text("page.pick_for", { action: stepName(state) });
  if (["call", "dawn", "night_result"].includes(state.stage)) return state.held_result ? "" : text("page.pick_victim");
  if (state.candidate) return text("page.hands_for", { seat: state.candidate });
  if (state.stage === "lift") return text("page.hands_for_all");
  return state.winner ? text("page.pick_for_points") : "";
}

function countButtons(/** @type {Host} */ host) {
  const seen = host.state;
  const count = (/** @type {Command} */ { name, args }) => button(String(args.count), () => host.tap(name, args, seen), "count");
  const byName = () => pickVoters(host, seen.candidate);
  return [
    ...[...host.offers("count"), ...host.offers("lift")].map(count),
    seen.candidate && button(text("page.by_name"), byName, "count by-name"),
  ].map((made) => made && meaning(made, made.textContent, seen.step, seen.candidate));
}

/** Before a game and after it, roles that are missing are the next step. */
const rolesAreDue = (/** @type {HostState} */ state) => !state.knows_roles && ["setup", "over"].includes(state.stage);

/** A tap that lands just as the floor passes on names no seat, so the game may take it as thanks. */
function nextButton(/** @type {Host} */ host) {
  const { next_step: step, speaker } = host.state;
  const seat = step === "next" && speaker;
  const next = () => (seat && host.secondsInStep > REACTION_SECONDS ? { seat } : {});
  const title = text(`next_step.${step}`);
  const name = twoLines(title, seat ? text("page.has_finished", { seat }) : rolesAreDue(host.state) && text("page.without_roles"));
  const isChief = !host.state.unfinished && !rolesAreDue(host.state);
  const made = button(name, () => host.send(STEPS_WITH_A_COMMAND.includes(step) ? step : "next", next(), { title }), isChief ? "big" : "");
  return meaning(made, step, host.state.step);
}

export function mainButtons(/** @type {Host} */ host) {
  const { state, picker } = host;
  const of = (/** @type {Offer} */ offer, className = "") => offer && button(actionName(offer), () => act(host, offer), className);
  if (picker) return [button(text("page.back"), () => host.pick(null)), ...(picker.buttons?.() ?? [])];
  if (state.is_dealing) return [];
  if (host.offer("yes")) return [of(host.offer("no")), of(host.offer("yes"), "big")];
  if (state.stage === "winner_due") return host.offers("winner").map((offer) => of(offer));
  if (!state.paused && ["count", "lift"].includes(state.stage)) return countButtons(host);
  if (!state.paused && host.offer("miss")) {
    const isAsked = state.stage === "night_result";
    return [button(`${text("page.do.shot")}…`, () => pickVictim(host)), of(host.offer("miss"), isAsked ? "chief" : "")];
  }
  const goBack = () => host.tap("resume");
  const isDue = rolesAreDue(state) && !state.unfinished;
  const deal = isDue && host.deal && button(text("page.deal"), host.deal, "big");
  return [
    state.unfinished && button(twoLines(text("page.unfinished"), state.unfinished_title), goBack, "big whole"),
    ...(state.stage === "setup" ? [deal, of(host.offer("deck"), isDue && !deal ? "big" : ""), of(host.offer("roles"))] : []),
    isDue && state.stage === "over" && of(host.offer("roles"), "big"),
    of(host.offer("best_move")),
    state.next_step && nextButton(host),
  ];
}
