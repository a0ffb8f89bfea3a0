// What a command's button says and does. One that needs nothing more is simply sent.
import { joined, text } from "../common/words.js";
import { addTime, enterDeck, enterPoints } from "./amounts.js";
import { enterCheck, enterResult } from "./night.js";
import { pickBestMove, pickRightVictim, pickRoles, pickVoters } from "./pickers.js";
import { chooseCount, enterRightCount, openAuthors, pickRightNominee, pickWrongNominee } from "./votes.js";

/** @type {Record<string, (host: Host, args: Values) => unknown>} */
const ASKS_FOR_MORE = {
  deck: enterDeck,
  roles: pickRoles,
  add_time: addTime,
  best_move: pickBestMove,
  voters: (host, { seat }) => pickVoters(host, seat),
  bonus: (host, { seat }) => enterPoints(host, seat),
  correct_shot: pickRightVictim,
  correct_count: (host, args) => (args.count === undefined ? chooseCount(host) : enterRightCount(host, args.seat)),
  correct_nominee: (host, { instead_of: wrong }) => (wrong ? pickRightNominee(host, wrong) : pickWrongNominee(host)),
  nominate: (host, { seat }) => openAuthors(host, seat),
  don_check: (host) => enterCheck(host, "don_check"),
  sheriff_check: (host) => enterCheck(host, "sheriff_check"),
  shot: (host, { seat }) => enterResult(host, seat),
  miss: (host) => enterResult(host),
};

export function actionName(/** @type {Command} */ { name, args }) {
  if (name === "winner") return text(`winner.${args.team}`);
  return name === "status" ? text(`page.status.${args.about}`) : text(`page.do.${name}`);
}

/** @param {Host} host @param {Command} command */
export function act(host, command) {
  const { name, args } = command;
  if (name in ASKS_FOR_MORE) return ASKS_FOR_MORE[name](host, args);
  return host.send(name, args, { title: joined(actionName(command), args.seat && text("player", args)) });
}

/** @param {Host} host @param {Command} offer @param {string} [className] */
export const choiceOf = (host, offer, className) =>
  offer && host.choice(actionName(offer), () => act(host, offer), className);
