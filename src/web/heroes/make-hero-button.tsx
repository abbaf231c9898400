import { WandSparkles } from 'lucide-react';
import type { ComponentProps, ReactNode } from 'react';
import { useT } from '../app/language.tsx';
import { Button } from '../ui/button.tsx';

export function MakeHeroButton(props: Pick<ComponentProps<typeof Button>, 'onClick' | 'variant'>): ReactNode {
  return (
    <Button variant="primary" icon={WandSparkles} data-make-hero {...props}>
      {useT()('play.make-hero')}
    </Button>
  );
}
