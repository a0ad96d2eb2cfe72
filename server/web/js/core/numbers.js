/**
 * Reads a number as people type it, with full-width digits or commas between thousands.
 * Anything else, such as the ambiguous "1,5", comes back as typed, for the service to refuse by name.
 * @param {string} text @returns {number | string}
 */
export function readNumber(text) {
  const plain = text.normalize('NFKC').trim();
  const digits = /^[-+]?[1-9]\d{0,2}(,\d{3})+(\.\d*)?$/.test(plain) ? plain.replaceAll(',', '') : plain;
  return digits && Number.isFinite(Number(digits)) ? Number(digits) : text;
}
