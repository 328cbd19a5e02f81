// Runs inside the page. Returns every state that the page has passed through since the last call,
// ending with the present one.

const get = (id) => document.getElementById(id);

/** What is drawn in a cell, which need not be what its label says. */
function drawing(cell) {
  const picture = cell.querySelector("svg:has(path)");
  return picture?.getBoundingClientRect().width > 0 ? picture.getAttribute("class") : "empty";
}

const isShown = (element) => element.getClientRects().length > 0;
const textOf = (elements) => elements.filter(isShown).map((it) => it.innerText).join("\n");

/** What is only read aloud is left out, or it could stand in for words that the eye has lost. */
const forTheEye = (selector) => [...document.querySelectorAll(selector)].filter((it) => it.id !== "announcer");

function isAboveTheFold(element) {
  const { top, bottom } = element.getBoundingClientRect();
  return top >= 0 && bottom <= innerHeight;
}

function state() {
  window.awaitsDrop &&= get("offline").hidden;
  const isLive = get("offline").hidden && !window.awaitsDrop;
  const isInGame = isLive && !get("game").hidden && get("studying").hidden;
  return {
    text: `${document.title}\n${textOf(forTheEye("main > *"))}`,
    in_sight: textOf(forTheEye("h2, p, figure, .actions button").filter(isAboveTheFold)),
    spoken: [...window.spoken],
    scrolls_sideways: document.documentElement.scrollWidth > document.documentElement.clientWidth,
    is_waiting: isLive && !get("waiting").hidden,
    is_reviewing: isLive && isShown(get("studying")),
    game: isInGame ? game() : null,
  };
}

function game() {
  return {
    players: ["X", "O"].map((mark) => [get(`name-${mark}`).textContent, get(`about-${mark}`).textContent]),
    cells: [...get("board").children].map((cell) => [cell.ariaLabel, drawing(cell)]),
    headline: get("status").textContent,
    note: get("note").textContent,
    announced: get("announcer").textContent.trim(),
    tally: get("tally").textContent,
  };
}

if (!window.passed) {
  window.passed = [];
  window.spoken = [];
  new MutationObserver(() => window.spoken.push(get("announcer").textContent)).observe(get("announcer"), { childList: true });
  const everything = { subtree: true, childList: true, attributes: true, characterData: true };
  new MutationObserver(() => window.passed.push(state())).observe(document.body, everything);
}
return [...window.passed.splice(0), state()];
