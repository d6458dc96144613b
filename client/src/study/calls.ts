import { request } from "../api/http";
import { requestAs, requestAsOwner } from "../api/identity";
import { language } from "../i18n";
import type { Created, MatchReview, PracticeRequest, RoundReplay, Study, TableHint } from "../wire";

export const getHint = (table: string) =>
  requestAs<TableHint>(table, `api/ui/tables/${table}/hint`, { body: {} });
export const getAllCards = (table: string) =>
  requestAs<Study>(table, `api/ui/tables/${table}/study`, { body: {} });
export const getShare = (share: string) =>
  requestAsOwner<Study>(`api/ui/shares/${encodeURIComponent(share)}`);
export const readFile = (file: Blob) =>
  request<Study>(`api/ui/records/open?language=${language.get()}`, { body: file });
export const getRound = ({ record }: Study, round: number, seat: number) =>
  request<RoundReplay>("api/ui/records/round", { body: { record, round, seat } });
export const getReview = ({ record }: Study, seat: number) =>
  request<MatchReview>("api/ui/records/review", { body: { record, seat } });
export const openPractice = (body: PracticeRequest) =>
  requestAs<Created>(undefined, "api/ui/records/practice", { body });
