import type { ReactNode } from 'react';

// Placeholder: the editor's own file replaces this one.
export const BoardPicker = (_: { onClose: () => void; onDraw: () => void }): ReactNode => null;
