// The study page: preset and custom questions, each answered with a chart and a sentence.

import { emblem } from "../../../families/emblem.js";
import { h } from "../../../lib/dom.js";
import { say } from "../../../lib/i18n.js";
import { gameByName, page } from "../../../lib/page.js";
import { guestUrl } from "../../../lib/platform.js";
import { toast } from "../../../lib/toast.js";
import { ruleLabels } from "../../../shared/rules/rule-choice.js";
import { richText } from "../../../ui/rich-text.js";
import { localLinkNote } from "../../../ui/local-link-note.js";
import { button, field } from "../../../ui/widgets.js";
import { link, notice, show } from "../layout.js";
import { createPoller } from "../polling.js";
import { barChart } from "./chart.js";
import { defaultStudy, studyForm, studyUrl } from "./study-form.js";

const { questions, question, own, version } = page.study;
const asked = questions.find(({ name }) => name === question);
const address = own ? studyUrl(own) : `/study?question=${question}`;
const title = own ? [gameByName(own.game).title, ...ruleLabels(own)].join(" · ") : asked?.title;

const ownForm = studyForm(own ?? defaultStudy(gameByName(asked?.game ?? "")), draw);
/** @type {StudyFindings} */
let found = { finished: false, done: 0, planned: 0, answer: null };
let failure = { problem: "", retrying: false };

const poll = createPoller(
  (findings) => {
    found = findings;
    failure.problem = "";
    draw();
  },
  (problem, retrying) => {
    failure = { problem, retrying };
    draw();
  },
);
const load = () => poll(`/ui${address}`);

function draw() {
  if (title) document.title = `${title} · Gamester`;
  show(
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
      "div.two-columns",
      null,
      h(
        "nav.sidebar.questions",
        { "aria-label": say("Questions") },
        questions.map(({ name, game, title }) =>
          link(
            "a",
            `/study?question=${name}#answer`,
            [emblem(gameByName(game)), h("span", null, title)],
            { "aria-current": name === question ? "page" : null },
          ),
        ),
        h("a.button", { href: "#own" }, say("Ask your own")),
      ),
      h(
        "div.study-main",
        null,
        title && h("article.paper.text", { id: "answer" }, h("h2", null, title), answer()),
        h(
          "section.paper.text",
          { id: "own" },
          h("h2", null, say("Ask your own")),
          ownForm(),
        ),
      ),
    ),
  );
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
          h("p.summary", null, richText(answer.sentence)),
        ],
    ),
    !finished && progress(),
    // A chart's note describes the whole sample, so it waits for the end.
    answer?.charts.map((chart) => barChart(finished ? chart : { ...chart, note: "" })),
    finished && answer && shareLinks(answer.commands),
  ];
}

function progress() {
  const { done, planned } = found;
  if (failure.problem && !failure.retrying) {
    return h(
      "div.warning",
      { role: "alert" },
      h("p", null, failure.problem),
      button(say("Try again"), load),
    );
  }
  const counts = {
    done: done.toLocaleString(page.language),
    planned: planned.toLocaleString(page.language),
  };
  const label = planned
    ? say("Deals played: {done} of {planned}", counts)
    : say("Working out the odds…");
  return h(
    "label.waiting",
    null,
    h("progress", planned ? { key: "known", max: planned, value: done } : null),
    failure.problem ? say("Others are using the study. Yours will go on in a moment.") : label,
  );
}

/** @param {string[]} commands */
function shareLinks(commands) {
  const url = guestUrl(address);
  const copy = () =>
    navigator.clipboard.writeText(url).then(() => toast(say("The link is copied.")));
  return [
    h(
      "div.share",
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
    localLinkNote(url),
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
if (title) load();
addEventListener("guestaddress", draw);
