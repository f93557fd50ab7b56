/** A page from one with blanks, and what `site/browser/dispatcher.py` sends for it. @param {string} html @param {PageValues} values */
export function fillBlanks(html, { blanks, data }) {
  const escaped = (/** @type {string} */ text) => text.replace(/[&<>"']/g, (sign) => `&#${sign.charCodeAt(0)};`);
  return html
    .replace(/~(\w+)~/g, (whole, name) => (name in blanks ? escaped(blanks[name]) : whole))
    .replace(/(id="page-data">)(.*?)(?=<\/script>)/s, (_, tag, shared) =>
      tag + JSON.stringify({ ...JSON.parse(shared), ...data }).replaceAll("<", "\\u003c"),
    );
}
