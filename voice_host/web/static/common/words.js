// The game in the host's language, from the phrase files.

const MOST_NAMED = 20;

/** @type {Record<string, string>} */
let texts = {};

export function useTexts(/** @type {Record<string, string>} */ loaded) {
  texts = loaded;
  document.documentElement.lang = loaded.language;
}

export function text(/** @type {string} */ key, /** @type {Values} */ details = {}) {
  return (texts[key] || "").replace(/\{(\w+)\}/g, (_, name) => [].concat(details[name]).join(", "));
}

export const joined = (/** @type {unknown[]} */ ...parts) => parts.filter(Boolean).join(" · ");
export const points = (/** @type {number} */ value) => value.toLocaleString(text("language")).replace("-", "−");
export const signed = (/** @type {number} */ value) => (value > 0 ? "+" : "") + points(value);
export const playerName = (/** @type {Seat} */ seat) => joined(text("player", seat), seat.name);

export function phaseName(/** @type {Moment} */ { phase, number, stage }) {
  if (phase === "night" && number === 0) return text("opening_night");
  return text(phase || (stage === "setup" ? "before" : "after"), { number });
}

export function stepName(/** @type {Moment} */ { winner, speaker, turn, stage }) {
  if (winner) return text(`winner.${winner}`);
  return text(speaker ? `turn.${turn}` : `stage.${stage}`);
}

/** What was said once, and still holds. */
export function facts(/** @type {TableState} */ state) {
  const [named, others] = [state.sitting_out.slice(0, MOST_NAMED), state.sitting_out.length - MOST_NAMED];
  return [
    state.deck && text("deck", state),
    state.best_move.length && text("best_move", { seats: state.best_move }),
    named.length && text(others > 0 ? "many_sitting_out" : "sitting_out", { names: named, count: others }),
  ].filter(Boolean);
}
