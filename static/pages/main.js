import "../old-browsers.js";
import { keepAwake } from "../wake-lock.js";
import { noticeCalls } from "./calls.js";
import { audioSession, enableChime } from "./chime.js";
import { countDown } from "./countdown.js";
import { enableFinalScores } from "./final-scores.js";
import { fitBrackets } from "./fitting.js";
import { enableHandEditors } from "./hand-editor.js";
import { keepLive } from "./live.js";
import { sendPhotoWhenTaken } from "./photo.js";
import { previewAsTyped } from "./preview.js";
import { fitProjector } from "./projector.js";
import { keepPageForSound } from "./same-page.js";
import { makeSearchable } from "./search.js";
import { followSheet } from "./sheet.js";
import { enableWebcam } from "./webcam.js";
import { markYourTeam } from "./your-team.js";

function guessTimeZone() {
  const { timeZone } = Intl.DateTimeFormat().resolvedOptions();
  const option = document.querySelector(`select[data-guess-zone] [value="${timeZone}"]`);
  option?.setAttribute("selected", "");
}

function enablePrintButton() {
  document.getElementById("print")?.addEventListener("click", () => print());
}

function enableBackLink() {
  document.querySelector("[data-back]")?.addEventListener("click", (event) => {
    event.preventDefault();
    history.back();
  });
}

function enableUntickButtons() {
  for (const button of document.querySelectorAll("[data-untick]")) {
    button.removeAttribute("hidden");
    button.addEventListener("click", () => {
      const boxes = button.closest("form")?.querySelectorAll("input") ?? [];
      for (const box of boxes) box.checked = false;
    });
  }
}

/** A browser's own prompt has nothing to point at when the radio buttons are hidden behind their labels. */
function markSidesNotHeard() {
  for (const side of document.querySelectorAll(".hearing .side")) {
    side.addEventListener("invalid", () => side.classList.add("not-heard"), true);
    side.addEventListener("change", () => side.classList.remove("not-heard"));
  }
}

countDown();
enhance();
if (audioSession && document.getElementById("calling")) keepPageForSound(enhance);

function enhance() {
  followSheet();
  keepLive();
  for (const form of document.forms) {
    if (form.dataset.previews) previewAsTyped(form, form.dataset.previews);
    if (form.classList.contains("camera")) sendPhotoWhenTaken(form);
  }
  fitBrackets();
  fitProjector();
  markYourTeam();
  guessTimeZone();
  for (const ruleBook of document.querySelectorAll(".rule-book")) makeSearchable(ruleBook);
  enableFinalScores();
  enableHandEditors();
  enablePrintButton();
  enableBackLink();
  enableUntickButtons();
  markSidesNotHeard();
  enableWebcam();
  enableChime();
  noticeCalls();
  // A call is heard only while the screen is on, and the projector must not go dark.
  keepAwake(Boolean(document.querySelector("#needs, main.screen")));
}
