// The part of a sheet that exists only in an event. sheets/ledger/hosted.py says what each field means.

/** @import { Loser } from "../rules/game.js" */
/** @import { Hand } from "../rules/hand.js" */
/** @import { Seat } from "../rules/seats.js" */
/** @import { Effect } from "./vocabulary.js" */
/**
 * @typedef {object} Ruling
 * @property {string} id
 * @property {Effect} effect
 * @property {string} words
 * @property {string} first_id
 * @property {boolean} takes_back
 * @property {number | null} hand
 * @property {Loser | null} team
 * @property {number} points
 * @property {Hand | null} fixed
 * @property {Hand["bids"] | null} bids
 * @property {Hand | null} overrode
 * @property {boolean} mended
 */
/** @typedef {{ started_at: number, minutes: number | null, extra: number }} Clock */
/** @typedef {{ at: number, after: number, final: boolean }} TimeCall */
/** @typedef {{ host: string, at: number, reason: string | null, statement: object }} Approval */
/**
 * @typedef {object} Absence
 * @property {Seat} seat
 * @property {number} at
 * @property {string | null} substitute
 * @property {number | null} first_hand
 * @property {number | null} back_hand
 * @property {number | null} seated_at
 */
/**
 * @typedef {object} Hosted
 * @property {string} event
 * @property {string} round
 * @property {boolean} dealer_drawn
 * @property {Ruling[]} rulings
 * @property {Clock | null} clock
 * @property {TimeCall | null} time_call
 * @property {Absence[]} absences
 * @property {string | null} pen_asked_by
 * @property {boolean} taken_over
 * @property {boolean} turned_in
 * @property {Approval | null} certified
 * @property {Approval | null} accepted
 */

/** @param {Clock | null} clock */
export const clockEndsAt = (clock) =>
  clock?.minutes ? clock.started_at + (clock.minutes + clock.extra) * 60000 : null;

/** Whether a host has ruled or called time, which the table may not have heard yet. @param {Hosted | null} hosted */
export const hasOrders = (hosted) => Boolean(hosted?.rulings.length || hosted?.time_call);

/** The hands that rulings have fixed, by number. @param {Hosted | null} hosted */
export const ruledHands = (hosted) => {
  /** @type {Record<number, Hand | undefined>} */
  const fixed = {};
  for (const ruling of hosted?.rulings ?? []) {
    if (ruling.hand && ruling.fixed && !ruling.mended) fixed[ruling.hand] = ruling.fixed;
  }
  return fixed;
};
