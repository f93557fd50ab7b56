// Loads a page's scripts without a browser, and reads the virtual nodes that they build.

/** Scripts read the page's data once, so a test file has one language. */
export function setPageData(data) {
  const textContent = JSON.stringify({ language: "en", phrases: {}, plurals: {}, ...data });
  const document = { getElementById: () => ({ textContent }), documentElement: { toggleAttribute() {} } };
  Object.assign(globalThis, { document, window: globalThis, addEventListener() {} });
}

export const script = (path) => import(`../../src/gamester/web/static/${path}`);

const nodesIn = (tree) => [tree].flat(Infinity).flatMap((each) => (each ? [each, ...nodesIn(each.children)] : []));

export const findAll = (tree, tag) => nodesIn(tree).filter((each) => each.tag === tag);

export const textOf = (tree) =>
  nodesIn(tree)
    .filter((each) => typeof each === "string")
    .join("");
