// Building the pages. Text only ever enters them as text nodes.

const SMALLEST_SCALE = 0.48;
const SCALE_STEP = 0.05;

export const $ = (id) => document.getElementById(id);

/** Children that are false, null or empty are left out. */
export function element(tag, className, ...children) {
  const made = document.createElement(tag);
  made.className = className;
  made.append(...children.filter((child) => child || child === 0));
  return made;
}

export const classes = (wanted) => Object.keys(wanted).filter((name) => wanted[name]).join(" ");

/** Leaves unchanged buttons in place, so that a finger on one is not lost in a redraw. */
export function fill(parent, nodes) {
  const wanted = nodes.filter(Boolean);
  const shown = [...parent.children];
  shown.slice(wanted.length).forEach((node) => node.remove());
  wanted.forEach((node, n) => {
    const markup = node.outerHTML;
    if (shown[n]?.markup === markup) {
      shown[n].onclick = node.onclick;
      return;
    }
    node.markup = markup;
    if (shown[n]) shown[n].replaceWith(node);
    else parent.append(node);
  });
}

const overflows = (box) => box.scrollWidth > box.clientWidth + 1 || box.scrollHeight > box.clientHeight + 1;

/** Text in a box that shrinks it until all of it shows. The box needs a size of its own. */
export const fitted = (className, words) => element("span", `fitted ${className}`, element("span", "", words));

export function fitText(root) {
  for (const box of root.querySelectorAll(".fitted")) {
    const { style } = box.firstChild;
    style.fontSize = style.wordBreak = "";
    for (let scale = 1; scale > SMALLEST_SCALE && overflows(box); scale -= SCALE_STEP) {
      style.fontSize = `${scale - SCALE_STEP}em`;
    }
    if (overflows(box)) style.wordBreak = "break-all";
  }
}

export function onResize(redraw) {
  addEventListener("resize", redraw);
  document.fonts.addEventListener("loadingdone", redraw);
  document.fonts.ready.then(redraw);
}
