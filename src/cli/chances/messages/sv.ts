import type { Translation } from '../../../engine/text.ts';
import type en from './en.ts';

export default {
  'cli.odds.about': 'spela alla steg utom det sista och visa det sista stegets exakta chanser',
  'cli.odds.seed': 'för tärningarna i de tidigare stegen',
  'cli.odds.harmless': 'Ingen kan skadas eller läkas av det här steget.',
  'cli.sim.about': 'spela stegen och utkämpa sedan striden många gånger',
  'cli.sim.fights': 'antal strider (standard: 10000)',
  'cli.sim.within':
    'sluta när felmarginalen för segrar och risker är så många procentenheter (--fights är då ett tak)',
  'cli.sim.threads': 'antal trådar (standard: en per kärna)',
  'cli.sim.show': 'berätta också om en typisk strid, eller den värsta för hjältarna',
  'cli.sim.one-side':
    'En strid behöver två sidor. Ge några i rollistan ”side: heroes” och några ”side: foes”.',
  'cli.sim.decided': 'Det blir ingen strid: högst en sida har någon på benen.',
  'cli.sim.title': 'Vem vinner ({{fights}}, frö {{seed}})',
} satisfies Translation<typeof en>;
