// Narrows the rule book to the rules that have every word typed.

/** @param {ParentNode} book */
export function makeSearchable(book) {
  const input = book.querySelector("input");
  const nothing = book.querySelector(".nothing");
  input?.addEventListener("input", () => {
    // Without their endings, so that "reneged" finds "renege" and "bags" finds "bag".
    const words = input.value
      .toLowerCase()
      .split(/[^\p{L}\d]+/u)
      .map((word) => word.replace(/(\w{3,}?)(ing|ed|es|s)$/, "$1"));
    for (const section of book.querySelectorAll("section")) {
      const heading = section.querySelector("h2")?.textContent;
      for (const rule of section.querySelectorAll("li")) {
        const text = `${heading} ${rule.textContent}`.toLowerCase();
        rule.hidden = !words.every((word) => text.includes(word));
      }
      section.hidden = !section.querySelector("li:not([hidden])");
    }
    nothing?.toggleAttribute("hidden", Boolean(book.querySelector("section:not([hidden])")));
  });
}
