import { measureFights } from './fight-speed.ts';
import { heading } from './measure.ts';

heading('Tri-Stat: fights on one thread');
await measureFights('gunfight.yaml');
