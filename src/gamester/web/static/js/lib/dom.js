// The one renderer: `h` sketches elements, and `render` makes the page match while keeping nodes.
//
// Besides attributes and `on…` listeners, a sketch may have
//   key      its identity among its siblings (otherwise its tag, classes and turn)
//   travel   its identity anywhere under the root, so that it keeps its node from place to place
//   classes  {name: whether}
//   vars     CSS custom properties (the Content-Security-Policy forbids `style` attributes)
//   opaque   its children belong to someone else
//   mounted  called once, with the element, when it is in the page

const SVG = "http://www.w3.org/2000/svg";
const OWN_PROPS = new Set(["key", "classes", "vars", "opaque", "mounted", "value", "checked"]);

/** @type {WeakMap<Node, {sketch: Sketch, key: string}>} */
const drawn = new WeakMap();

/** @typedef {{travellers: Map<string, Element>, afterwards: (() => void)[]}} Pass */

/**
 * @param {string} tag such as `button.primary.wide`
 * @param {Record<string, any> | null} [props]
 * @param {Child[]} children
 * @returns {Sketch}
 */
export function h(tag, props, ...children) {
  return { tag, props: props ?? {}, children: flatten(children) };
}

/** @param {Element} root @param {Child[]} children */
export function render(root, ...children) {
  const focused = document.activeElement;
  /** @type {Pass} */
  const pass = { travellers: travellersIn(root), afterwards: [] };
  patchChildren(root, flatten(children), pass);
  if (focused instanceof HTMLElement && focused !== document.activeElement && focused.isConnected) {
    focused.focus({ preventScroll: true });
  }
  for (const task of pass.afterwards) task();
}

/** @param {Element} root */
export function travellersIn(root) {
  const found = [...root.querySelectorAll("[data-travel]")];
  return new Map(found.map((element) => [element.getAttribute("data-travel") ?? "", element]));
}

/** @param {Child[]} children @returns {(Sketch | string)[]} */
function flatten(children) {
  return children.flatMap((child) => {
    if (Array.isArray(child)) return flatten(child);
    if (typeof child === "number") return [String(child)];
    return child ? [child] : [];
  });
}

/** @param {Element} parent @param {(Sketch | string)[]} sketches @param {Pass} pass */
function patchChildren(parent, sketches, pass) {
  const old = [...parent.childNodes];
  const texts = old.filter((node) => node instanceof Text);
  const byKey = new Map(old.map((node) => [drawn.get(node)?.key, node]));
  /** @type {Map<string, number>} */
  const turns = new Map();

  const nodes = sketches.map((sketch) => {
    if (typeof sketch === "string") {
      const text = texts.shift() ?? new Text();
      if (text.data !== sketch) text.data = sketch;
      return text;
    }
    const { key: own = "", travel } = sketch.props;
    const name = `${sketch.tag} ${travel ?? own}`;
    turns.set(name, (turns.get(name) ?? 0) + 1);
    const key = `${name} ${turns.get(name)}`;
    const kept = travel ? pass.travellers.get(travel) : byKey.get(key);
    pass.travellers.delete(travel);
    const element = kept instanceof Element ? kept : create(sketch, parent, pass);
    patch(element, sketch, pass);
    drawn.set(element, { sketch, key });
    return element;
  });

  // Removing first means that the nodes which stay are seldom moved.
  const wanted = new Set(/** @type {Node[]} */ (nodes));
  for (const node of [...parent.childNodes]) if (!wanted.has(node)) node.remove();
  nodes.forEach((node, place) => {
    const there = parent.childNodes[place] ?? null;
    if (there !== node) parent.insertBefore(node, there);
  });
}

/** @param {Sketch} sketch @param {Element} parent @param {Pass} pass */
function create({ tag, props }, parent, pass) {
  const [name] = tag.split(".");
  const element =
    name === "svg" || parent.namespaceURI === SVG
      ? document.createElementNS(SVG, name)
      : document.createElement(name);
  if (props.mounted) pass.afterwards.push(() => props.mounted(element));
  return element;
}

/** @param {Element} element @param {Sketch} sketch @param {Pass} pass */
function patch(element, sketch, pass) {
  const before = drawn.get(element)?.sketch;
  if (before === sketch) return;
  const { props } = sketch;
  const old = before?.props ?? {};
  const control = /** @type {HTMLInputElement} */ (element);

  const classes = Object.keys(props.classes ?? {}).filter((name) => props.classes[name]);
  setAttribute(element, "class", [...sketch.tag.split(".").slice(1), ...classes].join(" ") || null);
  for (const name of Object.keys({ ...old, ...props })) {
    if (OWN_PROPS.has(name) || old[name] === props[name]) continue;
    if (name.startsWith("on")) Object.assign(element, { [name]: props[name] || null });
    else setAttribute(element, name === "travel" ? "data-travel" : name, props[name]);
  }
  for (const name of Object.keys({ ...old.vars, ...props.vars })) {
    control.style.setProperty(`--${name}`, props.vars?.[name] ?? null);
  }
  if (!props.opaque) patchChildren(element, sketch.children, pass);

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
