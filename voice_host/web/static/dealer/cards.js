// The four cards. Each lies on a mat that makes up its light to the same total, in each of red,
// green and blue: the glow on a player's face is the same for every role, and so is the screen's edge.
import { h } from "../common/dom.js";
import { text } from "../common/words.js";

const [WIDTH, HEIGHT] = [500, 720];
const MAT_SCALE = 1.45;
const MOST_OF_THE_SCREEN = 0.96;
const BASE_LIGHT = 0.003; // On pure black, the mat's steps would be too coarse.
const RED = { field: "#4c1017", ink: "#b39a86", line: "#8a6240" };
const BLACK = { field: "#08080a", ink: "#9d9da6", line: "#6b5a3c" };
/** @type {Record<string, Record<string, string>>} */
const CARDS = {
  citizen: { ...RED, team: "red", emblem: "M50 92C20 68 4 52 4 33 4 18 15 8 28 8c9 0 17 5 22 14C55 13 63 8 72 8c13 0 24 10 24 25 0 19-16 35-46 59Z" },
  sheriff: { ...RED, team: "red", emblem: "M50 0 63 27 93 25 76 50 93 75 63 73 50 100 37 73 7 75 24 50 7 25 37 27ZM50 37a13 13 0 1 0 0 26 13 13 0 1 0 0-26Z" },
  mafia: { ...BLACK, team: "black", emblem: "M50 2C24 28 6 41 6 58c0 12 9 21 21 21 8 0 14-3 19-9-1 12-5 20-12 27h32c-7-7-11-15-12-27 5 6 11 9 19 9 12 0 21-9 21-21C94 41 76 28 50 2Z" },
  don: { ...BLACK, team: "black", emblem: "M22 50 28 20c2-8 9-10 14-7q8 5 16 0c5-3 12-1 14 7l6 30q-28 10-56 0ZM-4 62q8-9 24-4 30 11 60 0 16-5 24 4C98 78 74 84 50 84S2 78-4 62Z" },
};

const toLight = (/** @type {number} */ byte) => (byte <= 10 ? byte / 3294.6 : ((byte / 255 + 0.055) / 1.055) ** 2.4);
const toByte = (/** @type {number} */ light) => Math.round(light <= 0.0031308 ? light * 3294.6 : 255 * (1.055 * light ** (1 / 2.4) - 0.055));
const LIGHT = Array.from({ length: 256 }, (_, byte) => toLight(byte));

/** @param {CanvasRenderingContext2D} pen @param {string} words @param {number} width */
function wrapped(pen, words, width) {
  /** @type {string[]} */
  const lines = [];
  for (const word of words.split(" ")) {
    const longer = `${lines[lines.length - 1]} ${word}`;
    if (lines.length && pen.measureText(longer).width <= width) lines[lines.length - 1] = longer;
    else lines.push(word);
  }
  return lines;
}

function roundedBox(/** @type {number} */ inset, /** @type {number} */ radius) {
  const [right, bottom, path] = [WIDTH - inset, HEIGHT - inset, new Path2D()];
  path.moveTo(WIDTH / 2, inset);
  path.arcTo(right, inset, right, bottom, radius);
  path.arcTo(right, bottom, inset, bottom, radius);
  path.arcTo(inset, bottom, inset, inset, radius);
  path.arcTo(inset, inset, right, inset, radius);
  path.closePath();
  return path;
}

function paint(/** @type {string} */ role, /** @type {number} */ scale) {
  const { field, ink, line, team, emblem } = CARDS[role];
  const canvas = document.createElement("canvas");
  const sharpness = scale * devicePixelRatio;
  [canvas.width, canvas.height] = [WIDTH * sharpness, HEIGHT * sharpness];
  [canvas.style.width, canvas.style.height] = [`${WIDTH * scale}px`, `${HEIGHT * scale}px`];
  const pen = canvas.getContext("2d", { willReadFrequently: true });
  pen.scale(sharpness, sharpness);
  Object.assign(pen, { fillStyle: field, strokeStyle: line, textAlign: "center", lineWidth: 3 });
  pen.fill(roundedBox(0, 34));
  pen.stroke(roundedBox(20, 20));
  pen.lineWidth = 1;
  pen.stroke(roundedBox(30, 12));
  pen.stroke(new Path2D("M130 478H232l18-9 18 9-18 9-18-9M268 478H370"));
  Object.assign(pen, { fillStyle: ink, font: "700 68px Page" });
  pen.fillText(text(`role.${role}`).toUpperCase(), WIDTH / 2, 385, WIDTH - 100);
  pen.font = "28px Page";
  pen.fillText(text(`desk.card.${team}`), WIDTH / 2, 435);
  pen.font = "30px Page";
  wrapped(pen, text(`desk.card.${role}`), WIDTH - 100).forEach((words, row) => pen.fillText(words, WIDTH / 2, 540 + 40 * row));
  pen.fillStyle = line;
  pen.translate(WIDTH / 2 - 90, 95);
  pen.scale(1.8, 1.8);
  pen.fill(new Path2D(emblem), "evenodd");
  return canvas;
}

/** The red, green and blue light that a card gives off, and the pixels that it covers. */
function measure(/** @type {HTMLCanvasElement} */ canvas) {
  const { data } = canvas.getContext("2d").getImageData(0, 0, canvas.width, canvas.height);
  const light = [0, 0, 0];
  let pixels = 0;
  for (let at = 0; at < data.length; at += 4) {
    const cover = data[at + 3] / 255;
    pixels += cover;
    for (let colour = 0; colour < 3; colour++) light[colour] += LIGHT[data[at + colour]] * cover;
  }
  return { light, pixels };
}

let painted = { size: "", cards: /** @type {Record<string, HTMLElement>} */ ({}) };

/** By role: a card on its mat, for a screen of this size. */
export async function paintCards(/** @type {number} */ width, /** @type {number} */ height) {
  await Promise.all(["30px Page", "700 68px Page"].map((font) => document.fonts.load(font)));
  if (painted.size === `${width} ${height}`) return painted.cards;
  const scale = (MOST_OF_THE_SCREEN / MAT_SCALE) * Math.min(width / WIDTH, height / HEIGHT);
  const [matWidth, matHeight] = [WIDTH, HEIGHT].map((side) => side * scale * MAT_SCALE);
  const faces = Object.keys(CARDS).map((role) => paint(role, scale)).map((canvas) => ({ canvas, ...measure(canvas) }));
  function onMat(/** @type {(typeof faces)[0]} */ { canvas, light, pixels }) {
    const around = matWidth * matHeight * devicePixelRatio ** 2 - pixels;
    /** @param {number} own @param {number} colour */
    const missing = (own, colour) => Math.max(...faces.map((face) => face.light[colour])) - own;
    const background = `rgb(${light.map((own, colour) => toByte(BASE_LIGHT + missing(own, colour) / around))})`;
    const mat = h(".mat", canvas);
    Object.assign(mat.style, { width: `${matWidth}px`, height: `${matHeight}px`, background });
    return mat;
  }
  const cards = Object.keys(CARDS).map((role, n) => [role, onMat(faces[n])]);
  painted = { size: `${width} ${height}`, cards: Object.fromEntries(cards) };
  return painted.cards;
}
