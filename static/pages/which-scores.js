// The keys 4 5 3 1 0 make 453 to 10, but a host who is reading the paper may have meant 45 to 310.

// Nearly every final score has three digits, so the third one moves on to the next box.
export const USUAL_DIGITS = 3;
const SCORE = /^(0|−?[1-9]\d*)$/;

/**
 * Lists the ways to make two scores of what was typed.
 * @param {string} typed
 * @param {number} mostDigits
 * @returns {string[][]}
 */
function readingsOf(typed, mostDigits) {
  const isScore = (/** @type {string} */ text) => SCORE.test(text) && text.replace("−", "").length <= mostDigits;
  const splits = [...typed].map((_key, place) => [typed.slice(0, place), typed.slice(place)]);
  return splits.filter((scores) => scores.every(isScore));
}

/**
 * Asks which is meant, unless the keys can only mean what the boxes show. Returns whether it asked.
 * @param {HTMLInputElement[]} boxes The two scores.
 * @param {HTMLElement} save The button to press once that is settled.
 */
export function askWhichScores(boxes, save) {
  const [first, second] = boxes.map((box) => box.value);
  const usual = readingsOf(first + second, USUAL_DIGITS);
  const readings = usual.length ? usual : readingsOf(first + second, USUAL_DIGITS + 1);
  if (readings.every((scores) => scores[0] === first)) return false;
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
