import type { Profile } from './state.ts';

/** A portrait on a colour. A photo goes before the portrait, for as long as its picture can be had. */
export type Face = Pick<Profile, 'emblem' | 'colour' | 'photo'>;
