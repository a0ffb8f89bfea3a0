// The phone that goes round. Its code works once, and its key opens nothing but the dealing.
import { $ } from "/static/dom.js";
import { fetchWithin } from "/static/feed.js";
import { text, useTexts } from "/static/words.js";
import { mountDealing } from "./round.js";

const ANSWER_MS = 8000;

function post(path, body) {
  const headers = { authorization: `Bearer ${localStorage.getItem("dealing-key")}` };
  return fetchWithin(ANSWER_MS, `/deal/${path}`, { method: "POST", headers, body: JSON.stringify(body) }).catch(() => null);
}

async function ask(action, args = {}) {
  const answer = await post(`api/${action}`, args);
  if (!answer?.body) throw new Error(text(answer?.status === 401 ? "desk.deal.unpaired" : "desk.deal.offline"));
  if (answer.body.error) throw new Error(answer.body.error);
  return answer.body.result;
}

async function open() {
  useTexts(await (await fetch("/deal/texts")).json());
  document.title = text("desk.deal.title");
  const paired = location.hash && (await post("pair", { code: location.hash.slice(1) }))?.body;
  if (paired) localStorage.setItem("dealing-key", paired.key);
  history.replaceState(null, "", "/deal");
  mountDealing($("round"), ask);
}

addEventListener("hashchange", () => location.reload());
open();
