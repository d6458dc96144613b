import { askDevice, findOnDevice } from "../api/device";
import type { RequestOptions } from "../api/http";
import { requestAsOwner } from "../api/identity";
import { askEither, askTable, openAlone } from "../api/routing";
import { language } from "../i18n";
import type { MatchReview, PracticeRequest, RoundReplay, Study, TableHint, Unseen } from "../wire";

export const getHint = (table: string) =>
  askTable<TableHint>(table, `api/ui/tables/${table}/hint`, { body: {} });
export const getUnseen = (table: string) =>
  askTable<Unseen>(table, `api/ui/tables/${table}/unseen`, { body: {} });
export const getAllCards = (table: string) =>
  askTable<Study>(table, `api/ui/tables/${table}/study`, { body: {} });
export const readFile = (file: Blob) =>
  askEither<Study>(`api/ui/records/open?language=${language.get()}`, { body: file });
export const getRound = ({ record }: Study, round: number, seat: number) =>
  askEither<RoundReplay>("api/ui/records/round", { body: { record, round, seat } });
export const getReview = (
  { record }: Study,
  seat: number,
  onProgress: RequestOptions["onProgress"],
) => askEither<MatchReview>("api/ui/records/review", { body: { record, seat }, onProgress });
export const openPractice = (body: PracticeRequest) => openAlone("api/ui/records/practice", body);

export async function getShare(share: string): Promise<Study> {
  const ask = (await findOnDevice(share)) ? askDevice : requestAsOwner;
  return ask(`api/ui/shares/${encodeURIComponent(share)}`);
}
