// A game's rule page.

import { familyOf } from "../../families/index.js";
import { emblem } from "../art/emblem.js";
import { richText } from "../art/rich-text.js";
import { newTableDialog } from "../home/new-table.js";
import { h } from "../lib/dom.js";
import { say } from "../lib/i18n.js";
import { queryOf, ruleLabels } from "../lib/rule-choice.js";
import { button, toggle } from "../lib/widgets.js";
import { link, notice, printoutLink, rulesLink, show } from "./layout.js";
import { paragraphs, tag } from "./passages.js";
import { picture } from "./pictures.js";
import { createPoller } from "./polling.js";
import { RuleChooser } from "./rule-chooser.js";
import { oddsTable, readings } from "./tables.js";
import { workedDeal } from "./worked-deal.js";

const chooser = new RuleChooser(refresh);
const { game } = chooser;
const wideScreen = matchMedia("(min-width: 1000px)").matches;
let marked = true;
/** @type {(() => Child) | null} */
let dialog = null;
/** @type {{query?: string, tables?: OddsTable[], problem?: string}} */
let odds = {};

const pollOdds = createPoller(
  ({ finished, tables }) => {
    if (finished) odds.tables = tables;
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

function draw() {
  const { book } = chooser;
  const all = [
    { id: "summary", title: say("In brief"), body: inBrief(book) },
    { id: "rules", title: say("Rules"), body: rules(book) },
    { id: "deal", title: say("A worked deal"), body: workedDeal(book.worked) },
    { id: "readings", title: say("Readings and options"), body: readings(chooser) },
    { id: "odds", title: say("The odds"), body: oddsSection(book) },
    { id: "history", title: say("History"), body: book.history.map((each) => paragraphs(each)) },
    { id: "sources", title: say("Sources"), body: book.sources.map(source) },
  ];
  const sections = all.filter(({ body }) => body.length);
  show(
    game.title,
    hero(),
    notice(chooser.problem),
    h(
      "div.two-columns",
      null,
      h(
        "div.sidebar",
        null,
        h(
          "nav.contents",
          { "aria-label": say("Contents") },
          sections.map(({ id, title }) => h("a", { href: `#${id}` }, title)),
        ),
        h(
          "details.paper.choices",
          { open: wideScreen },
          h("summary", null, say("Change the rules")),
          chooser.fields(),
        ),
      ),
      h(
        "article.paper.text",
        null,
        sections.map(({ id, title, body }) =>
          h("section", { id, key: id }, h("h2", null, title), body),
        ),
      ),
    ),
    dialog?.(),
  );
}

function hero() {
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
      choice,
    );
    draw();
  };
  const here = `/rules/${game.name}`;
  const pad = `/pad${queryOf(chooser.book.formValues, { game: game.name })}`;
  return h(
    "div.hero",
    null,
    emblem(game),
    h("div", null, h("h1", null, game.title), h("p.line", null, game.line)),
    h(
      "div.actions",
      null,
      familyOf(game).hasLessons &&
        link("a.button.main", `/learn/${game.name}`, say("Learn by playing")),
      button(say("Play by these rules"), play, { "aria-haspopup": "dialog" }),
      rulesLink("a.button", `${here}/handout${chooser.query}`, say("Print a handout")),
      printoutLink(chooser),
      rulesLink("a.button", pad, say("Score pad")),
    ),
  );
}

/** @param {RuleBook} book */
function inBrief({ summary, formValues, caution }) {
  const accept = () => chooser.form.setOptions(caution?.changes ?? {});
  return [
    h("p.summary", null, richText(summary)),
    h(
      "ul.chosen",
      { "aria-live": "polite" },
      ruleLabels(formValues).map((term) => h("li", null, term)),
    ),
    summary &&
      Object.keys(formValues.options).length > 0 &&
      h(
        "p.about",
        null,
        say("The summary leaves out your house rules. All that follows includes them."),
      ),
    caution &&
      h("div.warning", null, h("p", null, richText(caution.text)), button(caution.offer, accept)),
  ];
}

/** @param {RuleBook} book */
function rules({ rules, common, standings }) {
  /** @param {RulePassage} passage */
  const rule = (passage) =>
    h(
      "li.rule",
      { classes: { "has-picture": passage.picture } },
      h("div", null, passage.title && h("h3", null, passage.title), paragraphs(passage, marked)),
      picture(game, passage.picture),
    );
  return [
    standings.length > 1 && legend(standings),
    h("ol.rules", null, [...rules, ...common].map(rule)),
  ];
}

/** @param {RuleBook["standings"]} standings */
function legend(standings) {
  /** @param {boolean} wanted */
  const mark = (wanted) => {
    marked = wanted;
    draw();
  };
  return h(
    "div.legend",
    null,
    toggle(say("Show where each rule comes from"), marked, mark),
    marked &&
      h(
        "dl",
        null,
        standings.map(({ standing, name, meaning }) =>
          h(
            "div",
            { "data-standing": standing },
            h("dt", null, standing === "stated" ? say("no mark") : tag(name)),
            h("dd", null, meaning),
          ),
        ),
      ),
  );
}

/** @param {RuleBook} book */
function oddsSection({ chances, questions, formValues }) {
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
    chances.map((each) => paragraphs(each)),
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

/** @param {RuleBook["sources"][number]} source */
const source = ({ citation, known, gives }) =>
  h("p.source", null, h("b", null, citation), " ", h("span", null, `${gives} ${known}`));

refresh();
