import { measureFights } from './fight-speed.ts';
import { heading } from './measure.ts';

heading('Tassar & Morrhår: fights on one thread');
await measureFights('four-on-four.yaml', 20);
