import log from './log/sv.ts';
import screen from './screen/sv.ts';
import terms from './terms/sv.ts';

export default { ...terms, ...log, ...screen };
