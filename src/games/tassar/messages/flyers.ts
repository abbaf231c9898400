import type { Wordings } from '../../../engine/text.ts';

export default {
  'roll.fly': ['Fly check', 'Kontroll mot Flyga', 'Lentoheitto'],
  'roll.speed': ['Speed check', 'Kontroll mot Snabbhet', 'Nopeusheitto'],
  'event.swoop': [
    '{{who}} dives at {{target}}.',
    '{{who}} dyker mot {{target}}.',
    '{{who}} syöksyy, kohteena {{target}}.',
  ],
  'event.swoop.success': ['{{who}} swoops down.', '{{who}} dyker ner.', '{{who}} syöksyy alas.'],
  'event.swoop.failure': [
    '{{who}} overshoots, and can’t attack this round.',
    '{{who}} flyger förbi och kan inte anfalla den här rundan.',
    '{{who}} lentää ohi eikä voi hyökätä tällä kierroksella.',
  ],
  'event.in-time.success': [
    '{{who}} is quick enough to catch the flyer.',
    '{{who}} hinner anfalla besten.',
    '{{who}} ehtii lentäjän kimppuun.',
  ],
  'event.in-time.failure': [
    '{{who}} is too slow, and the flyer is past.',
    '{{who}} hinner inte innan besten har flugit förbi.',
    '{{who}} on liian hidas, ja lentäjä on jo ohi.',
  ],
  'event.take-off': ['{{who}} takes to the air.', '{{who}} flyger upp.', '{{who}} nousee ilmaan.'],
  'event.land': ['{{who}} lands.', '{{who}} landar.', '{{who}} laskeutuu.'],
  'event.mount.on-top': [
    '{{who}} climbs onto {{target}}.',
    '{{who}} klättrar upp på {{target}}.',
    '{{target}} saa selkäänsä matkustajan: {{who}}.',
  ],
  'event.mount.underneath': [
    '{{who}} hangs on under {{target}}.',
    '{{who}} hänger under {{target}}.',
    '{{target}} saa alleen matkustajan: {{who}}.',
  ],
  'event.dismount': ['{{who}} gets off.', '{{who}} kliver av.', '{{who}} poistuu kyydistä.'],
  'bar.engaged': [
    '{{who}} is in melee, and has to flee to get away.',
    '{{who}} är i närstrid och måste fly för att komma loss.',
    '{{who}} on lähitaistelussa ja pääsee irti vain pakenemalla.',
  ],
  'bar.needs-long-weapon': [
    'From on top of a flyer, {{who}} needs a long or a ranged weapon.',
    'Ovanpå en flygande best behöver {{who}} ett långt vapen eller ett avståndsvapen.',
    'Lentäjän selästä {{who}} tarvitsee pitkän aseen tai ampuma-aseen.',
  ],
  'bar.no-swoop': [
    '{{who}} hasn’t passed a fly check this round.',
    '{{who}} har inte lyckats med Flyga den här rundan.',
    '{{who}} ei ole onnistunut lentoheitossa tällä kierroksella.',
  ],
  'bar.swooped': [
    '{{who}} has already made this round’s fly check.',
    '{{who}} har redan slagit rundans kontroll mot Flyga.',
    '{{who}} on jo heittänyt kierroksen lentoheiton.',
  ],
  'bar.far-from-prey': [
    '{{who}} is too far from where the flyer came down.',
    '{{who}} är för långt från där besten dök ner.',
    '{{who}} on liian kaukana paikasta, johon lentäjä syöksyi.',
  ],
  'bar.out-of-reach': [
    '{{who}} is high in the air. Shoot, or wait until it swoops.',
    '{{who}} är högt uppe i luften. Skjut, eller vänta tills den dyker.',
    '{{who}} on korkealla ilmassa. Ammu tai odota, kunnes se syöksyy.',
  ],
  'bar.cannot-fly': ['{{who}} can’t fly.', '{{who}} kan inte flyga.', '{{who}} ei osaa lentää.'],
  'bar.carried': [
    '{{who}} goes where the carrier goes, and has to get off first.',
    '{{who}} är passagerare och måste kliva av först.',
    '{{who}} on kyydissä ja joutuu ensin poistumaan siitä.',
  ],
  'bar.in-water': [
    '{{who}} has to get out of the water first.',
    '{{who}} måste ta sig upp ur vattnet först.',
    '{{who}} joutuu ensin nousemaan vedestä.',
  ],
  'bar.carrier-down': [
    '{{who}} is in no state to carry anyone.',
    '{{who}} kan inte bära någon just nu.',
    '{{who}} ei pysty nyt kantamaan ketään.',
  ],
  'refusal.not-flying': [
    'That takes a flyer in the air, outside a chase.',
    'Det kräver en flygande best i luften, utanför en jakt.',
    'Siihen tarvitaan ilmassa oleva lentäjä, joka ei ole takaa-ajossa.',
  ],
  'refusal.already-flying': ['They are already in the air.', 'Hen är redan i luften.', 'Hän on jo ilmassa.'],
  'refusal.cannot-carry': [
    'Nobody can both carry and be carried.',
    'Ingen kan både bära och bli buren.',
    'Kukaan ei voi sekä kantaa että olla kyydissä.',
  ],
  'refusal.not-riding': [
    'They aren’t riding anyone.',
    'Hen är inte passagerare.',
    'Hän ei ole kenenkään kyydissä.',
  ],
} satisfies Wordings;
