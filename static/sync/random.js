// Ids and codes. Plain HTTP has getRandomValues, but no randomUUID.

const CODE_LETTERS = "0123456789ABCDEFGHJKMNPQRSTVWXYZ";

/** @param {number} length */
const randomText = (length) =>
  Array.from(crypto.getRandomValues(new Uint8Array(length)), (byte) => CODE_LETTERS[byte % 32]).join("");

/** 130 bits, for what a link must keep unguessable. */
export const newSecret = () => randomText(26).toLowerCase();

/** 70 bits, for what need only be unique within a sheet. */
export const newId = () => randomText(14).toLowerCase();

export const newCode = () => randomText(8);
