// Calling the desk's actions. A failure is thrown as an error whose message is for the host.
import { t } from "./ui.js";

const LARGEST_FILE_MB = 32;
const LINK_LIFE_MS = 60_000;

/** The key comes in the address once, and is kept so that a reload or a second tab works. */
export function takeKey() {
  if (location.hash.length > 1) localStorage.setItem("desk-key", location.hash.slice(1));
  history.replaceState(null, "", "/");
}

export const key = () => localStorage.getItem("desk-key") ?? "none";

function save(blob, name) {
  const link = Object.assign(document.createElement("a"), { href: URL.createObjectURL(blob), download: name });
  link.click();
  setTimeout(() => URL.revokeObjectURL(link.href), LINK_LIFE_MS);
}

/** Resolves to {result, notes}. An action that makes a file downloads it. */
export async function request(action, args = {}) {
  const options = { method: "POST", headers: { authorization: `Bearer ${key()}` }, body: JSON.stringify(args) };
  const response = await fetch(`/api/${action}`, options).catch(() => null);
  if (!response) throw new Error(t("no_answer"));
  if (!response.ok) throw new Error(t(response.status === 400 ? "bad_value" : "no_answer"));
  const name = response.headers.get("content-disposition")?.match(/filename="(.+)"/)?.[1];
  if (name) {
    save(await response.blob(), name);
    return { result: name, notes: [t("downloaded", { name })] };
  }
  const answer = await response.json();
  if (answer.error) throw Object.assign(new Error(answer.error), { notes: answer.notes });
  return answer;
}

export const ask = async (action, args) => (await request(action, args)).result;

/** A chosen file as an action's arguments. */
export async function upload(file) {
  if (file.size > LARGEST_FILE_MB * 2 ** 20) throw new Error(t("file_too_large", { name: file.name }));
  const dataUrl = await new Promise((resolve, reject) => {
    const reader = new FileReader();
    reader.onload = () => resolve(reader.result);
    reader.onerror = () => reject(new Error(t("file_unreadable", { name: file.name })));
    reader.readAsDataURL(file);
  });
  return { name: file.name, content: dataUrl.split(",")[1] ?? "" };
}
