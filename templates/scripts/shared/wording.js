// Numbers as they are written in a sentence.

const FORMAT = new Intl.NumberFormat("en-US");

/** @param {number} number */
export const thousands = (number) => FORMAT.format(number);

/** @param {number} count @param {string} noun */
export const counted = (count, noun) => `${thousands(count)} ${noun}${count === 1 ? "" : "s"}`;
