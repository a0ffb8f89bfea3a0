// The host's phone: pairing, then the controls.
import { canStayAwake, stayAwake } from "../common/awake.js";
import { pair } from "../common/connection.js";
import { $ } from "../common/dom.js";
import { text } from "../common/words.js";
import { mountControls } from "../controls/controls.js";

function show(/** @type {boolean} */ isPaired) {
  document.title = text("page.remote_title");
  $("unpaired").textContent = text("page.unpaired");
  $("unpaired").hidden = isPaired;
  $("remote").hidden = !isPaired;
}

stayAwake();
pair().then(() => {
  const controls = mountControls($("remote"), {
    hint: () => !canStayAwake && text("page.may_sleep"),
    onState(/** @type {HostState} */ state) {
      document.body.classList.toggle("night", state.phase === "night");
      show(true);
    },
    onUnpaired: () => show(false),
  });
  addEventListener("keydown", ({ code }) => code === "Escape" && controls.dismiss());
});
