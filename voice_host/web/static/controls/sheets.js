// The sheets that slide over the controls. Each command finds its place by its traits.
import { playerName, text } from "../common/words.js";
import { entryName } from "./entries.js";
import { choiceOf } from "./actions.js";
import { button, twoLines } from "./buttons.js";
import { openLog, redo } from "./log.js";
import { nightChoices } from "./night.js";
import { pickOne } from "./pickers.js";
import { nomination, openAuthors } from "./votes.js";

const JUST_ENDED_SECONDS = 8;
const FIRST_ON_A_SEAT = ["floor", "withdraw", "unfoul", "reinstate", "voters", "foul"];
const LAST_IN_MORE = ["repeat", "add_time", "night", "vote"];
/** These have buttons of their own. */
const PLACED = "start next count lift shot miss nominate best_move undo redo pause resume new_game yes no".split(" ");

const isForSeat = (/** @type {Offer} */ offer) => offer.needs_seat || offer.name === "voters";
const isCorrection = (/** @type {Offer} */ offer) => offer.corrects || offer.secret;
const oneOfEach = (/** @type {Offer[]} */ offers) => offers.filter((offer, n) => offers.findIndex(({ name }) => name === offer.name) === n);

function likelyAuthors(/** @type {Host} */ host) {
  const { authors, speaker, previous_speaker: previous } = host.state;
  const mayBeLate = !speaker || host.secondsInStep < JUST_ENDED_SECONDS;
  return [mayBeLate && previous, speaker].filter((seat) => authors.includes(seat));
}

export const seatOffers = (/** @type {Host} */ host, /** @type {number} */ seat) =>
  host.state.offers.filter((offer) => isForSeat(offer) && offer.args.seat === seat);

/** What takes a seat out or ends the game is a step further away than the rest.
 * @param {Host} host @param {number} number @returns {Sheet} */
function seatSheet(host, number, showsTheRare = false) {
  const { state } = host;
  const title = playerName(state.seats[number - 1]);
  const offers = seatOffers(host, number);
  const named = (/** @type {string} */ name) => offers.find((offer) => offer.name === name);
  const authors = named("nominate") ? likelyAuthors(host) : [];
  const hasOtherAuthors = named("nominate") && state.authors.length > authors.length;
  const rare = [
    ...offers
      .filter(({ name }) => !FIRST_ON_A_SEAT.includes(name) && !PLACED.includes(name))
      .map((offer) => choiceOf(host, offer, offer.caution ? "grave" : "")),
    hasOtherAuthors && button(text("page.other_author"), () => openAuthors(host, number)),
  ].filter(Boolean);
  if (showsTheRare) return { title, buttons: rare };
  const isNight = Boolean(host.offer("miss"));
  const foulIsChief = named("foul") && !isNight;
  return {
    title,
    buttons: [
      rare.length > 0 && button(text("page.rare"), () => host.open(() => seatSheet(host, number, true)), "quiet"),
      number === state.speaker && choiceOf(host, host.offer("add_time"), "half"),
      ...FIRST_ON_A_SEAT.filter((name) => name !== "foul" || !foulIsChief).map((name) =>
        choiceOf(host, named(name), isNight ? "" : "half")),
      ...authors.map((by) => nomination(host, number, by, authors.length > 1 ? "half tall" : "tall")),
      ...(isNight ? nightChoices(host, number) : [foulIsChief && choiceOf(host, named("foul"), "big")]),
    ],
  };
}

export const openSeat = (/** @type {Host} */ host, /** @type {number} */ number) => host.open(() => seatSheet(host, number));

/** Before a game: whom this seat's player changes places with. */
export function openSeating(/** @type {Host} */ host, /** @type {number} */ seat) {
  async function swap(/** @type {number | string} */ other, confirmed = false) {
    const reply = await host.deliver("reseat", { seat, other, confirmed });
    if (reply?.asks) host.confirm(text("page.roles_are_out"), reply.reason, () => swap(other, true));
  }
  const askSeat = () => pickOne(host, text("page.pick_new_seat", { seat }), swap, { may: (other) => other !== seat });
  host.open(() => ({
    title: playerName(host.state.seats[seat - 1]),
    buttons: [
      ...host.state.sitting_out.map((name) => host.choice(text("page.seat_instead", { name }), () => swap(name))),
      button(text("page.change_seats"), askSeat, "tall"),
    ],
  }));
}

function correctionsSheet(/** @type {Host} */ host) {
  const { offers, redo: undone } = host.state;
  const forSeat = oneOfEach(offers.filter((offer) => isForSeat(offer) && (offer.corrects || offer.name === "withdraw")));
  const askSeat = (/** @type {Command} */ { name }) =>
    pickOne(host, text("page.pick_for", { action: text(`page.do.${name}`) }), (seat) => host.send(name, { seat }), {
      may: (seat) => Boolean(host.offer(name, { seat })),
    });
  return {
    title: text("page.corrections"),
    buttons: [
      ...oneOfEach(offers.filter((offer) => isCorrection(offer) && !isForSeat(offer))).map((offer) =>
        choiceOf(host, { ...offer, args: {} }, "half")),
      ...forSeat.map((offer) => button(text(`page.do.${offer.name}`), () => askSeat(offer), "half")),
      undone && host.choice(twoLines(text("page.do.redo"), entryName(undone.command)), () => redo(host)),
      host.state.log.length > 0 && button(text("page.log"), () => openLog(host), "tall"),
    ],
  };
}

export const openCorrections = (/** @type {Host} */ host) => host.open(() => correctionsSheet(host));

/** In mid-game the conductor wants a pause first. */
function askNewGame(/** @type {Host} */ host) {
  if (!host.offer("pause")) return host.send("new_game");
  const abandon = async () => (await host.tap("pause")) && host.tap("new_game");
  return host.confirm(`${text("page.do.new_game")}?`, text("page.caution.abandons_the_game"), abandon);
}

function moreSheet(/** @type {Host} */ host) {
  const { offers, next_step: due, stage } = host.state;
  const rest = offers.filter((offer) => !PLACED.includes(offer.name) && !isForSeat(offer) && !isCorrection(offer));
  function group(/** @type {string} */ name, /** @type {string} */ title) {
    const buttons = host.offers(name).map((offer) => choiceOf(host, offer));
    return buttons.length > 0 && button(title, () => host.open({ title, buttons }), "half");
  }
  const anySeat = () => pickOne(host, text("page.pick_seat"), (seat) => openSeat(host, seat));
  const others = rest.filter(({ name }) => !["winner", "status", ...LAST_IN_MORE].includes(name));
  return {
    title: text("page.more"),
    buttons: [
      group("winner", text("page.do.winner")),
      stage !== "setup" && host.choice(text("page.do.new_game"), () => askNewGame(host), "half"),
      group("status", text("page.do.status")),
      ...others.map((offer) => choiceOf(host, offer, "half")),
      ["don", "sheriff"].includes(stage) && button(text("page.foul_at_night"), anySeat),
      ...LAST_IN_MORE.filter((name) => name !== due).map((name) => choiceOf(host, host.offer(name), "")),
    ],
  };
}

export const openMore = (/** @type {Host} */ host) => host.open(() => moreSheet(host));
