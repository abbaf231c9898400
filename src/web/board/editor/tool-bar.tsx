import {
  BrickWall,
  CloudFog,
  DoorOpen,
  Eraser,
  Fence,
  type LucideIcon,
  MousePointer2,
  PenLine,
  Route,
  Trees,
  Waves,
} from 'lucide-react';
import type { ReactNode } from 'react';
import { useT } from '../../app/language.tsx';
import { Chip } from '../../ui/chips.tsx';
import type { Tool, Tools } from './use-tools.ts';

const ICONS: Readonly<Record<Tool, LucideIcon>> = {
  walls: BrickWall,
  doors: DoorOpen,
  cover: Fence,
  water: Waves,
  props: Trees,
  floors: Route,
  veils: CloudFog,
  ink: PenLine,
  select: MousePointer2,
  erase: Eraser,
};

/** In the order of the digit keys, from 1 to 0. */
export const TOOLS = Object.keys(ICONS) as Tool[];

export function ToolBar({ tools }: { readonly tools: Tools }): ReactNode {
  const t = useT();
  return (
    <fieldset className="draw-tools" aria-label={t('draw.tools')}>
      {TOOLS.map((tool, index) => {
        const Icon = ICONS[tool];
        const key = String((index + 1) % 10);
        return (
          <Chip
            key={tool}
            pressed={tool === tools.tool}
            data-tool={tool}
            aria-keyshortcuts={key}
            onClick={() => tools.choose(tool)}
          >
            <Icon size={20} aria-hidden />
            {t(`draw.tool.${tool}`)}
          </Chip>
        );
      })}
    </fieldset>
  );
}
