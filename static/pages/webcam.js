// Reads a sheet's QR code with the laptop's or the phone's camera. The server does the reading, a picture at a time.

const PAUSE_MS = 250;
const JPEG_QUALITY = 0.85;

/** A browser offers its camera only on HTTPS, or on the computer that runs the app. */
export function enableWebcam() {
  const form = document.getElementById("webcam");
  if (!(form instanceof HTMLFormElement) || !navigator.mediaDevices?.getUserMedia) return;
  const start = form.querySelector("button");
  const video = form.querySelector("video");
  const status = form.querySelector("[role=status]");
  const inUse = form.querySelector("[name=webcam]");
  if (!start || !video || !status || !(inUse instanceof HTMLInputElement)) return;

  start.onclick = async () => {
    try {
      video.srcObject = await navigator.mediaDevices.getUserMedia({
        video: { width: 1920, facingMode: "environment" },
      });
      await video.play();
    } catch {
      status.textContent = "The camera cannot be used. Allow it in the browser, or take a photo instead.";
      return;
    }
    start.hidden = true;
    video.hidden = false;
    inUse.value = "yes";
    status.textContent = "Hold the phone still, with its code filling half of the picture.";
    watch(form, video);
  };
  form.hidden = false;
  if (inUse.value) start.click(); // The sheet has more codes.
}

/**
 * Sends the form as soon as a code is seen that it does not have.
 * @param {HTMLFormElement} form
 * @param {HTMLVideoElement} video
 */
async function watch(form, video) {
  const known = new FormData(form).getAll("code");
  const seen = await codesInView(form, video).catch(() => []);
  const value = seen.find((code) => !known.includes(code));
  if (!value) {
    setTimeout(watch, PAUSE_MS, form, video);
    return;
  }
  form.append(Object.assign(document.createElement("input"), { type: "hidden", name: "code", value }));
  form.submit();
}

/**
 * @param {HTMLFormElement} form
 * @param {HTMLVideoElement} video
 * @returns {Promise<string[]>}
 */
async function codesInView(form, video) {
  const canvas = document.createElement("canvas");
  canvas.width = video.videoWidth;
  canvas.height = video.videoHeight;
  canvas.getContext("2d")?.drawImage(video, 0, 0);
  const frame = await new Promise((resolve) => canvas.toBlob(resolve, "image/jpeg", JPEG_QUALITY));
  const body = new FormData(form);
  body.append("photo", frame, "frame.jpg");
  const response = await fetch(form.dataset.frames ?? "", { method: "POST", body });
  const { codes } = await response.json();
  return codes;
}
