// Redraws one part of the page from what is typed in a form, as it is typed.

const PAUSE_MS = 250;

/** @param {HTMLFormElement} form */
export function previewAsTyped(form) {
  const id = form.dataset.previews ?? "";
  let timer = 0;
  let latest = 0;
  const show = async () => {
    const turn = ++latest;
    const body = new FormData(form);
    body.set("show", "yes");
    const html = await fetch(form.action, { method: "POST", body }).then(
      (answer) => answer.text(),
      () => "",
    );
    if (turn !== latest) return;
    const fresh = new DOMParser().parseFromString(html, "text/html").getElementById(id);
    if (fresh) document.getElementById(id)?.replaceChildren(...fresh.childNodes);
    document.getElementById("out-of-reach")?.toggleAttribute("hidden", Boolean(fresh));
  };
  form.querySelector("[name=show]")?.remove();
  form.addEventListener("input", () => {
    clearTimeout(timer);
    timer = setTimeout(show, PAUSE_MS);
  });
}
