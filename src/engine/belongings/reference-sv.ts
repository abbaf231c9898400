import { group, rule, ruling, type RuleGroup, standIn } from '../reference.ts';
import type { BelongingsRule } from './types.ts';

export const belongings: RuleGroup<BelongingsRule> = group(
  'Ägodelar',
  rule('belongings/ammunition', 'Räknad ammunition', [
    ruling(
      'Ammunition räknas för den som har en sak till det vapnet i sin lista, även om inget finns kvar. För alla andra tar den aldrig slut.',
    ),
    ruling(
      'Pilar, skäktor och allt som kastas: varje skott tar en, och den som är redo ingår i antalet. Det som hittas efteråt läggs till för hand.',
    ),
    ruling(
      'Vapen med magasin: antalet är reservmagasin. En omladdning tar ett, och det som var kvar i det gamla går förlorat. Ett vapen som laddas patron för patron tar så många lösa patroner som går i.',
    ),
    ruling(
      'När tiden går fylls lösa patroner på och ett tomt magasin byts, men ett med skott i sitter kvar. När allt är slut kan bara spelledaren tillåta ett skott eller en omladdning.',
    ),
  ]),
  rule('belongings/items', 'Saker och pengar', [
    ruling(
      'Alla kan ha räknade saker och pengar, och gruppen har en kassa. Spelarna sköter sina egna och får lägga pengar i kassan. Bara spelledaren tar ur den, eller från någon annan.',
    ),
    ruling(
      'Att använda en sak kostar en av den, och i strid turens handling. Att ge, ta, köpa och ta byte kostar ingen handling: spelledaren avgör när det finns tid.',
    ),
    ruling('Pengar delas lika i hela belopp, och det som blir över går till kassan.'),
    standIn('Sakerna som följer med spelet och deras priser är våra egna.'),
  ]),
  rule('belongings/loot', 'Byte', [
    ruling(
      'Spelledaren kan ta byte från motståndare som ligger nere eller har gett upp, men inte från dem som har flytt eller är dolda. Sakerna går till en hjälte. Pengarna delas mellan hjältarna eller går till kassan. Vapnen följer bara med om man ber om det.',
    ),
    ruling('Spelarna får veta vad en motståndare hade först när det tas som byte eller ges bort.'),
  ]),
);
