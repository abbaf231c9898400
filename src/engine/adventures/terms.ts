/** Pictures that come with the app, for a scene that has none of its own. */
// oxfmt-ignore
export const SCENERIES = [
  'village', 'meadow', 'forest', 'stream', 'mill', 'burrow', 'campfire', 'feast',
  'office', 'street', 'harbour', 'warehouse', 'road', 'cabin', 'bog', 'graveyard',
] as const;

/** `ambush` surprises the heroes, and `surprise` the foes. The heroes run in `flight`, and the foes in `pursuit`. */
export const OPENINGS = ['fight', 'ambush', 'surprise', 'flight', 'pursuit'] as const;

/** Whom a cue is for: all the heroes, one whom the GM picks, or those who failed the check before it. */
export const CUE_TARGETS = ['everyone', 'one', 'failed'] as const;
