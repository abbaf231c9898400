export const MEGABYTE = 1024 * 1024;

export const PICTURE_LIMITS = {
  /** A file on its way in. Decoding takes four bytes for each pixel, however small the file. */
  given: { megabytes: 100, megapixels: 150 },
  /** As it is kept, and sent to phones. An iPhone draws on no canvas of over 16 megapixels. */
  kept: { megabytes: 8, megapixels: 10, side: 4096 },
  /** A hero's photo from a player's phone. The app makes every face's photo this size. */
  fromSeat: { megabytes: 0.5, megapixels: 0.3, side: 512, perDay: 20 },
  campaign: { megabytes: 500, pictures: 1000 },
} as const;
