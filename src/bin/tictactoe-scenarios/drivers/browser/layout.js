// Runs inside the page, before `watch.js`. It measures what can be seen and reached.

/** Boxes are rounded to pixels, so two that only touch may seem to overlap by this much. */
const SLACK_PX = 1;

const isShown = (element) => element.getClientRects().length > 0;
const boxOf = (element) => element.getBoundingClientRect();

/** What is only read aloud is left out, or it could stand in for words that the eye has lost. */
const forTheEye = (selector) => [...document.querySelectorAll(selector)].filter((it) => isShown(it) && !it.matches(".spoken"));

function overlap(a, b) {
  const width = Math.min(a.right, b.right) - Math.max(a.left, b.left);
  const height = Math.min(a.bottom, b.bottom) - Math.max(a.top, b.top);
  return width > SLACK_PX && height > SLACK_PX;
}

/** Whether all of it is in the window, with no notice over it. */
function isInSight(element) {
  const box = boxOf(element);
  const isCovered = forTheEye("#offline").some((notice) => notice !== element && overlap(box, boxOf(notice)));
  return box.top >= -SLACK_PX && box.bottom <= innerHeight + SLACK_PX && !isCovered;
}

/** What is wrong with each control or sentence that no scrolling up or down would show whole. */
function layoutFaults() {
  const width = document.documentElement.clientWidth;
  const parts = forTheEye("h1, h2, p:not(.pinned), figcaption, input, select, a, #board, button:not(#board *)");
  const faults = document.documentElement.scrollWidth > width ? ["The page is wider than its window."] : [];
  for (const part of parts) {
    const box = boxOf(part);
    const name = `"${part.innerText.trim() || part.id}"`;
    if (box.left < -SLACK_PX || box.right > width + SLACK_PX || box.top + scrollY < -SLACK_PX) {
      faults.push(`${name} is off the screen.`);
    }
    // A field scrolls its own text.
    if (!part.matches("input, select") && part.scrollWidth > part.clientWidth + SLACK_PX) {
      faults.push(`${name} is wider than its place.`);
    }
    if (parts.some((other) => other !== part && overlap(box, boxOf(other)))) {
      faults.push(`${name} overlaps something else.`);
    }
  }
  return faults;
}

window.layout = { isShown, forTheEye, isInSight, layoutFaults };
