// The desk's chime, and the switch for it. A browser lets a page make sound only after a tap.

const SWITCHED_OFF = "spades-sheets:chime-off";
const NOTES_HZ = [880, 660];
const NOTE_SECONDS = 0.3;
const STARTING_MS = 700;

/** @type {AudioContext | undefined} */
let audio;

const isOn = () => !localStorage.getItem(SWITCHED_OFF);

/** Only Safari, from 16.4, has this. */
export const audioSession = /** @type {{ type: string } | undefined} */ (Reflect.get(navigator, "audioSession"));

export function enableChime() {
  if (!document.getElementById("calling")) return;
  const button = document.getElementById("chime");
  button?.removeAttribute("hidden");
  button?.addEventListener("click", () => {
    localStorage.setItem(SWITCHED_OFF, isOn() ? "yes" : "");
    wake()
      ?.resume()
      .then(chime, () => {});
    showState();
  });
  addEventListener("click", wake);
  document.addEventListener("visibilitychange", wake);
  if (button) wake();
  button?.setAttribute("aria-pressed", String(isOn()));
  setTimeout(showState, STARTING_MS);
}

/** On the board, says if a call would not be heard, as after loading or a phone call. */
function showState() {
  const isAsleep = isOn() && audio !== undefined && audio.state !== "running";
  document.getElementById("chime")?.setAttribute("aria-pressed", String(isOn()));
  document.getElementById("chime-asleep")?.toggleAttribute("hidden", !isAsleep);
}

export function chime() {
  const output = wake();
  if (!output) return;
  for (const [index, pitch] of NOTES_HZ.entries()) {
    const start = output.currentTime + index * NOTE_SECONDS;
    const end = start + 2 * NOTE_SECONDS;
    const tone = output.createOscillator();
    const volume = output.createGain();
    tone.frequency.value = pitch;
    volume.gain.setValueAtTime(0.5, start);
    volume.gain.exponentialRampToValueAtTime(0.001, end);
    tone.connect(volume).connect(output.destination);
    tone.start(start);
    tone.stop(end);
  }
}

/** Returns what plays the sound, unless the chime is off. Safari before 14.1 has no AudioContext, and stays silent. */
function wake() {
  if (!isOn() || !window.AudioContext) return null;
  if (audioSession) audioSession.type = "playback"; // Otherwise the silent switch mutes it.
  audio ??= Object.assign(new AudioContext(), { onstatechange: showState });
  audio.resume().catch(() => {});
  return audio;
}
