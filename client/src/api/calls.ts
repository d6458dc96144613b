import type {
  Action,
  AloneRequest,
  Created,
  Found,
  LinkCheck,
  NewTable,
  Plan,
  PlanRequest,
  Qr,
} from "../wire";
import { askDevice } from "./device";
import { delay, request, Unreachable } from "./http";
import { requestAs, requestAsOwner } from "./identity";
import { askEither, askTable, openAlone } from "./routing";

const MOVE_TIMEOUT = 4000; // ms for one try
const MOVE_RETRY_PERIOD = 20_000; // ms in all, which outlasts a restart of the server

export const getPlan = (body: PlanRequest) => askEither<Plan>("api/ui/plan", { body });
export const getQr = (text: string) => request<Qr>("api/ui/qr", { body: { text } });
export const findTable = (code: string) => request<Found>("api/ui/code", { body: { code } });
export const getRecord = (table: string) =>
  askTable<{ game: string }>(table, `api/tables/${table}/record`);

export const createTable = (body: NewTable) =>
  requestAs<Created>(undefined, "api/tables", { body });
export const dealAlone = (body: AloneRequest) => openAlone("api/ui/tables", body);
export const checkLink = (token: string) =>
  requestAsOwner<LinkCheck>("api/ui/link", { body: { token } });
export const joinIdentities = (token: string) =>
  requestAs(undefined, "api/ui/link/join", { body: { token } });
export const joinTable = (table: string, name: string) =>
  requestAs(table, `api/tables/${table}/join`, { body: { name } });
export const startTable = (table: string) =>
  requestAs(table, `api/tables/${table}/start`, { body: {} });
export const deleteFromDevice = (table: string) => askDevice(`api/ui/tables/${table}/delete`);
export const sendAction = (table: string, action: Action) =>
  askTable(table, `api/ui/tables/${table}/actions`, { body: action });

/** The server takes a move once however often it is sent, so a dropped one is sent again (C1). */
export async function sendMove(table: string, ply: number, move: string): Promise<void> {
  const giveUp = performance.now() + MOVE_RETRY_PERIOD;
  const options = { body: { ply, move }, timeout: MOVE_TIMEOUT };
  for (;;) {
    try {
      await askTable(table, `api/tables/${table}/moves`, options);
      return;
    } catch (error) {
      if (!(error instanceof Unreachable) || performance.now() > giveUp) throw error;
      await delay(700);
    }
  }
}
