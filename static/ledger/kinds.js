// Generated from sheets/ledger/kinds.py by `python -m scripts.twin_tables`. Do not edit.
// biome-ignore-all format: generated
// biome-ignore-all assist/source/organizeImports: generated

import * as absences from "./absences.js";
import * as approvals from "./approvals.js";
import * as changes from "./changes.js";
import * as conflicts from "./conflicts.js";
import * as hands from "./hands.js";
import * as missed_hand from "./missed_hand.js";
import * as on_paper from "./on_paper.js";
import * as pen from "./pen.js";
import * as revisions from "./revisions.js";
import * as rulings from "./rulings.js";
import * as setups from "./setups.js";
import * as signing from "./signing.js";
import * as timing from "./timing.js";

/** @import { Kind } from "./entries.js" */
/** @import { EntryKind } from "./vocabulary.js" */

/** @type {Record<EntryKind, Kind>} */
export const KINDS = {
  "start": {
    fields: ["rules", "players", "first_dealer", "start", "paper_hands", "teams", "zone"],
    writer: "any-phone",
    when: "always",
    apply: setups.refuseSecondStart,
    is_redundant: setups.isSameSetup,
    summary: "a second start of this game",
  },
  "setup": {
    fields: ["rules", "players", "first_dealer", "start", "paper_hands", "teams"],
    writer: "scorekeeper",
    when: "until-signed",
    apply: setups.applySetup,
    is_redundant: setups.isSameSetup,
    summary: "a change of names or rules",
  },
  "bid": {
    fields: ["hand", "seat", "bid"],
    writer: "scorekeeper",
    when: "until-signed",
    apply: hands.applyBid,
    read_values: hands.readBidValues,
    summary: "",
  },
  "nil-tricks": {
    fields: ["hand", "seat", "took"],
    writer: "scorekeeper",
    when: "until-signed",
    apply: hands.applyNilTricks,
    read_values: hands.readNilTricksValues,
    summary: "",
  },
  "tricks": {
    fields: ["hand", "tricks"],
    writer: "scorekeeper",
    when: "until-signed",
    apply: hands.applyTricks,
    read_values: hands.readTricksValues,
    summary: "",
  },
  "renege": {
    fields: ["hand", "seat"],
    writer: "scorekeeper",
    when: "until-signed",
    apply: hands.applyRenege,
    read_values: hands.readRenegeValues,
    summary: "",
  },
  "misbid": {
    fields: ["hand", "seat"],
    writer: "scorekeeper",
    when: "until-signed",
    apply: hands.applyMisbid,
    read_values: hands.readMisbidValues,
    summary: "",
  },
  "misdeal": {
    fields: ["hand", "count"],
    writer: "scorekeeper",
    when: "until-signed",
    apply: hands.applyMisdeal,
    read_values: hands.readMisdealValues,
    summary: "",
  },
  "redeal": {
    fields: ["hand", "count"],
    writer: "scorekeeper",
    when: "until-signed",
    apply: hands.applyRedeal,
    read_values: hands.readRedealValues,
    summary: "",
  },
  "trick-penalty": {
    fields: ["hand", "seat", "count"],
    writer: "scorekeeper",
    when: "until-signed",
    apply: hands.applyTrickPenalty,
    read_values: hands.readTrickPenaltyValues,
    summary: "",
  },
  "correct": {
    fields: ["hand", "to"],
    writer: "scorekeeper",
    when: "until-signed",
    apply: hands.applyCorrection,
    read_values: hands.readCorrectionValues,
    summary: "",
  },
  "put-in": {
    fields: ["before", "hand_id", "to", "settles"],
    writer: "scorekeeper",
    when: "until-signed",
    apply: missed_hand.applyPutIn,
    is_redundant: missed_hand.isAlreadyPutIn,
    summary: "a missed hand",
  },
  "time": {
    fields: ["after"],
    writer: "scorekeeper",
    when: "until-signed",
    apply: timing.applyTableTimeCall,
    is_redundant: timing.isSameTimeCall,
    summary: "time called",
  },
  "undo": {
    fields: ["target"],
    writer: "scorekeeper",
    when: "until-signed",
    apply: changes.applyUndo,
    is_redundant: changes.isAlreadyUndone,
    summary: "an Undo",
  },
  "sign": {
    fields: ["seat", "statement", "typed", "strokes"],
    writer: "any-phone",
    when: "always",
    apply: signing.applySignature,
    is_redundant: signing.hasTeamSigned,
    summary: "a signature",
  },
  "reopen": {
    fields: [],
    writer: "scorekeeper",
    when: "until-turned-in",
    apply: signing.applyReopening,
    is_redundant: signing.isAlreadyOpen,
    summary: "reopening the sheet",
  },
  "pen": {
    fields: [],
    writer: "scorekeeper",
    when: "always",
    apply: pen.applyTakeover,
    summary: "",
  },
  "settle": {
    fields: ["target"],
    writer: "scorekeeper-at-home",
    when: "always",
    apply: conflicts.applySettlement,
    summary: "",
  },
  "hosted": {
    fields: ["event", "round", "zone"],
    writer: "host",
    when: "always",
    apply: setups.applyHosted,
    summary: "",
  },
  "ruling": {
    fields: ["words", "effect", "about", "to", "team", "points", "mends"],
    writer: "host",
    when: "in-an-event",
    apply: rulings.applyRuling,
    is_redundant: rulings.isAlreadyRuled,
    summary: rulings.describeRuling,
  },
  "clock": {
    fields: ["started_at", "minutes", "extra"],
    writer: "host",
    when: "in-an-event",
    apply: timing.applyClock,
    summary: "",
  },
  "call-time": {
    fields: ["after"],
    writer: "host",
    when: "in-an-event",
    apply: timing.applyHostTimeCall,
    summary: "",
  },
  "away": {
    fields: ["seat"],
    writer: "scorekeeper",
    when: "in-an-event",
    apply: absences.applyAway,
    summary: "",
  },
  "back": {
    fields: ["seat"],
    writer: "scorekeeper",
    when: "in-an-event",
    apply: absences.applyBack,
    summary: "",
  },
  "substitute": {
    fields: ["seat", "name"],
    writer: "host",
    when: "in-an-event",
    apply: absences.applySubstitute,
    summary: "",
  },
  "sat-in": {
    fields: ["seat", "name", "first", "back"],
    writer: "host",
    when: "in-an-event",
    apply: absences.applySatIn,
    summary: "",
  },
  "hand-over": {
    fields: ["to"],
    writer: "scorekeeper",
    when: "in-an-event",
    apply: pen.applyHandOver,
    summary: "",
  },
  "keep-pen": {
    fields: [],
    writer: "scorekeeper",
    when: "in-an-event",
    apply: pen.applyKeepPen,
    summary: "",
  },
  "turn-in": {
    fields: [],
    writer: "scorekeeper",
    when: "in-an-event",
    apply: approvals.applyTurnIn,
    summary: "",
  },
  "paper-totals": {
    fields: ["totals"],
    writer: "host",
    when: "in-an-event",
    apply: on_paper.applyPaperTotals,
    is_redundant: on_paper.hasSameTotals,
    summary: on_paper.describePaperTotals,
  },
  "certify": {
    fields: ["reason"],
    writer: "host",
    when: "in-an-event",
    apply: approvals.applyCertification,
    summary: "",
  },
  "accept": {
    fields: ["statement"],
    writer: "host",
    when: "in-an-event",
    apply: approvals.applyAcceptance,
    summary: "",
  },
  "revise": {
    fields: ["skip", "count", "words"],
    writer: "host",
    when: "always",
    apply: revisions.applyRevision,
    summary: "",
  },
};
