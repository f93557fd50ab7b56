// A game's rule page: the controls and drawings that go into its text.

import { emblem } from "../../../families/emblem.js";
import { h } from "../../../lib/dom.js";
import { say } from "../../../lib/i18n.js";
import { newTableDialog } from "../../../shared/new-table/new-table.js";
import { queryOf } from "../../../shared/rules/rule-choice.js";
import { button, toggle } from "../../../ui/widgets.js";
import { childrenOf } from "../html.js";
import { link, notice, printoutLink, rulesLink, show } from "../layout.js";
import { pictureSlots } from "../pictures.js";
import { createPoller } from "../polling.js";
import { RuleChooser } from "../rule-chooser.js";
import { oddsTable } from "./tables.js";

const chooser = new RuleChooser(refresh);
const { game } = chooser;
const wideScreen = matchMedia("(min-width: 1000px)").matches;
let marked = true;
/** @type {(() => Child) | null} */
let dialog = null;
/** @type {{query?: string, tables?: OddsTable[], problem?: string}} */
let odds = {};

const pollOdds = createPoller(
  ({ tables }) => {
    if (tables.length) odds.tables = tables;
    draw();
  },
  (problem, retrying) => {
    if (!retrying) odds.problem = problem;
    draw();
  },
);

function loadOdds() {
  odds = { query: chooser.query };
  pollOdds(`/ui/rules/${game.name}/odds${chooser.query}`);
  draw();
}

function refresh() {
  if (odds.query === chooser.query) draw();
  else loadOdds();
}

/** @type {import("../html.js").Slots} */
const slots = {
  ...pictureSlots(game),
  emblem: () => emblem(game),
  actions,
  notice: () => notice(chooser.problem),
  form: () =>
    h(
      "details.paper.choices",
      { open: wideScreen },
      h("summary", null, say("Change the rules")),
      chooser.fields(),
    ),
  caution() {
    const { caution } = chooser.book;
    return caution && button(caution.offer, () => chooser.form.setOptions(caution.changes));
  },
  marks: () =>
    toggle(say("Show where each rule comes from"), marked, (wanted) => {
      marked = wanted;
      draw();
    }),
  legend: (list) => marked && list,
  clause: (clause) => (marked ? clause : clause.children[0]),
  reading(_, { name = "" }) {
    const isCurrent = name === chooser.book.formValues.reading;
    return button(
      isCurrent ? say("On this page") : say("Use this reading"),
      () => isCurrent || chooser.form.chooseReading(name),
      { "aria-pressed": isCurrent },
    );
  },
  setup() {
    const address = `/setup${queryOf(chooser.book.formValues, { game: game.name })}`;
    return h("p", null, rulesLink("a", address, say("Set up a deal of your own")));
  },
  odds: () => oddsSection(chooser.book),
};

function draw() {
  show(childrenOf(chooser.text, slots), dialog?.());
}

function actions() {
  const play = async () => {
    const choice = await chooser.form.read();
    if (!choice || dialog) return;
    dialog = newTableDialog(
      game,
      draw,
      () => {
        dialog = null;
        draw();
      },
      { ...choice, players: chooser.playersWereChosen ? choice.players : game.solo },
    );
    draw();
  };
  const here = `/rules/${game.name}`;
  const pad = `/pad${queryOf(chooser.book.formValues, { game: game.name })}`;
  return h(
    "div.actions",
    null,
    game.hasLesson && link("a.button.main", `/learn/${game.name}`, say("Learn by playing")),
    button(say("Play by these rules"), play, { "aria-haspopup": "dialog" }),
    rulesLink("a.button", `${here}/handout${chooser.query}`, say("Print a handout")),
    printoutLink(chooser),
    rulesLink("a.button", pad, say("Score pad")),
  );
}

/** @param {RuleBook} book */
function oddsSection({ questions, formValues }) {
  const waiting = odds.problem
    ? h(
        "div.warning",
        { role: "alert" },
        h("p", null, odds.problem),
        button(say("Try again"), loadOdds),
      )
    : h(
        "p.waiting",
        { role: "status" },
        h("progress", { "aria-hidden": true }),
        say("Working out the odds…"),
      );
  const { deals: _, peeking: __, ...options } = formValues.options;
  return [
    odds.tables ? h("div.odds", null, odds.tables.map(oddsTable)) : waiting,
    h(
      "ul.points.more-links",
      null,
      questions.map(({ name, title }) =>
        h("li", null, link("a", `/study?question=${name}`, title)),
      ),
      h(
        "li",
        null,
        rulesLink(
          "a",
          `/study${queryOf({ ...formValues, options }, { game: game.name })}`,
          say("Let bots try these rules in the study"),
        ),
      ),
    ),
  ];
}

refresh();
