import { sheet } from '../../../../games/tristat/schemas/sheet.ts';
import { rangeOf, rangesOf } from '../../../cast/editor/ranges.ts';

const { traits, features, skills, armour, overrides } = sheet.shape;
const skill = rangesOf(skills.unwrap().valueType.options[1]);

export const RANGES = {
  ...rangesOf(sheet),
  overrides: rangesOf(overrides.unwrap()),
  traitLevel: rangeOf(traits.unwrap().valueType),
  featureModifier: rangesOf(features.unwrap().element).modifier,
  armourValue: rangesOf(armour.unwrap().element).value,
  skillLevel: skill.level,
  specialisations: skill.specialisations,
};
