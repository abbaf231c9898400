/** A list of picks after a tap on one of them. */
export const toggled = <T>(picked: readonly T[], tapped: T): T[] =>
  picked.includes(tapped) ? picked.filter((other) => other !== tapped) : [...picked, tapped];
