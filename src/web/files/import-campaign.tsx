import type { ReactNode } from 'react';
import type { Home } from '../../table/connection.ts';

export function ImportCampaign(_props: {
  readonly home: Home;
  readonly onImported: (id: string) => void;
}): ReactNode {
  return null;
}
