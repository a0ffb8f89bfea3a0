// The log's entries in words.
import { signed, text } from "../common/words.js";

const handsName = (/** @type {number} */ count) => text(`hands.${new Intl.PluralRules(text("language")).select(count)}`, { count });

/** Some are worded differently with and without a seat. */
export function entryName(/** @type {Command} */ { name, args }) {
  if (name === "winner") return text(`winner.${args.team}`);
  /** @type {Values} */
  const details = { ...args, points: args.points === undefined ? "" : signed(args.points) };
  if (args.count !== undefined) details.hands = handsName(args.count);
  const form = args.by ? "by" : args.seat ? "seat" : "";
  return text(`log.${name}-${form}`, details) || text(`log.${name}`, details);
}
