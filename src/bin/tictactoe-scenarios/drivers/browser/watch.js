// Runs inside the page. Returns every state that the page has passed through since the last call,
// ending with the present one.

const { isShown, forTheEye, isInSight, layoutFaults } = window.layout;
const get = (id) => document.getElementById(id);

/** What is drawn in a cell, which need not be what its label says. */
function drawing(cell) {
  const picture = cell.querySelector("svg:has(path)");
  return picture?.getBoundingClientRect().width > 0 ? picture.getAttribute("class") : "empty";
}

const textOf = (elements) => elements.map((it) => it.innerText).join("\n");

function state() {
  window.awaitsDrop &&= get("offline").hidden;
  const isLive = get("offline").hidden && !window.awaitsDrop;
  const isInGame = isLive && !get("game").hidden && get("studying").hidden;
  return {
    text: `${document.title}\n${textOf(forTheEye("main > *"))}`,
    in_sight: textOf(forTheEye("h2, p, figure, .actions button").filter(isInSight)),
    is_searching: document.querySelector("#game:not([hidden]) [aria-busy=true]") !== null,
    spoken: [...window.spoken],
    layout_faults: layoutFaults(),
    is_waiting: isLive && !get("waiting").hidden,
    is_reviewing: isLive && isShown(get("studying")),
    game: isInGame ? game() : null,
  };
}

/** The one that told of the present headline, since later ones need not repeat it. Or else the latest. */
function announcement() {
  const [headline, latest] = [get("status").textContent, get("announcer").textContent.trim()];
  if (window.told?.headline !== headline || !window.told.words.includes(headline)) window.told = { headline, words: latest };
  return window.told.words;
}

function game() {
  return {
    players: ["X", "O"].map((mark) => [get(`name-${mark}`).textContent, get(`about-${mark}`).textContent]),
    cells: [...get("board").children].map((cell) => [cell.ariaLabel, drawing(cell)]),
    headline: get("status").textContent,
    note: get("note").textContent,
    announced: announcement(),
    score: ["wins-X", "wins-O", "ties"].map((id) => Number(get(id).textContent)),
    is_sending: !get("sending").hidden,
  };
}

// A link that is opened in this tab reloads the page, which may be only half there.
if (document.readyState === "loading") return [];

if (!window.passed) {
  window.passed = [];
  window.spoken = [];
  new MutationObserver(() => window.spoken.push(get("announcer").textContent)).observe(get("announcer"), { childList: true });
  const everything = { subtree: true, childList: true, attributes: true, characterData: true };
  new MutationObserver(() => window.passed.push(state())).observe(document.body, everything);
}
return [...window.passed.splice(0), state()];
