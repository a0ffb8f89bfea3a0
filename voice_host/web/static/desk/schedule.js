// A tournament's schedule: saving it, and choosing this laptop's table and round.
import { ask } from "../common/connection.js";
import { h, put } from "../common/dom.js";
import { text } from "../common/words.js";
import { upload } from "./files.js";
import { askingFirst, changeRoster } from "./roster.js";
import { downloads, sheetParts } from "./sheet.js";
import { button, confirm, fileButton, labelled, modal, options, select } from "./ui.js";

const PRESET = "scoring.preset";
const NONE = ["", "—"];

export const openScheduleInPlay = async () => openSchedule(await ask("schedule_in_play"));
export const openScheduleFile = async (/** @type {File} */ file, /** @type {Work} */ onSeated) => openSchedule(await ask("read_schedule", await upload(file)), onSeated);
export const scheduleFileButton = (/** @type {Work} */ onSeated) => fileButton(text("desk.tournament.file"), ".xlsx", (file) => openScheduleFile(file, onSeated));

/** No table is guessed for a schedule that came from another laptop. */
function placeChoice(/** @type {ShownSchedule} */ { schedule, tables, table: known }) {
  const usual = known ?? (tables.length === 1 || schedule.seed !== null ? 1 : null);
  const round = select([], "");
  const table = select([...(usual ? [] : [NONE]), ...tables.map((_, place) => [place + 1, place + 1])], usual, offerRounds);
  function offerRounds() {
    const { rounds = [], played = [], left = [] } = tables[Number(table.value) - 1] ?? {};
    const choices = rounds.map((each) => [each, played.includes(each) ? text("desk.tournament.played", { round: each }) : each]);
    put(round, options([...(left.length ? [] : [NONE]), ...choices], left[0]));
  }
  function chosen() {
    if (!round.value) throw new Error(text(table.value ? "desk.tournament.choose_round" : "desk.tournament.choose_table"));
    return { table: table.value, first: round.value };
  }
  offerRounds();
  return { fields: [labelled(text("desk.tournament.table"), table), labelled(text("desk.tournament.round"), round)], chosen };
}

async function scoringChoice() {
  const { choices, value } = (await ask("settings")).fields.find((/** @type {Field} */ { key }) => key === PRESET);
  const preset = select(choices.map((/** @type {string} */ each) => [each, text(`setting.${PRESET}.${each}`)]), value);
  async function save() {
    const [problem] = preset.value === value ? [] : Object.values(await ask("save_settings", { typed: { [PRESET]: preset.value } }));
    if (problem) throw new Error(problem);
  }
  return Object.assign(labelled(text("desk.tournament.scoring"), preset), { save });
}

/** @param {ShownSchedule} shown @param {Work} [onSeated] */
export async function openSchedule(shown, onSeated) {
  const { schedule, sheet } = shown;
  const [place, scoring, { tournament }] = [placeChoice(shown), await scoringChoice(), await ask("evening")];
  const isInPlay = tournament?.number === schedule.number;
  async function play(/** @type {string[]} */ agreed) {
    await ask("play_schedule", { schedule, ...place.chosen(), agreed });
    await scoring.save();
    opened.close();
    onSeated?.();
  }
  const leaveNow = () => changeRoster("LeaveTournament", {}, () => opened.close());
  const leave = () => confirm(text("desk.tournament.leave_title"), text("desk.tournament.leave_note"), text("desk.tournament.leave"), leaveNow);
  const opened = modal(
    text("desk.tournament.schedule"),
    shown.warnings.map((warning) => h("p.advice", warning)),
    h(".paper.schedule", sheetParts({ ...sheet, notes: [] })),
    h(".row", downloads("schedule_file", () => ({ schedule }), ["pdf", "xlsx"]), h("p.hint", sheet.notes.join(" "), shown.tables.length > 1 && ` ${text("desk.tournament.carry")}`)),
    h(".row.fields", place.fields, scoring, h(".grow"), button(text("desk.tournament.play"), () => askingFirst(play), ".chief")),
    isInPlay && h(".row", scheduleFileButton(() => opened.close()), button(text("desk.tournament.leave"), leave, ".plain")),
  );
  opened.classList.add("broad");
}
