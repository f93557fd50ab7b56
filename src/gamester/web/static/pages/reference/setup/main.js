// Setting up a deal: choose the rules and some cards, or paste a record, and open it as a replay.

import { h } from "../../../lib/dom.js";
import { send } from "../../../lib/http.js";
import { say } from "../../../lib/i18n.js";
import { page } from "../../../lib/page.js";
import { navigate, setAddress } from "../../../lib/platform.js";
import { toast } from "../../../lib/toast.js";
import { postRecord } from "../../../shared/records/record.js";
import { storeRecord } from "../../../shared/records/stored-records.js";
import { queryOf, ruleLabels } from "../../../shared/rules/rule-choice.js";
import { RulesForm } from "../../../shared/rules/rules-form.js";
import { button, field, fieldValue, form, mainButton, select } from "../../../ui/widgets.js";
import { notice, show } from "../layout.js";
import { ChosenCards } from "./chosen-cards.js";
import { cardPicker } from "./picker.js";

let setup = page.dealSetup;
let chosen = new ChosenCards(setup);
let currentId = "";
let linkProblem = page.problem;
let recordProblem = "";
let opening = false;

const rules = new RulesForm(setup.formValues, draw, async (choice) => {
  const query = queryOf(choice, { game: choice.game });
  setup = await send(`/ui/setup/piles${query}`);
  chosen = new ChosenCards(setup);
  linkProblem = "";
  setAddress(query);
});

/** @param {() => Promise<{text: string} | null>} makeRecord @param {(message: string) => void} report */
async function openAsReplay(makeRecord, report) {
  if (opening) return;
  [opening, recordProblem] = [true, ""];
  draw();
  try {
    const record = await makeRecord();
    if (record) return navigate(`/replay#record=${storeRecord(record.text)}`);
  } catch (error) {
    report(/** @type {Error} */ (error).message);
  }
  opening = false;
  draw();
}

const dealTheRest = () =>
  openAsReplay(async () => {
    const choice = await rules.read();
    return choice && send("/ui/setup/record", { body: { ...choice, piles: chosen } });
  }, toast);

/** @param {HTMLFormElement} formElement */
const openPasted = (formElement) =>
  openAsReplay(
    () => postRecord("random-rest", new Blob([fieldValue(formElement, "record")])),
    (message) => (recordProblem = message),
  );

function cardsPanel() {
  const current = setup.piles.find(({ id }) => id === currentId) ?? setup.piles[0];
  const clear = () => {
    chosen.clear();
    draw();
  };
  return h(
    "section.paper.deal-cards",
    { "aria-busy": !rules.isSynced },
    h("p.about", null, setup.advice),
    cardPicker(setup, chosen, current, {
      onPile({ id }) {
        currentId = id;
        draw();
      },
      onCard(name) {
        if (!chosen.toggle(name, current))
          toast(say("There is no room here. Take a card out, or choose another hand."));
        draw();
      },
    }),
    h(
      "div.actions",
      null,
      mainButton(say("Deal the rest at random"), dealTheRest, { "aria-disabled": opening }),
      button(say("Start afresh"), clear),
    ),
  );
}

function rulesPanel() {
  const games = page.games.map(({ name, title }) => ({ value: name, label: title }));
  const { game, players } = rules.choice;
  return h(
    "div.paper.deal-rules",
    null,
    h(
      "div.pair",
      null,
      field(
        say("Game"),
        select(games, game, (name) => rules.chooseGame(name, players)),
      ),
      rules.playersField(),
    ),
    h(
      "details",
      null,
      h("summary", null, say("Change the rules")),
      h("p.about", null, ruleLabels(setup.formValues).join(" · ")),
      rules.fields({ without: ["deals"] }),
    ),
    h(
      "details",
      null,
      h("summary", null, say("Or paste a record")),
      form(
        "form.stack",
        openPasted,
        field(
          say("Its text"),
          h("textarea", { name: "record", required: true, rows: 6, spellcheck: "false" }),
          say("If its last deal has no moves, the cards that it does not name are dealt at random."),
        ),
        recordProblem && h("p.refusal", { role: "alert" }, recordProblem),
        h("button.button", null, say("Open the text")),
      ),
    ),
  );
}

function draw() {
  show(
    h(
      "div.heading",
      null,
      h("h1", null, say("Set up a deal")),
      h("p.line", null, say("Put cards into hands. Then play any seat, or ask the expert.")),
    ),
    notice(linkProblem),
    h("div.two-columns", null, h("div.sidebar", null, rulesPanel()), cardsPanel()),
  );
}

// On coming back to this page.
addEventListener("pageshow", () => {
  opening = false;
  draw();
});
draw();
