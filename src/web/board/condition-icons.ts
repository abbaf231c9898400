import * as icons from 'lucide-react';
import type { Condition } from '../../engine/display.ts';
import { MARK_ICONS } from '../conditions/mark-icons.ts';

const BY_ID: Readonly<Record<string, icons.LucideIcon>> = {
  dead: icons.X,
  unconscious: icons.Moon,
  dying: icons.HeartCrack,
  tended: icons.Cross,
  injured: icons.Bandage,
  struggling: icons.Waves,
  drowning: icons.Waves,
  'held-under': icons.Waves,
  surprised: icons.Snowflake,
  prone: icons.ArrowDownToLine,
  crouching: icons.ChevronDown,
  hiding: icons.EyeOff,
  flying: icons.Feather,
  riding: icons.Link,
  waiting: icons.Hourglass,
  engaged: icons.Swords,
  fled: icons.Footprints,
  surrendered: icons.Flag,
  holding: icons.Hand,
  held: icons.Link,
  pinned: icons.Lock,
  shocked: icons.Zap,
  incapacitated: icons.ZapOff,
  aiming: icons.Crosshair,
  undefended: icons.ShieldOff,
  'full-defence': icons.Shield,
  defended: icons.ShieldHalf,
};

const BY_TONE = { good: icons.Sparkles, bad: icons.TriangleAlert, plain: icons.Info };

export const conditionIcon = ({ id, tone, mark }: Condition): icons.LucideIcon =>
  mark ? MARK_ICONS[mark] : (BY_ID[id] ?? BY_TONE[tone]);
