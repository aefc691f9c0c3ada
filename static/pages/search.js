// Narrows the rule book to the rules that have every word typed.

/** @param {ParentNode} book */
export function makeSearchable(book) {
  const input = book.querySelector("input");
  input?.addEventListener("input", () => showMatches(book, stemsOf(input.value)));
}

/**
 * The words without their endings, so that "reneged" finds "renege" and "bags" finds "bag".
 * @param {string} text
 */
function stemsOf(text) {
  const words = text.toLowerCase().split(/[^\p{L}\d]+/u);
  return words.map((word) => word.replace(/(\w{3,}?)(ing|ed|es|s)$/, "$1"));
}

/**
 * @param {ParentNode} book
 * @param {string[]} stems
 */
function showMatches(book, stems) {
  for (const section of book.querySelectorAll("section")) {
    const heading = section.querySelector("h2")?.textContent;
    for (const rule of section.querySelectorAll("li")) {
      const text = `${heading} ${rule.textContent} ${rule.dataset.words ?? ""}`.toLowerCase();
      rule.hidden = !stems.every((stem) => text.includes(stem));
    }
    section.hidden = !section.querySelector("li:not([hidden])");
  }
  const anyMatch = Boolean(book.querySelector("section:not([hidden])"));
  book.querySelector(".nothing")?.toggleAttribute("hidden", anyMatch);
}
