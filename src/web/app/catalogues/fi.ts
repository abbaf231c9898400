import type { Catalogue } from '../../../engine/text.ts';

export default Object.values(
  import.meta.glob<Catalogue>(
    ['../../../{engine,table,files,files/campaign,games,text/*}/messages/fi.ts', '../../**/messages/fi.ts'],
    {
      eager: true,
      import: 'default',
    },
  ),
);
