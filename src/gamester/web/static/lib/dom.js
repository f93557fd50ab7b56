// The renderer: `h` builds virtual nodes, and `render` patches the DOM to match, reusing elements.
//
// Besides attributes and `on…` listeners, a vnode's props may have
//   key        its identity among its siblings (by default its tag, classes and position)
//   globalKey  its identity under the whole root, so that it keeps its element in a new parent
//   classes    {name: boolean}
//   vars       CSS custom properties (the Content-Security-Policy forbids `style` attributes)
//   opaque     the renderer leaves its children alone
//   mounted    called once, with the element, when it is in the page

import { noteControls } from "./taps.js";

const SVG = "http://www.w3.org/2000/svg";
const OWN_PROPS = new Set(["key", "classes", "vars", "opaque", "mounted", "value", "checked"]);
// A record or an old table may have a name with a stack of accents, which would cover other lines.
const STACK = /([\p{Mn}\p{Me}])(?:\p{Cf}*[\p{Mn}\p{Me}]){4,}/gu;

/** @type {WeakMap<Node, {vnode: VNode, key: string}>} */
const rendered = new WeakMap();

/** @typedef {{globals: Map<string, Element>, onMounted: (() => void)[]}} RenderPass */

/**
 * @param {string} tag such as `button.primary.wide`
 * @param {Record<string, any> | null} [props]
 * @param {Child[]} children
 * @returns {VNode}
 */
export function h(tag, props, ...children) {
  return { tag, props: props ?? {}, children: flatten(children) };
}

/** @param {Element} root @param {Child[]} children */
export function render(root, ...children) {
  noteControls();
  const focused = document.activeElement;
  /** @type {RenderPass} */
  const pass = { globals: globallyKeyedIn(root), onMounted: [] };
  patchChildren(root, flatten(children), pass);
  if (focused instanceof HTMLElement && focused !== document.activeElement && focused.isConnected) {
    focused.focus({ preventScroll: true });
  }
  for (const task of pass.onMounted) task();
}

/** @param {Element} root */
export function globallyKeyedIn(root) {
  const found = [...root.querySelectorAll("[data-global-key]")];
  return new Map(found.map((element) => [element.getAttribute("data-global-key") ?? "", element]));
}

/** @param {Child[]} children @returns {(VNode | string)[]} */
function flatten(children) {
  return children.flatMap((child) => {
    if (Array.isArray(child)) return flatten(child);
    if (typeof child === "number") return [String(child)];
    return child ? [child] : [];
  });
}

/** @param {Element} parent @param {(VNode | string)[]} vnodes @param {RenderPass} pass */
function patchChildren(parent, vnodes, pass) {
  const old = [...parent.childNodes];
  const texts = old.filter((node) => node instanceof Text);
  const byKey = new Map(old.map((node) => [rendered.get(node)?.key, node]));
  /** @type {Map<string, number>} */
  const seen = new Map();

  const nodes = vnodes.map((vnode) => {
    if (typeof vnode === "string") {
      const text = texts.shift() ?? new Text();
      const shown = vnode.replace(STACK, "$1");
      if (text.data !== shown) text.data = shown;
      return text;
    }
    const { key: ownKey = "", globalKey } = vnode.props;
    const name = `${vnode.tag} ${globalKey ?? ownKey}`;
    seen.set(name, (seen.get(name) ?? 0) + 1);
    const key = `${name} ${seen.get(name)}`;
    const kept = globalKey ? pass.globals.get(globalKey) : byKey.get(key);
    pass.globals.delete(globalKey);
    const element = kept instanceof Element ? kept : create(vnode, parent, pass);
    patch(element, vnode, pass);
    rendered.set(element, { vnode, key });
    return element;
  });

  // Removing first means that the nodes which stay are seldom moved.
  const wanted = new Set(/** @type {Node[]} */ (nodes));
  for (const node of [...parent.childNodes]) if (!wanted.has(node)) node.remove();
  nodes.forEach((node, index) => {
    const current = parent.childNodes[index] ?? null;
    if (current !== node) parent.insertBefore(node, current);
  });
}

/** @param {VNode} vnode @param {Element} parent @param {RenderPass} pass */
function create({ tag, props }, parent, pass) {
  const [name] = tag.split(".");
  const element =
    name === "svg" || parent.namespaceURI === SVG
      ? document.createElementNS(SVG, name)
      : document.createElement(name);
  if (props.mounted) pass.onMounted.push(() => props.mounted(element));
  return element;
}

/** @param {Element} element @param {VNode} vnode @param {RenderPass} pass */
function patch(element, vnode, pass) {
  const before = rendered.get(element)?.vnode;
  if (before === vnode) return;
  const { props } = vnode;
  const old = before?.props ?? {};
  const control = /** @type {HTMLInputElement} */ (element);

  const classes = Object.keys(props.classes ?? {}).filter((name) => props.classes[name]);
  setAttribute(element, "class", [...vnode.tag.split(".").slice(1), ...classes].join(" ") || null);
  for (const name of Object.keys({ ...old, ...props })) {
    if (OWN_PROPS.has(name) || old[name] === props[name]) continue;
    if (name.startsWith("on")) Object.assign(element, { [name]: props[name] || null });
    else setAttribute(element, name === "globalKey" ? "data-global-key" : name, props[name]);
  }
  for (const name of Object.keys({ ...old.vars, ...props.vars })) {
    control.style.setProperty(`--${name}`, props.vars?.[name] ?? null);
  }
  if (!props.opaque) patchChildren(element, vnode.children, pass);

  if ("checked" in props) control.checked = props.checked;
  const beingTyped = element === document.activeElement && old.value === props.value;
  if ("value" in props && !beingTyped && control.value !== String(props.value)) {
    control.value = props.value;
  }
}

/** @param {Element} element @param {string} name @param {unknown} value */
function setAttribute(element, name, value) {
  const spelledOut = name.startsWith("aria-");
  if (value == null || (value === false && !spelledOut)) element.removeAttribute(name);
  else {
    const text = value === true && !spelledOut ? "" : String(value);
    if (element.getAttribute(name) !== text) element.setAttribute(name, text);
  }
}
