// Files on their way to the program, and back.
import { ask } from "../common/connection.js";
import { h } from "../common/dom.js";
import { text } from "../common/words.js";

const LARGEST_FILE_MB = 32;
const LINK_LIFE_MS = 60_000;

/** For an action that makes a file. */
export const download = async (/** @type {string} */ action, args = {}) => save(await ask(action, args));

/** Safari lets only the click itself write, so the clipboard is handed a promise. A refusal leaves a download.
 * @param {string} action @param {Values} args @param {string} type */
export async function copy(action, args, type) {
  const file = ask(action, args);
  try {
    await navigator.clipboard.write([new ClipboardItem({ [type]: file.then((made) => new Blob([made], { type })) })]);
    return { notes: [text("desk.post.copied")] };
  } catch {
    return { notes: [text("desk.post.not_copied"), ...save(await file).notes] };
  }
}

function save(/** @type {File} */ file) {
  const link = h("a", { href: URL.createObjectURL(file), download: file.name });
  link.click();
  setTimeout(() => URL.revokeObjectURL(link.href), LINK_LIFE_MS);
  return { notes: [text("desk.downloaded", file)] };
}

/** A chosen file as an action's arguments. */
export async function upload(/** @type {File} */ file) {
  if (file.size > LARGEST_FILE_MB * 2 ** 20) throw new Error(text("desk.file_too_large", file));
  const dataUrl = await new Promise((resolve, reject) => {
    const reader = new FileReader();
    reader.onload = () => resolve(reader.result);
    reader.onerror = () => reject(new Error(text("desk.file_unreadable", file)));
    reader.readAsDataURL(file);
  });
  return { name: file.name, content: dataUrl.split(",")[1] ?? "" };
}
