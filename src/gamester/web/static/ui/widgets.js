// Small controls that every page shares.

import { icon } from "../art/icons.js";
import { h } from "../lib/dom.js";
import { say } from "../lib/i18n.js";
import { page } from "../lib/page.js";
import { href } from "../lib/platform.js";

export const MAX_NAME_LENGTH = 24;

/** A name or a code: never translated, and isolated if it runs right to left. @param {string | null} text */
export const verbatim = (text) => h("bdi", { translate: "no" }, text);

/** @param {Child} label @param {() => unknown} onclick @param {Record<string, any>} [props] */
export const button = (label, onclick, props) =>
  h("button.button", { type: "button", onclick, ...props }, label);

/** @param {Child} label @param {() => unknown} onclick @param {Record<string, any>} [props] */
export const mainButton = (label, onclick, props) =>
  h("button.button.main", { type: "button", onclick, ...props }, label);

/** One that looks like a link. @param {Child} label @param {() => unknown} onclick @param {Record<string, any>} [props] */
export const textButton = (label, onclick, props) =>
  h("button.text-button", { type: "button", onclick, ...props }, label);

/**
 * @param {Parameters<typeof icon>[0]} name
 * @param {string} label
 * @param {() => unknown} onclick
 * @param {Record<string, any>} [props]
 */
export const iconButton = (name, label, onclick, props) =>
  h(
    "button.icon-button",
    { type: "button", "aria-label": label, title: label, onclick, ...props },
    icon(name),
  );

/** @param {string} text */
export const visuallyHidden = (text) => h("span.visually-hidden", null, text);

/** @param {string} label @param {Child} control @param {string} [about] */
export const field = (label, control, about) =>
  h(
    "div.field",
    { key: label },
    h("label", null, h("span.label", null, label), control),
    about && h("p.about", null, about),
  );

/** @param {string} label @param {boolean} checked @param {(checked: boolean) => unknown} change */
export const toggle = (label, checked, change) =>
  h(
    "label.toggle",
    { key: label },
    h("input", {
      type: "checkbox",
      checked,
      onchange: (/** @type {any} */ event) => change(event.target.checked),
    }),
    h("span", null, label),
  );

/**
 * @template T
 * @param {{value: T, label: string}[]} choices
 * @param {T} chosen
 * @param {(value: T) => unknown} change
 */
export function select(choices, chosen, change) {
  const onchange = (/** @type {any} */ event) => change(choices[event.target.selectedIndex].value);
  return h(
    "select",
    { value: String(chosen), onchange },
    choices.map(({ value, label }) => h("option", { key: value, value: String(value) }, label)),
  );
}

/** @param {string} tag @param {(form: HTMLFormElement) => unknown} submit @param {Child[]} children */
export function form(tag, submit, ...children) {
  const onsubmit = (/** @type {any} */ event) => {
    event.preventDefault();
    submit(event.target);
  };
  return h(tag, { onsubmit }, children);
}

/** @param {HTMLFormElement} formElement @param {string} name */
export const fieldValue = (formElement, name) =>
  String(new FormData(formElement).get(name) ?? "").trim();

/** @param {string} initial what it holds at first @param {Record<string, any>} [props] */
export const nameInput = (initial, props) =>
  h("input", {
    name: "name",
    required: true,
    pattern: `\\s*\\S.{0,${MAX_NAME_LENGTH - 1}}\\s*`,
    title: say("Up to {most} characters", { most: MAX_NAME_LENGTH }),
    autocomplete: "nickname",
    mounted: (/** @type {HTMLInputElement} */ input) => (input.value = initial),
    ...props,
  });

/** @param {Child[]} heads an empty one is left out @param {Child} rows @param {string} [caption] */
export function dataTable(heads, rows, caption) {
  const cells = heads.map((head) => head && h("th", { scope: "col" }, head));
  return h(
    "table",
    null,
    caption && h("caption", null, caption),
    h("thead", null, h("tr", null, cells)),
    h("tbody", null, rows),
  );
}

/** A modal dialog. @param {string} title @param {() => void} close @param {Child[]} children */
export function dialog(title, close, ...children) {
  const closeDialog = (/** @type {any} */ event) => event.target.closest("dialog").close();
  return h(
    "dialog.dialog.paper",
    {
      key: title,
      "aria-label": title,
      onclose: close,
      onmousedown: (/** @type {Event} */ event) => {
        if (event.target === event.currentTarget) closeDialog(event);
      },
      mounted: (/** @type {HTMLDialogElement} */ dialog) => dialog.showModal(),
    },
    h(
      "header",
      null,
      h("h2", null, title),
      iconButton("close", say("Close"), close, { onclick: closeDialog }),
    ),
    h("div.dialog-body", { tabindex: 0, role: "group", "aria-label": title }, children),
    h("div.toast-slot", { opaque: true }),
  );
}

/**
 * A link to this page in the other language, which is then remembered.
 * @param {{search?: string, hash?: string}} [kept] of the present address
 */
export function languageLink({ search = "", hash = "" } = {}) {
  const [lang, label] = page.language === "ru" ? ["en", "English"] : ["ru", "Русский"];
  const query = new URLSearchParams(search);
  query.set("lang", lang);
  return h("a.language", { href: href(`?${query}${hash}`), lang, hreflang: lang }, label);
}
