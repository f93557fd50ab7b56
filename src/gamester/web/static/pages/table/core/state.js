// The page's one state. types.d.ts says what each field means.

import { page } from "../../../lib/page.js";
import { tokenFor } from "../../../shared/saved/known-tables.js";

const code = page.code ?? "";

/** @type {Pick<PageState, "code" | "features" | "seat" | "connection" | "updates" | "dialog">} */
const core = {
  code,
  features: [],
  seat: {
    token: tokenFor(code),
    watching: Boolean(page.bigScreen),
    changing: false,
    shutOut: false,
    whyLost: "",
    joining: false,
    askingForKey: false,
  },
  connection: { up: true, deleting: false },
  updates: { waiting: [], requested: new Set(), briefingKey: "" },
  dialog: null,
};

/** Each feature.js adds its own group. */
export const table = /** @type {PageState} */ (core);

/** For code that runs only once a state has been shown. */
export const currentContext = () => /** @type {TableContext} */ (table.context);

export const hasFailedLoad = () => [...table.updates.requested].some((part) => part.failed);
