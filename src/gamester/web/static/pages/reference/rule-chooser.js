// A rule page's text and the form that changes it. The rules are kept in the URL.

import { send } from "../../lib/http.js";
import { gameByName, page } from "../../lib/page.js";
import { currentAddress, follow, setAddress } from "../../lib/platform.js";
import { queryOf } from "../../shared/rules/rule-choice.js";
import { RulesForm } from "../../shared/rules/rules-form.js";
import { parseHtml } from "./html.js";
import { main } from "./layout.js";

export class RuleChooser {
  book = page.book;
  game = gameByName(page.book.formValues.game);
  /** Or else the page shows the usual number, which may not be the best against bots. */
  playersWereChosen = this.book.formValues.players !== this.game.usual;
  /** The error in the page's URL, if any. */
  problem = page.problem;
  /** The page's text, as its template wrote it. @type {ParentNode} */
  text = /** @type {Element} */ (main.cloneNode(true));

  /**
   * @param {() => void} redraw
   * @param {() => Record<string, string>} [more] the page's own part of the address
   * @param {string} [textPath] where its text comes from, after the game's name
   */
  constructor(redraw, more = () => ({}), textPath = "") {
    this.form = new RulesForm(this.book.formValues, redraw, async (choice) => {
      if (queryOf(choice) === this.query) return;
      const { book, html } = await send(`/ui/rules/${this.game.name}${textPath}${queryOf(choice)}`);
      this.playersWereChosen ||= choice.players !== this.game.usual;
      this.book = book;
      this.text = parseHtml(html);
      this.problem = "";
      setAddress(currentAddress().path + queryOf(this.book.formValues, more()));
    });
    document.addEventListener("click", (event) => this.#followWhenRead(event));
  }

  get query() {
    return queryOf(this.book.formValues);
  }

  /** A link that carries the rules waits until its address has the whole form. @param {MouseEvent} event */
  async #followWhenRead(event) {
    const link = /** @type {Element} */ (event.target).closest("a[data-carries-rules]");
    if (!(link instanceof HTMLAnchorElement)) return;
    if (this.form.isSynced && !this.form.hasErrors) return;
    event.preventDefault();
    if (await this.form.read()) follow(link);
  }

  fields() {
    return this.form.fields({ after: this.form.playersField() });
  }
}
