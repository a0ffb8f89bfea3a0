// The phone that goes round. Its code works once, and its key opens nothing but the dealing.
import { stayAwake } from "../common/awake.js";
import { ask, pair } from "../common/connection.js";
import { $ } from "../common/dom.js";
import { loadTexts } from "../common/following.js";
import { text } from "../common/words.js";
import { mountDealing } from "./round.js";

const ANSWER_MS = 8000;

function explain(/** @type {Values} */ { status, message }) {
  const words = status === 200 ? message : text(status === 401 ? "desk.deal.unpaired" : "desk.deal.offline");
  throw Object.assign(new Error(words), { status });
}

stayAwake();
Promise.all([loadTexts(), pair()]).then(() => {
  document.title = text("desk.deal.title");
  mountDealing($("round"), (action, args) => ask(action, args, ANSWER_MS).catch(explain));
});
