import log from './log/fi.ts';
import screen from './screen/fi.ts';
import terms from './terms/fi.ts';

export default { ...terms, ...log, ...screen };
