// Screens describe what they show; `patch` changes only what differs. Replacing a key under a finger would lose the tap.

/** @typedef {{ tag: string, props: Record<string, any>, children: (View | string)[] }} View */
/** @typedef {View | string | number | null | undefined | false} Leaf */
/** @typedef {Leaf | Child[]} Child */

const SVG_TAGS = ["svg", "polyline"];
/** @type {WeakMap<Node, Record<string, any>>} */
const applied = new WeakMap();

/**
 * `selector` is a tag with any classes, as "button.key". Text is only ever text.
 * @type {(selector: string, props?: Record<string, any> | null, ...children: Child[]) => View}
 */
export const h = (selector, props, ...children) => {
  const [tag, ...classes] = selector.split(".");
  return { tag, props: { class: classes.join(" ") || null, ...props }, children: flatten(children) };
};

/** What is absent keeps its place as empty text, so that its neighbours are not rebuilt. @type {(child: Child) => (View | string)[]} */
const flatten = (child) => {
  if (Array.isArray(child)) return child.flatMap(flatten);
  return [child && typeof child === "object" ? child : child || child === 0 ? String(child) : ""];
};

/** @type {(parent: Element, content: Child) => void} */
export const patch = (parent, content) => {
  const views = flatten(content);
  for (const [index, view] of views.entries()) {
    const old = parent.childNodes[index];
    const node = old?.nodeName.toLowerCase() === (typeof view === "string" ? "#text" : view.tag) ? old : create(view);
    if (typeof view !== "string") refresh(/** @type {Element} */ (node), view);
    else if (node.nodeValue !== view) node.nodeValue = view;
    if (!old) parent.append(node);
    else if (node !== old) old.replaceWith(node);
  }
  while (parent.childNodes.length > views.length) parent.lastChild?.remove();
};

/** @param {View | string} view */
const create = (view) => {
  if (typeof view === "string") return document.createTextNode(view);
  if (SVG_TAGS.includes(view.tag)) return document.createElementNS("http://www.w3.org/2000/svg", view.tag);
  return document.createElement(view.tag);
};

/** An element with a `fill` prop makes its own content, once. @type {(element: Element, view: View) => void} */
const refresh = (element, { props, children }) => {
  const old = applied.get(element);
  if (!props.fill) patch(element, children);
  else if (!old) props.fill(element);
  for (const name of Object.keys({ ...old, ...props })) {
    const value = props[name];
    if (name === "fill") continue;
    if (name.startsWith("on") || name === "value" || name === "checked") {
      if (Reflect.get(element, name) !== value) Reflect.set(element, name, value ?? null);
    } else if (value !== old?.[name]) {
      if (value == null || value === false) element.removeAttribute(name);
      else element.setAttribute(name, value === true ? "" : value);
    }
  }
  applied.set(element, props);
};
