// The study: four questions and one's own, each answered with a chart and a sentence.

import { emblem } from "../art/emblem.js";
import { prose } from "../art/prose.js";
import { h } from "../lib/dom.js";
import { send } from "../lib/http.js";
import { gameCalled, page } from "../lib/page.js";
import { toast } from "../lib/toast.js";
import { button, field } from "../lib/widgets.js";
import { say } from "../lib/i18n.js";
import { follower } from "./polling.js";
import { barChart } from "./chart.js";
import { termsOf } from "./rule-chooser.js";
import { link, notice, show } from "./layout.js";
import { addressOf, studyForm, usualStudy } from "./study-form.js";

const { questions, question, own, version } = page.study;
const asked = questions.find(({ name }) => name === question);
const address = own ? addressOf(own) : `/study?question=${question}`;
const title = own ? [gameCalled(own.game).title, ...termsOf(own)].join(" · ") : asked?.title;

let draft = own ?? usualStudy(gameCalled(asked?.game ?? ""));
let refusal = "";
/** @type {StudyFindings} */
let found = { finished: false, done: 0, planned: 0, answer: null };
let hitch = { problem: "", retrying: false };

const follow = follower(
  (findings) => {
    found = findings;
    hitch.problem = "";
    draw();
  },
  (problem, retrying) => {
    hitch = { problem, retrying };
    draw();
  },
);
const ask = () => follow(`/ui${address}`);

function draw() {
  /** @param {OwnStudy} changed */
  const redraft = (changed) => {
    [draft, refusal] = [changed, ""];
    draw();
  };
  show(
    title ?? say("The study"),
    h(
      "div.heading",
      null,
      h("h1", null, say("The study")),
      h(
        "p.line",
        null,
        say(
          "Put a question to the cards. The answers are worked out here, by the same rules that you play by.",
        ),
      ),
    ),
    notice(page.problem),
    h(
      "div.spread",
      null,
      h(
        "nav.margin.questions",
        { "aria-label": say("Questions") },
        questions.map(({ name, game, title }) =>
          link(
            "a",
            `/study?question=${name}#answer`,
            [emblem(gameCalled(game)), h("span", null, title)],
            { "aria-current": name === question ? "page" : null },
          ),
        ),
        h("a.button", { href: "#own" }, say("Ask your own")),
      ),
      h(
        "div.desk",
        null,
        title && h("article.paper.text", { id: "answer" }, h("h2", null, title), answer()),
        h(
          "section.paper.text",
          { id: "own" },
          h("h2", null, say("Ask your own")),
          studyForm(draft, redraft, run, refusal),
        ),
      ),
    ),
  );
}

/** A study that would be refused is refused here, while the form still holds it. */
async function run() {
  const wanted = addressOf(draft);
  try {
    await send(`/ui/study/check${wanted.slice(wanted.indexOf("?"))}`);
    location.assign(`${page.prefix}${wanted}#answer`);
  } catch (error) {
    refusal = /** @type {Error} */ (error).message;
    draw();
  }
}

function answer() {
  const { finished, answer } = found;
  return [
    h(
      "div.finding",
      { role: "status" },
      finished &&
        answer && [
          h("p.verdict", null, answer.verdict),
          h("p.summary", null, prose(answer.sentence)),
        ],
    ),
    !finished && progress(),
    // The notes speak of the whole sample.
    answer?.charts.map((chart) => barChart(finished ? chart : { ...chart, note: "" })),
    finished && answer && passingOn(answer.commands),
  ];
}

function progress() {
  const { done, planned } = found;
  if (hitch.problem && !hitch.retrying) {
    return h(
      "div.warning",
      { role: "alert" },
      h("p", null, hitch.problem),
      button(say("Try again"), ask),
    );
  }
  const counts = {
    done: done.toLocaleString(page.language),
    planned: planned.toLocaleString(page.language),
  };
  const news = planned
    ? say("Deals played: {done} of {planned}", counts)
    : say("Working out the odds…");
  return h(
    "label.waiting",
    null,
    h("progress", planned ? { key: "known", max: planned, value: done } : null),
    hitch.problem ? say("Others are using the study. Yours will go on in a moment.") : news,
  );
}

/** @param {string[]} commands */
function passingOn(commands) {
  const url = location.origin + page.prefix + address;
  const copy = () =>
    navigator.clipboard.writeText(url).then(() => toast(say("The link is copied.")));
  return [
    h(
      "div.passing-on",
      null,
      field(
        say("A link to this answer"),
        h("input", {
          readonly: true,
          value: url,
          onfocus: (/** @type {any} */ event) => event.target.select(),
        }),
      ),
      // There is no clipboard on plain HTTP.
      navigator.clipboard && button(say("Copy"), copy),
    ),
    h(
      "p.about",
      null,
      say("It gives the same figures every time in Gamester {version}.", { version }),
    ),
    h(
      "details",
      null,
      h("summary", null, say("Repeat it from a command line")),
      h(
        "ul.commands",
        null,
        commands.map((command) => h("li", null, h("code", null, command))),
      ),
    ),
  ];
}

draw();
if (title) ask();
