// Narrows the rule book to the rules that have every word typed.

/** @param {ParentNode} book */
export function makeSearchable(book) {
  const input = book.querySelector("input");
  input?.addEventListener("input", () => showMatches(book, stemsOf(input.value)));
}

/** @param {string} text */
const wordsOf = (text) => text.toLowerCase().match(/[\p{L}\d]+/gu) ?? [];

/**
 * The words without their endings, so that "reneged" finds "renege" and "bags" finds "bag".
 * @param {string} text
 */
const stemsOf = (text) => wordsOf(text).map((word) => word.replace(/(\w{3,}?)(ing|ed|es|s)$/, "$1"));

/**
 * @param {ParentNode} book
 * @param {string[]} stems
 */
function showMatches(book, stems) {
  for (const section of book.querySelectorAll("section")) {
    const heading = section.querySelector("h2")?.textContent;
    for (const rule of section.querySelectorAll("li")) {
      const words = wordsOf(`${heading} ${rule.textContent} ${rule.dataset.words ?? ""}`);
      rule.hidden = !stems.every((stem) => words.some((word) => word.startsWith(stem)));
    }
    section.hidden = !section.querySelector("li:not([hidden])");
  }
  const anyMatch = Boolean(book.querySelector("section:not([hidden])"));
  book.querySelector(".nothing")?.toggleAttribute("hidden", anyMatch);
}
