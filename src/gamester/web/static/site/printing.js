// A browser's own Print would give one screenful of the frame, so it is given a copy of the page.

/** @param {() => Document | undefined} currentPage */
export function printThePage(currentPage) {
  const copy = document.createElement("div");
  copy.id = "site-print";

  addEventListener("beforeprint", () => {
    const shown = currentPage();
    if (!shown) return;
    // As text, since a linked sheet would not load in time.
    const style = document.createElement("style");
    const rules = [...shown.styleSheets].flatMap((sheet) => [...sheet.cssRules]);
    style.textContent = rules.map((rule) => rule.cssText).join("\n");
    const content = [...shown.body.children].map((child) => document.importNode(child, true));
    copy.replaceChildren(style, ...content);
    document.body.append(copy);
  });
  addEventListener("afterprint", () => copy.remove());
}
