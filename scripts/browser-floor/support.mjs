// Which browsers in package.json's `browserslist` lack a feature, by MDN's data.

import { createRequire } from "node:module";
import browserslist from "browserslist";

export const data = createRequire(import.meta.url)("@mdn/browser-compat-data");

const MDN_NAMES = { ios_saf: "safari_ios", samsung: "samsunginternet_android" };
const browsers = browserslist(undefined, { path: import.meta.dirname });

const atLeast = (version, other) =>
  typeof other === "string" && parseFloat(version) >= parseFloat(other.replace("≤", ""));

function supports(browser, feature, prefix) {
  const [name, version] = browser.split(" ");
  return [feature.__compat.support[MDN_NAMES[name] ?? name]]
    .flat()
    .some(
      (entry) =>
        atLeast(version, entry.version_added) &&
        !atLeast(version, entry.version_removed) &&
        !entry.flags &&
        !entry.alternative_name &&
        (!entry.prefix || entry.prefix === prefix),
    );
}

/** `prefix` is a vendor prefix that the source also uses. A feature unknown to MDN passes. */
export const lacking = (feature, prefix) =>
  feature?.__compat ? browsers.filter((browser) => !supports(browser, feature, prefix)) : [];

/** For a name that may mean several features: the browsers that lack them all. */
export const lackingAll = (features = []) =>
  features.length
    ? browsers.filter((browser) => features.every((each) => lacking(each).includes(browser)))
    : [];

/** The features under `parents`, down to `depth`, in lists by name. */
export function byName(parents, depth, found = new Map()) {
  for (const parent of parents) {
    for (const [name, feature] of Object.entries(parent)) {
      if (name === "__compat") continue;
      if (feature.__compat) found.set(name, [...(found.get(name) ?? []), feature]);
      if (depth > 1) byName([feature], depth - 1, found);
    }
  }
  return found;
}

export const message = (name, missing) => `${name} is missing in ${missing.join(", ")}`;
