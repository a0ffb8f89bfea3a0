// What a command's button says and does. One that needs nothing more is simply sent.
import { addTime, enterDeck, enterPoints } from "./amounts.js";
import { label } from "./host.js";
import { enterCheck, enterResult } from "./night.js";
import { pickBestMove, pickRightVictim, pickRoles, pickVoters } from "./pickers.js";
import { joined, text } from "./words.js";

const ASKS_FOR_MORE = {
  deck: enterDeck,
  roles: pickRoles,
  add_time: addTime,
  best_move: pickBestMove,
  voters: (host, { seat }) => pickVoters(host, seat),
  bonus: (host, { seat }) => enterPoints(host, seat),
  correct_shot: pickRightVictim,
  don_check: (host) => enterCheck(host, "don_check"),
  sheriff_check: (host) => enterCheck(host, "sheriff_check"),
  shot: (host, { seat }) => enterResult(host, seat),
  miss: (host) => enterResult(host),
};

export function actionName({ name, args }) {
  if (name === "winner") return text(`winner.${args.team}`);
  return name === "status" ? label(`status.${args.about}`) : label(`do.${name}`);
}

/** `seen`: the state when its button was drawn, if that must still hold. */
export function act(host, command, seen) {
  const { name, args } = command;
  if (name in ASKS_FOR_MORE) return ASKS_FOR_MORE[name](host, args);
  return host.send(name, args, { title: joined(actionName(command), args.seat && text("player", args)), seen });
}

export const choiceOf = (host, offer, className, seen) =>
  offer && host.choice(actionName(offer), () => act(host, offer, seen), className);
