// Numbers as people type them.

/** A whole number, with or without thousands separators; otherwise NaN. @param {string} typed */
export function wholeNumber(typed) {
  const isWhole = /^(\d+|\d{1,3}([,._'’\s]\d{3})+)$/.test(typed.trim());
  return isWhole ? Number(typed.replace(/\D/g, "")) : NaN;
}
