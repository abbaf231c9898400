export const WITHDRAWALS = ['fled', 'surrendered'] as const;

/** What a side has lost. */
export const CAUSES = ['leader', 'half'] as const;

export const MORALE_OPTION = {
  id: 'morale',
  rule: 'morale/losing-heart',
  choices: ['off', 'on'],
} as const;

/** The app's new campaigns begin with this. What is stored, and files, go on playing without it. */
export const WITH_MORALE = { morale: 'on' } as const;
