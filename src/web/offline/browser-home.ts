import { Refusal, refuse } from '../../engine/refusal.ts';
import type { Text } from '../../engine/text.ts';
import type { Home } from '../../table/connection.ts';
import { VIEWER } from '../../table/seat.ts';
import { browserStore } from './browser-store.ts';
import { forgetExports, postponeReminder } from './exports.ts';
import { announce, localConnection } from './local-connection.ts';
import { askToKeep } from './persistence.ts';

/** It brings the schemas along, which the first screen does without. */
const campaigns = () => import('./browser-campaigns.ts');

/** A full disk, or a browser that is set to store nothing, gets a reason that people can read. */
async function explained<T>(work: Promise<T>, reason: Text = 'offline.no-storage'): Promise<T> {
  try {
    return await work;
  } catch (error) {
    throw error instanceof Refusal ? error : new Refusal({ reason });
  }
}

/** The campaigns that live in this browser, and need no server. */
export function browserHome(): Home {
  const store = browserStore();
  return {
    kind: 'browser',

    async list() {
      const ids = await explained(store.ids());
      store.sweep().catch(() => {});
      if (ids.length === 0) return [];
      const { list, clearPictures } = await campaigns();
      clearPictures(store).catch(() => {});
      return explained(list(store));
    },

    async add(file) {
      const imported = await explained((await campaigns()).add(store, file), 'offline.not-stored');
      // What came from a file is in that file already.
      postponeReminder(imported.id, imported.actions);
      void askToKeep();
      return imported;
    },

    export: async (id) => explained((await campaigns()).fileOf(store, id)),
    backup: async (id) => explained((await campaigns()).backupOf(store, id)),
    read: async (id) => explained((await campaigns()).read(store, id)),

    addPicture: async (id, picture, bytes) =>
      explained((await campaigns()).keepPicture(store, id, picture, bytes), 'offline.not-stored'),

    picture: async (id, picture) => (await campaigns()).pictureOf(store, id, picture),

    async remove(id) {
      await explained(store.remove(id));
      forgetExports(id);
      announce(id, 'removed');
    },

    open: (id) =>
      localConnection(
        id,
        campaigns().then(({ open }) => open(store, id)),
        async (picture) => (await campaigns()).pictureOf(store, id, picture),
      ),

    watch(id) {
      // Opening a table plays what is held, which is the GM's window's to do.
      const readOnly = { ...store, commit: () => refuse('refusal.gm-only') };
      const opening = campaigns().then(({ open }) => open(readOnly, id));
      const picture = async (wanted: string): Promise<Blob> =>
        (await opening).shows(VIEWER, wanted)
          ? (await campaigns()).pictureOf(store, id, wanted)
          : refuse('picture.missing');
      return localConnection(id, opening, picture, VIEWER);
    },
  };
}
