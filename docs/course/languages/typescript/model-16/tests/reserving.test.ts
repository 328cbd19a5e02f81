import assert from "node:assert/strict";
import { test } from "node:test";

import { Club } from "./club";

/** Bob has reserved the drill, which Ann has. */
function clubWithAReservation() {
  const club = new Club();
  club.on(101).reserve("drill", "bob");
  return club;
}

test("only a lent item is reserved", () => {
  assert.throws(() => new Club().on(101).reserve("saw", "bob"), { reason: "notOnLoan" });
});

test("an item has one reservation at a time", () => {
  const desk = clubWithAReservation().on(101);
  assert.throws(() => desk.reserve("drill", "cy"), { reason: "reserved" });
});

test("the member is told when the item is back", () => {
  const club = clubWithAReservation();
  club.on(104).takeBack("drill");
  assert.deepEqual(club.messenger.sent, [["bob", { kind: "itemIsBack", item: "drill" }]]);
});

test("a return whose message cannot be sent changes nothing", () => {
  const club = clubWithAReservation();
  const before = club.on(104).items();
  club.messenger.isBroken = true;
  assert.throws(() => club.on(104).takeBack("drill"), /on strike/);
  assert.deepEqual(club.on(104).items(), before);
});

test("the member may borrow the held item, which ends the reservation", () => {
  const desk = clubWithAReservation().on(104);
  desk.takeBack("drill");
  assert.equal(desk.borrow("drill", "bob"), 111);
  desk.takeBack("drill");
  assert.equal(desk.borrow("drill", "cy"), 111);
});

test("an item is held for three days after its return", () => {
  const club = clubWithAReservation();
  club.on(104).takeBack("drill");
  assert.throws(() => club.on(107).borrow("drill", "cy"), { reason: "reserved" });
  assert.equal(club.on(108).borrow("drill", "cy"), 115);
});
