import type { ReactNode } from 'react';
import { GROUNDS, PROP_KINDS, type PropKind } from '../../../engine/board/props.ts';
import { useT } from '../../app/language.tsx';
import { Chip } from '../../ui/chips.tsx';
import { Ground } from '../terrain/ground.tsx';
import { Layers } from '../terrain/layers.tsx';
import { box } from '../terrain/paths.ts';
import { PROP_ART } from '../terrain/prop-art.ts';
import type { GroundKind } from '../terrain/tiles.ts';

type ChipsProps<Id> = { readonly value: Id; readonly onChange: (value: Id) => void };

export function GroundChips({ value, onChange }: ChipsProps<GroundKind>): ReactNode {
  const t = useT();
  return GROUNDS.map((ground) => (
    <Chip key={ground} pressed={ground === value} data-option={ground} onClick={() => onChange(ground)}>
      <svg className="prop-picture draw-swatch" viewBox="0 0 3 3" width={24} height={24} aria-hidden>
        <Ground ground={ground} d={box(0, 0, 3, 3)} weight={1} />
      </svg>
      {t(`draw.ground.${ground}`)}
    </Chip>
  ));
}

export function PropChips({ value, onChange }: ChipsProps<PropKind>): ReactNode {
  const t = useT();
  return PROP_KINDS.map((kind) => {
    const name = t(`draw.prop.${kind}`);
    return (
      <Chip
        key={kind}
        className="button-icon"
        pressed={kind === value}
        data-option={kind}
        aria-label={name}
        title={name}
        onClick={() => onChange(kind)}
      >
        <svg className="prop-picture" viewBox="-54 -54 108 108" width={34} height={34} aria-hidden>
          <Layers layers={PROP_ART[kind]} />
        </svg>
      </Chip>
    );
  });
}
