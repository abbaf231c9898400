import './pieces.css';
import * as icons from 'lucide-react';
import { memo, type ReactNode } from 'react';
import type { Profile } from '../../engine/state.ts';
import type { Emblem as EmblemId } from '../../engine/terms.ts';
import { Icon } from './icon.tsx';

const EMBLEM_ICONS: Readonly<Record<EmblemId, icons.LucideIcon>> = {
  paw: icons.PawPrint,
  rat: icons.Rat,
  squirrel: icons.Squirrel,
  rabbit: icons.Rabbit,
  cat: icons.Cat,
  dog: icons.Dog,
  bird: icons.Bird,
  feather: icons.Feather,
  fish: icons.Fish,
  turtle: icons.Turtle,
  snail: icons.Snail,
  bug: icons.Bug,
  worm: icons.Worm,
  leaf: icons.Leaf,
  flower: icons.Flower2,
  crown: icons.Crown,
  shield: icons.Shield,
  sword: icons.Sword,
  person: icons.User,
  mask: icons.VenetianMask,
  glasses: icons.Glasses,
  crosshair: icons.Crosshair,
  briefcase: icons.Briefcase,
  medic: icons.Stethoscope,
  wrench: icons.Wrench,
  car: icons.Car,
  bot: icons.Bot,
  flame: icons.Flame,
  bolt: icons.Zap,
  star: icons.Star,
  moon: icons.Moon,
  skull: icons.Skull,
  ghost: icons.Ghost,
  spruce: icons.TreePine,
  waves: icons.Waves,
  eye: icons.Eye,
  bone: icons.Bone,
};

type EmblemProps = {
  readonly of: Pick<Profile, 'emblem' | 'colour'>;
  /** In pixels, or that of its parent. */ readonly size?: number | '100%';
};

function Drawn({ of, size = 32 }: EmblemProps): ReactNode {
  return (
    <span className="emblem" data-colour={of.colour} style={{ width: size, height: size }} aria-hidden>
      <Icon of={EMBLEM_ICONS[of.emblem]} size={size === '100%' ? '62%' : Math.round(size * 0.62)} />
    </span>
  );
}

/** It always stands beside a name, so screen readers skip it. */
export const Emblem = memo(
  Drawn,
  (one, other) =>
    one.size === other.size && one.of.emblem === other.of.emblem && one.of.colour === other.of.colour,
);
