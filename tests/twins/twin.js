// Answers with the JavaScript rules and ledger. Each line of input is a list of questions, and gets a line of answers.
import { createInterface } from "node:readline";
import { whatIsNeeded } from "../../static/app/needs/sentences.js";
import { codesOf } from "../../static/carry/codes.js";
import { seated, substitutions } from "../../static/ledger/absences.js";
import { describeConflict } from "../../static/ledger/conflicts.js";
import { remarksOn, struckIn } from "../../static/ledger/history.js";
import { describeInsertion, wholeHandIn } from "../../static/ledger/missed_hand.js";
import { take } from "../../static/ledger/replay.js";
import { statementOf } from "../../static/ledger/signing.js";
import { layOut } from "../../static/paper/paper.js";
import { qrModules } from "../../static/qr/symbol.js";
import { doubtAbout } from "../../static/rules/formats.js";
import { scoreGame } from "../../static/rules/game.js";
import { readGame, readHand, writeGame, writeResult } from "../../static/rules/gamefile.js";
import { houseRules } from "../../static/rules/house.js";
import { InvalidError } from "../../static/rules/reading.js";
import { TEAMS } from "../../static/rules/seats.js";
import { readRules } from "../../static/rules/settings.js";
import { explain, verdict } from "../../static/rules/words.js";
import { sha256 } from "../../static/sync/sha256.js";

const jobs = {
  games(raw) {
    try {
      const game = readGame(raw);
      const result = scoreGame(game);
      const explained = result.lines.map((line, index) =>
        TEAMS.map((team) => explain(game.hands[index], team, line.teams[team], game.setup)),
      );
      const json = writeResult(game, result);
      return { json, explained, verdict: verdict(game.setup, result), result, file: writeGame(game) };
    } catch (error) {
      if (error instanceof InvalidError) return { refusal: error.message };
      throw error;
    }
  },
  house(rules) {
    try {
      return houseRules(readRules(rules));
    } catch (error) {
      return error.message;
    }
  },
  doubts: ([rules, hand, seat]) => doubtAbout(readHand(hand, ""), seat, readRules(rules)),
  needs([raw, hand]) {
    const game = readGame(raw);
    return whatIsNeeded({ game, result: scoreGame(game), current: readHand(hand, "") }, game.setup);
  },
  sheets(entries) {
    let sheet = null;
    const held = entries.map((entry) => {
      const [next, reason] = take(sheet, entry);
      sheet = next;
      return reason;
    });
    const { result, ...play } = sheet.play;
    return {
      held,
      sheet: { ...sheet, play, steps: sheet.steps.map((step) => step.entry.id), log: sheet.log.length },
      result,
      statement: statementOf(sheet.play),
      people: [seated(sheet), seated(sheet, 2), substitutions(sheet)],
      missed: [describeInsertion(sheet, sheet, 1), sheet.conflicts.map(wholeHandIn)],
      paper: layOut("a-sheet-id", sheet),
      conflicts: sheet.conflicts.map((conflict) => describeConflict(sheet, conflict)),
      hands: [1, 2, 3].map((number) => [remarksOn(sheet.play, number), struckIn(sheet, number)]),
    };
  },
  codes: (copy) => codesOf(copy),
  qr: (text) => qrModules(text),
  sha256: (text) => sha256(text),
  async exports(path) {
    const module = await import(`../../static/${path}`);
    return Object.fromEntries(Object.entries(module).map(([name, value]) => [name, value.call ? null : value]));
  },
};

const job = jobs[process.argv[2]];
for await (const line of createInterface({ input: process.stdin })) {
  const answers = await Promise.all(JSON.parse(line).map(job));
  console.log(JSON.stringify(answers));
}
