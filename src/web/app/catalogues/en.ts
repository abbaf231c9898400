import type { Catalogue } from '../../../engine/text.ts';

export default Object.values(
  import.meta.glob<Catalogue>(
    ['../../../{engine,table,files,files/campaign,games,text/*}/messages/en.ts', '../../**/messages/en.ts'],
    {
      eager: true,
      import: 'default',
    },
  ),
);
