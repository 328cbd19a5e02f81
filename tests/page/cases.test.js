// What the page says and does, case by case.

import assert from "node:assert/strict";
import { describe, test } from "node:test";

import { offersOf } from "../../src/adapters/web/page/memory.js";
import { picture } from "../../src/adapters/web/page/picture.js";
import { codeIn, gameOf, keptOf, screenOf } from "../../src/adapters/web/page/state.js";
import { wayBack } from "../../src/adapters/web/page/words.js";
import { CODE, inPlay, lost, OTHER_CODE, Page, player, reviewOf, RULES, theirTurn } from "./examples.js";

const INVITING = { waiting: { rules: RULES, code: CODE } };
const FROM_BOB = { invitation: { name: "Bob", rules: RULES } };
const OPENED = inPlay("X../.O./...", { last: 5 });

const pictureOf = (page) => picture(page.state, gameOf(page.state));

describe("a loss", () => {
  const lessons = [
    [{}, "Your move on row 2, column 1 lost the game. Playing row 3, column 1 instead would have blocked the line."],
    [{ mistake: { played: 4, best: 7, wouldHave: "won" } }, "instead would have won."],
    [{ mistake: null, oversight: { kind: "notBlocked", cells: [7] } }, "did not block the line on row 3, column 1. Press Review"],
    [{ mistake: null, oversight: { kind: "twoThreats", cells: [6, 7] } }, "could not block both row 2, column 3 and row 3, column 1."],
    [{ mistake: null, oversight: { kind: "missedWin", cells: [9] } }, "missed a win on row 3, column 3."],
  ];
  for (const [known, expected] of lessons) {
    test(`is explained: ${expected}`, () => {
      const { note } = Page.showing(lost(known)).words;
      assert.ok(note.includes(expected), note);
    });
  }

  test("is reviewed with the losing move outlined, and at the end the winning line", () => {
    const page = Page.showing(lost()).study();
    assert.deepEqual([pictureOf(page).mistake, pictureOf(page).winning], [4, undefined]);
    page.press("later");
    assert.deepEqual([pictureOf(page).mistake, pictureOf(page).winning], [4, [3, 5, 7]]);
  });

  test("has a move called better only if that is proved", () => {
    const page = Page.showing(lost()).study();
    assert.match(page.words.note, /Better: row 3, column 1/);
    assert.match(page.press("earlier").words.note, /Worth a try for Computer: row 3, column 3/);
  });

  const effects = [
    [{ before: "draw", after: "draw" }, "Nobody was ahead."],
    [{ before: "win", after: "draw" }, "That let a win slip away."],
    [{ before: "win", after: "win" }, "You had a way to win from here."],
    [{ before: "draw", after: "loss" }, "Dino now had a way to win."],
    [{ before: "loss", after: "loss" }, "Dino already had a way to win."],
    [{ before: "unknown", after: "unknown" }, "It is too hard to tell who was ahead."],
    [{ before: "draw", after: "loss", lostTheGame: true }, "That move lost the game."],
    [{ before: "unknown", after: "loss", lostTheGame: true }, "That lost the game, unless it was lost already."],
  ];
  for (const [worth, expected] of effects) {
    test(`is reviewed in plain words: ${expected}`, () => {
      const review = reviewOf(lost());
      Object.assign(review.steps[1], { lostTheGame: false, better: null }, worth);
      const page = Page.showing(lost({ goesOn: true })).press("review").act({ type: "review", review });
      assert.equal(page.words.note, `You played row 2, column 1. ${expected}`);
      assert.equal(page.press("later").words.note, "Dino played row 3, column 1. That won the game!");
    });
  }

  test("is tried again with the losing move named, and any doubt about it", () => {
    const retried = (isProved) => Page.showing(lost()).press("retry").hear({ game: OPENED, retried: { played: 4, isProved } }).spoken;
    assert.match(retried(true), /The move on row 2, column 1 lost the game\. Try another/);
    assert.match(retried(false), /lost the game, unless it was lost already\./);
  });

  test("has its review asked for again if the line dropped first", () => {
    assert.deepEqual(Page.showing(lost()).press("review").drop().hear({ game: lost() }).sent, [{ action: "review" }]);
  });
});

describe("an offer of a rematch", () => {
  const over = (wantsRematch, wins = 1) => lost({ kind: "apart", players: { X: player("Red", { wantsRematch }), O: player("Ann", { wins }) } });

  test("is made again after a drop or a reload", () => {
    const reloaded = new Page({ kept: keptOf(Page.showing(over(true)).state) });
    for (const page of [Page.showing(over(true)).drop(), reloaded]) assert.deepEqual(page.hear({ game: over(false) }).sent, [{ action: "rematch" }]);
  });

  test("is not made for a later game", () => {
    assert.deepEqual(Page.showing(over(true)).drop().hear({ game: over(false, 2) }).sent, []);
  });
});

describe("a tab whose game has moved to a copy", () => {
  const original = (isVisible) => new Page({ isVisible }).hear({ game: OPENED }).act({ type: "replaced" });

  test("takes the seat back from a closed copy only while it is in sight", () => {
    assert.deepEqual(original(true).act({ type: "released" }).effects, [{ do: "dial" }]);
    assert.deepEqual(original(false).act({ type: "released" }).effects, []);
  });

  test("leaves when the copy does", () => {
    assert.equal(screenOf(original(true).act({ type: "leftElsewhere" }).state), "menu");
  });
});

describe("a line that drops", () => {
  test("shows a move that is on its way, through news of something else", () => {
    const page = Page.showing(OPENED).tap(2).hear({ game: OPENED });
    assert.equal(pictureOf(page).pending, 2);
  });

  test("says that a move was not sent, and does not send it later", () => {
    const page = Page.showing(OPENED).tap(2).drop().hear({ game: OPENED });
    assert.match(page.words.note, /was not sent/);
    assert.deepEqual([page.sent, pictureOf(page).pending], [[], undefined]);
  });

  test("says nothing of a move that did arrive", () => {
    const page = Page.showing(OPENED).tap(2).drop().hear({ game: inPlay("XXO/.O./...", { last: 3 }) });
    assert.equal(page.words.note, "Get 3 in a row.");
  });

  test("no longer says that there is no connection once there is one", () => {
    assert.doesNotMatch(Page.showing(OPENED).drop().tap(2).hear({ game: OPENED }).words.note, /no connection/);
  });

  test("says that a game which is asked for meanwhile will start", () => {
    const page = new Page().drop().act({ type: "wish", wish: { action: "computer" } });
    assert.match(page.words.offline, /will go ahead when the server answers/);
  });

  test("says that a resignation was not sent, though the opponent has moved", () => {
    const page = Page.showing(theirTurn("X../.../...")).press("resign").press("confirm");
    assert.match(page.drop().hear({ game: OPENED }).words.note, /was not sent/);
  });

  test("withdraws a cancelled invitation once it is back", () => {
    const page = new Page().hear(INVITING).drop().press("cancel");
    assert.match(page.words["waiting-on"], /The link works until/);
    assert.deepEqual(page.hear(INVITING).sent, [{ action: "cancel" }]);
    assert.equal(page.hear({}).words.problem, "Your invitation is withdrawn.");
  });

  test("says so if the friend was quicker than the cancellation", () => {
    const page = new Page().hear(INVITING).drop().press("cancel").hear({ game: inPlay() });
    assert.match(page.words.note, /began before you could cancel/);
  });

  test("searches again, unless the search was cancelled", () => {
    const searching = () => new Page().hear({}).act({ type: "wish", wish: { action: "search" } }).hear({ waiting: { rules: RULES } });
    assert.deepEqual(searching().drop().hear({}).sent, [{ action: "search" }]);
    assert.deepEqual(searching().drop().press("cancel").hear({}).sent, []);
  });
});

describe("an inviter", () => {
  const asked = inPlay(undefined, { kind: "apart", mayLeave: true, isAskedIfHere: true });
  const hidden = () => new Page({ isVisible: false }).hear(INVITING);
  const SHOWN = { type: "visibility", isVisible: true };

  test("answers at once when the page is in sight", () => {
    assert.deepEqual(new Page().hear(INVITING).hear({ game: asked }).sent, [{ action: "here" }]);
  });

  test("answers from a hidden tab only when it comes into sight", () => {
    const page = hidden().hear({ game: asked });
    assert.deepEqual(page.sent, []);
    assert.deepEqual(page.act(SHOWN).sent, [{ action: "here" }]);
  });

  test("is not brought back by a hidden tab's new line", () => {
    assert.deepEqual(hidden().drop().hear({ game: asked }).sent, []);
  });

  test("who opens their link in a new tab is led to their own seat", () => {
    const page = new Page({ link: { code: CODE, key: "own" } }).hear(FROM_BOB);
    assert.deepEqual(page.effects, [{ do: "changeKey", key: "own" }]);
    assert.match(page.hear(INVITING).words.problem, /your own invitation/);
  });
});

describe("a link", () => {
  const opening = (link, code) => new Page({ link, kept: { code } });
  const said = (page) => `${page.words.problem} ${page.words["waiting-on"]} ${page.words.note} ${page.words.inviter}`;
  const cases = [
    ["that is live", undefined, FROM_BOB, /Bob has invited you/],
    ["that is used", undefined, {}, /used or withdrawn/],
    ["that is one's own, while waiting", CODE, INVITING, /your own invitation/],
    ["that is live, while waiting", undefined, { waiting: { rules: RULES }, ...FROM_BOB }, /Press Cancel to see the invitation from Bob/],
    ["that is used, while waiting", undefined, { waiting: { rules: RULES } }, /used or withdrawn/],
    ["that is live, in a game", undefined, { game: OPENED, ...FROM_BOB }, /Press Menu to see the invitation from Bob/],
    ["that is used, in another game", OTHER_CODE, { game: OPENED }, /used or withdrawn/],
    ["that is used, after another game", OTHER_CODE, { game: lost() }, /used or withdrawn/],
    ["that began this game", CODE, { game: OPENED }, /for this match/],
    ["that began this finished game", CODE, { game: lost() }, /for this match/],
  ];
  for (const [name, ownCode, news, expected] of cases) {
    test(name, () => assert.match(said(opening({ code: CODE }, ownCode).hear(news)), expected));
  }

  test("that is live takes the place of a finished game", () => {
    const page = opening({ code: CODE }).hear({ game: lost(), ...FROM_BOB });
    assert.deepEqual(page.effects, [{ do: "changeKey", key: undefined }]);
    assert.equal(screenOf(page.hear(FROM_BOB).state), "invited");
  });

  test("leads its own guest back to the game from a new tab", () => {
    const page = opening({ code: CODE, key: "old" }).hear({});
    assert.deepEqual(page.effects, [{ do: "changeKey", key: "old" }]);
    assert.match(page.hear({ game: OPENED }).words.note, /for this match/);
  });

  test("is read without the punctuation that follows it", () => {
    for (const tail of ["", ".", ")", ").", "%20"]) assert.equal(codeIn(`#join=${CODE}${tail}`), CODE);
    assert.equal(codeIn(""), undefined);
  });
});

describe("the home screen", () => {
  test("offers a finished match, with its board and score", () => {
    const expected = { label: "Go on with your game against Dino", detail: "3 × 3, 3 in a row · You 0 · Dino 1 · Ties 0" };
    assert.deepEqual(wayBack(Page.showing(lost({ goesOn: true })).state), expected);
  });

  test("offers an empty board only if it has a score or an opponent", () => {
    const isOffered = (game) => Boolean(wayBack(Page.showing(game).state));
    assert.equal(isOffered(inPlay()), false);
    assert.equal(isOffered(inPlay(".../.O./...", { last: 5 })), false);
    assert.equal(isOffered(inPlay(undefined, { draws: 1 })), true);
    assert.equal(isOffered(inPlay(undefined, { kind: "apart" })), true);
  });

  test("gives no score that may change while the player is away", () => {
    assert.equal(wayBack(Page.showing({ ...OPENED, kind: "apart" }).state).detail, "3 × 3, 3 in a row · left during a game");
  });

  test("offers four matches at most, and no two alike", () => {
    const games = ["a", "b", "c", "d", "e"].map((key) => ({ key, label: "Go on", detail: "3 × 3", at: 0 }));
    const offers = offersOf(games);
    assert.deepEqual(offers.map((it) => it.key), ["a", "b", "c", "d"]);
    assert.equal(new Set(offers.map((it) => it.detail)).size, 4);
  });

  test("comes back when a match that it offered cannot be fetched", () => {
    const page = new Page().hear({}).act({ type: "goOn", key: "old" }).drop();
    assert.deepEqual([screenOf(page.state), page.words.problem], ["menu", "The server could not be reached. Try again in a moment."]);
  });

  test("says so when a match that it offered has gone", () => {
    const page = new Page().hear({}).act({ type: "goOn", key: "old" }).hear({});
    assert.match(page.words.problem, /no longer on the server/);
  });
});

describe("a screen reader", () => {
  test("hears the player's mark and the tally at the start", () => {
    assert.equal(Page.showing(inPlay()).spoken, "You are X. Your turn. Get 3 in a row. Score: You 0, Computer 0, Ties 0.");
  });

  test("hears a move", () => {
    assert.equal(Page.showing(theirTurn("X../.../...")).hear({ game: OPENED }).spoken, "O on row 2, column 2. Your turn.");
  });

  test("hears an undo as an undo", () => {
    const page = Page.showing(inPlay("XXO/.O./...", { last: 3 })).press("undo").hear({ game: OPENED });
    assert.equal(page.spoken, "Taken back to 2 marks on the board. Your turn.");
  });

  test("hears a restart", () => {
    const page = Page.showing(OPENED).press("restart").press("confirm").hear({ game: inPlay() });
    assert.equal(page.spoken, "The game has restarted. Your turn.");
  });

  test("hears the tally after a result, and the mark in the next game", () => {
    const page = Page.showing(OPENED).hear({ game: lost() });
    assert.match(page.spoken, /Score: You 0, Computer 1, Ties 0/);
    const players = { X: player("Ann", { wins: 1 }), O: player("Red") };
    assert.match(page.hear({ game: inPlay(undefined, { players, mine: "O", theirs: "X", isMyTurn: false }) }).spoken, /^A new game. You are O./);
  });

  test("hears which cell is picked", () => {
    assert.match(Page.showing(OPENED).tap(6, true).spoken, /You picked row 2, column 3/);
  });

  test("hears a review's summary", () => {
    assert.match(Page.showing(lost()).study().spoken, /^Move 2 of 3\. You played row 2, column 1.* Computer won\. Move 2 is the one to look at\.$/);
  });

  test("hears the same refusal twice", () => {
    const page = Page.showing(theirTurn("X../.../..."));
    assert.deepEqual([page.tap(2).spoken, page.tap(2).spoken], Array(2).fill("Not yet. It will be your turn soon."));
  });

  test("hears the same hint twice", () => {
    const game = { ...OPENED, hint: { best: 2, why: "It holds." } };
    assert.match(Page.showing(game).press("hint").hear({ game }).spoken, /Try row 1, column 2/);
  });

  test("hears an offer of a rematch without the loss again", () => {
    const players = { X: player("Red"), O: player("Ann", { wins: 1, wantsRematch: true }) };
    const page = Page.showing(lost({ kind: "apart" })).hear({ game: lost({ kind: "apart", players }) });
    assert.equal(page.spoken, "Ann wants a rematch!");
  });

  test("hears that the opponent has come", () => {
    const page = Page.showing(theirTurn(undefined, { kind: "apart", awaitsOpponent: true }));
    assert.equal(page.hear({ game: theirTurn(undefined, { kind: "apart" }) }).spoken, "Ann is here. Ann’s turn.");
  });

  test("hears that the game has moved to another tab", () => {
    assert.equal(Page.showing(OPENED).act({ type: "replaced" }).spoken, "Your game has moved to another tab.");
  });

  test("hears of a dropped line from its notice alone", () => {
    assert.equal(Page.showing(OPENED).drop().spoken, "");
  });

  test("does not hear the clock tick", () => {
    const page = Page.showing({ ...OPENED, kind: "apart", secondsLeft: 90 }).act({ type: "tick", now: 5000 });
    assert.deepEqual([page.words.clock, page.spoken], ["You have 1:25 to move.", ""]);
  });
});
