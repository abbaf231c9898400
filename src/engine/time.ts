// In minutes, which is what the campaign's clock counts.
export const HOUR = 60;
export const DAY = 24 * HOUR;
export const WEEK = 7 * DAY;
