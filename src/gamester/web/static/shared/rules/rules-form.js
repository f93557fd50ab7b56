// The one form for a game's reading, length and house rules.
//
// It keeps what was typed, whatever the server answers and however late. A button that uses the
// rules awaits `read()`, and so gets all that the form shows, or nothing. A change that cannot be
// sent is sent again until it is.

import { familyOf } from "../../families/index.js";
import { h } from "../../lib/dom.js";
import { isPassing, randomId, send } from "../../lib/http.js";
import { plural, say } from "../../lib/i18n.js";
import { gameByName } from "../../lib/page.js";
import { toast } from "../../lib/toast.js";
import { button, field, select } from "../../ui/widgets.js";
import { optionField, rangeError, readEntry } from "./option-field.js";
import { changedRules, playersWithin, queryOf, readingOf } from "./rule-choice.js";

const TYPING_PAUSE_MS = 400;
const RETRY_MS = 1500;

export const botKinds = () => [
  { value: "casual", label: say("Casual") },
  { value: "expert", label: say("Expert") },
  { value: "random", label: say("Random") },
];

/** @param {string} pace @param {(pace: string) => unknown} change */
export function paceField(pace, change) {
  const paces = [
    { value: "relaxed", label: say("Relaxed") },
    { value: "brisk", label: say("Brisk") },
  ];
  if (pace === "instant") paces.push({ value: pace, label: say("No pauses") });
  return field(say("Pace"), select(paces, pace, change));
}

export class RulesForm {
  /** @type {Omit<RuleChoice, "options">} */
  #chosen;
  /** The fields that have been changed. @type {Record<string, OptionEntry>} */
  #entries;
  /** The entries that were unusual when they were made. Another reading may have one as its own. @type {Set<string>} */
  #houseRules;
  /** The server's last answer. @type {{refused: Record<string, string>, settled?: RuleChoice["options"]}} */
  #checked = { refused: {} };
  #edits = 0;
  #syncedEdits = 0;
  /** @type {Promise<void> | undefined} */
  #syncing;
  #timer = 0;
  #failure = "";
  #readingChanged = false;
  /** @type {HTMLElement | undefined} */
  #element;
  /** So that a new form is given a new element. */
  #id = randomId();
  #redraw;
  #apply;

  /**
   * @param {RuleChoice} initial
   * @param {() => void} redraw
   * @param {(choice: RuleChoice) => Promise<unknown>} [apply] is given each change, less any field
   *   in error, one call at a time. What it throws is shown.
   */
  constructor({ options, ...chosen }, redraw, apply) {
    this.#chosen = chosen;
    this.#entries = { ...options };
    this.#houseRules = new Set(Object.keys(options));
    this.#redraw = redraw;
    this.#apply = apply;
  }

  get game() {
    return gameByName(this.#chosen.game);
  }

  get #reading() {
    return readingOf(this.game, this.#chosen.reading);
  }

  get isShown() {
    return Boolean(this.#element?.isConnected);
  }

  /** Whether the last change has been checked and applied. */
  get isSynced() {
    return this.#syncedEdits === this.#edits;
  }

  get hasErrors() {
    return this.game.options.some((option) => this.#errorOf(option));
  }

  /** The rules as they stand, without numbers that cannot be read. @returns {RuleChoice} */
  get choice() {
    const options = this.game.options
      .filter(({ name }) => this.#isChanged(name))
      .map((option) => [option.name, readEntry(option, this.#entries[option.name])])
      .filter(([, value]) => value !== null);
    return { ...this.#chosen, options: Object.fromEntries(options) };
  }

  /** Resolves to the whole form, or else shows what is wrong and resolves to null. */
  async read() {
    const wasOutOfSight = this.#failure && !this.isShown; // the page has been showing other rules
    await this.#sync();
    if (this.#failure) toast(this.#failure);
    else if (wasOutOfSight) toast(say("Your change to the rules has only now arrived. Look at them, and try again."));
    else if (this.hasErrors) this.showError();
    else return this.choice;
    return null;
  }

  /** Brings the first field in error into view. */
  showError() {
    const invalid = this.#element?.querySelector(".invalid");
    if (!invalid) return;
    for (const details of document.querySelectorAll("details")) {
      if (details.contains(invalid)) details.open = true;
    }
    const input =
      invalid.querySelector("[aria-invalid=true]") ?? invalid.querySelector("input, select");
    /** @type {HTMLElement} */ (input).focus({ preventScroll: true });
    invalid.scrollIntoView({ block: "center" });
  }

  /** Another game starts from its usual rules. @param {string} name @param {number} wanted players */
  chooseGame(name, wanted) {
    const game = gameByName(name);
    const players = playersWithin(game, wanted);
    this.change({ game: name, reading: game.readings[0].name, players, options: {} });
  }

  /** House rules outlast a change of reading. @param {string} reading */
  async chooseReading(reading) {
    const kept = Object.entries(this.#entries).filter(([name]) => this.#houseRules.has(name));
    this.#entries = Object.fromEntries(kept);
    this.#readingChanged = true;
    this.change({ reading });
    await this.#sync();
    this.showError(); // of a house rule that this reading cannot have
  }

  /** @param {Partial<RuleChoice>} changed `options` replaces all the house rules */
  change({ options, ...chosen }) {
    Object.assign(this.#chosen, chosen);
    if (options) {
      this.#entries = { ...options };
      this.#houseRules = new Set(Object.keys(options));
      this.#checked = { refused: {} };
      this.#readingChanged = false;
    }
    this.#edited(0);
  }

  /** @param {Record<string, OptionEntry>} entries @param {boolean} [typing] */
  setOptions(entries, typing = false) {
    Object.assign(this.#entries, entries);
    for (const name of Object.keys(entries)) {
      delete this.#checked.refused[name];
      this.#houseRules[this.#isChanged(name) ? "add" : "delete"](name);
    }
    this.#edited(typing ? TYPING_PAUSE_MS : 0);
  }

  /** @param {number} delay */
  #edited(delay) {
    this.#edits++;
    clearTimeout(this.#timer);
    if (delay) this.#timer = setTimeout(() => this.#sync(), delay);
    else this.#sync();
    this.#redraw();
  }

  /** Checks and applies any change now. */
  #sync() {
    clearTimeout(this.#timer);
    if (!this.isSynced) this.#syncing ??= this.#sendEdits();
    return this.#syncing;
  }

  async #sendEdits() {
    for (let failed = false; !this.isSynced && !failed; ) {
      const [edits, choice] = [this.#edits, this.choice];
      try {
        const query = queryOf(choice, { party: choice.party ? "true" : "" });
        const checked = await send(`/ui/rules/${choice.game}/check${query}`);
        if (edits !== this.#edits) continue;
        this.#checked = checked;
        for (const name of Object.keys(checked.refused)) delete choice.options[name];
        this.#redraw();
        await this.#apply?.(choice);
        this.#syncedEdits = edits;
        this.#failure = "";
      } catch (error) {
        failed = true;
        this.#failure = /** @type {Error} */ (error).message;
        if (isPassing(error) && (this.#apply || this.isShown)) {
          clearTimeout(this.#timer);
          this.#timer = setTimeout(() => this.#sync(), RETRY_MS);
        }
      }
      this.#redraw();
    }
    this.#syncing = undefined;
  }

  /** Empty where the value, unless one is typed, follows from the others. @param {string} name */
  #usualEntry(name) {
    const shortened = this.#chosen.party && this.game.shortened.includes(name);
    return shortened ? "" : (this.#reading.options[name] ?? "");
  }

  /** An empty field stands for its usual value. @param {string} name */
  #isChanged(name) {
    const text = String(this.#entries[name] ?? "").trim();
    return text !== "" && text !== String(this.#usualEntry(name));
  }

  /** @param {OptionForm} option */
  #errorOf(option) {
    if (!this.#isChanged(option.name)) return undefined;
    const unreadable = readEntry(option, this.#entries[option.name]) === null;
    return unreadable ? rangeError(option) : this.#checked.refused[option.name];
  }

  /** @param {{before?: Child, after?: Child, without?: string[]}} [layout] the page's own fields around the reading, and options to leave out */
  fields({ before, after, without = [] } = {}) {
    const options = this.game.options.filter(({ name }) => !without.includes(name));
    const { settled } = this.#checked;
    const notes = settled && familyOf(this.game).optionNotes?.(settled, this.#chosen.players);
    const fetchAutomaticValues = () => {
      if (!settled && this.isSynced) this.#edited(0);
    };
    return h(
      "div.rules-form",
      { mounted: (/** @type {HTMLElement} */ element) => (this.#element = element), key: this.#id },
      this.#failure && h("p.refusal", { role: "alert" }, this.#failure),
      before,
      this.game.readings.length > 1 && this.#readingField(),
      after,
      h(
        "details.house-rules",
        { ontoggle: fetchAutomaticValues },
        h("summary", null, say("House rules")),
        options.map((option) => this.#optionField(option, notes?.[option.name])),
        options.some(({ name }) => this.#isChanged(name)) &&
          button(say("Back to the usual rules"), () => this.change({ options: {} })),
      ),
    );
  }

  #readingField() {
    const readings = this.game.readings.map(({ name, title }) => ({ value: name, label: title }));
    const { name, about } = this.#reading;
    const rules = changedRules(this.game, this.choice.options).join("; ");
    return [
      field(
        say("Reading"),
        select(readings, name, (reading) => this.chooseReading(reading)),
        about,
      ),
      this.#readingChanged &&
        rules &&
        h("p.field-note", { role: "status" }, say("Your own changes stay. {rules}.", { rules })),
    ];
  }

  /** @param {OptionForm} option @param {string} [note] */
  #optionField(option, note) {
    const { name } = option;
    const usual = this.#usualEntry(name);
    const value = this.isSynced && this.#checked.settled?.[name];
    const players = plural("{n} player", "{n} players", this.#chosen.players);
    const automatic = value ? `${value} (${players})` : say("automatic");
    const state = {
      entry: this.#entries[name] ?? usual,
      placeholder: String(usual) || automatic,
      error: this.#errorOf(option),
      note,
    };
    return optionField(option, state, (entry, typing) =>
      this.setOptions({ [name]: entry }, typing),
    );
  }

  /** For a table. A typed number of deals overrides either length, until one is chosen again. */
  lengthField() {
    const ownLength = this.#isChanged("deals");
    const lengths = [
      { value: "party", label: say("About ten minutes") },
      { value: "full", label: say("In full, by the rules") },
      ...(ownLength ? [{ value: "own", label: say("As set below") }] : []),
    ];
    const length = ownLength ? "own" : this.#chosen.party ? "party" : "full";
    return field(
      say("Length"),
      select(lengths, length, (chosen) => {
        delete this.#entries.deals;
        this.change({ party: chosen === "party" });
      }),
    );
  }

  /** @param {number} [most] */
  playersField(most = this.game.most) {
    const counts = Array.from({ length: Math.min(most, this.game.most) + 1 }, (_, n) => n)
      .slice(this.game.fewest)
      .map((value) => ({ value, label: String(value) }));
    return field(
      say("Number of players"),
      select(counts, this.#chosen.players, (players) => this.change({ players })),
    );
  }
}
