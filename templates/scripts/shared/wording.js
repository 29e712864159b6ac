// Numbers as they are written in a sentence.

/** @param {number} number */
export const thousands = (number) => number.toLocaleString("en-US");

/** @param {number} count @param {string} noun */
export const counted = (count, noun) => `${thousands(count)} ${noun}${count === 1 ? "" : "s"}`;
