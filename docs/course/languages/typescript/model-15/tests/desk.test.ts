import assert from "node:assert/strict";
import { test } from "node:test";

import { Club } from "./club";

test("items are listed by name", () => {
  const items = new Club().on(100).items();
  assert.deepEqual(items.map((item) => item.name), ["drill", "saw", "tent"]);
});

test("an item is added only once", () => {
  assert.throws(() => new Club().on(100).add("saw"), { reason: "alreadyThere" });
});

test("only a known item is lent", () => {
  assert.throws(() => new Club().on(100).borrow("kite", "bob"), { reason: "unknownItem" });
});

test("only a lent item is taken back", () => {
  assert.throws(() => new Club().on(100).takeBack("saw"), { reason: "notOnLoan" });
});

test("a loan lasts seven days", () => {
  assert.equal(new Club().on(200).borrow("saw", "bob"), 207);
});

test("an item is lent to one member until it is returned", () => {
  const desk = new Club().on(101);
  assert.throws(() => desk.borrow("drill", "bob"), { reason: "onLoan" });
  desk.takeBack("drill");
  assert.equal(desk.borrow("drill", "bob"), 108);
});

test("a member may have two items", () => {
  const desk = new Club().on(100);
  assert.equal(desk.borrow("saw", "ann"), 107);
  assert.throws(() => desk.borrow("tent", "ann"), { reason: "tooMany" });
  assert.equal(desk.borrow("tent", "bob"), 107);
});

test("a member with an overdue item cannot borrow", () => {
  assert.equal(new Club().on(107).borrow("saw", "ann"), 114);
  assert.throws(() => new Club().on(108).borrow("saw", "ann"), { reason: "overdue" });
});

test("the fine is two a day, up to twenty", () => {
  const fineOn = (day: number) => new Club().on(day).takeBack("drill");
  assert.equal(fineOn(100), 0);
  assert.equal(fineOn(107), 0);
  assert.equal(fineOn(108), 2);
  assert.equal(fineOn(117), 20);
  assert.equal(fineOn(118), 20);
});

test("reminders begin when an item is overdue", () => {
  const club = new Club();
  assert.equal(club.on(107).remind(), 0);
  assert.equal(club.on(108).remind(), 1);
  assert.deepEqual(club.messenger.sent, [["ann", { kind: "reminder", item: "drill", due: 107 }]]);
});

test("the next reminder waits three days", () => {
  const club = new Club();
  club.on(108).remind();
  assert.equal(club.on(110).remind(), 0);
  assert.equal(club.on(111).remind(), 1);
});

test("a reminder that could not be sent is still due", () => {
  const club = new Club();
  club.messenger.isBroken = true;
  assert.throws(() => club.on(108).remind(), /on strike/);
  club.messenger.isBroken = false;
  assert.equal(club.on(108).remind(), 1);
});
