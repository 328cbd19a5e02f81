// Presses of the buttons. A button may give way to another, on which the second click of a double click must not land.

/** @import { Action } from "./state.js" */

/** Each of several quick clicks on one of these counts. */
const REPEATING = new Set(["undo", "earlier", "later"]);
/** Not every browser counts taps as it counts clicks. One this soon after another, and this near, is a second tap. */
const DOUBLE_TAP_MS = 350;
const DOUBLE_TAP_PX = 16;

/** @param {(action: Action) => void} dispatch */
export function listenToClicks(dispatch) {
  let isTouch = false;
  /** @type {{ event: MouseEvent, control: Element | null } | undefined} */
  let first;

  /** @param {MouseEvent} event */
  function isStray(event) {
    if (!first || event.detail === 0) return false;
    const control = controlOf(event);
    if (control !== first.control) return event.detail > 1 || (isTouch && isSecondTap(first.event, event));
    return event.detail > 1 && control instanceof HTMLButtonElement && !REPEATING.has(control.id);
  }

  addEventListener("pointerdown", (event) => (isTouch = event.pointerType === "touch"), true);
  // A list opens as the button goes down, before there is a click.
  addEventListener("mousedown", (event) => isStray(event) && event.preventDefault(), true);
  addEventListener(
    "click",
    (event) => {
      if (isStray(event)) {
        event.preventDefault();
        event.stopPropagation();
        return;
      }
      const control = controlOf(event);
      first = { event, control };
      if (control instanceof HTMLButtonElement && control.id) dispatch({ type: "press", control: control.id });
    },
    true,
  );
  // A key that is held down is still one press, wherever the keyboard has gone meanwhile.
  addEventListener("keydown", (event) => event.repeat && event.key === "Enter" && event.preventDefault());
}

/**
 * The board counts as one control, and a label as one with its field.
 * @param {MouseEvent} event
 */
function controlOf({ target }) {
  if (!(target instanceof Element)) return null;
  return target.closest("#board, label") ?? target.closest("button, a");
}

/**
 * @param {MouseEvent} first
 * @param {MouseEvent} second
 */
function isSecondTap(first, second) {
  const distance = Math.hypot(second.clientX - first.clientX, second.clientY - first.clientY);
  return second.timeStamp - first.timeStamp < DOUBLE_TAP_MS && distance < DOUBLE_TAP_PX;
}
