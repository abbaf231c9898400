import type { Wordings } from '../../../engine/text.ts';

// Swedish moves "inte" and its like after "som", so what may be told of a blow's target does without them.
export default {
  'story.harm_one': ['{{count}} wound', '{{count}} KP', '{{count}} vauriopisteen'],
  'story.harm_other': ['{{count}} wounds', '{{count}} KP', '{{count}} vauriopistettä'],
  'story.wounded': ['{{who}} takes {{harm}}.', '{{who}} tar {{harm}} i skada.', '{{who}} saa {{harm}}.'],
  'story.wounded.unknown': ['{{who}} is hurt.', '{{who}} blir skadad.', '{{who}} haavoittuu.'],
  'story.unharmed': [
    '{{who}} comes to no harm.',
    '{{who}} klarar sig oskadd.',
    '{{who}} selviää vahingoitta.',
  ],
  'story.parry.in-vain': ['{{who}} parries in vain.', '{{who}} parerar förgäves.', '{{who}} torjuu turhaan.'],
  'story.dodge.in-vain': [
    '{{who}} dodges in vain.',
    '{{who}} hoppar undan förgäves.',
    '{{who}} väistää turhaan.',
  ],
  'story.dodge.failure': [
    '{{who}} fails to dodge.',
    '{{who}} misslyckas med att hoppa undan.',
    '{{who}} ei ehdi väistää.',
  ],
  'story.special-hit': [
    '{{who}} is hit especially hard!',
    '{{who}} träffas särskilt hårt!',
    '{{who}} ottaa vastaan erityisen kovan osuman!',
  ],
  'story.free-attack': [
    'gets a free attack and {{deed}}',
    'får ett gratisanfall och {{deed}}',
    'saa ilmaisen hyökkäyksen ja {{deed}}',
  ],
  'story.stray.success': [
    'The shot goes on to hit {{target}}.',
    'Skottet träffar i stället {{target}}.',
    'Osuman saakin {{target}}.',
  ],
  'story.stray.and-they': [
    'The shot goes on to hit {{target}}, who',
    'Skottet träffar i stället {{target}}, som',
    '{{target}} jää tulilinjalle ja',
  ],
  'story.injured': [
    '{{who}} is seriously injured ({{part}}).',
    '{{who}} får en allvarlig skada ({{part}}).',
    '{{who}} vammautuu vakavasti ({{part}}).',
  ],
  'story.injured.for-good': [
    '{{who}} is injured for good ({{part}}).',
    '{{who}} får en permanent skada ({{part}}).',
    '{{who}} vammautuu pysyvästi ({{part}}).',
  ],
  'story.went.first': [
    '{{who}} moves {{distance}} dm.',
    '{{who}} förflyttar sig {{distance}} dm.',
    '{{who}} liikkuu {{distance}} dm.',
  ],
  'story.draw': [
    '{{who}} draws {{object}}.',
    '{{who}} tar fram {{object}}.',
    '{{who}} ottaa esiin {{object}}.',
  ],
  'story.drop': ['{{who}} drops {{object}}.', '{{who}} släpper {{object}}.', '{{who}} pudottaa {{object}}.'],
  'story.pick-up.weapon': [
    '{{who}} picks up {{object}}.',
    '{{who}} plockar upp {{object}}.',
    '{{who}} poimii {{object}}.',
  ],
  'story.reloaded': ['{{who}} reloads.', '{{who}} laddar om.', '{{who}} lataa aseensa.'],
  'story.hide.success': ['{{who}} succeeds.', '{{who}} lyckas.', '{{who}} onnistuu.'],
  'story.check': ['{{who}} tries {{trait}}.', '{{who}} slår mot {{trait}}.', '{{who}} yrittää ({{trait}}).'],
  'story.check.again': [
    '{{who}} tries {{trait}} again.',
    '{{who}} gör ett nytt försök med {{trait}}.',
    '{{who}} yrittää uudelleen ({{trait}}).',
  ],
  'story.check.opposed': [
    '{{who}} takes on {{target}} in {{trait}}.',
    '{{who}} mäter sig med {{target}} i {{trait}}.',
    '{{who}} kilpailee ({{trait}}), vastassaan {{target}}.',
  ],
  'story.helped': [
    '{{who}} gets help from {{names}}.',
    '{{who}} får hjälp av {{names}}.',
    '{{who}} saa apua ({{names}}).',
  ],
  'story.tackle.success': ['Both go down.', 'Båda hamnar på marken.', 'Molemmat kaatuvat.'],
  'story.tackle.failure': [
    '{{who}} goes down alone.',
    '{{who}} hamnar ensam på marken.',
    '{{who}} kaatuu yksin.',
  ],
  'story.snap-out.success': [
    '{{who}} can act at once.',
    '{{who}} får handla genast.',
    '{{who}} saa toimia heti.',
  ],
  'story.swoop.failure': ['{{who}} overshoots.', '{{who}} flyger förbi.', '{{who}} lentää ohi.'],
  'story.in-time.failure': ['{{who}} is too slow.', '{{who}} hinner inte.', '{{who}} on liian hidas.'],
  'story.landing.success': [
    '{{who}} breaks the fall.',
    '{{who}} tar emot sig.',
    '{{who}} pehmentää putoamista.',
  ],
  'story.manoeuvre.escape': [
    '{{who}} tries to shake off {{target}}.',
    '{{who}} försöker undfly {{target}}.',
    '{{who}} yrittää karkuun, kannoillaan {{target}}.',
  ],
  'story.manoeuvre.escape.success': ['{{who}} gets away.', '{{who}} kommer undan.', '{{who}} pääsee pakoon.'],
  'story.manoeuvre.escape.failure': [
    '{{who}} can’t get away.',
    '{{who}} kommer inte undan.',
    '{{who}} ei pääse pakoon.',
  ],
  'story.manoeuvre.trick.success': ['{{who}} pulls it off.', '{{who}} lyckas.', '{{who}} onnistuu.'],
  'story.manoeuvre.trick.failure': ['It goes wrong.', 'Det går snett.', 'Se menee pieleen.'],
  'story.bonus.position': ['{{who}} gains a bonus.', '{{who}} får en bonus.', '{{who}} saa bonuksen.'],
  'story.bonus.disrupt': ['{{who}} gets a penalty.', '{{who}} får ett avdrag.', '{{who}} saa haitan.'],
  'story.bonus.trick-self': [
    '{{who}} gains a big bonus.',
    '{{who}} får en stor bonus.',
    '{{who}} saa ison bonuksen.',
  ],
  'story.bonus.trick-enemy': [
    '{{who}} gets a big penalty.',
    '{{who}} får ett stort avdrag.',
    '{{who}} saa ison haitan.',
  ],
  'story.crash.success': [
    '{{who}} just avoids a crash.',
    '{{who}} undviker en krasch med nöd och näppe.',
    '{{who}} välttää täpärästi törmäyksen.',
  ],
  'story.patched-up': [
    '{{who}} is healed of {{harm}}.',
    '{{who}} läker {{harm}}.',
    '{{who}} paranee {{harm}}.',
  ],
  'story.patched-up.unknown': ['{{who}} is patched up.', '{{who}} blir omplåstrad.', '{{who}} voi paremmin.'],
  'story.poison.failure': [
    '{{who}} can’t shake it off.',
    '{{who}} står inte emot det.',
    '{{who}} ei kestä sitä.',
  ],
  'story.poison.success': ['{{who}} shakes it off.', '{{who}} står emot det.', '{{who}} kestää sen.'],
} as const satisfies Wordings;
