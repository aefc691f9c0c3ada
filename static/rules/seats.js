// Seats, teams, and how the deal moves.

/** @typedef {"N" | "E" | "S" | "W"} Seat */
/** @typedef {"NS" | "EW"} Team */
/** @typedef {Seat | Team} Bidder */

/** @type {Seat[]} */
export const SEATS = ["N", "E", "S", "W"];
/** @type {Team[]} */
export const TEAMS = ["NS", "EW"];
/** @type {Bidder[]} */
export const BIDDERS = [...SEATS, ...TEAMS];
/** @type {Record<Team, Seat[]>} */
export const PARTNERS = { NS: ["N", "S"], EW: ["E", "W"] };
export const MISDEALS_TO_LOSE_DEAL = 2;

/** @type {(seat: Seat, places?: number) => Seat} */
export const leftOf = (seat, places = 1) => SEATS[(SEATS.indexOf(seat) + places) % SEATS.length];

/** @type {(bidder: Bidder) => Team} */
export const teamOf = (bidder) => ("NS".includes(bidder) ? "NS" : "EW");

/** @type {(team: Team) => Team} */
export const otherTeam = (team) => (team === "NS" ? "EW" : "NS");

/** @type {(due: Seat, misdeals: number, toLoseDeal?: number | null) => Seat} */
export const dealerAfterMisdeals = (due, misdeals, toLoseDeal) =>
  leftOf(due, Math.floor(misdeals / (toLoseDeal ?? MISDEALS_TO_LOSE_DEAL)));

/** Clockwise from the dealer's left. The first to bid also leads. @type {(dealer: Seat) => Seat[]} */
export const biddingOrder = (dealer) => [1, 2, 3, 4].map((places) => leftOf(dealer, places));
