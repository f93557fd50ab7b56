// The upload screen: a record is chosen, dropped or pasted.

import { h, render } from "../../lib/dom.js";
import { say } from "../../lib/i18n.js";
import { page } from "../../lib/page.js";
import { href } from "../../lib/platform.js";
import { OpenedRecord } from "../../shared/records/record.js";
import { bar } from "../../ui/bar.js";
import { form, languageLink } from "../../ui/widgets.js";

const PLACEHOLDER = 'format = 1\ngame = "speculant"\nplayers = […]';

/** Resolves once a valid record is given. @param {HTMLElement} root @param {string} problem @returns {Promise<OpenedRecord>} */
export const askForRecord = (root, problem) =>
  new Promise((resolve) => {
    const listening = new AbortController();
    let busy = false;
    let hovering = false;

    /** @param {Blob | File | undefined} record */
    async function open(record) {
      if (!record || busy) return;
      [busy, problem] = [true, ""];
      draw();
      try {
        const opened = await OpenedRecord.open(record);
        listening.abort();
        resolve(opened);
      } catch (error) {
        problem =
          (record instanceof File ? `${record.name}: ` : "") + /** @type {Error} */ (error).message;
        busy = false;
        draw();
        root.querySelector(".notice")?.scrollIntoView({ block: "nearest" });
      }
    }

    /** @param {any} event */
    function chosen({ target }) {
      open(target.files[0]);
      target.value = ""; // so that the same file can be chosen again once it is fixed
    }

    /** @param {HTMLFormElement} formElement */
    const typed = (formElement) =>
      open(new Blob([String(new FormData(formElement).get("record"))]));

    const draw = () =>
      render(
        root,
        h(
          "div.replay-upload",
          null,
          bar(say("Replay and review"), "", languageLink()),
          h(
            "main",
            null,
            h(
              "div.paper.upload-panel",
              { "aria-busy": busy },
              h(
                "p.summary",
                null,
                say(
                  "Step through any match, from one player's side or with every card shown. The review finds the decisions that cost most, and parts luck from play.",
                ),
              ),
              problem && h("p.notice", { role: "alert" }, problem),
              h(
                "label.drop",
                { classes: { hovering } },
                h("input.visually-hidden", { type: "file", onchange: chosen }),
                h("span.button.main", null, say("Choose a record")),
                h(
                  "span.about",
                  null,
                  say("or drop it here: a .toml file of up to {most} MB", {
                    most: page.mostMegabytes ?? 0,
                  }),
                ),
              ),
              form(
                "form.stack",
                typed,
                h(
                  "label",
                  null,
                  h("span.label", null, say("Or paste its text")),
                  h("textarea", {
                    name: "record",
                    required: true,
                    rows: 6,
                    placeholder: PLACEHOLDER,
                    spellcheck: "false",
                    autocapitalize: "off",
                  }),
                ),
                h("button.button", null, say("Open the text")),
              ),
              h("p", null, h("a", { href: href("/setup") }, say("Or set up a deal of your own"))),
              h(
                "p.about",
                { role: "status" },
                busy
                  ? say("Reading the record…")
                  : say(
                      "A table offers its record when a match ends. This server stores nothing that you open here.",
                    ),
              ),
            ),
          ),
        ),
      );

    /** @param {string} kind @param {(event: any) => unknown} listener */
    const on = (kind, listener) => addEventListener(kind, listener, { signal: listening.signal });
    for (const kind of ["dragover", "dragleave", "drop"]) {
      on(kind, (event) => {
        if (!event.dataTransfer.types.includes("Files")) return;
        event.preventDefault();
        hovering = kind === "dragover";
        draw();
        if (kind === "drop") open(event.dataTransfer.files[0]);
      });
    }
    on("paste", ({ target, clipboardData }) => {
      const text = !(target instanceof HTMLTextAreaElement) && clipboardData.getData("text");
      open(clipboardData.files[0] ?? (text ? new Blob([text]) : undefined));
    });
    draw();
  });
