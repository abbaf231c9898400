import type { ReactNode } from 'react';
import type { Door } from '../../../engine/board/types.ts';
import { useT } from '../../app/language.tsx';
import { Chip } from '../../ui/chips.tsx';
import { GroundChips, PropChips } from './swatches.tsx';
import type { Thing } from './things.ts';
import type { Tools } from './use-tools.ts';

export const stateOf = ({ open, locked }: Door): 'open' | 'closed' | 'locked' =>
  open ? 'open' : locked ? 'locked' : 'closed';

type DoorProps = { readonly door: Door; readonly onChange: (thing: Thing) => void };

/** A map file doesn't tell doors from windows. */
function DoorChips({ door, onChange }: DoorProps): ReactNode {
  const t = useT();
  const { line } = door;
  const choices = [
    ['closed', { kind: 'doors', item: { line, open: false } }],
    ['open', { kind: 'doors', item: { line, open: true } }],
    ['locked', { kind: 'doors', item: { line, open: false, locked: true } }],
    ['window', { kind: 'cover', item: line }],
    ['wall', { kind: 'walls', item: line }],
  ] as const;
  return choices.map(([id, thing]) => (
    <Chip key={id} pressed={id === stateOf(door)} data-option={id} onClick={() => onChange(thing)}>
      {t(`draw.door.${id}`)}
    </Chip>
  ));
}

type WaterProps = { readonly value: boolean; readonly onChange: (current: boolean) => void };

function WaterChips({ value, onChange }: WaterProps): ReactNode {
  const t = useT();
  return (['calm', 'current'] as const).map((id) => (
    <Chip
      key={id}
      pressed={value === (id === 'current')}
      data-option={id}
      onClick={() => onChange(id === 'current')}
    >
      {t(`draw.water.${id}`)}
    </Chip>
  ));
}

/** What the tool can be set to, or else what the selected thing can be changed to. */
export function Choices({ tools }: { readonly tools: Tools }): ReactNode {
  const { tool, brush, setBrush, selected, replaceSelected: change } = tools;
  if (tool === 'props')
    return <PropChips value={brush.prop} onChange={(prop) => setBrush({ ...brush, prop })} />;
  if (tool === 'water')
    return <WaterChips value={brush.current} onChange={(current) => setBrush({ ...brush, current })} />;
  if (tool === 'floors')
    return <GroundChips value={brush.ground} onChange={(ground) => setBrush({ ...brush, ground })} />;
  if (!selected) return null;
  const { kind, item } = selected;
  if (kind === 'doors') return <DoorChips door={item} onChange={change} />;
  if (kind === 'water')
    return (
      <WaterChips value={item.current} onChange={(current) => change({ kind, item: { ...item, current } })} />
    );
  if (kind === 'floors')
    return (
      <GroundChips value={item.ground} onChange={(ground) => change({ kind, item: { ...item, ground } })} />
    );
  if (kind === 'props')
    return (
      <PropChips value={item.kind} onChange={(other) => change({ kind, item: { ...item, kind: other } })} />
    );
  return null;
}
