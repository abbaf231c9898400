import * as icons from 'lucide-react';
import type { Mark } from '../../engine/conditions/terms.ts';

export const MARK_ICONS: Readonly<Record<Mark, icons.LucideIcon>> = {
  star: icons.Star,
  frost: icons.ThermometerSnowflake,
  flame: icons.Flame,
  drop: icons.Droplet,
  poison: icons.FlaskConical,
  ghost: icons.Ghost,
  eye: icons.Eye,
  web: icons.Lasso,
  dizzy: icons.Shell,
  sleep: icons.Bed,
  heart: icons.HeartPulse,
  shield: icons.ShieldPlus,
  sparkles: icons.Sparkles,
  bolt: icons.CloudLightning,
};
