// The keys 4 5 3 1 0 make 453 to 10, but a host who is reading the paper may have meant 45 to 310.

/**
 * Asks which is meant, if the first score's last digit could as well begin the second. Returns whether it asked.
 * @param {HTMLInputElement[]} boxes The two scores.
 * @param {HTMLElement} save The button to press once that is settled.
 */
export function askWhichScores(boxes, save) {
  const [first, second] = boxes.map((box) => box.value);
  if (first.endsWith("0") || !/^\d\d?$/.test(second)) return false;
  const readings = [
    [first, second],
    [first.slice(0, -1), first.slice(-1) + second],
  ];
  const question = document.createElement("div");
  question.className = "warning doubts which-scores";
  question.setAttribute("role", "alert");
  question.appendChild(document.createElement("p")).textContent = "Which does the paper say?";
  for (const scores of readings) {
    const button = document.createElement("button");
    button.type = "button";
    button.textContent = scores.join(" to ");
    button.addEventListener("click", () => {
      [boxes[0].value, boxes[1].value] = scores;
      question.remove();
      save.click();
    });
    question.append(button);
  }
  save.closest("form")?.querySelector(".saving")?.prepend(question);
  return true;
}
