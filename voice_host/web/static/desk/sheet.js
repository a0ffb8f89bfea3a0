// A protocol or a rating, worded as it is on paper.
import { h } from "../common/dom.js";
import { text } from "../common/words.js";
import { copy, download } from "./files.js";
import { button } from "./ui.js";

/** @type {Values} */
const FORMS = { pdf: "PDF", xlsx: "Excel", csv: "CSV", png: "PNG" };
const POSTS = { png: "image/png", txt: "text/plain" };
const FIGURE = /^[-−–+\d.,%/]*$/;

function table(/** @type {Grid} */ { title, header, rows }) {
  const holdsFigures = header.map((_, column) => rows.every((row) => FIGURE.test(row[column])));
  /** @param {string} tag @param {string[]} row */
  const cells = (tag, row) => h("tr", row.map((cell, column) => h(holdsFigures[column] ? `${tag}.figure` : tag, cell)));
  return [title && h("h3", title), h("table", h("thead", cells("th", header)), h("tbody", rows.map((row) => cells("td", row))))];
}

export const sheetParts = (/** @type {Paper} */ { facts, grids, notes }) => [
  h("dl.facts", facts.map(([name, value]) => h("div", h("dt", name), h("dd", value)))),
  ...grids.map(table),
  ...notes.map((note) => h("p.hint", note)),
];

/** @param {string} action @param {() => Values} args */
export const downloads = (action, args, forms = Object.keys(FORMS)) =>
  forms.map((form) => button(FORMS[form], () => download(action, { ...args(), form }), ".download"));

export const copyButtons = (/** @type {string} */ action, /** @type {() => Values} */ args) =>
  h(".row", h("span.hint", text("desk.post.title")), Object.entries(POSTS).map(([form, type]) => button(text(`desk.post.${form}`), () => copy(action, { ...args(), form }, type))));
