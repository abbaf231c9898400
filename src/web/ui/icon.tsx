import type { LucideIcon, LucideProps } from 'lucide-react';
import { memo, type ReactNode } from 'react';

type Props = LucideProps & { readonly of: LucideIcon };

/** An icon builds its paths anew whenever it is drawn, and a fight's screen has a hundred. This one is drawn once. */
export const Icon = memo(function Icon({ of: Drawn, ...props }: Props): ReactNode {
  return <Drawn {...props} />;
});
