import type { Problem } from './generated';

const TIMEOUT = 4000;

/** The hub said no, or could not be reached (status 0). */
export class HubError extends Error {
  constructor(
    readonly status: number,
    readonly code: string,
    detail: string,
    readonly isOverrulable = false,
  ) {
    super(detail);
  }
}

export interface Call {
  method?: string;
  token?: string | undefined;
  body?: unknown;
  headers?: Record<string, string>;
  timeout?: number;
}

export async function request(path: string, { method, token, body, headers, timeout }: Call = {}): Promise<Response> {
  const response = await fetch(`/api${path}`, {
    method: method ?? (body === undefined ? 'GET' : 'POST'),
    headers: { ...headers, ...(token && { Authorization: `Bearer ${token}` }) },
    body: body instanceof Blob ? body : JSON.stringify(body),
    signal: AbortSignal.timeout(timeout ?? TIMEOUT),
  }).catch(unreachable);
  if (response.ok) return response;
  const problem = (await response.json().catch(unreachable)) as Problem;
  throw new HubError(response.status, problem.code, problem.detail, problem.overrulable);
}

export async function api<T>(path: string, call?: Call): Promise<T> {
  return (await (await request(path, call)).json().catch(unreachable)) as T;
}

function unreachable(): never {
  throw new HubError(0, 'unreachable', 'The hub cannot be reached.');
}

export const explain = (error: unknown): string => (error instanceof Error ? error.message : String(error));

/** Plain http has no `crypto.randomUUID`. */
export function randomKey(): string {
  return Array.from(crypto.getRandomValues(new Uint8Array(16)), (byte) => byte.toString(16).padStart(2, '0')).join('');
}
