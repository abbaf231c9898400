import type { ReactNode } from 'react';

export function ShelfHead({
  title,
  children,
}: {
  readonly title: string;
  readonly children?: ReactNode;
}): ReactNode {
  return (
    <div className="row shelf-head">
      <h2>{title}</h2>
      {children && <div className="row">{children}</div>}
    </div>
  );
}
