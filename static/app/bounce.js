// A finger that bounces lands twice in one place, and the second landing may be on the next question's key.

const BOUNCE_MS = 300;
const BOUNCE_PIXELS = 36;

export function ignoreBounces() {
  let previous = { at: -BOUNCE_MS, x: 0, y: 0 };
  /** @param {MouseEvent} event */
  const filter = (event) => {
    const control = event.target instanceof Element && event.target.closest("button, a");
    if (!control) return;
    const box = control.getBoundingClientRect();
    // A key press has no position of its own.
    const [x, y] = event.detail ? [event.clientX, event.clientY] : [box.x + box.width / 2, box.y + box.height / 2];
    if (event.timeStamp - previous.at < BOUNCE_MS && Math.hypot(x - previous.x, y - previous.y) < BOUNCE_PIXELS) {
      event.preventDefault();
      event.stopPropagation();
    } else previous = { at: event.timeStamp, x, y };
  };
  addEventListener("click", filter, true);
}
