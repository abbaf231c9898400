import log from './log/en.ts';
import screen from './screen/en.ts';
import terms from './terms/en.ts';

export default { ...terms, ...log, ...screen };
