// Building the pages. Text only ever enters them as text nodes.

const SMALLEST_SCALE = 0.48;
const SCALE_STEP = 0.05;
const drawnAs = new WeakMap();

export const $ = (/** @type {string} */ id) => document.getElementById(id);

const flattened = (/** @type {any[]} */ items) => [].concat(...items);
const shown = (/** @type {any[]} */ children) => flattened(flattened(children)).filter((child) => child || child === 0);

/**
 * `h("button.chief", {onclick}, "Label")`. The properties are optional, and empty children left out.
 * @type {<S extends string>(selector: S, ...rest: any[]) => Made<S>}
 */
export function h(selector, ...rest) {
  const [tag, ...names] = selector.split(".");
  const properties = rest[0] && rest[0].constructor === Object ? rest.shift() : {};
  const made = Object.assign(document.createElement(tag || "div"), { className: names.filter(Boolean).join(" ") });
  made.append(...shown(rest));
  return Object.assign(made, properties);
}

/** @param {Element} parent @param {...Child} children */
export function put(parent, ...children) {
  parent.textContent = "";
  parent.append(...shown(children));
}

export const classes = (/** @type {Values} */ wanted) => Object.keys(wanted).filter((name) => wanted[name]).join(" ");

/** Leaves unchanged buttons in place, so that a finger on one is not lost in a redraw. */
export function fill(/** @type {Element} */ parent, /** @type {HTMLElement[]} */ nodes) {
  const wanted = nodes.filter(Boolean);
  const there = /** @type {HTMLElement[]} */ ([...parent.children]);
  there.slice(wanted.length).forEach((node) => node.remove());
  wanted.forEach((node, n) => {
    const markup = node.outerHTML;
    if (drawnAs.get(there[n]) === markup) {
      there[n].onclick = node.onclick;
      return;
    }
    drawnAs.set(node, markup);
    if (there[n]) there[n].replaceWith(node);
    else parent.append(node);
  });
}

const overflows = (/** @type {Element} */ box) => box.scrollWidth > box.clientWidth + 1 || box.scrollHeight > box.clientHeight + 1;

/** Text in a box that shrinks it until all of it shows. The box needs a size of its own.
 * @param {string} className @param {string} words */
export const fitted = (className, words) => h(`span.fitted.${className}`, h("span", words));

export function fitText(/** @type {HTMLElement} */ root) {
  for (const box of root.querySelectorAll(".fitted")) {
    const { style } = box.querySelector("span");
    style.fontSize = style.wordBreak = "";
    for (let scale = 1; scale > SMALLEST_SCALE && overflows(box); scale -= SCALE_STEP) {
      style.fontSize = `${scale - SCALE_STEP}em`;
    }
    if (overflows(box)) style.wordBreak = "break-all";
  }
}

export function onResize(/** @type {() => void} */ redraw) {
  addEventListener("resize", redraw);
  document.fonts.addEventListener("loadingdone", redraw);
  document.fonts.ready.then(redraw);
}
