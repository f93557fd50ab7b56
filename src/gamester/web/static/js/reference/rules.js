// A game's rule page.

import { emblem } from "../art/emblem.js";
import { prose } from "../art/prose.js";
import { newTableSheet } from "../home/new-table.js";
import { h } from "../lib/dom.js";
import { button, toggle } from "../lib/widgets.js";
import { say } from "../lib/i18n.js";
import { follower } from "./polling.js";
import { Chooser, queryOf, termsOf } from "./rule-chooser.js";
import { link, notice, show } from "./layout.js";
import { paragraphs, tag } from "./passages.js";
import { picture } from "./pictures.js";
import { oddsTable, readings } from "./tables.js";
import { workedDeal } from "./worked-deal.js";

const chooser = new Chooser(refresh);
const { game } = chooser;
const roomy = matchMedia("(min-width: 1000px)").matches;
let marked = true;
/** @type {(() => Child) | null} */
let sheet = null;
/** @type {{query?: string, tables?: OddsTable[], problem?: string}} */
let odds = {};

const followOdds = follower(
  ({ finished, tables }) => {
    if (finished) odds.tables = tables;
    draw();
  },
  (problem, retrying) => {
    if (!retrying) odds.problem = problem;
    draw();
  },
);

function askForOdds() {
  odds = { query: chooser.query };
  followOdds(`/ui/rules/${game.name}/odds${chooser.query}`);
  draw();
}

function refresh() {
  if (odds.query === chooser.query) draw();
  else askForOdds();
}

function draw() {
  const { book } = chooser;
  const all = [
    { id: "summary", title: say("In brief"), body: inBrief(book) },
    { id: "rules", title: say("Rules"), body: rules(book) },
    { id: "deal", title: say("A worked deal"), body: workedDeal(book.worked) },
    { id: "readings", title: say("Readings and options"), body: readings(chooser) },
    { id: "odds", title: say("The odds"), body: theOdds(book) },
    { id: "history", title: say("History"), body: book.history.map((each) => paragraphs(each)) },
    { id: "sources", title: say("Sources"), body: book.sources.map(source) },
  ];
  const sections = all.filter(({ body }) => body.length);
  show(
    game.title,
    hero(),
    notice(chooser.problem),
    h(
      "div.spread",
      null,
      h(
        "div.margin",
        null,
        h(
          "nav.contents",
          { "aria-label": say("Contents") },
          sections.map(({ id, title }) => h("a", { href: `#${id}` }, title)),
        ),
        h(
          "details.paper.choices",
          { open: roomy },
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
    sheet?.(),
  );
}

function hero() {
  const play = () => {
    sheet = newTableSheet(
      game,
      draw,
      () => {
        sheet = null;
        draw();
      },
      chooser.book.wishes,
    );
    draw();
  };
  const here = `/rules/${game.name}`;
  return h(
    "div.hero",
    null,
    emblem(game),
    h("div", null, h("h1", null, game.title), h("p.line", null, game.line)),
    h(
      "div.doors",
      null,
      game.family !== "other" &&
        link("a.button.main", `/learn/${game.name}`, say("Learn by playing")),
      button(say("Play by these rules"), play, { "aria-haspopup": "dialog" }),
      link("a.button", `${here}/handout${chooser.query}`, say("Print a handout")),
      chooser.book.lanes.length > 0 &&
        link("a.button", `${here}/track${chooser.query}`, say("Print a track")),
    ),
  );
}

/** @param {RuleBook} book */
function inBrief({ summary, wishes, caution }) {
  const accept = () => chooser.change({ options: { ...wishes.options, ...caution?.changes } });
  return [
    h("p.summary", null, prose(summary)),
    h(
      "ul.chosen",
      { "aria-live": "polite" },
      termsOf(wishes).map((term) => h("li", null, term)),
    ),
    summary &&
      Object.keys(wishes.options).length > 0 &&
      h(
        "p.about",
        null,
        say("The summary leaves out your house rules. All that follows includes them."),
      ),
    caution &&
      h("div.warning", null, h("p", null, prose(caution.text)), button(caution.offer, accept)),
  ];
}

/** @param {RuleBook} book */
function rules({ rules, common, standings }) {
  /** @param {RulePassage} passage */
  const rule = (passage) =>
    h(
      "li.rule",
      null,
      h("div", null, passage.title && h("h3", null, passage.title), paragraphs(passage, marked)),
      picture(passage.picture),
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
function theOdds({ chances, questions, wishes }) {
  const waiting = odds.problem
    ? h(
        "div.warning",
        { role: "alert" },
        h("p", null, odds.problem),
        button(say("Try again"), askForOdds),
      )
    : h(
        "p.waiting",
        { role: "status" },
        h("progress", { "aria-hidden": true }),
        say("Working out the odds…"),
      );
  const { deals: _, peeking: __, ...options } = wishes.options;
  return [
    chances.map((each) => paragraphs(each)),
    odds.tables ? h("div.odds", null, odds.tables.map(oddsTable)) : waiting,
    h(
      "ul.points.further",
      null,
      questions.map(({ name, title }) =>
        h("li", null, link("a", `/study?question=${name}`, title)),
      ),
      h(
        "li",
        null,
        link(
          "a",
          `/study${queryOf({ ...wishes, options }, { game: game.name })}`,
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
