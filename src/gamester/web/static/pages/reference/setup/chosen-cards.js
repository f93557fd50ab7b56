// The cards that have been put in each pile. They are kept for the tab, a game at a time.

import { loadValue, saveValue } from "../../../lib/storage.js";

export class ChosenCards {
  /** By pile. Those that the present rules have no room for come back with other rules. @type {Record<string, string[]>} */
  #piles;
  #setup;

  /** @param {DealSetup} setup */
  constructor(setup) {
    this.#setup = setup;
    this.#piles = loadValue(this.#key) ?? {};
  }

  get #key() {
    return `setup:${this.#setup.formValues.game}`;
  }

  /** @param {PileToFill} pile */
  cardsIn({ id, most }) {
    return (this.#piles[id] ?? []).filter((name) => this.#setup.cards.includes(name)).slice(0, most);
  }

  /** @param {string} name */
  pileWith(name) {
    return this.#setup.piles.find((pile) => this.cardsIn(pile).includes(name));
  }

  /** Takes a card out of this pile, or else moves it there. False if the pile is full. @param {string} name @param {PileToFill} pile */
  toggle(name, pile) {
    const held = this.cardsIn(pile);
    if (!held.includes(name) && held.length >= pile.most) return false;
    this.#piles[pile.id] = held;
    for (const [id, cards] of Object.entries(this.#piles)) {
      this.#piles[id] = cards.filter((each) => each !== name);
    }
    if (!held.includes(name)) this.#piles[pile.id].push(name);
    saveValue(this.#key, this.#piles);
    return true;
  }

  clear() {
    this.#piles = {};
    saveValue(this.#key, this.#piles);
  }

  /** As a record writes them, by pile. */
  toJSON() {
    return Object.fromEntries(
      this.#setup.piles.map((pile) => [pile.id, this.cardsIn(pile).join(" ")]),
    );
  }
}
