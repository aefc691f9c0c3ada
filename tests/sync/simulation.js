// Plays games through the phones' real sync code while faults strike at random. test_simulation.py is the server.
import assert from "node:assert/strict";
import { createInterface } from "node:readline";
import { nextBidder } from "../../static/ledger/play.js";
import { replay } from "../../static/ledger/replay.js";
import { statementOf, unsignedTeams } from "../../static/ledger/signing.js";
import { readRules } from "../../static/rules/settings.js";
import { ApiError } from "../../static/sync/api.js";
import { compose, emptyCopy, holdsPen, sheetOf, withWritten } from "../../static/sync/copy.js";
import { exchange, openWithKey } from "../../static/sync/exchange.js";
import { newCode, newSecret } from "../../static/sync/random.js";

const answers = createInterface({ input: process.stdin })[Symbol.asyncIterator]();
const ask = async (message) => {
  console.log(JSON.stringify(message));
  return JSON.parse((await answers.next()).value);
};

let seed = Number(process.argv[2]);
const random = () => {
  seed = (seed * 48271) % 2147483647;
  return seed / 2147483647;
};
const pick = (list) => list[Math.floor(random() * list.length)];
const pluck = (list) => list.splice(Math.floor(random() * list.length), 1)[0];
const settle = () => new Promise(setImmediate);
const ids = (entries) => entries.map((entry) => entry.id);
const counts = {};
const count = (what) => {
  counts[what] = (counts[what] ?? 0) + 1;
};

/** Requests on their way to the server, and replies on their way back. Either may overtake another. */
const network = { requests: [], replies: [] };
const unreachable = () => new ApiError("unreachable", "");

function newPhone() {
  const wrongBy = pick([0, 0, 86400000, -86400000]);
  const phone = {
    stored: null,
    written: [],
    now: () => Date.now() + wrongBy,
    read: () => (phone.stored ? JSON.parse(phone.stored) : undefined),
    update(_id, change, first) {
      phone.stored = JSON.stringify(change(phone.read() ?? first));
    },
    call: (path, key, body) =>
      new Promise((resolve, reject) => network.requests.push({ path, key, body, resolve, reject })),
    write(kind, fields) {
      const entries = compose(phone.read(), kind, fields, phone.now());
      phone.written.push(...entries);
      phone.update("", (copy) => withWritten(copy, entries, phone.now()));
    },
  };
  return phone;
}

const expectApiError = (error) => assert(error instanceof ApiError, error);

async function deliver({ path, key, body, resolve, reject }) {
  const answer = await ask({ path, key, body });
  network.replies.push({
    arrive: () => (answer.error ? reject(new ApiError(answer.error, "")) : resolve(answer)),
    reject,
  });
}

function tap(phone) {
  const sheet = phone.stored && sheetOf(phone.read());
  if (!sheet || !holdsPen(phone.read(), sheet)) return;
  const { play, steps, signatures } = sheet;
  const hand = play.game.hands.length + 1;
  const seat = nextBidder(play);
  const took = pick([5, 6, 7, 8]);
  const unsigned = unsignedTeams(sheet)[0];
  if (steps.length && !signatures.length && random() < 0.1) phone.write("undo", { target: steps.at(-1).entry.id });
  else if (seat) phone.write("bid", { hand, seat, bid: pick([3, 3, 3, 4]) });
  else if (!play.result.outcome) phone.write("tricks", { hand, tricks: { NS: took, EW: 13 - took } });
  else if (unsigned) phone.write("sign", { seat: unsigned[0], statement: statementOf(play), typed: "Sample" });
}

async function playGame() {
  const [id, key] = [newSecret(), newSecret()];
  const phones = random() < 0.5 ? [newPhone()] : [newPhone(), newPhone()];
  const [first, second] = phones;
  first.update(id, (copy) => copy, { ...emptyCopy(id), key, code: newCode() });
  first.write("start", { players: { N: "Ann" }, first_dealer: "W", rules: readRules({ hands: 3 }) });

  const events = [
    [30, "tap", () => tap(pick(phones))],
    // Overlapping exchanges are what two tabs, or a reload, do.
    [14, "exchange", () => void exchange(pick(phones), id).catch(expectApiError)],
    [16, "request arrives", () => deliver(pluck(network.requests)), () => network.requests.length],
    [16, "reply arrives", () => pluck(network.replies).arrive(), () => network.replies.length],
    [3, "request lost", () => pluck(network.requests).reject(unreachable()), () => network.requests.length],
    [3, "reply lost", () => pluck(network.replies).reject(unreachable()), () => network.replies.length],
    [3, "request doubled", () => deliver(pick(network.requests)), () => network.requests.length],
    [1, "server restored", () => ask({ restore: id, share: pick([0, random(), random()]) })],
    [6, "link opened", () => void openWithKey(second, key).catch(expectApiError), () => second && !second.stored],
    [2, "pen taken", () => pick(phones).write("pen", {}), () => second?.stored],
    [1, "nonsense", () => first.write("bid", { hand: 1, seat: "N", bid: 14 })],
  ].flatMap(([weight, ...event]) => Array(weight).fill(event));
  for (let step = 0; step < 130; step++) {
    const [name, happen] = pick(events.filter(([, , possible]) => !possible || possible()));
    count(name);
    await happen();
    await settle();
  }

  for (let round = 0; round < 4 * phones.length; round++) {
    exchange(phones[round % phones.length], id).catch(expectApiError);
    while (network.requests.length || network.replies.length) {
      if (network.requests.length) await deliver(pluck(network.requests));
      pluck(network.replies).arrive();
      await settle();
    }
  }
  check(phones, (await ask({ path: `sheets/${id}` })).entries);
}

function check(phones, stored) {
  assert.deepEqual(ids(stored).sort(), ids(phones.flatMap((phone) => phone.written)).sort(), "each is stored, once");
  for (const phone of phones.filter((each) => each.stored)) {
    const { log, outbox, phone: name } = phone.read();
    assert.deepEqual([log, outbox], [stored, []], "phone and server agree");
    assert.deepEqual(ids(stored.filter((entry) => entry.phone === name)), ids(phone.written), "in order");
  }
  if (phones.length > 1) return;
  const [alone, delivered] = [replay(phones[0].written), replay(stored)];
  assert.deepEqual(delivered.play, alone.play, "the faults changed nothing");
  assert.deepEqual(unsignedTeams(delivered), unsignedTeams(alone));
  if (!unsignedTeams(delivered).length) count("signed");
}

for (let game = 0; game < Number(process.argv[3]); game++) {
  await playGame();
  count("games");
}
console.log(JSON.stringify({ counts }));
process.stdin.destroy();
