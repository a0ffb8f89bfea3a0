// Who plays and who sits out, and changing it.
import { ask } from "./api.js";
import { button, confirm, dialog, form, h, put, t } from "./ui.js";

/** A role belongs to a seat, so moving players who have seen theirs is asked about first. */
export const reseat = (rolesAreOut, work) =>
  rolesAreOut ? confirm(t("seating.dealt_title"), t("seating.dealt_note"), t("seating.dealt_yes"), work) : work();

function openPlayer({ lineup, knows_roles: knowsRoles }, name, seat) {
  const change = (action, args) => async () => (await ask(action, args), opened.close());
  const seated = lineup.seating.filter((other) => other && other !== name);
  const mayMove = lineup.moment === "before_game";
  const others = seat ? [...lineup.sitting_out, ...(mayMove ? seated : [])] : seated;
  const swap = (other) => button(other, () => reseat(knowsRoles && mayMove, change("swap", { one: name, other })), ".chip");
  const canSwap = lineup.moment !== "after_game" && others.length > 0;
  const opened = dialog(
    seat ? `${seat} · ${name}` : name,
    canSwap && [h("h3", t(mayMove ? "seating.swap" : "seating.hand_over")), h(".regulars", others.map(swap))],
    h(".row", button(t("seating.leave"), change("leave", { name }))),
  );
}

function nearMatch([name, known]) {
  const merge = button(t("seating.same"), () => ask("merge_guest", { name, into: known }));
  return h(".offer", h("span", t("seating.alike", { name, known })), merge);
}

/** The field for a latecomer stays in place, with what is typed in it, while the rest is redrawn. */
export function seatingChart(onOtherList) {
  const [heading, seats, waiting] = [h(".heading"), h(".chairs"), h(".waiting")];
  const newcomer = h("input", { placeholder: t("seating.name"), ariaLabel: t("seating.name") });
  async function arrive() {
    if (!newcomer.value.trim()) return newcomer.focus();
    await ask("arrive", { name: newcomer.value });
    const notes = [t("seating.arrived", { name: newcomer.value.trim() })];
    newcomer.value = "";
    return { notes };
  }
  const made = h(".chart", heading, seats, waiting, form(".row", button(t("seating.arrive"), arrive), newcomer));

  made.show = (evening) => {
    const { lineup } = evening;
    const isHere = (name) => lineup.present.some((guest) => guest.name === name);
    function chair(name, place) {
      const label = [h("b", place + 1), h("span", name || t("seating.vacant")), name && !isHere(name) && h("small", t("seating.gone"))];
      return Object.assign(button(label, () => openPlayer(evening, name, place + 1), ".chair"), { disabled: !name });
    }
    const chip = (name) => button(name, () => openPlayer(evening, name), ".chip");
    const waitingTitle = t(lineup.moment === "after_game" ? "seating.next_up" : "seating.sitting_out");
    put(
      heading,
      h("h2", t("seating.title")),
      lineup.moment === "before_game" && !evening.knows_roles && button(t("seating.draw"), () => ask("draw_seats")),
      button(t("seating.other_list"), onOtherList),
    );
    put(seats, lineup.seating.map(chair));
    put(
      waiting,
      lineup.sitting_out.length > 0 && h(".regulars", h("span.hint", waitingTitle), lineup.sitting_out.map(chip)),
      lineup.near_matches.map(nearMatch),
    );
  };
  return made;
}
