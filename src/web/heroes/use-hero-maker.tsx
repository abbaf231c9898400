import { lazy, type ReactNode, Suspense, useState } from 'react';

const HeroMaker = lazy(async () => ({ default: (await import('./hero-maker.tsx')).HeroMaker }));

/** What opens the maker, and the maker. Render it where it stays when the first hero has been made. */
export function useHeroMaker(): [open: () => void, maker: ReactNode] {
  const [isOpen, setOpen] = useState(false);
  const maker = isOpen && (
    <Suspense>
      <HeroMaker onClose={() => setOpen(false)} />
    </Suspense>
  );
  return [() => setOpen(true), maker];
}
