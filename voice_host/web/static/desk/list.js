// A list of players: pasted, opened or picked, and shown as it was read before it is taken.
import { ask } from "../common/connection.js";
import { h, put } from "../common/dom.js";
import { text } from "../common/words.js";
import { upload } from "./files.js";
import { changeRoster } from "./roster.js";
import { openScheduleFile } from "./schedule.js";
import { openTournament } from "./tournament.js";
import { button, fileButton, toggle } from "./ui.js";

const TYPING_PAUSE_MS = 250;
const DRAFT = "list-draft";

const lines = (/** @type {HTMLTextAreaElement} */ box) => box.value.split("\n").map((line) => line.trim()).filter(Boolean);

function asRead(/** @type {NameList} */ { names, skipped, near_matches: alike }) {
  return [
    h("h3", text("desk.list.read", { count: names.length })),
    h("ol.names", names.map((name) => h("li", name))),
    skipped.length > 0 && h("p.hint", text("desk.list.skipped", { lines: skipped.map((line) => `«${line}»`) })),
    alike.map(([name, known]) => h("p.hint", text("desk.list.alike", { name, known }))),
  ];
}

/** The club's players. A click puts one in the box, or takes them out. */
function regulars(/** @type {HTMLTextAreaElement} */ box) {
  const made = h(".regulars");
  function chip(/** @type {Player} */ { name }) {
    const pick = () => {
      const others = lines(box).filter((line) => line !== name);
      box.value = (lines(box).includes(name) ? others : [...others, name]).join("\n");
      box.dispatchEvent(new Event("input"));
    };
    return h("button.chip", { type: "button", value: name, onclick: pick }, name);
  }
  const mark = () => made.querySelectorAll("button").forEach((each) => (each.ariaPressed = String(lines(box).includes(each.value))));
  box.addEventListener("input", mark);
  ask("club_players").then((players) => (put(made, players.map(chip)), mark()), () => {});
  return made;
}

/** `onClose` is given if there is a seating to go back to. */
export function listReader(/** @type {Evening} */ evening, /** @type {Work} */ onClose) {
  const present = evening.present.join("\n");
  const box = h("textarea", { placeholder: text("desk.list.placeholder"), ariaLabel: text("desk.list.title"), spellcheck: false });
  box.value = sessionStorage.getItem(DRAFT) ?? present;
  const [preview, shuffle] = [h(".preview"), toggle(evening.shuffle)];
  /** @type {string[]} */
  let names = null;
  let timer = 0;

  const taken = () => (sessionStorage.removeItem(DRAFT), onClose && onClose());
  const seat = button(text("desk.list.take"), () => changeRoster("TakeList", { names, shuffle: shuffle.checked }, taken), ".chief");
  /** @param {NameList} read @param {Child} [instead] */
  function show(read, instead) {
    names = read?.names;
    seat.disabled = !read;
    put(preview, read ? asRead(read) : instead);
  }
  async function readBox() {
    const typed = box.value;
    if (!typed.trim()) return show(null, h("p.hint.empty", text("desk.list.empty")));
    const read = await ask("read_list", { text: typed }).catch((problem) => problem);
    if (typed !== box.value) return null;
    return read instanceof Error ? show(null, h("p.advice", read.message)) : show(read);
  }
  async function readFile(/** @type {File} */ file) {
    /** @type {NameList} */
    const read = await ask("read_list_file", await upload(file));
    if (read.is_a_schedule) return openScheduleFile(file, taken);
    box.value = read.names.map((name, place) => `${place + 1}. ${name}`).join("\n");
    return show(read);
  }
  box.addEventListener("input", () => {
    sessionStorage.setItem(DRAFT, box.value);
    seat.disabled = true;
    clearTimeout(timer);
    timer = setTimeout(readBox, TYPING_PAUSE_MS);
  });
  seat.disabled = true;
  readBox();

  const goOn = evening.can_go_on && button(text("desk.list.go_on"), () => ask("go_on_with_last_evening"));
  const tournament = button(text("desk.tournament.open"), async () => openTournament(box.value.trim() ? (await ask("read_list", { text: box.value })).names : [], taken));
  const cancel = onClose && button(text("desk.cancel"), () => (sessionStorage.removeItem(DRAFT), onClose()), ".plain");
  return h(
    ".reader",
    h(".heading", h("h2", text("desk.list.title")), goOn, fileButton(text("desk.list.file"), ".txt,.csv,.tsv,.xlsx", readFile)),
    h(".halves", box, preview),
    regulars(box),
    h(".row", !evening.tournament && h("label.check", shuffle, text("desk.list.shuffle")), h(".grow"), cancel, !evening.tournament && tournament, seat),
  );
}
