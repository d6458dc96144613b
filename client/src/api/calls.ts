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
  Setup,
  TableSummary,
} from "../wire";
import { delay, isRefusal, request, Unreachable } from "./http";
import {
  forgetToken,
  linkedTokens,
  ownToken,
  requestAs,
  requestAsOwner,
  tokenFor,
} from "./identity";

const MOVE_TIMEOUT = 4000; // ms for one try
const MOVE_RETRY_PERIOD = 20_000; // ms in all, which outlasts a restart of the server

export const getSetup = () => request<Setup>("api/ui/setup");
export const getPlan = (body: PlanRequest) => request<Plan>("api/ui/plan", { body });
export const getQr = (text: string) => request<Qr>("api/ui/qr", { body: { text } });
export const findTable = (code: string) => request<Found>("api/ui/code", { body: { code } });
export const recordAddress = (table: string) => `api/tables/${table}/record`;

export const createTable = (body: NewTable) =>
  requestAs<Created>(undefined, "api/tables", { body });
export const dealAlone = (body: AloneRequest) =>
  requestAs<Created>(undefined, "api/ui/tables", { body });
export const checkLink = (token: string) =>
  requestAsOwner<LinkCheck>("api/ui/link", { body: { token } });
export const joinIdentities = (token: string) =>
  requestAs(undefined, "api/ui/link/join", { body: { token } });
export const joinTable = (table: string, name: string) =>
  requestAs(table, `api/tables/${table}/join`, { body: { name } });
export const startTable = (table: string) =>
  requestAs(table, `api/tables/${table}/start`, { body: {} });
export const sendAction = (table: string, action: Action) =>
  requestAs(table, `api/ui/tables/${table}/actions`, { body: action });

/** The server takes a move once however often it is sent, so a dropped one is sent again (C1). */
export async function sendMove(table: string, ply: number, move: string): Promise<void> {
  const giveUp = performance.now() + MOVE_RETRY_PERIOD;
  const options = { body: { ply, move }, timeout: MOVE_TIMEOUT };
  for (;;) {
    try {
      await requestAs(table, `api/tables/${table}/moves`, options);
      return;
    } catch (error) {
      if (!(error instanceof Unreachable) || performance.now() > giveUp) throw error;
      await delay(700);
    }
  }
}

type Listed = Pick<TableSummary, "table" | "updated">;

/** A list of tables, asked for with each token that this browser holds. The latest come first. */
export async function listForAllTokens<T extends Listed>(path: string): Promise<T[]> {
  const tokens = new Set([ownToken.get(), ...Object.values(linkedTokens.get())]);
  const tables = await Promise.all([...tokens].map((token) => tablesOf<T>(path, token)));
  return tables.flat().sort((a, b) => b.updated - a.updated);
}

async function tablesOf<T extends Listed>(path: string, token: string | null): Promise<T[]> {
  if (token === null) return [];
  try {
    const tables = await request<T[]>(path, { token });
    return tables.filter(({ table }) => tokenFor(table) === token);
  } catch (error) {
    if (!isRefusal(error, "bad_token")) throw error;
    forgetToken(token);
    return [];
  }
}
