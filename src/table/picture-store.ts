export type Bytes = Uint8Array<ArrayBuffer>;

export type PictureListing = {
  readonly id: string;
  readonly size: number;
  /** When it was last added or found to be in use, in milliseconds. */
  readonly wanted: number;
};

/** Each campaign's pictures, by the hash of their bytes. It checks nothing: `files/pictures/keeping.ts` does. */
export interface PictureStore {
  list(campaign: string): Promise<PictureListing[]>;
  /** `undefined` if it is not there. */
  get(campaign: string, id: string): Promise<Bytes | undefined>;
  /** The campaign must exist, or have been staged. Its pictures go with it. */
  put(campaign: string, id: string, bytes: Bytes, now: number): Promise<void>;
  want(campaign: string, id: string, now: number): Promise<void>;
  /** Removes it, unless it has been wanted since it was listed. */
  drop(campaign: string, picture: PictureListing): Promise<void>;
}
