import { useLayoutEffect } from 'react';

export type Theme = 'storybook' | 'case-file';

/** Dresses the whole page, and names its tab. */
export function useTheme(theme: Theme, title?: string): void {
  useLayoutEffect(() => {
    document.documentElement.dataset['theme'] = theme;
    document.title = title ? `${title} · Rollunder` : 'Rollunder';
  }, [theme, title]);
}
