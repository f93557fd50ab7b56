// The tables of a rule page: the readings side by side, and the odds.

import { richText } from "../art/rich-text.js";
import { h } from "../lib/dom.js";
import { say } from "../lib/i18n.js";
import { inWords } from "../lib/rule-choice.js";
import { button } from "../lib/widgets.js";

/** @param {import("./rule-chooser.js").RuleChooser} chooser */
export function readings({ game, book, form }) {
  const { reading: current, options: houseRules } = book.formValues;
  const options = game.options.filter(({ name }) => name in game.readings[0].options);
  const columns = game.readings.map(({ title, options }) => ({ title, options }));
  if (options.some(({ name }) => name in houseRules))
    columns.push({ title: say("Your table"), options: book.settled });

  /** @param {OptionForm} option */
  function row(option) {
    const values = columns.map((each) => inWords(option, each.options[option.name]));
    return h(
      "tr",
      { role: "row", classes: { differs: new Set(values).size > 1 } },
      h(
        "th",
        { scope: "row", role: "rowheader" },
        option.label,
        h("span.about", null, option.about),
      ),
      values.map((value) => h("td", { role: "cell" }, value)),
    );
  }

  return [
    h(
      "ul.readings",
      null,
      game.readings.map(({ name, title, about }) =>
        h(
          "li",
          { key: name, classes: { current: name === current } },
          h("h3", null, title),
          h("p", null, about),
          game.readings.length > 1 &&
            button(
              name === current ? say("On this page") : say("Use this reading"),
              () => name !== current && form.chooseReading(name),
              { "aria-pressed": name === current },
            ),
        ),
      ),
    ),
    // The roles are spelt out because a phone lays the rows out as grids.
    options.length > 0 &&
      h(
        "table.side-by-side",
        { role: "table", vars: { across: columns.length > 3 ? 2 : columns.length } },
        columns.length > 1 && h("caption", null, say("Shaded rows are where they differ.")),
        h(
          "thead",
          null,
          h(
            "tr",
            { role: "row" },
            [say("Option"), ...columns.map(({ title }) => title)].map((title) =>
              h("th", { scope: "col", role: "columnheader" }, title),
            ),
          ),
        ),
        h("tbody", null, options.map(row)),
      ),
  ];
}

/** @param {OddsTable} table */
export function oddsTable({ title, columns, rows, notes }) {
  return h(
    "div.odds-table",
    { key: title, classes: { "full-width": columns.length > 4 } },
    h("h3", null, title),
    h(
      "div.scroll-x",
      { role: "group", tabindex: 0, "aria-label": title },
      h(
        "table",
        null,
        h(
          "thead",
          null,
          h(
            "tr",
            null,
            columns.map((column) => h("th", { scope: "col" }, column)),
          ),
        ),
        h(
          "tbody",
          null,
          rows.map(([name, ...figures]) =>
            h(
              "tr",
              null,
              h("th", { scope: "row" }, name),
              figures.map((figure) => h("td", null, figure)),
            ),
          ),
        ),
      ),
    ),
    h("p.about", null, richText(notes.join(" "))),
  );
}
