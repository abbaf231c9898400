import type { ReactNode } from 'react';

// Placeholder: the editor's own file replaces this one.
export const BoardEditor = (_: { onClose: () => void }): ReactNode => null;
