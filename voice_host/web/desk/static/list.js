// A list of players: pasted, opened or picked, and shown as it was read before it is taken.
import { ask, upload } from "./api.js";
import { reseat } from "./seating.js";
import { button, fileButton, h, put, t, toggle } from "./ui.js";

const TYPING_PAUSE_MS = 250;
const DRAFT = "list-draft";

const lines = (box) => box.value.split("\n").map((line) => line.trim()).filter(Boolean);

function asRead({ names, skipped, near_matches: alike }) {
  return [
    h("h3", t("list.read", { count: names.length })),
    h("ol.names", names.map((name) => h("li", name))),
    skipped.length > 0 && h("p.hint", t("list.skipped", { lines: skipped.map((line) => `«${line}»`) })),
    alike.map(([name, known]) => h("p.hint", t("list.alike", { name, known }))),
  ];
}

/** The club's players. A click puts one in the box, or takes them out. */
function regulars(box) {
  const made = h(".regulars");
  function chip({ name }) {
    const pick = () => {
      const others = lines(box).filter((line) => line !== name);
      box.value = (lines(box).includes(name) ? others : [...others, name]).join("\n");
      box.dispatchEvent(new Event("input"));
    };
    return h("button.chip", { type: "button", value: name, onclick: pick }, name);
  }
  const mark = () => [...made.children].forEach((each) => (each.ariaPressed = lines(box).includes(each.value)));
  box.addEventListener("input", mark);
  ask("known_players").then((players) => (put(made, players.map(chip)), mark()), () => {});
  return made;
}

/** `onClose` is given if there is a seating to go back to. */
export function listReader({ lineup, last_players: lastPlayers, knows_roles: knowsRoles }, onClose) {
  const present = lineup.present.map(({ name }) => name).join("\n");
  const box = h("textarea", { placeholder: t("list.placeholder"), ariaLabel: t("list.title"), spellcheck: false });
  box.value = sessionStorage.getItem(DRAFT) ?? present;
  const [preview, shuffle] = [h(".preview"), toggle(lineup.shuffle)];
  let names = null;
  let timer;

  async function take() {
    await ask("take_list", { names, shuffle: shuffle.checked });
    sessionStorage.removeItem(DRAFT);
    if (onClose) onClose();
  }
  const seat = button(t("list.take"), () => reseat(knowsRoles && present && lineup.moment === "before_game", take), ".chief");
  function show(read, instead) {
    names = read?.names;
    seat.disabled = !read;
    put(preview, read ? asRead(read) : instead);
  }
  async function readBox() {
    const typed = box.value;
    if (!typed.trim()) return show(null, h("p.hint.empty", t("list.empty")));
    const read = await ask("read_list", { text: typed }).catch((problem) => problem);
    if (typed !== box.value) return null;
    return read instanceof Error ? show(null, h("p.advice", read.message)) : show(read);
  }
  async function readFile(file) {
    const read = await ask("read_list_file", await upload(file));
    box.value = read.names.map((name, place) => `${place + 1}. ${name}`).join("\n");
    show(read);
  }
  box.addEventListener("input", () => {
    sessionStorage.setItem(DRAFT, box.value);
    seat.disabled = true;
    clearTimeout(timer);
    timer = setTimeout(readBox, TYPING_PAUSE_MS);
  });
  seat.disabled = true;
  readBox();

  const goOn = lastPlayers > 0 && !present && button(t("list.go_on", { count: lastPlayers }), () => ask("go_on_with_last_evening"));
  const cancel = onClose && button(t("cancel"), () => (sessionStorage.removeItem(DRAFT), onClose()), ".plain");
  return h(
    ".reader",
    h(".heading", h("h2", t("list.title")), goOn, fileButton(t("list.file"), ".txt,.csv,.tsv,.xlsx", readFile)),
    h(".halves", box, preview),
    regulars(box),
    h(".row", h("label.check", shuffle, t("list.shuffle")), h(".grow"), cancel, seat),
  );
}
