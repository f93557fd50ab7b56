// A server that has run at this address did not know the site's tables, and took them off the lists.

import { LogStore } from "../lib/store/log-store.js";
import { PREFIX, store } from "./addresses.js";

/** The home page hears of the change, as from another tab. */
export async function listOwnTablesAgain() {
  const logs = new LogStore(`gamester${PREFIX}`);
  for (const kind of ["table", "pad"]) {
    for (const [code, { gone }] of store.loadAll(kind)) {
      if (!gone || !(await logs.length(code))) continue;
      store.save(`${kind}:${code}`, { ...store.load(`${kind}:${code}`), gone: undefined });
      store.save("latest-tables", null);
    }
  }
}
