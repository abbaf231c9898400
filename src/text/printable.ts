/** A name from a file must not be able to move the cursor or retitle the terminal. */
export const printable = (text: string): string => text.replaceAll(/(?![\n\t])\p{Cc}/gu, '\uFFFD');

/** `JSON.stringify` leaves the control characters from DEL on as they are, and some terminals obey those too. */
export const printableJson = (json: string): string =>
  json.replaceAll(/[\u007F-\u009F]/g, (sign) => `\\u00${sign.charCodeAt(0).toString(16)}`);
