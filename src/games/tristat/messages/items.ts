import type { Wordings } from '../../../engine/text.ts';

export default {
  'items.trauma-kit': ['Trauma kit', 'Traumaväska', 'Traumapakkaus'],
  'items.flash-grenade': ['Flash grenade', 'Chockgranat', 'Tainnutuskranaatti'],
  'items.torch': ['Torch', 'Ficklampa', 'Taskulamppu'],
  'items.rope': ['Rope', 'Rep', 'Köysi'],
} satisfies Wordings;
