// What the assistant has to tell the host. It stays in the bar, and so never moves a button.
import { ask } from "../common/connection.js";
import { h, put } from "../common/dom.js";
import { text } from "../common/words.js";
import { desk, watch } from "./status.js";
import { button, modal } from "./ui.js";

function openNotices() {
  const { notices } = desk.status;
  const dismiss = async () => (await ask("dismiss", { notices: Object.keys(notices) }), opened.close());
  const lines = Object.values(notices).reverse().map((words) => h("p.notice", words));
  const opened = modal(text("desk.notices.title"), lines, h(".row", button(text("desk.notices.dismiss"), dismiss, ".chief")));
}

export function latestNotice() {
  const made = h(".notices", { ariaLive: "polite" });
  return watch(made, (status) => Object.values(status.notices), (all) =>
    put(made, all.length > 0 && button([h("i", all.length), h("span", all.at(-1))], openNotices)));
}
