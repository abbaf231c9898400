import type { Bytes, PictureStore } from '../../table/picture-store.ts';
import { hasPictures } from './schema.ts';
import { giveWay, save, unlessMalformed } from './sqlite-work.ts';
import type { Sqlite } from './sqlite.ts';

const ONE = 'campaign = ? AND id = ?';

export const pictureBytes = (db: Sqlite, campaign: string, id: string): Bytes | undefined =>
  unlessMalformed(
    () => db.bytes(`SELECT bytes FROM pictures WHERE ${ONE}`, campaign, id),
    () => undefined,
  );

export function sqlitePictures(db: Sqlite): PictureStore {
  return {
    async list(campaign) {
      const sql = 'SELECT CAST(id AS BLOB), size, wanted FROM pictures WHERE campaign = ? ORDER BY id';
      const rows = unlessMalformed(
        () => (hasPictures(db) ? db.rows<[string, number, number]>(sql, campaign) : []),
        () => [],
      );
      return rows.map(([id, size, wanted]) => ({ id, size, wanted }));
    },

    async get(campaign, id) {
      await giveWay();
      return pictureBytes(db, campaign, id);
    },

    async put(campaign, id, bytes, now) {
      await giveWay();
      const sql = 'REPLACE INTO pictures (campaign, id, size, wanted, bytes) VALUES (?, ?, ?, ?, ?)';
      save(db, () => db.run(sql, campaign, id, bytes.length, now, Buffer.from(bytes)));
    },

    want: async (campaign, id, now) =>
      save(db, () => db.run(`UPDATE pictures SET wanted = ? WHERE ${ONE}`, now, campaign, id)),

    async drop(campaign, { id, wanted }) {
      await giveWay();
      save(db, () => db.run(`DELETE FROM pictures WHERE ${ONE} AND wanted = ?`, campaign, id, wanted));
    },
  };
}
